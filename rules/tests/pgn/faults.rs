//! No move is passed over or guessed at, and a bad game spoils only itself.

use branchess_rules::Code;

use crate::{briefly, read};

#[test]
fn a_bad_game_is_refused_at_its_move_and_the_next_one_is_read() {
    for (moves, entry, refusal) in [
        ("1. e4 e5 2. Ke3", 2, "Move 2. \"Ke3\" is not a legal move."),
        ("1. e4 e5 2. Nf9 Nc6", 2, "Move 2. \"Nf9\" cannot be read as a move."),
        ("1. e4 e5 2. Nf3 Nc6x", 3, "Move 2... \"Nc6x\" cannot be read as a move."),
        ("1. e4 e5½ 2. Nf3", 1, "Move 1... \"e5½\" cannot be read as a move."),
        ("1. e4 e5 2. Xf3 Xc6 3. d4", 2, "Move 2. \"Xf3\" cannot be read as a move."),
        ("1. e4 e5 2. N f3", 2, "Move 2. \"N\" cannot be read as a move."),
        ("1. e4 e5 2. Nxf3", 2, "Move 2. \"Nxf3\" is not a legal move."),
        ("1. e4 d5 2. d5", 2, "Move 2. \"d5\" is not a legal move."),
        ("1. e4 5 2. Nf3", 1, "Move 1... \"5\" cannot be read as a move."),
        ("1. 5254 5755", 0, "Move 1. \"5254\" cannot be read as a move."),
        ("1. P-K4 P-K4", 0, "Move 1. \"P-K4\" cannot be read as a move."),
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2", 4, "Move 3. \"Nd2\" is ambiguous: say which piece moves."),
        (
            "1. a4 b5 2. axb5 h6 3. b6 h5 4. bxc7 h4 5. cxb8",
            8,
            "Move 5. \"cxb8\" needs the piece that the pawn becomes.",
        ),
        ("1. f3 e5 2. g4 Qh4# 3. a3", 4, "Move 3. \"a3\" is not a legal move."),
        ("1. e4 e5 {oops 2. Nf3", 2, "After move 1... e5, a comment is never closed."),
        ("1. e4 oops} e5", 1, "Move 1... \"oops\" cannot be read as a move."),
        ("1. e4 (1. d4 e5 2. Nf3", 1, "After move 1. e4, a variation is never closed."),
        ("1. e4 e5) 2. Nf3", 2, "After move 1... e5, a variation ends that never began."),
        ("[White \"Doe\n1. e4", 0, "Before the first move, a tag does not end on its line."),
    ] {
        let file = format!("[Event \"a\"]\n{moves} *\n\n[Event \"b\"]\n\n1. d4 {{fine}} *");
        assert_eq!(briefly(&file), [refusal, "d4 *"]);
        assert_eq!(read(&file).remove(0).game.unwrap_err().entry, Some(entry), "{moves}");
    }
}

#[test]
fn moves_after_the_result_are_no_new_game() {
    let refusal = "Before the first move, the moves begin at number 2, with no position to start from.";
    assert_eq!(briefly("1. e4 e5 1-0 2. Nf3 Nc6"), ["e4 e5 1-0", refusal]);
}

#[test]
fn variants_and_illegal_positions_are_bad_settings() {
    for tag in [
        "Variant \"Chess960\"",
        "Variant \"Crazyhouse\"",
        "FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\"",
        "FEN \"bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1\"",
    ] {
        let error = read(format!("[{tag}]\n1. e4 *")).remove(0).game.unwrap_err();
        assert_eq!((error.refusal.code(), error.entry), (Code::BadSettings, None), "{tag}");
    }
    assert_eq!(briefly("[Variant \"From Position\"]\n1. e4 *"), ["e4 *"]);
}

#[test]
fn variations_nest_200_deep_and_no_more() {
    let nested = |depth| format!("1. e4 {}{} e5 * 1. d4 *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(briefly(nested(200)), ["e4 e5 *", "d4 *"]);
    for depth in [201, 50_000] {
        assert_eq!(
            briefly(nested(depth)),
            ["After move 1. e4, variations are nested more than 200 deep.", "d4 *"]
        );
    }
}

#[test]
fn a_file_of_something_else_is_one_refusal() {
    for file in [&b"Dear Jo,\nsee you on Monday.\n"[..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"[1, 2]", b"{}"] {
        assert_eq!(briefly(file), ["This is neither a game record nor PGN."]);
    }
}

#[test]
fn a_game_is_read_up_to_a_null_move() {
    for null in ["Z0", "--"] {
        let file = format!("1. e4 e5 2. Nf3 {null} 3. Nxe5 *");
        assert_eq!(briefly(&file), ["e4 e5 Nf3 *"]);
        let notes: Vec<String> = read(&file)[0].notes.iter().map(ToString::to_string).collect();
        assert_eq!(notes, ["Move 2... is a null move, so the game is read up to there."]);
    }
}
