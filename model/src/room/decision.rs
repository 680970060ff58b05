//! A team deciding its turn: who may do what in each mode, and what the passing of time does.

use branchess_protocol::{
    AutoSend, BlindVote, BoardAssignment, Cause, Decision, Drafter, Idea, Mode, Problem, Proposal, RoomView,
    SeatId,
};
use branchess_rules::{Game, Line, Millis, Refusal, Turn, Whole};

use super::{
    Room, TurnKey, WorkFact,
    draft::{self, Question},
    tally::Tally,
    work::TurnWork,
};
use crate::context::Lineup;

/// How long the room is shown a draft that is about to go by itself.
const COUNTDOWN: Millis = 3_000;
/// In a slow game the vote that makes it enough may be followed by one for a Branching or a Pass.
const SLOW_COUNTDOWN: Millis = 60_000;
/// How many turns running are sent for a team that gives nothing to them.
pub(crate) const UNATTENDED_TURNS: u32 = 2;

/// The times of a turn that is being played.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    /// When the turn began, or play last resumed.
    pub(crate) began: Millis,
    /// Set while a clock runs.
    pub(crate) deadline: Option<Deadline>,
    /// The time for each turn, in a slow game. The vote then lasts the whole turn.
    pub(crate) slow_turn: Option<Millis>,
}

#[derive(Clone, Copy)]
pub(crate) enum Deadline {
    /// Just before the flag falls.
    LastChance(Millis),
    /// The end of a time for each turn.
    TimeUp(Millis),
}

/// What time has brought about.
pub(crate) enum TimedAction {
    Note(WorkFact),
    /// The countdown has ended.
    Send(Box<Turn>),
    BeatTheFlag,
}

pub(crate) struct TurnDecision<'a> {
    room: &'a Room,
    game: &'a Game,
    team: Lineup,
    /// `None` unless it is this team's turn and the game is in play.
    timing: Option<Timing>,
    work: TurnWork,
}

