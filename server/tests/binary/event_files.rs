//! An event in files, on another server, and deleted.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use reqwest::Method;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::harness::{Event, Server, eventually};

#[tokio::test]
async fn results_go_to_a_spreadsheet_to_pgn_and_into_a_report() {
    let server = Server::start().await;
    let teams = json!([{"name": "=1+1"}, {"name": "Doe, \"Jo\""}]);
    let event = server
        .event("match", 0, json!({"teams": teams, "games_per_match": 2, "tie_breaks": ["buchholz"]}))
        .await;
    let round = event.open_round().await.ok();
    let game = &round["matches"][0]["games"][0];
    let white = event.at(game, &event.join("=1+1", "Ana").await);
    white.play(0, "e4").await.ok();
    white.act(json!({"type": "call_arbiter", "text": "a phone rang"})).await.ok();
    event.adjudicate(game, "1-0").await.ok();

    let file = async |route| server.get(&event.path(route)).await.ok().as_str().unwrap().to_owned();
    assert!(file("/standings.csv").await.contains("Byes,Buchholz,Note\r\n"));
    assert!(file("/standings.csv").await.contains("\r\n1,'=1+1,0,10,"));
    let results =
        "1,1,1,'=1+1,\"Doe, \"\"Jo\"\"\",10,0,10,0,\r\n1,1,2,\"Doe, \"\"Jo\"\"\",'=1+1,,,,,not finished\r\n";
    assert!(file("/results.csv").await.ends_with(results));
    let pgn = file("/pgn").await;
    assert!(
        pgn.matches("[Event \"Cup\"]").count() == 1
            && pgn.contains("[Round \"1.1.1\"]")
            && pgn.contains("1. e4")
    );

    server.get(&event.path("/report")).await.is_refused(401, "unauthorized");
    let report = event.get("/report", &event.token).await.ok();
    assert_eq!((&report["played"][0]["number"], &report["due"][0]["number"]), (&json!(1), &json!(2)));
    let problems: Vec<_> =
        report["problems"].as_array().unwrap().iter().map(|p| &p["notice"]["text"]).collect();
    assert_eq!(problems, ["a phone rang", "ruled 1-0 on board 1"]);
    let before_the_end = report["played"][0]["game"]["ended"].as_u64().unwrap() - 1;
    let earlier = event.get(&format!("/report?to={before_the_end}"), &event.token).await.ok();
    assert_eq!((&earlier["played"], &earlier["standings"][0]["game_points"]), (&json!([]), &json!(0.0)));
}

#[tokio::test]
async fn another_server_takes_the_event_over_in_the_middle_of_a_round() {
    let (old, new) = (Server::start().await, Server::start().await);
    let event = old.event("round_robin", 4, json!({"clock": {"base_s": 600}})).await;
    let round = event.open_round().await.ok();
    let [game, other] = [0, 1].map(|table| &round["matches"][table]["games"][0]);
    let captain = event.join("A", "A1").await;
    event.at(game, &captain).say("our plan").await;
    event.adjudicate(other, "0-1").await.ok();
    event.get("/archive", &captain).await.is_refused(403, "forbidden");
    let archive = event.get("/archive", &event.token).await.ok().as_str().unwrap().to_owned();
    let import = async |text: &str| new.request(Method::POST, "/api/v1/archives", None, text.into()).await;

    let cut = archive.trim_end().rsplit_once('\n').unwrap().0;
    for bad in
        ["", "{}", cut, &archive.replace("/seats", "/stools"), &archive.replace("\"board\":1", "\"board\":4")]
    {
        import(bad).await.is_refused(400, "malformed");
    }
    let moved = Event::from(&new, import(&format!("\u{feff}{}", archive.replace('\n', "\r\n"))).await);
    import(&archive).await.is_refused(409, "not_now");

    assert_eq!(moved.standings().await, event.standings().await);
    assert_eq!(moved.at(game, &captain).private("chat").await[0]["text"], "our plan");
    moved.at(game, &captain).play(0, "e4").await.is_refused(409, "paused");
    moved.act(json!({"do": "resume"})).await.ok();
    assert!(
        moved.at(game, &captain).play(0, "e4").await.ok()["clock"]["white_ms"].as_u64().unwrap() > 540_000
    );
    let code = json!({"code": moved.desk().await["teams"][0]["code"]});
    assert_eq!(new.post("/api/v1/codes", None, &code).await.ok()["invite"], event.invite("A"));
    moved.adjudicate(game, "1-0").await.ok();
    assert_eq!(moved.open_round().await.ok()["round"], 2);
}

