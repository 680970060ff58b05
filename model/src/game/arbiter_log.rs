//! A game's private log of rulings, announcements and calls, and of its exceptions to its owner's access log.

use std::collections::{HashMap, HashSet};

use branchess_protocol::{Notice, NoticeKind, Problem, SeatId};
use branchess_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{
    log::{Fold, Stamp},
    notices::{self, Note},
    text::MessageKeys,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ArbiterFact {
    /// With the one team that is shown it, if not both are.
    Noted(Option<Side>, Note),
    /// That of the call before it.
    CallKey(String),
    Muted(SeatId, bool),
    /// A captain for this game of an event alone, or the event's again.
    Captain(Side, Option<SeatId>),
    /// From this game of an event alone, until officials have reassigned the seat more often than `reassignments`.
    Excluded {
        seat: SeatId,
        reassignments: u32,
    },
}

#[derive(Debug, Clone, Default)]
pub struct ArbiterLog {
    pub(crate) notices: Vec<Notice>,
    pub(super) keys: MessageKeys,
    pub(super) muted: HashSet<SeatId>,
    pub(super) captains: BySide<Option<SeatId>>,
    pub(super) excluded: HashMap<SeatId, u32>,
    /// How many exceptions there have been.
    pub(super) version: usize,
}

impl ArbiterLog {
    pub(crate) fn waiting_call(&self, side: Side) -> Option<&Notice> {
        let exchange =
            |n: &&Notice| n.side == Some(side) && matches!(n.kind, NoticeKind::Call | NoticeKind::Answer);
        self.notices.iter().rfind(exchange).filter(|last| last.kind == NoticeKind::Call)
    }
}

impl Fold for ArbiterLog {
    type Fact = ArbiterFact;
    type News = Option<Notice>;

    fn apply(&mut self, stamp: Stamp, fact: ArbiterFact) -> Result<Option<Notice>, Problem> {
        match fact {
            ArbiterFact::Noted(side, note) => {
                return Ok(Some(notices::add(&mut self.notices, note, side, stamp.at)));
            }
            ArbiterFact::CallKey(key) => {
                self.keys.add(stamp.by, Some(key));
                return Ok(None);
            }
            ArbiterFact::Muted(seat, true) => drop(self.muted.insert(seat)),
            ArbiterFact::Muted(seat, false) => drop(self.muted.remove(&seat)),
            ArbiterFact::Captain(side, seat) => self.captains[side] = seat,
            ArbiterFact::Excluded { seat, reassignments } => drop(self.excluded.insert(seat, reassignments)),
        }
        self.version += 1;
        Ok(None)
    }
}
