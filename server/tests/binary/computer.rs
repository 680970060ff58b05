//! The computer team, and the engines behind it.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::harness::{Server, Socket, branchess, eventually};

/// White can mate at once.
#[cfg(unix)]
const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";

fn computer(side: &str, level: u8) -> Value {
    json!({"computer": {"side": side, "level": level}})
}

#[tokio::test]
async fn with_no_engine_it_plays_three_levels_and_goes_on_after_a_crash() {
    let server = Server::start_with(&["--engine", "none"]).await;
    assert_eq!(server.get("/api/v1/server").await.ok()["computer_levels"], 3);
    server.post("/api/v1/games", None, &computer("black", 4)).await.is_refused(422, "bad_settings");
    let game = server.create(computer("black", 3)).await;
    assert_eq!(game.invites.get("black"), None);

    let white = game.join("white", "Ana").await;
    white.turn(0, json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}})).await.ok();
    server.kill().await;
    server.launch().await;
    // The lobby does not wake the game.
    eventually(async || (server.get("/api/v1/games").await.ok()["live"][0]["ply"] == 2).then_some(())).await;

    white.act(json!({"type": "resign"})).await.ok();
    white.agree("rematch").await.ok();
    let rematch = format!("/api/v1/games/{}", game.view().await["progress"]["rematch"].as_str().unwrap());
    eventually(async || (server.get(&rematch).await.ok()["state"]["ply"] == 1).then_some(())).await;
}

#[tokio::test]
async fn the_operator_can_switch_it_off() {
    let server = Server::start_with(&["--computer", "off"]).await;
    server.post("/api/v1/games", None, &computer("black", 1)).await.is_refused(403, "forbidden");
}

#[tokio::test]
async fn stockfish_is_found_and_sees_a_mate_in_three() {
    let server = Server::start().await;
    assert_eq!(server.get("/api/v1/server").await.ok()["computer_levels"], 5, "stockfish is not installed");
    let mut request = computer("white", 5);
    request["settings"] = json!({"fen": "r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1"});
    let mut socket = server.create(request).await.watch("?since=0").await;
    assert_eq!(socket.next_of("turn").await["turn"]["moves"]["1"], "Ra6+");
    assert!(!server.get("/metrics").await.ok().as_str().unwrap().contains("engine_failures"));
}

/// A server whose engine is a shell script that answers `go` with `on_go`. `$0.runs` gets a line each time it starts.
#[cfg(unix)]
async fn with_engine(on_go: &str) -> (Server, tempfile::TempDir) {
    with_script("true", on_go).await
}

