//! A data folder that fails, is damaged, is copied, or comes from a newer version.

use serde_json::json;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::harness::{Server, run};

async fn tamper(server: &Server, statement: &'static str) {
    let options = SqliteConnectOptions::new().filename(server.folder().join("branchess.sqlite"));
    let mut database = options.connect().await.unwrap();
    sqlx::raw_sql(statement).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
}

/// The kernel refuses each of the process's writes to a file.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_failing_disk_is_refused_plainly_and_recovered_from_without_a_restart() {
    use crate::harness::eventually;

    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let ((white, black), mut spectator) = (game.captains().await, game.watch("?since=0").await);
    white.play(0, "e4").await.ok();
    let health = async |wanted| (server.get("/healthz").await.status == wanted).then_some(());

    let usual = server.limit(rlimit::Resource::FSIZE, 0);
    black.play(1, "e5").await.is_refused(503, "unavailable");
    black.act(json!({"type": "chat", "text": "lost"})).await.is_refused(503, "unavailable");
    server.post("/api/v1/games", None, &json!({})).await.is_refused(503, "unavailable");
    eventually(async || health(503).await).await;
    assert_eq!((spectator.news().await.len(), &game.view().await["seq"]), (1, &json!(1)));

    server.limit(rlimit::Resource::FSIZE, usual);
    black.play(1, "c5").await.ok();
    assert_eq!(spectator.next().await["turn"], json!({"moves": {"1": "c5"}}));
    eventually(async || health(200).await).await;
    let before = game.view().await;
    server.kill().await;
    server.launch().await;
    assert_eq!((game.view().await, black.private("chat").await), (before, vec![]));
}

#[tokio::test]
async fn a_damaged_game_does_not_stop_the_others() {
    let server = Server::start().await;
    let (damaged, sound) = (server.create(json!({})).await, server.create(json!({})).await);
    damaged.join("white", "Ana").await.play(0, "Na3").await.ok();
    server.kill().await;
    tamper(&server, "UPDATE entries SET body = replace(body, 'Na3', 'Na8'); UPDATE games SET due = 0").await;
    server.launch().await;

    let refusal = server.get(&damaged.path("")).await;
    refusal.is_refused(503, "unavailable");
    assert!(refusal.body.to_string().contains("stored log cannot be read"), "{refusal:?}");
    sound.join("white", "Ana").await.play(0, "e4").await.ok();
    server.get("/api/v1/games").await.ok();
}

#[tokio::test]
async fn data_from_a_newer_version_is_refused() {
    let server = Server::start().await;
    server.kill().await;
    tamper(&server, "PRAGMA user_version = 99").await;
    let (code, said) =
        run(&["--listen", "127.0.0.1:0", "--data", server.folder().to_str().unwrap()], b"").await;
    assert_eq!(code, 1);
    assert!(said.contains("it has format 99, from a newer Branchess"), "{said}");
}

#[tokio::test]
async fn a_backup_made_during_play_is_a_data_folder() {
    let (server, restored) = (Server::start_with(&["--rate-limits", "off"]).await, Server::idle(&[]));
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    white.play(0, "e4").await.ok();
    white.say("before").await;
    let command =
        ["backup", restored.folder().to_str().unwrap(), "--data", server.folder().to_str().unwrap()];
    let talk = async {
        loop {
            white.say("during").await;
        }
    };
    let (code, said) = tokio::select! { ran = run(&command, b"") => ran, never = talk => never };
    assert_eq!(code, 0, "{said}");
    black.play(1, "e5").await.ok();
    assert!(run(&command, b"").await.1.contains("it holds data already"));

    restored.launch().await;
    let room = restored.get_as(&game.path("/room"), Some(&white.token)).await.ok();
    assert!(room.as_array().unwrap().iter().any(|message| message["text"] == "before"));
    let reply = json!({"ply": 1, "turn": {"moves": {"1": "c5"}}});
    restored.post(&game.path("/turns"), Some(&black.token), &reply).await.ok();
}
