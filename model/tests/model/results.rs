//! A game has one result, wherever it is shown.

use branchess_model::{access::Digest, view};
use branchess_protocol::{GameId, Phase, Problem};
use branchess_rules::Side;
use serde_json::{Value, json};

use crate::world::{TEAMS, World, shown};

/// The game's result, after checking that every view of it has the same. The event must have no delay.
pub(crate) fn agreed_result(world: &World, id: GameId) -> Value {
    let (game, context) = (world.scope(id), world.context());
    let (summary, health) = (view::index::game(game, &context).summary, view::game::health(game, &context));
    let rows = world.viewed(None, |viewer| view::report::rows(&viewer.view())).unwrap();
    let result = world.game(id).progress(world.now).result;
    let mut others = vec![summary.result, health.result, view::game::export(game, None).unwrap().result];
    others.extend(rows.iter().filter(|row| row.game.id == id).map(|row| row.game.result));
    assert!(others.iter().all(|&other| other == result), "{result:?} and {others:?}");
    assert!(result.is_none_or(|result| [summary.score, health.score] == [result.score; 2]));
    shown(result)
}

/// Checks each team's points in the standings against the matches, walkovers and byes that are shown.
pub(crate) fn check_standings_add_up(event: &Value) {
    let list = |value: &Value| value.as_array().unwrap().clone();
    let rounds = list(&event["rounds"]);
    let matches: Vec<Value> =
        rounds.iter().flat_map(|round| list(&round["matches"])).chain(list(&event["walkovers"])).collect();
    for row in list(&event["standings"]) {
        let earned = |points: &str| -> f64 {
            let own = matches.iter().flat_map(|table| (0..2).map(move |index| (table, index)));
            let own = own.filter(|&(table, index)| table["teams"][index] == row["id"]);
            own.filter_map(|(table, index)| table["score"][points][index].as_f64()).sum()
        };
        let byes = rounds.iter().filter(|round| list(&round["byes"]).contains(&row["id"])).count() as f64;
        let of_byes = |each: &Value| byes * each.as_f64().unwrap_or(0.0);
        let match_points = earned("match_points") + of_byes(&event["setup"]["scheme"]["bye_points"]);
        assert_eq!(row["match_points"].as_f64(), Some(match_points), "{row} in {event}");
        let game_points = earned("game_points") + of_byes(&event["bye_game_points"]);
        assert!((row["game_points"].as_f64().unwrap() - game_points).abs() < 1e-6, "{row} in {event}");
    }
}

fn correct(world: &mut World, game: GameId, white: u32, black: u32) {
    world.step(&json!({"do": "correct", "game": game, "score": {"white": white, "black": black}})).unwrap();
}

fn leader(world: &World) -> Value {
    world.public_view()["standings"][0]["id"].clone()
}

#[test]
fn a_correction_shows_everywhere() {
    let mut world = World::event(2, &json!({}));
    let game = world.open_round()[0];
    world.adjudicate(game, "1/2-1/2");
    correct(&mut world, game, 3, 13);
    let result = agreed_result(&world, game);
    assert_eq!((&result["score"], &result["corrected"]), (&json!({"white": 3, "black": 13}), &json!(true)));
    assert_eq!(leader(&world), world.team(game, Side::Black));
    assert_eq!(world.rule(game, &json!({"do": "take_back", "seq": 99})), Err(Problem::GameIsFinal));
}

#[test]
fn a_correction_is_as_late_as_the_broadcast() {
    let mut world = World::event(2, &json!({"delay_s": 60}));
    let game = world.play_round()[0];
    world.wait(60_000);
    correct(&mut world, game, 3, 13);
    assert_eq!(leader(&world), world.team(game, Side::White));
    assert!(!view::game::export(world.scope(game), None).unwrap().result.unwrap().corrected);
    let told = |world: &World| world.home(&world.captains[0]).unwrap().log.len();
    assert_eq!(told(&world), 0);
    world.wait(60_000);
    assert_eq!(told(&world), 1);
    assert_eq!(agreed_result(&world, game)["corrected"], true);
}

