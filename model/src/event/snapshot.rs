//! An event with its games' results, at one moment.

use std::{
    collections::{HashMap, HashSet},
    sync::OnceLock,
};

use branchess_protocol::{Appointment, Deed, EventGame, GameId, GameResult, Notice, Phase, TeamId};
use branchess_rules::{BySide, Millis, Side};

use super::{
    EventState, Round, Table,
    tournament::{Entrant, Match, ScoredRound, Tournament},
};
use crate::{
    game::{Report, Results, Stage, by_colour, by_team},
    log::Stamp,
};

/// The reports of all of an event's games, as read at one moment.
#[derive(Default)]
pub struct Reports {
    pub(crate) by_game: HashMap<GameId, Report>,
    /// Every waiting member's page asks for it, so it is worked out once.
    pub(crate) outlook: OnceLock<Outlook>,
}

/// What is left of an event.
pub(crate) enum Outlook {
    Open { contenders: HashSet<TeamId>, more_rounds: bool },
    Over { winners: Vec<String> },
}

impl FromIterator<(GameId, Report)> for Reports {
    fn from_iter<I: IntoIterator<Item = (GameId, Report)>>(reports: I) -> Reports {
        Reports { by_game: reports.into_iter().collect(), outlook: OnceLock::new() }
    }
}

impl Reports {
    pub fn count(&self) -> usize {
        self.by_game.len()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visibility {
    Live,
    /// As late as the event's broadcast delay makes it.
    Delayed,
    /// As things stood at a Unix time.
    AsOf(Millis),
}

#[derive(Clone, Copy)]
pub(crate) struct EventSnapshot<'a> {
    pub(crate) event: &'a EventState,
    pub(crate) reports: &'a Reports,
    pub(crate) now: Stamp,
    pub(crate) visibility: Visibility,
}

impl<'a> EventSnapshot<'a> {
    pub(crate) fn with(self, visibility: Visibility) -> EventSnapshot<'a> {
        EventSnapshot { visibility, ..self }
    }

    pub(crate) fn delay(&self) -> Millis {
        1000 * Millis::from(self.event.log.setup.games.delay_s)
    }

    fn shows(&self, stamp: Stamp) -> bool {
        match self.visibility {
            Visibility::Live => true,
            Visibility::Delayed => stamp.uptime + self.delay() <= self.now.uptime,
            Visibility::AsOf(at) => stamp.at <= at,
        }
    }

    /// A ruling on a result is as late as the result. The teams that it is about have it at once in their game.
    pub(crate) fn is_too_early_for_teams(&self, notice: &Notice) -> bool {
        matches!(notice.deed, Deed::Correct { .. } | Deed::Forfeit { .. } | Deed::Withdraw { .. })
            && self.delay() > 0
            && notice.at + self.delay() > self.now.at
    }

