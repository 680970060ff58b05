//! A club's events. Each has its own seats, which are linked to the club's people and take their tokens from them.

use std::collections::HashSet;

use branchess_protocol::{EventPlan, EventSetup, NewClubEvent, Problem, RosterTeam, SeatId, TeamId};

use super::{ClubChange, ClubFact, ClubScope, ClubState, erasure::seats_of};
use crate::{
    access::{Access, AccessFact, Credentials, Digest, Group, Person},
    context::Context,
    event::{self, EventFact, EventSnapshot, EventState, Undecided, Visibility},
    text,
};

pub(super) fn start(
    club: &ClubState,
    request: &NewClubEvent,
    by_a_stranger: bool,
    context: &Context,
) -> Result<ClubChange, Problem> {
    if request.after.is_some_and(|after| after != club.log.meetings.len()) {
        return Err(Problem::EventHasBeenStarted);
    }
    let ((setup, opening), guests) = match &request.plan {
        EventPlan::New(new) => (event::create::setup(new, true)?, new.teams.clone().unwrap_or_default()),
        EventPlan::Again { name } => {
            let (setup, opening) = club.log.plan.clone().ok_or(Problem::NoEventToRepeat)?;
            ((EventSetup { name: text::name(name)?, ..setup }, opening), Vec::new())
        }
    };
    let plan = (EventSetup { name: String::new(), ..setup.clone() }, opening.clone());
    let own = request.teams.iter().map(|team| RosterTeam { name: team.name.clone(), members: Vec::new() });
    let (mut event, _) =
        event::create::with_setup(setup, opening, &Vec::from_iter(own.chain(guests)), context)?;
    event.log.push(context.stamp, EventFact::OfClub(club.log.id))?;
    event.host(by_a_stranger, context.stamp)?;
    seat_everyone(club, &mut event, request, context)?;

    let (id, name) = (event.log.id, event.log.setup.name.clone());
    let teams = request.teams.iter().map(|team| team.members.clone()).collect();
    let planned =
        (club.log.plan.as_ref() != Some(&plan)).then(|| ClubFact::Planned(Box::new(plan.0), plan.1));
    Ok(ClubChange {
        facts: planned.into_iter().chain([ClubFact::Started { event: id, name, teams }]).collect(),
        new_event: Some(Box::new(event)),
        ..ClubChange::default()
    })
}

/// The organiser's tokens work at once. A member's seat stays free until one of their devices enters.
fn seat_everyone(
    club: &ClubState,
    event: &mut EventState,
    request: &NewClubEvent,
    context: &Context,
) -> Result<(), Problem> {
    let (own, clubs) = event.access.organiser().zip(club.access.organiser()).ok_or(Problem::NoSuchPerson)?;
    for fact in [AccessFact::Linked { seat: own.seat, member: clubs.seat }, with_tokens_of(clubs, own)] {
        event.access.push(context.stamp, fact)?;
    }
    let mut placed = HashSet::new();
    for (team, given) in (0..).map(TeamId).zip(&request.teams) {
        event.access.push(context.stamp, AccessFact::Closed(team, true))?;
        for (index, &member) in given.members.iter().enumerate() {
            let member = club.member(member)?;
            if !placed.insert(member.seat) {
                return Err(Problem::PlacedTwice { name: member.name.clone() });
            }
            let (seat, facts) = linked_seat(&event.access, team, member, context)?;
            for fact in facts.into_iter().chain((index == 0).then_some(AccessFact::Captain(seat))) {
                event.access.push(context.stamp, fact)?;
            }
        }
    }
    Ok(())
}

