//! A whole crowd connects at once, as after a restart: between two turns, and then while turns are played.
//! The server is then told to stop.

use std::time::{Duration, Instant};

use crate::{
    Outcome, RUNS,
    figures::{Table, millis, percentile},
    players::Api,
    process::Process,
    publisher::Publisher,
    spectators::Spectators,
};

const CROWD: usize = 10_000;
const PACE: Duration = Duration::from_millis(250);

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new([
        "all connected, ms",
        "snapshots serialised",
        "turns played",
        "slowest turn, ms",
        "stopped, ms",
    ]);
    for (name, turns) in [[("between turns", 0), ("during play", 8)]; RUNS].concat() {
        let folder = tempfile::tempdir()?;
        let server = Process::branchess(folder.path())?;
        let (api, players) = (Api::new(&server.address)?, Publisher::game(&server.address).await?);
        let (before, began) = (api.metric("branchess_snapshots_total").await?, Instant::now());
        let gather = async {
            Ok((Spectators::gather(&server.address, &players.path, CROWD, CROWD).await?, began.elapsed()))
        };
        let ((_crowd, took), played) = tokio::try_join!(gather, players.send(turns, PACE))?;
        let snapshots = api.metric("branchess_snapshots_total").await? - before;
        let slowest = percentile(played.iter().map(|turn| millis(turn.took)), 100);
        table.add(name.into(), [millis(took), snapshots, turns as f64, slowest, millis(server.stop()?)]);
    }
    table.print();
    Ok(())
}