/// It runs `on_isready` before it answers that. `$0.positions` gets each position that it is told.
#[cfg(unix)]
async fn with_script(on_isready: &str, on_go: &str) -> (Server, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "#!/bin/sh\necho $$ >> \"$0.runs\"\nwhile read -r line; do case $line in\n\
         uci) echo uciok;; isready) {on_isready}; echo readyok;;\n\
         position*) position=$line; echo \"$line\" >> \"$0.positions\";; go*) {on_go};;\nesac; done\n"
    );
    let program = folder.path().join("engine");
    // Written by another process: a file that this one had open could be busy when it is run.
    let mut write = tokio::process::Command::new("sh");
    write
        .args(["-c", r#"printf %s "$1" > "$0" && chmod +x "$0""#])
        .arg(&program)
        .arg(script)
        .status()
        .await
        .unwrap();
    (Server::start_with(&["--engines", "1", "--engine", program.to_str().unwrap()]).await, folder)
}

/// The move that the computer plays as White where it could mate at once.
#[cfg(unix)]
async fn move_in(server: &Server, clock: Value) -> Value {
    let request = [
        ("settings", json!({"fen": MATE_IN_ONE})),
        ("clock", clock),
        ("computer", json!({"side": "white", "level": 5})),
    ];
    let game = server.create(Value::from_iter(request)).await;
    let mut socket = game.watch("?since=0").await;
    if !game.view().await["clock"].is_null() {
        let started = game.join("arbiter", "Eli").await.agree("start").await;
        // The computer may have mated already.
        assert!(started.status == 200 || started.body["error"]["code"] == "game_over", "{started:?}");
    }
    socket.next_of("turn").await["turn"]["moves"]["1"].clone()
}

#[cfg(unix)]
#[tokio::test]
async fn any_uci_engine_will_do_and_games_share_a_bounded_pool() {
    let (server, folder) = with_engine("echo info depth 1 score cp 900 pv h2h3; echo bestmove h2h3").await;
    let moves = futures_util::future::join_all([0; 4].map(|_| move_in(&server, Value::Null))).await;
    assert_eq!(moves, ["h3"; 4]);
    assert_eq!(std::fs::read_to_string(folder.path().join("engine.runs")).unwrap().lines().count(), 1);
}

#[cfg(unix)]
#[tokio::test]
async fn an_engine_that_dies_or_hangs_is_replaced() {
    for fault in ["exit 1", "exec sleep 600"] {
        let on_go = format!("[ $(wc -l < \"$0.runs\") -gt 1 ] || {fault}; echo bestmove h2h3");
        let (server, folder) = with_engine(&on_go).await;
        assert_eq!(move_in(&server, Value::Null).await, "h3", "{fault}");

        let runs = std::fs::read_to_string(folder.path().join("engine.runs")).unwrap();
        let probe = format!("kill -0 {} 2>/dev/null", runs.lines().next().unwrap());
        let is_gone = async || {
            !tokio::process::Command::new("sh").args(["-c", &probe]).status().await.unwrap().success()
        };
        eventually(async || is_gone().await.then_some(())).await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn an_engine_that_never_works_costs_neither_the_turn_nor_the_flag() {
    for fault in ["echo bestmove e2e4", "true"] {
        let (server, _folder) = with_engine(fault).await;
        assert_eq!(move_in(&server, json!({"base_s": 5})).await, "Ra8#", "{fault}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn while_it_is_to_move_in_500_games_it_takes_no_more() {
    let (server, _folder) = with_engine("true").await;
    futures_util::future::join_all((0..500).map(|_| server.create(computer("white", 5)))).await;
    let ask = async || Some(server.post("/api/v1/games", None, &computer("white", 5)).await);
    let refusal = eventually(async || ask().await.filter(|answer| answer.status != 201)).await;
    refusal.is_refused(503, "unavailable");
    assert!(refusal.body.to_string().contains("as many games as it can"));
    server.create(json!({})).await;
}

#[tokio::test]
async fn suggestions_are_rationed() {
    let server = Server::start_with(&["--engine", "none"]).await;
    let arbiter = server.create(json!({})).await.join("arbiter", "Eli").await;
    let mut given = 0;
    let refusal = loop {
        match arbiter.get("/suggestions").await {
            answer if answer.status == 200 && given < 6_000 => given += 1,
            answer => break answer,
        }
    };
    refusal.is_refused(429, "rate_limited");
    assert!(given >= 600);
}

#[tokio::test]
async fn the_demo_soon_has_several_branches() {
    let mut demo = branchess().args(["demo", "--engine", "none"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(demo.stdout.take().unwrap()).lines();
    let mut said = Vec::new();
    while said.len() < 4 {
        said.push(lines.next_line().await.unwrap().unwrap());
    }
    let (host, id) = said[3].split_once("http://").unwrap().1.split_once("/games/").unwrap();
    let mut socket = Socket::open(&format!("ws://{host}/api/v1/games/{id}/ws?since=0")).await;
    let branched =
        socket.until(|message| message["changes"]["branches"].as_array().is_some_and(|b| b.len() >= 4)).await;
    assert!(branched["ply"].as_u64() < Some(12), "{branched}");

    demo.kill().await.unwrap();
    std::fs::remove_dir_all(said[1].strip_prefix("Games are kept in ").unwrap()).unwrap();
}

#[tokio::test]
async fn self_play_is_legal_to_the_end_and_the_same_for_the_same_seed() {
    let run = async || branchess().args(["self-play", "--games", "2", "--seed", "7"]).output().await.unwrap();
    let (first, second) = tokio::join!(run(), run());
    assert!(first.status.success() && first.stdout.starts_with(b"With the three operations: "), "{first:?}");
    assert_eq!(first, second);
}

#[cfg(unix)]
#[tokio::test]
async fn an_engine_may_take_seconds_over_its_first_isready() {
    let load =
        r#"[ -e "$0.loaded" ] || sleep 7; while [ -e "$0" ] && [ ! -e "$0.loaded" ]; do sleep 0.1; done"#;
    let (server, folder) = with_script(load, "echo bestmove h2h3").await;
    // The first turn cannot wait for it, and does not end it either.
    assert_eq!(move_in(&server, json!({"base_s": 10})).await, "Ra8#");
    std::fs::write(folder.path().join("engine.loaded"), "").unwrap();
    assert_eq!(move_in(&server, Value::Null).await, "h3");
    assert_eq!(std::fs::read_to_string(folder.path().join("engine.runs")).unwrap().lines().count(), 1);
}

#[cfg(unix)]
#[tokio::test]
async fn an_engine_that_does_not_start_gives_no_further_levels() {
    let (server, _folder) = with_script("exit 1", "true").await;
    let ask = async || Some(server.get("/api/v1/server").await.ok());
    let info = eventually(async || ask().await.filter(|info| info["computer_levels"] == 3)).await;
    assert_eq!(info["engine"], false);
    server.post("/api/v1/games", None, &computer("black", 4)).await.is_refused(422, "bad_settings");
}

#[cfg(unix)]
#[tokio::test]
async fn the_engine_is_told_the_moves_and_a_claim_at_hand_is_a_draw() {
    let on_go = "case $line in *searchmoves*) m=${line##* };; *) case $position in *a1) m=h8h7;; *) m=e1e2;; esac;; esac; \
                 echo info score cp 900 pv $m; echo bestmove $m";
    let (with_one, folder) = with_engine(on_go).await;
    for server in [with_one, Server::start_with(&["--engine", "none"]).await] {
        let game = server.create(json!({"settings": {"fen": "7k/8/8/8/8/8/2P5/R3K3 w - - 0 1"}})).await;
        let ((white, black), arbiter) = (game.captains().await, game.join("arbiter", "Eli").await);
        let mut suggested = Vec::new();
        for (ply, san) in
            ["c3", "Kg8", "Rb1", "Kh8", "Ra1", "Kg8", "Rb1", "Kh8", "Ra1"].into_iter().enumerate()
        {
            [&white, &black][ply % 2].play(ply, san).await.ok();
            if ply >= 7 {
                suggested.push(arbiter.get("/suggestions").await.ok()[0]["result"].clone());
            }
        }
        // White, who is winning, need not repeat.
        assert_eq!(suggested, ["1-0", "1/2-1/2"]);
    }
    let told = std::fs::read_to_string(folder.path().join("engine.positions")).unwrap();
    assert!(
        told.contains("position fen 7k/8/8/8/8/2P5/8/R3K3 b - - 0 1 moves h8g8 a1b1 g8h8 b1a1 h8g8"),
        "{told}"
    );
}