/// A latecomer joins those who share their device. A member who has a team is moved only to one that is named.
pub(super) fn place(
    scope: ClubScope,
    actor: &Person,
    member: SeatId,
    wanted: Option<TeamId>,
) -> Result<ClubChange, Undecided> {
    let (ClubScope { club, context, .. }, event) = (scope, scope.own_event()?);
    let (member, reports) = (club.member(member)?, scope.reports.ok_or(Undecided::NeedsReports)?);
    let held = event.access.seat_for(member.seat);
    if held.is_some_and(|held| wanted.is_none_or(|team| held.team() == Some(team))) {
        return Ok(ClubChange::default());
    }
    let tournament =
        EventSnapshot { event, reports, now: context.stamp, visibility: Visibility::Live }.tournament();
    if tournament.is_finished() {
        return Err(Problem::EventIsOver.into());
    }
    // Whoever has been taken out of a team does not put themselves back.
    let meeting = club.log.meetings.last().filter(|meeting| meeting.event.id == event.log.id);
    let is_late = meeting.is_some_and(|meeting| {
        meeting.is_today(context.stamp)
            && !meeting.has(member.seat)
            && !meeting.taken_out.contains(&member.seat)
    });
    if actor.group == Group::Members && !is_late {
        return Err(Problem::ForOrganiser.into());
    }

    let teams = tournament.contenders();
    let has_members = |team: &&TeamId| event.access.members(**team).any(|person| person.member.is_some());
    let mut sharers = club.sharers(member.seat).into_iter().filter(|_| held.is_none());
    let shared = sharers.find_map(|other| event.access.seat_for(other)?.team());
    let smallest =
        || teams.iter().filter(has_members).min_by_key(|&&team| event.access.members(team).count());
    if let Some(out) = wanted.filter(|team| !teams.contains(team)) {
        return Err(Problem::TeamIsOut { team: event.access.team(out)?.name.clone() }.into());
    }
    let team = shared.or(wanted).or_else(|| smallest().copied()).ok_or(Problem::NoSuchTeam)?;
    let (_, added) = linked_seat(&event.access, team, member, context)?;
    let event_access = held.map(|held| AccessFact::Removed(held.seat)).into_iter().chain(added).collect();
    Ok(ClubChange {
        event_access,
        ..ClubFact::Placed { event: event.log.id, member: member.seat, team }.into()
    })
}

pub(super) fn enter(scope: ClubScope, person: &Person, token: &Digest) -> Result<ClubChange, Problem> {
    let seat = scope.own_event()?.access.seat_for(person.seat).ok_or(Problem::NotInEvent)?;
    let fact = (!seat.credentials.tokens.contains(token)).then(|| with_tokens_of(person, seat));
    Ok(ClubChange { event_access: Vec::from_iter(fact), ..ClubChange::default() })
}

pub(super) fn follow(scope: ClubScope, people: &[SeatId]) -> Result<ClubChange, Problem> {
    let event = scope.own_event()?;
    let facts = HashSet::<&SeatId>::from_iter(people).into_iter().filter_map(|&member| {
        let (person, seat) = (scope.club.access.person(member).ok()?, event.access.seat_for(member)?);
        let is_dropped = |token| !person.credentials.tokens.contains(token);
        seat.credentials.tokens.iter().any(is_dropped).then(|| with_tokens_of(person, seat))
    });
    Ok(ClubChange { event_access: facts.collect(), ..ClubChange::default() })
}

pub(super) fn remove(scope: ClubScope, member: SeatId) -> Result<ClubChange, Problem> {
    let event = scope.own_event()?;
    let held = seats_of(scope.club, event, member).filter(|seat| event.access.person(seat.seat).is_ok());
    Ok(ClubChange {
        event_access: held.map(|seat| AccessFact::Removed(seat.seat)).collect(),
        ..ClubChange::default()
    })
}

pub(super) fn note_rewrite(scope: ClubScope) -> Result<ClubChange, Problem> {
    scope
        .own_event()
        .map(|_| ClubChange { event_access: vec![AccessFact::Rewritten], ..ClubChange::default() })
}

pub(super) fn reconcile(scope: ClubScope) -> Result<ClubChange, Problem> {
    let event = scope.own_event()?;
    let gone = scope.club.taken_out_of(event).into_iter();
    let facts = gone.map(|member| ClubFact::TakenOut { event: event.log.id, member }).collect();
    Ok(ClubChange { facts, ..ClubChange::default() })
}

fn with_tokens_of(person: &Person, seat: &Person) -> AccessFact {
    let tokens = person.credentials.tokens.clone();
    AccessFact::Issued(seat.seat, Credentials { tokens, ..Credentials::default() })
}

fn linked_seat(
    access: &Access,
    team: TeamId,
    member: &Person,
    context: &Context,
) -> Result<(SeatId, [AccessFact; 2]), Problem> {
    let (seat, added) = event::roster_seat(access, team, &member.name, context)?;
    Ok((seat, [added, AccessFact::Linked { seat, member: member.seat }]))
}

impl<'a> ClubScope<'a> {
    fn own_event(self) -> Result<&'a EventState, Problem> {
        self.event.filter(|event| self.club.owns(event)).ok_or(Problem::NoSuchEvent)
    }
}
