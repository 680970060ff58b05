//! What outlives the process, and what happens while nobody is there.

use serde_json::json;

use crate::harness::{Server, eventually};

#[tokio::test]
async fn after_kill_9_the_game_its_seats_and_its_stream_are_back() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    let branching = json!({"moves": {"1": "e2e4"}, "split": {"board": 1, "move": "d4", "rating": 4}});
    white.turn(0, branching.clone()).await.ok();
    white.act(json!({"type": "chat", "text": "still here?"})).await.ok();
    let before = game.view().await;

    server.kill().await;
    server.launch().await;
    assert_eq!(game.view().await, before);
    assert_eq!(game.watch("?since=0").await.next().await["type"], "turn");
    assert_eq!(white.connect().await.next_of("chat").await["text"], "still here?");
    assert_eq!(white.turn(0, branching).await.ok()["seq"], 1);
    assert_eq!(game.join("black", "Eli").await.joined["role"], "member");
    black.turn(1, json!({"moves": {"1": "e5", "2": "d5"}})).await.ok();
}

#[tokio::test]
async fn after_a_crash_the_clock_waits_for_a_team_and_the_flag_then_falls_unwatched() {
    let server = Server::start().await;
    let game = server.create(json!({"clock": {"base_s": 4, "increment_s": 0}})).await;
    let (white, black) = game.captains().await;
    white.play(0, "e4").await.ok();
    black.play(1, "e5").await.ok();

    server.kill().await;
    server.launch().await;

    // The lobby reads the database without waking the game, so only the stored timers can hold it and end it.
    let lobby = async || server.get("/api/v1/games").await.ok();
    eventually(async || (lobby().await["live"][0]["phase"] == "paused").then_some(())).await;
    black.say("We are back").await;
    let ended = eventually(async || lobby().await["recent"].get(0).cloned()).await;
    assert_eq!(ended["score"], json!({"white": 0, "black": 10}));
    assert_eq!(game.view().await["clock"], json!({"white_ms": 0, "black_ms": 4_000, "running": false}));
    assert_eq!(server.get(&game.path("/record")).await.ok()["log"][2], json!({"timeout": "white"}));
}

#[tokio::test]
async fn time_already_spent_stays_spent_after_a_crash() {
    let server = Server::start().await;
    let game = server.create(json!({"clock": {"base_s": 600, "increment_s": 0}})).await;
    game.join("arbiter", "Eli").await.agree("start").await.ok();
    let left = async || game.view().await["clock"]["white_ms"].as_u64().unwrap();
    let before = eventually(async || Some(left().await).filter(|&left| left < 597_000)).await;

    server.kill().await;
    server.launch().await;
    // Time runs at most 1.5 s ahead of the last heartbeat that was stored.
    assert!(left().await <= before + 1_500);
    eventually(async || (game.view().await["progress"]["holds"] == json!(["outage"])).then_some(())).await;
    let _back = game.join("white", "Ana").await.connect().await;
    eventually(async || (game.view().await["clock"]["running"] == true).then_some(())).await;
}

#[tokio::test]
async fn a_turn_that_the_database_refuses_is_never_shown() {
    use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, mut spectator) = (game.join("white", "Ana").await, game.watch("?since=0").await);
    let file = server.folder().join("branchess.sqlite");
    let mut database = SqliteConnectOptions::new().filename(file).connect().await.unwrap();
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON entries BEGIN SELECT raise(ABORT, 'no room'); END";
    sqlx::raw_sql(fault).execute(&mut database).await.unwrap();

    white.play(0, "e4").await.is_refused(503, "unavailable");
    assert_eq!((spectator.news().await.len(), &game.view().await["seq"]), (0, &json!(0)));

    sqlx::raw_sql("DROP TRIGGER fault").execute(&mut database).await.unwrap();
    white.play(0, "d4").await.ok();
    assert_eq!(spectator.next().await["turn"], json!({"moves": {"1": "d4"}}));
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_told_to_stop_tells_its_sockets_that_it_is_restarting() {
    let server = Server::start().await;
    let mut socket = server.create(json!({})).await.watch("").await;
    socket.next().await;
    let (status, code) = tokio::join!(server.terminate(), socket.close_code());
    assert_eq!((status.success(), code), (true, 1012));
}
