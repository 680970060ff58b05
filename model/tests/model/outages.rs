//! Nobody loses on time because the hall could not reach the server.

use branchess_model::{Command, event::EventCommand};
use branchess_protocol::{GameId, Hold, Phase};
use branchess_rules::{Millis, Side};
use serde_json::json;

use crate::{clocks::Table, world::World};

const HOUR: Millis = 3_600_000;

/// Ten seconds into a round with a minute for each team.
fn round(teams: usize) -> (World, Vec<GameId>) {
    let mut world = World::event(teams, &json!({"clock": {"base_s": 60, "increment_s": 0}}));
    let games = world.open_round();
    world.wait(10_000);
    (world, games)
}

fn holds(world: &World, game: GameId) -> Vec<Hold> {
    world.game(game).progress(world.now).holds
}

#[test]
fn after_a_restart_each_game_waits_for_its_team_to_move() {
    let (mut world, games) = round(4);
    world.restart_after(HOUR);
    world.wait(120_000);
    assert!(games.iter().all(|&game| world.clock(game) == (50_000, 60_000, false)));
    assert_eq!(world.public_view()["paused"], true);

    world.connect(&world.captain(games[0], Side::White));
    world.connect(&world.captain(games[1], Side::Black));
    world.wait(1_000);
    assert_eq!(world.clock(games[0]), (49_000, 60_000, true));
    assert_eq!(holds(&world, games[1]), [Hold::Outage]);
}

#[test]
fn the_organiser_can_go_on_without_a_team_that_stays_away() {
    let (mut world, games) = round(2);
    world.restart_after(HOUR);
    world.step(&json!({"do": "resume"})).unwrap();
    world.wait(50_000);
    assert_eq!(world.game(games[0]).phase(), Phase::Over);
}

#[test]
fn a_standalone_game_waits_for_either_team() {
    let Table { mut world, id, black, .. } = Table::started();
    world.restart_after(HOUR);
    world.wait(120_000);
    assert_eq!(world.clock(id), (60_000, 60_000, false));
    world.connect(&black);
    world.wait(1_000);
    assert_eq!(world.clock(id), (59_000, 60_000, true));
}

#[test]
fn a_second_restart_takes_no_time_either() {
    let (mut world, games) = round(2);
    for _ in 0..2 {
        world.restart_after(HOUR);
        world.wait(90_000);
    }
    assert_eq!(world.clock(games[0]), (50_000, 60_000, false));
}

#[test]
fn a_game_without_clocks_is_not_held() {
    let mut world = World::event(2, &json!({}));
    let game = world.open_round()[0];
    world.restart_after(HOUR);
    assert_eq!(world.game(game).phase(), Phase::Playing);
}

#[test]
fn a_round_whose_time_came_while_the_server_was_off_waits_for_the_organiser() {
    let mut world = World::event(2, &json!({"clock": {"base_s": 60, "increment_s": 0}}));
    let at = world.unix_time() + HOUR;
    world.step(&json!({"do": "schedule", "at": at})).unwrap();
    world.restart_after(2 * HOUR);
    world.wait(5_000);

    let desk = world.desk();
    assert_eq!((&desk["event"]["rounds"], &desk["missed"]), (&json!([]), &json!(at)));
    assert_eq!(desk["log"][0]["deed"], json!({"did": "miss_schedule", "round": 1}));
    world.open_round();
    assert_eq!(world.desk()["missed"], json!(null));
}

#[test]
fn a_round_whose_time_comes_after_a_restart_opens() {
    let mut world = World::event(2, &json!({}));
    world.step(&json!({"do": "schedule", "at": world.unix_time() + HOUR})).unwrap();
    world.restart_after(HOUR - 5_000);
    world.wait(4_000);
    assert_eq!(world.games.len(), 0);
    world.wait(2_000);
    assert_eq!(world.games.len(), 1);
}

#[test]
fn an_event_from_an_archive_has_its_round_paused() {
    let (mut world, games) = round(2);
    world.organiser = world.run(&Command::Event(EventCommand::Restore)).unwrap().token.unwrap();
    world.wait(120_000);
    assert_eq!((holds(&world, games[0]), world.clock(games[0]).0), (vec![Hold::Round], 50_000));
    assert_eq!(world.desk()["log"][0]["deed"]["did"], "pause_after_import");
}

#[test]
fn an_event_from_an_archive_does_not_open_a_round_whose_time_has_passed() {
    let mut world = World::event(2, &json!({}));
    world.step(&json!({"do": "schedule", "at": world.unix_time() + HOUR})).unwrap();
    world.now += 2 * HOUR;
    world.organiser = world.run(&Command::Event(EventCommand::Restore)).unwrap().token.unwrap();
    assert!(world.games.is_empty() && world.desk()["missed"].is_u64());
}

#[test]
fn when_every_team_falls_silent_the_clocks_go_back_and_wait() {
    let (mut world, games) = round(4);
    world.captains.clone().iter().for_each(|captain| world.disconnect(captain));
    world.wait(120_000);
    assert!(games.iter().all(|&game| world.clock(game) == (50_500, 60_000, false)));

    world.connect_captains();
    assert!(games.iter().all(|&game| world.clock(game).2));
}

#[test]
fn teams_that_are_connected_show_that_the_network_works() {
    let (mut world, games) = round(4);
    world.adjudicate(games[0], "1-0");
    for side in Side::BOTH {
        world.disconnect(&world.captain(games[1], side));
        world.wait(6_000);
    }
    world.wait(20_000);
    assert_eq!((holds(&world, games[1]), world.clock(games[1])), (vec![], (18_000, 60_000, true)));
}
