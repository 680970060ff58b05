//! A challenge that is open to strangers. Until its game starts, the lobby offers its free side, and the teams that ask
//! for people.

use branchess_protocol::{JoinRequest, OpenSeats, Phase, Problem};
use branchess_rules::{Millis, Side};

use super::{GameFact, GameScope};
use crate::{
    access::{AccessFact, Group},
    context::{AWAY_MS, Context},
};

fn is_open(game: GameScope) -> bool {
    game.play.setup.open && game.play.phase() == Phase::Waiting
}

fn is_free(game: GameScope, side: Side) -> bool {
    game.access.invites.get(&game.group(side.into())).is_some_and(|invite| invite.once)
}

fn owner(game: GameScope) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| Some(game.teams()[side]) == game.access.first_invited)
}

/// `None` if a stranger has no way in. There is none before the owner has taken a seat.
pub(crate) fn open_seats(game: GameScope) -> Option<OpenSeats> {
    let captain = game.captain(owner(game).filter(|_| is_open(game))?)?;
    let asks = |&side: &Side| game.access.team(game.teams()[side]).is_ok_and(|team| team.asks_for_people);
    let seats = OpenSeats {
        by: game.name(captain),
        free: Side::BOTH.into_iter().find(|&side| is_free(game, side)),
        asking: Side::BOTH.into_iter().filter(asks).collect(),
    };
    (seats.free.is_some() || !seats.asking.is_empty()).then_some(seats)
}

/// What strangers give for an invite: the first takes the free side, and the others join a team. The invites themselves
/// stay secret, so nobody can keep one from the lobby and enter a room during play.
const PUBLIC_WORDS: [(&str, Option<Side>); 3] =
    [("challenge", None), ("white", Some(Side::White)), ("black", Some(Side::Black))];

/// Where such a word leads just now. `None` for any other text, and in a game that is not open.
pub(super) fn public_way_in(game: GameScope, invite: &str) -> Option<Result<Group, Problem>> {
    let &(_, team) =
        PUBLIC_WORDS.iter().find(|&&(word, _)| word == invite).filter(|_| game.play.setup.open)?;
    let side = open_seats(game)
        .and_then(|seats| team.map_or(seats.free, |side| seats.asking.contains(&side).then_some(side)));
    let refusal = if game.play.phase() == Phase::Aborted {
        Problem::ChallengeIsGone
    } else {
        Problem::ChallengeIsTaken
    };
    Some(side.map(|side| game.group(side.into())).ok_or(refusal))
}

/// A program comes in from the lobby only where it is wanted. An invite that it has been given always works.
pub(super) fn check_welcome(game: GameScope, request: &JoinRequest) -> Result<(), Problem> {
    let is_unwanted = request.program == Some(true) && !game.play.setup.open_to_programs;
    match public_way_in(game, &request.invite) {
        Some(Ok(_)) if is_unwanted => Err(Problem::ChallengeIsForPeople),
        _ => Ok(()),
    }
}

pub(super) fn ask_for_people(game: GameScope, side: Side, asking: bool) -> Result<GameFact, Problem> {
    let fact = GameFact::Access(AccessFact::AsksForPeople(game.teams()[side], asking));
    is_open(game).then_some(fact).ok_or(Problem::NotAnOpenChallenge)
}

/// The uptime at which a whole team will be away, unless one of it is heard: the owner's, or the one that has taken it.
pub(super) fn lapses_at(game: GameScope, context: &Context) -> Option<Millis> {
    let attendance = &context.attendance;
    let silence = |side| {
        attendance.last_heard_ms(&game.lineup(side, attendance).members).unwrap_or(attendance.listening_ms)
    };
    let longest =
        Side::BOTH.into_iter().filter(|&side| is_open(game) && !is_free(game, side)).map(silence).max()?;
    // A node that cannot hear the others does not know.
    let wait = if attendance.first_hand.is_some() { AWAY_MS } else { AWAY_MS.saturating_sub(longest) };
    // News of someone's joining can reach a node before news of their presence.
    let last_joined = game.state.access.as_ref()?.last_stamp()?.uptime;
    Some((context.stamp.uptime + wait).max(last_joined + game.play.slow_turn().unwrap_or(AWAY_MS)))
}
