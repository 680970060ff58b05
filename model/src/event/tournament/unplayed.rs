//! What rounds without play are worth in Buchholz and Sonneborn-Berger. A Swiss follows FIDE's Play-Off and Tie-Break
//! Regulations (C.07), article 16.

use branchess_protocol::{Format, TeamId};

use super::{
    Tournament,
    score::WIN,
    standings::{Encounter, TeamRecord},
};

const DRAW: u32 = 1;

/// How strong each opponent counts, real or not.
pub(super) struct Strengths {
    /// By team, as are the next two.
    own: Vec<u32>,
    /// As an opponent.
    adjusted: Vec<u32>,
    /// The rounds with neither a match nor a bye, where those count.
    absences: Vec<usize>,
    /// The most for the stand-in of a bye or an absence, under FIDE's rules.
    all_drawn: Option<u32>,
}

impl Strengths {
    pub(super) fn of(tournament: &Tournament, records: &[TeamRecord]) -> Strengths {
        let own: Vec<u32> = records.iter().map(|record| record.match_points).collect();
        if tournament.scheme.format != Format::Swiss || !tournament.fide_tie_breaks {
            return Strengths { adjusted: own.clone(), absences: vec![0; own.len()], own, all_drawn: None };
        }
        let mut adjusted = own.clone();
        // From the last round back, for as long as a team has neither played nor been given a win.
        let mut is_away = vec![true; own.len()];
        for round in tournament.rounds.iter().rev() {
            let mut shortfall = vec![DRAW; own.len()];
            for played in &round.matches {
                for (team, forfeited) in played.teams.into_iter().zip(played.forfeited) {
                    shortfall[team.0] = 0;
                    is_away[team.0] &= forfeited;
                }
            }
            for team in &round.byes {
                shortfall[team.0] = DRAW.saturating_sub(tournament.scheme.bye_points.into());
                is_away[team.0] &= tournament.scheme.bye_points != WIN;
            }
            (0..own.len()).filter(|&team| is_away[team]).for_each(|team| adjusted[team] += shortfall[team]);
        }
        let absences =
            records.iter().map(|record| tournament.rounds.len().saturating_sub(record.encounters.len()));
        let all_drawn = Some(DRAW.saturating_mul(tournament.planned_rounds()));
        Strengths { own, adjusted, absences: absences.collect(), all_drawn }
    }

    pub(super) fn absences(&self, team: TeamId) -> usize {
        self.absences[team.0]
    }

    /// What one of a team's rounds counts with, and whence that comes. Without an `encounter`, the team was absent.
    pub(super) fn in_round(
        &self,
        tournament: &Tournament,
        team: TeamId,
        encounter: Option<&Encounter>,
    ) -> (u32, String) {
        let own = self.own[team.0];
        let Some(opponent) = encounter.and_then(|encounter| encounter.opponent) else {
            let cause = if encounter.is_some() { "a bye" } else { "a round missed" };
            return match self.all_drawn.filter(|&most| most < own) {
                Some(most) => (most, format!("a draw in each round, for {cause}")),
                None => (own, format!("its own, for {cause}")),
            };
        };
        let (name, adjusted) = (tournament.name(opponent), self.adjusted[opponent.0]);
        let is_forfeit = encounter.is_some_and(|encounter| encounter.is_forfeit);
        if is_forfeit && self.all_drawn.is_some() && own < adjusted {
            return (own, format!("its own, for the forfeit with {name}"));
        }
        let forfeit = if is_forfeit { ", forfeit" } else { "" };
        let draws = if adjusted > self.own[opponent.0] { ", its last missed rounds as draws" } else { "" };
        (adjusted, format!("{name}{forfeit}{draws}"))
    }
}
