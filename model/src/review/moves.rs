//! Marking moves. A quick evaluation of every position finds suspects, and only a closer look at one marks it.

use branchess_protocol::MarkedMove;
use branchess_rules::Branch;

use super::{EngineResults, PlayedTurn, chances, mark, rounded};

/// Somewhat less than earns a mark, since the quick evaluation is rough.
const SUSPECT_LOSS: f64 = 0.035;

pub(super) fn is_suspect(turn: &PlayedTurn, results: &EngineResults, moved: &Branch) -> bool {
    let lost =
        || Some(results.chances_before(turn, turn.origin(moved)?)? - results.chances_after(turn, moved)?);
    lost().is_some_and(|lost| lost >= SUSPECT_LOSS)
}

pub(super) fn marks(turn: &PlayedTurn, results: &EngineResults) -> Vec<MarkedMove> {
    let marked = turn.moved.iter().filter_map(|branch| {
        let ((by, checked), origin) = (results.check(turn, branch)?, turn.origin(branch)?);
        let both = [chances(checked.best.score), results.chances_after(turn, branch)?];
        let (lost, chips) = (both[0] - both[1], branch.rating.chips());
        Some(MarkedMove {
            ply: turn.ply,
            board: origin.board,
            r#move: checked.played.san.clone(),
            mark: mark(lost, by).filter(|_| checked.best.san != checked.played.san)?,
            best: checked.best.san.clone(),
            side: turn.side,
            branch: branch.id,
            fen: origin.fen.clone(),
            after_best: checked.best.then.clone(),
            after_move: checked.played.then.clone(),
            chances: both.map(rounded),
            chips,
            cost: rounded(f64::from(chips) * lost),
        })
    });
    marked.collect()
}
