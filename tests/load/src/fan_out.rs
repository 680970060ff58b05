//! One game's turns to a crowd, beside three bare relays that send messages of the same size.

use std::{env, time::Duration};

use tokio::time::sleep;

use crate::{
    Outcome, RUNS,
    figures::{Table, millis, percentile},
    players::Played,
    process::Process,
    publisher::Publisher,
    spectators::Spectators,
};

const CROWDS: [usize; 2] = [1_000, 10_000];
const PACE: Duration = Duration::from_millis(500);
const PACED: usize = 8;
const BURST: usize = 200;
const AT_ONCE: usize = 100;
const SETTLING: Duration = Duration::from_millis(500);
const SOCKET_IO: &str = "/socket.io/?EIO=4&transport=websocket";

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new([
        "KiB a socket, idle",
        "KiB after the burst",
        "CPU µs a delivery, paced",
        "CPU µs, burst",
        "p99 ms, paced",
        "last spectator, ms",
        "opponents, ms",
    ]);
    let mut bytes = 0;
    for count in CROWDS.into_iter().flat_map(|count| [count; RUNS]) {
        let folder = tempfile::tempdir()?;
        let server = Process::branchess(folder.path())?;
        let players = Publisher::game(&server.address).await?;
        bytes = players.send(1, SETTLING).await?[0].bytes;
        let empty = server.kib()?;
        let crowd = Spectators::gather(&server.address, &players.path, count, AT_ONCE).await?;
        table.add(format!("Branchess, {count}"), measure(server, empty, &crowd, &players).await?);
        drop(crowd);

        for (name, program, argument, watch, publish) in [
            ("floor", env::current_exe()?, "floor", "/", "/publish"),
            ("Bun", "node_modules/.bin/bun".into(), "bun.js", "/", "/"),
            ("Socket.IO", "node".into(), "socket-io.js", SOCKET_IO, SOCKET_IO),
        ] {
            let server = Process::start(program, &[argument])?;
            let empty = server.kib()?;
            let crowd = Spectators::gather(&server.address, watch, count, AT_ONCE).await?;
            let publisher = Publisher::relay(&server.address, publish, bytes).await?;
            table.add(format!("{name}, {count}"), measure(server, empty, &crowd, &publisher).await?);
        }
    }
    table.print();
    println!("\nA message has {bytes} bytes.");
    Ok(())
}

/// `empty` is the server's memory before the crowd came.
async fn measure(
    server: Process,
    empty: f64,
    crowd: &Spectators,
    publisher: &Publisher,
) -> Outcome<[f64; 7]> {
    let memory = async || {
        sleep(SETTLING).await;
        Outcome::Ok((server.kib()? - empty) / crowd.count as f64)
    };
    let deliver = async |messages, pace| {
        let before = server.cpu();
        let (sent, arrivals) = tokio::try_join!(publisher.send(messages, pace), crowd.receive(messages))?;
        let micros = (server.cpu() - before).as_secs_f64() * 1e6 / arrivals.len() as f64;
        Outcome::Ok((micros, sent, arrivals))
    };

    let idle = memory().await?;
    let (paced, sent, arrivals) = deliver(PACED, PACE).await?;
    let (burst, ..) = deliver(BURST, Duration::ZERO).await?;

    let mut waits = vec![Vec::new(); PACED];
    for (number, at) in arrivals {
        waits[number - 1].push(millis(at - sent[number - 1].sent));
    }
    let last = percentile(waits.iter().map(|waits| percentile(waits.iter().copied(), 100)), 50);
    let opponents =
        sent.iter().filter(|played| !played.took.is_zero()).map(|Played { took, .. }| millis(*took));
    Ok([idle, memory().await?, paced, burst, percentile(waits.concat(), 99), last, percentile(opponents, 50)])
}
