//! One result and one name, in the stream and in every file. The model's tests have the rulings themselves.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::harness::{Event, Server, run};

async fn file(server: &Server, path: &str) -> String {
    server.get(path).await.ok().as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_correction_and_a_new_name_reach_the_stream_the_lobby_and_the_pgn() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({})).await;
    let id = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    let white = event.at(&id, &event.join("A", "A1").await);
    white.play(0, "e4").await.ok();
    event.adjudicate(&id, "1/2-1/2").await.ok();
    let (mut spectator, score) = (white.game.watch("").await, json!({"white": 3, "black": 13}));
    spectator.next().await;

    event.act(json!({"do": "correct", "game": id, "score": score})).await.ok();
    assert_eq!(spectator.next().await["progress"]["result"]["score"], score);
    event.act(json!({"do": "rename_team", "team": 0, "name": "Wasps"})).await.ok();
    assert_eq!(spectator.next().await["setup"]["names"]["white"], "Wasps");

    let listed = &server.get("/api/v1/games").await.ok()["recent"][0];
    assert_eq!((&listed["score"], &listed["setup"]["names"]["white"]), (&score, &json!("Wasps")));
    assert!(file(&server, &event.path("/results.csv")).await.contains("Wasps,B,3,13,"));
    for path in [white.game.path("/pgn"), event.path("/pgn")] {
        let pgn = file(&server, &path).await;
        for tag in [
            "White \"Wasps\"",
            "Result \"0-1\"",
            "Score \"3:13\"",
            "Ruling \"corrected\"",
            "BoardScore \"5:5\"",
        ] {
            assert!(pgn.contains(tag), "{tag} in {pgn}");
        }
        let (code, replayed) = run(&["replay", "-", "--json"], pgn.as_bytes()).await;
        assert_eq!(
            (code, &serde_json::from_str::<Value>(&replayed).unwrap()["score"]),
            (0, &json!({"white": 5, "black": 5}))
        );
    }
}

/// Each team's sum of the game points in a CSV file, given the columns of team and points.
async fn game_points(event: &Event<'_>, route: &str, columns: &[(usize, usize)]) -> BTreeMap<String, f64> {
    let mut sums = BTreeMap::new();
    for line in file(event.server, &event.path(route)).await.lines().skip(1) {
        let cells: Vec<&str> = line.split(',').collect();
        for &(team, points) in columns.iter().filter(|&&(team, _)| !cells[team].is_empty()) {
            *sums.entry(cells[team].to_owned()).or_default() += cells[points].parse::<f64>().unwrap();
        }
    }
    sums
}

#[tokio::test]
async fn the_results_add_up_to_the_standings_after_a_withdrawal() {
    let server = Server::start().await;
    let event = server.event("round_robin", 5, json!({"bye_points": 2})).await;
    for round in 1..=5 {
        for table in event.open_round().await.ok()["matches"].as_array().unwrap() {
            event.adjudicate(&table["games"][0], "1-0").await.ok();
        }
        if round == 2 {
            event.act(json!({"do": "withdraw", "team": 1})).await.ok();
        }
    }
    assert_eq!(file(&server, &event.path("/results.csv")).await.matches("forfeited").count(), 2);
    let results = game_points(&event, "/results.csv", &[(3, 7), (4, 8)]).await;
    assert_eq!(results, game_points(&event, "/standings.csv", &[(1, 3)]).await);
}