impl<'a> TurnDecision<'a> {
    pub(crate) fn new(
        room: &'a Room,
        game: &'a Game,
        key: TurnKey,
        team: Lineup,
        timing: Option<Timing>,
    ) -> TurnDecision<'a> {
        let mut work = room.work_at(key);
        // Members are removed, and the arbiter ends branches, in the middle of a turn.
        work.proposals.retain_mut(|Proposal { idea, votes, .. }| {
            votes.retain(|voter| team.members.contains(voter));
            !votes.is_empty() && (matches!(idea, Idea::Split { .. }) || draft::spell(game, idea).is_ok())
        });
        let mut decision = TurnDecision { room, game, team, timing, work };
        let is_possible = |proposal: &&Proposal| {
            !matches!(proposal.idea, Idea::Split { .. }) || decision.spell(&proposal.idea).is_ok()
        };
        decision.work.proposals = decision.work.proposals.iter().filter(is_possible).cloned().collect();
        decision
    }

    /// An idea must be possible by itself, or else be a Branching that the draft makes possible. In a blind vote, that
    /// would tell a voter what the draft is.
    fn spell(&self, idea: &Idea) -> Result<Idea, Refusal> {
        draft::spell(self.game, idea).or_else(|refusal| match idea {
            Idea::Split { .. } if !self.is_blind() => draft::spell_after(self.game, &self.draft(), idea),
            _ => Err(refusal),
        })
    }

    fn mode(&self) -> Mode {
        self.room.procedure.mode
    }

    /// Those who are present or have voted.
    fn voters(&self) -> impl Iterator<Item = &SeatId> {
        let has_voted = |seat| self.work.proposals.iter().any(|proposal| proposal.votes.contains(seat));
        self.team.members.iter().filter(move |&seat| self.team.present.contains(seat) || has_voted(seat))
    }

    fn tally(&self) -> Tally<'_> {
        Tally::new(self.game, &self.work.proposals, self.team.captain, self.voters().count())
    }

    /// It is the team's turn, and its members see only their own votes.
    pub(crate) fn is_blind(&self) -> bool {
        let (state, has_begun_openly) =
            (self.game.state(), self.work.has_shown_votes || self.work.vote_opened.is_some());
        self.room.procedure.votes_blind()
            && !has_begun_openly
            && state.to_move == self.room.side
            && !state.over
    }

    fn proposals_for(&self, board: Whole) -> impl Iterator<Item = &Proposal> {
        self.work.proposals.iter().filter(move |proposal| draft::settles(&proposal.idea, board))
    }

    fn has_voted_on(&self, seat: &SeatId, board: Whole) -> bool {
        self.proposals_for(board).any(|proposal| proposal.votes.contains(seat))
    }

    /// On each board, everyone has voted or most agree. After a blind vote all must agree, or there would be no talk.
    fn have_enough_voted(&self) -> bool {
        let (voters, was_blind) = (self.voters().count(), self.work.blind.is_some());
        let needed = if was_blind { voters } else { self.tally().majority() };
        self.game.live().map(|live| live.board.into()).all(|board| {
            self.proposals_for(board).any(|proposal| proposal.votes.len() >= needed)
                || !was_blind && self.voters().all(|seat| self.has_voted_on(seat, board))
        })
    }

    fn blind_vote(&self) -> Option<BlindVote> {
        let has_voted =
            |seat: &&SeatId| self.game.live().all(|live| self.has_voted_on(seat, live.board.into()));
        self.is_blind().then(|| BlindVote {
            voted: self.voters().filter(has_voted).count(),
            voters: self.voters().count(),
            ends_at: self.blind_vote_ends_at(),
        })
    }

    fn draft(&self) -> Turn {
        match self.mode() {
            Mode::Vote => self.tally().draft(),
            _ => draft::assemble(self.game, draft::ideas(&self.work.draft)),
        }
    }

    /// Members are dealt to the live boards in turn, until every board has someone and everyone a board.
    /// A board whose people are all away falls to the lead.
    fn assignments(&self) -> Vec<BoardAssignment> {
        let (members, boards) = (&self.team.members, self.game.live().count());
        let assignments =
            self.game.live().enumerate().filter(|_| self.mode() == Mode::Boards).map(|(index, branch)| {
                let dealt =
                    members.iter().cycle().take(members.len().max(boards)).skip(index).step_by(boards);
                let mut seats: Vec<SeatId> = dealt.copied().collect();
                if !seats.iter().any(|seat| self.team.present.contains(seat)) {
                    seats.extend(self.team.lead().filter(|lead| !seats.contains(lead)));
                }
                BoardAssignment { board: branch.board, seats }
            });
        assignments.collect()
    }

    pub(crate) fn view(&self) -> RoomView {
        let (tally, draft) = (self.tally(), self.draft());
        let drafters = self.work.drafters.iter().filter(|_| self.mode() != Mode::Vote);
        RoomView {
            side: self.room.side,
            ply: self.game.state().ply,
            procedure: self.room.procedure,
            voice_link: self.room.voice_link.clone(),
            lead: self.team.lead(),
            blind_vote: self.blind_vote(),
            proposals: self.work.proposals.clone(),
            branchings: tally.branchings(&draft),
            drafters: drafters.map(|(&board, &seat)| Drafter { board, seat }).collect(),
            draft,
            votes_to_resign: tally.carried().any(|idea| *idea == Idea::ResignGame),
            majority: tally.majority(),
            two_thirds: tally.two_thirds(),
            assignments: self.assignments(),
            ready: self.work.ready.clone(),
            awaited: self.awaited().filter(|_| self.mode() == Mode::Boards).collect(),
            vote_opens_at: self.vote_opens_at(),
            vote_closes_at: self.vote_closes_at(),
            sends_at: self.sends_at(),
            auto_send: self.auto_send(),
        }
    }

    // Who may do what.

    pub(crate) fn may_send(&self, seat: SeatId) -> Result<(), Problem> {
        if self.team.senders(self.mode()).contains(&seat) {
            return Ok(());
        }
        Err(Problem::ForLead)
    }

    /// In `vote` mode the only turn that may be sent is the one that the votes have made.
    pub(crate) fn approves(&self, turn: &Turn) -> Result<(), Problem> {
        if self.mode() != Mode::Vote {
            return Ok(());
        }
        if self.work.vote_opened.is_none() {
            return Err(Problem::VoteNotOpen);
        }
        let (sent, voted) = (draft::ideas(&draft::check(self.game, turn)?), draft::ideas(&self.draft()));
        if sent.len() != voted.len() || sent.iter().any(|idea| !voted.contains(idea)) {
            return Err(Problem::NotTheVotedTurn);
        }
        Ok(())
    }

    pub(crate) fn approves_resignation(&self) -> Result<(), Problem> {
        let tally = self.tally();
        if self.mode() != Mode::Vote
            || self.team.members.len() == 1
            || tally.carried().any(|i| *i == Idea::ResignGame)
        {
            return Ok(());
        }
        Err(Problem::ResigningNeedsVotes { votes: tally.two_thirds() })
    }

    pub(crate) fn decide(&self, seat: SeatId, step: Decision) -> Result<WorkFact, Problem> {
        let at_any_time = matches!(
            step,
            Decision::Propose { idea: Idea::ResignGame, .. } | Decision::Withdraw { idea: Idea::ResignGame }
        );
        let to_move = self.game.state().to_move;
        if to_move != self.room.side && !at_any_time {
            return Err(Problem::OtherTeamToMove { side: to_move });
        }
        let only_in = |mode, problem| if self.mode() == mode { Ok(()) } else { Err(problem) };
        match step {
            Decision::Propose { idea, reason } => {
                Ok(WorkFact::Proposed { seat, idea: self.spell(&idea)?, reason })
            }
            Decision::Withdraw { idea } => Ok(WorkFact::Withdrawn(seat, self.spell(&idea)?)),
            Decision::Draft { from, to } => {
                Ok(WorkFact::Drafted(seat, Box::new(self.redraft(seat, from.as_deref(), &to)?)))
            }
            Decision::ShowVotes => {
                self.may_send(seat)?;
                if self.is_blind() { Ok(WorkFact::VotesShown) } else { Err(Problem::VotesAreShown) }
            }
            Decision::OpenVote => {
                only_in(Mode::Vote, Problem::NotInVoteMode)?;
                self.may_send(seat)?;
                match self.work.vote_opened {
                    None if self.is_blind() => Err(Problem::VotesAreHidden),
                    None => Ok(WorkFact::VoteOpened),
                    Some(_) => Err(Problem::VoteOpenAlready),
                }
            }
            Decision::Ready { ready } => {
                only_in(Mode::Boards, Problem::NotInBoardsMode)?;
                Ok(WorkFact::Ready(seat, ready))
            }
        }
    }

    /// Takes the difference between `from` and `to` into the shared draft.
    fn redraft(&self, seat: SeatId, from: Option<&Turn>, to: &Turn) -> Result<Turn, Problem> {
        if self.mode() == Mode::Vote {
            return Err(Problem::VotesMakeTheDraft);
        }
        let (current, to) = (draft::ideas(&self.draft()), draft::ideas(&draft::check(self.game, to)?));
        let from = from.map_or_else(
            || current.clone(),
            |from| draft::ideas(&draft::assemble(self.game, draft::ideas(from))),
        );
        let added: Vec<&Idea> = to.iter().filter(|idea| !from.contains(idea)).collect();
        let removed: Vec<&Idea> = from.iter().filter(|idea| !to.contains(idea)).collect();

        let assignments = self.assignments();
        let is_theirs = |idea: &&Idea| {
            assignments.iter().any(|assignment| {
                Question::of(idea) == Question::Move(assignment.board.into())
                    && assignment.seats.contains(&seat)
            })
        };
        match self.may_send(seat) {
            Err(_) if self.mode() == Mode::Boards && added.iter().chain(&removed).all(is_theirs) => {}
            Err(_) if self.mode() == Mode::Boards => {
                return Err(Problem::NotYourBoard);
            }
            allowed => allowed?,
        }
        let kept = current.iter().filter(|idea| !removed.contains(idea));
        Ok(draft::assemble(self.game, added.into_iter().chain(kept).cloned().collect()))
    }

    // What time does.

    /// It lasts as long as a vote does, but leaves at least half of the time that was left for talking.
    fn blind_vote_ends_at(&self) -> Option<Millis> {
        let timing = self.timing?;
        let from = self.work.first_vote?.max(timing.began);
        let left =
            timing.deadline.map(|(Deadline::LastChance(at) | Deadline::TimeUp(at))| at.saturating_sub(from));
        Some(from + self.vote_length(timing).min(left.unwrap_or(Millis::MAX) / 2))
    }

    fn vote_length(&self, timing: Timing) -> Millis {
        timing.slow_turn.unwrap_or(1000 * Millis::from(self.room.procedure.vote_s))
    }

    /// The first to arrive has not heard from a whole team.
    fn votes_are_shown_at(&self) -> Option<Millis> {
        let BlindVote { voted, voters, ends_at } = self.blind_vote()?;
        ends_at.map(|at| if voted == voters && voted >= self.team.members.len().min(2) { 0 } else { at })
    }

    fn vote_opens_at(&self) -> Option<Millis> {
        let waiting = self.mode() == Mode::Vote && self.work.vote_opened.is_none() && !self.is_blind();
        let timing = self.timing.filter(|_| waiting)?;
        let from = timing.began.max(self.work.blind.as_ref().map_or(0, |(at, _)| *at));
        let discussion_s = timing.slow_turn.map(|_| 0).or(self.room.procedure.discussion_s)?;
        Some(from + 1000 * Millis::from(discussion_s))
    }

    fn vote_closes_at(&self) -> Option<Millis> {
        let (timing, opened) = (self.timing.filter(|_| self.mode() == Mode::Vote)?, self.work.vote_opened?);
        Some(match (timing.slow_turn, timing.deadline) {
            (Some(_), Some(Deadline::TimeUp(at))) => at,
            _ => opened.max(timing.began) + self.vote_length(timing),
        })
    }

    fn sends_at(&self) -> Option<Millis> {
        let length = if self.is_a_slow_vote() { SLOW_COUNTDOWN } else { COUNTDOWN };
        Some(self.work.countdown.as_ref()?.began.max(self.timing?.began) + length)
    }

    fn is_a_slow_vote(&self) -> bool {
        self.mode() == Mode::Vote && self.timing.is_some_and(|timing| timing.slow_turn.is_some())
    }

    /// A guess at who is present neither starts a countdown nor stops one, or two nodes would undo each other's for ever.
    fn awaited(&self) -> impl Iterator<Item = SeatId> {
        let counted = match &self.team.first_hand {
            None => &self.team.present,
            Some(heard) if self.work.countdown.is_some() => heard,
            Some(_) => &self.team.members,
        };
        counted.iter().copied().filter(|seat| !self.work.ready.contains(seat))
    }

    /// From when the draft, as things stand, is the team's decision.
    fn settled_at(&self) -> Option<Millis> {
        let at = match self.mode() {
            Mode::Vote if self.is_a_slow_vote() && self.have_enough_voted() => self.work.vote_opened?,
            Mode::Vote => self.vote_closes_at()?,
            Mode::Boards if !self.work.ready.is_empty() && self.awaited().next().is_none() => 0,
            _ => return None,
        };
        draft::gaps(self.game, &self.draft()).is_empty().then_some(at)
    }

    /// The room is to see what goes, so a changed draft is counted down afresh; though not for a guess at who is present.
    fn counts_down_for_another_draft(&self) -> bool {
        let countdown = self.work.countdown.as_ref();
        let countdown =
            countdown.filter(|countdown| countdown.votes_have_changed || self.team.first_hand.is_none());
        countdown.and_then(|countdown| countdown.draft.as_deref()).is_some_and(|shown| *shown != self.draft())
    }

    /// What happens next if nobody does anything, and when.
    pub(crate) fn next_action(&self) -> Option<(Millis, TimedAction)> {
        self.timing?;
        let begin = || TimedAction::Note(WorkFact::CountdownFor(Box::new(self.draft())));
        let call_off = || TimedAction::Note(WorkFact::Countdown(false));
        let countdown = match (self.settled_at(), self.sends_at()) {
            (None, None) => None,
            (Some(at), None) => Some((at, begin())),
            (Some(settled), Some(at)) if settled > at => Some((0, call_off())),
            (Some(at), Some(_)) if self.counts_down_for_another_draft() => Some((at, begin())),
            (None, Some(_)) => Some((0, call_off())),
            (Some(_), Some(at)) => Some((at, TimedAction::Send(Box::new(self.draft())))),
        };
        let opening = self.vote_opens_at().map(|at| (at, TimedAction::Note(WorkFact::VoteOpened)));
        let last_chance = self.last_chance().map(|at| (at, TimedAction::BeatTheFlag));
        let showing = self.votes_are_shown_at().map(|at| (at, TimedAction::Note(WorkFact::VotesShown)));
        [last_chance, showing, opening, countdown].into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    fn last_chance(&self) -> Option<Millis> {
        match self.timing?.deadline? {
            Deadline::LastChance(at) if self.room.procedure.beat_the_flag => Some(at),
            _ => None,
        }
    }

    fn auto_send(&self) -> Option<AutoSend> {
        let (at, times_out) = match self.timing?.deadline? {
            Deadline::LastChance(_) => (self.last_chance()?, false),
            Deadline::TimeUp(at) => (at, self.times_out()),
        };
        let (turn, automatic) = self.filled();
        Some(AutoSend { at, turn, automatic, times_out })
    }

    /// Whether the team loses if the time for this turn runs out, as things stand.
    pub(crate) fn times_out(&self) -> bool {
        let earlier = |turns: u32| self.room.record(self.game.state().ply.checked_sub(2 * turns)?);
        let was_unattended = |turns| {
            earlier(turns)
                .is_some_and(|record| record.cause == Cause::TimeUp && record.contributors.is_empty())
        };
        self.work.contributors.is_empty() && (1..=UNATTENDED_TURNS).all(was_unattended)
    }

    /// The draft with its gaps filled from the leading proposals, and the boards on which a waiting move fills one.
    pub(crate) fn filled(&self) -> (Turn, Vec<Whole>) {
        let ideas = draft::ideas(&self.draft()).into_iter().chain(self.tally().moves()).collect();
        let given = draft::assemble(self.game, ideas);
        (draft::completed(self.game, &given, Line::waiting_move), draft::gaps(self.game, &given))
    }
}

#[cfg(test)]
mod tests;
