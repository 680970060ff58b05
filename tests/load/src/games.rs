//! Many live games, with every member connected.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use sqlx::{
    ConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};
use tokio::task::JoinSet;

use crate::{
    Outcome, RUNS,
    figures::{Table, percentile},
    players::{Api, Match},
    process::Process,
};

const GAMES: u32 = 1_000;
/// With the captain.
const TEAM: usize = 5;
/// Enough to fill five boards.
const OPENING: usize = 6;
const PACE: Duration = Duration::from_secs(5);
const PACED: u32 = 2;
const FLAT_OUT: Duration = Duration::from_secs(4);

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new([
        "to the opponents, p50 ms",
        "p99 ms",
        "durable turns a second",
        "turns a commit",
        "bare commits a second",
        "MiB",
    ]);
    for _ in 0..RUNS {
        let folder = tempfile::tempdir()?;
        let bare = bare_commits(&folder.path().join("bare.sqlite")).await?;
        let server = Process::branchess(&folder.path().join("data"))?;
        let api = Api::new(&server.address)?;
        let opening = stream::repeat_with(|| open(&api)).take(GAMES as usize).buffer_unordered(32);
        let (mut games, _members): (Vec<_>, Vec<_>) = opening.try_collect().await?;

        let began = Instant::now();
        let paced = (0..)
            .zip(&mut games)
            .map(|(index, game)| game.play_paced(began + PACE * index / GAMES, PACE, PACED));
        let waits = try_join_all(paced).await?.concat();

        let (commits, began) = (api.metric("branchess_commits_total").await?, Instant::now());
        let flat_out = games.iter_mut().map(|game| play_until(game, began + FLAT_OUT));
        let turns = try_join_all(flat_out).await?.into_iter().sum::<f64>();
        let rate = turns / began.elapsed().as_secs_f64();
        let commits = api.metric("branchess_commits_total").await? - commits;

        let [p50, p99] = [50, 99].map(|percent| percentile(waits.iter().copied(), percent));
        table.add(format!("{GAMES} games"), [p50, p99, rate, turns / commits, bare, server.kib()? / 1024.0]);
    }
    table.print();
    Ok(())
}

/// The members other than the captains only read.
async fn open(api: &Api) -> Outcome<(Match, JoinSet<Outcome<usize>>)> {
    let (mut game, mut members) = (Match::begin(api).await?, JoinSet::new());
    for side in ["white", "black"] {
        for member in 1..TEAM {
            let mut socket = api.sit(&game.path, &game.invites[side], &format!("Member {member}")).await?;
            members.spawn(async move { socket.until("never").await });
        }
    }
    while game.ply < OPENING {
        game.play().await?;
    }
    Ok((game, members))
}

async fn play_until(game: &mut Match, end: Instant) -> Outcome<f64> {
    let before = game.ply;
    while Instant::now() < end {
        game.play().await?;
    }
    Ok((game.ply - before) as f64)
}

/// How many one-row commits a second SQLite makes, with the server's settings.
async fn bare_commits(file: &Path) -> Outcome<f64> {
    let options = SqliteConnectOptions::new().filename(file).create_if_missing(true);
    let options = options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    let mut database = options.connect().await?;
    sqlx::query("CREATE TABLE rows (body TEXT)").execute(&mut database).await?;
    let (began, mut commits) = (Instant::now(), 0.0);
    while began.elapsed() < FLAT_OUT / 2 {
        sqlx::query("INSERT INTO rows VALUES (zeroblob(200))").execute(&mut database).await?;
        commits += 1.0;
    }
    Ok(commits / began.elapsed().as_secs_f64())
}
