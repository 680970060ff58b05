//! A team's private room: its talk, its analysis boards, and how it reaches a turn.

mod analysis;
pub(crate) mod blind;
pub(crate) mod contribution;
pub(crate) mod crowd;
mod decision;
mod draft;
mod lines;
pub(crate) mod spots;
mod tally;
mod work;

use std::collections::{BTreeMap, BTreeSet};

use branchess_protocol::{Cause, ChatLine, Problem, Procedure, Reminder, SeatId, Spot};
use branchess_rules::{Millis, Side};
use serde::{Deserialize, Serialize};

use self::{
    analysis::{Analysis, StudyFact},
    work::TurnWork,
};
pub(crate) use self::{
    decision::{Deadline, TimedAction, Timing, TurnDecision, UNATTENDED_TURNS},
    work::{DecisionRecord, TurnKey, WorkFact},
};
use crate::{
    log::{Fold, Stamp},
    text::MessageKeys,
};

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
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<String>,
    },
    Procedure(Procedure),
    VoiceLink(Option<String>),
    NamesAllowed(SeatId, bool),
    /// The member has followed the game up to now.
    Seen(SeatId),
    #[serde(rename = "round")]
    Work(TurnKey, WorkFact),
    /// On the analysis board of that number.
    Study(u8, StudyFact),
}

#[derive(Debug, Clone)]
pub struct Room {
    side: Side,
    pub(crate) chat: Vec<ChatLine>,
    pub(crate) keys: MessageKeys,
    pub(crate) analysis: Analysis,
    pub(crate) procedure: Procedure,
    pub(crate) voice_link: Option<String>,
    /// Those who agree that the arbiter's debrief has the members' names.
    pub(crate) allowing_names: BTreeSet<SeatId>,
    /// Unix times.
    pub(crate) seen: BTreeMap<SeatId, Millis>,
    /// Of every turn sent, those taken back included.
    pub(crate) records: Vec<DecisionRecord>,
    /// The latest turn that the team has worked on, which may be past.
    work: Option<(TurnKey, TurnWork)>,
}

/// Which part of a room a fact has changed.
pub enum RoomNews {
    /// The line of that number is new.
    Chat(usize),
    Analysis,
    Decision,
    Seen(SeatId),
    Reminded(Reminder),
}

impl Room {
    pub(crate) fn new(side: Side, procedure: Procedure) -> Room {
        Room {
            side,
            chat: Vec::new(),
            keys: MessageKeys::default(),
            analysis: Analysis::default(),
            procedure,
            voice_link: None,
            allowing_names: BTreeSet::new(),
            seen: BTreeMap::new(),
            records: Vec::new(),
            work: None,
        }
    }

    /// How the team reached the turn that stands at `ply`.
    pub(crate) fn record(&self, ply: u32) -> Option<&DecisionRecord> {
        self.records.iter().rfind(|record| record.ply == ply)
    }

    /// The votes to resign that stood when the team did so, during that turn.
    pub(crate) fn resignation(&self, key: TurnKey) -> DecisionRecord {
        self.work_at(key).on_resigning().record(key.ply, Stamp::default(), self.procedure.mode, Cause::Person)
    }

    /// The last one that was sent in a turn since an uptime, and the one that the team's work calls for.
    pub(crate) fn reminders(&self, key: TurnKey, since: Millis) -> (Option<Reminder>, Reminder) {
        let TurnWork { reminded, blind, first_vote, .. } = self.work_at(key);
        let votes = blind.map(|_| Reminder::SecondVote).or(first_vote.map(|_| Reminder::Vote));
        let sent = reminded.filter(|&(at, _)| at >= since).map(|(_, reminder)| reminder);
        (sent, votes.unwrap_or(Reminder::Turn))
    }

    pub(crate) fn contributors(&self, key: TurnKey) -> BTreeSet<SeatId> {
        self.work_at(key).contributors
    }

    /// Votes to resign that were cast in the opponents' turn stand in the team's own.
    fn work_at(&self, key: TurnKey) -> TurnWork {
        match &self.work {
            Some((known, work)) if *known == key => work.clone(),
            Some((known, work)) if !work.is_sent && (TurnKey { ply: known.ply + 1, ..*known }) == key => {
                work.on_resigning()
            }
            _ => TurnWork::default(),
        }
    }
}

impl Fold for Room {
    type Fact = RoomFact;
    type News = RoomNews;

    fn apply(&mut self, stamp: Stamp, fact: RoomFact) -> Result<RoomNews, Problem> {
        let mut news = RoomNews::Decision;
        match fact {
            RoomFact::Said { seat, name, text, ply, about, key } => {
                self.keys.add(Some(seat), key);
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
                self.analysis.apply(board, fact, stamp.by)?;
                return Ok(RoomNews::Analysis);
            }
            RoomFact::Seen(seat) => {
                self.seen.insert(seat, stamp.at);
                return Ok(RoomNews::Seen(seat));
            }
            RoomFact::Procedure(procedure) => self.procedure = procedure,
            RoomFact::NamesAllowed(seat, true) => drop(self.allowing_names.insert(seat)),
            RoomFact::NamesAllowed(seat, false) => drop(self.allowing_names.remove(&seat)),
            RoomFact::VoiceLink(link) => self.voice_link = link,
            RoomFact::Work(key, fact) => {
                let (_, mut work) =
                    self.work.take_if(|(known, _)| *known == key).unwrap_or_else(|| (key, self.work_at(key)));
                match fact {
                    WorkFact::Sent(mode, cause) => {
                        self.records.push(work.record(key.ply, stamp, mode, cause));
                    }
                    WorkFact::Reminded(reminder) => news = RoomNews::Reminded(reminder),
                    _ => {}
                }
                work.apply(fact, stamp.uptime);
                self.work = Some((key, work));
            }
        }
        if let Some((_, work)) = self.work.as_mut().filter(|_| !self.procedure.votes_blind()) {
            work.has_shown_votes |= !work.proposals.is_empty();
        }
        Ok(news)
    }
}
