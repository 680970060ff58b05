//! Crowds, peers that get nowhere, and the limits.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use crate::harness::{Game, PATIENCE, Server, Socket, eventually, long_game};

/// A spectator who asks for large answers and reads none, until the server has stopped reading too.
async fn stalled(game: &Game<'_>) -> Socket {
    let mut socket = game.watch("?since=0").await;
    let ping = json!({"type": "ping", "id": "x".repeat(60_000)}).to_string();
    while timeout(Duration::from_secs(1), socket.send(ping.as_str())).await.is_ok() {}
    socket
}

#[tokio::test]
async fn peers_that_get_nowhere_are_dropped_and_play_goes_on() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let is_hung_up_on = async |start: &str| {
        let mut stream = TcpStream::connect(server.address()).await.unwrap();
        stream.write_all(start.as_bytes()).await.unwrap();
        timeout(PATIENCE, stream.read_to_end(&mut Vec::new())).await.is_ok()
    };
    let unfinished = [
        "",
        "GET / HTTP/1.1\r\nUpgrade: websocket\r\n",
        "POST /api/v1/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n{",
    ];
    let stall = async {
        let _reader = stalled(&game).await;
        let mut other = game.watch("?since=0").await;
        game.join("white", "Ana").await.play(0, "e4").await.ok();
        assert_eq!(other.next().await["seq"], 1);
        drop(other);
        eventually(async || (server.metric("branchess_sockets").await == 0).then_some(())).await;
    };
    let (hung_up, ()) = tokio::join!(join_all(unfinished.map(is_hung_up_on)), stall);
    assert_eq!(hung_up, [true; 3]);
}

#[tokio::test]
async fn a_reader_that_has_stalled_misses_nothing_when_it_goes_on() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (captains, script) = (<[_; 2]>::from(game.captains().await), long_game(300));
    let mut played = 0;
    // First within the backlog, and then beyond it.
    for (until, expected) in
        [(20, (1..=20).map(|seq| ("turn", seq)).collect()), (300, vec![("snapshot", 300)])]
    {
        let mut reader = stalled(&game).await;
        for (ply, entry) in script.record().log[..until].iter().enumerate().skip(played) {
            captains[ply % 2].turn(ply, json!(entry)["turn"].clone()).await.ok();
        }
        reader.until(|message| message["type"] != "ack" && message["seq"] == until).await;
        let events = reader.heard.iter().filter(|message| message["type"] != "ack").skip(played);
        let events = events.map(|event| (event["type"].as_str().unwrap(), event["seq"].as_u64().unwrap()));
        assert_eq!(events.collect::<Vec<_>>(), expected);
        played = until;
    }
}

