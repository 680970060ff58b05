//! Bad input gets its error, changes nothing, and disturbs nobody else.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::Server;

/// The fields of a turn request, with the status and code that refuse them.
const BAD_TURNS: [(&str, u16, &str); 8] = [
    (r#""ply": 0, "turn": {"moves": {"1": "e4"}, "spilt": {}}"#, 400, "malformed"),
    (r#""ply": 0, "turn": {"moves": {"1": "e4"}}, "split": {}"#, 400, "malformed"),
    (r#""ply": 0, "turn": {"moves": {"1": "e4", "1": "d4"}}"#, 400, "malformed"),
    (r#""ply": 0, "turn": {}, "turn": {"moves": {"1": "e4"}}"#, 400, "malformed"),
    (r#""ply": "0", "turn": {"moves": {"1": "e4"}}"#, 400, "malformed"),
    (r#""ply": -1, "turn": {"moves": {"1": "e4"}}"#, 409, "stale_turn"),
    (r#""ply": 0, "turn": {"moves": {"1": "e5"}}"#, 422, "illegal_move"),
    (
        r#""ply": 0, "turn": {"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 1e30}}"#,
        422,
        "bad_split",
    ),
];

#[tokio::test]
async fn a_bad_turn_gets_the_same_error_over_http_and_the_socket() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let white = game.join("white", "Ana").await;
    let (mut socket, mut spectator) = (white.connect().await, game.watch("?since=0").await);

    for (fields, status, code) in BAD_TURNS {
        let body = format!("{{{fields}}}").into_bytes();
        server
            .request(Method::POST, &game.path("/turns"), Some(&white.token), body)
            .await
            .is_refused(status, code);
        socket.send(format!(r#"{{"type": "turn", "id": "t", {fields}}}"#)).await;
        let answer = socket.next_of("error").await;
        assert_eq!((&answer["id"], &answer["error"]["code"]), (&json!("t"), &json!(code)), "{fields}");
    }
    assert_eq!(spectator.news().await, [Value::Null; 0]);
    assert_eq!(socket.ask(json!({"type": "turn", "ply": 0, "turn": {"moves": {"1": "e4"}}})).await["seq"], 1);
}

#[tokio::test]
async fn every_http_failure_has_the_error_shape() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let create = async |body: &[u8]| server.request(Method::POST, "/api/v1/games", None, body.to_vec()).await;

    for body in [&b"{"[..], b"[]", b"{} {}", b"\xff", br#"{"clok": {}}"#, br#"{"white": "a\nb"}"#] {
        create(body).await.is_refused(400, "malformed");
    }
    create(&[b' '; 65_537]).await.is_refused(413, "too_large");
    create(br#"{"settings": {"chips": 101}}"#).await.is_refused(422, "bad_settings");
    create(br#"{"clock": {"base_s": -5}}"#).await.is_refused(422, "bad_settings");
    game.try_join(json!({"invite": "guess", "name": "Ana"})).await.is_refused(403, "bad_invite");
    game.try_join(json!({"invite": game.invites["white"], "name": " "})).await.is_refused(400, "malformed");
    server.post(&game.path("/turns"), None, &json!({})).await.is_refused(401, "unauthorized");
    server.get(&game.path("/turns")).await.is_refused(405, "method_not_allowed");
    server.get(&game.path("/ws?since=x")).await.is_refused(400, "malformed");
    server.get(&game.path("/ws")).await.is_refused(400, "malformed");
    for path in ["/api/v1/nothing", "/api/v1/games/1", "/api/v1/games/00000000-0000-4000-8000-000000000000"] {
        server.get(path).await.is_refused(404, "not_found");
    }
    assert_eq!(game.join("white", "Ana").await.joined["role"], "captain");
}

#[tokio::test]
async fn a_socket_survives_nonsense_and_is_closed_only_for_size() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (mut socket, mut spectator) = (game.watch("?since=0").await, game.watch("?since=0").await);

    for text in ["", "{", "[1]", r#"{"type": "dance"}"#, &"[".repeat(60_000)] {
        socket.send(text).await;
        assert_eq!(socket.next().await["error"]["code"], "malformed");
    }
    socket.send(vec![1, 2, 3]).await;
    assert_eq!(socket.next().await["error"]["code"], "malformed");
    assert_eq!(socket.ask(json!({"type": "auth", "token": "guess"})).await["error"]["code"], "unauthorized");

    socket.send(json!({"type": "chat", "id": 1, "text": "x".repeat(65_536)}).to_string()).await;
    assert_eq!(socket.next().await["error"]["code"], "too_large");
    assert_eq!(socket.close_code().await, 1009);

    game.join("white", "Ana").await.play(0, "e4").await.ok();
    assert_eq!(spectator.next().await["seq"], 1);
}

#[tokio::test]
async fn a_frame_without_a_mask_is_answered_with_a_protocol_error() {
    let server = Server::start().await;
    let mut socket = server.create(json!({})).await.watch("").await;
    socket.send_raw(b"\x81\x02{}").await;
    assert_eq!(socket.close_code().await, 1002);
}

#[tokio::test]
async fn an_option_that_is_out_of_range_is_refused_with_its_limit() {
    let answer = Server::start().await.get("/api/v1/diagram?fen=8/8/8/8/8/8/8/8&size=9").await;
    let message = answer.body["error"]["message"].as_str().unwrap();
    assert!(message.starts_with("size: ") && message.contains("64"), "{message}");
}