    /// A pairing gives away the results before it, so only the first is public at once.
    pub(crate) fn rounds(&self) -> &'a [Round] {
        let rounds = &self.event.log.rounds;
        let shown = rounds.iter().enumerate().take_while(|&(index, round)| {
            self.shows(round.opened) || (index == 0 && self.visibility == Visibility::Delayed)
        });
        &rounds[..shown.count()]
    }

    pub(crate) fn stage(&self, game: GameId) -> Option<&'a Stage> {
        let report = self.reports.by_game.get(&game)?;
        Some(if self.visibility == Visibility::Delayed { &report.public } else { &report.live })
    }

    fn results(&self, game: GameId) -> Results {
        match (self.stage(game), self.visibility) {
            (None, _) => Results::default(),
            (Some(stage), Visibility::AsOf(at)) => stage.results.as_of(at),
            (Some(stage), _) => stage.results.clone(),
        }
    }

    /// Its `game_points` are left for the caller to fill.
    pub(crate) fn game(&self, table: &Table, index: usize) -> EventGame {
        let id = table.games[index];
        let results = self.results(id);
        let played = results.result().filter(|result| !result.is_forfeit());
        EventGame {
            id,
            teams: by_colour(table.teams, index),
            phase: self.stage(id).map_or(Phase::Waiting, |stage| stage.phase),
            result: results.result(),
            score: played.map(|result| result.score),
            game_points: None,
            corrected: played.is_some_and(|result| result.corrected),
            ended: results.scored_at(),
        }
    }

    /// A match is forfeited while all its games are. Once one has been given a score, each counts by itself.
    pub(crate) fn result(&self, table: &Table) -> Match {
        let all: Vec<Results> = table.games.iter().map(|&game| self.results(game)).collect();
        let forfeit = |results: &Results| results.result().filter(GameResult::is_forfeit);
        let forfeited =
            all.first().and_then(forfeit).filter(|_| all.iter().all(|game| forfeit(game).is_some()));
        let scores = all.iter().enumerate().map(|(index, results)| {
            let counted = if forfeited.is_some() { results.without_forfeit() } else { results.result() };
            counted.map(|result| by_team(result.score, index))
        });
        Match {
            teams: table.teams,
            games: scores.collect(),
            forfeited: forfeited.map_or([false; 2], |result| by_team(result.forfeited, 0)),
        }
    }

    /// The index of the game that a match has reached, while it is not over.
    pub(crate) fn current(&self, table: &Table) -> Option<usize> {
        table.games.iter().position(|&game| self.results(game).result().is_none())
    }

    fn latest_tables(&self) -> &'a [Table] {
        self.rounds().last().map_or(&[], |round| &round.tables)
    }

    /// Of the latest round.
    pub(crate) fn games_under_way(&self) -> Vec<GameId> {
        self.latest_tables().iter().filter_map(|table| Some(table.games[self.current(table)?])).collect()
    }

    /// For each table of the latest round, the game that it has reached, or else its last that has a score, or else its first.
    pub(crate) fn games_on_show(&self) -> Vec<GameId> {
        let shown = |table: &Table| {
            let has_score = |&game: &GameId| self.results(game).without_forfeit().is_some();
            self.current(table).or_else(|| table.games.iter().rposition(has_score)).unwrap_or(0)
        };
        self.latest_tables().iter().map(|table| table.games[shown(table)]).collect()
    }

    /// The game that a team is to play now.
    pub(crate) fn appointment(&self, team: TeamId) -> Option<Appointment> {
        let table = self.latest_tables().iter().find(|table| table.teams.contains(&team))?;
        let index = self.current(table)?;
        let teams: BySide<TeamId> = by_colour(table.teams, index);
        let side = if teams.white == team { Side::White } else { Side::Black };
        Some(Appointment { id: table.games[index], side, opponents: self.event.team_name(teams[!side]) })
    }

    /// The Unix time at which a game first had a score, or else was forfeited.
    pub(crate) fn decided_at(&self, game: GameId) -> Option<Millis> {
        let results = self.results(game);
        results.scored_at().or(results.changed_at())
    }

    /// The Unix time at which a result last changed.
    pub(crate) fn results_changed_at(&self) -> Option<Millis> {
        self.event.log.games().filter_map(|(game, _)| self.results(game).changed_at()).max()
    }

    pub(crate) fn tournament(&self) -> Tournament {
        let log = &self.event.log;
        let is_known = |stamp: &Stamp| {
            self.shows(*stamp) || log.rounds.first().is_none_or(|first| stamp.uptime <= first.opened.uptime)
        };
        let teams = self.event.access.team_ids().map(|team| Entrant {
            name: self.event.team_name(team),
            withdrawn: log.withdrawn.get(&team).is_some_and(is_known),
        });
        let rounds = self.rounds().iter().map(|round| ScoredRound {
            matches: round.tables.iter().map(|table| self.result(table)).collect(),
            byes: round.byes.clone(),
        });
        Tournament {
            scheme: log.setup.scheme.clone(),
            chips: log.setup.games.settings.chips.within(0..=u32::MAX).unwrap_or_default(),
            teams: teams.collect(),
            rounds: rounds.collect(),
            ended_early: log.ended_early.is_some_and(|stamp| self.shows(stamp)),
            fide_tie_breaks: self.rounds().last().is_none_or(|round| round.fide_tie_breaks),
        }
    }
}
