//! A team's private room: its talk, its analysis boards, and how it reaches a turn.

pub(crate) mod analysis;
pub(crate) mod contribution;
mod decision;
mod draft;
mod tally;
mod work;

use std::collections::BTreeMap;

use branchess_protocol::{AnalysisBoard, ChatLine, Problem, Procedure, SeatId, Spot};
use branchess_rules::Side;
use serde::{Deserialize, Serialize};

use self::{analysis::StudyFact, work::TurnWork};
pub(crate) use self::{
    decision::{TimedAction, Timing, TurnDecision},
    work::{DecisionRecord, TurnKey, WorkFact},
};
use crate::log::{Fold, Stamp};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomFact {
    Said {
        seat: SeatId,
        name: String,
        text: String,
        #[serde(default)]
        ply: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        about: Option<Spot>,
    },
    Procedure(Procedure),
    VoiceLink(Option<String>),
    #[serde(rename = "round")]
    Work(TurnKey, WorkFact),
    /// On the analysis board of that number.
    Study(u8, StudyFact),
}

#[derive(Debug, Clone)]
pub struct Room {
    side: Side,
    pub(crate) chat: Vec<ChatLine>,
    pub(crate) analysis: BTreeMap<u8, AnalysisBoard>,
    pub(crate) procedure: Procedure,
    pub(crate) voice_link: Option<String>,
    /// Of every turn sent, those taken back included.
    pub(crate) records: Vec<DecisionRecord>,
    /// The latest turn that the team has worked on, which may be past.
    work: Option<(TurnKey, TurnWork)>,
}

/// Which part of a room a fact has changed.
pub enum RoomNews {
    /// The line of that number is new.
    Chat(usize),
    Analysis(u8),
    Decision,
}

impl Room {
    pub(crate) fn new(side: Side, procedure: Procedure) -> Room {
        Room {
            side,
            chat: Vec::new(),
            analysis: BTreeMap::new(),
            procedure,
            voice_link: None,
            records: Vec::new(),
            work: None,
        }
    }

    /// How the team reached the turn that stands at `ply`.
    pub(crate) fn record(&self, ply: u32) -> Option<&DecisionRecord> {
        self.records.iter().rfind(|record| record.ply == ply)
    }
}

impl Fold for Room {
    type Fact = RoomFact;
    type News = RoomNews;

    fn apply(&mut self, stamp: Stamp, fact: RoomFact) -> Result<RoomNews, Problem> {
        match fact {
            RoomFact::Said { seat, name, text, ply, about } => {
                let line = self.chat.len();
                self.chat.push(ChatLine {
                    side: self.side,
                    line,
                    seat,
                    name,
                    text,
                    at: stamp.at,
                    ply,
                    about,
                });
                return Ok(RoomNews::Chat(line));
            }
            RoomFact::Study(board, fact) => {
                analysis::apply(self, board, fact)?;
                return Ok(RoomNews::Analysis(board));
            }
            RoomFact::Procedure(procedure) => self.procedure = procedure,
            RoomFact::VoiceLink(link) => self.voice_link = link,
            RoomFact::Work(key, fact) => {
                self.work.take_if(|(known, _)| *known != key);
                let (_, work) = self.work.get_or_insert_with(|| (key, TurnWork::default()));
                if let WorkFact::Sent(mode, cause) = fact {
                    let TurnWork { proposals, raised, .. } = work.clone();
                    self.records.push(DecisionRecord { ply: key.ply, stamp, mode, cause, proposals, raised });
                }
                work.apply(fact, stamp.uptime);
            }
        }
        Ok(RoomNews::Decision)
    }
}
