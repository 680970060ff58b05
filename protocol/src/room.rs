//! A team's room: its talk, and who is looking where.

use branchess_rules::{BranchId, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::SeatId;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct ChatLine {
    pub side: Side,
    /// Counts this room's lines from 0, so that a reader can tell those it already has.
    pub line: usize,
    pub seat: SeatId,
    pub name: String,
    pub text: String,
    /// Unix time in milliseconds.
    pub at: u64,
    /// The game's `ply` when it was said.
    pub ply: u32,
    /// The position that the writer was looking at, to which moves in the text most likely belong.
    pub about: Option<Spot>,
}

/// A position that stays the same whatever becomes of the boards: a branch at a ply, and perhaps a line from there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub branch: BranchId,
    pub ply: u32,
    /// Moves in SAN.
    #[serde(default)]
    pub line: Vec<String>,
}

/// Where someone is looking.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Focus {
    /// From 1 to 5.
    pub board: u8,
    /// On an analysis board, the moves from its root. Absent on a board of the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub analysis: Option<Vec<String>>,
}

/// An arrow, or a circle if both squares are the same.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// Such as `e2`.
    pub from: String,
    pub to: String,
}

/// All that one member has drawn on one position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Drawing {
    pub side: Side,
    pub seat: SeatId,
    pub spot: Spot,
    pub shapes: Vec<Shape>,
}
