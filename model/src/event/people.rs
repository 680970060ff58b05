//! Teams and people coming to an event and going, and their links.

use branchess_protocol::{Deed, EventLink, JoinRequest, Problem, Registration, RosterTeam, SeatId, TeamId};
use branchess_rules::Side;

use super::{EventFact, EventSnapshot, EventState, EventTransaction, Undecided, tournament::Entrant};
use crate::{
    access::{Access, AccessFact, Digest, Entry, Group, Person, join, manage, secret},
    context::Context,
    game::{ArbiterFact, GameState, PlayFact},
    text,
};

/// With those that have withdrawn.
pub(crate) const MOST_ENTRIES: usize = 512;

pub(super) fn enter(tx: &mut EventTransaction, teams: &[RosterTeam]) -> Result<(), Undecided> {
    tx.add_access(entries(&tx.snapshot()?, teams, tx.context)?);
    if tx.event.log.draft.is_some() && !teams.is_empty() {
        tx.add(EventFact::Drafted(None));
    }
    Ok(())
}

/// The facts that enter teams with their rosters.
pub(super) fn entries(
    snapshot: &EventSnapshot,
    teams: &[RosterTeam],
    context: &Context,
) -> Result<Vec<AccessFact>, Problem> {
    let (event, mut tournament) = (snapshot.event, snapshot.tournament());
    let steps = teams
        .iter()
        .flat_map(|team| [None].into_iter().chain(team.members.iter().map(Some)).map(move |m| (team, m)));
    event.access.decide_each(steps, |access, (roster, member)| {
        let Some(member) = member else {
            tournament.may_enter()?;
            if access.teams.len() >= MOST_ENTRIES {
                return Err(Problem::TooManyEntries { most: MOST_ENTRIES });
            }
            let (team, name) = (TeamId(access.teams.len()), free_name(event, access, &roster.name, None)?);
            tournament.teams.push(Entrant { name: name.clone(), withdrawn: false });
            // Without a roster, a team's invite is enough to get in.
            let closed = AccessFact::Closed(team, !roster.members.is_empty());
            return Ok(vec![AccessFact::TeamAdded(name), fresh_card(team, context), closed]);
        };
        let team = TeamId(access.teams.len() - 1);
        if member.captain && access.captain(team, |_| true).is_some() {
            return Err(Problem::TwoCaptains { team: access.team(team)?.name.clone() });
        }
        let (seat, added) = roster_seat(access, team, &member.name, context)?;
        Ok([added].into_iter().chain(member.captain.then_some(AccessFact::Captain(seat))).collect())
    })
}

pub(super) fn register(tx: &mut EventTransaction, request: &Registration) -> Result<(), Undecided> {
    if tx.event.log.registration.as_deref().map(Digest::of) != Some(Digest::of(&request.invite)) {
        return Err(Problem::BadInvite.into());
    }
    enter(tx, std::slice::from_ref(&request.team))
}

pub(super) fn set_registration(tx: &mut EventTransaction, open: bool) {
    tx.add(EventFact::RegistrationInvite(open.then(|| secret::fresh(tx.context))));
}

/// In every game that the team has had, too.
pub(super) fn rename(tx: &mut EventTransaction, team: TeamId, name: &str) -> Result<(), Undecided> {
    let (event, name) = (tx.event, free_name(tx.event, &tx.event.access, name, Some(team))?);
    if event.access.team(team)?.name == name {
        return Ok(());
    }
    let its_games = event.log.games().filter(|(_, teams)| teams.white == team || teams.black == team);
    for game in tx.games(its_games.map(|(game, _)| game))? {
        let side = if game.teams().white == team { Side::White } else { Side::Black };
        tx.add_play(game, PlayFact::Renamed(side, name.clone()));
    }
    tx.add_access([AccessFact::Renamed(team, name)]);
    Ok(())
}

pub(super) fn add_member(tx: &mut EventTransaction, team: TeamId, name: &str) -> Result<(), Problem> {
    tx.add_access([roster_seat(&tx.event.access, team, name, tx.context)?.1]);
    Ok(())
}

pub(super) fn join(tx: &mut EventTransaction, request: &JoinRequest) -> Result<(), Problem> {
    let group = tx.event.access.group_of(&request.invite).ok_or(Problem::BadInvite);
    let (facts, token) = join::join(
        &tx.event.access,
        request,
        group,
        None,
        |group| matches!(group, Group::Team(_)),
        tx.context,
    )?;
    tx.add_access(facts);
    tx.token = Some(token);
    Ok(())
}

/// Those who have meanwhile been turned away are passed over, unless that leaves nobody.
pub(super) fn admit(tx: &mut EventTransaction, actor: &Person, seats: &[SeatId]) -> Result<(), Problem> {
    let access = &tx.event.access;
    if !seats.is_empty() && seats.iter().all(|&seat| access.person(seat).is_err()) {
        return Err(Problem::NoSuchPerson);
    }
    let admit = |access: &Access, &seat| {
        access.person(seat).map_or(Ok(Vec::new()), |_| manage::admit(access, seat, actor, |_| true))
    };
    tx.add_access(access.decide_each(seats, admit)?);
    Ok(())
}

