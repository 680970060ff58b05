//! The arbiter's desk in one game.

use serde_json::{Value, json};

use crate::harness::{Person, Server};

async fn log(reader: &Person<'_>) -> Vec<String> {
    let line = |n: &Value| {
        format!(
            "{} {} ({})",
            n["by"].as_str().unwrap(),
            n["text"].as_str().unwrap(),
            n["reason"].as_str().unwrap_or("-")
        )
    };
    reader.private("notice").await.iter().map(line).collect()
}

#[tokio::test]
async fn every_ruling_is_logged_with_who_and_why_and_shown_to_those_it_concerns() {
    let server = Server::start().await;
    let game = server.create(json!({"clock": {"base_s": 600}})).await;
    let (white, black) = game.captains().await;
    let (member, arbiter) = (game.join("white", "Bo").await, game.join("arbiter", "Kim").await);
    let rule = async |step| arbiter.act(json!({"type": "rule", "step": step, "reason": "why"})).await;
    let seat = &member.joined["seat"];
    white.act(json!({"type": "rule", "step": {"do": "pause"}})).await.is_refused(403, "forbidden");

    rule(json!({"do": "set_clock", "side": "black", "ms": 0})).await.is_refused(422, "bad_settings");
    assert_eq!(
        rule(json!({"do": "set_clock", "side": "black", "ms": 65_000})).await.ok()["clock"]["black_ms"],
        65_000
    );
    rule(json!({"do": "mute", "seat": seat, "muted": true})).await.ok();
    member.act(json!({"type": "chat", "text": "hey"})).await.is_refused(403, "forbidden");
    member.vote(0, 1, "e4").await.ok();
    rule(json!({"do": "captain", "seat": seat})).await.ok();
    rule(json!({"do": "remove", "seat": seat})).await.ok();
    member.try_private().await.is_refused(401, "unauthorized");
    let seq = white.play(0, "e4").await.ok()["seq"].clone();
    rule(json!({"do": "take_back", "seq": seq})).await.ok();
    rule(json!({"do": "announce", "text": "Lunch at one"})).await.ok();
    for _ in 0..2 {
        arbiter.post("/adjudications", json!({"board": 1, "result": "1-0", "branch": 1})).await.ok();
    }

    server.kill().await;
    server.launch().await;
    let for_both = [
        "Kim set Black's clock to 1:05 (why)",
        "Kim took back turn 1 (why)",
        "Kim Lunch at one (why)",
        "Kim ruled 1-0 on board 1 (-)",
    ];
    assert_eq!(log(&black).await, for_both);
    assert_eq!(
        log(&white).await[1..4],
        ["Kim muted Bo (why)", "Kim made Bo the captain (why)", "Kim removed Bo (why)"]
    );
    assert_eq!(black.private("notice").await[1]["line"], 1);
}

#[tokio::test]
async fn a_call_waits_in_the_control_room_until_it_is_answered() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({})).await;
    let game = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    let (white, black) =
        (event.at(&game, &event.join("A", "A2").await), event.at(&game, &event.join("B", "B1").await));
    let mut opponent = black.connect().await;
    opponent.news().await;

    let call = json!({"type": "call_arbiter", "text": "Our screen is dark"});
    white.act(call.clone()).await.ok();
    white.act(call).await.is_refused(409, "not_now");
    let health = event.desk().await["health"][0].clone();
    assert_eq!(
        (&health["calls"][0]["text"], &health["online"]),
        (&json!("Our screen is dark"), &json!({"white": 0, "black": 1}))
    );
    event
        .at(&game, &event.token)
        .act(json!({"type": "rule", "step": {"do": "answer", "side": "white"}}))
        .await
        .ok();
    assert_eq!(event.desk().await["health"][0]["calls"], json!([]));
    assert_eq!(opponent.news().await, [Value::Null; 0]);
}

#[tokio::test]
async fn rulings_are_suggested_by_the_engine_or_else_by_the_built_in_search() {
    // White has a rook against a queen, and mates in one.
    let request = json!({"settings": {"fen": "6k1/5ppp/8/8/8/8/q4PPP/4R1K1 w - - 0 1"}});
    for (flags, result, basis) in [
        (&[][..], "1-0", "the engine finds mate in 1"),
        (&["--engine", "none"], "1-0", "mate cannot be stopped"),
    ] {
        let server = Server::start_with(flags).await;
        let game = server.create(request.clone()).await;
        game.join("white", "Ana").await.get("/suggestions").await.is_refused(403, "forbidden");
        let suggested = game.join("arbiter", "Kim").await.get("/suggestions").await.ok();
        assert_eq!((&suggested[0]["result"], &suggested[0]["basis"]), (&json!(result), &json!(basis)));
    }
}
