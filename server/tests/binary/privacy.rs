//! Nothing of a team's room reaches the opponents or the public: not its content, and not the fact that it happened.

use serde_json::{Value, json};

use crate::harness::{Person, Server};

/// In one or another of the things that the team does.
const SECRETS: [&str; 6] = ["Secret Name", "secret plan", "secret reason", "secret.example", "Na3", "h2"];

/// Uses every part of the room once.
async fn confer(captain: &Person<'_>) {
    let member = captain.game.join("white", "Secret Name").await;
    let mut socket = member.connect().await;
    let spot = json!({"branch": 1, "ply": 0});
    let idea = json!({"kind": "move", "board": 1, "move": "Na3"});
    for action in [
        json!({"type": "chat", "text": "secret plan"}),
        json!({"type": "look", "board": 1, "analysis": ["Na3"]}),
        json!({"type": "draw", "spot": spot, "shapes": [{"from": "h2", "to": "h4"}]}),
        json!({"type": "voice_link", "link": "https://secret.example/call"}),
        json!({"type": "decide", "ply": 0, "step": {"do": "propose", "idea": idea, "reason": "secret reason"}}),
        json!({"type": "study", "step": {"do": "load", "board": 1, "spot": {"branch": 1, "ply": 0, "line": ["Na3"]}}}),
        json!({"type": "move_seat"}),
    ] {
        assert_eq!(socket.ask(action).await["type"], "ack");
    }
    captain.decide(0, json!({"do": "draft", "to": {"moves": {"1": "Na3"}}})).await.ok();
    captain.manage(json!({"do": "procedure", "procedure": {"mode": "vote"}})).await.ok();
    captain.decide(0, json!({"do": "open_vote"})).await.ok();
    captain.manage(json!({"do": "appoint", "seat": member.joined["seat"]})).await.ok();
    captain.manage(json!({"do": "close", "closed": true})).await.ok();
}

fn secrets_in(seen: &Value) -> Vec<&'static str> {
    let text = seen.to_string();
    SECRETS.into_iter().filter(|secret| text.contains(secret)).collect()
}

#[tokio::test]
async fn opponents_and_spectators_cannot_tell_that_a_room_has_been_used() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    let (mut opponent, mut spectator) = (black.connect().await, game.watch("").await);
    let outside_view = async || {
        let mut seen = Vec::new();
        for route in ["", "/record", "/pgn"] {
            seen.push(server.get(&game.path(route)).await.ok());
        }
        seen.push(server.get("/api/v1/games").await.ok());
        seen.push(server.get(&format!("/games/{}", game.id)).await.ok());
        seen.extend(game.watch("").await.news().await);
        seen.extend(black.connect().await.news().await);
        seen.extend(black.try_private().await.ok().as_array().unwrap().clone());
        // The one thing that differs from moment to moment.
        seen.iter_mut().filter_map(Value::as_object_mut).for_each(|message| drop(message.remove("now")));
        seen
    };
    let before = outside_view().await;
    opponent.news().await;
    spectator.news().await;

    confer(&white).await;
    assert_eq!((opponent.news().await, spectator.news().await), (vec![], vec![]));
    assert_eq!(outside_view().await, before);
    server.get(&game.path("/room")).await.is_refused(401, "unauthorized");

    white.manage(json!({"do": "procedure", "procedure": {}})).await.ok();
    white.play(0, "e4").await.ok();
    assert_eq!(spectator.next().await["seq"], 1);
    black.act(json!({"type": "resign"})).await.ok();
    server.kill().await;
    server.launch().await;
    assert_eq!(secrets_in(&json!(outside_view().await)), [""; 0]);
}

#[tokio::test]
async fn the_audience_and_the_arbiter_see_the_room_live_and_on_arrival_but_cannot_take_part() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let white = game.join("white", "Ana").await;
    let (audience, arbiter) = (game.join("audience", "Eli").await, game.join("arbiter", "Bo").await);
    let mut live = audience.connect().await;

    confer(&white).await;
    assert_eq!(secrets_in(&json!(live.news().await)), SECRETS);
    assert_eq!(secrets_in(&json!(arbiter.connect().await.news().await)), SECRETS);
    for onlooker in [audience, arbiter] {
        onlooker.vote(0, 1, "e4").await.is_refused(403, "forbidden");
        onlooker.act(json!({"type": "chat", "text": "try e4"})).await.is_refused(403, "forbidden");
        onlooker.act(json!({"type": "look", "board": 1})).await.is_refused(403, "forbidden");
        onlooker.manage(json!({"do": "renew_invite"})).await.is_refused(403, "forbidden");
    }
}

#[tokio::test]
async fn an_applicant_sees_the_room_only_once_admitted_and_a_removed_member_no_longer() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let captain = game.join("white", "Ana").await;
    confer(&captain).await;

    let applicant = game.join("white", "Bo").await;
    assert_eq!((&applicant.joined["role"], &applicant.joined["invites"]), (&json!("applicant"), &json!({})));
    applicant.vote(0, 1, "e4").await.is_refused(403, "forbidden");
    let mut socket = applicant.connect().await;
    assert_eq!(secrets_in(&json!([socket.news().await, [applicant.try_private().await.ok()]])), [""; 0]);

    captain.manage(json!({"do": "admit", "seat": applicant.joined["seat"]})).await.ok();
    assert_eq!(secrets_in(&json!(socket.news().await)), SECRETS);
    applicant.vote(0, 1, "e4").await.ok();

    captain.manage(json!({"do": "remove", "seat": applicant.joined["seat"]})).await.ok();
    assert_eq!(socket.next_of("error").await["error"]["code"], "unauthorized");
    captain.act(json!({"type": "chat", "text": "now that Bo has gone"})).await.ok();
    assert_eq!(socket.news().await, [Value::Null; 0]);
    applicant.try_private().await.is_refused(401, "unauthorized");
    assert_eq!(captain.room().await["proposals"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_deleted_game_leaves_no_name_or_message_on_the_disk() {
    let server = Server::start().await;
    let (game, kept) =
        (server.create(json!({"white": "Zebulon Team"})).await, server.create(json!({})).await);
    let member = game.join("white", "Zebulon Person").await;
    member.say("Zebulon words").await;
    let mut socket = member.connect().await;
    assert!(server.files_with("Zebulon") > 0);

    let delete =
        async |token| server.request(reqwest::Method::DELETE, &game.path(""), Some(token), Vec::new()).await;
    delete(&member.token).await.is_refused(403, "forbidden");
    delete(game.invites["arbiter"].as_str().unwrap()).await.ok();
    assert_eq!(server.files_with("Zebulon"), 0);
    socket.close_code().await;
    server.get(&game.path("")).await.is_refused(404, "not_found");
    let listed = server.get("/api/v1/games").await.ok()["live"].clone();
    assert_eq!((listed.as_array().unwrap().len(), &listed[0]["id"]), (1, &json!(kept.id)));
}
