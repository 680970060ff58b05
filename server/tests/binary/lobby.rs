//! Finding games, the pages, and the API's own description.

use serde_json::{Value, json};

use crate::harness::Server;

fn ids(games: &Value) -> Vec<&str> {
    games.as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn an_unlisted_game_is_found_only_by_its_id() {
    let server = Server::start().await;
    let (live, ended) = (server.create(json!({})).await, server.create(json!({})).await);
    let unlisted = server.create(json!({"listed": false})).await;
    ended.join("white", "Ana").await.act(json!({"type": "resign"})).await.ok();

    let lobby = server.get("/api/v1/games").await.ok();
    assert_eq!((ids(&lobby["live"]), ids(&lobby["recent"])), (vec![&*live.id], vec![&*ended.id]));
    let mine = server.get(&format!("/api/v1/games?ids={}", unlisted.id)).await.ok();
    assert_eq!(ids(&mine["live"]), [&unlisted.id]);
}

#[tokio::test]
async fn the_pages_come_from_the_binary() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let page = server.get(&format!("/games/{}", game.id)).await.ok();
    let script = page.as_str().unwrap().split('"').find(|part| part.ends_with(".js")).unwrap();
    server.get(script).await.ok();
    let shell = page.as_str().unwrap().split_inclusive('\n');
    let shell = shell.filter(|line| !line.contains("=\"og:") && !line.contains("=\"twitter:"));
    assert_eq!(server.get("/").await.ok(), shell.collect::<String>());
    assert_eq!(server.get("/games/none").await.status, 404);
}

#[tokio::test]
async fn the_api_describes_itself_without_loose_references() {
    let server = Server::start().await;
    server.create(json!({})).await;
    server.get("/healthz").await.ok();
    assert!(server.get("/metrics").await.ok().as_str().unwrap().contains("branchess_games_created_total 1"));

    let api = server.get("/api/v1/openapi.json").await.ok();
    for route in [
        "",
        "/join",
        "/turns",
        "/adjudications",
        "/actions",
        "/record",
        "/pgn",
        "/diagram",
        "/preview",
        "/ws",
    ] {
        assert!(api["paths"][format!("/api/v1/games/{{id}}{route}")].is_object(), "{route}");
    }
    let error = &api["paths"]["/api/v1/games"]["post"]["responses"]["default"]["content"]["application/json"];
    assert_eq!(error["schema"]["$ref"], "#/components/schemas/ErrorBody");
    let text = api.to_string();
    for reference in text.split(r##""$ref":"#"##).skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(api.pointer(reference).is_some(), "{reference}");
    }
}
