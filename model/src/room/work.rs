//! What a team has done toward one turn.

use branchess_protocol::{Cause, Idea, Mode, Proposal, SeatId, Seq};
use branchess_rules::{Millis, Turn};
use serde::{Deserialize, Serialize};

use super::draft::Question;
use crate::log::Stamp;

/// Names one turn of a game. A board cannot change hands within a turn, so ideas may go by board numbers; and
/// since nothing outlives its turn, no vote can attach to a later branch on the same board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnKey {
    pub(crate) ply: u32,
    /// Its `seq`. A ply that comes up again is another turn.
    #[serde(rename = "era")]
    pub(crate) last_takeback: Seq,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkFact {
    Proposed {
        seat: SeatId,
        idea: Idea,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    Withdrawn(SeatId, Idea),
    Drafted(SeatId, Box<Turn>),
    Ready(SeatId, bool),
    VoteOpened,
    /// The countdown to sending the draft has begun, or has been called off.
    Countdown(bool),
    /// How the turn was reached.
    Sent(Mode, Cause),
}

/// How a turn that was sent had been reached.
#[derive(Debug, Clone)]
pub(crate) struct DecisionRecord {
    /// The number of turns played before it.
    pub(crate) ply: u32,
    pub(crate) stamp: Stamp,
    pub(crate) mode: Mode,
    pub(crate) cause: Cause,
    /// As they stood at the end.
    pub(crate) proposals: Vec<Proposal>,
    pub(crate) raised: Vec<(SeatId, Idea)>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct TurnWork {
    /// The earliest first. One that loses all its votes is gone.
    pub(super) proposals: Vec<Proposal>,
    /// Every idea that has been proposed, withdrawn or not, with whoever was first.
    pub(super) raised: Vec<(SeatId, Idea)>,
    /// As drafted by hand. In `vote` mode the votes make the draft instead.
    pub(super) draft: Turn,
    pub(super) ready: Vec<SeatId>,
    pub(super) vote_opened: Option<Millis>,
    pub(super) countdown_began: Option<Millis>,
}

impl TurnWork {
    pub(super) fn apply(&mut self, fact: WorkFact, now: Millis) {
        match fact {
            WorkFact::Proposed { seat, idea, reason } => {
                if self.raised.iter().all(|(_, other)| *other != idea) {
                    self.raised.push((seat, idea.clone()));
                }
                self.withdraw(seat, |other| *other != idea && Question::of(other) == Question::of(&idea));
                match self.proposals.iter_mut().find(|proposal| proposal.idea == idea) {
                    None => self.proposals.push(Proposal { idea, by: seat, reason, votes: vec![seat] }),
                    Some(proposal) => {
                        if !proposal.votes.contains(&seat) {
                            proposal.votes.push(seat);
                        }
                        if reason.is_some() && proposal.by == seat {
                            proposal.reason = reason;
                        }
                    }
                }
            }
            WorkFact::Withdrawn(seat, idea) => self.withdraw(seat, |other| *other == idea),
            WorkFact::Drafted(seat, draft) => {
                self.draft = *draft;
                self.ready.retain(|&other| other != seat);
                // The room is to see what goes, so a changed draft is counted down afresh.
                self.countdown_began = None;
            }
            WorkFact::Ready(seat, ready) => {
                self.ready.retain(|&other| other != seat);
                self.ready.extend(ready.then_some(seat));
            }
            WorkFact::VoteOpened => self.vote_opened = Some(now),
            WorkFact::Countdown(running) => self.countdown_began = running.then_some(now),
            WorkFact::Sent(..) => {}
        }
    }

    fn withdraw(&mut self, seat: SeatId, from: impl Fn(&Idea) -> bool) {
        self.proposals.retain_mut(|proposal| {
            proposal.votes.retain(|&voter| voter != seat || !from(&proposal.idea));
            !proposal.votes.is_empty()
        });
    }
}
