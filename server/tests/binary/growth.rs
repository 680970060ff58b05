//! A small change costs little, and what a visitor can make the server hold has a total.

use futures_util::future::join_all;
use reqwest::{Method, header};
use serde_json::{Value, json};
use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::harness::{Server, eventually};

#[tokio::test]
async fn a_member_is_told_of_a_few_of_the_audience_and_of_each_change_alone() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let mut ana = game.join("white", "Ana").await.connect().await;
    let mut arbiter = game.join("arbiter", "Eli").await.connect().await;
    let arrive = async |_| game.join("audience", "Lee").await.connect().await;
    let _first = join_all((0..11).map(arrive)).await;
    let last_whole = ana.news().await.into_iter().rfind(|message| message["type"] == "seats").unwrap();
    assert_eq!(
        (&last_whole["more_audience"], last_whole["people"].as_array().unwrap().len()),
        (&json!(true), 12)
    );
    arbiter.news().await;

    let _others = join_all((0..20).map(arrive)).await;
    assert_eq!(ana.news().await, [Value::Null; 0]);
    let told = arbiter.news().await;
    assert!(told.len() == 40 && told.iter().all(|message| message["type"] == "person"), "{told:?}");
}

#[tokio::test]
async fn an_events_pages_get_a_compressed_answer_and_none_while_it_is_unchanged() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({})).await;
    let game = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    let white = event.at(&game, &event.join("A", "A1").await);
    let bearer = format!("Bearer {}", event.token);
    let fetch = async |route: &str, tag: &str| {
        let headers = [("accept-encoding", "gzip"), ("if-none-match", tag), ("authorization", &bearer)];
        server.fetch(&event.path(route), &headers).await
    };
    let mut tags = Vec::new();
    for route in ["?live=false", "/desk?live=false", "/tables"] {
        let answer = fetch(route, "\"other\"").await;
        assert_eq!(answer.headers()[header::CONTENT_ENCODING], "gzip");
        tags.push((route, answer.headers()[header::ETAG].to_str().unwrap().to_owned()));
    }
    let statuses = async || {
        join_all(tags.iter().map(async |(route, tag)| fetch(route, tag).await.status().as_u16())).await
    };
    assert_eq!(statuses().await, [304; 3]);

    white.play(0, "e4").await.ok();
    eventually(async || (statuses().await == [304, 304, 200]).then_some(())).await;
    assert_eq!(
        server.get(&event.path("")).await.ok()["tables"],
        server.get(&event.path("/tables")).await.ok()
    );
    assert_eq!(event.get("/health", &event.token).await.ok()["health"][0]["ply"], 1);
    event.adjudicate(&game, "1-0").await.ok();
    eventually(async || (statuses().await == [200; 3]).then_some(())).await;
}

#[tokio::test]
async fn a_spectator_gets_the_latest_of_a_showcase_and_the_rest_on_request() {
    let server = Server::start_with(&["--engine", "none"]).await;
    let game = server.create(json!({"showcase": 2})).await;
    let (white, black) = game.captains().await;
    let (mut early, mut plain) = (game.watch("?coverage=true").await, game.watch("").await);
    for line in 0..30 {
        white.say(&line.to_string()).await;
    }
    white.play(0, "e4").await.ok();
    black.play(1, "e5").await.ok();

    let kinds = |messages: &[Value]| Vec::from_iter(messages.iter().map(|message| message["type"].clone()));
    // The start's evaluation is due too, and comes whenever the search has it.
    let (evaluations, others): (Vec<Value>, Vec<Value>) = eventually(async || {
        early.news().await;
        let parts: (Vec<_>, _) = early
            .heard
            .iter()
            .filter(|m| m["type"] != "ack")
            .cloned()
            .partition(|m| m["type"] == "evaluation");
        (!parts.0.is_empty()).then_some(parts)
    })
    .await;
    assert_eq!(kinds(&others), [&["snapshot", "turn", "turn"][..], &["chat"; 30]].concat());
    assert_eq!(kinds(&plain.news().await), ["snapshot", "turn", "turn"]);
    let late = game.watch("?coverage=true").await.news().await;
    assert_eq!((late.len(), &late[2]["text"]), (22, &json!("10")));
    assert_eq!(
        server.get(&game.path("/coverage")).await.ok(),
        json!([&evaluations[..], &others[3..]].concat())
    );
}

#[tokio::test]
async fn uploads_that_never_finish_use_up_their_addresss_share_and_nobody_elses() {
    let key = "the organiser's own key";
    let server = Server::start_with(&["--organiser-key", key, "--trusted-proxy", "127.0.0.1"]).await;
    let begin = async |bytes: usize| {
        let mut stream = TcpStream::connect(server.address()).await.unwrap();
        let head =
            format!("POST /api/v1/imports HTTP/1.1\r\nHost: hall\r\nContent-Length: {}\r\n\r\n", 10 << 20);
        // One that is refused may be hung up on.
        stream.write_all(&[head.into_bytes(), vec![b' '; bytes]].concat()).await.ok();
        stream
    };
    let file = format!("1. e4 *{}", " ".repeat(3 << 20));
    let import = async |name: &str, value: &str| {
        let request = server.prepare(Method::POST, "/api/v1/imports").header(name, value);
        request.body(file.clone()).send().await.unwrap().status().as_u16()
    };
    let _heads = join_all([0; 40].map(begin)).await;
    assert_eq!(import("x-none", "").await, 200);

    // Thirteen fill the share. But one of them is refused instead if its last bytes are read while the import is.
    let mut stalled = join_all([(10 << 20) - 1; 13].map(begin)).await;
    while import("x-none", "").await != 503 {
        assert!(stalled.len() < 40, "the share has no end");
        stalled.push(begin((10 << 20) - 1).await);
    }
    assert_eq!(import("x-forwarded-for", "192.0.2.1").await, 200);
    assert_eq!(import("authorization", &format!("Bearer {key}")).await, 200);
    drop(stalled);
    eventually(async || (import("x-none", "").await == 200).then_some(())).await;
}

#[tokio::test]
async fn the_games_of_rounds_count_against_their_address() {
    let server = Server::start().await;
    let teams: Vec<Value> = (0..256).map(|team| json!({"name": format!("Team {team}")})).collect();
    let large = async || server.event("swiss", 0, json!({"teams": teams, "games_per_match": 20})).await;
    let (first, second) = (large().await, large().await);
    for at in [30_000_000_000_000u64, 30_000_000_060_000] {
        first.act(json!({"do": "schedule", "at": at})).await.ok();
    }
    second.open_round().await.is_refused(429, "rate_limited");
    server.event("swiss", 26, json!({})).await.open_round().await.ok();
}
