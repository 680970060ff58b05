//! Teams are named A, B, C… in order of seeding, and a round is written as "AD BC E": two matches and a bye.

mod checks;
mod knockout;
mod round_robin;
mod standings;
mod swiss;

use branchess_protocol::{Format, KnockoutTie, Pairing, Scheme, TeamId, TieBreak};
use branchess_rules::Points;
use fastrand::Rng;

use super::{Entrant, Match, ScoredRound, Tournament, history::History};

const WON: [f64; 2] = [10.0, 0.0];
const DRAWN: [f64; 2] = [5.0, 5.0];
const LOST: [f64; 2] = [0.0, 10.0];

fn event(format: Format, teams: usize, rounds: Option<u32>) -> Tournament {
    use TieBreak::*;
    let scheme = Scheme {
        format,
        rounds,
        double: false,
        games_per_match: 1,
        bye_points: 2,
        tie_breaks: vec![GamePoints, DirectEncounter, SonnebornBerger, Buchholz],
        knockout_tie: KnockoutTie::HigherSeed,
    };
    let mut event = Tournament {
        scheme,
        chips: 10,
        teams: Vec::new(),
        rounds: Vec::new(),
        ended_early: false,
        fide_tie_breaks: true,
    };
    (0..teams).for_each(|_| event.enter());
    event
}

fn letter(team: TeamId) -> char {
    ('A'..).nth(team.0).unwrap()
}

fn pairing(text: &str) -> Pairing {
    let mut pairing = Pairing::default();
    for word in text.split_whitespace() {
        match word.bytes().map(|letter| TeamId(usize::from(letter - b'A'))).collect::<Vec<_>>()[..] {
            [first, second] => pairing.matches.push([first, second]),
            ref byes => pairing.byes.extend(byes),
        }
    }
    pairing
}

fn game(scores: [f64; 2]) -> Option<[Points; 2]> {
    Some(scores.map(|score| serde_json::from_value(score.into()).unwrap()))
}

fn any_result(rng: &mut Rng) -> [f64; 2] {
    [WON, DRAWN, LOST][rng.usize(..3)]
}

fn shuffled(mut teams: Vec<TeamId>, rng: &mut Rng) -> Pairing {
    rng.shuffle(&mut teams);
    let (matches, byes) = teams.as_chunks();
    Pairing { matches: matches.to_vec(), byes: byes.to_vec() }
}

impl Tournament {
    fn enter(&mut self) {
        self.teams.push(Entrant { name: letter(TeamId(self.teams.len())).into(), withdrawn: false });
    }

    fn play(&mut self, pairing: Pairing, mut result: impl FnMut([TeamId; 2]) -> [f64; 2]) {
        let games = self.scheme.games_per_match as usize;
        let play = |teams| Match { teams, games: vec![game(result(teams)); games], forfeited: [false; 2] };
        self.rounds.push(ScoredRound {
            matches: pairing.matches.into_iter().map(play).collect(),
            byes: pairing.byes,
        });
    }

    fn play_by_hand(&mut self, text: &str, results: &[[f64; 2]]) {
        let mut results = results.iter();
        self.play(pairing(text), |_| *results.next().unwrap());
    }

    /// The higher seed wins every match. Returns the round as text.
    fn play_next(&mut self) -> String {
        let next = self.pair().unwrap();
        self.check(&next).unwrap();
        let matches = next.matches.iter().map(|teams| String::from_iter(teams.map(letter)));
        let words: Vec<String> = matches.chain(next.byes.iter().map(|&team| letter(team).into())).collect();
        self.play(next, |[first, second]| if first < second { WON } else { LOST });
        words.join(" ")
    }

    fn play_out(&mut self) -> Vec<String> {
        std::iter::from_fn(|| (!self.is_finished()).then(|| self.play_next())).collect()
    }

    /// The standings as "1A 2B 2C".
    fn order(&self) -> String {
        let rows: Vec<String> =
            self.standings().iter().map(|row| format!("{}{}", row.rank, row.team)).collect();
        rows.join(" ")
    }

    /// For each two teams that have not withdrawn.
    fn meeting_counts(&self) -> Vec<u32> {
        let (history, teams) = (History::of(self), self.active());
        let pairs = teams.iter().flat_map(|&a| teams.iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
        pairs.map(|pair| history.meetings(pair)).collect()
    }
}
