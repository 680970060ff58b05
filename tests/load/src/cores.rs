//! How soon one game's turn is with all its spectators, when the server has one core and when it has both.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::sleep;

use crate::{
    Outcome, RUNS,
    figures::{Table, millis, percentile},
    players::{Api, Match},
    process::Process,
    spectators::{self, Spectators},
};

/// Reading them all would take a core from the server. The latest to connect are the last that it writes to.
const UNREAD: usize = 9_400;
const READ: usize = 600;
const TURNS: usize = 9;

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new(["last spectator, ms", "opponents, ms"]);
    for cores in [["0", "0,1"]; RUNS].concat() {
        let folder = tempfile::tempdir()?;
        let server =
            Process::branchess_on(cores, &["--data", &folder.path().to_string_lossy(), "--engine", "none"])?;
        let mut game = Match::begin(&Api::new(&server.address)?).await?;
        game.play_paced(Instant::now(), Duration::ZERO, 10).await?;
        let path = format!("{}/ws", game.path);
        let open = async || Outcome::Ok(spectators::open(&server.address, &path).await?.into_std()?);
        let _unread: Vec<_> =
            stream::repeat_with(open).take(UNREAD).buffer_unordered(100).try_collect().await?;
        let read = Spectators::gather(&server.address, &path, READ, 100).await?;

        let (mut last, mut opponents) = (Vec::new(), Vec::new());
        for _ in 0..TURNS {
            sleep(Duration::from_millis(300)).await;
            let began = Instant::now();
            opponents.push(millis(game.play().await?.took));
            last.push(percentile(read.receive(1).await?.into_iter().map(|(_, at)| millis(at - began)), 100));
        }
        table.add(format!("cores {cores}"), [last, opponents].map(|times| percentile(times, 50)));
    }
    table.print();
    Ok(())
}
