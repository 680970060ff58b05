//! What a message to a spectator costs in a plain game, and in a delayed showcase with commentary and evaluation.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::{
    Outcome, RUNS,
    figures::{Table, millis},
    players::{Api, Match},
    process::Process,
    spectators::Spectators,
};

const SPECTATORS: usize = 1_000;
const TURNS: u32 = 10;
/// Long enough for a turn's evaluation to go out before the next turn.
const PACE: Duration = Duration::from_millis(1_500);

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new(["messages a turn", "CPU ms a turn", "CPU µs a delivery"]);
    for _ in 0..RUNS {
        table.add("plain".into(), game(false).await?);
        table.add("with all coverage".into(), game(true).await?);
    }
    table.print();
    Ok(())
}

/// The engine is a process of its own, whose time is not counted.
async fn game(is_covered: bool) -> Outcome<[f64; 3]> {
    let folder = tempfile::tempdir()?;
    let server = Process::branchess_on("0", &["--data", &folder.path().to_string_lossy()])?;
    let api = Api::new(&server.address)?;
    if serde_json::from_str::<Value>(&api.get("/api/v1/server").await?)?["engine"] != true {
        return Err("this part needs Stockfish".into());
    }
    let (path, invites) =
        api.create(if is_covered { json!({"showcase": 2, "delay_s": 1}) } else { json!({}) }).await?;
    let mut commentator = api.sit(&path, &invites["audience"], "Commentator").await?;
    let mut game = Match::sit(&api, &api, path, invites).await?;
    let path = format!("{}/ws?coverage=true", game.path);
    let spectators = Spectators::gather(&server.address, &path, SPECTATORS, 100).await?;

    let mut play = async |turns| {
        for _ in 0..turns {
            game.say().await?;
            if is_covered {
                commentator.ask(json!({"type": "commentary", "text": "A quiet move."})).await?;
            }
            game.play().await?;
            sleep(PACE).await;
        }
        Outcome::Ok((server.own_cpu(), spectators.receive(0).await?.len() as f64))
    };
    // Until there are five boards.
    let (before, _) = play(4).await?;
    let (after, deliveries) = play(TURNS).await?;
    let (cpu, turns) = (millis(after - before), f64::from(TURNS));
    Ok([deliveries / turns / SPECTATORS as f64, cpu / turns, 1e3 * cpu / deliveries])
}
