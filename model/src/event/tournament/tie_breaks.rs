//! Each tie-break is a sum over a team's matches, and is explained by writing that sum out.

use branchess_protocol::{TeamId, TermSource, TieBreak, TieBreakTerm, TieBreakWorking};

use super::{
    Tournament,
    score::{Exact, WIN, float, fraction},
    standings::{Encounter, TeamRecord},
    unplayed::Strengths,
};

/// One part of a sum, and how it is shown.
type Term = (Exact, TieBreakTerm);

impl Tournament {
    /// The value, if it applies, and its working. `level` is the teams not yet told apart from this one.
    pub(super) fn tie_break(
        &self,
        kind: TieBreak,
        team: TeamId,
        level: &[TeamId],
        records: &[TeamRecord],
        strengths: &Strengths,
    ) -> (Option<Exact>, TieBreakWorking) {
        if kind == TieBreak::DirectEncounter
            && let Some(reason) = self.without_encounter(level, records)
        {
            return (None, reason);
        }
        // Without an encounter, the team was absent.
        let term = |encounter: Option<&Encounter>| -> Option<Term> {
            let points = encounter.map_or(Some(0), |encounter| encounter.match_points);
            let strength = || strengths.in_round(self, team, encounter);
            let whole = |value: Exact, source: TermSource| -> Term {
                let points = float(&value);
                (value, TieBreakTerm { points, match_points: None, source })
            };
            Some(match kind {
                TieBreak::GamePoints => whole(encounter?.game_points.clone(), self.scored_in(encounter?)),
                TieBreak::DirectEncounter => {
                    encounter?.opponent.filter(|opponent| level.contains(opponent))?;
                    whole(fraction(points?.into(), 1), self.scored_in(encounter?))
                }
                TieBreak::SonnebornBerger => {
                    let (won, (strength, source)) = (points?, strength());
                    let value = fraction(u64::from(strength) * u64::from(won), WIN.into());
                    (value, TieBreakTerm { points: strength.into(), match_points: Some(won), source })
                }
                TieBreak::Buchholz => {
                    let (strength, source) = points.map(|_| strength())?;
                    whole(fraction(strength.into(), 1), source)
                }
            })
        };
        let absences = std::iter::repeat_n(None, strengths.absences(team));
        let (values, terms): (Vec<Exact>, Vec<TieBreakTerm>) =
            records[team.0].encounters.iter().map(Some).chain(absences).filter_map(term).unzip();
        let total: Exact = values.into_iter().sum();
        let working = TieBreakWorking::Sum { of: kind, terms, total: float(&total) };
        (Some(total), working)
    }

    /// Why direct encounter does not apply to these teams, if it does not.
    fn without_encounter(&self, level: &[TeamId], records: &[TeamRecord]) -> Option<TieBreakWorking> {
        if level.len() < 2 {
            return Some(TieBreakWorking::NotNeeded);
        }
        level.iter().find_map(|&team| {
            let mut has_met = vec![false; records.len()];
            let finished =
                records[team.0].encounters.iter().filter(|encounter| encounter.match_points.is_some());
            finished
                .filter_map(|encounter| encounter.opponent)
                .for_each(|opponent| has_met[opponent.0] = true);
            let stranger = *level.iter().find(|&&other| other != team && !has_met[other.0])?;
            let (first, second) = (self.name(team).into(), self.name(stranger).into());
            Some(TieBreakWorking::NotMet { teams: level.len(), first, second })
        })
    }

    fn scored_in(&self, encounter: &Encounter) -> TermSource {
        encounter.opponent.map_or(TermSource::Bye, |opponent| TermSource::Match {
            opponent: self.name(opponent).into(),
            forfeit: encounter.is_forfeit,
        })
    }
}
