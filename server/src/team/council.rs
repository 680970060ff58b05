//! A team deciding its turn: who may do what in each mode, and what the passing of time does.

use branchess_protocol::{
    Cause, Decision, Fault, Idea, Mode, Post, Problem, Proposal, Rescue, RoomView, SeatId,
};
use branchess_rules::{Code, Game, Millis, Turn};

use super::{
    Room, RoundFact, TurnKey,
    draft::{self, Question},
    round::Round,
    tally::Tally,
};

/// How long the room is shown a draft that is about to go by itself.
const COUNTDOWN: Millis = 3_000;

pub(crate) struct Team {
    /// In order of joining.
    pub(crate) members: Vec<SeatId>,
    /// The members who have been heard from lately.
    pub(crate) present: Vec<SeatId>,
    /// Where other nodes may know better who is present: those whom this one has heard itself.
    pub(crate) first_hand: Option<Vec<SeatId>>,
    pub(crate) captain: Option<SeatId>,
    pub(crate) deputy: Option<SeatId>,
}

impl Team {
    /// Who sends the turns: the captain if present, else the deputy if present, else the longest-standing member who is.
    fn lead(&self) -> Option<SeatId> {
        let named =
            [self.captain, self.deputy].into_iter().flatten().find(|seat| self.present.contains(seat));
        named.or(self.present.first().copied()).or(self.captain)
    }

    pub(crate) fn senders(&self, mode: Mode) -> Vec<SeatId> {
        if mode == Mode::Anyone { self.members.clone() } else { self.lead().into_iter().collect() }
    }
}

/// The times of a turn that is being played.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    /// When the turn began, or play last resumed.
    pub(crate) began: Millis,
    /// Just before the flag falls.
    pub(crate) last_chance: Option<Millis>,
}

/// What time has brought about.
pub(crate) enum Chore {
    Note(RoundFact),
    Send(Box<Turn>, Cause),
}

pub(crate) struct Council<'a> {
    room: &'a Room,
    game: &'a Game,
    team: Team,
    /// `None` unless it is this team's turn and the game is in play.
    timing: Option<Timing>,
    round: Round,
}

