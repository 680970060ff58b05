//! The four ways for a team to decide, as the server enforces them.

use serde_json::{Value, json};

use crate::harness::{Server, eventually};

fn draft(to: Value) -> Value {
    Value::from_iter([("do", json!("draft")), ("from", json!({})), ("to", to)])
}

#[tokio::test]
async fn by_default_all_advise_and_see_the_draft_that_the_captain_sends() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (captain, member) = (game.join("white", "Ana").await, game.join("white", "Bo").await);
    let mut socket = member.connect().await;

    member.vote(0, 1, "e5").await.is_refused(422, "illegal_move");
    member.vote(0, 1, "d2d4").await.ok();
    member.decide(0, draft(json!({"moves": {"1": "d4"}}))).await.is_refused(403, "forbidden");
    captain.decide(0, draft(json!({"moves": {"1": "e2e4"}}))).await.ok();
    let room =
        socket.until(|message| message["room"]["draft"] == json!({"moves": {"1": "e4"}})).await["room"]
            .clone();
    let seat = &member.joined["seat"];
    let proposal = json!({"idea": {"kind": "move", "board": 1, "move": "d4"}, "by": seat, "reason": null, "votes": [seat]});
    assert_eq!(room["proposals"], json!([proposal]));

    server.kill().await;
    server.launch().await;
    assert_eq!(member.room().await, room);
}

#[tokio::test]
async fn in_vote_mode_only_the_voted_turn_goes_and_only_once_the_vote_is_open() {
    let server = Server::start().await;
    let game = server.create(json!({"mode": "vote"})).await;
    let captain = game.join("white", "Ana").await;
    let (bo, chloe) = (game.join("white", "Bo").await, game.join("white", "Chloé").await);
    captain
        .manage(json!({"do": "procedure", "procedure": {"mode": "captain"}}))
        .await
        .is_refused(403, "forbidden");

    captain.vote(0, 1, "e4").await.ok();
    bo.vote(0, 1, "e4").await.ok();
    captain.play(0, "e4").await.is_refused(409, "not_now");
    bo.decide(0, json!({"do": "open_vote"})).await.is_refused(403, "forbidden");
    captain.decide(0, json!({"do": "open_vote"})).await.ok();
    bo.vote(0, 1, "d4").await.ok();
    chloe.vote(0, 1, "d4").await.ok();

    captain.play(0, "e4").await.is_refused(409, "not_now");
    captain.decide(0, draft(json!({"moves": {"1": "e4"}}))).await.is_refused(403, "forbidden");
    captain.act(json!({"type": "resign"})).await.is_refused(409, "not_now");
    bo.play(0, "d4").await.is_refused(403, "forbidden");
    captain.play(0, "d2d4").await.ok();

    for member in [&bo, &chloe] {
        member.decide(1, json!({"do": "propose", "idea": {"kind": "resign_game"}})).await.ok();
    }
    captain.act(json!({"type": "resign"})).await.ok();
}

#[tokio::test]
async fn timers_open_and_close_a_vote_across_a_crash_with_nobody_connected() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let captain = game.join("white", "Ana").await;
    captain.vote(0, 1, "c4").await.ok();
    let procedure = json!({"mode": "vote", "discussion_s": 1, "vote_s": 1});
    captain.manage(json!({"do": "procedure", "procedure": procedure})).await.ok();
    server.kill().await;
    server.launch().await;

    // The lobby does not wake the game.
    eventually(async || (server.get("/api/v1/games").await.ok()["live"][0]["ply"] == 1).then_some(())).await;
    assert_eq!(game.view().await["last_turn"], json!({"moves": {"1": "c4"}}));
}

#[tokio::test]
async fn in_boards_mode_the_room_is_shown_the_turn_and_then_it_goes() {
    let server = Server::start().await;
    let game = server.create(json!({"mode": "boards"})).await;
    let (white, captain) = game.captains().await;
    let member = game.join("black", "Eli").await;
    white.turn(0, json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}})).await.ok();
    let mut socket = member.connect().await;

    member.decide(1, draft(json!({"moves": {"1": "c5"}}))).await.is_refused(403, "forbidden");
    member.decide(1, draft(json!({"moves": {"2": "d5"}}))).await.ok();
    captain.decide(1, draft(json!({"moves": {"1": "e5"}, "pass": {"from": 1, "to": 2}}))).await.ok();
    for person in [&member, &captain] {
        person.decide(1, json!({"do": "ready", "ready": true})).await.ok();
    }
    let shown = socket.until(|message| message["room"]["sends_at"].is_u64()).await["room"]["draft"].clone();
    assert_eq!(shown, json!({"moves": {"1": "e5", "2": "d5"}, "pass": {"from": 1, "to": 2}}));
    assert_eq!(socket.next_of("turn").await["turn"], shown);
}

#[tokio::test]
async fn in_anyone_mode_any_member_sends_but_only_the_captain_resigns() {
    let server = Server::start().await;
    let game = server.create(json!({"mode": "anyone"})).await;
    let (_captain, member) = (game.join("white", "Ana").await, game.join("white", "Bo").await);
    member.act(json!({"type": "resign"})).await.is_refused(403, "forbidden");
    member.play(0, "e4").await.ok();
}

#[tokio::test]
async fn a_team_that_asks_for_it_has_its_draft_sent_before_the_flag() {
    let server = Server::start().await;
    let game = server.create(json!({"clock": {"base_s": 3, "increment_s": 600}})).await;
    let (white, black) = game.captains().await;
    white.manage(json!({"do": "procedure", "procedure": {"beat_the_flag": true}})).await.ok();
    white.vote(0, 1, "Nf3").await.ok();
    let mut socket = black.connect().await;
    game.join("arbiter", "Eli").await.agree("start").await.ok();

    let turn = socket.next_of("turn").await;
    assert_eq!(
        (&turn["turn"], &turn["clock"]["white_ms"]),
        (&json!({"moves": {"1": "Nf3"}}), &json!(601_500))
    );
}

#[tokio::test]
async fn no_vote_outlives_its_turn_its_branch_or_a_takeback() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    let arbiter = game.join("arbiter", "Eli").await;
    let branching = json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}});
    let proposals = async || black.room().await["proposals"].as_array().unwrap().len();
    white.turn(0, branching.clone()).await.ok();
    black.vote(1, 1, "Nf6").await.ok();
    black.vote(1, 2, "Nf6").await.ok();

    arbiter.post("/adjudications", json!({"board": 2, "result": "1-0"})).await.ok();
    assert_eq!(proposals().await, 1);
    arbiter.act(json!({"type": "take_back", "seq": 1})).await.is_refused(409, "stale_turn");
    arbiter.act(json!({"type": "take_back", "seq": 2})).await.ok();
    white.turn(0, branching).await.ok();
    assert_eq!(proposals().await, 0);

    black.vote(1, 2, "Nf6").await.ok();
    black
        .turn(
            1,
            json!({"moves": {"1": "e5"}, "resign": [2], "split": {"board": 1, "move": "c5", "rating": 1}}),
        )
        .await
        .ok();
    black.vote(2, 1, "Nf3").await.is_refused(409, "not_your_turn");
    white.turn(2, json!({"moves": {"1": "Nf3", "2": "Nf3"}})).await.ok();
    black.vote(1, 2, "Nf6").await.is_refused(409, "stale_turn");
    assert_eq!(proposals().await, 0);
}
