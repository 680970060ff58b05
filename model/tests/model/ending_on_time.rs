//! A time for each turn, a turn limit, and decided games.

use branchess_model::view;
use branchess_protocol::{GameId, Phase, Problem, StopCause};
use branchess_rules::{Side, Status};
use serde_json::{Value, json};

use crate::{
    clocks::Table,
    world::{World, shown},
};

/// After 1. e4 e5, with 30 s for each turn.
fn timed() -> Table {
    let mut table = Table::of(&json!({"clock": {"per_turn_s": 30}}));
    play(&mut table, &["e4", "e5"]);
    table
}

fn play(table: &mut Table, moves: &[&str]) {
    moves.iter().for_each(|san| table.play(table.world.now, san).unwrap());
}

fn send(table: &mut Table, turn: &Value) {
    table.send(table.world.now, turn).unwrap();
}

fn decide(table: &mut Table, step: &Value) {
    let state = table.world.game(table.id).game.state();
    let (token, action) =
        (table.token(state.to_move), json!({"type": "decide", "ply": state.ply, "step": step}));
    table.world.act(table.id, &token, &action).unwrap();
}

fn auto_send(table: &Table) -> Value {
    shown(view::room::decision(table.world.scope(table.id), Side::White, &table.world.context()).auto_send)
}

fn steps(world: &World, id: GameId) -> Value {
    shown(view::game::history(&view::game::export(world.scope(id), None).unwrap()).unwrap().steps)
}

fn progress(table: &Table) -> Value {
    shown(table.world.game(table.id).progress(table.world.now))
}

#[test]
fn when_the_time_is_up_the_turn_goes_as_the_room_was_shown_it() {
    let mut table = Table::of(&json!({"clock": {"per_turn_s": 30}}));
    send(&mut table, &json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}}));
    table.world.wait(100_000);
    send(
        &mut table,
        &json!({"moves": {"1": "e5", "2": "d5"}, "split": {"board": 2, "move": "e5", "rating": 1}}),
    );
    decide(&mut table, &json!({"do": "draft", "to": {"moves": {"1": "Nf3"}, "pass": {"from": 1, "to": 2}}}));
    decide(&mut table, &json!({"do": "propose", "idea": {"kind": "move", "board": 2, "move": "c4"}}));

    let announced = auto_send(&table);
    assert_eq!((&announced["at"], &announced["automatic"]), (&json!(130_000), &json!([3])));
    assert_eq!(table.clock(129_999), (1, 30_000, true));
    assert_eq!(table.clock(131_000), (30_000, 29_000, true));
    table.world.restart_after(1_000);
    let step = &steps(&table.world, table.id)[2];
    assert_eq!((&step["entry"]["turn"], &step["automatic"]), (&announced["turn"], &json!([3])));
    let moves = &announced["turn"]["moves"];
    assert_eq!((&moves["1"], &moves["2"]), (&json!("Nf3"), &json!("c4")));
    assert_ne!(moves["3"], "dxe5", "a waiting move wins nothing");
}

#[test]
fn the_third_turn_running_without_any_input_is_a_timeout() {
    let mut table = timed();
    table.world.wait(120_000);
    assert_eq!(
        (table.world.game(table.id).game.state().ply, &auto_send(&table)["times_out"]),
        (6, &json!(true))
    );
    table.world.wait(30_000);
    assert_eq!(steps(&table.world, table.id)[6]["entry"], json!({"timeout": "white"}));
}

#[test]
fn any_input_starts_that_count_again() {
    let mut table = timed();
    table.world.wait(120_000);
    decide(&mut table, &json!({"do": "propose", "idea": {"kind": "offer_draw", "board": 1}}));
    assert_eq!(auto_send(&table)["times_out"], false);
    table.world.wait(60_000);
    assert_eq!(steps(&table.world, table.id)[7]["entry"], json!({"timeout": "black"}));
}

#[test]
fn a_pause_and_an_outage_keep_the_turns_time_and_a_takeback_gives_it_again() {
    let mut table = timed();
    table.world.wait(10_000);
    table.world.rule(table.id, &json!({"do": "pause"})).unwrap();
    assert_eq!((table.clock(500_000), auto_send(&table)), ((20_000, 30_000, false), Value::Null));
    table.world.rule(table.id, &json!({"do": "resume"})).unwrap();
    table.world.restart_after(3_600_000);
    assert_eq!(table.clock(900_000), (20_000, 30_000, false));
    table.world.connect(&table.white);
    table.world.wait(25_000);
    let seq = table.world.game(table.id).seq;
    table.world.rule(table.id, &json!({"do": "take_back", "seq": seq})).unwrap();
    assert_eq!(
        (table.world.game(table.id).game.state().ply, table.world.clock(table.id)),
        (2, (30_000, 30_000, true))
    );
}

