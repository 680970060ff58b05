use std::fs::{self, File};

use serde_json::{Value, json};

use crate::harness::{Server, branchess};

#[tokio::test]
async fn the_fullest_log_is_json_and_holds_no_secret() {
    let server = Server::idle(&["--log-format", "json"]);
    let log = server.folder().join("log");
    let mut command = branchess();
    command.env("BRANCHESS_LOG", "trace").stderr(File::create(&log).unwrap());
    server.launch_by(command).await;

    let event = server.event("match", 2, json!({})).await;
    let token = event.join("A", "A1").await;
    let ana = event.at(&event.open_round().await.ok()["matches"][0]["games"][0], &token);
    let mut socket = ana.connect().await;
    socket.ask(json!({"type": "chat", "text": "our secret plan"})).await;
    socket.ask(json!({"type": "auth", "token": [&token]})).await;
    ana.play(0, "e4").await.ok();
    server.kill().await;

    let log = fs::read_to_string(log).unwrap();
    let whole = &log[..log.rfind('\n').unwrap()];
    assert!(whole.lines().all(|line| serde_json::from_str::<Value>(line).unwrap()["level"].is_string()));
    for secret in [&token, &event.token, event.invite("A").as_str().unwrap(), "our secret plan"] {
        assert!(!log.contains(secret), "{secret}");
    }
}
