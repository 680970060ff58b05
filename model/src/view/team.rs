//! An event as a team sees it, and those who hold its invite.

use branchess_protocol::{
    CodeAnswer, EventMember, EventSeat, Place, Problem, SeatId, TeamHome, TeamId, TeamInvite, TeamRoster,
};

use super::event::EventViewer;
use crate::{
    access::{Access, Digest, Group},
    context::Attendance,
    event::{EventSnapshot, EventState, Outlook, Visibility, can_pair_again, lineup},
};

/// With applicants.
pub(super) fn members(access: &Access, team: TeamId) -> Vec<EventMember> {
    let captain = access.captain(team, |_| true);
    let members = access.group(Group::Team(team)).map(|member| EventMember {
        seat: member.seat,
        name: member.name.clone(),
        captain: captain == Some(member.seat),
        claimed: member.is_claimed(),
        applicant: member.is_applicant(),
    });
    members.collect()
}

pub(super) fn team_invite(event: &EventState, team: TeamId) -> Option<TeamInvite> {
    let invite = event.access.invites.get(&Group::Team(team))?.secret.clone();
    Some(TeamInvite { name: event.team_name(team), invite })
}

/// For whoever has just registered it.
pub fn latest_entry(event: &EventState) -> Result<TeamInvite, Problem> {
    event.access.team_ids().last().and_then(|team| team_invite(event, team)).ok_or(Problem::NoSuchTeam)
}

pub fn by_code(event: &EventState, code: &str) -> Result<CodeAnswer, Problem> {
    let invite = event.access.card_with(code)?;
    Ok(CodeAnswer { event: Some(event.log.id), club: None, invite: invite.secret.clone() })
}

pub fn roster(EventState { log, access }: &EventState, invite: &str) -> Result<TeamRoster, Problem> {
    let Some(Group::Team(id)) = access.group_of(invite) else { return Err(Problem::BadInvite) };
    let team = access.team(id)?;
    Ok(TeamRoster {
        event: log.setup.name.clone(),
        team: team.name.clone(),
        members: members(access, id).into_iter().filter(|member| !member.applicant).collect(),
        open: !team.closed,
        showcase: log.setup.games.showcase,
    })
}

pub fn joined(event: &EventState, token: String) -> Result<EventSeat, Problem> {
    Ok(EventSeat { team: event.holder(&Digest::of(&token))?.team().ok_or(Problem::ForMembers)?, token })
}

/// Whose presence bears on what someone sees and may do.
pub fn teammates(event: &EventState, seat: SeatId) -> Vec<SeatId> {
    let team = event.access.person(seat).ok().and_then(|person| person.team());
    team.into_iter().flat_map(|team| event.access.members(team)).map(|member| member.seat).collect()
}

pub fn home(viewer: EventViewer, token: &Digest, attendance: &Attendance) -> Result<TeamHome, Problem> {
    let (snapshot, you) = (viewer.0, viewer.0.event.holder(token)?);
    let (team, EventState { log, access }) = (you.team().ok_or(Problem::ForMembers)?, snapshot.event);
    let place = place(snapshot, team);
    let has_game = matches!(place, Place::Game(_));
    let is_told = |to: &Option<TeamId>| !you.is_applicant() && to.is_none_or(|to| to == team);
    let notices = log
        .notices
        .iter()
        .zip(&log.addressees)
        .filter(|(notice, to)| is_told(to) && !snapshot.is_too_early_for_teams(notice));
    Ok(TeamHome {
        event: log.setup.name.clone(),
        team,
        name: snapshot.event.team_name(team),
        you: you.seat,
        members: members(access, team),
        lead: lineup(access, team, attendance).lead(),
        game: if let Place::Game(game) = &place { Some(game.clone()) } else { None },
        round: log.rounds.len(),
        bye: log.rounds.last().is_some_and(|round| round.byes.contains(&team)),
        withdrawn: log.withdrawn.contains_key(&team),
        finished: matches!(place, Place::Over { .. }),
        deadline: log.rounds.last().and_then(|round| round.deadline).filter(|_| has_game),
        place,
        scheduled: log.scheduled.map(|(at, _)| at),
        log: notices.map(|(notice, _)| notice.clone()).collect(),
    })
}

/// Where a team's members should be now. A team learns of its own games at once, and of who has won as late as anyone.
fn place(snapshot: EventSnapshot, team: TeamId) -> Place {
    let (live, log) = (snapshot.with(Visibility::Live), &snapshot.event.log);
    if let Some(game) = live.appointment(team) {
        return Place::Game(game);
    }
    match snapshot.reports.outlook.get_or_init(|| outlook(snapshot)) {
        Outlook::Over { winners } => Place::Over { winners: winners.clone() },
        &Outlook::Open { ref contenders, more_rounds } if contenders.contains(&team) => {
            Place::Waiting { more_rounds }
        }
        Outlook::Open { .. } => Place::Out { withdrawn: log.withdrawn.contains_key(&team) },
    }
}

fn outlook(snapshot: EventSnapshot) -> Outlook {
    let public = snapshot.with(Visibility::Delayed).tournament();
    if public.is_finished() {
        let first = public.standings().into_iter().take_while(|row| row.rank == 1);
        return Outlook::Over { winners: first.map(|row| row.team).collect() };
    }
    let live = snapshot.with(Visibility::Live).tournament();
    let more_rounds = live.rounds.is_empty() || live.rounds_left() > 0;
    // A team that has won by a correction is not out while the organiser can still pair it.
    let contradictions = if can_pair_again(&live) { live.contradictions() } else { Vec::new() };
    let reinstated = contradictions.into_iter().filter_map(|(.., winner)| winner);
    Outlook::Open { contenders: live.contenders().into_iter().chain(reinstated).collect(), more_rounds }
}
