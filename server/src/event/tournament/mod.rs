//! Pairings and standings, worked out afresh from the teams and the rounds so far. No I/O happens here.

mod berger;
mod check;
mod history;
mod knockout;
mod lookahead;
mod score;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod tie_breaks;
mod timetable;

use branchess_protocol::{Fault, Format, Pairing, Problem, Scheme, TeamId};
use branchess_rules::Points;

pub(crate) use self::check::check_scheme;
use self::{berger::Table, history::History};

const MOST_TEAMS: usize = 256;

#[derive(Debug, Clone)]
pub(crate) struct Tournament {
    pub(crate) scheme: Scheme,
    /// What each game starts with, and so what it is worth.
    pub(crate) chips: u32,
    /// A [`TeamId`] is an index into these.
    pub(crate) teams: Vec<Entrant>,
    pub(crate) rounds: Vec<Round>,
}

#[derive(Debug, Clone)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) withdrawn: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Round {
    pub(crate) matches: Vec<Match>,
    pub(crate) byes: Vec<TeamId>,
}

#[derive(Debug, Clone)]
pub(crate) struct Match {
    /// The first has White in the first game.
    pub(crate) teams: [TeamId; 2],
    /// Raw scores in the order of `teams`; `None` until that game has ended.
    pub(crate) games: Vec<Option<[Points; 2]>>,
    pub(crate) forfeited: [bool; 2],
}

impl Match {
    pub(crate) fn is_over(&self) -> bool {
        self.is_forfeited() || (!self.games.is_empty() && self.games.iter().all(Option::is_some))
    }

    fn is_forfeited(&self) -> bool {
        self.forfeited.contains(&true)
    }
}

impl Round {
    pub(crate) fn is_over(&self) -> bool {
        self.matches.iter().all(Match::is_over)
    }

    fn teams(&self) -> impl Iterator<Item = TeamId> {
        self.matches.iter().flat_map(|played| played.teams).chain(self.byes.iter().copied())
    }
}

impl Tournament {
    /// The rounds so far and those to come. Entries, withdrawals and pairings by hand can change it.
    pub(crate) fn planned_rounds(&self) -> u32 {
        let played = self.rounds.len();
        let wanted = self.scheme.rounds.map(|rounds| rounds as usize);
        let planned = match self.scheme.format {
            _ if played > 0 && self.active().len() < 2 => played,
            Format::Match => wanted.unwrap_or(1),
            Format::RoundRobin => played + Table::of(self).rounds_left().len(),
            Format::Swiss => wanted.unwrap_or_else(|| swiss::default_rounds(self.field().len())),
            Format::Knockout => self.bracket().len(),
        };
        u32::try_from(planned.max(played)).unwrap_or(u32::MAX)
    }

    pub(crate) fn is_finished(&self) -> bool {
        !self.rounds.is_empty() && self.rounds.iter().all(Round::is_over) && self.rounds_left() == 0
    }

    /// The next round. The last one must be over.
    pub(crate) fn pair(&self) -> Result<Pairing, Problem> {
        self.expect_another_round()?;
        let history = History::of(self);
        let matches = match self.scheme.format {
            Format::Match => self.next_leg().into_iter().collect(),
            Format::RoundRobin => Table::of(self).next_round(&history),
            Format::Swiss => swiss::next_round(self, &history),
            Format::Knockout => knockout::next_round(self, &history),
        };
        let mut byes = self.contenders();
        byes.retain(|team| !matches.as_flattened().contains(team));
        Ok(Pairing { matches, byes })
    }

    /// Whether one more team can join.
    pub(crate) fn may_enter(&self) -> Result<(), Problem> {
        let teams = self.active().len();
        if self.is_finished() {
            Err(Fault::NotNow.because("The event is over."))
        } else if self.scheme.format != Format::Swiss && !self.rounds.is_empty() {
            Err(Fault::NotNow.because("Only a Swiss takes new teams once its first round is paired."))
        } else if self.scheme.format == Format::Match && teams >= 2 {
            Err(Fault::Full.because("A match holds two teams. Choose another format for more."))
        } else if teams >= MOST_TEAMS {
            Err(Fault::Full.because(format!("An event holds at most {MOST_TEAMS} teams.")))
        } else {
            Ok(())
        }
    }

    fn expect_another_round(&self) -> Result<(), Problem> {
        let teams = self.active().len();
        let reason = if teams < 2 && self.rounds.is_empty() {
            "A round needs at least two teams. Enter more first."
        } else if teams < 2 {
            "Fewer than two teams remain, so there is no further round."
        } else if self.rounds_left() == 0 {
            "All the rounds have been played."
        } else if self.scheme.format == Format::Match && teams > 2 {
            "A match holds two teams. Withdraw the others, or choose another format."
        } else {
            return Ok(());
        };
        Err(Fault::NotNow.because(reason))
    }

    fn rounds_left(&self) -> usize {
        self.planned_rounds() as usize - self.rounds.len()
    }

    /// In the match format, colours go on alternating from the last round's games.
    fn next_leg(&self) -> Option<[TeamId; 2]> {
        match self.rounds.last().and_then(|round| round.matches.first()) {
            Some(&Match { teams: [first, second], .. }) if self.has_odd_games() => Some([second, first]),
            Some(last) => Some(last.teams),
            None => self.active().try_into().ok(),
        }
    }

    /// Only then does a match give its first team White more often than Black.
    fn has_odd_games(&self) -> bool {
        !self.scheme.games_per_match.is_multiple_of(2)
    }

    /// Every team but those that withdrew before they were ever paired, in order of seeding.
    fn field(&self) -> Vec<TeamId> {
        let mut counts: Vec<bool> = self.teams.iter().map(|team| !team.withdrawn).collect();
        self.rounds.iter().flat_map(Round::teams).for_each(|team| counts[team.0] = true);
        (0..self.teams.len()).filter(|&team| counts[team]).map(TeamId).collect()
    }

    fn active(&self) -> Vec<TeamId> {
        (0..self.teams.len()).map(TeamId).filter(|&team| !self.has_withdrawn(team)).collect()
    }

    /// The teams that belong in the next round.
    fn contenders(&self) -> Vec<TeamId> {
        let mut teams = self.active();
        if let (Format::Knockout, Some(last)) = (self.scheme.format, self.rounds.last()) {
            teams.retain(|&team| self.survives(last, team));
        }
        teams
    }

    fn matches(&self) -> impl Iterator<Item = &Match> {
        self.rounds.iter().flat_map(|round| &round.matches)
    }

    fn has_withdrawn(&self, team: TeamId) -> bool {
        self.teams[team.0].withdrawn
    }

    fn name(&self, team: TeamId) -> &str {
        &self.teams[team.0].name
    }
}
