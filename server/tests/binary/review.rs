//! The review of a game, from `branchess review` and from a server; and the adviser's route.

use serde_json::{Value, json};

use crate::harness::{Server, eventually, run};

/// Both evaluators, as flags.
const EVALUATORS: [&[&str]; 2] = [&[], &["--engine", "none"]];

async fn review(flags: &[&str], log: &Value) -> Value {
    let record = json!({"format": 1, "log": log}).to_string();
    let (code, text) = run(&[&["review", "-", "--json"], flags].concat(), record.as_bytes()).await;
    assert_eq!(code, 0, "{text}");
    serde_json::from_str(&text).unwrap()
}

fn brief(list: &Value, fields: &[&str]) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| Value::from_iter(fields.iter().map(|&field| item[field].clone())))
        .collect()
}

fn turn(moves: &[&str], mut more: Value) -> Value {
    more["moves"] = (1..).zip(moves).map(|(board, san)| (board.to_string(), *san)).collect();
    json!({"turn": more})
}

#[tokio::test]
async fn a_blunder_in_pgn_is_marked_and_a_bad_game_spoils_only_itself() {
    for flags in EVALUATORS {
        let pgn = b"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n1. e5 *\n\n1. e4 e5 2. Nf3 Nc6 *\n";
        let (code, text) = run(&[&["review", "-", "--json"], flags].concat(), pgn).await;
        let games: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let last = games[0]["marks"].as_array().unwrap().last().unwrap();
        assert_eq!(brief(&json!([last]), &["ply", "board", "move", "mark"]), json!([[5, 1, "Nf6", "??"]]));
        assert!(
            ["g6", "Qe7", "Qf6"].contains(&last["best"].as_str().unwrap())
                && last["after_move"] == json!(["Qxf7#"])
        );
        assert_eq!(
            (code, &games[1]["error"]["code"], &games[2]["marks"]),
            (1, &json!("illegal_move"), &json!([]))
        );
        assert_eq!(games[0]["evaluators"][0]["kind"], if flags.is_empty() { "engine" } else { "built_in" });
        let (_, text) = run(&[&["review", "-"], flags].concat(), pgn).await;
        assert!(text.contains("chips  turn 6, Black: Nf6?? on board 1; better was "), "{text}");
    }
}

#[tokio::test]
async fn chip_operations_are_judged_and_a_chance_that_lasts_is_named_once() {
    // White gives a queen away on board 1, and Black one on board 2.
    let opening = [
        turn(&["e4"], json!({"split": {"board": 1, "move": "d4", "rating": 4}})),
        turn(&["e5", "e6"], json!({})),
        turn(&["Qg4", "Nf3"], json!({})),
        turn(&["d5", "Qg5"], json!({})),
        turn(&["Qxg7", "Bxg5"], json!({})),
        turn(&["Bxg7", "Nc6"], json!({})),
    ];
    let select = json!({"turn": {"moves": {"2": "e4"}, "select": {"board": 1, "to": {"2": 6}}}});
    let endings = [
        (vec![turn(&["exd5", "e4"], json!({}))], json!([["select", "missed"], ["pass", "missed"]])),
        (
            vec![turn(&["exd5", "e4"], json!({"pass": {"from": 2, "to": 1}}))],
            json!([["select", "missed"], ["pass", "costly"]]),
        ),
        (vec![select], json!([["select", "sound"]])),
        (
            vec![
                turn(&["exd5", "e4"], json!({})),
                turn(&["Qxd5", "d5"], json!({})),
                turn(&["Nc3", "exd5"], json!({})),
            ],
            json!([["select", "missed"], ["pass", "missed"]]),
        ),
    ];
    for flags in EVALUATORS {
        for (ending, expected) in &endings {
            let review = review(flags, &json!([&opening[..], ending].concat())).await;
            let operations = review["operations"].as_array().unwrap();
            let whites = operations
                .iter()
                .filter(|judged| judged["side"] == "white" && judged["ply"].as_u64() >= Some(6));
            assert_eq!(
                &brief(&whites.cloned().collect(), &["kind", "judgement"]),
                expected,
                "{flags:?} {ending:?}"
            );
            assert_eq!(
                brief(&json!(operations[..1]), &["ply", "kind", "judgement"]),
                json!([[0, "split", "sound"]])
            );
            let missed =
                operations.iter().find(|judged| judged["ply"] == 3 && judged["kind"] == "split").unwrap();
            assert_eq!(
                (&missed["judgement"], &missed["choices"][1]["idea"]["first"]),
                (&json!("missed"), &json!("Qg5"))
            );
        }
    }
}