#[test]
fn at_the_limit_each_branch_is_ruled_with_its_captures_played_out() {
    let mut table = Table::of(&json!({"turn_limit": 2}));
    play(&mut table, &["e4", "e5", "d4"]);
    send(&mut table, &json!({"moves": {"1": "exd4"}, "split": {"board": 1, "move": "Qg5", "rating": 4}}));
    let bases = json!([
        {"branch": 2, "basis": {"by": "material", "lead": 0}}, {"branch": 3, "basis": {"by": "material", "lead": 9}}]);
    assert_eq!(progress(&table)["stopped"], json!({"cause": "turn_limit", "bases": bases}));
    assert_eq!(progress(&table)["result"]["score"], json!({"white": 7, "black": 3}));

    let seq = table.world.game(table.id).seq;
    table.world.rule(table.id, &json!({"do": "take_back", "seq": seq})).unwrap();
    assert_eq!((&progress(&table)["phase"], &progress(&table)["stopped"]), (&json!("playing"), &Value::Null));
    play(&mut table, &["Nc6"]);
    table.world.restart_after(1_000);
    assert_eq!(progress(&table)["result"]["score"], json!({"white": 5, "black": 5}));
}

/// Black resigns a branch of so many of the ten chips.
fn with_a_lead(chips: u8, request: &Value) -> Table {
    let mut table = Table::of(request);
    send(&mut table, &json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": chips}}));
    send(&mut table, &json!({"moves": {"1": "e5"}, "resign": [2]}));
    table
}

#[test]
fn a_lead_that_can_be_equalled_decides_nothing() {
    let mut table = with_a_lead(5, &json!({"stop_when_decided": true}));
    assert_eq!((&progress(&table)["phase"], &progress(&table)["decided"]), (&json!("playing"), &Value::Null));
    assert_eq!(table.agree(0, Side::White, "stop"), Err(Problem::NotDecided));
}

#[test]
fn a_decided_game_stops_when_both_captains_agree_or_at_once_if_it_was_set_up_so() {
    let mut table = with_a_lead(6, &json!({}));
    table.agree(0, Side::White, "stop").unwrap();
    play(&mut table, &["Nf3"]);
    assert_eq!(
        (&progress(&table)["phase"], &progress(&table)["decided"]),
        (&json!("playing"), &json!("white"))
    );
    play(&mut table, &["Nc6"]);
    table.agree(0, Side::Black, "stop").unwrap();

    for table in [table, with_a_lead(6, &json!({"stop_when_decided": true}))] {
        assert_eq!(progress(&table)["result"]["score"], json!({"white": 8, "black": 2}));
        assert_eq!(
            (&progress(&table)["stopped"]["cause"], &progress(&table)["offers"]),
            (&json!("decided"), &json!([]))
        );
    }
}

fn scenario() -> Value {
    let log = json!([{"turn": {"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}}}]);
    json!({"title": "Two openings", "text": "Choose.", "record": {"format": 1, "log": log}})
}

#[test]
fn every_game_of_an_event_starts_from_its_scenario_and_ends_by_itself_in_time() {
    let settings = json!({
        "games_per_match": 2, "scenario": scenario(), "clock": {"per_turn_s": 30}, "turn_limit": 2, "delay_s": 5});
    let mut world = World::event(2, &settings);
    world.restart_after(1_000);
    world.connect_captains();
    let games = world.open_round();
    world.wait(4 * 30_000 + 30_000 + 4 * 30_000);
    for &game in &games {
        let (state, progress) = (world.game(game).game.state(), world.game(game).progress(world.now));
        assert_eq!((state.ply, progress.stopped.unwrap().cause), (5, StopCause::TurnLimit));
        assert_eq!(
            Vec::from_iter(state.branches.iter().map(|branch| branch.status))[1..],
            [Status::Adjudicated; 2]
        );
    }
    assert_eq!(world.public_view()["finished"], false);
    world.wait(5_000);
    assert_eq!(world.public_view()["finished"], true);
}

#[test]
fn a_rematch_starts_from_the_scenario_again() {
    let mut table = Table::of(&json!({"scenario": scenario(), "turn_limit": 1}));
    send(&mut table, &json!({"moves": {"1": "e5", "2": "d5"}}));
    send(&mut table, &json!({"moves": {"1": "Nf3", "2": "Nf3"}}));
    Side::BOTH.into_iter().for_each(|side| table.agree(0, side, "rematch").unwrap());
    let rematch = &table.world.games[1].play;
    assert_eq!(
        (rematch.phase(), rematch.game.live().count(), rematch.setup.turn_limit),
        (Phase::Playing, 2, Some(1))
    );
}
