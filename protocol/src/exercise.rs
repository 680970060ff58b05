//! The course: games with one decision each, and the sums that settle it.

use branchess_rules::{BySide, Points, Record, Side, Turn};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::BoardSummary;

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct Exercise {
    pub chapter: String,
    pub title: String,
    pub question: String,
    pub explanation: String,
    /// The game up to the decision.
    pub record: Record,
    pub to_move: Side,
    pub score: BySide<Points>,
    pub boards: Vec<BoardSummary>,
    pub choices: Vec<ExerciseChoice>,
    /// An index of `choices`.
    pub answer: usize,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct ExerciseChoice {
    pub turn: Turn,
    /// Points won, after the turn.
    pub score: BySide<Points>,
    /// The branches that are still live then.
    pub stakes: Vec<Stake>,
    /// Those points, and each stake's chips times the chances.
    pub expected: BySide<f64>,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct Stake {
    #[serde(flatten)]
    pub board: BoardSummary,
    /// Those of the team that decides.
    pub chances: f64,
}
