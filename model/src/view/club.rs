//! A club as its organiser and its members see it. Nobody else sees anything of it.

use std::collections::HashSet;

use branchess_protocol::{
    ClubDesk, ClubEvent, ClubHome, ClubInviteView, ClubMember, ClubSeat, CodeAnswer, Problem, SeatId, TeamId,
};
use branchess_rules::Millis;

use crate::{
    access::{Digest, Group, join},
    club::{ClubState, Meeting},
    context::Context,
    event::EventState,
    log::Stamp,
};

/// A phone that lies on the desk with its screen off still counts for this long.
const HERE_FOR: Millis = 10 * 60_000;

pub fn desk(club: &ClubState, token: &Digest, context: &Context) -> Result<ClubDesk, Problem> {
    club.check_organiser(token)?;
    let (log, latest) = (&club.log, club.log.meetings.last());
    let placed: HashSet<SeatId> = latest.into_iter().flat_map(Meeting::members).collect();
    let members = club.members().filter_map(|member| {
        let (card, contact) = (member.card.clone()?, context.attendance.contacts.get(&member.seat));
        Some(ClubMember {
            seat: member.seat,
            name: member.name.clone(),
            invite: card.secret,
            code: card.code?,
            devices: member.credentials.tokens.len(),
            is_free: club.is_free(member),
            is_here: member.is_claimed() && contact.is_some_and(|contact| contact.silent_ms < HERE_FOR),
            sharing: log.sharing.get(&member.seat).copied(),
            is_placed: placed.contains(&member.seat),
        })
    });
    let link = club.access.invites.get(&Group::Members).cloned().ok_or(Problem::DamagedLog)?;
    Ok(ClubDesk {
        name: log.name.clone(),
        archived: log.is_archived,
        invite: link.secret,
        code: link.code.unwrap_or_default(),
        members: members.collect(),
        events: log.meetings.len(),
        latest: latest_event(club).ok(),
        is_today: latest.is_some_and(|latest| latest.is_today(context.stamp)),
        rules: log.plan.as_ref().map(|(setup, _)| setup.clone()),
    })
}

pub fn home(club: &ClubState, token: &Digest, now: Stamp) -> Result<ClubHome, Problem> {
    let you = club.member(club.holder(token)?.seat).map_err(|_| Problem::ForClubMembers)?;
    let latest = club.log.meetings.last();
    Ok(ClubHome {
        club: club.log.name.clone(),
        archived: club.log.is_archived,
        name: you.name.clone(),
        latest: latest_event(club).ok(),
        is_today: latest.is_some_and(|latest| latest.is_today(now)),
        is_placed: latest.is_some_and(|latest| latest.has(you.seat)),
    })
}

pub fn latest_event(club: &ClubState) -> Result<ClubEvent, Problem> {
    club.log.meetings.last().map(|meeting| meeting.event.clone()).ok_or(Problem::NoSuchEvent)
}

pub fn invite(club: &ClubState, invite: &str, context: &Context) -> Result<ClubInviteView, Problem> {
    let member = join::owner_of(&club.access, invite, context).map(|(person, _)| person.name.clone());
    let is_the_clubs = club.access.group_of(invite) == Some(Group::Members);
    if member.is_none() && !is_the_clubs {
        return Err(Problem::BadInvite);
    }
    let free = club.members().filter(|member| is_the_clubs && club.is_free(member));
    Ok(ClubInviteView {
        club: club.log.name.clone(),
        member,
        free: free.map(|member| member.name.clone()).collect(),
    })
}

pub fn by_code(club: &ClubState, code: &str) -> Result<CodeAnswer, Problem> {
    let card = club.access.card_with(code)?;
    Ok(CodeAnswer { event: None, club: Some(club.log.id), invite: card.secret.clone() })
}

pub fn joined(club: &ClubState, token: String) -> Result<ClubSeat, Problem> {
    let you = club.holder(&Digest::of(&token))?;
    Ok(ClubSeat { member: you.seat, name: you.name.clone(), token })
}

/// Of the member who has just been placed in the event, or has entered it.
pub fn team_in(event: &EventState, member: SeatId) -> Option<TeamId> {
    event.access.seat_for(member)?.team()
}
