//! Input that a JSON parser alone would let through, or would blame on the wrong rule.

use branchess_rules::{Code, Record, RecordError};

fn refusal(record: &str) -> RecordError {
    Record::replay(record).map(|_| ()).expect_err(record)
}

fn refusal_of_entry(entry: &str) -> RecordError {
    refusal(&format!(r#"{{"format": 1, "log": [{entry}]}}"#))
}

#[test]
fn wrong_shapes_are_malformed() {
    for entry in [
        r#"{"turn": {"moves": {"1": "e4", "1": "d4"}}}"#,
        r#"{"turn": {"moves": {"1": "e4"}, "moves": {"1": "d4"}}}"#,
        r#"{"turn": {"moves": {"1": "e4"}}, "turn": {"moves": {"1": "d4"}}}"#,
        r#"{"turn": {"moves": {"01": "e4"}}}"#,
        r#"{"turn": {"moves": {"one": "e4"}}}"#,
        r#"{"turn": {"moves": {"": "e4"}}}"#,
        r#"{"turn": {"moves": ["e4"]}}"#,
        r#"{"turn": {"moves": {"1": 4}}}"#,
        r#"{"turn": {"resign": ["1"]}}"#,
        r#"{"turn": {"resign": [true]}}"#,
        r#"{"turn": {"moves": {"1": "e4"}, "split": [1, "d4", 4]}}"#,
        r#"{"turn": {"moves": {"1": "e4"}}, "split": {"board": 1, "move": "d4", "rating": 4}}"#,
        r#"{"turn": [{"1": "e4"}]}"#,
        r#"{"adjudication": {"board": 1, "result": "2-0"}}"#,
        "{}",
        "null",
    ] {
        let error = refusal_of_entry(entry);
        assert_eq!((error.refusal.code(), error.entry), (Code::Malformed, Some(0)), "{entry}");
    }
}

#[test]
fn a_whole_number_of_any_size_gets_its_rules_code() {
    let huge = "9".repeat(40);
    for (turn, code) in [
        (format!(r#"{{"moves": {{"{huge}": "e4"}}}}"#), Code::NoSuchBranch),
        (r#"{"moves": {"-1": "e4"}}"#.to_owned(), Code::NoSuchBranch),
        (r#"{"resign": [257]}"#.to_owned(), Code::NoSuchBranch),
        (r#"{"resign": [1, 1]}"#.to_owned(), Code::ConflictingActions),
        (
            format!(r#"{{"moves": {{"1": "e4"}}, "split": {{"board": 1, "move": "d4", "rating": {huge}}}}}"#),
            Code::BadSplit,
        ),
    ] {
        assert_eq!(refusal_of_entry(&format!(r#"{{"turn": {turn}}}"#)).refusal.code(), code, "{turn}");
    }
}

#[test]
fn the_first_fault_is_the_one_reported() {
    let error = refusal_of_entry(r#"{"turn": {"moves": {"1": "e5"}}}, {"turn": 7}"#);
    assert_eq!((error.refusal.code(), error.entry), (Code::IllegalMove, Some(0)));
}

#[test]
fn a_newer_format_is_not_guessed_at() {
    let error = refusal(r#"{"format": 2, "log": []}"#);
    assert_eq!(error.to_string(), "The record has format 2, and this version reads format 1.");
}

#[test]
fn a_bad_move_is_explained() {
    for (text, cause) in [
        ("a7a8", "needs the piece that the pawn becomes"),
        ("a8+", "needs the piece that the pawn becomes"),
        ("Ne2", "is ambiguous: say which piece moves"),
        ("Ke3", "is not a legal move"),
        ("--", "is not a legal move"),
        ("a8Q", "is not a move in SAN or UCI"),
    ] {
        let error = refusal(&format!(
            r#"{{"format": 1, "settings": {{"fen": "4k3/P7/8/8/8/2N5/8/4K1N1 w - - 0 1"}},
                "log": [{{"turn": {{"moves": {{"1": "{text}"}}}}}}]}}"#
        ));
        assert_eq!(error.to_string(), format!("On board 1, \"{text}\" {cause}."));
    }
}
