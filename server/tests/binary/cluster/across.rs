//! What must hold from one node to the next. With `BRANCHESS_NODES`, the other modules' tests run on a cluster too.

use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use serde_json::json;

use super::{events_to, opened, script, white_ms};
use crate::harness::{Server, Services, eventually};

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn of_two_turns_that_race_on_two_nodes_one_wins_and_all_see_the_same() {
    let services = Services::start();
    let [a, b, c] = &services.three_nodes().await;
    for _ in 0..20 {
        let game = a.create(json!({})).await;
        let (white, black) = game.captains().await;
        let mut watchers = join_all([a, b, c].map(async |node| game.on(node).watch("?since=0").await)).await;
        let elsewhere = white.on(b);
        let (first, second) = tokio::join!(white.play(0, "e4"), elsewhere.play(0, "d4"));
        let (played, loser) = if first.status == 200 { ("e4", second) } else { ("d4", first) };
        loser.is_refused(409, "stale_turn");
        black.on(c).play(1, "Nf6").await.ok();

        let seen = join_all(watchers.iter_mut().map(|socket| events_to(socket, 2))).await;
        assert_eq!(
            seen[0].iter().map(|event| &event["turn"]["moves"]["1"]).collect::<Vec<_>>(),
            [played, "Nf6"]
        );
        assert!(seen.iter().all(|events| *events == seen[0]));
    }
    let retried = "branchess_writes_retried_total";
    assert!(a.metric(retried).await + b.metric(retried).await > 0, "no race reached the database");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_turn_crosses_once_to_each_node_that_wants_it() {
    let services = Services::start();
    let [a, b, c] = &services.three_nodes().await;
    let game = a.create(json!({})).await;
    let (captains, watched) = (<[_; 2]>::from(game.captains().await), game.on(b));
    let _seated = captains[0].connect().await;
    // Once this is heard of, the second node is listening.
    game.on(b).join("white", "Bo").await.connect().await.until_online("Ana", true).await;
    let mut crowd = join_all((0..50).map(|_| watched.watch("?since=0"))).await;

    let sent = a.metric("branchess_news_sent_total").await;
    for (ply, turn) in script(10).into_iter().enumerate() {
        captains[ply % 2].turn(ply, turn).await.ok();
    }
    join_all(crowd.iter_mut().map(|socket| events_to(socket, 10))).await;
    let heard = async |node: &Server| node.metric("branchess_news_heard_total").await;
    eventually(async || (heard(b).await >= 10).then_some(())).await;
    assert_eq!(
        [a.metric("branchess_news_sent_total").await - sent, heard(b).await, heard(c).await],
        [10, 10, 0]
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_team_on_three_nodes_is_in_one_room_until_someone_is_removed() {
    let services = Services::start();
    let [a, b, c] = &services.three_nodes().await;
    let game = a.create(json!({})).await;
    let (ana, dara) = game.captains().await;
    let bo = game.on(b).join("white", "Bo").await;
    let (mut anas, mut bos, mut daras) =
        (ana.connect().await, bo.connect().await, dara.on(b).connect().await);
    anas.until_online("Bo", true).await;

    let shapes = json!([{"from": "e2", "to": "e4"}]);
    bos.ask(json!({"type": "draw", "spot": {"branch": 1, "ply": 0}, "shapes": shapes})).await;
    assert_eq!(anas.next_of("drawing").await["shapes"][0]["to"], "e4");
    bo.say("e4, surely").await;
    assert_eq!(anas.next_of("chat").await["text"], "e4, surely");
    assert!(
        daras.news().await.iter().all(|message| message["type"] != "drawing" && message["type"] != "chat")
    );
    // A node that comes late is told what is not stored.
    let mut late = game.on(c).join("white", "Cy").await.connect().await;
    assert_eq!(late.next_of("drawing").await["seat"], bo.joined["seat"]);
    drop(late);
    anas.until_online("Cy", false).await;

    ana.manage(json!({"do": "remove", "seat": bo.joined["seat"]})).await.ok();
    bo.on(c).try_private().await.is_refused(401, "unauthorized");
    assert_eq!(bos.next_of("error").await["error"]["code"], "unauthorized");
    ana.say("now that Bo has gone").await;
    ana.play(0, "d4").await.ok();
    bos.next_of("turn").await;
    assert!(!json!(bos.heard).to_string().contains("Bo has gone"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_round_opens_on_time_and_the_computer_moves_after_their_node_has_gone() {
    let services = Services::start();
    let [a, b, c] = &services.three_nodes().await;
    let game = a.create(json!({"computer": {"side": "black", "level": 1}})).await;
    let event = a.event("round_robin", 4, json!({})).await;
    let soon = (SystemTime::UNIX_EPOCH.elapsed().unwrap() + Duration::from_secs(3)).as_millis();
    event.act(json!({"do": "schedule", "at": soon})).await.ok();
    game.join("white", "Ana").await.play(0, "e4").await.ok();
    a.kill().await;

    // The lobby does not wake the game.
    let ply = async || b.get(&format!("/api/v1/games?ids={}", game.id)).await.ok()["live"][0]["ply"].clone();
    eventually(async || (ply().await == 2).then_some(())).await;
    let rounds =
        async |node: &Server| node.get(&event.path("")).await.ok()["rounds"].as_array().unwrap().len();
    eventually(async || (rounds(b).await > 0).then_some(())).await;
    assert_eq!([rounds(b).await, rounds(c).await], [1, 1]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn an_event_pauses_once_when_its_teams_fall_silent_on_every_node() {
    let services = Services::start();
    let nodes = &services.three_nodes().await;
    let event = nodes[0].event("swiss", 4, json!({"clock": {"base_s": 600}})).await;
    let matches = event.open_round().await.ok()["matches"].clone();
    let sit = async |table: usize, side: usize, member: u8| {
        let team = matches[table]["teams"][side].as_str().unwrap();
        let token = event.join(team, &format!("{team}{member}")).await;
        event.at(&matches[table]["games"][0], &token).on(&nodes[1 + table]).connect().await
    };
    // A socket answers pings only while it is read.
    let _silent = (sit(0, 0, 1).await, sit(0, 1, 1).await);
    let mut lively = sit(1, 0, 1).await;
    let is_paused = async || nodes[0].get(&event.path("")).await.ok()["paused"] == true;
    let silence = async || event.desk().await["health"][0]["silent_ms"]["black"].as_u64();
    while silence().await < Some(15_000) {
        lively.frame().await;
    }
    assert!(!is_paused().await, "one node took its own games for all");

    let _silent = (sit(0, 0, 2).await, sit(0, 1, 2).await);
    eventually(async || is_paused().await.then_some(())).await;
    assert_eq!(event.desk().await["log"].to_string().matches("hold_for_network").count(), 1);
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_node_whose_clock_is_an_hour_ahead_changes_no_time() {
    let services = Services::start();
    let (right, wrong) = (Server::start_with(&services.flags()).await, Server::idle(&services.flags()));
    wrong.launch_with_fake_time(&[("FAKETIME", "+1h"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]).await;
    let hour = async |node: &Server| {
        node.fetch("/healthz", &[]).await.headers()["date"].to_str().unwrap()[17..19].to_owned()
    };
    eventually(async || (hour(&right).await != hour(&wrong).await).then_some(())).await;

    let game = right.create(json!({"clock": {"base_s": 600}})).await;
    let (white, black) = opened(&game).await;
    white.on(&wrong).play(2, "Nf3").await.ok();
    black.play(3, "Nc6").await.ok();
    for node in [&right, &wrong] {
        assert!((540_000..=600_000).contains(&white_ms(&game.on(node)).await));
        assert!(
            (540_000..=600_000).contains(&game.on(node).view().await["clock"]["black_ms"].as_i64().unwrap())
        );
    }
    white.on(&wrong).say("first").await;
    white.say("second").await;
    let said = white.private("chat").await;
    assert!(said[0]["at"].as_i64().unwrap().abs_diff(said[1]["at"].as_i64().unwrap()) < 60_000);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_game_that_is_deleted_on_one_node_is_gone_on_all() {
    let services = Services::start();
    let [a, b, c] = &services.three_nodes().await;
    let game = a.create(json!({})).await;
    let (host, ana) = (game.join("arbiter", "Eli").await, game.on(b).join("white", "Ana").await);
    let mut socket = ana.connect().await;
    c.request(reqwest::Method::DELETE, &game.path(""), Some(&host.token), Vec::new()).await.ok();
    socket.close_code().await;
    for node in [a, b, c] {
        node.get(&game.path("")).await.is_refused(404, "not_found");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn teams_whose_members_are_on_different_nodes_analyse_and_vote_their_way_through_a_round() {
    let services = Services::start();
    let nodes = &services.three_nodes().await;
    let event = nodes[0].event("swiss", 4, json!({"mode": "vote"})).await;
    for table in event.open_round().await.ok()["matches"].as_array().unwrap() {
        let mut teams = Vec::new();
        for (side, team) in table["teams"].as_array().unwrap().iter().enumerate() {
            let sit = async |member: usize| {
                let team = team.as_str().unwrap();
                let token = event.join(team, &format!("{team}{member}")).await;
                event.at(&table["games"][0], &token).on(&nodes[(side + member) % 3])
            };
            teams.push([sit(1).await, sit(2).await]);
        }
        let [captain, member] = &teams[0];
        let mut socket = captain.connect().await;
        member.study(json!({"do": "load", "board": 1, "spot": {"branch": 1, "ply": 0}})).await.ok();
        let at = json!({"board": 1, "fen": socket.next_of("analysis").await["root"]["fen"], "line": ["f3"]});
        member.study(json!({"do": "explore", "at": at})).await.ok();
        assert_eq!(socket.next_of("analysis_change").await["moves"][0]["line"], json!(["f3"]));

        for (ply, san) in ["f3", "e5", "g4", "Qh4#"].into_iter().enumerate() {
            let [captain, member] = &teams[ply % 2];
            member.vote(ply, 1, san).await.ok();
            captain.decide(ply, json!({"do": "open_vote"})).await.ok();
            captain.play(ply, san).await.ok();
        }
        socket.until(|message| message["progress"]["phase"] == "over").await;
    }
    for node in nodes {
        let standings = node.get(&event.path("/standings")).await.ok()["standings"].clone();
        assert_eq!(
            Vec::from_iter(standings.as_array().unwrap().iter().map(|row| &row["match_points"])),
            [2, 2, 0, 0]
        );
    }
    nodes[2].post(&event.path("/rounds"), Some(&event.token), &json!({})).await.ok();
}
