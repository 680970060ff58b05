//! The WebSocket.

use serde_json::{Value, json};

use crate::harness::{Server, eventually};

fn numbers(messages: &[Value]) -> Vec<u64> {
    let events = messages.iter().filter(|message| message["type"] != "ack");
    events.filter_map(|event| event["seq"].as_u64()).collect()
}

#[tokio::test]
async fn a_spectator_gets_a_snapshot_and_then_only_what_changed() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    white.play(0, "e4").await.ok();

    let mut socket = game.watch("").await;
    let snapshot = socket.next().await;
    assert_eq!((&snapshot["type"], &snapshot["seq"]), (&json!("snapshot"), &json!(1)));
    assert_eq!(snapshot["state"], game.view().await["state"]);

    black.play(1, "e7e5").await.ok();
    let branch = json!({
        "id": 1, "parent": null, "board": 1, "rating": 10, "moves": ["e5"],
        "fen": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
        "status": "live", "result": null, "draw_offer": false, "draw_claim": null,
        "last_move": "e7e5", "ended_ply": null
    });
    let expected = json!({
        "type": "turn", "seq": 2, "ply": 2, "turn": {"moves": {"1": "e5"}},
        "changes": {"ply": 2, "to_move": "white", "over": false, "score": {"white": 0, "black": 0}, "branches": [branch]},
        "clock": null,
        "progress": {"phase": "playing", "offers": [], "holds": [], "held_by_arbiter": false, "resumes_in_ms": null, "rematch": null, "queued": false, "result": null, "decided": null, "stopped": null}
    });
    assert_eq!(socket.next().await, expected);
}

#[tokio::test]
async fn spectators_who_are_split_among_writers_each_get_every_turn_once() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    let mut sockets = Vec::new();
    for _ in 0..270 {
        sockets.push(game.watch("?since=0").await);
    }
    white.play(0, "e4").await.ok();
    black.play(1, "e5").await.ok();
    for socket in &mut sockets {
        assert_eq!(numbers(&[socket.next().await, socket.next().await]), [1, 2]);
        assert_eq!(socket.news().await, [Value::Null; 0]);
    }
}

#[tokio::test]
async fn a_turn_between_page_load_and_socket_open_appears_once() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    let loaded = game.view().await["seq"].clone();
    white.play(0, "e4").await.ok();

    let mut socket = game.watch(&format!("?since={loaded}")).await;
    black.play(1, "e5").await.ok();
    socket.ask(json!({"type": "auth", "token": white.token})).await;
    socket.ask(json!({"type": "turn", "ply": 2, "turn": {"moves": {"1": "Nf3"}}})).await;
    socket.news().await;
    assert_eq!(numbers(&socket.heard), [1, 2, 3]);

    assert_eq!(game.watch("?since=3").await.news().await, [Value::Null; 0]);
    assert_eq!(game.watch("?since=4").await.next().await["type"], "snapshot");
}

#[tokio::test]
async fn a_reader_that_missed_too_much_gets_a_snapshot() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let mut captain = game.join("white", "Ana").await.connect().await;
    for kind in ["agree", "decline"].repeat(150) {
        captain.ask(json!({"type": kind, "to": "pause"})).await;
    }
    assert_eq!(numbers(&captain.heard), (0..=300).collect::<Vec<_>>());
    assert_eq!(numbers(&game.watch("?since=1").await.news().await), [300]);
    assert_eq!(numbers(&game.watch("?since=297").await.news().await), [298, 299, 300]);
}

#[tokio::test]
async fn answers_carry_the_id_that_the_client_chose() {
    let server = Server::start().await;
    let mut socket = server.create(json!({})).await.watch("?since=0").await;
    socket.send(r#"{"type": "ping", "id": "a-1"}"#).await;
    assert_eq!(socket.next().await, json!({"type": "ack", "id": "a-1", "seq": 0, "clock": null}));
    socket.send(r#"{"type": "resign", "id": 7}"#).await;
    let error =
        json!({"code": "unauthorized", "kind": "no_auth", "message": "Send `auth` with your token first."});
    assert_eq!(socket.next().await, json!({"type": "error", "id": 7, "error": error}));
}

#[tokio::test]
async fn lag_measured_by_a_ping_is_refunded() {
    let server = Server::start().await;
    let game = server.create(json!({"clock": {"base_s": 600, "increment_s": 0}})).await;
    let (white, black) = game.captains().await;
    white.play(0, "e4").await.ok();
    black.play(1, "e5").await.ok();
    let mut socket = white.connect().await;
    while !socket.frame().await.is_ping() {}
    // A slow line: the pong leaves only when White's clock has run on.
    let left = async || game.view().await["clock"]["white_ms"].as_u64().unwrap();
    let pinged = left().await;
    eventually(async || (left().await < pinged - 400).then_some(())).await;
    socket.news().await;
    socket.news().await;

    let before = socket.ask(json!({"type": "ping"})).await["clock"]["white_ms"].as_u64();
    let after = socket.ask(json!({"type": "turn", "ply": 2, "turn": {"moves": {"1": "Nf3"}}})).await;
    assert!(after["clock"]["white_ms"].as_u64() > before, "{before:?} then {after}");
}
