//! What is true in a game, an event or a club, who may do what, and who sees what. There is no I/O here, and no clock.
//!
//! State is a fold of append-only [`log`]s. [`decide`] turns a command into facts, or refuses it; [`apply`] adds
//! facts to the logs; [`view`] says what each person is shown. The time, who is present and random numbers come
//! from the caller, in a [`Context`].
//!
//! Imports run one way: `view → decide → club → event → game → {room, access, review} → log`.

pub mod access;
pub mod club;
mod context;
mod decide;
pub mod event;
pub mod format_1;
pub mod game;
pub mod log;
mod names;
pub mod notices;
pub mod review;
pub mod room;
pub mod text;
mod totals;
pub mod view;

pub use self::{
    context::{AWAY_MS, Attendance, Contact, Context, CrowdVotes, Outage, SocketContact},
    decide::{Answer, Change, Command, State, apply, apply_to_club, decide},
};
