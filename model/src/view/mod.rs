//! Who sees what. Everything on its way out passes through here: snapshots, streams, exports and reports.
//!
//! | viewer | boards | team rooms | commentary and evaluation |
//! |---|---|---|---|
//! | the public | after the delay | only in a showcase, late | the same |
//! | the teams' hall | after the delay | none | evaluation, after the game |
//! | an applicant | live | none | as the public |
//! | a member | live, in their own games | their own | after the game |
//! | the audience, an official | live | both | live |

pub mod absence;
pub mod analysis;
pub mod club;
pub mod coverage;
pub mod debrief;
pub mod event;
pub mod game;
pub mod index;
pub mod people;
pub mod progress;
pub mod report;
pub mod review;
pub mod room;
pub mod team;
