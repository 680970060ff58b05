//! The one way from an invite to a seat and a token, for a game, an event and a club.

use branchess_protocol::{GameId, JoinRequest, Problem, SeatId, TeamId};

use super::{
    Access, AccessFact, CAPACITY, Credentials, Digest, Entry, Group, JoinKey, Person, manage, secret,
};
use crate::{context::Context, text};

pub(crate) const SHORTEST_KEY: usize = 32;
const GAME_AUDIENCE: usize = 500;
const EVENT_AUDIENCE: usize = 5_000;

/// The game through which an event is being joined.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub(crate) game: GameId,
    /// Both teams have moved, and it has not ended. Nobody's seat is then claimed a second time.
    pub(crate) is_in_play: bool,
}

/// Returns the facts and the person's token. `group` is where its invite leads now, and `is_welcome` says which groups the request may lead into.
pub(crate) fn join(
    access: &Access,
    request: &JoinRequest,
    group: Result<Group, Problem>,
    at: Option<Route>,
    is_welcome: impl Fn(Group) -> bool,
    context: &Context,
) -> Result<(Vec<AccessFact>, String), Problem> {
    if request.key.as_ref().is_some_and(|key| key.len() < SHORTEST_KEY) {
        return Err(Problem::KeyTooShort { least: SHORTEST_KEY });
    }
    if let Some((person, key)) = known_by_key(access, request).filter(|(person, _)| is_welcome(person.group))
    {
        return Ok(repeat(person, request, key));
    }

    let key = key_digest(request).map(|digest| JoinKey { digest, salt: secret::fresh(context) });
    let token = key.as_ref().map_or_else(|| secret::fresh(context), |key| keyed_token(request, key));
    let program = request.program == Some(true);
    let issue = |seat, at: Option<GameId>| {
        let claims = Vec::from_iter(at.map(|game| (game, Digest::of(&token))));
        AccessFact::Issued(
            seat,
            Credentials { tokens: vec![Digest::of(&token)], key: key.clone(), claims, program },
        )
    };
    if let Some((person, keeps_devices)) = owner_of(access, &request.invite, context) {
        if !keeps_devices {
            return Ok((vec![issue(person.seat, None)], token));
        }
        let mut credentials =
            Credentials { key, ..person.credentials.clone() }.with_device(Digest::of(&token));
        credentials.program |= program;
        return Ok((vec![AccessFact::Issued(person.seat, credentials)], token));
    }

    let group = Some(group?).filter(|&group| is_welcome(group)).ok_or(Problem::BadInvite)?;
    let at = at.filter(|_| matches!(group, Group::Team(_)));
    let named = |person: &&Person| !person.is_applicant() && text::same_name(&person.name, &request.name);
    if let Some(person) = access.group(group).filter(named).find(|person| !person.is_claimed()) {
        return Ok((vec![issue(person.seat, at.map(|at| at.game))], token));
    }
    if let Some(Route { game, is_in_play: false }) = at
        && let Some(person) =
            access.group(group).filter(named).find(|person| person.credentials.can_be_claimed_again_in(game))
    {
        let mut credentials = person.credentials.clone();
        credentials.claims.push((game, Digest::of(&token)));
        credentials.key = key.or(credentials.key);
        credentials.program |= program;
        return Ok((vec![AccessFact::Issued(person.seat, credentials)], token));
    }

    let (entry, name) = (entry(access, group, &request.name)?, text::name(&request.name)?);
    let seat = fresh_seat(access, context);
    let mut facts = vec![AccessFact::Added { seat, name, group, entry }, issue(seat, at.map(|at| at.game))];
    facts.extend(access.invites[&group].once.then(|| manage::fresh_invite(group, context)));
    Ok((facts, token))
}

/// How a newcomer of that name would get in, if there is room.
pub(crate) fn entry(access: &Access, group: Group, name: &str) -> Result<Entry, Problem> {
    let listed = access.group(group).count();
    let most = match group {
        // Applicants are counted apart, so that a full team can still come back on new devices.
        Group::Team(team) if must_wait(access, team, name) => {
            return if listed < 2 * CAPACITY { Ok(Entry::Applied) } else { Err(Problem::TooManyApplicants) };
        }
        Group::Team(team) => return manage::check_room(access, team).map(|()| Entry::Joined),
        Group::Audience if access.has_unique_names => EVENT_AUDIENCE,
        Group::Audience => GAME_AUDIENCE,
        Group::Officials => CAPACITY,
        Group::Members => return Err(Problem::NameIsNotFree),
    };
    if listed < most { Ok(Entry::Joined) } else { Err(Problem::InviteIsFull { most }) }
}

pub(super) fn must_wait(access: &Access, team: TeamId, name: &str) -> bool {
    access.team(team).is_ok_and(|team| team.closed)
        || (access.has_unique_names && access.member_named(team, name).is_some())
}

/// The person whose seat an invite is for, if it is their card or their offer to another device; and whether the
/// devices that hold that seat keep it.
pub(crate) fn owner_of<'a>(
    access: &'a Access,
    invite: &str,
    context: &Context,
) -> Option<(&'a Person, bool)> {
    let given = Digest::of(invite);
    access.people.values().find_map(|person| {
        let offer = person.transfer.iter().filter(|offer| context.stamp.at < offer.expires);
        let card = person.card.iter().map(|card| (&card.secret, true));
        let mut invites = offer.map(|offer| (&offer.secret, offer.keep)).chain(card);
        invites.find(|(secret, _)| Digest::of(secret) == given).map(|(_, keeps)| (person, keeps))
    })
}

pub(crate) fn fresh_seat(access: &Access, context: &Context) -> SeatId {
    loop {
        let seat = SeatId(u32::try_from((context.random)() >> 96).unwrap_or_default());
        if access.anyone(seat).is_none() {
            return seat;
        }
    }
}

fn key_digest(request: &JoinRequest) -> Option<Digest> {
    request.key.as_ref().map(|key| Digest::of(&format!("{} {key}", request.invite)))
}

fn known_by_key<'a>(access: &'a Access, request: &JoinRequest) -> Option<(&'a Person, &'a JoinKey)> {
    let person = access.people.get(access.by_key.get(&key_digest(request)?)?)?;
    Some((person, person.credentials.key.as_ref()?))
}

/// The same for each repeat of a join, so that repeating stores nothing.
fn keyed_token(request: &JoinRequest, key: &JoinKey) -> String {
    secret::derived(&[&request.invite, request.key.as_deref().unwrap_or_default(), &key.salt])
}

/// A seat from data of format 1 has only random tokens, and so gets this one beside them.
fn repeat(person: &Person, request: &JoinRequest, key: &JoinKey) -> (Vec<AccessFact>, String) {
    let (token, mut credentials) = (keyed_token(request, key), person.credentials.clone());
    if credentials.all_tokens().any(|known| *known == Digest::of(&token)) {
        return (Vec::new(), token);
    }
    credentials.tokens.push(Digest::of(&token));
    (vec![AccessFact::Issued(person.seat, credentials)], token)
}