#[tokio::test]
async fn a_crowd_shares_one_snapshot_and_gets_every_turn_once() {
    let server = Server::start().await;
    let game = server.create(json!({"clock": {"base_s": 600}})).await;
    let (captains, script) = (<[_; 2]>::from(game.captains().await), long_game(40));
    let mut crowd = join_all((0..100).map(|_| game.watch(""))).await;
    assert_eq!(server.metric("branchess_snapshots_total").await, 1);
    let mut view = game.view().await;
    view["type"] = json!("snapshot");

    for (ply, entry) in script.record().log.iter().enumerate() {
        let turn = captains[ply % 2].turn(ply, json!(entry)["turn"].clone());
        let (answer, latecomer) = tokio::join!(turn, game.watch("?since=0"));
        answer.ok();
        crowd.push(latecomer);
    }
    assert_eq!(crowd[0].next().await, view);
    for socket in &mut crowd {
        socket.until(|message| message["seq"] == 40).await;
        let turns = socket.heard.iter().filter(|message| message["type"] == "turn");
        assert!(turns.map(|turn| turn["seq"].as_u64().unwrap()).eq(1..=40));
    }

    // The clock in a shared snapshot is each reader's own.
    let clock = async || game.watch("").await.next().await["clock"]["white_ms"].as_u64().unwrap();
    let first = clock().await;
    eventually(async || (clock().await < first).then_some(())).await;
    assert_eq!(server.metric("branchess_snapshots_total").await, 2);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn running_out_of_file_descriptors_is_survived() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let mut white = game.join("white", "Ana").await.connect().await;

    server.limit(rlimit::Resource::NOFILE, 64);
    let idlers = join_all((0..100).map(|_| TcpStream::connect(server.address()))).await;
    let open_files = || std::fs::read_dir(format!("/proc/{}/fd", server.pid())).unwrap().count();
    eventually(async || (open_files() >= 64).then_some(())).await;
    let answer = white.ask(json!({"type": "turn", "ply": 0, "turn": {"moves": {"1": "e4"}}})).await;
    assert_eq!(answer["type"], "ack");

    drop(idlers);
    assert_eq!(game.watch("").await.next().await["seq"], 1);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_soft_limit_on_open_files_is_raised_at_start() {
    let server = Server::idle(&[]);
    let mut shell = tokio::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -Sn 100 && exec "$0""#, env!("CARGO_BIN_EXE_branchess")]).kill_on_drop(true);
    server.launch_by(shell).await;
    assert_eq!(server.limit(rlimit::Resource::NOFILE, 100), rlimit::Resource::NOFILE.get_hard().unwrap());
}

/// Sends a command until it is refused, and returns how often it was taken.
async fn taken_until_limited(socket: &mut Socket, command: Value) -> usize {
    for taken in 0.. {
        let answer = socket.ask(command.clone()).await;
        if answer["type"] == "error" {
            assert_eq!(answer["error"]["code"], "rate_limited");
            return taken;
        }
    }
    unreachable!()
}

#[tokio::test]
async fn someone_who_floods_a_room_is_slowed_and_can_still_move() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (ana, bo) = (game.join("white", "Ana").await, game.join("white", "Bo").await);
    let mut socket = ana.connect().await;
    assert!(taken_until_limited(&mut socket, json!({"type": "chat", "text": "again"})).await >= 120);
    assert!(taken_until_limited(&mut socket, json!({"type": "look", "board": 1})).await >= 1_800);
    bo.say("please stop").await;
    ana.play(0, "e4").await.ok();
    assert!(taken_until_limited(&mut game.watch("").await, json!({"type": "ping"})).await >= 6_000);
}

#[tokio::test]
async fn three_hundred_pupils_behind_one_address_meet_no_limit() {
    let server = Server::start().await;
    let teams: Vec<Value> =
        (0..60).map(|team| json!({"name": format!("Team {team}"), "members": []})).collect();
    let event = server.event("swiss", 0, json!({"teams": teams})).await;
    let (desk, _) = (event.desk().await, event.open_round().await.ok());
    for pupil in 0..300 {
        let team = &desk["teams"][pupil / 5];
        server.post("/api/v1/codes", None, &json!({"code": team["code"]})).await.ok();
        server.post(&event.path("/invite"), None, &json!({"invite": team["invite"]})).await.ok();
        let token = event.join(&format!("Team {}", pupil / 5), &format!("Pupil {pupil}")).await;
        event.at(&event.get("/team", &token).await.ok()["game"]["id"], &token).say("Hello").await;
        // And each tries a game alone.
        server.create(json!({})).await.captains().await;
    }
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_configured_proxy() {
    for (flags, believed) in [(&["--trusted-proxy", "127.0.0.1"][..], true), (&[], false)] {
        let server = Server::start_with(flags).await;
        let is_limited = async |address: &str| {
            let request =
                server.prepare(reqwest::Method::POST, "/api/v1/games").header("x-forwarded-for", address);
            request.body("not JSON").send().await.unwrap().status() == 429
        };
        let mut limited = 0;
        for pupil in 0..2_000 {
            limited += usize::from(is_limited(&format!("2001:db8:{pupil}::1")).await);
        }
        assert_eq!(limited == 0, believed);
    }
}
