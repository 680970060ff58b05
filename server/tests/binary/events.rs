//! Rounds and standings.

use std::{collections::HashSet, time::SystemTime};

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Answer, Event, Server, eventually};

#[tokio::test]
async fn a_match_is_played_game_by_game_with_colours_alternating() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({"games_per_match": 2})).await;
    let round = event.open_round().await;
    assert_eq!(round.status, 201);
    let (round, games) = (&round.body, &round.body["matches"][0]["games"]);
    assert_eq!(
        (&round["round"], &round["bye"], &round["matches"][0]["teams"]),
        (&json!(1), &Value::Null, &json!(["A", "B"]))
    );
    let (first, second) = (event.at(&games[0], "").game, event.at(&games[1], "").game);

    assert_eq!(first.join("A", "A2").await.joined["role"], "member");
    let (a, b) = (first.join("A", "a1").await, first.join("B", "B1").await);
    assert_eq!((&a.joined["role"], &a.joined["side"]), (&json!("captain"), &json!("white")));
    assert_eq!(first.join("A", "A1").await.joined["role"], "applicant");
    a.act(json!({"type": "abort"})).await.is_refused(403, "forbidden");
    let b_again = second.join("B", "B1").await;
    b_again.play(0, "e4").await.is_refused(409, "not_started");

    // A Selection makes the totals 9 : 5, which counts as 10 × 9/14 to 10 × 5/14.
    a.turn(0, json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}})).await.ok();
    b.turn(1, json!({"moves": {"1": "e5"}, "select": {"board": 2, "to": {"1": 4}}})).await.ok();
    event.adjudicate(&games[0], "1/2-1/2").await.ok();
    event.open_round().await.is_refused(409, "round_unfinished");
    a.agree("rematch").await.is_refused(409, "not_now");
    b_again.play(0, "e4").await.ok();
    event.adjudicate(&games[1], "1/2-1/2").await.ok();

    let standings = server.get(&event.path("/standings")).await.ok()["standings"].clone();
    assert_eq!(
        (&standings[0]["team"], &standings[0]["rank"], &standings[0]["match_points"]),
        (&json!("A"), &json!(1), &json!(2))
    );
    assert!((standings[0]["game_points"].as_f64().unwrap() - (10.0 * 9.0 / 14.0 + 5.0)).abs() < 1e-6);
    event.open_round().await.is_refused(409, "not_now");
}

#[tokio::test]
async fn a_swiss_survives_a_kill_at_every_step_and_no_round_opens_twice() {
    let server = Server::start().await;
    let event = server.event("swiss", 5, json!({"rounds": 4})).await;
    let (mut byes, mut meetings) = (HashSet::new(), HashSet::new());
    let restart = async || {
        server.kill().await;
        server.launch().await;
    };
    for number in 1..=4 {
        restart().await;
        let (opened, refused): (Vec<_>, Vec<_>) =
            join_all([(); 6].map(|()| event.open_round())).await.into_iter().partition(|a| a.status == 201);
        refused.iter().for_each(|answer| answer.is_refused(409, "round_unfinished"));
        let [round] = &opened[..] else { panic!("{opened:?}") };
        assert_eq!(round.body["round"], number);
        assert!(byes.insert(round.body["bye"].clone()));
        for played in round.body["matches"].as_array().unwrap() {
            restart().await;
            let [a, b] = [0, 1].map(|index| played["teams"][index].to_string());
            assert!(meetings.insert((a.clone().min(b.clone()), a.max(b))));
            event.adjudicate(&played["games"][0], "1-0").await.ok();
        }
    }
    restart().await;
    assert_eq!(server.get(&event.path("")).await.ok()["finished"], true);
}

#[tokio::test]
async fn a_correction_moves_the_standings_and_leaves_the_pairings() {
    let server = Server::start().await;
    let event = server.event("knockout", 4, json!({})).await;
    let first = event.open_round().await.ok();
    let game = &first["matches"][0]["games"][0];
    let correction = json!({"do": "correct", "game": game, "score": {"white": 2.5, "black": 7.5}});
    event.act(correction.clone()).await.is_refused(409, "not_now");
    event.at(game, "").game.join("A", "A1").await.play(0, "e4").await.ok();
    for played in first["matches"].as_array().unwrap() {
        event.adjudicate(&played["games"][0], "1-0").await.ok();
    }
    event.open_round().await.ok();
    event
        .at(game, &event.token)
        .act(json!({"type": "take_back", "seq": 99}))
        .await
        .is_refused(409, "game_over");

    let last = event.desk().await["event"]["rounds"][1].clone();
    event.act(correction).await.ok();
    assert_eq!(event.desk().await["event"]["rounds"][1], last);
    let standings = event.standings().await;
    assert!(
        standings.contains(&"A 0 2.5".to_owned()) && standings.contains(&"D 2 7.5".to_owned()),
        "{standings:?}"
    );
}

