//! A node fails, or is restarted.

use std::{cell::Cell, time::Duration};

use futures_util::{StreamExt, future::join_all};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::{connect_async, tungstenite::Message};

use super::{events_to, opened, script, white_ms};
use crate::harness::{Game, Person, Server, Services, eventually, signal};

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn when_a_node_is_killed_play_goes_on_elsewhere_and_its_flags_fall_once() {
    let services = Services::start();
    let [a, b, c] = &services.three_nodes().await;
    let (game, short) = (a.create(json!({})).await, a.create(json!({"clock": {"base_s": 3}})).await);
    let (white, black) = opened(&game).await;
    let (_anas, mut bos) = (white.connect().await, game.on(c).join("white", "Bo").await.connect().await);
    bos.until_online("Ana", true).await;
    opened(&short).await;
    white.play(2, "Nf3").await.ok();
    a.kill().await;

    let resume = async {
        let mut daras = black.on(b).connect_with("?since=1").await;
        daras.ask(json!({"type": "turn", "ply": 3, "turn": {"moves": {"1": "Nc6"}}})).await;
        events_to(&mut daras, 4).await
    };
    let events = timeout(Duration::from_secs(5), resume).await.unwrap();
    assert_eq!(
        events.iter().map(|event| &event["turn"]["moves"]["1"]).collect::<Vec<_>>(),
        ["e5", "Nf3", "Nc6"]
    );

    // The lobby does not wake the game.
    let lobby = async || b.get(&format!("/api/v1/games?ids={}", short.id)).await.ok();
    eventually(async || (lobby().await["recent"][0]["phase"] == "over").then_some(())).await;
    bos.until_online("Ana", false).await;
    for node in [b, c] {
        let log = node.get(&short.path("/record")).await.ok()["log"].clone();
        assert_eq!(log.as_array().unwrap()[2..], [json!({"timeout": "white"})]);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_node_that_wakes_writes_nothing_from_its_stale_state() {
    let services = Services::start();
    let [a, b, _] = &services.three_nodes().await;
    let (game, quiet) =
        (a.create(json!({"clock": {"base_s": 6}})).await, a.create(json!({"clock": {"base_s": 600}})).await);
    let ((white, black), (waiting, _)) = (opened(&game).await, opened(&quiet).await);
    let (mut anas, mut others, mut watcher) =
        (white.connect().await, waiting.connect().await, game.watch("?since=2").await);
    // So that it wakes with no news.
    services.nats.stop();
    signal(a.pid(), "STOP");

    let turn = |san: &str| {
        json!({"type": "turn", "id": "late", "ply": 2, "turn": {"moves": {"1": san}}}).to_string()
    };
    anas.send(turn("Qh5")).await;
    others.send(turn("Qh5")).await;
    white.on(b).play(2, "Nf3").await.ok();
    game.on(b).join("arbiter", "Eli").await.agree("pause").await.ok();
    // Past the flag that it knows of.
    eventually(async || (white_ms(&quiet.on(b)).await < 590_000).then_some(())).await;
    signal(a.pid(), "CONT");

    assert_eq!(anas.until(|answer| answer["id"] == "late").await["error"]["code"], "stale_turn");
    let events = events_to(&mut watcher, 4).await;
    assert_eq!(
        (&events[0]["turn"]["moves"]["1"], &events[1]["progress"]["phase"]),
        (&json!("Nf3"), &json!("paused"))
    );
    assert_eq!(black.on(b).get("/record").await.ok()["log"].as_array().unwrap().len(), 3);
    // A turn that is still legal counts from when it is stored, so the freeze is not put on the opponents' clock.
    assert_eq!(others.until(|answer| answer["id"] == "late").await["type"], "ack");
    let clock = quiet.on(b).view().await["clock"].clone();
    assert!(
        clock["white_ms"].as_i64() < Some(592_000) && clock["black_ms"].as_i64() > Some(595_000),
        "{clock}"
    );
}

/// Sends each request to the next node that is up, as a load balancer does.
struct Balancer<'a> {
    nodes: &'a [Server; 3],
    down: Cell<Option<usize>>,
}

impl Balancer<'_> {
    fn pick(&self) -> &Server {
        let up = (0..3).filter(|&node| Some(node) != self.down.get());
        &self.nodes[fastrand::choice(up.collect::<Vec<_>>()).unwrap()]
    }

    /// A turn that got no answer is sent again.
    async fn play(&self, captain: &Person<'_>, ply: usize, turn: &Value) {
        let answer = eventually(async || {
            let request = self.pick().prepare(Method::POST, &captain.game.path("/turns"));
            request.bearer_auth(&captain.token).json(&json!({"ply": ply, "turn": turn})).send().await.ok()
        });
        assert_eq!(answer.await.status(), 200);
    }

    /// Until the game has ended, going on from the last event each time its socket closes.
    async fn watch(&self, game: &Game<'_>) -> Vec<Value> {
        let mut turns = Vec::new();
        loop {
            let url = format!("ws://{}{}?since={}", self.pick().address(), game.path("/ws"), turns.len());
            let Ok((mut socket, _)) = connect_async(url).await else { continue };
            while let Some(Ok(message)) = socket.next().await {
                let Message::Text(text) = message else { continue };
                match serde_json::from_str::<Value>(&text).unwrap() {
                    event if event["type"] == "ending" => return turns,
                    event => turns.push(event["turn"].clone()),
                }
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_rolling_restart_under_load_loses_nothing() {
    let services = Services::start();
    let nodes = &services.three_nodes().await;
    let (balancer, script, done) =
        (Balancer { nodes, down: Cell::new(None) }, script(2_000), Cell::new(false));
    let table = async |_| {
        let game = nodes[0].create(json!({})).await;
        (<[_; 2]>::from(game.captains().await), game, Cell::new(0))
    };
    let tables = join_all((0..4).map(table)).await;

    let load = join_all(tables.iter().map(async |(captains, game, played)| {
        let play = async {
            while !done.get() {
                balancer.play(&captains[played.get() % 2], played.get(), &script[played.get()]).await;
                played.set(played.get() + 1);
                sleep(Duration::from_millis(20)).await;
            }
            captains[0].on(balancer.pick()).act(json!({"type": "resign"})).await.ok();
        };
        let ((), seen) = tokio::join!(play, join_all((0..5).map(|_| balancer.watch(game))));
        assert!(seen.iter().all(|turns| turns[..] == script[..played.get()]));
    }));
    let restarts = async {
        let play_on = async || {
            let before: Vec<usize> = tables.iter().map(|(.., played)| played.get()).collect();
            eventually(async || {
                tables.iter().zip(&before).all(|((.., now), then)| now.get() > then + 5).then_some(())
            })
            .await;
        };
        for (index, node) in nodes.iter().enumerate() {
            play_on().await;
            balancer.down.set(Some(index));
            assert!(node.terminate().await.success());
            play_on().await;
            node.launch().await;
            balancer.down.set(None);
        }
        done.set(true);
    };
    timeout(Duration::from_secs(240), async { tokio::join!(load, restarts) }).await.unwrap();
    for (node, (_, game, played)) in nodes.iter().zip(&tables) {
        assert_eq!(game.on(node).view().await["state"]["ply"], played.get());
    }
}
