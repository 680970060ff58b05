//! One person, one seat: what is decided anywhere in an event holds everywhere in it.

use branchess_protocol::{GameId, JoinRequest, Problem};
use branchess_rules::Side;
use serde_json::{Value, json};

use crate::world::World;

/// A match in play, with White's team and its captain.
fn in_play() -> (World, GameId, usize, String) {
    let mut world = World::event(2, &json!({}));
    let game = world.open_round()[0];
    let (team, captain) = (world.team(game, Side::White), world.captain(game, Side::White));
    (world, game, team, captain)
}

/// Each name on the organiser's list, with how it stands.
fn listed(world: &World, team: usize) -> Vec<String> {
    let line = |member: &Value| {
        let marks = ["captain", "claimed", "applicant"].into_iter().filter(|&mark| member[mark] == true);
        Vec::from_iter([member["name"].as_str().unwrap()].into_iter().chain(marks)).join(" ")
    };
    world.desk()["teams"][team]["members"].as_array().unwrap().iter().map(line).collect()
}

fn roster() -> Value {
    json!([["Ana", "captain"], ["Bo", "member"], ["Cy", "member"]])
}

fn chat(world: &mut World, game: GameId, token: &str) -> Result<(), Problem> {
    world.act(game, token, &json!({"type": "chat", "text": "Hello"})).map(drop)
}

#[test]
fn a_new_phone_that_is_let_in_on_the_game_page_has_the_seat_everywhere() {
    let (mut world, game, team, captain) = in_play();
    let (old_phone, new_phone) = (world.join(team, "Bo"), world.join(team, "bo"));
    let seat = world.seat(&old_phone);
    assert!(chat(&mut world, game, &new_phone).is_err());

    world.manage(game, &captain, &json!({"do": "admit", "seat": world.seat(&new_phone)})).unwrap();
    assert_eq!((world.seat(&new_phone), world.seat(&old_phone)), (seat, None));
    assert_eq!(world.home(&new_phone).unwrap().game.unwrap().id, game);
    chat(&mut world, game, &new_phone).unwrap();
    assert_eq!(listed(&world, team), ["Ana captain claimed", "Bo claimed", "Cy"]);
    assert_eq!(world.room(game, &captain, Side::White), roster());
}

#[test]
fn someone_who_is_turned_away_on_the_game_page_is_not_let_in_with_the_rest() {
    let (mut world, game, team, captain) = in_play();
    let (stranger, friend) = (world.join(team, "Zed"), world.join(team, "Di"));
    let requests = [world.seat(&stranger), world.seat(&friend)];
    world.manage(game, &captain, &json!({"do": "remove", "seat": requests[0]})).unwrap();
    world.step(&json!({"do": "admit", "seats": requests})).unwrap();
    assert_eq!(listed(&world, team), ["Ana captain claimed", "Bo", "Cy", "Di claimed"]);
    assert!(world.home(&stranger).is_err() && chat(&mut world, game, &stranger).is_err());
}

#[test]
fn joining_a_game_is_joining_its_event() {
    let mut world = World::unattended_event(2, &json!({}));
    let game = world.open_round()[0];
    let team = world.team(game, Side::White);
    let impostor = world.join_at(Some(game), world.card(team, "Ana")).unwrap();
    assert_eq!(listed(&world, team), ["Ana captain claimed", "Bo", "Cy"]);

    world.step(&json!({"do": "revoke", "link": {"of": "person", "seat": world.seat(&impostor)}})).unwrap();
    let captain = world.join(team, "Ana");
    assert!(chat(&mut world, game, &impostor).is_err());
    assert_eq!(world.room(game, &captain, Side::White), roster());
}

#[test]
fn a_program_that_joins_game_after_game_has_one_seat_and_one_token_for_each_game() {
    let mut world = World::unattended_event(2, &json!({"games_per_match": 2}));
    let games = world.open_round();
    let [first, second] =
        [0, 1].map(|index| world.join_at(Some(games[index]), world.card(0, "Ana")).unwrap());
    assert_eq!(listed(&world, 0), ["Ana captain claimed", "Bo", "Cy"]);
    let works = |world: &mut World, token: &str| [0, 1].map(|index| chat(world, games[index], token).is_ok());
    assert_eq!([works(&mut world, &first), works(&mut world, &second)], [[true, false], [false, true]]);

    let latecomers = [world.join_at(Some(games[1]), world.card(0, "Ana")).unwrap(), world.join(0, "Ana")];
    assert!(latecomers.iter().all(|token| works(&mut world, token) == [false; 2]));
    world.step(&json!({"do": "revoke", "link": {"of": "person", "seat": world.seat(&first)}})).unwrap();
    assert_eq!([works(&mut world, &first), works(&mut world, &second)], [[false; 2]; 2]);
}

