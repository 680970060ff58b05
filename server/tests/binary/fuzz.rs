//! Good input, mangled at random, is taken or refused: it never breaks a request, a socket or a game.
//! `BRANCHESS_FUZZ` sets the number of tries, and `BRANCHESS_SEED` gives another run.

use fastrand::Rng;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Server, setting};

#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "0", "1", "2", "5", "6", "-1", "255", "256", "4294967295", "4294967296", "18446744073709551615", "1e308", "0.5",
    "null", "true", "[]", "{}", "\"", "\\", "\\ud800", "\0", "\n", "\r", "\t", " ", "é", "♞", "\u{202e}", "\u{feff}", "İ",
    "(", ")", "{", "}", "[", "]", "[%", ",", ";", ":", "*", "--", "O-O", "e8=K", "Z0", "$999", "1-0", "(c)", "Team", "Captain",
];

/// Words and single signs, so that a change tends to get past the outermost syntax.
fn pieces(text: &str) -> Vec<&[u8]> {
    text.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()).collect()
}

/// Each is one of `seeds` with up to three changes.
fn mangled(seeds: &[String]) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::with_seed(setting("BRANCHESS_SEED", 1992));
    let known: Vec<&[u8]> = seeds.iter().flat_map(|seed| pieces(seed)).collect();
    (0..setting("BRANCHESS_FUZZ", 500)).map(move |_| {
        let mut parts = pieces(rng.choice(seeds).unwrap());
        for _ in 0..rng.usize(1..=3) {
            let (awkward, known) = (rng.choice(AWKWARD).unwrap().as_bytes(), *rng.choice(&known).unwrap());
            let numbers = (0..parts.len()).filter(|&at| parts[at].first().is_some_and(u8::is_ascii_digit));
            let at = rng.usize(..parts.len());
            let number = rng.choice(numbers.collect::<Vec<_>>()).unwrap_or(at);
            let stretch = at..rng.usize(at..=parts.len().min(at + 24));
            match rng.u8(..8) {
                0..3 => parts[number] = AWKWARD[rng.usize(..13)].as_bytes(),
                3 => parts[at] = known,
                4 => parts.insert(at, awkward),
                5 => parts[stretch].fill(b""),
                6 => drop(parts.splice(at..at, parts[stretch].to_vec())),
                _ => parts[at] = rng.choice([&b"\xff"[..], b"\xc3", b"\xff\xfe", awkward]).unwrap(),
            }
        }
        parts.concat()
    })
}

async fn upload(server: &Server, path: &str, file: Vec<u8>) -> Answer {
    let shown = String::from_utf8_lossy(&file).into_owned();
    let answer = server.request(Method::POST, path, None, file).await;
    assert!(
        answer.status < 300 || (answer.status < 500 && answer.body["error"]["code"].is_string()),
        "{shown}\n{answer:?}"
    );
    answer
}

async fn start() -> Server {
    Server::start_with(&["--rate-limits", "off", "--engine", "none"]).await
}

fn turns() -> [Value; 3] {
    [
        json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}}),
        json!({"moves": {"1": "e5", "2": "d7d5"}, "pass": {"from": 1, "to": 2}}),
        json!({"moves": {"1": "Nf3"}, "select": {"board": 2, "to": {"1": 5}}}),
    ]
}

