//! `branchess diagram`

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Png, Svg, branchess};

const FEN: &str = "4k3/8/8/8/8/8/P7/4K2Q b - - 0 1";

async fn diagram(args: &[&str]) -> Result<Vec<u8>, String> {
    let output = branchess().arg("diagram").args(args).output().await.unwrap();
    if output.status.success() {
        return Ok(output.stdout);
    }
    let text = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), text.lines().count(), output.stdout.len()), (Some(1), 1, 0), "{text}");
    Err(text)
}

async fn text(args: &[&str]) -> String {
    String::from_utf8(diagram(args).await.unwrap()).unwrap()
}

#[tokio::test]
async fn a_fen_is_drawn_in_each_format() {
    let drawn = text(&[FEN, "--format", "text"]).await;
    let lines: Vec<&str> = drawn.lines().collect();
    assert_eq!(lines[0], "8 · · · · ♚ · · ·");
    assert_eq!(lines[6..], ["2 ♙ · · · · · · ·", "1 · · · · ♔ · · ♕", "  a b c d e f g h"]);
    assert_eq!(text(&["4k3/8/8/8/8/8/P7/4K2Q"]).await, drawn);
    assert_eq!(text(&FEN.split(' ').collect::<Vec<_>>()).await, drawn);
    assert!(text(&[FEN, "--flip", "--coordinates", "off"]).await.starts_with("♕ · · ♔ · · · ·\n"));

    let svg = Svg::parse(&text(&[FEN, "--format", "svg"]).await);
    assert_eq!(svg.boards, ["....k.../......../......../......../......../......../P......./....K..Q"]);
    let png = Png::decode(&diagram(&[FEN, "--format", "png", "--size", "240", "--mono"]).await.unwrap());
    assert_eq!((png.size(), png.has_colour(), png.at(45, 15).as_str()), ((240, 240), false, "c4c4c4ff"));
}

#[tokio::test]
async fn what_cannot_be_drawn_gets_one_clear_line() {
    for fen in ["hello", "8/8/8", "9/8/8/8/8/8/8/8", "8/8/8/8/8/8/8/7X", "8/8/8/8/8/8/8/8 x", " "] {
        assert!(diagram(&[fen]).await.unwrap_err().starts_with("That is not a FEN"), "{fen}");
    }
    assert!(diagram(&["missing.json"]).await.unwrap_err().starts_with("Cannot read missing.json"));
    assert!(diagram(&[FEN, "--turn", "1"]).await.unwrap_err().contains("are for a file"));
}

#[tokio::test]
async fn a_file_s_game_is_drawn_at_a_turn() {
    let folder = TempDir::new().unwrap();
    let [file, picture] =
        ["games.jsonl", "out.svg"].map(|name| folder.path().join(name).display().to_string());
    let split = json!({"turn": {"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}}});
    let reply = json!({"turn": {"moves": {"1": "e5", "2": "d5"}}});
    let records =
        [json!([split, reply]), json!([reply])].map(|log| json!({"format": 1, "log": log}).to_string());
    std::fs::write(&file, records.join("\n")).unwrap();

    let captions = async |args: &[&str]| {
        let drawn = text(&[&[file.as_str()], args].concat()).await;
        drawn.lines().filter(|line| line.starts_with("Board")).collect::<Vec<_>>().join("|")
    };
    assert_eq!(captions(&[]).await, "Board 1 · 6 chips · 1… e5|Board 2 · 4 chips · 1… d5");
    assert_eq!(captions(&["--turn", "1", "--board", "2"]).await, "Board 2 · 4 chips · 1. d4");
    assert_eq!(text(&[&file, "--format", "svg", "--output", &picture]).await, "");
    assert_eq!(Svg::parse(&std::fs::read_to_string(picture).unwrap()).boards.len(), 2);

    for (flag, number, start) in [
        ("--turn", "3", "There is no turn 3"),
        ("--game", "2", "Game 2"),
        ("--game", "3", "There is no game 3"),
    ] {
        let said = diagram(&[&file, flag, number]).await.unwrap_err();
        assert!(said.starts_with(start), "{said}");
    }
}