#[test]
fn a_second_claim_gives_one_game_and_never_one_that_is_in_play() {
    let mut world = World::unattended_event(2, &json!({"games_per_match": 3}));
    let games = world.open_round();
    world.captains =
        [0, 1].map(|team| world.join_at(Some(games[0]), world.card(team, "Ana")).unwrap()).into();
    let other = world.join_at(Some(games[2]), world.card(0, "Ana")).unwrap();
    assert_eq!(world.step_by(&other, &json!({"do": "leave"})), Err(Problem::NoSeatInEvent));

    world.adjudicate(games[0], "1-0");
    ["e4", "e5"].into_iter().for_each(|san| world.play(games[1], san).unwrap());
    let late = world.join_at(Some(games[1]), world.card(0, "Ana")).unwrap();
    assert!(chat(&mut world, games[1], &late).is_err());
}

#[test]
fn only_an_official_gives_a_removed_members_seat_back() {
    let (mut world, game, team, captain) = in_play();
    world.rule(game, &json!({"do": "remove", "seat": world.seat(&captain)})).unwrap();
    let again = world.join(team, "Ana");
    world.step_by(&captain, &json!({"do": "admit", "seats": [world.seat(&again)]})).unwrap();
    assert_eq!(chat(&mut world, game, &again), Err(Problem::RemovedFromGame));

    let owner = world.join(team, "Ana");
    world.step(&json!({"do": "admit", "seats": [world.seat(&owner)]})).unwrap();
    chat(&mut world, game, &owner).unwrap();
}

#[test]
fn whoever_is_captain_in_place_of_a_removed_one_has_a_say_in_that_game_only() {
    let (mut world, game, team, captain) = in_play();
    let [stand_in, third] = ["Bo", "Cy"].map(|name| world.join(team, name));
    world.rule(game, &json!({"do": "remove", "seat": world.seat(&captain)})).unwrap();
    world.manage(game, &stand_in, &json!({"do": "hand_over", "seat": world.seat(&third)})).unwrap();
    assert_eq!(listed(&world, team), ["Ana captain claimed", "Bo claimed", "Cy claimed"]);
    world.adjudicate(game, "1-0");
    assert_eq!(
        world.manage(game, &third, &json!({"do": "close", "closed": false})),
        Err(Problem::ForCaptain)
    );
}

#[test]
fn outside_events_a_namesake_takes_the_seat_only_of_someone_who_is_away() {
    let (mut world, game, captain, join) = closed_room();
    let let_in = |world: &mut World| {
        let token = join(world, "Alex");
        world.manage(game, &captain, &json!({"do": "admit", "seat": world.seat(&token)})).unwrap();
        world.connect(&token);
        token
    };
    let (first, second) = (let_in(&mut world), let_in(&mut world));
    let seat = world.seat(&second);
    world.disconnect(&second);
    world.wait(30_000);
    let new_phone = let_in(&mut world);
    assert!(world.seat(&first).is_some() && world.seat(&second).is_none() && world.seat(&new_phone) == seat);
}

#[test]
fn people_who_arrive_elsewhere_in_an_event_do_not_concern_a_game() {
    let mut world = World::event(4, &json!({}));
    let games = world.open_round();
    let before = world.scope(games[0]).seats_version();
    world.join(world.team(games[1], Side::White), "Bo");
    let invite = world.desk()["audience_invite"].as_str().unwrap().to_owned();
    world
        .join_at(Some(games[1]), JoinRequest { invite, name: "Lee".to_owned(), ..JoinRequest::default() })
        .unwrap();
    assert_eq!(world.scope(games[0]).seats_version(), before);
    world.step(&json!({"do": "revoke", "link": {"of": "audience"}})).unwrap();
    assert_ne!(world.scope(games[0]).seats_version(), before);
}

#[test]
fn a_seat_that_was_claimed_at_the_event_is_not_claimed_again_at_a_game() {
    let (mut world, game, team, _) = in_play();
    world.join_at(Some(game), world.card(team, "Ana")).unwrap();
    assert_eq!(listed(&world, team), ["Ana captain claimed", "Bo", "Cy", "Ana claimed applicant"]);
}

#[test]
fn a_teams_card_does_not_open_another_table() {
    let mut world = World::event(4, &json!({}));
    let games = world.open_round();
    let card = world.card(world.team(games[0], Side::White), "Bo");
    assert_eq!(world.join_at(Some(games[1]), card), Err(Problem::BadInvite));
    let captain = world.captain(games[0], Side::White);
    assert!(chat(&mut world, games[1], &captain).is_err());
}

