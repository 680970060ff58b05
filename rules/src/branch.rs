use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, Outcome, Rating};

/// Branches are numbered from 1 in order of birth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct BranchId(pub(crate) u32);

impl BranchId {
    pub(crate) fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for BranchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One line of the game, from its birth to its split or its end.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Branch {
    pub id: BranchId,
    pub parent: Option<BranchId>,
    /// An ended branch keeps its last board and rating.
    pub board: Board,
    pub rating: Rating,
    /// The branch's own moves, in SAN.
    pub moves: Vec<String>,
    pub fen: String,
    pub status: Status,
    pub result: Option<Outcome>,
    /// The side to move may accept a draw here.
    pub draw_offer: bool,
    /// The draw that the side to move may claim here: `repetition` or `fifty_moves`.
    pub draw_claim: Option<Status>,
    /// The move that led to `fen`, in UCI.
    pub last_move: Option<String>,
    /// The game's `ply` just after the branch ended.
    pub ended_ply: Option<u32>,
}

impl Branch {
    /// A copy whose cost does not grow with the game.
    pub fn without_moves(&self) -> Branch {
        Branch { moves: Vec::new(), fen: self.fen.clone(), last_move: self.last_move.clone(), ..*self }
    }
}

/// Whether a branch is in play, and if not, how it ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Live,
    Split,
    Selected,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    Repetition,
    FiftyMoves,
    Agreed,
    Resigned,
    Timeout,
    Adjudicated,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
