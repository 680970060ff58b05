//! The model through its public functions, at times of the tests' choosing and without a server.

// Clippy exempts only the functions marked as tests, and their helpers are test code too.
#![allow(clippy::unwrap_used)]

mod analysis;
mod audience;
mod blind_votes;
mod challenges;
mod clocks;
mod coverage;
mod crowd;
mod dealing;
mod debrief;
mod ending_on_time;
mod findings;
mod holds;
mod organising;
mod outages;
mod people;
mod places;
mod programs;
mod random_event;
mod results;
mod room;
mod slow_game;
mod world;
