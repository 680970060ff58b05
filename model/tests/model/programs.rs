//! A program in a seat, and the mark that its team gets.

use branchess_protocol::{GameId, JoinRequest, Problem};
use branchess_rules::Side;
use serde_json::json;

use crate::world::World;

fn join(world: &mut World, id: GameId, invite: &str, program: bool) -> Result<String, Problem> {
    let (invite, name) = (invite.to_owned(), if program { "Robot" } else { "Ana" }.to_owned());
    world.join_at(Some(id), JoinRequest { invite, name, key: None, program: Some(program) })
}

fn marks(world: &World, id: GameId) -> [bool; 2] {
    Side::BOTH.map(|side| world.game(id).setup.programs[side])
}

#[test]
fn a_program_takes_a_challenge_from_the_lobby_only_where_it_is_wanted() {
    for is_wanted in [false, true] {
        let request = json!({"challenge": "white", "open": true, "open_to_programs": is_wanted});
        let (mut world, id, invites) = World::standalone(&request);
        let owner = join(&mut world, id, &invites.white.unwrap(), false).unwrap();
        world.manage(id, &owner, &json!({"do": "ask_for_people", "asking": true})).unwrap();
        for word in ["white", "challenge"] {
            let refusal = join(&mut world, id, word, true).err();
            assert_eq!(refusal, (!is_wanted).then_some(Problem::ChallengeIsForPeople));
        }
        assert_eq!(marks(&world, id), [is_wanted; 2]);
        if !is_wanted {
            join(&mut world, id, &invites.challenge.unwrap(), true).unwrap();
            assert_eq!(marks(&world, id), [false, true]);
        }
    }
}

#[test]
fn the_mark_outlasts_the_program_but_goes_into_a_rematch_only_with_it() {
    for stays in [false, true] {
        let (mut world, id, invites) = World::standalone(&json!({}));
        let (white, black) = (invites.white.unwrap(), invites.black.unwrap());
        let captains = [&white, &black].map(|invite| join(&mut world, id, invite, false).unwrap());
        let program = join(&mut world, id, &black, true).unwrap();
        let people = world.people(id, &captains[1]);
        assert_eq!(Vec::from_iter(people.iter().map(|person| person.program)), [false, true]);
        if !stays {
            let seat = world.seat(&program);
            world.manage(id, &captains[1], &json!({"do": "remove", "seat": seat})).unwrap();
        }
        assert_eq!(marks(&world, id), [false, true]);

        world.act(id, &captains[0], &json!({"type": "resign"})).unwrap();
        captains.iter().for_each(|captain| world.agree(id, captain, "rematch").unwrap());
        assert_eq!(marks(&world, world.game(id).progress(0).rematch.unwrap()), [stays, false]);
    }
}

#[test]
fn one_that_waits_to_be_let_in_or_comes_after_the_end_marks_nothing() {
    let (mut world, id, invites) = World::standalone(&json!({}));
    let (white, black) = (invites.white.unwrap(), invites.black.unwrap());
    let captain = join(&mut world, id, &white, false).unwrap();
    world.connect(&captain);
    world.manage(id, &captain, &json!({"do": "close", "closed": true})).unwrap();
    join(&mut world, id, &white, true).unwrap();
    world.act(id, &captain, &json!({"type": "resign"})).unwrap();
    join(&mut world, id, &black, true).unwrap();
    assert_eq!(marks(&world, id), [false, false]);
}

#[test]
fn in_an_event_each_of_its_team_s_games_is_marked_and_no_other() {
    let mut world = World::event(4, &json!({}));
    let first = world.open_round();
    world.join_at(None, JoinRequest { program: Some(true), ..world.card(2, "Bo") }).unwrap();
    first.iter().for_each(|&game| world.adjudicate(game, "1-0"));
    for game in first.into_iter().chain(world.open_round()) {
        assert_eq!(marks(&world, game), Side::BOTH.map(|side| world.team(game, side) == 2));
    }
}
