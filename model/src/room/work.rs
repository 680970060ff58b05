//! What a team has done toward one turn.

use std::collections::{BTreeMap, BTreeSet};

use branchess_protocol::{Cause, Idea, Mode, Proposal, Reminder, SeatId, Seq};
use branchess_rules::{Millis, Turn, Whole};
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
    /// The blind vote is over.
    VotesShown,
    VoteOpened,
    /// The countdown to sending this draft has begun.
    CountdownFor(Box<Turn>),
    /// It has been called off. In facts of format 1, `true` begins one for any draft.
    Countdown(bool),
    /// It is pushed to the members.
    Reminded(Reminder),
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
    pub(crate) contributors: BTreeSet<SeatId>,
    /// As they stood at the end of a blind vote.
    pub(crate) blind: Option<Vec<Proposal>>,
    /// As they stood at the end.
    pub(crate) proposals: Vec<Proposal>,
    pub(crate) raised: Vec<(SeatId, Idea)>,
    drafted: Vec<(SeatId, Idea)>,
}

impl DecisionRecord {
    pub(crate) fn sender(&self) -> Option<SeatId> {
        self.stamp.by.filter(|_| self.cause == Cause::Person)
    }

    /// Each idea, with whoever was first. Where all may draft, drafting a move is proposing it.
    pub(crate) fn ideas(&self) -> impl Iterator<Item = &(SeatId, Idea)> {
        let drafted = if matches!(self.mode, Mode::Boards | Mode::Anyone) { &self.drafted[..] } else { &[] };
        self.raised.iter().filter(|(_, idea)| !has(drafted, idea)).chain(drafted)
    }

    /// The moves of those ideas, each with its board. A Branching has two.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (SeatId, Whole, &String)> {
        self.ideas().flat_map(|(by, idea)| match idea {
            Idea::Move { board, r#move } => vec![(*by, *board, r#move)],
            Idea::Split { board, first, second, .. } => vec![(*by, *board, first), (*by, *board, second)],
            _ => Vec::new(),
        })
    }
}

fn has(ideas: &[(SeatId, Idea)], idea: &Idea) -> bool {
    ideas.iter().any(|(_, other)| other == idea)
}

#[derive(Debug, Clone, Default)]
pub(super) struct TurnWork {
    /// The earliest first. One that loses all its votes is gone.
    pub(super) proposals: Vec<Proposal>,
    /// Every idea that has been proposed, withdrawn or not, with whoever was first.
    pub(super) raised: Vec<(SeatId, Idea)>,
    /// As drafted by hand. In `vote` mode the votes make the draft instead.
    pub(super) draft: Turn,
    /// Who put each board's move into it.
    pub(super) drafters: BTreeMap<Whole, SeatId>,
    /// Every move that was drafted before anyone had proposed it, with whoever was first.
    drafted: Vec<(SeatId, Idea)>,
    pub(super) ready: Vec<SeatId>,
    pub(super) first_vote: Option<Millis>,
    /// When a blind vote ended, and how it stood then.
    pub(super) blind: Option<(Millis, Vec<Proposal>)>,
    /// The team has seen votes of this turn, so none can be blind any more.
    pub(super) has_shown_votes: bool,
    pub(super) vote_opened: Option<Millis>,
    pub(super) countdown: Option<Countdown>,
    /// The last one, with its uptime.
    pub(super) reminded: Option<(Millis, Reminder)>,
    pub(super) is_sent: bool,
    /// Those who have proposed, voted, drafted or said that they are ready.
    pub(super) contributors: BTreeSet<SeatId>,
}

#[derive(Debug, Clone)]
pub(super) struct Countdown {
    pub(super) began: Millis,
    pub(super) draft: Option<Box<Turn>>,
    pub(super) votes_have_changed: bool,
}

impl TurnWork {
    pub(super) fn record(&self, ply: u32, stamp: Stamp, mode: Mode, cause: Cause) -> DecisionRecord {
        let (proposals, raised, drafted) =
            (self.proposals.clone(), self.raised.clone(), self.drafted.clone());
        let (contributors, blind) = (self.contributors.clone(), self.blind.clone().map(|(_, votes)| votes));
        DecisionRecord { ply, stamp, mode, cause, contributors, blind, proposals, raised, drafted }
    }

