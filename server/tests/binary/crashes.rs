//! `kill -9` at random moments under load. `BRANCHESS_KILLS=100` is the long version, and `BRANCHESS_SEED` another run.

use std::{pin::pin, time::Duration};

use branchess_rules::Entry;
use futures_util::future::{join_all, join3};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::harness::{Event, Person, Server, long_game, setting};

const TABLES: usize = 3;

/// Steps that are taken one after another.
trait Series {
    /// False if there is no such step.
    async fn take(&self, step: usize) -> bool;
    /// How many are stored. Each must be there once, whole and in its place.
    async fn stored(&self) -> usize;
}

struct Turns<'a>([Person<'a>; 2], &'a [Value]);

impl Series for Turns<'_> {
    async fn take(&self, ply: usize) -> bool {
        let Some(turn) = self.1.get(ply) else { return false };
        self.0[ply % 2].turn(ply, turn.clone()).await.ok();
        true
    }

    async fn stored(&self) -> usize {
        let record = self.0[0].get("/record").await.ok();
        let log = record["log"].as_array().unwrap();
        assert!(log.iter().zip(self.1).all(|(entry, turn)| entry["turn"] == *turn), "{record}");
        // The lobby's row is written with the log.
        let game = &self.0[0].game;
        let lobby = game.server.get(&format!("/api/v1/games?ids={}", game.id)).await.ok();
        assert_eq!(lobby["live"][0]["ply"], log.len());
        log.len()
    }
}

struct Chat<'a>(Person<'a>);

impl Series for Chat<'_> {
    async fn take(&self, line: usize) -> bool {
        self.0.say(&line.to_string()).await;
        true
    }

    async fn stored(&self) -> usize {
        let lines = self.0.private("chat").await;
        let numbers: Vec<usize> =
            lines.iter().map(|line| line["text"].as_str().unwrap().parse().unwrap()).collect();
        assert!(numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]), "{numbers:?}");
        numbers.last().map_or(0, |last| last + 1)
    }
}

/// Each step writes to the event's log and to those of all its games.
struct Pauses<'a>(Event<'a>);

impl Series for Pauses<'_> {
    async fn take(&self, step: usize) -> bool {
        let action = json!({"step": {"do": (["pause", "resume"][step % 2])}, "reason": step.to_string()});
        self.0.server.post(&self.0.path("/actions"), Some(&self.0.token), &action).await.ok();
        true
    }

    async fn stored(&self) -> usize {
        let desk = self.0.desk().await;
        let reasons = desk["log"].as_array().unwrap().iter().filter_map(|notice| notice["reason"].as_str());
        let steps: Vec<usize> = reasons.map(|reason| reason.parse().unwrap()).collect();
        assert!(steps.windows(2).all(|pair| pair[0] + 1 == pair[1]), "{steps:?}");
        let stored = steps.last().map_or(0, |last| last + 1);
        let phases: Vec<_> = desk["health"].as_array().unwrap().iter().map(|game| &game["phase"]).collect();
        assert_eq!(phases, [["playing", "paused"][stored % 2]; TABLES]);
        stored
    }
}

struct Worker<S> {
    series: S,
    acknowledged: usize,
}

impl<S: Series> Worker<S> {
    fn on(series: S) -> Worker<S> {
        Worker { series, acknowledged: 0 }
    }

    /// False if the series is at its end.
    async fn step(&mut self) -> bool {
        let taken = self.series.take(self.acknowledged).await;
        self.acknowledged += usize::from(taken);
        taken
    }

    async fn work(&mut self) {
        while self.step().await {}
    }

    /// The step that was under way may be there or not.
    async fn audit(&mut self) -> usize {
        let stored = self.series.stored().await;
        assert!(
            [self.acknowledged, self.acknowledged + 1].contains(&stored),
            "{stored} of {}",
            self.acknowledged
        );
        self.acknowledged = stored;
        stored
    }
}

#[tokio::test]
async fn all_that_was_acknowledged_is_there_once_and_whole() {
    let (kills, mut rng) =
        (setting("BRANCHESS_KILLS", 10), fastrand::Rng::with_seed(setting("BRANCHESS_SEED", 1992)));
    let turn = |entry: &Entry| json!(entry)["turn"].clone();
    let script: Vec<Value> = long_game(2_000).record().log.iter().map(turn).collect();
    let server = Server::start_with(&["--rate-limits", "off"]).await;
    let (mut players, mut talkers) = (Vec::new(), Vec::new());
    for _ in 0..TABLES {
        let game = server.create(json!({})).await;
        players.push(Worker::on(Turns(game.captains().await.into(), &script)));
        talkers.push(Worker::on(Chat(game.join("white", "Bo").await)));
    }
    let mut organiser = Worker::on(Pauses(server.event("swiss", 2 * TABLES, json!({})).await));
    organiser.series.0.open_round().await.ok();

    let mut stored = [0; 3];
    for _ in 0..kills {
        // Every kill follows an acknowledged step of each kind, however slow the machine is.
        let (turns, chat) = (players.iter_mut().map(Worker::step), talkers.iter_mut().map(Worker::step));
        join3(join_all(turns), join_all(chat), organiser.step()).await;
        {
            let (turns, chat) = (players.iter_mut().map(Worker::work), talkers.iter_mut().map(Worker::work));
            let mut load = pin!(join3(join_all(turns), join_all(chat), organiser.work()));
            timeout(Duration::from_micros(rng.u64(10_000..400_000)), &mut load).await.unwrap_err();
            server.kill().await;
        }
        server.launch().await;
        stored = [
            join_all(players.iter_mut().map(Worker::audit)).await.iter().sum(),
            join_all(talkers.iter_mut().map(Worker::audit)).await.iter().sum(),
            organiser.audit().await,
        ];
    }
    println!("{kills} kills; turns, chat lines and event steps stored: {stored:?}");
    assert!(stored.iter().all(|&steps| steps as u64 >= kills), "{stored:?}");
}
