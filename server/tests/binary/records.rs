//! `branchess replay` and `branchess pgn`.

use serde_json::{Value, json};

use crate::harness::run;

const RECORD: &str = r#"{"format": 1, "log": [{"turn": {"moves": {"1": "e4"}}}, {"resignation": "black"}]}"#;

/// For each game, White's score or the error's code and entry.
async fn replay(input: impl AsRef<[u8]>) -> (i32, Value) {
    let (code, text) = run(&["replay", "-", "--json"], input.as_ref()).await;
    let games = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let brief = |game: Value| match game.get("error") {
        Some(error) => json!([error["code"], error["entry"]]),
        None => game["score"]["white"].clone(),
    };
    (code, games.map(brief).collect())
}

#[tokio::test]
async fn a_bad_game_spoils_only_itself() {
    let (illegal, cut_off) = (RECORD.replace("e4", "e5"), &RECORD[..40]);
    let input =
        [RECORD, &illegal, "", cut_off, RECORD, "nonsense", &format!("{RECORD}}}"), RECORD].join("\n");
    let malformed = json!(["malformed", null]);
    assert_eq!(
        replay(input).await,
        (1, json!([10, ["illegal_move", 0], malformed, 10, malformed, malformed, 10]))
    );
}

#[tokio::test]
async fn records_are_read_however_they_were_saved() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(RECORD).unwrap()).unwrap();
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [
        format!("{pretty}\n{pretty}").into_bytes(),
        format!("{pretty}{RECORD}").into_bytes(),
        format!("\u{feff}{RECORD}\r\n\r\n\u{feff}{RECORD}\r\n").into_bytes(),
        utf16(&format!("{pretty}\n{RECORD}")),
    ] {
        assert_eq!(replay(input).await, (0, json!([10, 10])));
    }
}

#[tokio::test]
async fn a_person_gets_boards_and_the_score() {
    let (code, text) = run(&["replay", "-"], RECORD.as_bytes()).await;
    assert_eq!(code, 0);
    assert!(text.starts_with("Game 1: White 10, Black 0 after 1 turn; White wins\n"), "{text}");
    assert!(
        text.contains("Board 1, branch 1: 10 chips, resigned, 1-0\n") && text.contains("4 . . . . P . . .")
    );
}

#[tokio::test]
async fn a_record_becomes_pgn() {
    let (code, text) = run(&["pgn", "-"], RECORD.as_bytes()).await;
    assert_eq!(code, 0);
    assert!(text.ends_with("1. e4 {[%resignation]} {[%end resigned 1-0 10]} 1-0\n\n"), "{text}");
}

#[tokio::test]
async fn a_missing_or_empty_file_is_named() {
    assert_eq!(run(&["replay", "-"], b"\n").await, (1, "There is no game in -.\n".to_owned()));
    let (code, text) = run(&["replay", "no-such-file.json"], b"").await;
    assert!(code == 1 && text.starts_with("Cannot read no-such-file.json: "), "{text}");
}

const PGN: &[u8] =
    b"[Event \"Caf\xe9 Open\"]\r\n[Date \"1925.04.23\"]\r\n[Round \"8\"]\r\n[White \"R\xe9ti\"]\r\n\
    [Black \"<b>x</b>\"]\r\n[ECO \"A06\"]\r\n\r\n1.Ng1-f3!? d5 (1...c5) \xbd-\xbd\r\n\
    [Event \"Bad\"]\r\n1.e4 e5 2.Ke3 1-0\r\n\r\n1.f3 e5 2.g4 Qh4++";

#[tokio::test]
async fn pgn_is_replayed_game_by_game() {
    assert_eq!(replay(PGN).await, (1, json!([5, ["illegal_move", 2], 0])));
    let (_, text) = run(&["replay", "-", "--json"], PGN).await;
    assert_eq!(serde_json::from_str::<Value>(text.lines().nth(1).unwrap()).unwrap()["error"]["game"], 2);
}

#[tokio::test]
async fn pgn_is_written_in_standard_form_with_its_tags() {
    let (code, text) = run(&["pgn", "-"], PGN).await;
    let first = r#"[Event "Café Open"]
[Site "?"]
[Date "1925.04.23"]
[Round "8"]
[White "Réti"]
[Black "<b>x</b>"]
[Result "1/2-1/2"]
[Branchess "1"]
[Chips "10"]
[Boards "5"]
[Branches "1"]
[Score "5:5"]
[ECO "A06"]

1. Nf3 d5 {[%end adjudicated 1/2-1/2 10]} 1/2-1/2

"#;
    let complaint = "Game 2, log entry 2 (counting from 0): Move 2. \"Ke3\" is not a legal move.\n";
    assert!(code == 1 && text.starts_with(first) && text.contains("2. g4 Qh4#"), "{text}");
    let written = text.strip_suffix(complaint).unwrap();
    assert_eq!(run(&["pgn", "-"], written.as_bytes()).await, (0, written.to_owned()));
}

#[tokio::test]
async fn a_person_can_name_the_encoding() {
    let (code, text) = run(&["pgn", "-", "--encoding", "macintosh"], b"[White \"R\x8eti\"] 1. Nf3 *").await;
    assert!(code == 0 && text.contains("[White \"Réti\"]"), "{text}");
}

#[tokio::test]
async fn each_leaf_becomes_a_game() {
    let record = RECORD.replace(r#""e4"}"#, r#""e4"}, "split": {"board": 1, "move": "d4", "rating": 4}"#);
    let (code, text) = run(&["pgn", "-", "--leaves"], record.as_bytes()).await;
    assert!(
        code == 0 && text.contains("\n\n1. e4 1-0\n\n[") && text.ends_with("\n\n1. d4 1-0\n\n"),
        "{text}"
    );
}

#[tokio::test]
async fn moves_that_are_left_out_are_named() {
    let (code, text) = run(&["replay", "-"], b"[FEN \"4k3/8/8/8/8/8/4r3/4K3 w\"] 1. Kxe2 Ke7 1/2").await;
    let note =
        "Game 1, note: The game is drawn by lack of material, so the moves from 1... Ke7 on are left out.\n";
    assert!(code == 0 && text.ends_with(note), "{text}");
}
