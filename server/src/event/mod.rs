//! Events. Each is one log ([`state`]). A [`sitting`] decides what a request adds to it and orders of its games, and
//! the [`service`] stores both in one write. Results are not in that log: they are read from the games' own rows.

mod archive;
mod people;
mod service;
mod sitting;
mod state;
mod tournament;
mod view;
mod watch;

pub(crate) use self::service::{Events, Freshness, no_such_event};
