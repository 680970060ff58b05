//! The table: each team's record, and the order that they come in.

use std::cmp::Reverse;

use branchess_protocol::{Format, Standing, TeamId, TieBreakValue};

use super::{
    Tournament,
    score::{Exact, ExactScore, WIN, float},
    unplayed::Strengths,
};

#[derive(Clone, Default)]
pub(super) struct TeamRecord {
    pub(super) match_points: u32,
    pub(super) game_points: Exact,
    pub(super) encounters: Vec<Encounter>,
}

/// A match as one of its teams saw it, or a bye that scores.
#[derive(Clone)]
pub(super) struct Encounter {
    /// `None` for a bye.
    pub(super) opponent: Option<TeamId>,
    /// `None` while the match is being played.
    pub(super) match_points: Option<u8>,
    pub(super) game_points: Exact,
    pub(super) is_forfeit: bool,
}

impl TeamRecord {
    fn add(&mut self, encounter: Encounter) {
        self.match_points += u32::from(encounter.match_points.unwrap_or(0));
        self.game_points += &encounter.game_points;
        self.encounters.push(encounter);
    }

    fn matches_worth(&self, points: u8) -> u32 {
        let counts =
            |encounter: &Encounter| encounter.opponent.is_some() && encounter.match_points == Some(points);
        self.encounters.iter().map(|encounter| u32::from(counts(encounter))).sum()
    }
}

impl Tournament {
    /// Best first. Teams that share a rank are in order of seeding.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let records = self.records();
        let strengths = Strengths::of(self, &records);
        let is_knockout = self.scheme.format == Format::Knockout;
        let mut levels = split(&self.field(), |team| {
            (if is_knockout { self.reach(team) } else { 0 }, records[team.0].match_points)
        });
        let mut shown = vec![Vec::new(); self.teams.len()];
        for &kind in &self.scheme.tie_breaks {
            let mut finer = Vec::new();
            for level in &levels {
                finer.extend(split(level, |team| {
                    let (value, working) = self.tie_break(kind, team, level, &records, &strengths);
                    let explanation = working.to_string();
                    shown[team.0].push(TieBreakValue {
                        kind,
                        value: value.as_ref().map(float),
                        working,
                        explanation,
                    });
                    value
                }));
            }
            levels = finer;
        }

        let byes = self.byes().concat();
        let mut standings = Vec::new();
        for level in levels {
            let rank = standings.len() + 1;
            standings.extend(level.into_iter().map(|id| {
                let record = &records[id.0];
                Standing {
                    rank,
                    team: self.name(id).into(),
                    id,
                    match_points: record.match_points,
                    game_points: float(&record.game_points),
                    won: record.matches_worth(WIN),
                    drawn: record.matches_worth(1),
                    lost: record.matches_worth(0),
                    byes: byes.iter().map(|&team| u32::from(team == id)).sum(),
                    withdrawn: self.has_withdrawn(id),
                    tie_breaks: std::mem::take(&mut shown[id.0]),
                }
            }));
        }
        standings
    }

    /// By round: the teams without a match, and without a walkover in its place.
    pub(crate) fn byes(&self) -> Vec<Vec<TeamId>> {
        let mut byes: Vec<Vec<TeamId>> = self.rounds.iter().map(|round| round.byes.clone()).collect();
        for (round, walkover) in self.walkovers() {
            round.into_iter().for_each(|round| byes[round].retain(|team| !walkover.teams.contains(team)));
        }
        byes
    }

    /// By team.
    pub(super) fn records(&self) -> Vec<TeamRecord> {
        let walkovers = self.walkovers();
        let mut records = vec![TeamRecord::default(); self.teams.len()];
        for played in self.matches().chain(walkovers.iter().map(|(_, walkover)| walkover)) {
            let ExactScore { game_points, match_points } = self.exact_score(played);
            for (side, game_points) in game_points.into_iter().enumerate() {
                records[played.teams[side].0].add(Encounter {
                    opponent: Some(played.teams[1 - side]),
                    match_points: match_points.map(|points| points[side]),
                    game_points,
                    is_forfeit: played.is_forfeited(),
                });
            }
        }
        if let Some(points) = self.bye_points() {
            let game_points = self.unplayed(points);
            let bye =
                Encounter { opponent: None, match_points: Some(points), game_points, is_forfeit: false };
            self.rounds
                .iter()
                .flat_map(|round| &round.byes)
                .for_each(|team| records[team.0].add(bye.clone()));
        }
        records
    }
}

/// Groups teams of equal `measure`, highest first. Each is measured once.
fn split<T: Ord>(teams: &[TeamId], mut measure: impl FnMut(TeamId) -> T) -> Vec<Vec<TeamId>> {
    let mut measured: Vec<_> = teams.iter().map(|&team| (Reverse(measure(team)), team)).collect();
    measured.sort();
    measured.chunk_by(|a, b| a.0 == b.0).map(|level| level.iter().map(|&(_, team)| team).collect()).collect()
}
