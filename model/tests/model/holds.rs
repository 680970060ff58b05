//! Play goes on only while nothing holds it, and each holder lifts its own hold.

use branchess_model::view::index;
use branchess_protocol::{Hold, Phase, Problem};
use branchess_rules::Side;
use serde_json::{Value, json};

use crate::world::World;

fn clock() -> Value {
    json!({"base_s": 600, "increment_s": 0})
}

#[test]
fn a_game_that_has_not_begun_is_held_by_its_round() {
    let mut world = World::event(2, &json!({"ready_check": true, "clock": clock()}));
    let game = world.open_round()[0];
    world.step(&json!({"do": "pause"})).unwrap();
    for side in Side::BOTH {
        world.agree(game, &world.captain(game, side), "start").unwrap();
    }
    assert_eq!(world.play(game, "e4"), Err(Problem::GameIsPaused));

    world.step(&json!({"do": "resume"})).unwrap();
    world.play(game, "e4").unwrap();
}

#[test]
fn a_matchs_next_game_waits_while_the_round_is_paused() {
    let mut world = World::event(2, &json!({"games_per_match": 2, "clock": clock()}));
    let games = world.open_round();
    world.step(&json!({"do": "pause"})).unwrap();
    world.adjudicate(games[0], "1-0");
    world.wait(120_000);
    assert_eq!(world.play(games[1], "e4"), Err(Problem::GameIsPaused));
    assert_eq!(world.clock(games[1]), (600_000, 600_000, false));

    world.step(&json!({"do": "resume"})).unwrap();
    world.wait(31_000);
    assert_eq!(world.clock(games[1]), (599_000, 600_000, true));
}

#[test]
fn resuming_the_round_leaves_the_arbiters_and_the_captains_pauses() {
    let mut world = World::event(6, &json!({"clock": clock()}));
    let games = world.open_round();
    world.rule(games[0], &json!({"do": "pause"})).unwrap();
    for side in Side::BOTH {
        world.agree(games[1], &world.captain(games[1], side), "pause").unwrap();
    }
    world.step(&json!({"do": "pause"})).unwrap();
    world.step(&json!({"do": "resume"})).unwrap();

    let holds: Vec<_> = games.iter().map(|&game| world.game(game).progress(0).holds).collect();
    assert_eq!(holds, [vec![Hold::Arbiter], vec![Hold::Captains], vec![]]);
    assert_eq!(Vec::from_iter(games.iter().map(|&game| world.clock(game).2)), [false, false, true]);
}

#[test]
fn resuming_one_game_leaves_the_rounds_pause() {
    let mut world = World::event(2, &json!({"clock": clock()}));
    let game = world.open_round()[0];
    world.rule(game, &json!({"do": "pause"})).unwrap();
    world.step(&json!({"do": "pause"})).unwrap();
    world.rule(game, &json!({"do": "resume"})).unwrap();
    assert_eq!(world.game(game).progress(0).holds, [Hold::Round]);
    assert_eq!(world.rule(game, &json!({"do": "resume"})), Err(Problem::WholeRoundPaused));
}

#[test]
fn a_game_that_a_takeback_reopens_is_held_by_its_paused_round() {
    let mut world = World::event(4, &json!({"clock": clock()}));
    let game = world.open_round()[0];
    ["f3", "e5", "g4", "Qh4"].into_iter().for_each(|san| world.play(game, san).unwrap());
    world.step(&json!({"do": "pause"})).unwrap();
    world.rule(game, &json!({"do": "take_back", "seq": world.game(game).seq})).unwrap();
    assert_eq!((world.game(game).phase(), world.clock(game).2), (Phase::Paused, false));
}

#[test]
fn an_announcement_gives_a_game_without_clocks_nothing_to_stay_in_memory_for() {
    let mut world = World::event(2, &json!({}));
    let game = world.open_round()[0];
    world.step(&json!({"do": "announce", "text": "Ten minutes left"})).unwrap();
    assert_eq!(index::due(world.scope(game), &world.context()), None);
}

#[test]
fn a_ruling_is_stored_without_its_english() {
    let mut world = World::event(2, &json!({}));
    world.open_round();
    world.step(&json!({"do": "pause"})).unwrap();
    assert_eq!(world.desk()["log"][0]["message"], "The organiser paused round 1.");
    assert!(!["The organiser", "paused round"].iter().any(|words| world.stored_text().contains(words)));
}
