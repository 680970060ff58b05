//! Checks what an organiser has entered: the scheme, and pairings made by hand.

use std::collections::BTreeSet;

use branchess_protocol::{DraftWarning, Format, Pairing, Problem, Scheme, TeamId};
use branchess_rules::Side;

use super::{Tournament, berger::Schedule, history::History, score::WIN};

const MOST_GAMES: u32 = 20;
const MOST_ROUNDS: u32 = 400;

pub fn check_scheme(scheme: &Scheme) -> Result<(), Problem> {
    let tie_breaks = &scheme.tie_breaks;
    if !(1..=MOST_GAMES).contains(&scheme.games_per_match) {
        Err(Problem::BadGamesPerMatch { most: MOST_GAMES })
    } else if scheme.rounds.is_some_and(|rounds| !(1..=MOST_ROUNDS).contains(&rounds)) {
        Err(Problem::BadRoundCount { most: MOST_ROUNDS })
    } else if scheme.bye_points > WIN {
        Err(Problem::BadByePoints)
    } else if tie_breaks.iter().enumerate().any(|(index, kind)| tie_breaks[..index].contains(kind)) {
        Err(Problem::RepeatedTieBreak)
    } else {
        Ok(())
    }
}

impl Tournament {
    /// Refuses a next round that cannot be played, and warns of what is unusual in one that can.
    pub fn check(&self, pairing: &Pairing) -> Result<Vec<DraftWarning>, Problem> {
        self.expect_another_round()?;
        let left_out = self.left_out(pairing)?;
        if pairing.matches.is_empty() {
            return Err(Problem::PairingWithoutMatch);
        }
        if let (Format::Knockout, Some(&team)) = (self.scheme.format, left_out.first()) {
            return Err(Problem::PairingLeavesOut { team: self.name(team).into() });
        }
        let history = History::of(self);
        let mut warnings = self.rematches(pairing, &history);
        warnings.extend(self.further_byes(pairing, &history));
        warnings.extend(left_out.iter().map(|&team| DraftWarning::LeftOut { team: self.name(team).into() }));
        warnings.extend(self.colour_runs(pairing, &history));
        Ok(warnings)
    }

    /// Fails unless each team named belongs in the round, and is named once.
    fn left_out(&self, pairing: &Pairing) -> Result<BTreeSet<TeamId>, Problem> {
        let contenders = self.contenders();
        let mut waiting: BTreeSet<TeamId> = contenders.iter().copied().collect();
        for team in pairing.matches.as_flattened().iter().chain(&pairing.byes) {
            let Some(entrant) = self.teams.get(team.0) else {
                return Err(Problem::PairingOfUnknown { number: team.0 });
            };
            if entrant.withdrawn {
                return Err(Problem::PairingOfWithdrawn { team: entrant.name.clone() });
            } else if !contenders.contains(team) {
                return Err(Problem::PairingOfEliminated { team: entrant.name.clone() });
            } else if !waiting.remove(team) {
                return Err(Problem::PairedTwice { team: entrant.name.clone() });
            }
        }
        Ok(waiting)
    }

    fn rematches(&self, pairing: &Pairing, history: &History) -> Vec<DraftWarning> {
        let expected = match self.scheme.format {
            Format::Match => return Vec::new(),
            Format::RoundRobin => Schedule::of(self).cycles(),
            Format::Swiss | Format::Knockout => 1,
        };
        let warn = |&teams: &[TeamId; 2]| {
            let (meetings, [first, second]) = (history.meetings(teams), teams.map(|team| self.name(team)));
            (meetings >= expected).then(|| DraftWarning::Rematch {
                first: first.into(),
                second: second.into(),
                times: meetings,
            })
        };
        pairing.matches.iter().filter_map(warn).collect()
    }

    fn further_byes(&self, pairing: &Pairing, history: &History) -> Vec<DraftWarning> {
        // A round robin's own table may rest a team again: in the second cycle, or after a withdrawal.
        let resting = match self.scheme.format {
            Format::RoundRobin => self.pair().unwrap_or_default().byes,
            _ => Vec::new(),
        };
        (pairing.byes.iter())
            .filter(|&&team| history.byes(team) > 0 && !resting.contains(&team))
            .map(|&team| DraftWarning::FurtherBye { team: self.name(team).into(), times: history.byes(team) })
            .collect()
    }

    fn colour_runs(&self, pairing: &Pairing, history: &History) -> Vec<DraftWarning> {
        (pairing.matches.iter())
            .flat_map(|&[first, second]| [(first, Side::White), (second, Side::Black)])
            .filter(|&(team, colour)| self.has_odd_games() && history.had_twice_running(team, colour))
            .map(|(team, side)| DraftWarning::ColourRun { team: self.name(team).into(), side })
            .collect()
    }
}
