//! Who gets into an event, and what they may do there.

use serde_json::{Value, json};

use crate::harness::{Server, branchess, eventually};

#[tokio::test]
async fn one_token_takes_a_member_to_each_game_and_a_roster_seat_is_claimed_once() {
    let server = Server::start().await;
    let event = server.event("round_robin", 2, json!({"double": true})).await;
    let (captain, stranger, again) =
        (event.join("A", "A1").await, event.join("A", "Zed").await, event.join("A", "A1").await);
    let home = async |token: &str| event.get("/team", token).await.ok();
    assert_eq!(home(&captain).await["game"], Value::Null);

    let first = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    assert_eq!(home(&captain).await["game"], json!({"id": first, "side": "white", "opponents": "B"}));
    event.at(&first, &captain).say("our plan").await;
    for outsider in [&stranger, &again] {
        assert!(event.at(&first, outsider).private("chat").await.is_empty());
    }
    assert_eq!(event.at(&first, "").game.join("A", "A1").await.joined["role"], "applicant");

    let seats = [home(&stranger).await["you"].clone(), home(&again).await["you"].clone()];
    event
        .act_as(&event.join("B", "B1").await, json!({"do": "admit", "seats": seats}))
        .await
        .is_refused(403, "forbidden");
    event.act_as(&captain, json!({"do": "admit", "seats": seats})).await.ok();
    assert_eq!(event.at(&first, &stranger).private("chat").await.len(), 1);
    // The second A1 was the same person on a new device.
    event.at(&first, &captain).play(0, "e4").await.is_refused(401, "unauthorized");
    event.at(&first, &again).play(0, "e4").await.ok();

    event.adjudicate(&first, "1-0").await.ok();
    let second = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    assert_eq!(home(&again).await["game"]["side"], "black");
    event.act(json!({"do": "captain", "seat": seats[0]})).await.ok();
    assert_eq!(event.at(&second, &stranger).private("notice").await[0]["text"], "made Zed the captain");
    event.at(&second, &stranger).act(json!({"type": "resign"})).await.ok();
}

#[tokio::test]
async fn any_link_can_be_revoked_in_the_event_and_in_its_games() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({})).await;
    let game = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    let arbiter = event.act(json!({"do": "add_arbiter", "name": "Kim"})).await.ok()["token"]
        .as_str()
        .unwrap()
        .to_owned();
    let mut socket = event.at(&game, &arbiter).connect().await;
    event.act_as(&arbiter, json!({"do": "pause"})).await.ok();
    event.act_as(&arbiter, json!({"do": "pair"})).await.is_refused(403, "forbidden");
    assert_eq!(event.get("/desk", &arbiter).await.ok()["teams"][0]["invite"], Value::Null);

    let desk = event.desk().await;
    let code = desk["teams"][0]["code"].as_str().unwrap().to_lowercase();
    let typed = json!({"code": format!("{}-{} ", &code[..4], &code[4..])});
    assert_eq!(
        server.post("/api/v1/codes", None, &typed).await.ok(),
        json!({"event": event.id, "invite": event.invite("A")})
    );
    let mut hall = event.at(&game, "").game;
    hall.invites["audience"] = desk["audience_invite"].clone();
    let audience = hall.join("audience", "Eli").await;

    for link in [
        json!({"of": "person", "seat": desk["officials"][1]["seat"]}),
        json!({"of": "team", "team": 0}),
        json!({"of": "audience"}),
    ] {
        event.act(json!({"do": "revoke", "link": link})).await.ok();
    }
    assert_eq!(socket.next_of("error").await["error"]["code"], "unauthorized");
    event.get("/desk", &arbiter).await.is_refused(401, "unauthorized");
    audience.try_private().await.is_refused(401, "unauthorized");
    server.post("/api/v1/codes", None, &typed).await.is_refused(403, "bad_invite");
    hall.try_join(json!({"invite": event.invite("A"), "name": "A1"})).await.is_refused(403, "bad_invite");
}

#[tokio::test]
async fn teams_register_through_a_link_while_it_is_open() {
    let server = Server::start().await;
    let event = server.event("swiss", 0, json!({})).await;
    event.open_round().await.is_refused(409, "not_now");
    event.act(json!({"do": "registration", "open": true})).await.ok();
    let invite = event.desk().await["registration_invite"].clone();
    let register = async |name| {
        server.post(&event.path("/teams"), None, &json!({"invite": invite, "team": {"name": name}})).await
    };

    let team = register("Rooks").await.ok();
    register("rooks").await.is_refused(400, "malformed");
    let joined =
        server.post(&event.path("/join"), None, &json!({"invite": team["invite"], "name": "Ana"})).await.ok();
    let member = &event.get("/team", joined["token"].as_str().unwrap()).await.ok()["members"][0];
    assert_eq!((&member["captain"], &member["applicant"]), (&json!(true), &json!(false)));
    event.act(json!({"do": "registration", "open": false})).await.ok();
    register("Pawns").await.is_refused(403, "bad_invite");
}

#[tokio::test]
async fn guessing_codes_is_slowed() {
    let server = Server::start().await;
    let mut guesses = 0;
    while server.post("/api/v1/codes", None, &json!({"code": "AAAAAAAA"})).await.status == 403 {
        guesses += 1;
        assert!(guesses < 10_000);
    }
    assert!(guesses >= 900);
}

#[tokio::test]
async fn an_organisers_key_limits_who_may_create() {
    let server = Server::start_with(&["--organiser-key", "open sesame"]).await;
    for (route, body) in [
        ("games", json!({})),
        ("events", json!({"name": "Cup", "format": "swiss"})),
        ("imports/games", json!({"record": {"format": 1, "log": []}})),
    ] {
        let path = format!("/api/v1/{route}");
        server.post(&path, None, &body).await.is_refused(401, "unauthorized");
        server.post(&path, Some("sesame"), &body).await.is_refused(401, "unauthorized");
        server.post(&path, Some("open sesame"), &body).await.ok();
    }
    server.post("/api/v1/archives", None, &json!({})).await.is_refused(401, "unauthorized");
}

#[tokio::test]
async fn the_operator_recovers_a_lost_link_while_the_server_runs() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({})).await;
    let game = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    event.at(&game, &event.token).try_private().await.ok();

    let output = branchess().args(["recover", "cup", "--data"]).arg(server.folder()).output().await.unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let (_, token) = printed.trim().split_once(&format!("/events/{}/desk#token=", event.id)).unwrap();
    eventually(async || (event.get("/desk", token).await.status == 200).then_some(())).await;
    event.get("/desk", &event.token).await.is_refused(401, "unauthorized");
    event.at(&game, &event.token).try_private().await.is_refused(401, "unauthorized");
    event.at(&game, token).try_private().await.ok();
}
