//! What an engine makes of the moves and chip operations of a finished game.

use branchess_rules::{Board, BranchId, Side, Whole};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Evaluator, Idea, Operation};

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct Review {
    /// The lists are empty until it is done.
    pub engine: EngineWork,
    pub evaluators: Vec<Evaluator>,
    /// In the order of play.
    pub marks: Vec<MarkedMove>,
    pub operations: Vec<JudgedOperation>,
}

/// How far the engine is with the figures that need it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum EngineWork {
    /// The game is only paused, so no team may learn what the engine thinks.
    AfterGame,
    /// It waits while a round of an event is being played, since it could advise a team there.
    Withheld,
    /// Ask again for more.
    Working {
        done: usize,
        total: usize,
    },
    Done,
}

/// By the winning chances that a move loses: 0.05, 0.10 and 0.15.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS, ToSchema)]
#[ts(rename = "MoveMark")]
pub enum Mark {
    #[serde(rename = "?!")]
    Inaccuracy,
    #[serde(rename = "?")]
    Mistake,
    #[serde(rename = "??")]
    Blunder,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct MarkedMove {
    /// The number of turns played before it.
    pub ply: u32,
    /// Where its position stood, also for the second move of a Branching.
    pub board: Board,
    pub r#move: String,
    pub mark: Mark,
    pub best: String,
    pub side: Side,
    /// The branch that has the move.
    pub branch: BranchId,
    /// Before the move.
    pub fen: String,
    /// The play to expect after `best`, and after the move that was made.
    pub after_best: Vec<String>,
    pub after_move: Vec<String>,
    /// The mover's, with `best` and with the move that was made.
    pub chances: [f64; 2],
    /// On the branch, after the turn.
    pub chips: u32,
    /// In chips: those times the chances lost.
    pub cost: f64,
}

/// A Branching, Selection or Pass that was made, or that should have been.
#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct JudgedOperation {
    /// The number of turns played before it.
    pub ply: u32,
    pub side: Side,
    pub kind: Operation,
    pub judgement: Judgement,
    /// In chips: what the best choice gains over the one that was made. A Branching's is part of a marked move's.
    pub cost: f64,
    pub choices: Vec<Choice>,
    /// These two are indexes of `choices`.
    pub played: usize,
    pub best: usize,
    /// The boards after the turn's moves, and for a Selection also the one that was given up.
    pub boards: Vec<BoardChances>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    Sound,
    Costly,
    Missed,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct Choice {
    /// `null` leaves the chips where they are.
    pub idea: Option<Idea>,
    /// In chips, against the first choice.
    pub gain: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct BoardChances {
    pub board: Board,
    /// After the turn; for a board that was given up, before it.
    pub chips: u32,
    pub fen: String,
    /// In UCI.
    pub last_move: Option<String>,
    /// Those of the team that decides.
    pub chances: f64,
}

/// Another move, in the position of a marked one.
#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub ply: u32,
    pub board: Whole,
    pub r#move: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct AttemptResult {
    /// `null` for a move that is good enough.
    pub mark: Option<Mark>,
    pub chances: f64,
    /// The play to expect after it.
    pub after_move: Vec<String>,
}
