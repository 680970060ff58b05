//! An event as somebody sees it. Results, forfeits and new rounds all pass through one [`Lens`].

mod private;
mod report;

use std::collections::HashMap;

use branchess_protocol::{
    EventGame, EventView, GameId, MatchView, NoticeKind, Phase, Problem, RoundView, Standing, TeamId,
    TeamView,
};
use branchess_rules::{BySide, Millis};

use super::{
    people::Post,
    state::{Event, Round, Table, by_colour},
    tournament::{self, Entrant, Match, Tournament},
};
use crate::{game::Report, store::Stamp};

#[derive(Debug, Clone, Copy)]
pub(super) enum Lens {
    Live,
    /// As late as the event's delay makes it.
    Public,
    /// As things stood at a Unix time.
    AsOf(Millis),
}

/// An event with its games' reports, at one moment and through one lens.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub(super) event: &'a Event,
    pub(super) reports: &'a HashMap<GameId, Report>,
    pub(super) now: Stamp,
    pub(super) lens: Lens,
}

impl<'a> Reading<'a> {
    /// The public's, unless the token is an official's. A member sees the other tables as late as anyone.
    pub(crate) fn with(self, token: Option<&str>) -> Result<Reading<'a>, Problem> {
        let post = token.map(|token| self.event.people.holder(token)).transpose()?.map(|(post, _)| post);
        Ok(Reading {
            lens: if matches!(post, None | Some(Post::Member(_))) { Lens::Public } else { Lens::Live },
            ..self
        })
    }

    pub(crate) fn is_live(&self) -> bool {
        matches!(self.lens, Lens::Live)
    }

    fn shows(&self, stamp: Stamp) -> bool {
        match self.lens {
            Lens::Live => true,
            Lens::Public => {
                stamp.uptime + 1000 * Millis::from(self.event.setup.games.delay_s) <= self.now.uptime
            }
            Lens::AsOf(at) => stamp.at <= at,
        }
    }

    /// A pairing gives away the results before it, so only the first is public at once.
    pub(super) fn rounds(&self) -> &'a [Round] {
        let shown = self.event.rounds.iter().enumerate().take_while(|&(index, round)| {
            self.shows(round.opened) || (index == 0 && matches!(self.lens, Lens::Public))
        });
        &self.event.rounds[..shown.count()]
    }

    pub(super) fn game(&self, table: &Table, index: usize) -> EventGame {
        let id = table.games[index];
        let stage = self
            .reports
            .get(&id)
            .map(|report| if matches!(self.lens, Lens::Public) { report.public } else { report.live });
        let ended = stage.filter(|stage| {
            stage.phase == Phase::Over && !matches!(self.lens, Lens::AsOf(at) if at < stage.at)
        });
        let correction =
            self.event.corrections.iter().rfind(|&&(stamp, game, _)| game == id && self.shows(stamp));
        EventGame {
            id,
            teams: by_colour(table.teams, index),
            phase: stage.map_or(Phase::Waiting, |stage| stage.phase),
            score: correction.map(|&(_, _, score)| score).or(ended.map(|stage| stage.score)),
            game_points: None,
            corrected: correction.is_some(),
            ended: ended.map(|stage| stage.at).or(correction.map(|(stamp, ..)| stamp.at)),
        }
    }

    pub(super) fn result(&self, table: &Table) -> Match {
        let games = (0..table.games.len()).map(|index| {
            // Changing colours twice leads back to the order of the teams.
            let BySide { white, black } = self.game(table, index).score?;
            let BySide { white: first, black: second } = by_colour([white, black], index);
            Some([first, second])
        });
        let forfeit = table.forfeits.iter().rfind(|(stamp, _)| self.shows(*stamp));
        Match {
            teams: table.teams,
            games: games.collect(),
            forfeited: forfeit.map_or([false; 2], |&(_, teams)| teams),
        }
    }

    /// The game that a match has reached, while it is not over.
    pub(super) fn current(&self, table: &Table) -> Option<usize> {
        let result = self.result(table);
        result.games.iter().position(Option::is_none).filter(|_| !result.is_over())
    }

    /// Of the latest round.
    pub(crate) fn games_under_way(&self) -> Vec<GameId> {
        let tables = self.rounds().last().into_iter().flat_map(|round| &round.tables);
        tables.filter_map(|table| Some(table.games[self.current(table)?])).collect()
    }

    /// For each table of the latest round, the game that it has reached, or else its last that was played.
    pub(crate) fn games_on_show(&self) -> Vec<GameId> {
        let tables = self.rounds().last().into_iter().flat_map(|round| &round.tables);
        let shown = |table: &Table| {
            self.current(table).or_else(|| self.result(table).games.iter().rposition(Option::is_some))
        };
        tables.filter_map(|table| Some(table.games[shown(table)?])).collect()
    }

    pub(super) fn tournament(&self) -> Tournament {
        let Event { setup, people, .. } = self.event;
        let teams = people.teams.iter().map(|team| Entrant {
            name: team.name.clone(),
            withdrawn: team.withdrawn.is_some_and(|stamp| {
                self.shows(stamp)
                    || self.event.rounds.first().is_none_or(|first| stamp.uptime <= first.opened.uptime)
            }),
        });
        let rounds = self.rounds().iter().map(|round| tournament::Round {
            matches: round.tables.iter().map(|table| self.result(table)).collect(),
            byes: round.byes.clone(),
        });
        Tournament {
            scheme: setup.scheme.clone(),
            chips: setup.games.settings.chips.within(0..=u32::MAX).unwrap_or_default(),
            teams: teams.collect(),
            rounds: rounds.collect(),
        }
    }

    pub(crate) fn standings(&self) -> Vec<Standing> {
        self.tournament().standings()
    }

    /// Its `tables` are left for the caller to fill.
    pub(crate) fn view(&self) -> EventView {
        let (event, tournament) = (self.event, self.tournament());
        let teams = event.people.teams.iter().zip(&tournament.teams).map(|(team, entrant)| {
            let shown = team.members.iter().filter(|member| event.setup.show_members && !member.applicant);
            TeamView {
                name: team.name.clone(),
                withdrawn: entrant.withdrawn,
                members: shown.map(|m| m.name.clone()).collect(),
            }
        });
        let announcements = event.notices.0.iter().filter(|notice| {
            notice.kind == NoticeKind::Announcement
                && (self.is_live()
                    || notice.at + 1000 * Millis::from(event.setup.games.delay_s) <= self.now.at)
        });
        EventView {
            id: event.id,
            setup: event.setup.clone(),
            teams: teams.collect(),
            planned_rounds: tournament.planned_rounds(),
            rounds: self
                .rounds()
                .iter()
                .zip(&tournament.rounds)
                .map(|(round, scored)| self.round(round, scored, &tournament))
                .collect(),
            bracket: tournament.bracket(),
            standings: tournament.standings(),
            tables: Vec::new(),
            scheduled: event.scheduled,
            paused: event.paused && tournament.rounds.last().is_some_and(|round| !round.is_over()),
            finished: tournament.is_finished(),
            announcements: announcements.cloned().collect(),
        }
    }

    fn round(&self, round: &Round, scored: &tournament::Round, tournament: &Tournament) -> RoundView {
        let matches = round.tables.iter().zip(&scored.matches).map(|(table, result)| {
            let games = (0..table.games.len()).map(|index| {
                let game = self.game(table, index);
                let game_points =
                    game.score.map(|score| by_colour(tournament.game_points([score.white, score.black]), 0));
                EventGame { game_points, ..game }
            });
            MatchView {
                teams: table.teams,
                games: games.collect(),
                forfeited: result.forfeited,
                score: tournament.score(result),
            }
        });
        let (opened, deadline, byes) = (round.opened.at, round.deadline, round.byes.clone());
        RoundView { opened, deadline, over: scored.is_over(), matches: matches.collect(), byes }
    }

    pub(super) fn name(&self, team: TeamId) -> String {
        self.event.people.teams[team.0].name.clone()
    }
}