#[test]
fn a_name_that_was_pressed_by_mistake_is_given_back() {
    let mut world = World::unattended_event(2, &json!({}));
    let mistaken = world.join(0, "Ana");
    world.step_by(&mistaken, &json!({"do": "leave"})).unwrap();
    assert_eq!(listed(&world, 0), ["Ana captain", "Bo", "Cy"]);
    assert!(world.home(&mistaken).is_err());
    world.join(0, "Ana");
    assert_eq!(listed(&world, 0), ["Ana captain claimed", "Bo", "Cy"]);
}

#[test]
fn whoever_stands_in_lets_the_captain_back_in() {
    let (mut world, game, team, lost_phone) = in_play();
    let stand_in = world.join(team, "Bo");
    world.connect(&stand_in);
    let new_phone = world.join(team, "Ana");
    let admit = json!({"do": "admit", "seat": world.seat(&new_phone)});
    assert_eq!(world.manage(game, &stand_in, &admit), Err(Problem::ForCaptain));

    world.disconnect(&lost_phone);
    world.wait(30_000);
    assert_eq!(world.home(&stand_in).unwrap().lead, world.seat(&stand_in));
    assert_eq!(world.room(game, &stand_in, Side::White)[3], json!(["Ana", "applicant"]));
    world.manage(game, &stand_in, &admit).unwrap();
    assert_eq!(world.room(game, &new_phone, Side::White), roster());
}

/// A game between friends, which has no arbiter. White's captain has closed the room.
fn closed_room() -> (World, GameId, String, impl Fn(&mut World, &str) -> String) {
    let (mut world, game, invites) = World::standalone(&json!({"challenge": "white"}));
    let invite = invites.white.unwrap();
    let join = move |world: &mut World, name: &str| {
        world
            .join_at(
                Some(game),
                JoinRequest { invite: invite.clone(), name: name.to_owned(), ..JoinRequest::default() },
            )
            .unwrap()
    };
    let captain = join(&mut world, "Ana");
    world.connect(&captain);
    world.manage(game, &captain, &json!({"do": "close", "closed": true})).unwrap();
    (world, game, captain, join)
}

#[test]
fn a_team_of_one_is_not_locked_out_of_its_closed_room() {
    let (mut world, game, lost_phone, join) = closed_room();
    world.disconnect(&lost_phone);
    let (stranger, new_phone) = (join(&mut world, "Zed"), join(&mut world, "Ana"));
    world.connect(&new_phone);
    assert!(chat(&mut world, game, &new_phone).is_err());
    world.wait(30_000);
    world.send(game, &new_phone, &json!({"moves": {"1": "e4"}})).unwrap();
    assert!(chat(&mut world, game, &stranger).is_err());
}

#[test]
fn opening_a_room_lets_its_applicants_in() {
    let (mut world, game, captain, join) = closed_room();
    join(&mut world, "Bo");
    world.manage(game, &captain, &json!({"do": "close", "closed": false})).unwrap();
    assert_eq!(world.room(game, &captain, Side::White), json!([["Ana", "captain"], ["Bo", "member"]]));
}

#[test]
fn opening_a_room_does_not_give_a_members_seat_away() {
    let (mut world, game, team, captain) = in_play();
    world.join(team, "Ana");
    world.join(team, "Di");
    world.manage(game, &captain, &json!({"do": "close", "closed": false})).unwrap();
    assert_eq!(
        listed(&world, team),
        ["Ana captain claimed", "Bo", "Cy", "Ana claimed applicant", "Di claimed"]
    );
}

#[test]
fn a_join_that_is_repeated_with_its_key_stores_nothing() {
    let (mut world, game, team, _) = in_play();
    let request = JoinRequest { key: Some("k".repeat(32)), ..world.card(team, "Bo") };
    let token = world.join_at(None, request.clone()).unwrap();
    let stored = world.stored_entries();
    for route in [None, Some(game)] {
        assert_eq!(world.join_at(route, request.clone()), Ok(token.clone()));
    }
    assert_eq!(world.stored_entries(), stored);
    assert!(!world.stored_text().contains(&token));
}

#[test]
fn an_arbiters_removal_is_for_one_game() {
    let mut world = World::event(2, &json!({"games_per_match": 2}));
    let (games, member) = (world.open_round(), world.join(0, "Bo"));
    world.rule(games[0], &json!({"do": "remove", "seat": world.seat(&member)})).unwrap();
    assert_eq!(chat(&mut world, games[0], &member), Err(Problem::RemovedFromGame));
    chat(&mut world, games[1], &member).unwrap();
}
