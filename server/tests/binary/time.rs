//! What takes minutes or hours, on a server whose clock runs fast or jumps.

use std::{fs, time::SystemTime};

use serde_json::{Value, json};

use crate::harness::{Event, Server, eventually};

const FAST: [(&str, &str); 1] = [("FAKETIME", "+0 x20")];

async fn holds(event: &Event<'_>) -> Value {
    event.desk().await["health"][0]["holds"].clone()
}

/// To the server, a peer that reads nothing while the kernel still has room looks like one whose cable was pulled.
#[tokio::test]
#[ignore = "needs faketime"]
async fn peers_that_vanish_are_dropped() {
    let server = Server::idle(&[]);
    server.launch_with_fake_time(&FAST).await;
    let game = server.create(json!({})).await;
    let _vanished = (game.join("white", "Ana").await.connect().await, game.watch("").await);
    eventually(async || (server.metric("branchess_sockets_dropped_total").await == 2).then_some(())).await;
    eventually(async || (server.metric("branchess_sockets").await == 0).then_some(())).await;
}

#[tokio::test]
#[ignore = "needs faketime"]
async fn games_that_have_had_an_announcement_leave_memory() {
    let server = Server::start().await;
    let event = server.event("round_robin", 4, json!({})).await;
    event.open_round().await.ok();
    event.act(json!({"do": "announce", "text": "Ten minutes left"})).await.ok();
    server.kill().await;
    server.launch_with_fake_time(&FAST).await;
    event.desk().await;
    for count in [2, 0] {
        eventually(async || (server.metric("branchess_games_in_memory").await == count).then_some(())).await;
    }
}

#[tokio::test]
#[ignore = "needs faketime"]
async fn a_captain_who_is_at_another_game_is_not_away() {
    let server = Server::idle(&["--rate-limits", "off"]);
    server.launch_with_fake_time(&[("FAKETIME", "+0 x5")]).await;
    let event = server.event("match", 2, json!({"games_per_match": 2})).await;
    let games = event.open_round().await.ok()["matches"][0]["games"].clone();
    let (captain, member) = (
        event.at(&games[0], &event.join("A", "A1").await),
        event.at(&games[1], &event.join("A", "A2").await),
    );
    let impostor = event.get("/team", &event.join("A", "A1").await).await.ok()["you"].clone();
    let own_seat = event.get("/team", &member.token).await.ok()["you"].clone();
    eventually(async || {
        captain.say("Here").await;
        member.say("Here").await;
        (member.room().await["lead"] == own_seat).then_some(())
    })
    .await;
    member.manage(json!({"do": "admit", "seat": impostor})).await.is_refused(403, "forbidden");
}

/// While a laptop sleeps, the date goes on and the monotonic clock does not.
#[tokio::test]
#[ignore = "needs faketime"]
async fn after_a_laptops_sleep_the_round_waits_for_its_teams() {
    let server = Server::idle(&[]);
    let offset = server.folder().join("offset");
    fs::write(&offset, "+0").unwrap();
    let settings = [
        ("FAKETIME_TIMESTAMP_FILE", offset.to_str().unwrap()),
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
    ];
    server.launch_with_fake_time(&settings).await;
    let event = server.event("match", 2, json!({"clock": {"base_s": 600}})).await;
    let captain = event.join("A", "A1").await;
    let game = event.open_round().await.ok()["matches"][0]["games"][0].clone();

    let later = server.folder().join("later");
    fs::write(&later, "+2h").and_then(|()| fs::rename(later, offset)).unwrap();
    eventually(async || (holds(&event).await == json!(["outage"])).then_some(())).await;
    let _back = event.at(&game, &captain).connect().await;
    eventually(async || (holds(&event).await == json!([])).then_some(())).await;
    assert!(event.at(&game, &captain).play(0, "e4").await.ok()["clock"]["white_ms"].as_u64() > Some(540_000));
}

#[tokio::test]
#[ignore = "needs faketime"]
async fn a_round_whose_time_came_while_the_server_was_off_waits_for_the_organiser() {
    let server = Server::start().await;
    let event = server.event("match", 2, json!({"clock": {"base_s": 600}})).await;
    let at = (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() + 3_600) * 1_000;
    event.act(json!({"do": "schedule", "at": at})).await.ok();
    server.kill().await;
    server.launch_with_fake_time(&[("FAKETIME", "+2h"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]).await;
    let desk = eventually(async || Some(event.desk().await).filter(|desk| desk["missed"] == at)).await;
    assert_eq!(desk["event"]["rounds"], json!([]));
    event.open_round().await.ok();
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs faketime"]
async fn the_date_in_pgn_is_the_local_day_of_the_first_turn() {
    let server = Server::idle(&[]);
    // Thirteen hours ahead of UTC, where each of these mornings is still the day before.
    let launch = async |time| server.launch_with_fake_time(&[("TZ", "XXX-13"), ("FAKETIME", time)]).await;
    launch("@2031-03-01 09:00:00").await;
    let game = server.create(json!({})).await;
    let (white, _) = game.captains().await;
    server.kill().await;
    launch("@2031-03-04 09:00:00").await;
    white.play(0, "e4").await.ok();
    let pgn = server.get(&game.path("/pgn")).await.ok();
    assert!(pgn.as_str().unwrap().contains("[Date \"2031.03.04\"]"), "{pgn}");
}