impl<'a> Council<'a> {
    pub(crate) fn new(
        room: &'a Room,
        game: &'a Game,
        key: TurnKey,
        team: Team,
        timing: Option<Timing>,
    ) -> Council<'a> {
        let current = room.round.as_ref().filter(|(known, _)| *known == key);
        let mut round = current.map(|(_, round)| round.clone()).unwrap_or_default();
        // Members are removed, and the arbiter ends branches, in the middle of a turn.
        round.proposals.retain_mut(|Proposal { idea, votes, .. }| {
            votes.retain(|voter| team.members.contains(voter));
            !votes.is_empty() && draft::spell(game, idea).is_ok()
        });
        Council { room, game, team, timing, round }
    }

    fn mode(&self) -> Mode {
        self.room.procedure.mode
    }

    /// Those who are present or have voted could vote.
    fn tally(&self) -> Tally<'_> {
        let has_voted = |seat| self.round.proposals.iter().any(|proposal| proposal.votes.contains(seat));
        let voters =
            self.team.members.iter().filter(|&seat| self.team.present.contains(seat) || has_voted(seat));
        Tally::new(self.game, &self.round.proposals, self.team.captain, voters.count())
    }

    fn draft(&self) -> Turn {
        match self.mode() {
            Mode::Vote => self.tally().draft(),
            _ => draft::assemble(self.game, draft::ideas(&self.round.draft)),
        }
    }

    /// Members are dealt to the live boards in turn, until every board has someone and everyone a board.
    /// A board whose people are all away falls to the lead.
    fn posts(&self) -> Vec<Post> {
        let (members, boards) = (&self.team.members, self.game.live().count());
        let posts =
            self.game.live().enumerate().filter(|_| self.mode() == Mode::Boards).map(|(index, branch)| {
                let dealt =
                    members.iter().cycle().take(members.len().max(boards)).skip(index).step_by(boards);
                let mut seats: Vec<SeatId> = dealt.copied().collect();
                if !seats.iter().any(|seat| self.team.present.contains(seat)) {
                    seats.extend(self.team.lead().filter(|lead| !seats.contains(lead)));
                }
                Post { board: branch.board, seats }
            });
        posts.collect()
    }

    pub(crate) fn view(&self) -> RoomView {
        let tally = self.tally();
        RoomView {
            side: self.room.side,
            ply: self.game.state().ply,
            procedure: self.room.procedure,
            voice_link: self.room.voice_link.clone(),
            lead: self.team.lead(),
            proposals: self.round.proposals.clone(),
            branchings: tally.branchings(),
            draft: self.draft(),
            majority: tally.majority(),
            two_thirds: tally.two_thirds(),
            posts: self.posts(),
            ready: self.round.ready.clone(),
            awaited: self.awaited().filter(|_| self.mode() == Mode::Boards).collect(),
            vote_opens_at: self.vote_opens_at(),
            vote_closes_at: self.vote_closes_at(),
            sends_at: self.sends_at(),
            rescue: self.rescue(),
        }
    }

    // Who may do what.

    pub(crate) fn may_send(&self, seat: SeatId) -> Result<(), Problem> {
        if self.team.senders(self.mode()).contains(&seat) {
            return Ok(());
        }
        Err(Fault::Forbidden.because("Only your captain can do this, or a deputy while the captain is away."))
    }

    /// In `vote` mode the only turn that may be sent is the one that the votes have made.
    pub(crate) fn approves(&self, turn: &Turn) -> Result<(), Problem> {
        if self.mode() != Mode::Vote {
            return Ok(());
        }
        if self.round.vote_opened.is_none() {
            return Err(Fault::NotNow.because("Your team decides by vote, and the vote has not been opened."));
        }
        let (sent, voted) = (draft::ideas(&draft::check(self.game, turn)?), draft::ideas(&self.draft()));
        if sent.len() != voted.len() || sent.iter().any(|idea| !voted.contains(idea)) {
            return Err(Fault::NotNow
                .because("This is not the turn that the votes now make. Look at the draft again."));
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
        let needed = tally.two_thirds();
        Err(Fault::NotNow.because(format!("Your team decides by vote, and resigning needs {needed} votes.")))
    }

    pub(crate) fn decide(&self, seat: SeatId, step: Decision) -> Result<RoundFact, Problem> {
        let at_any_time = matches!(
            step,
            Decision::Propose { idea: Idea::ResignGame, .. } | Decision::Withdraw { idea: Idea::ResignGame }
        );
        let to_move = self.game.state().to_move;
        if to_move != self.room.side && !at_any_time {
            return Err(Problem::rule(Code::NotYourTurn, format!("It is {to_move}'s turn.")));
        }
        let only_in =
            |mode, refusal| if self.mode() == mode { Ok(()) } else { Err(Fault::NotNow.because(refusal)) };
        match step {
            Decision::Propose { idea, reason } => {
                Ok(RoundFact::Proposed { seat, idea: draft::spell(self.game, &idea)?, reason })
            }
            Decision::Withdraw { idea } => Ok(RoundFact::Withdrawn(seat, draft::spell(self.game, &idea)?)),
            Decision::Draft { from, to } => {
                Ok(RoundFact::Drafted(seat, Box::new(self.redraft(seat, from.as_deref(), &to)?)))
            }
            Decision::OpenVote => {
                only_in(Mode::Vote, "Your team does not decide by vote.")?;
                self.may_send(seat)?;
                match self.round.vote_opened {
                    None => Ok(RoundFact::VoteOpened),
                    Some(_) => Err(Fault::NotNow.because("The vote is open already.")),
                }
            }
            Decision::Ready { ready } => {
                only_in(Mode::Boards, "Your team has not shared out its boards.")?;
                Ok(RoundFact::Ready(seat, ready))
            }
        }
    }

    /// Takes the difference between `from` and `to` into the shared draft.
    fn redraft(&self, seat: SeatId, from: Option<&Turn>, to: &Turn) -> Result<Turn, Problem> {
        if self.mode() == Mode::Vote {
            return Err(Fault::Forbidden.because("Your team decides by vote, so the votes make the draft."));
        }
        let (current, to) = (draft::ideas(&self.draft()), draft::ideas(&draft::check(self.game, to)?));
        let from = from.map_or_else(
            || current.clone(),
            |from| draft::ideas(&draft::assemble(self.game, draft::ideas(from))),
        );
        let added: Vec<&Idea> = to.iter().filter(|idea| !from.contains(idea)).collect();
        let removed: Vec<&Idea> = from.iter().filter(|idea| !to.contains(idea)).collect();

        let posts = self.posts();
        let is_theirs = |idea: &&Idea| {
            posts.iter().any(|post| {
                Question::of(idea) == Question::Move(post.board.into()) && post.seats.contains(&seat)
            })
        };
        match self.may_send(seat) {
            Err(_) if self.mode() == Mode::Boards && added.iter().chain(&removed).all(is_theirs) => {}
            Err(_) if self.mode() == Mode::Boards => {
                return Err(Fault::Forbidden
                    .because("You draft the moves on your own boards. The rest is the captain's."));
            }
            allowed => allowed?,
        }
        let kept = current.iter().filter(|idea| !removed.contains(idea));
        Ok(draft::assemble(self.game, added.into_iter().chain(kept).cloned().collect()))
    }

    // What time does.

    fn vote_opens_at(&self) -> Option<Millis> {
        let waiting = self.mode() == Mode::Vote && self.round.vote_opened.is_none();
        Some(self.timing.filter(|_| waiting)?.began + 1000 * Millis::from(self.room.procedure.discussion_s?))
    }

    fn vote_closes_at(&self) -> Option<Millis> {
        let began = self.timing.filter(|_| self.mode() == Mode::Vote)?.began;
        Some(self.round.vote_opened?.max(began) + 1000 * Millis::from(self.room.procedure.vote_s))
    }

    fn sends_at(&self) -> Option<Millis> {
        Some(self.round.countdown_began?.max(self.timing?.began) + COUNTDOWN)
    }

    /// A guess at who is present neither starts a countdown nor stops one, or two nodes would undo each other's for ever.
    fn awaited(&self) -> impl Iterator<Item = SeatId> {
        let counted = match &self.team.first_hand {
            None => &self.team.present,
            Some(heard) if self.round.countdown_began.is_some() => heard,
            Some(_) => &self.team.members,
        };
        counted.iter().copied().filter(|seat| !self.round.ready.contains(seat))
    }

    /// From when the draft, as things stand, is the team's decision.
    fn settled_at(&self) -> Option<Millis> {
        let at = match self.mode() {
            Mode::Vote => self.vote_closes_at()?,
            Mode::Boards if !self.round.ready.is_empty() && self.awaited().next().is_none() => 0,
            _ => return None,
        };
        draft::gaps(self.game, &self.draft()).is_empty().then_some(at)
    }

    /// What happens next if nobody does anything, and when.
    pub(crate) fn next_chore(&self) -> Option<(Millis, Chore)> {
        self.timing?;
        let countdown = match (self.settled_at(), self.sends_at()) {
            (None, None) => None,
            (Some(at), None) => Some((at, Chore::Note(RoundFact::Countdown(true)))),
            (None, Some(_)) => Some((0, Chore::Note(RoundFact::Countdown(false)))),
            (Some(settled), Some(at)) => {
                Some((at.max(settled), Chore::Send(Box::new(self.draft()), Cause::Countdown)))
            }
        };
        let opening = self.vote_opens_at().map(|at| (at, Chore::Note(RoundFact::VoteOpened)));
        let rescue = self.rescue().map(|Rescue { at, turn }| (at, Chore::Send(Box::new(turn), Cause::Flag)));
        [rescue, opening, countdown].into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    fn rescue(&self) -> Option<Rescue> {
        let at = self.timing?.last_chance.filter(|_| self.room.procedure.beat_the_flag)?;
        Some(Rescue { at, turn: self.filled() })
    }

    /// The draft with its gaps filled from the leading proposals, and failing those, with any legal move.
    fn filled(&self) -> Turn {
        let ideas = draft::ideas(&self.draft()).into_iter().chain(self.tally().moves()).collect();
        draft::completed(self.game, &draft::assemble(self.game, ideas))
    }
}

#[cfg(test)]
mod tests;
