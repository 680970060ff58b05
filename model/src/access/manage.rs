//! Changes to who is in a team. Games and events say who may ask for them, and then come here.

use branchess_protocol::{Problem, SeatId, TeamId};
use branchess_rules::Millis;

use super::{
    Access, AccessFact, CAPACITY, Credentials, Digest, Entry, Group, Invite, Person, Transfer, join, secret,
};
use crate::{context::Context, text};

const TRANSFER_LASTS: Millis = 15 * 60_000;

pub(crate) fn fresh_invite(group: Group, context: &Context) -> AccessFact {
    AccessFact::Invited(group, Invite { secret: secret::fresh(context), once: false, code: None })
}

/// An invite with a code for typing.
pub(crate) fn card(context: &Context) -> Invite {
    Invite { secret: secret::fresh(context), once: false, code: Some(secret::fresh_code(context)) }
}

pub(crate) fn transfer(keep: bool, context: &Context) -> Transfer {
    Transfer { secret: secret::fresh(context), expires: context.stamp.at + TRANSFER_LASTS, keep }
}

/// The facts that add an official, and their token.
pub(crate) fn official(
    access: &Access,
    name: String,
    context: &Context,
) -> Result<(Vec<AccessFact>, String), Problem> {
    if access.group(Group::Officials).count() >= CAPACITY {
        return Err(Problem::TooManyOfficials { most: CAPACITY });
    }
    let seat = join::fresh_seat(access, context);
    let (issued, token) = fresh_token(seat, context);
    Ok((vec![AccessFact::Added { seat, name, group: Group::Officials, entry: Entry::Joined }, issued], token))
}

/// The fact that gives a seat one new token in place of all others, and that token.
pub(crate) fn fresh_token(seat: SeatId, context: &Context) -> (AccessFact, String) {
    let token = secret::fresh(context);
    (AccessFact::Issued(seat, Credentials::default().with_device(Digest::of(&token))), token)
}

pub(crate) fn check_room(access: &Access, team: TeamId) -> Result<(), Problem> {
    if access.members(team).count() < CAPACITY { Ok(()) } else { Err(Problem::TeamIsFull { most: CAPACITY }) }
}

/// An applicant with a member's name takes that seat over, and whoever held it is put out. Where two people may have
/// one name, that is only done to a member who is away.
pub(crate) fn admit(
    access: &Access,
    seat: SeatId,
    by: &Person,
    is_away: impl Fn(SeatId) -> bool,
) -> Result<Vec<AccessFact>, Problem> {
    let applicant = access.person(seat)?;
    let team = applicant.team().ok_or(Problem::NoSuchMember)?;
    let is_replaced = |member: &&Person| {
        text::same_name(&member.name, &applicant.name) && (access.has_unique_names || is_away(member.seat))
    };
    Ok(match access.members(team).find(is_replaced) {
        _ if !applicant.is_applicant() => Vec::new(),
        Some(member) => {
            let reassigned = (by.group == Group::Officials).then_some(AccessFact::Reassigned(member.seat));
            [AccessFact::TakenOver { seat: member.seat, applicant: seat }]
                .into_iter()
                .chain(reassigned)
                .collect()
        }
        None => check_room(access, team).map(|()| vec![AccessFact::Admitted(seat)])?,
    })
}

/// Opening lets in the applicants who would not have had to wait at an open room.
pub(crate) fn set_closed(access: &Access, team: TeamId, closed: bool) -> Result<Vec<AccessFact>, Problem> {
    let applicants = access.group(Group::Team(team)).filter(|person| person.is_applicant());
    access.decide_each([None].into_iter().chain(applicants.map(Some)), |access, applicant| {
        let Some(Person { seat, name, .. }) = applicant else {
            return Ok(vec![AccessFact::Closed(team, closed)]);
        };
        let is_in = !join::must_wait(access, team, name) && check_room(access, team).is_ok();
        Ok(is_in.then_some(AccessFact::Admitted(*seat)).into_iter().collect())
    })
}

/// The person's devices stop working, and the seat can be claimed by its name.
pub(crate) fn vacate(person: &Person) -> AccessFact {
    if person.is_applicant() {
        AccessFact::Removed(person.seat)
    } else {
        AccessFact::Issued(person.seat, Credentials::default())
    }
}

/// A name from the roster stays for its owner, and one that was typed in goes.
pub(crate) fn leave(person: &Person) -> AccessFact {
    if person.entry == Entry::Roster { vacate(person) } else { AccessFact::Removed(person.seat) }
}
