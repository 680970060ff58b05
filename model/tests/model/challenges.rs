//! Challenges that are open to strangers.

use branchess_model::view;
use branchess_protocol::{GameId, JoinRequest, Phase, Problem};
use serde_json::{Value, json};

use crate::world::{World, shown};

fn join(world: &mut World, id: GameId, invite: &str) -> Result<String, Problem> {
    world.join_at(
        Some(id),
        JoinRequest { invite: invite.to_owned(), name: "Ana".to_owned(), ..JoinRequest::default() },
    )
}

/// With the token of its owner, who plays White and is connected.
fn posted(request: &Value) -> (World, GameId, String) {
    let (mut world, id, invites) = World::standalone(request);
    assert_eq!(offered(&world, id), Value::Null);
    let owner = join(&mut world, id, &invites.white.unwrap()).unwrap();
    world.connect(&owner);
    (world, id, owner)
}

fn open() -> (World, GameId, String) {
    posted(&json!({"challenge": "white", "open": true}))
}

fn offered(world: &World, id: GameId) -> Value {
    shown(view::index::game(world.scope(id), &world.context()).summary.open_seats)
}

#[test]
fn one_stranger_takes_it_and_a_repeat_of_that_request_gets_the_same_seat() {
    let (mut world, id, _) = open();
    assert_eq!(offered(&world, id), json!({"by": "Ana", "free": "black", "asking": []}));
    let request = JoinRequest {
        invite: "challenge".to_owned(),
        name: "Bo".to_owned(),
        key: Some("k".repeat(32)),
        program: None,
    };
    let token = world.join_at(Some(id), request.clone()).unwrap();
    assert_eq!(world.join_at(Some(id), request), Ok(token));
    assert_eq!(
        (join(&mut world, id, "challenge"), offered(&world, id)),
        (Err(Problem::ChallengeIsTaken), Value::Null)
    );
}

#[test]
fn a_team_is_joined_only_while_it_asks_and_never_once_play_has_begun() {
    let (mut world, id, owner) = open();
    assert_eq!(join(&mut world, id, "white"), Err(Problem::ChallengeIsTaken));
    world.manage(id, &owner, &json!({"do": "ask_for_people", "asking": true})).unwrap();
    join(&mut world, id, "white").unwrap();
    let opponent = join(&mut world, id, "challenge").unwrap();
    assert_eq!(offered(&world, id), json!({"by": "Ana", "free": null, "asking": ["white"]}));
    assert_eq!(join(&mut world, id, "black"), Err(Problem::ChallengeIsTaken));

    [owner, opponent].iter().for_each(|captain| world.agree(id, captain, "start").unwrap());
    assert_eq!(
        (join(&mut world, id, "white"), offered(&world, id)),
        (Err(Problem::ChallengeIsTaken), Value::Null)
    );
}

#[test]
fn a_private_challenge_has_no_such_way_in_and_outlives_its_owners_visit() {
    let (mut world, id, owner) = posted(&json!({"challenge": "white", "ready_check": true}));
    let asking = json!({"do": "ask_for_people", "asking": true});
    assert_eq!(world.manage(id, &owner, &asking), Err(Problem::NotAnOpenChallenge));
    assert_eq!(join(&mut world, id, "challenge"), Err(Problem::BadInvite));
    world.disconnect(&owner);
    world.wait(60_000);
    assert_eq!(world.game(id).phase(), Phase::Waiting);
}

#[test]
fn it_goes_when_its_owner_does_but_not_for_a_restart() {
    let (mut world, id, owner) = open();
    world.wait(100_000);
    world.restart_after(600_000);
    world.wait(20_000);
    world.connect(&owner);
    world.disconnect(&owner);
    world.wait(29_000);
    assert_eq!(world.game(id).phase(), Phase::Waiting);
    world.wait(1_000);
    assert_eq!(
        (join(&mut world, id, "challenge"), offered(&world, id)),
        (Err(Problem::ChallengeIsGone), Value::Null)
    );
}

#[test]
fn its_owner_does_not_wait_for_ever_for_a_stranger_who_has_left() {
    let (mut world, id, _) = open();
    world.wait(100_000);
    let request =
        JoinRequest { invite: "challenge".to_owned(), name: "Bo".to_owned(), ..JoinRequest::default() };
    let stranger = world.join_at(Some(id), request).unwrap();
    world.disconnect(&stranger);
    world.wait(29_000);
    assert_eq!(world.game(id).phase(), Phase::Waiting);
    world.wait(1_000);
    assert_eq!(world.game(id).phase(), Phase::Aborted);
}
