//! From pending facts to a write: the entries, and the rows by which their game or event is found.

use branchess_model::{
    Context,
    club::ClubState,
    event::EventState,
    game::{GameScope, GameState},
    log::{Append, LogSet},
    view::index::{self, GameIndex, OwnerIndex},
};
use branchess_protocol::Phase;
use serde::Serialize;

use crate::store::{EventColumns, EventRow, GameRow, Listing, Write};

/// The game that a command was for. All its logs are guarded.
pub(super) fn of_game(game: GameScope, context: &Context) -> Write {
    Write { appends: game.pending(), games: vec![game_row(game, context)], ..Write::default() }
}

/// Another game that the command has read or changed.
pub(super) fn of_other_game(game: GameScope, context: &Context) -> Write {
    let appends = game.pending_without_talk();
    // Talk on another node may have set a timer meanwhile. So the game is woken at once, which corrects its row.
    let row = has_entries(&appends).then(|| game_row(game, context));
    let row =
        row.map(|row| GameRow { due: (game.play.phase() == Phase::Playing).then_some(0).or(row.due), ..row });
    Write { appends, games: row.into_iter().collect(), ..Write::default() }
}

/// Games that are not stored yet, and their event, which is only guarded if nothing of it is pending.
pub(super) fn of_new(event: Option<&EventState>, games: &mut [GameState], context: &Context) -> Write {
    let mut write = Write { appends: event.map(LogSet::pending).unwrap_or_default(), ..Write::default() };
    let changed = event.filter(|_| has_entries(&write.appends));
    write.events.extend(changed.map(|event| owner_row(event.log.id.to_string(), index::event(event))));
    for game in games {
        game.release_delayed(context.stamp.uptime);
        write.absorb(of_game(GameScope::of(game, event), context));
    }
    write
}

/// It is only guarded if nothing of it is pending.
pub(super) fn of_club(club: &ClubState) -> Write {
    let appends = club.pending();
    let row = has_entries(&appends).then(|| owner_row(ClubState::log_name(club.log.id), index::club(club)));
    Write { appends, events: Vec::from_iter(row), ..Write::default() }
}

fn has_entries(appends: &[Append]) -> bool {
    appends.iter().any(|append| !append.entries.is_empty())
}

fn game_row(game: GameScope, context: &Context) -> GameRow {
    let GameIndex { summary, is_listed, updated_at, due, for_event, is_running } = index::game(game, context);
    let listing = match summary.open_seats {
        Some(_) => Listing::Challenges,
        None if summary.phase.has_ended() => Listing::Recent,
        None => Listing::Live,
    };
    GameRow {
        id: summary.id.to_string(),
        listing: is_listed.then_some(listing),
        updated_at,
        due,
        summary: json(&summary),
        of_event: for_event.map(|(event, report)| EventColumns {
            event: event.to_string(),
            report: json(&report),
            running: is_running,
        }),
    }
}

fn owner_row(id: String, index: OwnerIndex<impl Serialize>) -> EventRow {
    let OwnerIndex { summary, is_listed, created_at, due, codes } = index;
    EventRow { id, listed: is_listed, created_at, due, summary: json(&summary), codes }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has a JSON form")
}
