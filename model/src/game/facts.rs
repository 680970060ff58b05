//! What a game's public log stores.

use branchess_protocol::{Agreement, GameId, Hold, Setup, Stop, Tally};
use branchess_rules::{Checked, Entry, Millis, Side, Turn, Whole};
use serde::{Deserialize, Serialize};

use super::result::ResultRuling;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayFact {
    Created(Box<Setup>),
    Turn {
        /// With its moves in SAN.
        turn: Turn,
        /// As the team spelled it, where that differs. A retry is known by it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sent: Option<Box<Turn>>,
        refund_ms: Millis,
        /// The boards on which it has a waiting move.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        automatic: Vec<Whole>,
        /// A crowd's final one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tally: Option<Box<Tally>>,
        /// What the rules found when the turn was decided, so that they need not run again.
        #[serde(skip)]
        checked: Option<Box<Checked>>,
    },
    Ending(Ending),
    /// An adjudication of each live branch follows in the same write.
    Stopped(Stop),
    Offered(Agreement, Side),
    Declined(Agreement),
    /// A pause is a hold instead.
    Agreed {
        #[serde(rename = "matter")]
        agreement: Agreement,
        by_arbiter: bool,
    },
    /// A running clock stops as it stood `refund_ms` earlier, though not before the turn began.
    Held {
        hold: Hold,
        refund_ms: Millis,
    },
    Released(Vec<Hold>),
    /// By a rematch, or by the next game of the match.
    #[serde(rename = "rematch")]
    Followed(GameId),
    Aborted,
    TakenBack,
    ClockSet(Side, Millis),
    /// The game before it in the match has ended.
    Called,
    Ruled(ResultRuling),
    Renamed(Side, String),
    ProgramSeated(Side),
    /// It starts the time for a crowd's first turn.
    FirstVote,
}

/// A resignation, a timeout or an adjudication.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ending {
    pub(super) entry: Entry,
    #[serde(skip)]
    pub(super) checked: Option<Box<Checked>>,
}