#[tokio::test]
async fn the_bad_half_of_a_branching_costs_only_its_own_chips() {
    let log = json!([
        turn(&["e4"], json!({})),
        turn(&["e5"], json!({})),
        turn(&["Nf3"], json!({"split": {"board": 1, "move": "Ba6", "rating": 3}}))
    ]);
    for flags in EVALUATORS {
        let review = review(flags, &log).await;
        assert_eq!(
            brief(&review["marks"], &["board", "branch", "move", "mark", "chips"]),
            json!([[1, 3, "Ba6", "??", 3]])
        );
        assert_eq!(
            brief(&review["operations"][0]["choices"], &["idea"])[0],
            json!([{"kind": "move", "board": 1, "move": "Nf3"}])
        );
        assert_eq!(
            brief(&review["operations"], &["judgement", "played", "best"])[0],
            json!(["costly", 2, 0])
        );
    }
}

#[tokio::test]
async fn anyone_gets_the_review_once_they_have_seen_the_end_and_can_try_again() {
    for flags in EVALUATORS {
        let server = Server::start_with(flags).await;
        let settings = json!({"fen": "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1"});
        let (game, delayed) = (
            server.create(json!({"settings": settings})).await,
            server.create(json!({"settings": settings, "delay_s": 3600})).await,
        );
        for game in [&delayed, &game] {
            let (white, black) = game.captains().await;
            white.play(0, "Ra1").await.ok();
            black.get("/review").await.is_refused(409, "not_now");
            black.play(1, "Rxa1#").await.ok();
            black.get("/review").await.ok();
        }
        server.get(&delayed.path("/review")).await.is_refused(409, "not_now");
        let ask = async || Some(server.get(&game.path("/review")).await.ok());
        let review =
            eventually(async || ask().await.filter(|review| review["engine"]["state"] == "done")).await;
        assert_eq!(brief(&review["marks"], &["move", "best", "cost"]), json!([["Ra1", "Rb8#", 10.0]]));

        let attempt = async |ply, san| {
            server
                .post(&game.path("/review/attempts"), None, &json!({"ply": ply, "board": 1, "move": san}))
                .await
        };
        assert_eq!(
            (&attempt(0, "b1b8").await.ok()["mark"], &attempt(0, "h3").await.ok()["mark"]),
            (&Value::Null, &json!("??"))
        );
        attempt(0, "Ke5").await.is_refused(422, "illegal_move");
        attempt(1, "h6").await.is_refused(409, "not_now");
        server.kill().await;
        server.launch().await;
        assert_eq!(ask().await, Some(review));
    }
}

#[tokio::test]
async fn the_adviser_serves_only_the_team_to_move_of_a_game_that_has_one() {
    let server = Server::start().await;
    server.create(json!({})).await.captains().await.0.get("/advice").await.is_refused(409, "not_now");
    let game = server.create(json!({"adviser": true})).await;
    let ((white, black), arbiter) = (game.captains().await, game.join("arbiter", "Eli").await);
    let first = white.get("/advice").await.ok();
    assert_eq!(first["boards"][0]["moves"].as_array().unwrap().len(), 3);
    black.get("/advice").await.is_refused(409, "not_your_turn");
    white.turn(0, json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}})).await.ok();
    assert_eq!(brief(&black.get("/advice").await.ok()["boards"], &["board"]), json!([[1], [2]]));
    arbiter.act(json!({"type": "take_back", "seq": game.view().await["seq"]})).await.ok();
    assert_eq!(white.get("/advice").await.ok(), first);

    let event = server.event("match", 2, json!({"adviser": true})).await;
    let member = event.join("A", "A1").await;
    let round = event.open_round().await.ok();
    assert_eq!(event.at(&round["matches"][0]["games"][0], &member).get("/advice").await.ok(), first);
    white.get("/advice").await.is_refused(409, "not_now");
}

#[cfg(unix)]
#[tokio::test]
async fn an_engine_beside_the_program_comes_first() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("branchess");
    std::fs::hard_link(env!("CARGO_BIN_EXE_branchess"), &program).unwrap();
    let engine = "#!/bin/sh\nwhile read -r line; do case $line in uci) echo id name Beside; echo uciok;; \
                  isready) echo readyok;; go*) echo bestmove e2e4;; esac; done\n";
    let script = r#"cd "${0%/*}" && printf %s "$1" > stockfish-x86-64 && chmod +x stockfish* && echo '{"format": 1, "log": []}' | "$0" review -"#;
    let output = tokio::process::Command::new("sh")
        .args(["-c", script])
        .arg(&program)
        .arg(engine)
        .output()
        .await
        .unwrap();
    assert!(output.stdout.starts_with(b"Game 1, by Beside\n"), "{output:?}");
}
