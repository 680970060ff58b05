//! Voters for a game that someone else has made on loopback. They vote until it is over, also after a restart.

use std::time::Duration;

use serde_json::{Value, json};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};
use tokio::{
    sync::{Semaphore, watch},
    time::{Instant, sleep, sleep_until, timeout},
};

use crate::{
    Outcome,
    players::{Api, Socket},
};

const VOTERS: usize = 10_000;
const CHANGE_EVERY: Duration = Duration::from_secs(2);
const LONGEST_GAME: Duration = Duration::from_secs(600);
/// Of ten votes, which of a board's moves each is for.
const CHOICES: [usize; 10] = [0, 0, 0, 0, 0, 1, 1, 1, 2, 3];

static CONNECTING: Semaphore = Semaphore::const_new(100);

/// The `ply`, and each live board with its moves. It has no boards while the crowd is not to move.
type Ballot = (u64, Vec<(u64, Vec<String>)>);

pub(crate) async fn run(port: &str, game: &str) -> Outcome {
    let (address, path) = (format!("127.0.0.1:{port}"), format!("/api/v1/games/{game}"));
    let (api, ballot) = (Api::new(&address)?, watch::Sender::new(Ballot::default()));
    for number in 0..VOTERS {
        let (address, path, ballot) = (address.clone(), format!("{path}/ws"), ballot.subscribe());
        tokio::spawn(async move {
            while vote(&address, &path, number, &ballot).await.is_err() {
                sleep(CHANGE_EVERY.mul_f64(fastrand::f64())).await;
            }
        });
    }
    let follow = async {
        loop {
            if let Ok(view) = api.get(&path).await {
                let view: Value = serde_json::from_str(&view)?;
                if view["state"]["over"] == true {
                    return Ok(());
                }
                ballot.send_replace(ballot_of(&view).unwrap_or_default());
            }
            sleep(Duration::from_millis(200)).await;
        }
    };
    timeout(LONGEST_GAME, follow).await?
}

/// Captures and moves to the middle come first.
fn ballot_of(view: &Value) -> Option<Ballot> {
    let state = &view["state"];
    view["setup"]["crowd"][state["to_move"].as_str()?].as_bool().filter(|&is_a_crowd| is_a_crowd)?;
    let live = state["branches"].as_array()?.iter().filter(|branch| branch["status"] == "live");
    let boards = live.map(|branch| {
        let fen: Fen = branch["fen"].as_str()?.parse().ok()?;
        let mut moves = fen.into_position::<Chess>(CastlingMode::Standard).ok()?.legal_moves();
        moves.sort_by_key(|one| (!one.is_capture(), one.to().distance(shakmaty::Square::E5)));
        let moves = moves.iter().map(|one| one.to_uci(CastlingMode::Standard).to_string());
        Some((branch["board"].as_u64()?, moves.collect()))
    });
    Some((state["ply"].as_u64()?, boards.collect::<Option<_>>()?))
}

/// Returns only when its socket fails.
async fn vote(address: &str, path: &str, number: usize, ballot: &watch::Receiver<Ballot>) -> Outcome {
    let permit = CONNECTING.acquire().await?;
    let mut socket = Socket::open(address, path).await?;
    drop(permit);
    let mut next = Instant::now() + CHANGE_EVERY.mul_f64(fastrand::f64());
    loop {
        tokio::select! {
            message = socket.next() => drop(message?),
            () = sleep_until(next) => {
                next = Instant::now() + CHANGE_EVERY;
                let command = {
                    let (ply, boards) = &*ballot.borrow();
                    let Some((board, moves)) = fastrand::choice(boards) else { continue };
                    let chosen = &moves[CHOICES[fastrand::usize(..CHOICES.len())] % moves.len()];
                    let voter = format!("{number:032}");
                    json!({"type": "crowd_vote", "id": 0, "voter": voter, "ply": ply, "board": board, "move": chosen})
                };
                socket.send(&command.to_string()).await?;
            }
        }
    }
}
