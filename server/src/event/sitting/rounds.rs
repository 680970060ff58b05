//! Pairing a round and opening it.

use branchess_protocol::{
    Fault, Fixture, GameId, NewRound, OpenedMatch, OpenedRound, Pairing, Problem, Setup, TeamId,
};
use branchess_rules::Millis;

use super::{Sitting, Word};
use crate::{
    event::{
        state::{Fact, by_colour},
        tournament::Tournament,
    },
    game::Order,
};

/// The years 2001 to 3000. A time in seconds, given by mistake, lies before them.
const TIMES: std::ops::Range<Millis> = 1_000_000_000_000..32_500_000_000_000;

pub(super) fn a_time(at: Millis) -> Result<Millis, Problem> {
    TIMES
        .contains(&at)
        .then_some(at)
        .ok_or_else(|| Problem::malformed("A time is given in milliseconds since 1970."))
}

impl Sitting<'_> {
    pub(super) fn between_rounds(&self) -> Result<Tournament, Problem> {
        let tournament = self.reading().tournament();
        if tournament.rounds.last().is_some_and(|round| !round.is_over()) {
            return Err(Fault::RoundUnfinished
                .because(format!("Round {} is still being played.", tournament.rounds.len())));
        }
        Ok(tournament)
    }

    pub(super) fn amend(&mut self, pairing: &Pairing) -> Result<(), Problem> {
        self.between_rounds()?.check(pairing)?;
        self.push(Fact::Drafted(pairing.clone()))
    }

    pub(super) fn schedule(&mut self, at: Option<Millis>) -> Result<(), Problem> {
        if at.is_some() && self.reading().tournament().is_finished() {
            return Err(Fault::NotNow.because("All rounds have been played."));
        }
        self.push(Fact::Scheduled(at.map(a_time).transpose()?))
    }

    pub(crate) fn open_round(&mut self, token: &str, request: &NewRound) -> Result<OpenedRound, Problem> {
        self.stamp.by = Some(self.reading().organiser(token)?.seat);
        let (tournament, next) = (self.between_rounds()?, self.log.rounds.len() + 1);
        if request.round.is_some_and(|meant| meant != next) {
            return Err(Fault::NotNow.because(format!("The next round is round {next}.")));
        }
        self.open(&tournament)
    }

    /// A round whose time has come waits for the one before it. One that cannot be paired is called off, and says why.
    pub(in crate::event) fn open_if_due(&mut self) -> Result<(), Problem> {
        if self.log.scheduled.is_none_or(|at| at > self.stamp.at) {
            return Ok(());
        }
        let Ok(tournament) = self.between_rounds() else { return Ok(()) };
        self.open(&tournament).map(drop).or_else(|problem| {
            self.push(Fact::Scheduled(None))?;
            self.note(None, &Word::of_the_server(&problem.message), "could not open the round".to_owned())
        })
    }

    /// With the draft if there is one.
    fn open(&mut self, tournament: &Tournament) -> Result<OpenedRound, Problem> {
        let Pairing { matches, byes } = match self.log.draft.clone() {
            Some(draft) => tournament.check(&draft).map(|_| draft)?,
            None => tournament.pair()?,
        };
        let finished = self.log.rounds.last().into_iter().flat_map(|round| &round.tables);
        self.orders.extend(finished.filter_map(|table| Some((*table.games.last()?, Order::Seal))));

        let round = self.log.rounds.len() + 1;
        let matches: Vec<_> = (1..)
            .zip(matches)
            .map(|(table, teams)| (teams, self.create_match(round, table, teams)))
            .collect();
        let name = |team| self.reading().name(team);
        let opened = OpenedRound {
            round,
            matches: matches
                .iter()
                .map(|(teams, games)| OpenedMatch { teams: teams.map(name), games: games.clone() })
                .collect(),
            bye: byes.first().copied().map(name),
            byes: byes.iter().copied().map(name).collect(),
        };
        self.push(Fact::Opened { matches, byes })?;
        Ok(opened)
    }

    fn create_match(&mut self, round: usize, table: usize, teams: [TeamId; 2]) -> Vec<GameId> {
        let games: Vec<GameId> =
            (0..self.log.setup.scheme.games_per_match).map(|_| GameId::random()).collect();
        for (index, &game) in games.iter().enumerate() {
            let (event, teams, next) = (&**self.log, by_colour(teams, index), games.get(index + 1).copied());
            let setup = Setup {
                names: teams.map(|team| Some(self.reading().name(team))),
                earlier: games[..index].to_vec(),
                event: Some(Fixture {
                    id: event.id,
                    name: event.setup.name.clone(),
                    round,
                    table,
                    teams,
                    next,
                }),
                ..event.setup.games.clone()
            };
            self.orders.push((game, Order::Create(Box::new(setup), event.people.guests(teams))));
        }
        games
    }
}
