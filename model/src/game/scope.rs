//! A game together with its owner's access log: who sits where in it.

use std::ops::Deref;

use branchess_protocol::{InviteKind, Phase, Problem, Role, SeatId};
use branchess_rules::{Millis, Refusal, Side};

use super::{GameState, challenge};
use crate::{
    access::{Access, Digest, Group, Person},
    context::{Attendance, Lineup},
};

#[derive(Clone, Copy)]
pub struct GameScope<'a> {
    pub(crate) state: &'a GameState,
    pub(crate) access: &'a Access,
    /// Its event has gone on to a later round.
    pub(crate) is_past: bool,
    /// Its event does not name its members in public.
    pub(crate) hides_members: bool,
    /// Its event was brought to this server by a stranger.
    pub(crate) is_a_strangers: bool,
}

/// A person in this game.
#[derive(Clone, Copy)]
pub(crate) struct Seat<'a> {
    person: &'a Person,
    pub(crate) kind: InviteKind,
    pub(crate) muted: bool,
}

impl Deref for GameScope<'_> {
    type Target = GameState;

    fn deref(&self) -> &GameState {
        self.state
    }
}

impl Deref for Seat<'_> {
    type Target = Person;

    fn deref(&self) -> &Person {
        self.person
    }
}

impl Seat<'_> {
    /// The side that this person plays for. An applicant plays for none yet.
    pub(crate) fn side(&self) -> Option<Side> {
        self.kind.side().filter(|_| !self.is_applicant())
    }

    pub(super) fn own_side(&self) -> Result<Side, Problem> {
        self.side().ok_or(Problem::ForMembers)
    }
}

impl<'a> GameScope<'a> {
    /// It changes whenever a seat, a token or an invite of this game may have.
    pub fn seats_version(self) -> usize {
        let groups = InviteKind::ALL.into_iter().map(|kind| self.access.version_of(self.group(kind)));
        groups.sum::<usize>() + self.arbiter.version
    }

    /// The seat that a token holds in this game.
    pub fn seat_of(self, token: &Digest) -> Result<SeatId, Problem> {
        self.holder(token).map(|seat| seat.seat)
    }

    pub(crate) fn group(self, kind: InviteKind) -> Group {
        match kind {
            InviteKind::White => Group::Team(self.teams().white),
            InviteKind::Black => Group::Team(self.teams().black),
            InviteKind::Audience => Group::Audience,
            InviteKind::Arbiter => Group::Officials,
        }
    }

    /// `None` for a team of the event that does not play here.
    pub(crate) fn kind_of(self, group: Group) -> Option<InviteKind> {
        InviteKind::ALL.into_iter().find(|&kind| self.group(kind) == group)
    }

