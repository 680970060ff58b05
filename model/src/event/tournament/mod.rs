//! Pairings and standings, worked out afresh from the teams and the rounds so far.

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
mod unplayed;

use branchess_protocol::{Format, Pairing, Problem, Scheme, TeamId};
use branchess_rules::Points;

pub use self::check::check_scheme;
use self::{berger::Schedule, history::History};

const MOST_TEAMS: usize = 256;

#[derive(Debug, Clone)]
pub struct Tournament {
    pub scheme: Scheme,
    /// What each game starts with, and so what it is worth.
    pub chips: u32,
    /// A [`TeamId`] is an index into these.
    pub teams: Vec<Entrant>,
    pub rounds: Vec<ScoredRound>,
    /// The organiser has said that no more rounds are played.
    pub ended_early: bool,
    /// Whether a Swiss follows FIDE's rules for unplayed rounds. Events that ended before those came keep their ranking.
    pub fide_tie_breaks: bool,
}

#[derive(Debug, Clone)]
pub struct Entrant {
    pub name: String,
    pub withdrawn: bool,
}

#[derive(Debug, Clone)]
pub struct ScoredRound {
    pub matches: Vec<Match>,
    pub byes: Vec<TeamId>,
}

#[derive(Debug, Clone)]
pub struct Match {
    /// The first has White in the first game.
    pub teams: [TeamId; 2],
    /// Raw scores in the order of `teams`; `None` until that game has ended.
    pub games: Vec<Option<[Points; 2]>>,
    pub forfeited: [bool; 2],
}

impl Match {
    pub(crate) fn is_over(&self) -> bool {
        self.is_forfeited() || (!self.games.is_empty() && self.games.iter().all(Option::is_some))
    }

    pub(crate) fn is_forfeited(&self) -> bool {
        self.forfeited.contains(&true)
    }
}

impl ScoredRound {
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
            _ if self.ended_early || (played > 0 && self.active().len() < 2) => played,
            Format::Match => wanted.unwrap_or(1),
            Format::RoundRobin => played + Schedule::of(self).rounds_left().len(),
            Format::Swiss => wanted.unwrap_or_else(|| swiss::default_rounds(self.field().len())),
            Format::Knockout => self.bracket().len(),
        };
        u32::try_from(planned.max(played)).unwrap_or(u32::MAX)
    }

    pub(crate) fn is_finished(&self) -> bool {
        !self.rounds.is_empty() && self.rounds.iter().all(ScoredRound::is_over) && self.rounds_left() == 0
    }

    /// The next round. The last one must be over.
    pub fn pair(&self) -> Result<Pairing, Problem> {
        self.expect_another_round()?;
        let history = History::of(self);
        let matches = match self.scheme.format {
            Format::Match => self.next_leg().into_iter().collect(),
            Format::RoundRobin => Schedule::of(self).next_round(&history),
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
            Err(Problem::EventIsOver)
        } else if self.scheme.format != Format::Swiss && !self.rounds.is_empty() {
            Err(Problem::EntriesClosed)
        } else if self.scheme.format == Format::Match && teams >= 2 {
            Err(Problem::MatchIsFull)
        } else if teams >= MOST_TEAMS {
            Err(Problem::TooManyTeams { most: MOST_TEAMS })
        } else {
            Ok(())
        }
    }

    /// In a round robin, the matches that withdrawn teams will never play. Each has the index of the round in which
    /// its other team rested for it, once there is one.
    pub(crate) fn walkovers(&self) -> Vec<(Option<usize>, Match)> {
        if self.scheme.format != Format::RoundRobin {
            return Vec::new();
        }
        let mut rests: Vec<Vec<TeamId>> = self.rounds.iter().map(|round| round.byes.clone()).collect();
        let place = |(planned, walkover): (usize, Match)| {
            let byes = rests.get_mut(planned);
            let resting =
                byes.and_then(|byes| byes.extract_if(.., |team| walkover.teams.contains(team)).next());
            (resting.map(|_| planned), walkover)
        };
        Schedule::of(self).walkovers().into_iter().map(place).collect()
    }

    fn expect_another_round(&self) -> Result<(), Problem> {
        let teams = self.active().len();
        if teams < 2 && self.rounds.is_empty() {
            Err(Problem::TooFewTeams)
        } else if teams < 2 {
            Err(Problem::TooFewTeamsRemain)
        } else if self.rounds_left() == 0 {
            Err(Problem::AllRoundsPlayed)
        } else if self.scheme.format == Format::Match && teams > 2 {
            Err(Problem::TooManyForAMatch)
        } else {
            Ok(())
        }
    }

    pub(crate) fn rounds_left(&self) -> usize {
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
        self.rounds.iter().flat_map(ScoredRound::teams).for_each(|team| counts[team.0] = true);
        (0..self.teams.len()).filter(|&team| counts[team]).map(TeamId).collect()
    }

    fn active(&self) -> Vec<TeamId> {
        (0..self.teams.len()).map(TeamId).filter(|&team| !self.has_withdrawn(team)).collect()
    }

    /// The teams that belong in the next round.
    pub(crate) fn contenders(&self) -> Vec<TeamId> {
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