#[test]
fn a_correction_takes_the_place_of_a_forfeit() {
    let mut world = World::event(2, &json!({}));
    let game = world.open_round()[0];
    world.step(&json!({"do": "forfeit", "round": 1, "table": 1, "teams": [true, false]})).unwrap();
    assert_eq!(agreed_result(&world, game)["forfeited"], json!({"white": true, "black": false}));
    assert_eq!(leader(&world), world.team(game, Side::Black));
    assert_eq!(world.viewed(None, |viewer| viewer.games_on_show()), Ok(vec![game]));
    let organiser = Digest::of(&world.organiser);
    let report =
        world.viewed(Some(&world.organiser), |viewer| view::report::progress(viewer, &organiser, None, None));
    assert_eq!(report.unwrap().unwrap().played.len(), 1);

    correct(&mut world, game, 8, 2);
    assert_eq!(agreed_result(&world, game)["score"], json!({"white": 8, "black": 2}));
    assert_eq!(leader(&world), world.team(game, Side::White));
    assert_eq!(world.public_view()["rounds"][0]["matches"][0]["forfeited"], json!([false, false]));
}

#[test]
fn the_matches_that_a_withdrawn_team_misses_are_shown_as_forfeits() {
    let mut world = World::event(5, &json!({}));
    world.play_round();
    world.play_round();
    let event = world.public_view();
    let leaving = (0..5).find(|&team| (0..2).all(|round| event["rounds"][round]["byes"][0] != team)).unwrap();
    world.step(&json!({"do": "withdraw", "team": leaving})).unwrap();
    while world.public_view()["finished"] == false {
        check_standings_add_up(&world.public_view());
        world.play_round();
    }

    let event = world.public_view();
    check_standings_add_up(&event);
    let walkovers = event["walkovers"].as_array().unwrap();
    assert_eq!(walkovers.len(), 2);
    for walkover in walkovers {
        let (own, round) =
            (usize::from(walkover["teams"][1] == leaving), walkover["round"].as_u64().unwrap());
        assert_eq!(
            (&walkover["forfeited"][own], &walkover["forfeited"][1 - own]),
            (&json!(true), &json!(false))
        );
        let byes = event["rounds"][usize::try_from(round).unwrap() - 1]["byes"].as_array().unwrap();
        assert!(!byes.contains(&walkover["teams"][1 - own]));
    }
}

#[test]
fn a_swiss_draft_that_a_correction_contradicts_is_marked() {
    let mut world = World::event(4, &json!({"format": "swiss", "rounds": 2}));
    let games = world.play_round();
    world.step(&json!({"do": "pair"})).unwrap();
    let draft = world.desk()["draft"].clone();
    assert_eq!(draft["outdated"], false);

    correct(&mut world, games[0], 0, 10);
    assert_eq!(world.desk()["draft"]["outdated"], true);
    world.step(&json!({"do": "pair"})).unwrap();
    assert_eq!(world.desk()["draft"]["outdated"], false);
    assert_ne!(world.desk()["draft"]["pairing"], draft["pairing"]);
}

#[test]
fn a_final_that_a_correction_contradicts_has_a_note_and_can_be_paired_again() {
    let mut world = World::event(4, &json!({"format": "knockout"}));
    let semi_final = world.play_round()[0];
    let wrong_final = world.open_round()[0];
    let pair_again = json!({"do": "pair_again", "round": 2});
    assert_eq!(world.step(&pair_again), Err(Problem::RoundFollowsResults));

    correct(&mut world, semi_final, 0, 10);
    let [went_through, winner] = Side::BOTH.map(|side| world.team(semi_final, side));
    let note = &world.public_view()["bracket_notes"][0];
    assert_eq!([&note["round"], &note["went_through"], &note["winner"]], [1, went_through, winner]);
    assert_eq!(world.desk()["can_pair_again"], true);
    assert_eq!(shown(world.home(&world.captains[winner]).unwrap().place)["is"], "waiting");

    world.step(&pair_again).unwrap();
    assert_eq!(world.step(&pair_again), Err(Problem::RoundFollowsResults));
    let right_final = world.open_round()[0];
    assert!(Side::BOTH.map(|side| world.team(right_final, side)).contains(&winner));
    assert_eq!(world.game(wrong_final).phase(), Phase::Aborted);
    assert_eq!(world.public_view()["bracket_notes"], json!([]));
}

#[test]
fn a_renamed_team_has_one_name_in_all_its_games() {
    let mut world = World::event(2, &json!({"double": true}));
    let games = [world.play_round()[0], world.open_round()[0]];
    world.step(&json!({"do": "rename_team", "team": 0, "name": "Wasps"})).unwrap();
    for game in games {
        let names = view::game::export(world.scope(game), None).unwrap().setup.names;
        let expected = |side| if world.team(game, side) == 0 { "Wasps" } else { TEAMS[1] };
        assert!(Side::BOTH.into_iter().all(|side| names[side].as_deref() == Some(expected(side))));
    }
}
