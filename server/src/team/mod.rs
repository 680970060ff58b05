//! A team's private room: its talk, its analysis boards, and how it reaches a turn. No I/O happens here.

mod analysis;
mod council;
mod draft;
mod review;
mod round;
mod tally;

use std::collections::BTreeMap;

use branchess_protocol::{AnalysisBoard, ChatLine, Problem, Procedure, SeatId, Spot};
use branchess_rules::Side;
use serde::{Deserialize, Serialize};

use self::{analysis::StudyFact, round::Round};
pub(crate) use self::{
    analysis::{check_board, check_line, check_spot},
    council::{Chore, Council, Team, Timing},
    review::{contribution, rivals},
    round::{Minute, RoundFact, TurnKey},
};
use crate::store::{Fold, Stamped};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoomFact {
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
    Round(TurnKey, RoundFact),
    /// On the analysis board of that number.
    Study(u8, StudyFact),
}

#[derive(Debug, Clone)]
pub(crate) struct Room {
    side: Side,
    pub(crate) chat: Vec<ChatLine>,
    pub(crate) analysis: BTreeMap<u8, AnalysisBoard>,
    pub(crate) procedure: Procedure,
    pub(crate) voice_link: Option<String>,
    /// Of every turn sent, those taken back included.
    pub(crate) minutes: Vec<Minute>,
    /// The latest turn that the team has worked on, which may be past.
    round: Option<(TurnKey, Round)>,
}

/// Which part of a room a fact has changed.
pub(crate) enum Change {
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
            minutes: Vec::new(),
            round: None,
        }
    }

    /// How the team reached the turn that stands at `ply`.
    pub(crate) fn minute(&self, ply: u32) -> Option<&Minute> {
        self.minutes.iter().rfind(|minute| minute.ply == ply)
    }
}

impl Fold for Room {
    type Fact = RoomFact;
    type News = Change;

    fn apply(&mut self, Stamped { stamp, fact }: &Stamped<RoomFact>) -> Result<Change, Problem> {
        match fact.clone() {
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
                return Ok(Change::Chat(line));
            }
            RoomFact::Study(board, fact) => {
                self.record_study(board, fact)?;
                return Ok(Change::Analysis(board));
            }
            RoomFact::Procedure(procedure) => self.procedure = procedure,
            RoomFact::VoiceLink(link) => self.voice_link = link,
            RoomFact::Round(key, fact) => {
                self.round.take_if(|(known, _)| *known != key);
                let (_, round) = self.round.get_or_insert_with(|| (key, Round::default()));
                if let RoundFact::Sent(mode, cause) = fact {
                    let Round { proposals, raised, .. } = round.clone();
                    self.minutes.push(Minute { ply: key.ply, stamp: *stamp, mode, cause, proposals, raised });
                }
                round.record(fact, stamp.uptime);
            }
        }
        Ok(Change::Decision)
    }
}
