//! What must not cost more than the job grows: each at a usual size, and at ten times that.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::{
    io::AsyncWriteExt,
    net::TcpStream,
    time::{sleep, sleep_until},
};

use crate::{
    Outcome,
    figures::{Table, percentile},
    players::{Api, Match, Socket},
    process::Process,
};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SETTLING: Duration = Duration::from_millis(500);

/// A new server for each measurement.
struct Bench {
    server: Process,
    api: Api,
    _folder: tempfile::TempDir,
}

impl Bench {
    fn start() -> Outcome<Bench> {
        let folder = tempfile::tempdir()?;
        let server = Process::branchess(folder.path())?;
        Ok(Bench { api: Api::new(&server.address)?, server, _folder: folder })
    }
}

pub(crate) async fn run() -> Outcome {
    let mut table = Table::new(["usual size", "figure", "ten times", "figure"]);
    macro_rules! row {
        ($measure:ident, $sizes:expr, $names:expr) => {
            let [usual, large]: [usize; 2] = $sizes;
            let figures =
                [$measure(&Bench::start()?, usual).await?, $measure(&Bench::start()?, large).await?];
            for (index, name) in $names.into_iter().enumerate() {
                table.add(name.into(), [usual as f64, figures[0][index], large as f64, figures[1][index]]);
            }
        };
    }
    row!(audience, [50, 499], ["audience reconnects: KB each", "audience reconnects: slowest turn, ms"]);
    row!(team, [5, 50], ["team joins: KB to its captain for each member"]);
    row!(analysis, [50, 500], ["analysis: bytes for the last move"]);
    row!(event_page, [16, 256], ["300 event pages: Mbit/s", "300 event pages: % of a core"]);
    row!(showcase_arrival, [200, 2_000], ["showcase chat lines: KB on arrival"]);
    row!(reviews, [1, 10], ["games in review: median turn, ms", "games in review: slowest turn, ms"]);
    row!(uploads, [4, 40], ["unfinished uploads of 127 MiB: MiB held"]);
    row!(histories, [30, 300], ["unread histories of 1,000 turns: MiB held"]);
    table.print();
    Ok(())
}

