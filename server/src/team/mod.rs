//! A team's private room.

use branchess_protocol::{ChatLine, Problem, SeatId};
use branchess_rules::Side;
use serde::{Deserialize, Serialize};

use crate::game::{Fold, Stamped};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoomFact {
    Said { seat: SeatId, name: String, text: String },
}

#[derive(Debug, Clone)]
pub(crate) struct Room {
    side: Side,
    pub(crate) chat: Vec<ChatLine>,
}

impl Room {
    pub(crate) fn new(side: Side) -> Room {
        Room { side, chat: Vec::new() }
    }
}

impl Fold for Room {
    type Fact = RoomFact;
    type News = ChatLine;

    fn apply(&mut self, entry: &Stamped<RoomFact>) -> Result<ChatLine, Problem> {
        let RoomFact::Said { seat, name, text } = entry.fact.clone();
        let line = ChatLine { side: self.side, line: self.chat.len(), seat, name, text, at: entry.stamp.at };
        self.chat.push(line.clone());
        Ok(line)
    }
}
