//! A club's members, their cards and their devices.

use std::collections::HashSet;

use branchess_protocol::{JoinRequest, Problem, SeatId};
use branchess_rules::Millis;

use super::{ClubChange, ClubFact, ClubState, state::SCHOOL_DAY};
use crate::{
    access::{AccessFact, Credentials, Digest, Entry, Group, Person, join, manage, secret},
    context::Context,
    text,
};

const MOST_MEMBERS: usize = 1_000;
/// Whoever signs out within this time has tapped the wrong name.
const A_SLIP: Millis = 15 * 60_000;

/// A name that the club has is passed over, so that a list can be pasted again with its newcomers.
pub(super) fn add(club: &ClubState, names: &[String], context: &Context) -> Result<Vec<AccessFact>, Problem> {
    let known: HashSet<String> = club.members().map(|member| text::name_key(&member.name)).collect();
    let (mut listed, mut new) = (HashSet::new(), Vec::new());
    for name in names {
        let name = text::name(name)?;
        if !listed.insert(text::name_key(&name)) {
            return Err(Problem::MemberNameTaken { team: club.log.name.clone(), name });
        }
        new.extend((!known.contains(&text::name_key(&name))).then_some(name));
        if known.len() + new.len() > MOST_MEMBERS {
            return Err(Problem::ClubIsFull { most: MOST_MEMBERS });
        }
    }
    club.access.decide_each(new, |access, name| {
        let seat = join::fresh_seat(access, context);
        let added = AccessFact::Added { seat, name, group: Group::Members, entry: Entry::Roster };
        Ok(vec![added, AccessFact::Card(seat, manage::card(context))])
    })
}

/// Events that have begun keep the name that they have.
pub(super) fn rename(club: &ClubState, member: SeatId, name: &str) -> Result<ClubChange, Problem> {
    let (seat, name) = (club.member(member)?.seat, text::name(name)?);
    if club.members().any(|other| other.seat != seat && text::same_name(&other.name, &name)) {
        return Err(Problem::ClubHasName { name });
    }
    Ok(vec![AccessFact::NameChanged { seat, name }].into())
}

pub(super) fn new_card(club: &ClubState, member: SeatId, context: &Context) -> Result<ClubChange, Problem> {
    let mut change = sign_out(club, &[member])?;
    change.access.push(AccessFact::Card(member, manage::card(context)));
    Ok(change)
}

pub(super) fn sign_out(club: &ClubState, members: &[SeatId]) -> Result<ClubChange, Problem> {
    let mut change = ClubChange::default();
    for &seat in HashSet::<&SeatId>::from_iter(members) {
        let member = club.member(seat)?;
        change.access.extend(member.is_claimed().then(|| manage::vacate(member)));
        change.facts.extend(stop_sharing(club, seat));
        change.facts.extend(club.log.is_reserved(seat).then_some(ClubFact::Reserved(seat, false)));
    }
    Ok(change)
}

pub(super) fn join(
    club: &ClubState,
    request: &JoinRequest,
    context: &Context,
) -> Result<ClubChange, Problem> {
    let group = club.access.group_of(&request.invite).ok_or(Problem::BadInvite);
    let named = club.members().find(|member| text::same_name(&member.name, &request.name));
    let is_reserved = named.is_some_and(|member| club.log.is_reserved(member.seat));
    let group = group.and_then(|group| if is_reserved { Err(Problem::NameIsNotFree) } else { Ok(group) });
    let (access, token) =
        join::join(&club.access, request, group, None, |group| group == Group::Members, context)?;
    Ok(ClubChange { secret: Some(token), ..access.into() })
}

pub(super) fn offer_device(member: &Person, context: &Context) -> ClubChange {
    let offer = manage::transfer(true, context);
    ClubChange {
        secret: Some(offer.secret.clone()),
        ..vec![AccessFact::MoveOffered(member.seat, offer)].into()
    }
}

/// Tokens that no longer work are passed over.
pub(super) fn share(club: &ClubState, actor: &Person, tokens: &[String]) -> ClubChange {
    let others: HashSet<SeatId> =
        tokens.iter().filter_map(|token| club.access.seat_of(&Digest::of(token))).collect();
    let seats = club.members().map(|member| member.seat);
    let sharers: Vec<SeatId> = seats.filter(|seat| *seat == actor.seat || others.contains(seat)).collect();
    if sharers == club.sharers(actor.seat) {
        ClubChange::default()
    } else {
        ClubFact::Sharing(sharers).into()
    }
}

/// The name does not become free, or a classmate could take it and read the member's progress.
pub(super) fn leave(club: &ClubState, member: &Person, token: &Digest, context: &Context) -> ClubChange {
    let tokens: Vec<Digest> =
        member.credentials.tokens.iter().filter(|&other| other != token).cloned().collect();
    let mut facts = Vec::new();
    if tokens.is_empty() {
        let is_a_slip = member.seated_at.is_some_and(|at| context.stamp.at < at + A_SLIP);
        facts.extend((!is_a_slip).then_some(ClubFact::Reserved(member.seat, true)));
        facts.extend(stop_sharing(club, member.seat));
    }
    let access = vec![AccessFact::Issued(member.seat, Credentials { tokens, ..Credentials::default() })];
    ClubChange { facts, ..access.into() }
}

fn stop_sharing(club: &ClubState, member: SeatId) -> Option<ClubFact> {
    (club.sharers(member).len() > 1).then(|| ClubFact::Sharing(vec![member]))
}

pub(super) fn recover(club: &ClubState, keep_others: bool, context: &Context) -> Result<ClubChange, Problem> {
    let (organiser, token) = (club.access.organiser().ok_or(Problem::NoSuchPerson)?, secret::fresh(context));
    let before = if keep_others { organiser.credentials.clone() } else { Credentials::default() };
    let access = vec![AccessFact::Issued(organiser.seat, before.with_device(Digest::of(&token)))];
    Ok(ClubChange { secret: Some(token), ..access.into() })
}

/// The page shows the answer after one try, so only the first of a day counts.
pub(super) fn answer(
    club: &ClubState,
    member: SeatId,
    exercise: &str,
    is_right: bool,
    context: &Context,
) -> ClubChange {
    let earlier = club.log.answers.get(&member).into_iter().flatten().rev();
    let mut today = earlier.take_while(|answer| context.stamp.at < answer.at + SCHOOL_DAY);
    if today.any(|answer| answer.exercise == exercise) {
        return ClubChange::default();
    }
    ClubFact::Answered { member, exercise: exercise.to_owned(), is_right }.into()
}
