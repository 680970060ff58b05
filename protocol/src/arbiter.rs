//! What an arbiter can do in one game.

use branchess_rules::{Board, BranchId, Millis, Outcome, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{AdjudicationRequest, SeatId, Seq};

/// What the arbiter can do in a game.
#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Ruling {
    /// Also starts the clock.
    Start,
    Pause,
    /// Lifts every hold but the round's.
    Resume,
    SetClock {
        side: Side,
        #[schema(value_type = u64)]
        ms: Millis,
    },
    /// `seq` is the latest event that the arbiter has seen.
    TakeBack {
        #[schema(value_type = u64)]
        seq: Seq,
    },
    Adjudicate(AdjudicationRequest),
    Captain {
        seat: SeatId,
    },
    /// Someone who is muted can still play and vote, but not write or draw.
    Mute {
        seat: SeatId,
        muted: bool,
    },
    Remove {
        seat: SeatId,
    },
    Announce {
        text: String,
    },
    /// Closes a team's call.
    Answer {
        side: Side,
    },
}

/// A result for a branch that is still live at the deadline.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct Suggestion {
    pub branch: BranchId,
    pub board: Board,
    pub chips: u32,
    pub fen: String,
    pub result: Outcome,
    /// What it rests on, such as "the engine gives +3.2".
    pub basis: String,
}
