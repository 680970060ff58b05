//! Starting on a data folder that holds many finished games.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use tokio::time::sleep;

use crate::{
    Outcome, RUNS,
    figures::{Table, millis},
    players::Api,
    process::Process,
};

const BATCH: usize = 10_000;
const MEASURED: [usize; 2] = [10_000, 100_000];
/// Long enough for every timer of an idle server to have run.
const IDLE: Duration = Duration::from_millis(1_500);

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new(["start to the lobby's first answer, ms", "idle MiB"]);
    let folder = tempfile::tempdir()?;
    for games in (BATCH..=MEASURED[1]).step_by(BATCH) {
        let server = Process::branchess(folder.path())?;
        let api = Api::new(&server.address)?;
        stream::repeat_with(|| finished_game(&api))
            .take(BATCH)
            .buffer_unordered(128)
            .try_collect::<()>()
            .await?;
        drop(server);
        eprintln!("{games} games stored");

        for _ in (0..RUNS).filter(|_| MEASURED.contains(&games)) {
            let began = Instant::now();
            let server = Process::branchess(folder.path())?;
            Api::new(&server.address)?.get("/api/v1/games").await?;
            let took = began.elapsed();
            sleep(IDLE).await;
            table.add(format!("{games} games"), [millis(took), server.kib()? / 1024.0]);
        }
    }
    table.print();
    Ok(())
}

async fn finished_game(api: &Api) -> Outcome {
    let (game, invites) = api.create(json!({"clock": {"base_s": 3600}})).await?;
    let token = api.join(&game, &invites["white"], "White").await?;
    api.post(&format!("{game}/actions"), &token, json!({"type": "resign"})).await.map(drop)
}
