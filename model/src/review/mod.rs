//! Judging the moves and chip operations of a game. An engine works through a [`Plan`], and [`of`] turns its
//! [`EngineResults`] into a review.

mod chips;
mod moves;
mod plan;
mod results;
mod turns;

use branchess_protocol::{EngineWork, Evaluator, Mark, Review};
use branchess_rules::Game;

pub(crate) use self::turns::{PlayedTurn, replay};
pub use self::{
    plan::{Depth, Job, Plan},
    results::{CheckedMove, EngineResult, EngineResults, ScoredMove},
};

/// The result to expect, from 0 to 1, for a side that is so far ahead. The slope is the one that lichess has fitted to
/// games between people.
pub fn chances(centipawns: i32) -> f64 {
    1.0 / (1.0 + (-0.00368 * f64::from(centipawns)).exp())
}

/// For a move that loses so much of the winning chances.
pub fn mark(lost: f64, by: &Evaluator) -> Option<Mark> {
    let marks = [(0.15, Mark::Blunder), (0.10, Mark::Mistake), (0.05, Mark::Inaccuracy)];
    marks.into_iter().find(|&(least, _)| lost >= clear_difference(by).max(least)).map(|(_, mark)| mark)
}

/// The least difference in winning chances on which an evaluator can be trusted.
pub(crate) fn clear_difference(by: &Evaluator) -> f64 {
    if *by == Evaluator::BuiltIn { 0.10 } else { 0.05 }
}

/// To three places. Adding zero turns a negative zero into a plain one.
pub fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0 + 0.0
}

/// The first `unjudged` turns are left out. It plays the game through again, which may take a while.
pub fn of(game: &Game, unjudged: u32, results: &EngineResults) -> Review {
    of_turns(&replay(game, unjudged), results)
}

pub(crate) fn of_turns(turns: &[PlayedTurn], results: &EngineResults) -> Review {
    let (mut marks, mut operations, mut earlier) = (Vec::new(), Vec::new(), chips::Missed::default());
    for turn in turns {
        let marked = moves::marks(turn, results);
        operations.extend(chips::judge(turn, results, &marked, &mut earlier));
        marks.extend(marked);
    }
    Review { engine: EngineWork::Done, evaluators: results.evaluators(), marks, operations }
}
