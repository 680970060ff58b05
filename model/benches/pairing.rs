//! How long a large Swiss takes to pair: `cargo bench -p branchess-model --bench pairing`.

use std::time::{Duration, Instant};

use branchess_model::event::tournament::{Entrant, Match, ScoredRound, Tournament};
use branchess_protocol::{Format, KnockoutTie, Scheme};
use branchess_rules::Points;

const TEAMS: usize = 200;
const ROUNDS: u32 = 9;
const EVENTS: u64 = 5;
const LIMIT: Duration = Duration::from_secs(2);

/// Plays one event with random results, and returns the longest that a round took to pair.
fn slowest_round(seed: u64) -> Duration {
    let scheme = Scheme {
        format: Format::Swiss,
        rounds: Some(ROUNDS),
        double: false,
        games_per_match: 1,
        bye_points: 2,
        tie_breaks: Vec::new(),
        knockout_tie: KnockoutTie::HigherSeed,
    };
    let teams = (1..=TEAMS).map(|team| Entrant { name: format!("Team {team}"), withdrawn: false }).collect();
    let mut swiss = Tournament {
        scheme,
        chips: 10,
        teams,
        rounds: Vec::new(),
        ended_early: false,
        fide_tie_breaks: true,
    };
    let results: [[Points; 2]; 5] =
        serde_json::from_str("[[10, 0], [13, 3], [5, 5], [8, 10], [0, 10]]").expect("scores");
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut slowest = Duration::ZERO;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let pairing = swiss.pair().expect("another round");
        slowest = slowest.max(start.elapsed());
        assert_eq!(swiss.check(&pairing), Ok(Vec::new()), "a pairing with nothing to warn of");
        let play = |teams| Match { teams, games: vec![rng.choice(results)], forfeited: [false; 2] };
        swiss.rounds.push(ScoredRound {
            matches: pairing.matches.into_iter().map(play).collect(),
            byes: pairing.byes,
        });
    }
    slowest
}

fn main() {
    let slowest = (0..EVENTS).map(slowest_round).max().unwrap_or_default();
    println!(
        "{TEAMS} teams, {ROUNDS} Swiss rounds, {EVENTS} events: the slowest round was paired in {slowest:.1?}"
    );
    assert!(slowest < LIMIT, "a round must be paired within {LIMIT:?}");
}
