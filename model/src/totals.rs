//! How large people can make a log. What matters more is still taken when talk is not, and a turn always is.

use std::collections::HashMap;

use branchess_protocol::{GameId, Problem};

use crate::{
    access::AccessFact,
    event::{EventState, Fact},
    game::{CommentaryFact, GameFact, GameState, PlayFact},
    room::{RoomFact, WorkFact},
};

/// All in MiB.
const TALK: usize = 8;
const DECIDING: usize = 16;
const PEOPLE_OF_A_GAME: usize = 4;
const EVENT: usize = 32;

pub(crate) fn check(event: Option<&EventState>, games: &[&GameState], facts: &[Fact]) -> Result<(), Problem> {
    let games: HashMap<GameId, &GameState> = games.iter().map(|&game| (game.play.id, game)).collect();
    let sizes = facts.iter().filter_map(|fact| match fact {
        Fact::Event(_) => Some((event?.log.bytes(), EVENT)),
        Fact::Access(fact) => Some((event?.access.bytes(), for_people(fact, EVENT))),
        Fact::Game(id, fact) => in_game(games.get(id)?, fact),
    });
    sizes
        .into_iter()
        .find(|&(bytes, mib)| bytes >= mib << 20)
        .map_or(Ok(()), |(_, mib)| Err(Problem::LogIsFull { mib }))
}

/// The size of the fact's log, and the size at which that takes no more such facts.
fn in_game(game: &GameState, fact: &GameFact) -> Option<(usize, usize)> {
    match fact {
        GameFact::Room(_, RoomFact::Work(_, WorkFact::Sent(..))) => None,
        GameFact::Room(side, RoomFact::Work(..)) => Some((game.rooms[*side].bytes(), DECIDING)),
        // So that a team which cannot vote any more can choose another way to decide.
        GameFact::Room(side, RoomFact::Procedure(_)) => Some((game.rooms[*side].bytes(), DECIDING + 1)),
        GameFact::Room(side, _) => Some((game.rooms[*side].bytes(), TALK)),
        GameFact::Commentary(CommentaryFact::Said { .. } | CommentaryFact::Steered(_)) => {
            Some((game.commentary.bytes(), TALK))
        }
        GameFact::Arbiter(_) => Some((game.arbiter.bytes(), TALK)),
        GameFact::Access(fact) => Some((game.access.as_ref()?.bytes(), for_people(fact, PEOPLE_OF_A_GAME))),
        GameFact::Play(PlayFact::Offered(..)) => Some((game.play.bytes(), TALK)),
        GameFact::Play(_) | GameFact::Commentary(_) => None,
    }
}

fn for_people(fact: &AccessFact, mib: usize) -> usize {
    match fact {
        // Whoever has filled the log can still be shut out.
        AccessFact::Removed(_) | AccessFact::Invited(..) | AccessFact::PushOff(..) => mib + 1,
        // These are large, and must not keep anyone from joining.
        AccessFact::PushOn { .. } => mib / 2,
        _ => mib,
    }
}
