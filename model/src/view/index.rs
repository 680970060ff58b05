//! What is stored beside the logs, so that games and events are found without reading those. It all follows from them.

use branchess_protocol::{ClubSummary, EventId, EventSummary, GameSummary, Phase};
use branchess_rules::{Millis, Side};

use super::game::summary;
use crate::{
    club::ClubState,
    context::Context,
    event::EventState,
    game::{GameScope, Report, challenge, timers},
};

pub struct GameIndex {
    /// As the public sees it.
    pub summary: GameSummary,
    pub is_listed: bool,
    /// Unix time.
    pub updated_at: Millis,
    pub due: Option<Millis>,
    pub for_event: Option<(EventId, Report)>,
    /// People are playing it, in an event that is not a stranger's.
    pub is_running: bool,
}

/// Of an event or a club.
pub struct OwnerIndex<Summary> {
    pub summary: Summary,
    pub is_listed: bool,
    /// These two are Unix times.
    pub created_at: Millis,
    pub due: Option<Millis>,
    /// `None` unless a pending fact changes one.
    pub codes: Option<Vec<String>>,
}

/// The uptime at which the game's timers next have something to do.
pub fn timers_due(game: GameScope, context: &Context) -> Option<Millis> {
    timers::due(game, context)
}

/// The uptime at which the game must be in memory, for its timers or for its computer team.
pub fn due(game: GameScope, context: &Context) -> Option<Millis> {
    game.play.computer_to_move().map(|_| 0).or_else(|| timers::due(game, context))
}

pub fn game(game: GameScope, context: &Context) -> GameIndex {
    let public = game.public();
    let has_people =
        Side::BOTH.into_iter().flat_map(|side| game.seats(side.into())).any(|seat| seat.is_claimed());
    GameIndex {
        summary: GameSummary { open_seats: challenge::open_seats(game), ..summary(public) },
        is_listed: public.setup.listed
            && game.is_announced()
            && !public.queued
            && public.phase() != Phase::Aborted,
        updated_at: public.updated_at,
        due: due(game, context),
        for_event: public.setup.event.as_ref().map(|fixture| (fixture.id, Report::of(game))),
        is_running: matches!(game.play.phase(), Phase::Playing | Phase::Paused)
            && has_people
            && !game.is_a_strangers,
    }
}

pub fn event(EventState { log, access }: &EventState) -> OwnerIndex<EventSummary> {
    let (name, format) = (log.setup.name.clone(), log.setup.scheme.format);
    let codes = access.cards().filter_map(|card| card.code.clone());
    OwnerIndex {
        summary: EventSummary {
            id: log.id,
            name,
            format,
            teams: access.teams.len().saturating_sub(log.withdrawn.len()),
        },
        is_listed: log.setup.games.listed,
        created_at: log.stamp(0).map_or(0, |stamp| stamp.at),
        due: log.scheduled.map(|(at, _)| at),
        codes: access.pending_news().contains(&true).then(|| codes.collect()),
    }
}

pub fn club(club: &ClubState) -> OwnerIndex<ClubSummary> {
    let (log, codes) = (&club.log, club.access.cards().filter_map(|card| card.code.clone()));
    OwnerIndex {
        summary: ClubSummary {
            id: log.id,
            name: log.name.clone(),
            members: club.members().count(),
            archived: log.is_archived,
        },
        is_listed: false,
        created_at: log.stamp(0).map_or(0, |stamp| stamp.at),
        due: None,
        codes: club.access.pending_news().contains(&true).then(|| codes.collect()),
    }
}
