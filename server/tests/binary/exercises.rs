//! Stockfish checks the course. It is asked directly, and to a fixed depth.

use std::{collections::HashMap, process::Stdio};

use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    process::Command,
};

use crate::harness::{Server, run};

/// For the side that has just moved in each position.
async fn chances<'a>(fens: impl Iterator<Item = &'a str>) -> HashMap<&'a str, f64> {
    let program = which::which("stockfish").unwrap_or("/usr/games/stockfish".into());
    let mut engine = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
    let mut found = HashMap::new();
    for fen in fens {
        if found.contains_key(fen) {
            continue;
        }
        input.write_all(format!("ucinewgame\nposition fen {fen}\ngo depth 12\n").as_bytes()).await.unwrap();
        while let Some(line) = output.next_line().await.unwrap().filter(|line| !line.starts_with("bestmove"))
        {
            let words: Vec<&str> = line.split(' ').skip_while(|&word| word != "score").collect();
            let [_, unit, value, ..] = words[..] else { continue };
            let centipawns = value.parse::<f64>().unwrap() * if unit == "mate" { 10_000.0 } else { 1.0 };
            found.insert(fen, 1.0 / (1.0 + (0.00368 * centipawns).exp()));
        }
    }
    found
}

fn all(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

#[tokio::test]
async fn every_exercise_has_the_chances_and_the_clear_answer_that_stockfish_finds() {
    let course = Server::start().await.get("/api/v1/exercises").await.ok();
    let stakes =
        all(&course).flat_map(|exercise| all(&exercise["choices"])).flat_map(|choice| all(&choice["stakes"]));
    let found = chances(stakes.map(|stake| stake["fen"].as_str().unwrap())).await;
    assert!(all(&course).count() >= 24);
    for exercise in all(&course) {
        let (title, us) = (&exercise["title"], exercise["to_move"].as_str().unwrap());
        let records = all(&exercise["choices"]).map(|choice| {
            let mut record = exercise["record"].clone();
            record["log"].as_array_mut().unwrap().push(serde_json::json!({"turn": choice["turn"]}));
            format!("{record}\n")
        });
        let (_, states) = run(&["replay", "-", "--json"], records.collect::<String>().as_bytes()).await;
        let leads = all(&exercise["choices"]).zip(states.lines()).map(|(choice, state)| {
            let state: Value = serde_json::from_str(state).unwrap();
            let live: Vec<&Value> =
                all(&state["branches"]).filter(|branch| branch["status"] == "live").collect();
            let chances = |board: &Value| found[board["fen"].as_str().unwrap()];
            assert_eq!(live.len(), all(&choice["stakes"]).count(), "{title}");
            for stake in all(&choice["stakes"]) {
                assert!(
                    (stake["chances"].as_f64().unwrap() - chances(stake)).abs() <= 0.1,
                    "{title}: {stake}, {}",
                    chances(stake)
                );
            }
            let points = |side: &str| state["score"][side].as_f64().unwrap();
            let at_stake =
                live.iter().map(|branch| branch["rating"].as_f64().unwrap() * (2.0 * chances(branch) - 1.0));
            2.0 * points(us) - points("white") - points("black") + at_stake.sum::<f64>()
        });
        let mut leads: Vec<f64> = leads.collect();
        let answer = leads.remove(exercise["answer"].as_u64().unwrap().try_into().unwrap());
        assert!(leads.iter().all(|lead| answer - lead >= 0.4), "{title}: {answer} against {leads:?}");
    }
}