#[tokio::test]
async fn a_deleted_event_leaves_no_name_or_message_on_the_disk() {
    let server = Server::start().await;
    let teams = json!([{"name": "Zebulon Team"}, {"name": "B"}]);
    let event = server.event("match", 0, json!({"name": "Zebulon Cup", "teams": teams})).await;
    let (kept, game) = (
        server.event("match", 2, json!({})).await,
        event.open_round().await.ok()["matches"][0]["games"][0].clone(),
    );
    let member = event.at(&game, &event.join("Zebulon Team", "Zebulon Person").await);
    for _ in 0..60 {
        member.say(&"Zebulon words. ".repeat(100)).await;
    }
    let mut socket = member.connect().await;
    assert!(server.files_with("Zebulon") > 0);

    let delete = async |token| server.request(Method::DELETE, &event.path(""), Some(token), Vec::new()).await;
    delete(&member.token).await.is_refused(403, "forbidden");
    delete(&event.token).await.ok();
    assert_eq!(server.files_with("Zebulon"), 0);
    socket.close_code().await;
    for path in [event.path(""), member.game.path(""), format!("/events/{}", event.id)] {
        assert_eq!(server.get(&path).await.status, 404);
    }
    assert_eq!(kept.standings().await.len(), 2);
}

#[tokio::test]
async fn an_archive_with_one_bit_flipped_is_refused_and_one_with_windows_line_ends_is_not() {
    let (server, other) = (Server::start().await, Server::start().await);
    let event = server.event("match", 2, json!({})).await;
    event.open_round().await.ok();
    let archive = event.get("/archive", &event.token).await.ok().as_str().unwrap().to_owned();
    let mut random = fastrand::Rng::with_seed(2005);
    for _ in 0..150 {
        let mut damaged = archive.clone().into_bytes();
        damaged[random.usize(..archive.len())] ^= 1 << random.u8(..8);
        other.request(Method::POST, "/api/v1/archives", None, damaged).await.is_refused(400, "malformed");
    }
    other.request(Method::POST, "/api/v1/archives", None, archive.replace('\n', "\r\n").into()).await.ok();
}

#[tokio::test]
async fn an_event_that_ended_before_fides_tie_breaks_keeps_its_values() {
    let (server, other) = (Server::start().await, Server::start().await);
    let event = server.event("swiss", 3, json!({"rounds": 1, "tie_breaks": ["buchholz"]})).await;
    let round = event.open_round().await.ok();
    event.adjudicate(&round["matches"][0]["games"][0], "1-0").await.ok();
    let of_the_bye = async |event: &Event<'_>| {
        let answer = event.get("/standings", &event.token).await.ok();
        let mut rows = answer["standings"].as_array().unwrap().iter();
        rows.find(|row| row["team"] == round["bye"]).unwrap()["tie_breaks"][0]["value"].clone()
    };
    assert_eq!(of_the_bye(&event).await, 1.0);

    let archive = event.get("/archive", &event.token).await.ok();
    let as_released = with_checksum(&archive.as_str().unwrap().replace(",\"fide_tie_breaks\":true", ""));
    let imported = other.request(Method::POST, "/api/v1/archives", None, as_released.into()).await;
    assert_eq!(of_the_bye(&Event::from(&other, imported)).await, 2.0);
}

#[tokio::test]
async fn each_table_is_a_workbook_too_in_which_text_stays_text() {
    let server = Server::start().await;
    let event = server.event("match", 0, json!({"teams": [{"name": "=1+1"}, {"name": "007"}]})).await;
    let game = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    let member = event.at(&game, &event.join("=1+1", "@Ana").await);
    event.adjudicate(&game, "1-0").await.ok();
    member.act(json!({"type": "allow_names", "allowed": true})).await.ok();
    let (text, token) = (|text: &str| Data::String(text.into()), format!("Bearer {}", event.token));
    for (path, start) in [
        (event.path("/standings.xlsx"), vec![Data::Float(1.0), text("=1+1"), Data::Float(2.0)]),
        (event.path("/results.xlsx"), [vec![Data::Float(1.0); 3], vec![text("=1+1"), text("007")]].concat()),
        (member.game.path("/debrief.xlsx?table=members"), vec![text("=1+1"), text("@Ana")]),
    ] {
        let file = server.fetch(&path, &[("authorization", &token)]).await.bytes().await.unwrap();
        let sheet = Xlsx::new(Cursor::new(file)).unwrap().worksheet_range_at(0).unwrap().unwrap();
        assert_eq!(sheet.rows().nth(1).unwrap()[..start.len()], start, "{path}");
    }
}

#[tokio::test]
async fn an_event_deleted_during_a_backup_is_off_the_disk_once_that_ends() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({"name": "Zebulon Cup"})).await;
    let options = SqliteConnectOptions::new().filename(server.folder().join("branchess.sqlite"));
    let mut backup = options.connect().await.unwrap();
    sqlx::raw_sql("BEGIN; SELECT count(*) FROM entries").execute(&mut backup).await.unwrap();

    server.request(Method::DELETE, &event.path(""), Some(&event.token), Vec::new()).await.ok();
    server.create(json!({})).await;
    sqlx::raw_sql("COMMIT").execute(&mut backup).await.unwrap();
    eventually(async || (server.files_with("Zebulon") == 0).then_some(())).await;
}

/// For an archive that has been edited.
fn with_checksum(archive: &str) -> String {
    let header: Value = serde_json::from_str(archive.lines().next().unwrap()).unwrap();
    let stale = header["sha256"].as_str().unwrap();
    archive.replace(stale, &hex::encode(Sha256::digest(archive.replace(stale, "").trim_end())))
}