async fn audience(Bench { api, .. }: &Bench, size: usize) -> Outcome<[f64; 2]> {
    let mut game = Match::begin(api).await?;
    let (path, mut tokens) = (game.path.clone(), Vec::new());
    for _ in 0..size {
        tokens.push(api.join(&path, &game.invites["audience"], "Viewer").await?);
    }
    let listen = async |token: &String| {
        let mut socket = api.connect(&path, token).await?;
        socket.until(r#"{"type":"turn","seq":8,"#).await?;
        Outcome::Ok(socket)
    };
    let playing = async {
        let waits = game.play_paced(Instant::now(), Duration::from_millis(100), 7).await?;
        sleep(4 * SETTLING).await;
        game.play().await.map(|_| waits)
    };
    let (sockets, waits) = tokio::try_join!(try_join_all(tokens.iter().map(listen)), playing)?;
    let bytes: usize = sockets.iter().map(|socket| socket.bytes).sum();
    Ok([bytes as f64 / size as f64 / 1e3, percentile(waits, 100)])
}

async fn team(Bench { api, .. }: &Bench, size: usize) -> Outcome<[f64; 1]> {
    let ((path, invites), mut sockets) = (api.create(json!({})).await?, Vec::new());
    for member in 0..size {
        sockets.push(api.sit(&path, &invites["white"], &format!("Member {member}")).await?);
    }
    sockets[0].ask(json!({"type": "ping"})).await?;
    Ok([sockets[0].bytes as f64 / size as f64 / 1e3])
}

async fn analysis(Bench { api, .. }: &Bench, size: usize) -> Outcome<[f64; 1]> {
    let (path, invites) = api.create(json!({})).await?;
    let mut socket = api.sit(&path, &invites["white"], "White").await?;
    let study = |step: Value| json!({"type": "study", "step": step});
    socket.ask(study(json!({"do": "load", "board": 1, "spot": {"branch": 1, "ply": 0}}))).await?;
    let pawns = |ranks: [u8; 2]| ('a'..='h').flat_map(move |file| ranks.map(|rank| format!("{file}{rank}")));
    let lines = pawns([3, 4]).flat_map(|first| {
        let replies = pawns([6, 5]).map(Some).chain([None]).rev().map(move |reply| (first.clone(), reply));
        replies.flat_map(|(first, reply)| {
            let line = Vec::from_iter([first].into_iter().chain(reply));
            let longer = (line.len() == 2 && !line[0].starts_with("f3"))
                .then(|| [&line[..], &["Nf3".into()]].concat());
            [line].into_iter().chain(longer)
        })
    });
    let mut before = 0;
    for line in lines.take(size) {
        before = socket.bytes;
        socket.ask(study(json!({"do": "explore", "at": {"board": 1, "fen": START, "line": line}}))).await?;
    }
    Ok([(socket.bytes - before) as f64])
}

/// A Swiss in round 7, in which each game has a turn every 10 s. Each page asks as the real one does, every 2 s.
async fn event_page(Bench { api, server, .. }: &Bench, teams: usize) -> Outcome<[f64; 2]> {
    const PAGES: u32 = 300;
    const EVERY: Duration = Duration::from_secs(2);
    const POLLS: u32 = 5;
    let teams: Vec<Value> = (0..teams).map(|team| json!({"name": format!("Team {team}")})).collect();
    let event = api
        .post("/api/v1/events", "", json!({"name": "Cup", "format": "swiss", "rounds": 7, "teams": teams}))
        .await?;
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let (path, organiser) = (format!("/api/v1/events/{}", text(&event["id"])), text(&event["token"]));
    let invite = |name: &Value| {
        event["teams"].as_array()?.iter().find(|team| team["name"] == *name).map(|team| &team["invite"])
    };
    let mut games = Vec::new();
    for round in 1..=7 {
        let opened = api.post(&format!("{path}/rounds"), &organiser, json!({})).await?;
        for table in opened["matches"].as_array().ok_or("no matches")? {
            let game = format!("/api/v1/games/{}", text(&table["games"][0]));
            if round < 7 {
                api.post(&format!("{game}/adjudications"), &organiser, json!({"board": 1, "result": "1-0"}))
                    .await?;
                continue;
            }
            let invites = json!({"white": invite(&table["teams"][0]), "black": invite(&table["teams"][1])});
            let mut game = Match::sit(api, api, game, invites).await?;
            game.play_paced(Instant::now(), Duration::ZERO, 8).await?;
            games.push(game);
        }
    }

    let (began, cpu, tables) = (Instant::now(), server.cpu_ever()?, u32::try_from(games.len())?);
    let poll = async |page: u32| {
        let (mut tags, mut bytes) = ([String::new(), String::new()], 0);
        // The first answers are the page's loading, and are not counted.
        for poll in 0..=POLLS {
            sleep_until((began + EVERY * poll + EVERY * page / PAGES).into()).await;
            for (route, tag) in ["?live=false", "/tables"].into_iter().zip(&mut tags) {
                bytes += usize::from(poll > 0) * api.poll(&format!("{path}{route}"), tag).await?;
            }
        }
        Outcome::Ok(bytes)
    };
    let playing = (0..)
        .zip(&mut games)
        .map(|(table, game)| game.play_paced(began + EVERY + EVERY * POLLS * table / tables, EVERY, 1));
    let (bytes, _) = tokio::try_join!(try_join_all((0..PAGES).map(poll)), try_join_all(playing))?;
    let megabits = bytes.into_iter().sum::<usize>() as f64 * 8.0 / 1e6;
    Ok([
        megabits / (EVERY * POLLS).as_secs_f64(),
        100.0 * (server.cpu_ever()? - cpu).div_duration_f64(began.elapsed()),
    ])
}

async fn showcase_arrival(Bench { api, server, .. }: &Bench, lines: usize) -> Outcome<[f64; 1]> {
    let (path, invites) = api.create(json!({"showcase": 2})).await?;
    let mut game = Match::sit(api, api, path, invites).await?;
    for _ in 0..lines {
        game.say().await?;
    }
    game.play_paced(Instant::now(), Duration::ZERO, 3).await?;
    let mut socket = Socket::open(&server.address, &format!("{}/ws?coverage=true", game.path)).await?;
    socket.ask(json!({"type": "ping"})).await?;
    Ok([socket.bytes as f64 / 1e3])
}

/// One game is played while others are reviewed on the same core.
async fn reviews(Bench { api, .. }: &Bench, count: usize) -> Outcome<[f64; 2]> {
    let mut asked = Vec::new();
    for _ in 0..count {
        let mut ended = Match::begin(api).await?;
        ended.play_paced(Instant::now(), Duration::ZERO, 200).await?;
        ended.resign().await?;
        asked.push(format!("{}/review", ended.path));
    }
    let mut game = Match::begin(api).await?;
    try_join_all(asked.iter().map(|path| api.get(path))).await?;
    let waits = game.play_paced(Instant::now(), Duration::from_millis(10), 50).await?;
    if !api.get(&asked[0]).await?.contains(r#""state":"working""#) {
        return Err("the review ended before the turns did".into());
    }
    Ok([percentile(waits.clone(), 50), percentile(waits, 100)])
}

async fn uploads(Bench { server, .. }: &Bench, count: usize) -> Outcome<[f64; 1]> {
    let (before, part, mut streams) = (server.kib()?, vec![b' '; 1 << 20], Vec::new());
    for _ in 0..count {
        let mut stream = TcpStream::connect(&server.address).await?;
        let head =
            format!("POST /api/v1/archives HTTP/1.1\r\nHost: hall\r\nContent-Length: {}\r\n\r\n", 128 << 20);
        stream.write_all(head.as_bytes()).await?;
        for _ in 0..127 {
            // One that is refused is hung up on.
            stream.write_all(&part).await.ok();
        }
        streams.push(stream);
    }
    sleep(SETTLING).await;
    Ok([(server.kib()? - before) / 1024.0])
}

async fn histories(Bench { api, server, .. }: &Bench, count: usize) -> Outcome<[f64; 1]> {
    let mut game = Match::begin(api).await?;
    game.play_paced(Instant::now(), Duration::ZERO, 1_000).await?;
    let (before, mut streams) = (server.kib()?, Vec::new());
    for _ in 0..count {
        let mut stream = TcpStream::connect(&server.address).await?;
        stream
            .write_all(format!("GET {}/history HTTP/1.1\r\nHost: hall\r\n\r\n", game.path).as_bytes())
            .await?;
        stream.readable().await?;
        streams.push(stream);
    }
    Ok([(server.kib()? - before) / 1024.0])
}
