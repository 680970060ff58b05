//! Each tie-break is a sum over a team's matches, and is explained by writing that sum out.

use branchess_protocol::{TeamId, TieBreak};

use super::{
    Tournament,
    score::{Exact, WIN, float, fraction},
    standings::{Encounter, TeamRecord},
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
    ) -> (Option<Exact>, String) {
        if kind == TieBreak::DirectEncounter
            && let Some(reason) = self.without_encounter(level, records)
        {
            return (None, reason);
        }
        let term = |encounter: &Encounter| -> Option<Term> {
            // A bye stands for an opponent as strong as the team itself.
            let strength = u64::from(records[encounter.opponent.unwrap_or(team).0].match_points);
            let (against, source) = self.describe(encounter);
            Some(match kind {
                TieBreak::GamePoints => {
                    (encounter.game_points.clone(), format!("{} {against}", number(&encounter.game_points)))
                }
                TieBreak::DirectEncounter => {
                    encounter.opponent.filter(|opponent| level.contains(opponent))?;
                    let points = encounter.match_points?;
                    (fraction(points.into(), 1), format!("{points} {against}"))
                }
                TieBreak::SonnebornBerger => {
                    let points = encounter.match_points?;
                    let share = ["0", "½", "1"].get(usize::from(points))?;
                    let value = fraction(strength * u64::from(points), WIN.into());
                    (value, format!("{share} × {strength} ({source})"))
                }
                TieBreak::Buchholz => {
                    encounter.match_points?;
                    (fraction(strength, 1), format!("{strength} ({source})"))
                }
            })
        };
        let (values, words): (Vec<Exact>, Vec<String>) =
            records[team.0].encounters.iter().filter_map(term).unzip();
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

    /// Where points were scored, and whose strength counts.
    fn describe(&self, encounter: &Encounter) -> (String, String) {
        match encounter.opponent.map(|opponent| self.name(opponent)) {
            Some(name) if encounter.is_forfeit => {
                (format!("against {name} (forfeit)"), format!("{name}, forfeit"))
            }
            Some(name) => (format!("against {name}"), name.into()),
            None => ("for a bye".into(), "its own, for a bye".into()),
        }
    }
}

/// To two decimals at most.
fn number(value: &Exact) -> f64 {
    (float(value) * 100.0).round() / 100.0
}
