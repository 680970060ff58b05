use proptest::{prelude::ProptestConfig, prop_assert, prop_assert_eq, proptest};

use super::*;

fn bracket(cup: &Tournament) -> Vec<String> {
    let slot = |slot: &[Option<TeamId>; 2]| String::from_iter(slot.map(|team| team.map_or('-', letter)));
    cup.bracket().iter().map(|slots| slots.iter().map(slot).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn the_top_seeds_get_the_byes_and_meet_last() {
    let mut cup = event(Format::Knockout, 6, None);
    assert_eq!(bracket(&cup), ["A- DE B- CF", "A- B-", "--"]);
    assert_eq!(cup.play_out(), ["DE CF A B", "AD BC", "BA"]);
    assert_eq!(bracket(&cup), ["A- DE B- CF", "AD BC", "AB"]);
    assert_eq!(bracket(&event(Format::Swiss, 6, None)), [""; 0]);
}

#[test]
fn a_tie_goes_to_the_higher_seed_or_the_last_decided_game() {
    let mut cup = event(Format::Knockout, 2, None);
    cup.play_by_hand("BA", &[DRAWN]);
    cup.rounds[0].matches[0].games = [LOST, WON, DRAWN].map(game).into();
    assert_eq!(cup.order(), "1A 2B");
    cup.scheme.knockout_tie = KnockoutTie::LastGame;
    assert_eq!(cup.order(), "1B 2A");
    cup.rounds[0].matches[0].games = [DRAWN; 3].map(game).into();
    assert_eq!(cup.order(), "1A 2B");
}

#[test]
fn a_double_forfeit_or_a_withdrawal_leaves_a_bye_and_a_round_of_byes_is_skipped() {
    let mut cup = event(Format::Knockout, 8, None);
    cup.play_next();
    cup.rounds[0].matches[0].forfeited = [true; 2];
    assert_eq!(bracket(&cup)[1..], ["D- BC", "D-"]);
    cup.teams[1].withdrawn = true;
    assert_eq!(cup.planned_rounds(), 2);
    assert_eq!(cup.play_out(), ["DC"]);
    assert_eq!(bracket(&cup), ["AH DE BG CF", "DC"]);
}

#[test]
fn a_corrected_result_changes_the_points_but_not_who_has_gone_through() {
    let mut cup = event(Format::Knockout, 8, None);
    cup.play_next();
    cup.play_next();
    cup.rounds[0].matches[0].games[0] = game(LOST);
    assert_eq!(bracket(&cup), ["AH DE BG CF", "AD BC", "AB"]);
    cup.play_out();
    assert_eq!(cup.order(), "1A 2B 3C 3D 5H 6G 7E 7F");
}

#[test]
fn the_bracket_goes_on_from_a_round_made_by_hand() {
    let mut cup = event(Format::Knockout, 4, None);
    cup.play_by_hand("BA C D", &[WON]);
    assert_eq!(cup.planned_rounds(), 3);
    assert_eq!(cup.play_out(), ["DB C", "BC"]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    #[test]
    fn it_ends_with_at_most_one_team_whatever_happens(teams in 2..20_usize, seed: u64) {
        let (mut cup, mut rng) = (event(Format::Knockout, teams, None), Rng::with_seed(seed));
        while let Ok(mut next) = cup.pair() {
            prop_assert!(cup.check(&next).is_ok());
            if rng.u8(..3) == 0 {
                next = shuffled(cup.contenders(), &mut rng);
                let unpaired = next.matches.split_off(rng.usize(1..=next.matches.len()));
                next.byes.extend(unpaired.as_flattened());
            }
            cup.play(next, |_| any_result(&mut rng));
            let round = rng.usize(..cup.rounds.len());
            cup.rounds[round].matches[0].forfeited = [rng.u8(..4) == 0, rng.u8(..4) == 0];
            cup.teams[rng.usize(..teams)].withdrawn |= rng.u8(..4) == 0;

            let bracket = cup.bracket();
            prop_assert_eq!(bracket.len(), cup.planned_rounds() as usize);
            for (round, slots) in cup.rounds.iter().zip(&bracket) {
                prop_assert_eq!(slots.as_flattened().iter().flatten().count(), round.teams().count());
            }
        }
        prop_assert!(cup.is_finished() && cup.contenders().len() <= 1);
    }
}
