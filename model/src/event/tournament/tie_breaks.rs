//! Each tie-break is a sum over a team's matches, and is explained by writing that sum out.

use branchess_protocol::{TeamId, TieBreak};

use super::{
    Tournament,
    score::{Exact, WIN, float, fraction},
    standings::{Encounter, TeamRecord},
    unplayed::Strengths,
};

/// One part of a sum, and how it reads.
type Term = (Exact, String);

impl Tournament {
    /// The value, if it applies, and its explanation. `level` is the teams not yet told apart from this one.
    pub(super) fn tie_break(
        &self,
        kind: TieBreak,
        team: TeamId,
        level: &[TeamId],
        records: &[TeamRecord],
        strengths: &Strengths,
    ) -> (Option<Exact>, String) {
        if kind == TieBreak::DirectEncounter
            && let Some(reason) = self.without_encounter(level, records)
        {
            return (None, reason);
        }
        // Without an encounter, the team was absent.
        let term = |encounter: Option<&Encounter>| -> Option<Term> {
            let points = encounter.map_or(Some(0), |encounter| encounter.match_points);
            let strength = || strengths.in_round(self, team, encounter);
            Some(match kind {
                TieBreak::GamePoints => {
                    let scored = &encounter?.game_points;
                    (scored.clone(), format!("{} {}", number(scored), self.describe(encounter?)))
                }
                TieBreak::DirectEncounter => {
                    encounter?.opponent.filter(|opponent| level.contains(opponent))?;
                    (fraction(points?.into(), 1), format!("{} {}", points?, self.describe(encounter?)))
                }
                TieBreak::SonnebornBerger => {
                    let (share, (strength, source)) =
                        (["0", "½", "1"].get(usize::from(points?))?, strength());
                    let value = fraction(u64::from(strength) * u64::from(points?), WIN.into());
                    (value, format!("{share} × {strength} ({source})"))
                }
                TieBreak::Buchholz => {
                    let (strength, source) = points.map(|_| strength())?;
                    (fraction(strength.into(), 1), format!("{strength} ({source})"))
                }
            })
        };
        let absences = std::iter::repeat_n(None, strengths.absences(team));
        let (values, words): (Vec<Exact>, Vec<String>) =
            records[team.0].encounters.iter().map(Some).chain(absences).filter_map(term).unzip();
        let total: Exact = values.into_iter().sum();
        let heading = match kind {
            TieBreak::GamePoints => "Match by match",
            TieBreak::DirectEncounter => "Match points against the teams it is level with",
            TieBreak::SonnebornBerger => "Each result times the opponent's match points",
            TieBreak::Buchholz => "The opponents' match points",
        };
        let explanation = match words.as_slice() {
            [] => "No result counts yet.".into(),
            _ => format!("{heading}: {} = {}.", words.join(" + "), number(&total)),
        };
        (Some(total), explanation)
    }

    /// Why direct encounter does not apply to these teams, if it does not.
    fn without_encounter(&self, level: &[TeamId], records: &[TeamRecord]) -> Option<String> {
        if level.len() < 2 {
            return Some("Not needed: no other team is level with it.".into());
        }
        level.iter().find_map(|&team| {
            let mut has_met = vec![false; records.len()];
            let finished =
                records[team.0].encounters.iter().filter(|encounter| encounter.match_points.is_some());
            finished
                .filter_map(|encounter| encounter.opponent)
                .for_each(|opponent| has_met[opponent.0] = true);
            let stranger = *level.iter().find(|&&other| other != team && !has_met[other.0])?;
            let (teams, team, stranger) = (level.len(), self.name(team), self.name(stranger));
            Some(format!(
                "Not used: of the {teams} teams that are level, {team} and {stranger} have not met."
            ))
        })
    }

    /// Where points were scored.
    fn describe(&self, encounter: &Encounter) -> String {
        match encounter.opponent.map(|opponent| self.name(opponent)) {
            Some(name) if encounter.is_forfeit => format!("against {name} (forfeit)"),
            Some(name) => format!("against {name}"),
            None => "for a bye".into(),
        }
    }
}

/// To two decimals at most.
fn number(value: &Exact) -> f64 {
    (float(value) * 100.0).round() / 100.0
}
