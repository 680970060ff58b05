//! Games in use: one task for each, with commands coming in and stored events going out.
//!
//! A game is six logs ([`logs`]): the public one ([`play`]), who sits where ([`seats`]), a room for each team,
//! the commentators' ([`booth`]) and the arbiter's ([`notices`]). [`referee`] decides what an action adds to them, [`task`] stores that, and
//! only then do [`listeners`] hear of it, as far as [`view`] lets them.

mod analyst;
mod booth;
mod channels;
mod create;
mod debrief;
mod delay;
mod fixture;
mod guests;
mod handle;
mod imported;
mod joining;
mod listeners;
mod logs;
mod notices;
mod orders;
mod pace;
mod peers;
mod play;
mod presence;
mod referee;
mod registry;
mod seats;
pub(crate) mod secret;
mod snapshots;
mod stranded;
mod task;
pub(crate) mod text;
mod thinking;
mod view;
mod watch;

pub(crate) use self::{
    create::hosted,
    fixture::Report,
    guests::{Guest, Guests},
    handle::{Export, GameHandle, Tuning},
    joining::{CAPACITY, bad_invite, key_of},
    listeners::{Feed, Subscription},
    logs::no_such_game,
    notices::{Entry as NoticeEntry, Notices},
    orders::{Order, Workbench},
    pace::Allowance,
    presence::Vitals,
    registry::Games,
};
