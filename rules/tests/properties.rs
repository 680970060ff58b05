//! What holds in every game, checked on seeded random ones.

use branchess_rules::{Record, State, Status};
use branchess_test_support::random::{config, games, play};
use proptest::prelude::*;

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_score_equation_holds_at_every_moment((settings, throws) in games()) {
        let chips = settings.chips.0;
        play(settings, &throws, |_, game, _| {
            let State { score, branches, .. } = game.state();
            let halves_on = |status| {
                branches.iter().filter(|b| b.status == status).map(|b| 2 * i64::from(b.rating.chips())).sum::<i64>()
            };
            let scored = i64::from(score.white.halves() + score.black.halves());
            assert_eq!(scored + halves_on(Status::Live), 2 * chips + halves_on(Status::Selected));
            assert!(branches.iter().all(|branch| branch.rating.chips() > 0));
        });
    }

    #[test]
    fn a_refused_entry_changes_nothing((settings, throws) in games()) {
        play(settings, &throws, |before, after, taken| {
            // The debug form shows what the state does not, such as the positions counted for repetition.
            assert_eq!(format!("{before:?}") != format!("{after:?}"), taken);
        });
    }

    #[test]
    fn replaying_the_log_gives_the_live_state((settings, throws) in games()) {
        let game = play(settings, &throws, |_, _, _| {});
        let replayed = Record::replay(&serde_json::to_string(game.record())?)?;
        prop_assert_eq!(replayed.state(), game.state());
        prop_assert_eq!(replayed.record(), game.record());
    }

    #[test]
    fn a_turn_can_be_taken_back((settings, throws) in games()) {
        play(settings, &throws[..throws.len().min(20)], |before, after, _| {
            if after.state().ply > before.state().ply {
                assert_eq!(after.before_last_turn().expect("a turn was played").state(), before.state());
            }
        });
    }
}
