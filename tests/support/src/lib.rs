//! What the tests and benchmarks of several crates share.

// All of this is test code, which Clippy cannot know.
#![allow(clippy::unwrap_used)]

mod long_game;
pub mod random;
#[cfg(unix)]
pub mod services;

pub use long_game::long_game;
