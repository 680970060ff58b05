//! What a turn costs in a cluster: its way from one node to another, and the work of each process.

use std::time::Duration;

use branchess_test_support::services::Service;
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use tokio::time::{Instant, sleep, sleep_until};

use crate::{
    Outcome, RUNS,
    figures::{Table, millis, percentile},
    players::{Api, Match},
    process::{Process, cpu_of},
};

const GAMES: u32 = 1_000;
/// Enough to fill five boards.
const OPENING: usize = 6;
const PACE: Duration = Duration::from_secs(5);
const PACED: u32 = 2;

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new([
        "to the opponents, p50 ms",
        "p99 ms",
        "CPU µs a turn: nodes",
        "PostgreSQL",
        "NATS",
        "CPU ms a second at rest: nodes",
        "PostgreSQL",
        "NATS",
    ]);
    for _ in 0..RUNS {
        let folder = tempfile::tempdir()?;
        let alone = [Process::branchess(folder.path())?];
        table.add("SQLite".into(), measure(&alone, &[]).await?);
        drop(alone);

        for (name, count) in [("PostgreSQL, one node", 1), ("PostgreSQL, two nodes", 2)] {
            let services = [Service::postgres(&[], ""), Service::nats(&[], "")];
            let flags = ["--database", &services[0].url, "--nats", &services[1].url];
            let nodes = (0..count).map(|_| Process::branchess_with(&flags)).collect::<Outcome<Vec<_>>>()?;
            table.add(name.into(), measure(&nodes, &services).await?);
        }
    }
    table.print();
    Ok(())
}

/// White's captain is on the first node, and Black's on the last.
async fn measure(nodes: &[Process], services: &[Service]) -> Outcome<[f64; 8]> {
    let apis = [Api::new(&nodes[0].address)?, Api::new(&nodes[nodes.len() - 1].address)?];
    let open = async || {
        let mut game = Match::across(&apis[0], &apis[1]).await?;
        while game.ply < OPENING {
            game.play().await?;
        }
        Outcome::Ok(game)
    };
    let opening = stream::repeat_with(open).take(GAMES as usize).buffer_unordered(32);
    let mut games: Vec<_> = opening.try_collect().await?;

    let cpu = || {
        let of_service =
            |index: usize| services.get(index).map_or(f64::NAN, |service| millis(cpu_of(service.pid())));
        [nodes.iter().map(|node| millis(node.cpu())).sum(), of_service(0), of_service(1)]
    };
    let before = cpu();
    sleep(PACE * PACED).await;
    let (rested, began) = (cpu(), Instant::now());
    let paced = (0..)
        .zip(&mut games)
        .map(|(index, game)| game.play_paced((began + PACE * index / GAMES).into(), PACE, PACED));
    let waits = try_join_all(paced).await?.concat();
    sleep_until(began + PACE * PACED).await;
    let played = cpu();

    let at_rest = |part: usize| rested[part] - before[part];
    let [a, b, c] =
        [0, 1, 2].map(|part| 1e3 * (played[part] - rested[part] - at_rest(part)) / waits.len() as f64);
    let [x, y, z] = [0, 1, 2].map(|part| at_rest(part) / (PACE * PACED).as_secs_f64());
    let [p50, p99] = [50, 99].map(|percent| percentile(waits.iter().copied(), percent));
    Ok([p50, p99, a, b, c, x, y, z])
}
