use proptest::{prelude::ProptestConfig, prop_assert, prop_assert_eq, proptest};

use super::*;

#[test]
fn the_tables_are_the_published_ones() {
    let table = |teams| event(Format::RoundRobin, teams, None).play_out();
    assert_eq!(table(4), ["AD BC", "DC AB", "BD CA"]);
    assert_eq!(table(5), ["BE CD A", "EC AB D", "CA DE B", "AD BC E", "DB EA C"]);
    assert_eq!(table(6), ["AF BE CD", "FD EC AB", "BF CA DE", "FE AD BC", "CF DB EA"]);
    assert_eq!(
        table(8),
        [
            "AH BG CF DE",
            "HE FD GC AB",
            "BH CA DG EF",
            "HF GE AD BC",
            "CH DB EA FG",
            "HG AF BE CD",
            "DH EC FB GA"
        ]
    );
}

#[test]
fn a_double_gives_both_colours_against_everyone_and_never_three_running() {
    for teams in 2..=12 {
        let mut league = event(Format::RoundRobin, teams, None);
        league.scheme.double = true;
        assert_eq!(league.planned_rounds() as usize, 2 * (teams.next_multiple_of(2) - 1));
        while let Ok(next) = league.pair() {
            assert_eq!(league.check(&next), Ok(Vec::new()), "{teams} teams");
            league.play_next();
        }
        let ordered: std::collections::BTreeSet<_> = league.matches().map(|played| played.teams).collect();
        assert_eq!([ordered.len(), league.matches().count()], [teams * (teams - 1); 2]);
    }
}

#[test]
fn the_number_of_rounds_stops_early_or_adds_a_cycle() {
    for (wanted, played) in [(2, 2), (3, 3), (4, 4), (6, 6), (9, 6)] {
        assert_eq!(event(Format::RoundRobin, 4, Some(wanted)).play_out().len(), played);
    }
}

#[test]
fn a_withdrawal_forfeits_what_is_owed_and_a_bye_is_worth_nothing() {
    let mut league = event(Format::RoundRobin, 5, None);
    league.play_next();
    league.teams[4].withdrawn = true;
    assert_eq!(league.play_out(), ["AB C D", "CA B D", "AD BC", "DB A C"]);
    let points: Vec<_> = league.standings().iter().map(|row| (row.match_points, row.game_points)).collect();
    assert_eq!(points, [(8, 40.0), (6, 30.0), (4, 20.0), (2, 10.0), (0, 0.0)]);
}

#[test]
fn any_first_round_by_hand_costs_no_extra_round() {
    for teams in [5, 6, 16, 21] {
        let mut league = event(Format::RoundRobin, teams, None);
        league.play(shuffled(league.active(), &mut Rng::with_seed(1)), |_| WON);
        assert_eq!(league.play_out().len(), teams.next_multiple_of(2) - 2);
        assert!(league.meeting_counts().iter().all(|&count| count == 1));
    }
}

#[test]
fn a_round_is_added_only_where_it_must_be() {
    let mut league = event(Format::RoundRobin, 8, None);
    league.play_next();
    league.play_by_hand("HD FE GC AB", &[WON; 4]);
    assert_eq!((league.planned_rounds(), league.play_out().len()), (7, 5));

    let mut league = event(Format::RoundRobin, 4, Some(3));
    league.play_next();
    league.play_by_hand("DA CB", &[WON; 2]);
    assert_eq!((league.planned_rounds(), league.play_out().len()), (4, 2));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn everyone_meets_whatever_is_changed_by_hand(teams in 3..10_usize, double: bool, seed: u64) {
        let (mut league, mut rng) = (event(Format::RoundRobin, teams, None), Rng::with_seed(seed));
        league.scheme.double = double;
        for _ in 0..rng.usize(1..4) {
            let mut round = shuffled(league.active(), &mut rng);
            round.matches.truncate(rng.usize(1..8));
            league.play(round, |_| WON);
        }
        league.teams[rng.usize(..teams)].withdrawn = rng.bool();
        let before = league.meeting_counts();
        while !league.is_finished() {
            league.play_next();
            prop_assert!(league.rounds.len() <= 2 * teams + 6);
        }
        let expected: Vec<u32> = before.iter().map(|&count| count.max(1 + u32::from(double))).collect();
        prop_assert_eq!(league.meeting_counts(), expected);
    }
}