    pub(crate) fn holder(self, token: &Digest) -> Result<Seat<'a>, Problem> {
        match self.access.holder(token, Some(self.play.id)) {
            Some(person) if self.is_excluded(person) => Err(Problem::RemovedFromGame),
            person => person.and_then(|person| self.seated(person)).ok_or(Problem::NoSeatInGame),
        }
    }

    pub(crate) fn seat(self, seat: SeatId) -> Result<Seat<'a>, Problem> {
        self.access.person(seat).ok().and_then(|person| self.seated(person)).ok_or(Problem::NoSuchMember)
    }

    /// Those of one kind, in order of joining.
    pub(crate) fn seats(self, kind: InviteKind) -> impl Iterator<Item = Seat<'a>> {
        self.access.group(self.group(kind)).filter_map(move |person| self.seated(person))
    }

    /// Also of someone who has been removed.
    pub(crate) fn name(self, seat: SeatId) -> String {
        self.access.anyone(seat).map(|person| person.author().to_string()).unwrap_or_default()
    }

    pub(crate) fn captain(self, side: Side) -> Option<SeatId> {
        self.captain_for_this_game(side)
            .or_else(|| self.access.captain(self.teams()[side], |person| !self.is_excluded(person)))
    }

    pub(crate) fn captain_for_this_game(self, side: Side) -> Option<SeatId> {
        self.arbiter.captains[side].filter(|&seat| self.seat(seat).is_ok())
    }

    pub(crate) fn role(self, seat: Seat) -> Role {
        match seat.kind.side() {
            Some(_) if seat.is_applicant() => Role::Applicant,
            Some(side) if self.captain(side) == Some(seat.seat) => Role::Captain,
            Some(_) => Role::Member,
            None if seat.kind == InviteKind::Arbiter => Role::Arbiter,
            None => Role::Audience,
        }
    }

    /// In a slow game being away is normal, so everyone counts as present.
    pub(crate) fn lineup(self, side: Side, attendance: &Attendance) -> Lineup {
        let counts = |person: &Person| !self.is_excluded(person);
        let lineup = self.access.lineup(self.teams()[side], self.captain(side), counts, attendance);
        match self.play.slow_turn() {
            Some(_) => Lineup { present: lineup.members.clone(), first_hand: None, ..lineup },
            None => lineup,
        }
    }

    /// For a member of a slow game: the Unix time up to which they have followed it.
    pub(crate) fn seen_at(self, member: Seat) -> Option<Millis> {
        let side = self.play.slow_turn().and(member.side())?;
        self.rooms[side].seen.get(&member.seat).copied().or(member.seated_at)
    }

    /// The side that `actor` is captain of.
    pub(super) fn captains_side(self, actor: Seat) -> Result<Side, Problem> {
        actor.side().filter(|&side| self.captain(side) == Some(actor.seat)).ok_or(Problem::ForCaptain)
    }

    /// A standalone game is its host's, who holds the arbiter's invite; a challenge is its creator's.
    pub fn check_is_host(self, secret: &Digest) -> Result<(), Problem> {
        if self.is_arbiters_invite(secret) && !self.play.setup.challenge && !self.is_in_an_event() {
            return Ok(());
        }
        self.may_delete(self.holder(secret)?)
    }

    pub(crate) fn is_arbiters_invite(self, secret: &Digest) -> bool {
        self.access.invites.get(&Group::Officials).is_some_and(|invite| Digest::of(&invite.secret) == *secret)
    }

    pub(crate) fn may_delete(self, seat: Seat) -> Result<(), Problem> {
        let is_owner = if self.play.setup.challenge {
            seat.team() == self.access.first_invited && self.role(seat) == Role::Captain
        } else {
            seat.kind == InviteKind::Arbiter
        };
        match is_owner {
            _ if self.is_in_an_event() => Err(Problem::DeletedWithItsEvent),
            true => Ok(()),
            false => Err(Problem::ForHost),
        }
    }

    pub(crate) fn group_invited_by(self, invite: &str) -> Result<Group, Problem> {
        challenge::public_way_in(self, invite)
            .unwrap_or_else(|| self.access.group_of(invite).ok_or(Problem::BadInvite))
    }

    /// Nobody takes up a challenge that has been aborted.
    pub(crate) fn check_challenge_stands(self, invite: &str) -> Result<(), Problem> {
        let is_challenge =
            || self.access.group_of(invite).is_some_and(|group| self.access.invites[&group].once);
        if self.play.phase() == Phase::Aborted && is_challenge() {
            Err(Problem::ChallengeIsGone)
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_in_an_event(self) -> bool {
        self.play.setup.event.is_some()
    }

    pub(crate) fn check_not_ended(self) -> Result<(), Problem> {
        match self.play.phase() {
            Phase::Over => Err(Refusal::GameIsOver.into()),
            Phase::Aborted => Err(Problem::GameWasAborted),
            Phase::Waiting | Phase::Playing | Phase::Paused => Ok(()),
        }
    }

    /// Neither ended, nor waiting for the game before it.
    pub(super) fn check_under_way(self) -> Result<(), Problem> {
        self.check_not_ended()?;
        if self.play.queued { Err(Problem::WaitingForEarlierGame) } else { Ok(()) }
    }

    fn is_excluded(self, person: &Person) -> bool {
        self.arbiter.excluded.get(&person.seat) == Some(&person.reassignments)
    }

    fn seated(self, person: &'a Person) -> Option<Seat<'a>> {
        let kind = self.kind_of(person.group).filter(|_| !self.is_excluded(person))?;
        Some(Seat { person, kind, muted: self.arbiter.muted.contains(&person.seat) })
    }
}
