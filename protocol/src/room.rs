//! What is said in a team's room.

use branchess_rules::Side;
use serde::Serialize;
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
}
