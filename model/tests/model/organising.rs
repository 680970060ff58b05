//! Changing an event's plan, and what its pages say of a round.

use branchess_model::view;
use branchess_protocol::{Mode, Problem};
use branchess_rules::Side;
use serde_json::{Value, json};

use crate::world::World;

#[test]
fn the_format_can_change_until_the_first_round_opens() {
    let mut world = World::event(3, &json!({"format": "swiss", "rounds": 4}));
    let format = |format: &str| json!({"do": "set_format", "format": format});
    world.step(&json!({"do": "pair"})).unwrap();
    assert_eq!(world.step(&format("match")), Err(Problem::MatchIsFull));
    let no_rounds = json!({"do": "set_format", "format": "swiss", "rounds": 0});
    assert_eq!(world.step(&no_rounds), Err(Problem::BadRoundCount { most: 400 }));

    world.step(&format("round_robin")).unwrap();
    world.restart_after(1_000);
    let view = world.public_view();
    assert_eq!(view["planned_rounds"], 3);
    assert_eq!(view["setup"]["scheme"]["bye_points"], 0);
    assert_eq!(world.desk()["draft"], Value::Null);
    world.open_round();
    assert_eq!(world.step(&format("swiss")), Err(Problem::FormatIsFixed));
}

#[test]
fn an_event_can_be_ended_between_rounds() {
    let mut world = World::event(4, &json!({"format": "swiss", "rounds": 3, "delay_s": 60}));
    let end = json!({"do": "end"});
    assert_eq!(world.step(&end), Err(Problem::NothingToEnd));
    let games = world.open_round();
    assert_eq!(world.step(&end), Err(Problem::RoundInPlay { round: 1 }));
    games.iter().for_each(|&game| world.adjudicate(game, "1-0"));
    world.step(&json!({"do": "schedule", "at": world.unix_time() + 30_000})).unwrap();

    world.step(&end).unwrap();
    let stored = world.stored_entries();
    world.step(&end).unwrap();
    assert_eq!(world.stored_entries(), stored);
    assert_eq!(world.desk()["event"]["finished"], true);
    assert_eq!(world.public_view()["finished"], false);
    assert_eq!(world.try_open_round(), Err(Problem::AllRoundsPlayed));

    world.wait(60_000);
    world.restart_after(1_000);
    assert_eq!(world.public_view()["planned_rounds"], 1);
    assert!(world.home(&world.captains[0]).unwrap().finished);
}

#[test]
fn a_huge_score_is_refused_in_plain_words() {
    let mut world = World::event(2, &json!({}));
    let game = world.play_round()[0];
    for points in [100_000.5, 1e30] {
        let step = json!({"do": "correct", "game": game, "score": {"white": points, "black": 0}});
        assert_eq!(world.step(&step), Err(Problem::BadScore { most: 100_000 }));
    }
}

#[test]
fn a_team_is_told_the_deadline_while_it_plays() {
    let mut world = World::event(2, &json!({"round_minutes": 18}));
    let deadline = |world: &World| world.home(&world.captains[0]).unwrap().deadline;
    let (opened, game) = (world.unix_time(), world.open_round()[0]);
    assert_eq!(deadline(&world), Some(opened + 18 * 60_000));
    world.adjudicate(game, "1-0");
    assert_eq!(deadline(&world), None);
}

#[test]
fn the_public_is_told_who_has_paused_the_round() {
    let mut world = World::event(2, &json!({}));
    world.open_round();
    world.step(&json!({"do": "pause"})).unwrap();
    assert_eq!(world.public_view()["paused_by"]["message"], "The organiser paused round 1.");
    world.step(&json!({"do": "resume"})).unwrap();
    assert_eq!(world.public_view()["paused_by"], Value::Null);
}

#[test]
fn a_team_decides_in_its_next_games_as_its_captain_last_chose() {
    let mut world = World::event(2, &json!({"games_per_match": 2, "double": true}));
    let (games, captain) = (world.open_round(), world.captains[0].clone());
    let by_vote = json!({"do": "procedure", "procedure": {"mode": "vote", "vote_s": 9}});
    world.manage(games[0], &captain, &by_vote).unwrap();
    let procedures = |world: &World, game| {
        let mut sides = Side::BOTH;
        sides.sort_by_key(|&side| world.team(game, side));
        let rooms = sides.map(|side| view::room::decision(world.scope(game), side, &world.context()));
        rooms.map(|room| (room.procedure.mode, room.procedure.vote_s))
    };

    games.iter().for_each(|&game| world.adjudicate(game, "1-0"));
    world.restart_after(1_000);
    let next_round = world.open_round();
    for game in [games[1], next_round[0]] {
        assert_eq!(procedures(&world, game), [(Mode::Vote, 9), (Mode::Captain, 30)]);
    }
}