#[tokio::test]
async fn a_round_is_reviewed_changed_by_hand_and_opens_at_its_time_with_all_clocks() {
    let server = Server::start().await;
    let event = server.event("swiss", 4, json!({"clock": {"base_s": 600}, "round_minutes": 30})).await;
    event.act(json!({"do": "pair"})).await.ok();
    event
        .act(json!({"do": "amend", "pairing": {"matches": [[0, 1], [1, 2]]}}))
        .await
        .is_refused(422, "bad_settings");
    event.act(json!({"do": "amend", "pairing": {"matches": [[3, 0], [2, 1]]}})).await.ok();
    assert_eq!(server.get(&event.path("")).await.ok()["rounds"], json!([]));

    let now = u64::try_from(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis()).unwrap();
    event.act(json!({"do": "schedule", "at": now / 1000})).await.is_refused(400, "malformed");
    event.act(json!({"do": "schedule", "at": now + 3_600_000})).await.ok();
    server.kill().await;
    server.launch().await;
    assert_eq!(event.desk().await["event"]["scheduled"], now + 3_600_000);
    event.act(json!({"do": "schedule", "at": now + 1_500})).await.ok();
    let desk =
        eventually(async || Some(event.desk().await).filter(|desk| desk["health"][0].is_object())).await;
    let round = &desk["event"]["rounds"][0];
    assert_eq!(
        (&round["matches"][0]["teams"], &desk["health"][1]["clock"]["running"]),
        (&json!([3, 0]), &json!(true))
    );
    assert!(round["opened"].as_u64().unwrap() >= now + 1_500);
    assert_eq!(round["deadline"], round["opened"].as_u64().unwrap() + 1_800_000);

    event.act(json!({"do": "pause"})).await.ok();
    let health = event.desk().await["health"].clone();
    assert_eq!((&health[0]["phase"], &health[0]["clock"]), (&json!("paused"), &health[1]["clock"]));
    event.act(json!({"do": "resume"})).await.ok();
    assert_eq!(event.desk().await["health"][1]["phase"], "playing");
}

#[tokio::test]
async fn late_entries_withdrawals_and_forfeits() {
    let server = Server::start().await;
    let event = server.event("swiss", 4, json!({"rounds": 2, "games_per_match": 2})).await;
    event.act(json!({"do": "amend", "pairing": {"matches": [[0, 1], [2, 3]]}})).await.ok();
    let round = event.open_round().await.ok();
    event.act(json!({"do": "add_teams", "teams": [{"name": "Late"}]})).await.ok();
    event.act(json!({"do": "withdraw", "team": 0})).await.ok();
    assert_eq!(
        event.at(&round["matches"][0]["games"][1], "").game.view().await["progress"]["phase"],
        "aborted"
    );
    event.act(json!({"do": "forfeit", "round": 1, "table": 2, "teams": [false, true]})).await.ok();
    event
        .act(json!({"do": "forfeit", "round": 1, "table": 2, "teams": [false, false]}))
        .await
        .is_refused(409, "not_now");
    event
        .act(json!({"do": "forfeit", "round": 0, "table": 9, "teams": [true, true]}))
        .await
        .is_refused(404, "not_found");
    assert_eq!(event.standings().await[..2], ["B 2 20", "C 2 20"]);

    let next = event.open_round().await.ok()["matches"].to_string();
    assert!(next.contains("Late") && !next.contains("\"A\""), "{next}");
}

