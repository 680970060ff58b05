//! Games in use: one task for each, with commands coming in and stored events going out.
//!
//! A game is five logs ([`logs`]): the public one ([`play`]), who sits where ([`seats`]), a room for each team,
//! and the commentators' ([`booth`]). [`referee`] decides what an action adds to them, [`task`] stores that, and
//! only then do [`listeners`] hear of it, as far as [`view`] lets them.

mod analyst;
mod booth;
mod channels;
mod create;
mod debrief;
mod delay;
mod handle;
mod imported;
mod joining;
mod listeners;
mod logs;
mod play;
mod presence;
mod referee;
mod registry;
mod seats;
mod secret;
mod task;
mod text;
mod thinking;
mod view;

pub(crate) use self::{
    handle::{Export, GameHandle, Tuning},
    listeners::{Feed, Subscription},
    logs::no_such_game,
    presence::Vitals,
    registry::Games,
};