#[tokio::test]
async fn socket_messages() {
    let (spot, idea) =
        (json!({"branch": 1, "ply": 1, "line": ["c5"]}), json!({"kind": "pass", "from": 1, "to": 2}));
    let split = json!({"kind": "split", "board": 1, "first": "e5", "second": "c5", "rating": 2});
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let seeds = [
        json!({"id": 1, "type": "turn", "ply": 1, "after_seq": 1, "turn": turns()[1]}),
        json!({"type": "decide", "ply": 1, "step": {"do": "propose", "idea": idea, "reason": "why"}}),
        json!({"type": "decide", "ply": 1, "step": {"do": "propose", "idea": split}}),
        json!({"type": "decide", "ply": 1, "step": {"do": "propose", "idea": {"kind": "select", "board": 2, "to": {"1": 4}}}}),
        json!({"type": "decide", "ply": 1, "step": {"do": "draft", "from": {"moves": {}}, "to": turns()[1]}}),
        json!({"type": "chat", "text": "1. e4", "about": spot}),
        json!({"type": "look", "board": 1, "analysis": ["e4"]}),
        json!({"type": "draw", "spot": spot, "shapes": [{"from": "e2", "to": "e4"}]}),
        json!({"type": "study", "step": {"do": "load", "board": 1, "spot": spot}}),
        json!({"type": "study", "step": {"do": "explore", "at": {"board": 2, "fen": fen, "line": ["e4", "e5"]}}}),
        json!({"type": "manage", "step": {"do": "procedure", "procedure": {"mode": "vote", "discussion_s": 600, "vote_s": 600}}}),
        json!({"type": "manage", "step": {"do": "appoint", "seat": 1}}),
        json!({"type": "rule", "step": {"do": "set_clock", "side": "black", "ms": 60_000}}),
        json!({"type": "rule", "step": {"do": "take_back", "seq": 1}}),
        json!({"type": "adjudicate", "board": 2, "branch": 2, "result": "1-0"}),
        json!({"type": "steer", "scene": {"show": "board", "board": 1}}),
        json!({"type": "auth", "token": "none", "since": 1}),
    ];
    let (server, seeds) = (start().await, seeds.map(|seed| seed.to_string()));
    for messages in mangled(&seeds).collect::<Vec<_>>().chunks(25) {
        let game = server.create(json!({"clock": {"base_s": 600}})).await;
        let (white, black) = game.captains().await;
        white.turn(0, turns()[0].clone()).await.ok();
        for person in [black, game.join("arbiter", "Kim").await] {
            let mut socket = person.connect().await;
            for message in messages.iter().map(|bytes| String::from_utf8_lossy(bytes)) {
                // Shown if the test fails.
                println!("{message}");
                socket.send(message.as_ref()).await;
                let answer =
                    socket.until(|answer| answer["type"] == "ack" || answer["type"] == "error").await;
                assert_ne!(answer["error"]["code"], "unavailable");
            }
        }
        game.view().await;
    }
}

#[tokio::test]
async fn records_and_pgn() {
    let server = start().await;
    let game = server.create(json!({})).await;
    let captains = <[_; 2]>::from(game.captains().await);
    for (ply, turn) in turns().into_iter().enumerate() {
        captains[ply % 2].turn(ply, turn).await.ok();
    }
    game.join("arbiter", "Kim")
        .await
        .post("/adjudications", json!({"board": 1, "result": "1/2-1/2"}))
        .await
        .ok();
    let seeds = [
        server.get(&game.path("/record")).await.ok().to_string(),
        server.get(&game.path("/pgn")).await.ok().as_str().unwrap().to_owned(),
        "[SetUp \"1\"]\n[FEN \"r3k3/1P6/8/8/8/8/8/4K2R w Kq - 98 11\"]\n\n11. O-O {[%clk 0:01:00]} (11. b8=Q+) Kd7 1-0".into(),
    ];
    for file in mangled(&seeds) {
        let read = upload(&server, "/api/v1/imports", file).await.body;
        // What is read can be played on, and written out again.
        let Some(record) = read["games"][0]["content"].get("record") else { continue };
        let made =
            upload(&server, "/api/v1/imports/games", json!({"record": record}).to_string().into()).await;
        if let Some(id) = made.body["id"].as_str() {
            let pgn = server.get(&format!("/api/v1/games/{id}/pgn")).await.ok();
            let again = upload(&server, "/api/v1/imports", pgn.as_str().unwrap().into()).await.ok();
            // Not the settings too, since PGN completes a FEN that lacks its counters.
            assert_eq!(again["games"][0]["content"]["record"]["log"], record["log"], "{pgn}");
        }
    }
}

#[tokio::test]
async fn rosters() {
    let server = start().await;
    let seeds = [
        "Team,Name,Captain\nRed Rooks,Ana,yes\n,\"Doe, Jo\",\nNight Knights,Dara,1\n",
        "sep=;\nCup;;\n\nTeam;Player 1;Player 2;Captain\r\nRooks;Ana;Chloé;Ana\r\n",
        "Club\tFirst name\tLast name\tRole\nRooks\tФёдор\tПример\tcaptain\n",
        "Team 1\tTeam 2\nAna (c)\tDara\nBo\tEli\n",
        "Bishops\nRed Rooks: Ana (c), Bo, Chloé\nNight Knights:\nDara\n",
    ];
    for file in mangled(&seeds.map(String::from)) {
        // What the preview shows can be entered.
        if let Some(teams) = upload(&server, "/api/v1/rosters", file).await.body.get("teams") {
            let event = json!({"name": "Cup", "format": "swiss", "teams": teams});
            let answer = server.post("/api/v1/events", None, &event).await;
            assert_eq!(answer.status, 201, "{teams}\n{answer:?}");
        }
    }
}
