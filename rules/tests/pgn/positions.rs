//! Positions as people paste them.

use branchess_rules::{Note, mended_fen};

const PAWN: &str = "4k3/8/8/8/8/8/4P3/4K3";

#[test]
fn every_spelling_gives_the_same_position() {
    for pasted in [
        format!(" {PAWN}\u{a0}b\u{a0}–\u{a0}—  0 1\n"),
        format!("“{PAWN} b - - 0 1”"),
        format!("{PAWN} b - - bm Kd7; id \"ending 7\";"),
        format!("{PAWN} b - - 0 1 bm Kd7;"),
        format!("https://lichess.org/editor/{PAWN}_b_-_-_0_1?color=black"),
        format!("lichess.org/analysis/standard/{PAWN}_b_-_-_0_1#0"),
        format!("https://lichess.org/analysis/fromPosition/{PAWN}%20b%20-%20-%200%201"),
        format!("https://lichess.org/editor?fen={}+b+-+-+0+1&color=white", PAWN.replace('/', "%2F")),
    ] {
        assert_eq!(mended_fen(&pasted), (format!("{PAWN} b - - 0 1"), None), "{pasted}");
    }
    assert_eq!(mended_fen(&format!("{PAWN} w - - fmvn 60; hmvc 12;")).0, format!("{PAWN} w - - 12 60"));
}

#[test]
fn impossible_rights_are_dropped_and_the_others_kept() {
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    for (board, written, kept) in [(PAWN, "KQkq -", "- -"), (START, "KQkq e6", "KQkq -")] {
        let expected = (format!("{board} w {kept} 0 1"), Some(Note::FalseRightsInFen));
        assert_eq!(mended_fen(&format!("{board} w {written} 0 1")), expected);
    }
}
