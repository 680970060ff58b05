//! The broadcast delay holds on every public route, and on nothing that a seat sees.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{Server, eventually};

const PUBLIC_ROUTES: [&str; 4] = ["", "/record", "/pgn", "/history"];

#[tokio::test]
async fn the_public_learns_nothing_during_the_delay_even_after_a_restart() {
    let server = Server::start().await;
    let game = server.create(json!({"delay_s": 3600, "clock": {"base_s": 600}})).await;
    let (white, black) = game.captains().await;
    let audience = game.join("audience", "Eli").await;
    let outside_view = async || {
        let mut seen = Vec::new();
        for route in PUBLIC_ROUTES {
            seen.push(server.get(&game.path(route)).await.ok());
        }
        for path in ["/api/v1/games".to_owned(), format!("/api/v1/games?ids={}", game.id)] {
            seen.push(server.get(&path).await.ok());
        }
        for query in ["", "?since=2", "?coverage=true"] {
            let mut socket = game.watch(query).await;
            socket.news().await;
            seen.append(&mut socket.heard);
        }
        seen
    };
    let before = outside_view().await;
    let (mut spectator, mut insider) = (game.watch("").await, audience.connect().await);
    spectator.news().await;

    white.play(0, "e4").await.ok();
    black.play(1, "c5").await.ok();
    audience.act(json!({"type": "steer", "scene": {"show": "tree"}})).await.ok();
    white.act(json!({"type": "resign"})).await.ok();
    white.agree("rematch").await.ok();
    black.agree("rematch").await.ok();
    assert_eq!(insider.next_of("ending").await["seq"], 3);
    assert_eq!(spectator.news().await, [Value::Null; 0]);
    assert_eq!(outside_view().await, before);

    server.kill().await;
    server.launch().await;
    assert_eq!(outside_view().await, before);
    for route in PUBLIC_ROUTES {
        assert!(audience.get(route).await.ok().to_string().contains("c5"), "{route}");
    }
    let mut late = audience.connect().await;
    late.news().await;
    assert_eq!(
        late.heard
            .iter()
            .filter(|m| m["type"] != "ack")
            .filter_map(|m| m["seq"].as_u64())
            .collect::<Vec<_>>(),
        [0, 1, 2, 3, 4, 5]
    );
}

#[tokio::test]
async fn events_air_in_order_once_the_delay_has_passed() {
    let server = Server::start().await;
    let game = server.create(json!({"delay_s": 1})).await;
    let (white, black) = game.captains().await;
    let arbiter = game.join("arbiter", "Bo").await;
    let mut spectator = game.watch("").await;
    spectator.next().await;

    let sent = Instant::now();
    white.play(0, "e4").await.ok();
    black.play(1, "e5").await.ok();
    arbiter.act(json!({"type": "take_back", "seq": 2})).await.ok();
    for (seq, kind) in [(1, "turn"), (2, "turn"), (3, "snapshot")] {
        let event = spectator.next().await;
        assert_eq!((&event["seq"], &event["type"]), (&json!(seq), &json!(kind)));
        assert!(sent.elapsed() >= Duration::from_millis(999));
    }
    // In a cluster this asks another node, which airs by its own timer.
    let view = eventually(async || Some(game.view().await).filter(|view| view["seq"] == 3)).await;
    assert_eq!(view["state"]["ply"], 1);
    assert_eq!(game.watch("?since=1").await.next().await["seq"], 2);
}

#[tokio::test]
async fn the_lobby_catches_up_though_nobody_has_the_game_open() {
    let server = Server::start().await;
    let game = server.create(json!({"delay_s": 2})).await;
    let (white, black) = game.captains().await;
    white.act(json!({"type": "resign"})).await.ok();
    white.agree("rematch").await.ok();
    black.agree("rematch").await.ok();
    server.kill().await;
    server.launch().await;

    let lobby = eventually(async || {
        Some(server.get("/api/v1/games").await.ok()).filter(|lobby| {
            lobby["live"][0]["setup"]["earlier"][0] == game.id && lobby["recent"][0].is_object()
        })
    });
    assert_eq!(lobby.await["recent"][0]["score"], json!({"white": 0, "black": 10}));
}

#[tokio::test]
async fn a_delay_or_showcase_out_of_range_is_refused() {
    let server = Server::start().await;
    for request in [
        json!({"delay_s": -1}),
        json!({"delay_s": 3601}),
        json!({"showcase": 1}),
        json!({"showcase": 2, "challenge": "white"}),
    ] {
        server.post("/api/v1/games", None, &request).await.is_refused(422, "bad_settings");
    }
}