#[tokio::test]
async fn the_public_event_lags_like_its_games() {
    let server = Server::start().await;
    let event = server.event("round_robin", 4, json!({"delay_s": 3600})).await;
    let round = event.open_round().await.ok();
    let outside_view = async || {
        let mut seen = Vec::new();
        // The standings come first, since they make the server read the event afresh.
        for route in ["/standings", "", "/standings.csv", "/results.csv", "/pgn"] {
            seen.push(server.get(&event.path(route)).await.ok());
        }
        seen
    };
    let before = outside_view().await;
    event.adjudicate(&round["matches"][0]["games"][0], "1-0").await.ok();
    event.act(json!({"do": "forfeit", "round": 1, "table": 2, "teams": [true, false]})).await.ok();
    event.act(json!({"do": "announce", "text": "A has won"})).await.ok();
    let next = event.open_round().await.ok();

    assert_eq!(outside_view().await, before);
    let lobby = server.get("/api/v1/games").await.ok().to_string();
    assert!(!lobby.contains(next["matches"][0]["games"][0].as_str().unwrap()));
    assert_eq!(event.get("/standings", &event.token).await.ok()["standings"][0]["match_points"], 2);
    assert_eq!(event.get("/team", &event.join("A", "A1").await).await.ok()["round"], 2);
}

#[tokio::test]
async fn the_computer_is_withheld_while_a_round_runs_unless_it_is_switched_on() {
    let against_it = json!({"computer": {"side": "black", "level": 1}});
    let server = Server::start().await;
    let event = server.event("match", 2, json!({})).await;
    server.event("match", 2, json!({})).await.open_round().await.ok();
    server.create(against_it.clone()).await;
    event.join("A", "A1").await;
    let round = event.open_round().await.ok();
    server.post("/api/v1/games", None, &against_it).await.is_refused(403, "forbidden");
    event.adjudicate(&round["matches"][0]["games"][0], "1-0").await.ok();
    eventually(async || (server.post("/api/v1/games", None, &against_it).await.status == 201).then_some(()))
        .await;

    let server = Server::start_with(&["--computer", "on"]).await;
    let event = server.event("match", 2, json!({})).await;
    event.join("A", "A1").await;
    event.open_round().await.ok();
    server.create(against_it).await;
}

#[tokio::test]
async fn a_strangers_round_has_the_computer_withheld_from_nobody() {
    let server = Server::start_with(&["--trusted-proxy", "127.0.0.1"]).await;
    let request =
        server.prepare(reqwest::Method::POST, "/api/v1/events").header("x-forwarded-for", "192.0.2.1");
    let body = json!({"name": "Cup", "format": "match", "teams": [{"name": "A"}, {"name": "B"}]});
    let created = request.json(&body).send().await.unwrap().json().await.unwrap();
    let event = Event::from(&server, Answer { status: 201, body: created });
    event.join("A", "Ana").await;
    event.open_round().await.ok();
    server.create(json!({"computer": {"side": "black", "level": 1}})).await;
}

#[tokio::test]
async fn a_round_pauses_when_every_team_is_cut_off_and_the_time_is_given_back() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({"clock": {"base_s": 600}})).await;
    let game = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    // Sockets that are never read answer no pings, like those behind a dead router.
    let _sockets = [
        event.at(&game, &event.join("A", "A1").await).connect().await,
        event.at(&game, &event.join("B", "B1").await).connect().await,
    ];
    let before = event.desk().await["health"][0]["clock"]["white_ms"].as_u64().unwrap();

    let desk =
        eventually(async || Some(event.desk().await).filter(|desk| desk["event"]["paused"] == true)).await;
    assert_eq!(
        (&desk["health"][0]["phase"], &desk["log"][0]["by"]),
        (&json!("paused"), &json!("The server"))
    );
    assert!(desk["health"][0]["clock"]["white_ms"].as_u64().unwrap() + 1 >= before);
}

#[tokio::test]
async fn a_bad_event_is_refused_with_its_cause() {
    let server = Server::start().await;
    let two_captains =
        json!([{"name": "A", "members": [{"name": "x", "captain": true}, {"name": "y", "captain": true}]}]);
    for (field, value, status, code) in [
        ("format", json!("ladder"), 400, "malformed"),
        ("name", json!(" "), 400, "malformed"),
        ("teams", json!([{"name": "A"}, {"name": "a"}]), 400, "malformed"),
        ("teams", two_captains, 400, "malformed"),
        ("rounds", json!(-1), 422, "bad_settings"),
        ("games_per_match", json!(0), 422, "bad_settings"),
        ("settings", json!({"chips": 0}), 422, "bad_settings"),
    ] {
        let mut request = json!({"name": "Cup", "format": "swiss"});
        request[field] = value;
        server.post("/api/v1/events", None, &request).await.is_refused(status, code);
    }
    assert_eq!(server.get("/api/v1/events").await.ok(), json!({"events": []}));
    server.get("/api/v1/events/nothing/standings").await.is_refused(404, "not_found");
}