    /// Only what is about resigning the game.
    pub(super) fn on_resigning(&self) -> TurnWork {
        TurnWork {
            proposals: self
                .proposals
                .iter()
                .filter(|proposal| proposal.idea == Idea::ResignGame)
                .cloned()
                .collect(),
            raised: self.raised.iter().filter(|(_, idea)| *idea == Idea::ResignGame).cloned().collect(),
            ..TurnWork::default()
        }
    }

    pub(super) fn apply(&mut self, fact: WorkFact, now: Millis) {
        let countdown = |draft| Countdown { began: now, draft, votes_have_changed: false };
        if let WorkFact::Proposed { seat, .. } | WorkFact::Drafted(seat, _) | WorkFact::Ready(seat, _) = fact
        {
            self.contributors.insert(seat);
        }
        match fact {
            WorkFact::Proposed { seat, idea, reason } => {
                self.first_vote.get_or_insert(now);
                if !has(&self.raised, &idea) {
                    self.raised.push((seat, idea.clone()));
                }
                self.withdraw(seat, |other| *other != idea && Question::of(other) == Question::of(&idea));
                let (is_given, reason) = (reason.is_some(), reason.filter(|reason| !reason.is_empty()));
                match self.proposals.iter_mut().find(|proposal| proposal.idea == idea) {
                    None => self.proposals.push(Proposal { idea, by: seat, reason, votes: vec![seat] }),
                    Some(proposal) => {
                        if !proposal.votes.contains(&seat) {
                            proposal.votes.push(seat);
                        }
                        if is_given && proposal.by == seat {
                            proposal.reason = reason;
                        }
                    }
                }
            }
            WorkFact::Withdrawn(seat, idea) => self.withdraw(seat, |other| *other == idea),
            WorkFact::Drafted(seat, draft) => self.redraft(seat, *draft),
            WorkFact::Ready(seat, ready) => {
                self.ready.retain(|&other| other != seat);
                self.ready.extend(ready.then_some(seat));
            }
            WorkFact::VotesShown => {
                (self.blind, self.has_shown_votes) = (Some((now, self.proposals.clone())), true);
            }
            WorkFact::VoteOpened => self.vote_opened = Some(now),
            WorkFact::CountdownFor(draft) => self.countdown = Some(countdown(Some(draft))),
            WorkFact::Countdown(running) => self.countdown = running.then(|| countdown(None)),
            WorkFact::Reminded(reminder) => self.reminded = Some((now, reminder)),
            WorkFact::Sent(..) => self.is_sent = true,
        }
    }

    /// Neither the drafter nor anyone whose move goes is ready any more.
    fn redraft(&mut self, seat: SeatId, draft: Turn) {
        let is_gone =
            |board: &Whole, _: &mut SeatId| draft.moves.0.get(board) != self.draft.moves.0.get(board);
        let overruled: Vec<SeatId> = self.drafters.extract_if(.., is_gone).map(|(_, by)| by).collect();
        self.ready.retain(|other| *other != seat && !overruled.contains(other));
        for board in draft.moves.0.keys() {
            self.drafters.entry(*board).or_insert(seat);
        }
        let second = draft.split.iter().map(|split| (&split.board, &split.r#move));
        for (&board, san) in draft.moves.0.iter().chain(second) {
            let idea = Idea::Move { board, r#move: san.clone() };
            if !has(&self.raised, &idea) && !has(&self.drafted, &idea) {
                self.drafted.push((seat, idea));
            }
        }
        (self.draft, self.countdown) = (draft, None);
    }

    fn withdraw(&mut self, seat: SeatId, from: impl Fn(&Idea) -> bool) {
        self.countdown.iter_mut().for_each(|countdown| countdown.votes_have_changed = true);
        self.proposals.retain_mut(|proposal| {
            proposal.votes.retain(|&voter| voter != seat || !from(&proposal.idea));
            !proposal.votes.is_empty()
        });
    }
}