pub(super) fn leave(tx: &mut EventTransaction, actor: &Person) {
    tx.add_access([manage::leave(actor)]);
}

pub(super) fn make_captain(tx: &mut EventTransaction, seat: SeatId) -> Result<(), Undecided> {
    let member = tx.event.access.person(seat)?;
    let team = member.team().ok_or(Problem::NoSuchMember)?;
    if member.is_applicant() {
        return Err(Problem::NotAdmitted { name: member.name.clone() }.into());
    }
    tx.add_access([AccessFact::Captain(seat)]);
    if let Some((game, side)) = tell_team(tx, team, Deed::MakeCaptain { name: member.name.clone() })? {
        tx.add_ruling(game, ArbiterFact::Captain(side, None));
    }
    Ok(())
}

pub(super) fn remove(tx: &mut EventTransaction, seat: SeatId) -> Result<(), Undecided> {
    let person = tx.event.access.person(seat)?;
    if tx.event.is_organiser(person) {
        return Err(Problem::OrganiserStays.into());
    }
    tx.add_access([AccessFact::Removed(seat)]);
    if let Some(team) = person.team().filter(|_| !person.is_applicant()) {
        tell_team(tx, team, Deed::Remove { name: person.name.clone() })?;
    }
    Ok(())
}

pub(super) fn add_official(tx: &mut EventTransaction, name: String) -> Result<(), Problem> {
    let (facts, token) = manage::official(&tx.event.access, name, tx.context)?;
    tx.add_access(facts);
    tx.token = Some(token);
    Ok(())
}

pub(super) fn revoke(tx: &mut EventTransaction, link: EventLink) -> Result<(), Problem> {
    let (access, context) = (&tx.event.access, tx.context);
    match link {
        EventLink::Team { team } => tx.add_access([access.team(team).map(|_| fresh_card(team, context))?]),
        EventLink::Audience => {
            tx.add_access(access.group(Group::Audience).map(|person| AccessFact::Removed(person.seat)));
            tx.add_access([manage::fresh_invite(Group::Audience, context)]);
        }
        EventLink::Person { seat } => match access.person(seat)? {
            person if person.group == Group::Officials => replace_token(tx, seat),
            person => tx.add_access([AccessFact::Reassigned(seat), manage::vacate(person)]),
        },
    }
    Ok(())
}

pub(super) fn recover(tx: &mut EventTransaction) -> Result<(), Problem> {
    replace_token(tx, tx.event.access.organiser().ok_or(Problem::NoSuchPerson)?.seat);
    Ok(())
}

fn replace_token(tx: &mut EventTransaction, seat: SeatId) {
    let (issued, token) = manage::fresh_token(seat, tx.context);
    tx.add_access([issued]);
    tx.token = Some(token);
}

fn fresh_card(team: TeamId, context: &Context) -> AccessFact {
    AccessFact::Invited(Group::Team(team), manage::card(context))
}

pub(crate) fn roster_seat(
    access: &Access,
    team: TeamId,
    name: &str,
    context: &Context,
) -> Result<(SeatId, AccessFact), Problem> {
    let (team_name, name) = (&access.team(team)?.name, text::name(name)?);
    manage::check_room(access, team)?;
    if access.member_named(team, &name).is_some() {
        return Err(Problem::MemberNameTaken { team: team_name.clone(), name });
    }
    let seat = join::fresh_seat(access, context);
    Ok((seat, AccessFact::Added { seat, name, group: Group::Team(team), entry: Entry::Roster }))
}

/// A team that left before the first round has given its name back.
fn free_name(
    event: &EventState,
    access: &Access,
    name: &str,
    own: Option<TeamId>,
) -> Result<String, Problem> {
    let (log, name) = (&event.log, text::name(name)?);
    let keeps_name =
        |team| Some(team) != own && !(log.withdrawn.contains_key(&team) && log.rounds.is_empty());
    let is_taken = access
        .team_ids()
        .zip(&access.teams)
        .any(|(id, team)| keeps_name(id) && text::same_name(&team.name, &name));
    if is_taken { Err(Problem::TeamNameTaken { name }) } else { Ok(name) }
}

/// On the team's page, and in the game that it is playing, which is returned with the team's side.
fn tell_team<'a>(
    tx: &mut EventTransaction<'a>,
    team: TeamId,
    deed: Deed,
) -> Result<Option<(&'a GameState, Side)>, Undecided> {
    let appointment = tx.snapshot()?.appointment(team);
    let game = tx.games(appointment.iter().map(|game| game.id))?.pop().zip(appointment.map(|game| game.side));
    if let Some((game, side)) = game {
        tx.note_in(game, Some(side), &deed);
    }
    tx.note(Some(team), deed);
    Ok(game)
}
