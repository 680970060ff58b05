//! Games that end on time, scenarios, and open challenges. The model's own tests have the cases.

use serde_json::{Value, json};

use crate::harness::Server;

#[tokio::test]
async fn a_timed_and_limited_game_ends_with_nobody_moving() {
    let server = Server::start().await;
    let game = server.create(json!({"clock": {"per_turn_s": 2}, "turn_limit": 2})).await;
    let ((white, black), mut spectator) = (game.captains().await, game.watch("").await);
    white.play(0, "e4").await.ok();
    black.play(1, "f5").await.ok();

    let mut turns = Vec::new();
    for _ in 0..4 {
        turns.push(spectator.next_of("turn").await);
    }
    assert_eq!(
        Value::from_iter(turns.iter().map(|turn| turn["automatic"].clone())),
        json!([null, null, [1], [1]])
    );
    let ending = spectator.next_of("ending").await;
    assert_eq!(ending["entry"], json!({"adjudication": {"board": 1, "result": "1/2-1/2"}}));
    assert_eq!(ending["progress"]["stopped"]["cause"], "turn_limit");
    assert_eq!(game.view().await["setup"]["time_control"], json!({"per_turn_s": 2.0}));
}

#[tokio::test]
async fn bad_times_limits_and_scenarios_are_refused_with_their_cause() {
    let server = Server::start_with(&["--rate-limits", "off"]).await;
    let scenario = |log: Value| json!({"title": "Mine", "record": {"format": 1, "log": log}});
    for (request, status, cause) in [
        (json!({"clock": {"per_turn_s": 1}}), 422, "from 2 seconds to 7 days"),
        (json!({"clock": {"per_turn_s": 30, "base_s": 60}}), 400, "in place of"),
        (json!({"clock": {}}), 400, "base_s"),
        (json!({"turn_limit": 0}), 422, "from 1 to 500"),
        (json!({"turn_limit": 501}), 422, "from 1 to 500"),
        (json!({"scenario": scenario(json!([{"turn": {"moves": {"1": "e5"}}}]))}), 422, "e5"),
        (json!({"scenario": scenario(json!([{"resignation": "white"}]))}), 422, "is over"),
        (json!({"scenario": scenario(json!([])), "settings": {}}), 400, "Give one"),
    ] {
        let mut event = json!({"name": "Cup", "format": "match"});
        event.as_object_mut().unwrap().extend(request.as_object().unwrap().clone());
        for (route, body) in [("/api/v1/games", request), ("/api/v1/events", event)] {
            let answer = server.post(route, None, &body).await;
            let message = answer.body["error"]["message"].to_string();
            assert!(
                answer.status == status && message.contains(cause),
                "{body}: {} {message}",
                answer.status
            );
        }
    }
}

#[tokio::test]
async fn stockfish_finds_every_board_of_every_ready_scenario_about_even() {
    let server = Server::start_with(&["--rate-limits", "off"]).await;
    let ready = server.get("/api/v1/scenarios").await.ok();
    assert!(ready.as_array().unwrap().len() >= 12);
    for view in ready.as_array().unwrap() {
        let game = server.create(json!({"scenario": view["scenario"]})).await;
        let suggested = game.join("arbiter", "Kim").await.get("/suggestions").await.ok();
        assert_eq!(suggested.as_array().unwrap().len(), view["boards"].as_array().unwrap().len());
        for basis in suggested.as_array().unwrap().iter().map(|board| board["basis"].as_str().unwrap()) {
            let pawns: f64 = basis.strip_prefix("the engine gives ").expect(basis).parse().unwrap();
            assert!(pawns.abs() <= 1.0, "{}: {basis}", view["scenario"]["title"]);
        }
    }
}

#[tokio::test]
async fn the_lobby_offers_an_open_challenge_without_any_secret_until_it_is_taken() {
    let server = Server::start().await;
    let game = server.create(json!({"challenge": "black", "open": true})).await;
    let _owner = game.join("black", "Ana").await.connect().await;
    let lobby = server.get("/api/v1/games").await.ok();
    assert_eq!(lobby["challenges"][0]["open_seats"], json!({"by": "Ana", "free": "white", "asking": []}));
    assert!(
        game.invites
            .as_object()
            .unwrap()
            .values()
            .all(|secret| !lobby.to_string().contains(secret.as_str().unwrap()))
    );

    assert_eq!(game.try_join(json!({"invite": "challenge", "name": "Bo"})).await.ok()["side"], "white");
    game.try_join(json!({"invite": "challenge", "name": "Cy"})).await.is_refused(403, "bad_invite");
    let lobby = server.get("/api/v1/games").await.ok();
    assert_eq!((&lobby["challenges"], &lobby["live"][0]["id"]), (&json!([]), &json!(game.id)));
}
