//! Where a member should be now.

use branchess_rules::Side;
use serde_json::{Value, json};

use crate::world::{TEAMS, World, shown};

fn place(world: &World, team: usize) -> Value {
    shown(world.home(&world.captains[team]).unwrap().place)
}

#[test]
fn a_team_is_sent_to_each_of_its_games_in_turn_and_then_told_who_has_won() {
    let mut world = World::event(2, &json!({"format": "match", "games_per_match": 2}));
    assert_eq!(place(&world, 0), json!({"is": "waiting", "more_rounds": true}));
    let games = world.open_round();
    let first = world.team(games[0], Side::White);
    let opponents = TEAMS[1 - first];
    assert_eq!(
        place(&world, first),
        json!({"is": "game", "id": games[0], "side": "white", "opponents": opponents})
    );
    world.adjudicate(games[0], "1-0");
    assert_eq!(
        place(&world, first),
        json!({"is": "game", "id": games[1], "side": "black", "opponents": opponents})
    );
    world.adjudicate(games[1], "0-1");
    assert_eq!(place(&world, 1 - first), json!({"is": "over", "winners": [TEAMS[first]]}));
}

#[test]
fn a_team_that_is_through_with_the_last_round_waits_for_no_other() {
    let mut world = World::event(4, &json!({"format": "swiss", "rounds": 1}));
    let games = world.open_round();
    world.adjudicate(games[0], "1-0");
    assert_eq!(
        place(&world, world.team(games[0], Side::White)),
        json!({"is": "waiting", "more_rounds": false})
    );
}

#[test]
fn a_team_is_out_after_a_knockout_loss_or_a_withdrawal() {
    let mut world = World::event(4, &json!({"format": "knockout"}));
    let games = world.open_round();
    world.adjudicate(games[0], "1-0");
    let [winner, loser] = Side::BOTH.map(|side| world.team(games[0], side));
    assert_eq!(place(&world, winner), json!({"is": "waiting", "more_rounds": true}));
    assert_eq!(place(&world, loser), json!({"is": "out", "withdrawn": false}));

    let leaving = world.team(games[1], Side::White);
    world.step(&json!({"do": "withdraw", "team": leaving})).unwrap();
    assert_eq!(place(&world, leaving), json!({"is": "out", "withdrawn": true}));
}

#[test]
fn under_a_delay_a_team_gets_its_game_at_once_and_the_winner_late() {
    let mut world = World::event(2, &json!({"double": true, "delay_s": 60}));
    world.play_round();
    let last = world.open_round()[0];
    assert_eq!(place(&world, 0)["id"], json!(last));
    world.adjudicate(last, "0-1");
    assert_eq!(place(&world, 0)["is"], "waiting");
    world.wait(60_000);
    assert_eq!(place(&world, 0)["is"], "over");
}
