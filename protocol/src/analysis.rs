//! A team's analysis boards.

use branchess_rules::{BranchId, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::SeatId;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct AnalysisBoard {
    pub side: Side,
    /// From 1 to 5.
    pub board: u8,
    pub root: Root,
    /// A parent comes before its children, and siblings in the order in which they were tried.
    pub nodes: Vec<Node>,
}

/// A step on a board that keeps its root. A line is its moves from there, in SAN.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct AnalysisChange {
    pub side: Side,
    pub board: u8,
    /// The last move of each is gone, with all that followed it.
    pub removed: Vec<Vec<String>>,
    /// Parents first.
    pub moves: Vec<ChangedMove>,
}

/// The last move of a line, which is new or has changed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct ChangedMove {
    pub line: Vec<String>,
    pub by: SeatId,
    pub assessment: Option<Assessment>,
}

/// The position that an analysis board starts from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Root {
    pub branch: BranchId,
    pub ply: u32,
    pub fen: String,
}

/// A move that has been tried.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Node {
    /// An index into `nodes`, or `null` for a move from the root.
    pub parent: Option<usize>,
    pub san: String,
    pub by: SeatId,
    pub assessment: Option<Assessment>,
}

/// Who stands better after a move, in the usual signs: `+/-` is ±, and `+=` is ⩲.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub enum Assessment {
    #[serde(rename = "+-")]
    WhiteWins,
    #[serde(rename = "+/-")]
    WhiteBetter,
    #[serde(rename = "+=")]
    WhiteEdge,
    #[serde(rename = "=")]
    Equal,
    #[serde(rename = "unclear")]
    Unclear,
    #[serde(rename = "=+")]
    BlackEdge,
    #[serde(rename = "-/+")]
    BlackBetter,
    #[serde(rename = "-+")]
    BlackWins,
}

/// A line on an analysis board.
#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    pub board: u8,
    /// The root's, as a guard: a teammate may have loaded something else meanwhile.
    pub fen: String,
    /// Moves from the root, in SAN or UCI.
    pub line: Vec<String>,
}
