//! What an engine has found out about a game. A *step* is a number of entries of its record.

use std::collections::{BTreeMap, BTreeSet};

use branchess_protocol::{Evaluation, Evaluator};
use branchess_rules::{Board, Branch, Side};
use serde::{Deserialize, Serialize};

use super::{PlayedTurn, chances};

/// About the boards after a step, or about the turn that led to them.
#[derive(Debug, Clone)]
pub enum EngineResult {
    Evaluated(Evaluation),
    /// A closer look at the moves that seemed bad.
    Checked(Evaluator, Vec<CheckedMove>),
    /// The moves that were proposed and not played, beside those that were.
    Compared(Evaluator, Vec<ScoredMove>),
}

/// A move, and the play to expect after it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ScoredMove {
    /// Where its position stood.
    pub board: Board,
    pub san: String,
    /// Centipawns for the mover.
    pub score: i32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CheckedMove {
    pub played: ScoredMove,
    pub best: ScoredMove,
}

/// Each by step.
#[derive(Debug, Clone, Default)]
pub struct EngineResults {
    pub(crate) evaluations: BTreeMap<usize, Evaluation>,
    pub(crate) checks: BTreeMap<usize, (Evaluator, Vec<CheckedMove>)>,
    pub(crate) comparisons: BTreeMap<usize, (Evaluator, Vec<ScoredMove>)>,
}

impl EngineResults {
    pub(crate) fn add(&mut self, step: usize, result: EngineResult) {
        match result {
            EngineResult::Evaluated(evaluation) => drop(self.evaluations.insert(step, evaluation)),
            EngineResult::Checked(by, moves) => drop(self.checks.insert(step, (by, moves))),
            EngineResult::Compared(by, moves) => drop(self.comparisons.insert(step, (by, moves))),
        }
    }

    pub(crate) fn evaluators(&self) -> Vec<Evaluator> {
        let evaluating = self.evaluations.values().filter(|found| !found.branches.is_empty());
        let checking = self.checks.values().filter(|(_, moves)| !moves.is_empty());
        let all = evaluating.map(|found| &found.by).chain(checking.map(|(by, _)| by));
        BTreeSet::from_iter(all).into_iter().cloned().collect()
    }

    /// The mover's chances on a branch that was live before a turn.
    pub(super) fn chances_before(&self, turn: &PlayedTurn, branch: &Branch) -> Option<f64> {
        self.chances_at(turn.step - 1, branch, turn.side)
    }

    /// And on one that the turn has moved on.
    pub(super) fn chances_after(&self, turn: &PlayedTurn, branch: &Branch) -> Option<f64> {
        if let Some(result) = branch.result {
            return Some(
                f64::from(result.points(turn.side, branch.rating)) / f64::from(branch.rating.chips()),
            );
        }
        let checked = self.check(turn, branch).map(|(_, checked)| chances(checked.played.score));
        checked.or_else(|| self.chances_at(turn.step, branch, turn.side))
    }

    pub(super) fn check(&self, turn: &PlayedTurn, branch: &Branch) -> Option<(&Evaluator, &CheckedMove)> {
        let ((by, moves), board) = (self.checks.get(&turn.step)?, turn.origin(branch)?.board);
        let is_it =
            |checked: &&CheckedMove| checked.played.board == board && branch.moves == [&*checked.played.san];
        moves.iter().find(is_it).map(|checked| (by, checked))
    }

    fn chances_at(&self, step: usize, branch: &Branch, side: Side) -> Option<f64> {
        let found = self.evaluations.get(&step)?.branches.iter().find(|found| found.branch == branch.id)?;
        Some(chances(if side == Side::White { found.centipawns } else { -found.centipawns }))
    }
}
