//! The arbiter's desk.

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

/// A line of the arbiter's log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Notice {
    /// Counts its log's lines from 0, apart for each `side`.
    pub line: usize,
    /// Unix time in milliseconds.
    pub at: u64,
    pub kind: NoticeKind,
    pub by: String,
    /// What was done, reading on from `by`; or what was said.
    pub text: String,
    pub reason: Option<String>,
    /// The one team that is shown it, if not both are.
    pub side: Option<Side>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    Ruling,
    Announcement,
    /// From a team. It waits until an `answer`.
    Call,
    Answer,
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
