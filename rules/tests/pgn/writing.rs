//! What the export looks like.

use branchess_rules::{Pgn, Record, Tags};

use crate::{read, write};

fn pgn(record: &str, white: &str) -> String {
    let game = Record::replay(record).expect("a legal record");
    Pgn { game: &game, tags: &Tags::from_iter([("White", white.to_owned())]), ruled: None, leaves: false }
        .to_string()
}

#[test]
fn branches_are_variations_and_operations_are_commands() {
    let record = r#"{"format": 1, "log": [
        {"turn": {"moves": {"1": "e4"}}},
        {"turn": {"moves": {"1": "e5"}, "split": {"board": 1, "move": "c5", "rating": 4}, "pass": {"from": 1, "to": 2}}},
        {"turn": {"moves": {"1": "Nf3", "2": "c3"}, "offer_draw": [1]}},
        {"turn": {"moves": {"1": "Nc6"}, "select": {"board": 2, "to": {"1": 5}}}},
        {"resignation": "white"}]}"#;
    let expected = r#"[Event "Business Chess"]
[Site "?"]
[Date "????.??.??"]
[Round "-"]
[White "Red Rooks"]
[Black "?"]
[Result "0-1"]
[Branchess "1"]
[Chips "10"]
[Boards "5"]
[Branches "3"]
[Score "5:10"]

1. e4 e5 {[%pass 2]} ( 1... c5 {[%split 2 4]} 2. c3 {[%select 1:5]}
{[%end selected 1-0 5]} ) 2. Nf3 {[%offer]} 2... Nc6 {[%resignation]}
{[%end resigned 0-1 10]} 0-1
"#;
    assert_eq!(pgn(record, "Red Rooks"), expected);
}

#[test]
fn a_start_with_black_to_move_keeps_its_move_number() {
    let record = r#"{"format": 1, "settings": {"fen": "4k3/8/8/8/8/8/8/R3K3 b - - 0 11"},
        "log": [{"turn": {"moves": {"1": "Kd7"}}}, {"turn": {"moves": {"1": "Ra7"}}}]}"#;
    assert!(pgn(record, "").ends_with("\n\n11... Kd7 12. Ra7+ *\n"));
}

#[test]
fn a_name_stays_inside_its_tag() {
    let text = pgn(r#"{"format": 1, "log": []}"#, "a\\\"]\n[Result \"1-0");
    assert!(text.contains(r#"[White "a\\\"] [Result \"1-0"]"#), "{text}");
    assert_eq!(read(&text)[0].tags.known("White"), Some("a\\\"] [Result \"1-0"));
}

#[test]
fn each_leaf_can_be_an_ordinary_game() {
    let record = r#"{"format": 1, "settings": {"fen": "4k3/8/8/8/8/8/8/R3K3 b - - 0 11"}, "log": [
        {"turn": {"moves": {"1": "Kd7"}}},
        {"turn": {"moves": {"1": "Ra7"}, "split": {"board": 1, "move": "Ra2", "rating": 4}}},
        {"turn": {"moves": {"2": "Kd6"}, "resign": [1]}}]}"#;
    let text = write(&Record::replay(record).unwrap(), true);
    let (first, second) = text.split_once("\n\n11... Kd7 12. Ra7+ 1-0\n\n").expect(&text);
    assert!(
        first.contains(
            "[Result \"1-0\"]\n[Branch \"2\"]\n[Board \"1\"]\n[Chips \"6\"]\n[Status \"resigned\"]"
        )
    );
    assert!(second.contains("[Result \"*\"]") && second.ends_with("\n\n11... Kd7 12. Ra2 Kd6 *\n"), "{text}");
}

#[test]
fn the_result_never_contradicts_a_mate_in_the_main_line() {
    let record = r#"{"format": 1, "settings": {"fen": "7k/8/6K1/8/8/8/8/R7 w - - 0 1"},
        "log": [{"turn": {"moves": {"1": "Ra8"}, "split": {"board": 1, "move": "Ra2", "rating": 9}}},
                {"resignation": "white"}]}"#;
    let text = pgn(record, "");
    assert!(text.contains("[Result \"1-0\"]") && text.contains("[Score \"1:9\"]"), "{text}");
}
