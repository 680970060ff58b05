//! What the first release has stored opens whole.

use std::fs;

use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::harness::{Event, Server, format_1};

/// The format of a SQLite file, and its entries.
async fn contents(file: std::path::PathBuf) -> (u32, Vec<(String, String)>) {
    let mut database = SqliteConnectOptions::new().filename(file).connect().await.unwrap();
    let format = sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut database).await.unwrap();
    let entries =
        sqlx::query_as("SELECT log, body FROM entries ORDER BY log, position").fetch_all(&mut database).await;
    database.close().await.unwrap();
    (format, entries.unwrap())
}

#[tokio::test]
async fn a_data_folder_of_format_1_is_copied_and_then_opens_whole() {
    let server = Server::idle(&["--engine", "none"]);
    format_1::put_into(server.folder());
    let before = contents(server.folder().join("branchess.sqlite")).await;
    server.launch().await;
    format_1::assert_is_whole(&server).await;
    server.kill().await;
    server.launch().await;
    assert!(contents(server.folder().join("format-1/branchess.sqlite")).await == before);
    assert_eq!(contents(server.folder().join("branchess.sqlite")).await.0, 2);
}

#[tokio::test]
async fn a_deleted_event_goes_from_the_copy_too() {
    let server = Server::idle(&["--engine", "none"]);
    format_1::put_into(server.folder());
    server.launch().await;
    let mut answers = include_str!("../format-1/answers.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let desk = answers.find(|case| case["path"].as_str().unwrap().ends_with("/desk")).unwrap();
    let has_the_event = || {
        let files = fs::read_dir(server.folder().join("format-1")).unwrap();
        files
            .map(|file| fs::read(file.unwrap().path()).unwrap())
            .any(|bytes| bytes.windows(10).any(|text| text == b"Spring Cup"))
    };
    assert!(has_the_event());
    let path = desk["path"].as_str().unwrap().strip_suffix("/desk").unwrap();
    server.request(Method::DELETE, path, desk["token"].as_str(), Vec::new()).await.ok();
    assert!(!has_the_event());
}

#[tokio::test]
async fn an_archive_of_format_1_goes_on_with_its_tokens_and_its_event_and_games_agree() {
    let (server, archive) = (Server::start().await, include_bytes!("../format-1/event.jsonl"));
    let known: Value = serde_json::from_str(include_str!("../format-1/event.json")).unwrap();
    let event =
        Event::from(&server, server.request(Method::POST, "/api/v1/archives", None, archive.into()).await);
    let token = |who: &str| known["tokens"][who].as_str().unwrap();
    let at = |team: &str, who: &str| event.at(&known["games"][team], token(who));

    let mut standings = server.get(&event.path("/standings")).await.ok()["standings"].clone();
    // Format 1 gave a tie-break's working only in English.
    for team in standings.as_array_mut().unwrap() {
        for tie_break in team["tie_breaks"].as_array_mut().unwrap() {
            tie_break.as_object_mut().unwrap().remove("working");
        }
    }
    assert_eq!(standings, known["standings"]);
    for (id, state) in known["states"].as_object().unwrap() {
        assert_eq!(&event.at(&json!(id), "").game.view().await["state"], state);
    }
    let corrected = event.at(&known["corrected"], "").game.view().await;
    assert_eq!(corrected["progress"]["result"]["score"], json!({"white": 3, "black": 13}));
    assert_eq!(corrected["setup"]["names"]["black"], "Dragons");

    assert_eq!(at("A", "A2").private("chat").await[0]["text"], "Try the gambit");
    assert_eq!(at("A", "audience").private("chat").await.len(), 1);
    assert!(at("B", "waiting").private("chat").await.is_empty());
    for who in ["A2 on the old phone", "turned away"] {
        at("A", who).try_private().await.is_refused(401, "unauthorized");
    }
    event.at(&known["games of round 1"]["C"], token("C1 in round 1")).try_private().await.ok();
    at("C", "C1 in round 1").try_private().await.is_refused(401, "unauthorized");
    let desk = event.desk().await;
    let names = |team: usize| {
        Value::from_iter(desk["teams"][team]["members"].as_array().unwrap().iter().map(|m| m["name"].clone()))
    };
    assert_eq!([names(0), names(1)], [json!(["A1", "A2", "A3"]), json!(["B1", "B2", "B3", "Yan"])]);
    assert_eq!(desk["event"]["announcements"][0]["message"], "The organiser: Lunch");

    let reply = json!({"moves": {"1": "e5", "2": "d5"}});
    at("B", "B1").turn(1, reply.clone()).await.is_refused(409, "paused");
    event.act_as(token("arbiter"), json!({"do": "resume"})).await.ok();
    at("B", "B1").turn(1, reply.clone()).await.ok();
    at("C", "C1").turn(1, reply.clone()).await.is_refused(409, "paused");
    at("C", "arbiter").agree("resume").await.ok();
    at("C", "C1").turn(1, reply).await.ok();
}
