//! What rounds without play are worth in Buchholz and Sonneborn-Berger. A Swiss follows FIDE's Play-Off and Tie-Break
//! Regulations (C.07), article 16.

use branchess_protocol::{Format, TeamId, TermSource};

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
    ) -> (u32, TermSource) {
        let own = self.own[team.0];
        let Some(opponent) = encounter.and_then(|encounter| encounter.opponent) else {
            return match (self.all_drawn.filter(|&most| most < own), encounter) {
                (Some(most), Some(_)) => (most, TermSource::DrawsForBye),
                (Some(most), None) => (most, TermSource::DrawsForAbsence),
                (None, Some(_)) => (own, TermSource::OwnForBye),
                (None, None) => (own, TermSource::OwnForAbsence),
            };
        };
        let (name, adjusted) = (tournament.name(opponent), self.adjusted[opponent.0]);
        let is_forfeit = encounter.is_some_and(|encounter| encounter.is_forfeit);
        if is_forfeit && self.all_drawn.is_some() && own < adjusted {
            return (own, TermSource::OwnForForfeit { opponent: name.into() });
        }
        let missed_as_draws = adjusted > self.own[opponent.0];
        (adjusted, TermSource::Opponent { opponent: name.into(), forfeit: is_forfeit, missed_as_draws })
    }
}
