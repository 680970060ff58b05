//! One turn of a crowd in which every voter keeps changing their vote until the time is up.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use serde_json::{Value, json};
use tokio::time::{sleep, sleep_until};

use crate::{
    Outcome, RUNS,
    figures::{Table, millis, percentile},
    players::{Api, Socket},
    process::Process,
};

const MOVES: [&str; 4] = ["e4", "d4", "c4", "Nf3"];
const TURN: Duration = Duration::from_secs(16);
const CHANGE_EVERY: Duration = Duration::from_secs(2);
/// Once everyone has voted, a newcomer votes this often. How late the count of voters shows them is a tally's age.
const NEWCOMER_EVERY: Duration = Duration::from_millis(100);
const NEWCOMERS: usize = 100;
/// One voter in so many reads the tallies that it gets.
const SAMPLE: usize = 50;

#[derive(Default)]
struct Voter {
    /// The last vote that was acknowledged.
    counted: Option<&'static str>,
    /// When each tally came, and its voters.
    tallies: Vec<(Instant, usize)>,
}

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new(["tally's age p50, ms", "p99", "the turn is late, ms", "% of a core", "MiB"]);
    for size in [1_000, 10_000].into_iter().flat_map(|size| [size; RUNS]) {
        table.add(format!("{size} voters"), turn(size).await?);
    }
    table.print();
    Ok(())
}

async fn turn(size: usize) -> Outcome<[f64; 5]> {
    let folder = tempfile::tempdir()?;
    let server = Process::branchess(folder.path())?;
    let api = Api::new(&server.address)?;
    let (path, invites) =
        api.create(json!({"crowd": ["white"], "clock": {"per_turn_s": TURN.as_secs()}})).await?;
    let (mut captain, ws) = (api.sit(&path, &invites["black"], "Black").await?, format!("{path}/ws"));
    let open = || Socket::open(&server.address, &ws);
    let sockets: Vec<Socket> =
        stream::repeat_with(open).take(size).buffer_unordered(100).try_collect().await?;
    let mut newcomer = open().await?;

    let (began, cpu) = (Instant::now(), server.cpu());
    newcomer.send(&ballot(size, MOVES[0])).await?;
    let voters = sockets.into_iter().enumerate().map(|(number, socket)| {
        tokio::spawn(vote(socket, number, began + CHANGE_EVERY.mul_f64(number as f64 / size as f64)))
    });
    let voters = try_join_all(Vec::from_iter(voters));
    let newcomers = async {
        let mut sent = Vec::new();
        sleep(2 * CHANGE_EVERY).await;
        for number in 1..=NEWCOMERS {
            sent.push(Instant::now());
            newcomer.send(&ballot(size + number, MOVES[0])).await?;
            sleep(NEWCOMER_EVERY).await;
        }
        Outcome::Ok((sent, server.kib()?))
    };
    let played =
        async { captain.until(r#"{"type":"turn""#).await.map(|_| (began.elapsed(), server.cpu() - cpu)) };
    let ((sent, kib), (took, cpu)) = tokio::try_join!(newcomers, played)?;
    let voters = voters.await?.into_iter().collect::<Outcome<Vec<Voter>>>()?;

    let history: Value = serde_json::from_str(&api.get(&format!("{path}/history")).await?)?;
    let counts = history["steps"][0]["tally"]["counts"].as_array().ok_or("no tally")?;
    for san in MOVES {
        let others = if san == MOVES[0] { 1 + NEWCOMERS } else { 0 };
        let acknowledged = voters.iter().filter(|voter| voter.counted == Some(san)).count() + others;
        if !counts.iter().any(|count| count["idea"]["move"] == san && count["votes"] == acknowledged) {
            return Err(format!("{san} had {acknowledged} votes, but the tally is {counts:?}").into());
        }
    }
    let ages = Vec::from_iter(voters.iter().step_by(SAMPLE).flat_map(|voter| {
        sent.iter().enumerate().map(|(earlier, &sent)| {
            let shown = voter.tallies.iter().find(|&&(_, voters)| voters > size + 1 + earlier);
            shown.map_or(f64::INFINITY, |&(at, _)| millis(at - sent))
        })
    }));
    let [p50, p99] = [50, 99].map(|percent| percentile(ages.clone(), percent));
    Ok([p50, p99, millis(took.saturating_sub(TURN)), 100.0 * cpu.div_duration_f64(took), kib / 1024.0])
}

fn ballot(voter: usize, san: &str) -> String {
    format!(r#"{{"type":"crowd_vote","id":0,"voter":"{voter:032}","ply":0,"board":1,"move":"{san}"}}"#)
}

/// Until the turn has been played and each vote has its answer.
async fn vote(mut socket: Socket, number: usize, mut next: Instant) -> Outcome<Voter> {
    let (mut voter, mut unanswered, mut is_over) = (Voter::default(), VecDeque::new(), false);
    while !is_over || !unanswered.is_empty() {
        let message = tokio::select! {
            message = socket.next() => message?,
            () = sleep_until(next.into()), if !is_over => {
                let san = MOVES[fastrand::usize(..MOVES.len())];
                socket.send(&ballot(number, san)).await?;
                unanswered.push_back(san);
                next += CHANGE_EVERY;
                continue;
            }
        };
        let is = |kind: &str| {
            message.strip_prefix(br#"{"type":""#).is_some_and(|rest| rest.starts_with(kind.as_bytes()))
        };
        is_over |= is("turn");
        if is("ack") {
            voter.counted = unanswered.pop_front();
        } else if is("error") {
            unanswered.pop_front();
        } else if is("tally") && number.is_multiple_of(SAMPLE) {
            let tally: Value = serde_json::from_slice(&message)?;
            voter.tallies.push((Instant::now(), serde_json::from_value(tally["voters"].clone())?));
        }
    }
    Ok(voter)
}
