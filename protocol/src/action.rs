//! What a seated person can do. Each goes over the socket or over HTTP, to the same effect.

use branchess_rules::{BranchId, Outcome, Turn, Whole, json};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ClockView, Matter, Seq};

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    Turn(TurnRequest),
    /// Gives up every live branch.
    Resign,
    /// Calls the game off, while a team has not moved.
    Abort,
    Agree {
        to: Matter,
    },
    /// Turns the other captain's offer down, or withdraws one's own.
    Decline {
        to: Matter,
    },
    /// The arbiter ends one branch.
    Adjudicate(AdjudicationRequest),
    /// The arbiter undoes the last turn and all that followed it. `seq` is the latest event the arbiter has seen.
    TakeBack {
        #[schema(value_type = u64)]
        seq: Seq,
    },
    /// To the sender's team room.
    Chat {
        text: String,
    },
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TurnRequest {
    /// The number of turns played before this one.
    pub ply: Whole,
    #[serde(deserialize_with = "json::object")]
    pub turn: Turn,
    /// The latest event that the sender has seen. A takeback after it makes the turn stale.
    #[ts(optional)]
    #[schema(value_type = Option<u64>)]
    pub after_seq: Option<Seq>,
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AdjudicationRequest {
    pub board: Whole,
    pub result: Outcome,
    /// The branch meant. It guards against a reused board, and makes a retry harmless.
    #[ts(optional)]
    pub branch: Option<BranchId>,
}

/// The request is done, and whatever it changed is on disk.
#[derive(Debug, Clone, Copy, Serialize, TS, ToSchema)]
pub struct Receipt {
    /// A turn's own event; for anything else, the latest.
    #[schema(value_type = u64)]
    pub seq: Seq,
    pub clock: Option<ClockView>,
}
