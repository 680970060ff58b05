//! NATS or PostgreSQL goes away: by crashing, and by falling silent.

use std::time::Duration;

use serde_json::json;
use sqlx::{Connection, PgConnection};
use tokio::time::{Instant, timeout};

use super::{events_to, opened, white_ms};
use crate::harness::{Server, Service, Services, eventually, signal};

#[derive(Clone, Copy)]
enum Fault {
    Crash,
    Freeze,
}

impl Fault {
    fn begin(self, service: &Service) {
        match self {
            Fault::Crash => service.stop(),
            Fault::Freeze => signal(service.pid(), "STOP"),
        }
    }

    fn end(self, service: &Service) {
        match self {
            Fault::Crash => service.start(),
            Fault::Freeze => signal(service.pid(), "CONT"),
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn without_nats_play_goes_on_from_the_database() {
    for fault in [Fault::Crash, Fault::Freeze] {
        let services = Services::start();
        let [a, b, c] = &services.three_nodes().await;
        let game = a.create(json!({})).await;
        let (white, black) = opened(&game).await;
        let (mut anas, mut watcher) = (white.connect().await, game.on(c).watch("?since=2").await);
        let mut daras = black.on(b).connect().await;
        let away =
            async |node: &Server, value| (node.metric("branchess_nats_away").await == value).then_some(());

        fault.begin(&services.nats);
        let turn = |ply, san| json!({"type": "turn", "ply": ply, "turn": {"moves": {"1": san}}});
        assert_eq!(anas.ask(turn(2, "Nf3")).await["type"], "ack");
        assert_eq!(daras.ask(turn(3, "Nc6")).await["type"], "ack", "its node had not heard of White's turn");
        // The bound is a second and two reads. The rest is for a busy machine.
        assert_eq!(timeout(Duration::from_secs(5), events_to(&mut watcher, 4)).await.unwrap().len(), 2);
        eventually(async || away(a, 1).await).await;
        // A node can also start meanwhile.
        c.kill().await;
        c.launch().await;
        let mut bos = game.on(c).join("white", "Bo").await.connect().await;

        fault.end(&services.nats);
        // Presence and arrows come by NATS alone.
        anas.until_online("Bo", true).await;
        bos.until_online("Ana", true).await;
        let heard = c.metric("branchess_news_heard_total").await;
        white.play(4, "Bb5").await.ok();
        eventually(async || (c.metric("branchess_news_heard_total").await > heard).then_some(())).await;
        eventually(async || away(a, 0).await).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn without_postgres_turns_are_refused_and_boards_and_clocks_stay() {
    for fault in [Fault::Crash, Fault::Freeze] {
        let services = Services::start();
        let nodes = &services.three_nodes().await;
        let game = nodes[0].create(json!({"clock": {"base_s": 600}})).await;
        let (white, _) = opened(&game).await;
        let mut watcher = game.on(&nodes[1]).watch("?since=2").await;
        let health = async |wanted| {
            for node in nodes {
                eventually(async || (node.get("/healthz").await.status == wanted).then_some(())).await;
            }
        };

        let (began, before) = (Instant::now(), white_ms(&game).await);
        fault.begin(&services.postgres);
        let lost = Instant::now();
        health(503).await;
        white.play(2, "Qh5").await.is_refused(503, "unavailable");
        assert_eq!(game.on(&nodes[1]).watch("").await.next().await["state"]["ply"], 2);
        assert_eq!(nodes[1].get(&format!("/games/{}", game.id)).await.status, 200);
        let outage = lost.elapsed();
        let ack = watcher.ask(json!({"type": "ping"})).await;
        assert_eq!((&ack["stalled"], &ack["clock"]["running"]), (&json!(true), &json!(false)));
        nodes[1].get("/readyz").await.ok();
        fault.end(&services.postgres);

        health(200).await;
        white.on(&nodes[2]).play(2, "Nf3").await.ok();
        assert_eq!(watcher.next().await["turn"]["moves"]["1"], "Nf3");
        let charged = Duration::from_millis((before - white_ms(&game).await).cast_unsigned());
        assert!(charged <= began.elapsed() - outage + Duration::from_secs(2), "{charged:?}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_node_that_alone_has_lost_postgres_sends_its_people_elsewhere() {
    let services = Services::start();
    let mut database = PgConnection::connect(&services.postgres.url).await.unwrap();
    let mut run =
        async |statement: &'static str| sqlx::raw_sql(statement).execute(&mut database).await.unwrap();
    run("CREATE ROLE unlucky SUPERUSER LOGIN PASSWORD 'lucky'").await;
    let url = format!("postgres://unlucky:lucky@{}", services.postgres.url.split_once('@').unwrap().1);
    let unlucky = Server::start_with(&["--database", &url, "--nats", &services.nats.url]).await;
    let other = Server::start_with(&services.flags()).await;
    let (white, _) = opened(&unlucky.create(json!({})).await).await;
    let mut socket = white.connect().await;

    run("ALTER ROLE unlucky NOLOGIN").await;
    run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'unlucky'").await;
    assert_eq!(socket.close_code().await, 1013);
    unlucky.get("/readyz").await.is_refused(503, "unavailable");
    other.get("/readyz").await.ok();
    white.on(&other).play(2, "Nf3").await.ok();

    run("ALTER ROLE unlucky LOGIN").await;
    eventually(async || (unlucky.get("/readyz").await.status == 200).then_some(())).await;
    assert_eq!(white.game.view().await["seq"], 3);
}
