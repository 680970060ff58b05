use proptest::{prelude::ProptestConfig, prop_assert, prop_assert_eq, proptest};

use super::*;

/// Two teams, lower id first, or one and the bye.
type Pair = [Option<TeamId>; 2];

fn pairs_of(matches: impl Iterator<Item = [TeamId; 2]>, byes: &[TeamId]) -> Vec<Pair> {
    let matches = matches.map(|[a, b]| [Some(a.min(b)), Some(a.max(b))]);
    matches.chain(byes.iter().map(|&team| [Some(team), None])).collect()
}

fn pairs_so_far(swiss: &Tournament) -> Vec<Pair> {
    let pairs = |round: &ScoredRound| pairs_of(round.matches.iter().map(|played| played.teams), &round.byes);
    swiss.rounds.iter().flat_map(pairs).collect()
}

fn has_repeat(swiss: &Tournament) -> bool {
    let mut pairs = pairs_so_far(swiss);
    pairs.sort();
    pairs.windows(2).any(|two| two[0] == two[1])
}

fn every_round(seats: &[Option<TeamId>]) -> Vec<Vec<Pair>> {
    let Some((&first, others)) = seats.split_first() else { return vec![Vec::new()] };
    let with = |index: usize| {
        let rest = [&others[..index], &others[index + 1..]].concat();
        every_round(&rest).into_iter().map(move |round| [round, vec![[first, others[index]]]].concat())
    };
    (0..others.len()).flat_map(with).collect()
}

/// How many of `rounds`, up to `most`, can follow `used` without a repeat.
fn depth(rounds: &[Vec<Pair>], used: &[Pair], most: usize) -> usize {
    let fresh: Vec<_> =
        rounds.iter().filter(|round| round.iter().all(|pair| !used.contains(pair))).cloned().collect();
    let mut best = 0;
    for (index, round) in fresh.iter().enumerate() {
        if best < most {
            best = best.max(1 + depth(&fresh[index + 1..], round, most - 1));
        }
    }
    best
}

#[test]
fn the_top_half_meets_the_bottom_half_and_winners_meet_winners() {
    let mut swiss = event(Format::Swiss, 8, None);
    assert_eq!(swiss.play_out()[..2], ["AE FB CG HD", "DA BC EH GF"]);
    assert_eq!(swiss.rounds.len(), 3);
    assert_eq!(event(Format::Swiss, 5, None).play_next(), "AC DB E");
    assert_eq!(event(Format::Swiss, 9, None).planned_rounds(), 4);
}

#[test]
fn five_teams_play_four_rounds_without_a_repeat_whatever_the_results() {
    fn explore(swiss: &mut Tournament) {
        let next = swiss.pair().unwrap();
        // The last round's results pair nothing.
        for mut results in 0..if swiss.rounds.len() < 3 { 9 } else { 1 } {
            swiss.play(next.clone(), |_| {
                let result = [WON, DRAWN, LOST][results % 3];
                results /= 3;
                result
            });
            assert!(!has_repeat(swiss), "{:?}", swiss.rounds);
            if !swiss.is_finished() {
                explore(swiss);
            }
            swiss.rounds.pop();
        }
    }
    for bye_points in 0..=2 {
        let mut swiss = event(Format::Swiss, 5, Some(4));
        swiss.scheme.bye_points = bye_points;
        explore(&mut swiss);
    }
}

#[test]
fn rounds_beyond_everyone_meeting_share_the_rematches_out() {
    let mut swiss = event(Format::Swiss, 6, Some(10));
    swiss.play_out();
    assert_eq!(swiss.meeting_counts(), [2; 15]);
}

#[test]
fn a_late_entry_plays_at_once() {
    let mut swiss = event(Format::Swiss, 4, Some(3));
    swiss.play_next();
    swiss.enter();
    assert_eq!(swiss.pair().unwrap().byes, [TeamId(3)]);
}

#[test]
fn colours_stay_balanced_in_a_large_field() {
    let (mut swiss, mut rng) = (event(Format::Swiss, 41, Some(9)), Rng::with_seed(7));
    let mut whites = [0_i32; 41];
    while let Ok(next) = swiss.pair() {
        assert_eq!(swiss.check(&next), Ok(Vec::new()));
        for [white, black] in &next.matches {
            whites[white.0] += 1;
            whites[black.0] -= 1;
        }
        assert!(whites.iter().all(|surplus| surplus.abs() <= 2));
        swiss.play(next, |_| any_result(&mut rng));
    }
    assert_eq!(swiss.rounds.len(), 9);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn no_repeat_even_when_everyone_must_meet(teams in 2..=16_usize, spare in 0..2_u32, seed: u64) {
        let rounds = u32::try_from(teams.next_multiple_of(2) - 1).unwrap().saturating_sub(spare).max(1);
        let (mut swiss, mut rng) = (event(Format::Swiss, teams, Some(rounds)), Rng::with_seed(seed));
        for _ in 0..rounds {
            swiss.play(swiss.pair().unwrap(), |_| any_result(&mut rng));
        }
        prop_assert!(swiss.is_finished() && !has_repeat(&swiss));
    }

    /// With two games a match, colours cost nothing, which leaves the bye and the scores to compare.
    #[test]
    fn no_other_round_is_better(teams in 3..=8_usize, rounds in 2..=7_u32, seed: u64) {
        let (mut swiss, mut rng) = (event(Format::Swiss, teams, Some(rounds)), Rng::with_seed(seed));
        swiss.scheme.games_per_match = 2;
        while let Ok(next) = swiss.pair() {
            prop_assert_eq!(&swiss.pair().unwrap(), &next);
            let mut seats: Vec<_> = swiss.active().into_iter().map(Some).collect();
            seats.resize(seats.len().next_multiple_of(2), None);
            let (all, used, records) = (every_round(&seats), pairs_so_far(&swiss), swiss.records());
            let chosen = pairs_of(next.matches.iter().copied(), &next.byes);
            prop_assert!(all.iter().any(|round| round.iter().all(|pair| chosen.contains(pair))));
            prop_assert_eq!(chosen.len() * 2, seats.len());

            let is_fresh = |round: &&Vec<Pair>| round.iter().all(|pair| !used.contains(pair));
            let fresh: Vec<_> = all.iter().filter(is_fresh).cloned().collect();
            let flaws = |round: &Vec<Pair>| {
                let points = round.iter().map(|pair| pair.map(|team| Some(records[team?.0].match_points)));
                let bye = points.clone().find_map(|[own, other]| own.filter(|_| other.is_none()));
                let gaps: u32 = points.filter_map(|[a, b]| Some(a?.abs_diff(b?).pow(2))).sum();
                let open = depth(&fresh, round, swiss.rounds_left() - 1);
                let has_same_bye = round.iter().filter(|pair| pair[1].is_none()).all(|pair| chosen.contains(pair));
                (std::cmp::Reverse(open), bye, if has_same_bye { gaps } else { u32::MAX })
            };
            if let Some(best) = fresh.iter().map(flaws).min() {
                prop_assert!(is_fresh(&&chosen));
                prop_assert_eq!(flaws(&chosen), best);
            }

            let round = if rng.u8(..6) == 0 { shuffled(swiss.active(), &mut rng) } else { next };
            swiss.play(round, |_| any_result(&mut rng));
            match rng.u8(..6) {
                0 if swiss.active().len() < 8 => swiss.enter(),
                1 => swiss.teams[rng.usize(..teams)].withdrawn = true,
                _ => {}
            }
        }
        prop_assert!(swiss.is_finished());
    }
}
