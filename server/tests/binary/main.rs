//! Black-box tests: each starts the real binary, on a free port and in a folder of its own.

// Clippy exempts only the functions marked as tests, and the harness is test code too.
#![allow(clippy::unwrap_used)]

mod arbiter;
mod bad_input;
mod clubs;
#[cfg(unix)]
mod cluster;
mod computer;
mod coverage;
mod crashes;
mod crowd;
mod debrief;
mod deciding;
mod delay;
mod diagram_command;
mod diagrams;
mod event_files;
mod event_people;
mod events;
mod exercises;
mod fuzz;
mod growth;
mod harness;
mod host;
mod imports;
mod lobby;
mod logging;
mod on_time;
mod pages;
mod pieces;
mod pressure;
mod privacy;
mod programs;
mod records;
mod restart;
mod results;
mod review;
mod roles;
mod room;
mod rosters;
mod seat_backup;
mod seats;
mod startup;
mod storage;
mod stream;
#[cfg(target_os = "linux")]
mod time;
mod turns;
mod upgrade;
