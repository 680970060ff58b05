//! Invites, tokens and roles.

use serde_json::{Value, json};

use crate::harness::Server;

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

#[tokio::test]
async fn only_the_captain_of_the_team_to_move_plays() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let captain = game.join("white", "Ana").await;
    assert_eq!(
        (&captain.joined["role"], keys(&captain.joined["invites"])),
        (&json!("captain"), vec!["white"])
    );

    for (door, role) in [("white", "member"), ("audience", "audience"), ("arbiter", "arbiter")] {
        let person = game.join(door, "Bo").await;
        assert_eq!(person.joined["role"], role);
        person.play(0, "e4").await.is_refused(403, "forbidden");
        person.act(json!({"type": "resign"})).await.is_refused(403, "forbidden");
    }
    captain.post("/adjudications", json!({"board": 1, "result": "1-0"})).await.is_refused(403, "forbidden");

    let mut stranger = server.create(json!({})).await.join("white", "Eli").await;
    stranger.game = game.clone();
    stranger.play(0, "e4").await.is_refused(401, "unauthorized");
    stranger.token = game.invites["white"].as_str().unwrap().to_owned();
    stranger.play(0, "e4").await.is_refused(401, "unauthorized");
    captain.play(0, "e4").await.ok();
}

#[tokio::test]
async fn the_creator_of_a_challenge_gets_no_way_into_the_other_team() {
    let server = Server::start().await;
    let game = server.create(json!({"challenge": "black"})).await;
    assert_eq!(keys(&game.invites), ["black", "challenge"]);
    let creator = game.join("black", "Dara").await;
    let mut socket = creator.connect().await;
    assert_eq!(keys(&game.join("black", "Eli").await.joined["invites"]), ["black"]);

    let rival = game.join("challenge", "Ana").await;
    assert_eq!((&rival.joined["role"], &rival.joined["side"]), (&json!("captain"), &json!("white")));
    game.try_join(json!({"invite": game.invites["challenge"], "name": "Spy"}))
        .await
        .is_refused(403, "bad_invite");
    let fresh = rival.joined["invites"]["white"].as_str().unwrap();
    assert_eq!(game.try_join(json!({"invite": fresh, "name": "Bo"})).await.ok()["role"], "member");

    creator.agree("audience").await.ok();
    socket.news().await;
    assert!(socket.heard.iter().all(|message| message["invites"]["audience"].is_null()));
    rival.agree("audience").await.ok();
    assert_eq!(keys(&socket.next_of("seats").await["invites"]), ["audience", "black"]);
    assert!(!json!(socket.heard).to_string().contains(fresh));
}

#[tokio::test]
async fn joining_again_with_the_same_key_keeps_the_seat() {
    let server = Server::start().await;
    let game = server.create(json!({"challenge": "white"})).await;
    let request =
        |key: &str| json!({"invite": game.invites["challenge"], "name": "Dara", "key": key.repeat(32)});
    let lost = game.try_join(request("a")).await.ok();
    let again = game.try_join(request("a")).await.ok();
    assert_eq!((&again["seat"], &again["role"]), (&lost["seat"], &json!("captain")));
    game.try_join(request("b")).await.is_refused(403, "bad_invite");
}

#[tokio::test]
async fn a_team_sees_its_own_people_and_those_who_look_on() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, _black) = game.captains().await;
    let mut socket = white.connect().await;
    let onlooker = game.join("audience", "Eli").await.connect().await;

    socket.until_online("Eli", true).await;
    let seats = white.connect().await.next_of("seats").await;
    let people = seats["people"].as_array().unwrap().iter();
    let people: Value =
        people.map(|person| json!([person["name"], person["role"], person["online"]])).collect();
    assert_eq!(people, json!([["Ana", "captain", true], ["Eli", "audience", true]]));
    drop(onlooker);
    socket.until_online("Eli", false).await;
}

#[tokio::test]
async fn tokens_are_not_in_the_data_folder() {
    let server = Server::start().await;
    let person = server.create(json!({})).await.join("white", "Findable Name").await;
    server.kill().await;

    let files =
        std::fs::read_dir(server.folder()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    assert!(stored.contains("Findable Name") && !stored.contains(&person.token));
}
