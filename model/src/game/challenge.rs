//! A challenge that is open to strangers. Until its game starts, the lobby offers its free side, and the teams that ask
//! for people.

use branchess_protocol::{OpenSeats, Phase, Problem};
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

/// Where one of the words that strangers give for an invite leads just now. The invites themselves stay secret, so
/// nobody can keep one from the lobby and enter a room during play.
pub(crate) fn public_way_in(game: GameScope, invite: &str) -> Option<Group> {
    let seats = open_seats(game)?;
    let side = match invite {
        "challenge" => seats.free,
        "white" => seats.asking.into_iter().find(|&side| side == Side::White),
        "black" => seats.asking.into_iter().find(|&side| side == Side::Black),
        _ => None,
    };
    side.map(|side| game.group(side.into()))
}

/// The refusal for such a word, where it leads nowhere.
pub(crate) fn why_not_in(game: GameScope, invite: &str) -> Problem {
    match invite {
        "challenge" | "white" | "black" if game.play.setup.open => Problem::ChallengeIsTaken,
        _ => Problem::BadInvite,
    }
}

pub(super) fn ask_for_people(game: GameScope, side: Side, asking: bool) -> Result<GameFact, Problem> {
    let fact = GameFact::Access(AccessFact::AsksForPeople(game.teams()[side], asking));
    is_open(game).then_some(fact).ok_or(Problem::NotAnOpenChallenge)
}

/// The uptime at which the owner's whole team will be away, unless one of it is heard.
pub(super) fn lapses_at(game: GameScope, context: &Context) -> Option<Millis> {
    let attendance = &context.attendance;
    let owner = owner(game).filter(|_| is_open(game))?;
    let silence = attendance.last_heard_ms(&game.lineup(owner, attendance).members);
    // A node that cannot hear the others does not know.
    let silence = silence.unwrap_or(attendance.listening_ms) * Millis::from(attendance.first_hand.is_none());
    Some(context.stamp.uptime + AWAY_MS.saturating_sub(silence))
}
