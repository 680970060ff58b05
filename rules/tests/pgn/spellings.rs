//! The ways in which moves, results, tags and the gaps between games get written.

use branchess_rules::Status;

use crate::{briefly, read};

const STANDARD: &str = "e4 Nf6 e5 d5 exd6 Bg4 dxc7 Nc6 Nf3 Qd7 Bb5 Rb8 cxb8=Q+ Nxb8 O-O 1/2-1/2";

#[test]
fn every_spelling_gives_the_same_game() {
    for text in [
        "1.e4 Nf6!? 2.e5 d5?! 3.exd6 e.p. Bg4 4.dxc7 Nc6 5.Nf3!! Qd7 6.Bb5 Rb8 7.cxb8Q+ Nxb8 8.0-0 ½-½",
        "1. e4 1… ♞f6 2. e5 d5 3. e×d6e.p. ♝g4 4. d×c7 ♞c6 5. ♘f3 ♛d7 6. ♗b5 ♜b8 7. c×b8=♕† ♞×b8 8. O–O ½–½",
        "1 e2-e4 Ng8-f6 2 e4-e5 d7-d5 3 e5:d6 Bc8–g4 4 d6xc7 Nb8c6 5 Ng1-f3 Qd8-d7 6 Bf1-b5 Ra8-b8 7 c7:b8(Q)++ Nc6:b8 8 o-o 1/2",
        "e2e4 g8f6 e4e5 d7d5 e5d6 c8g4 d6c7 b8c6 g1f3 d8d7 f1b5 a8b8 c7b8q c6b8 e1g1 0.5-0.5",
        "1.\u{a0}e4\u{a0}Nf6, 2.\te5 $1 d5$14 3. ed6ep Bg4 ± 4. dc Nc6 +/- 5. Nf3N Qd7 = 6. Bb5 N Rb8 (=) 7. cb8/Q Nb8: 8. O - O 1/2 - 1/2",
        "1. e4 Sf6 2. e5 d5 3. exd6 Lg4 4. dxc7 Sc6 5. Sf3 Dd7 6. Lb5 Tb8 7. cxb8D+ Sxb8 8. 0-0 ½:½",
        "1. е4 Кf6 2. е5 d5 3. еd Сg4 4. d:с7 Кс6 5. Кf3 Фd7 6. Сb5 Лb8 7. с:b8Ф+ К:b8 8. О-О 1/2—1/2",
        "1. e4 nf6 2. e5 d5 3. exd6 bg4 4. dxc7 nc6 5. nf3 qd7 6. bb5 rb8 7. cxb8=q+ nxb8 8. oo 1/2-1/2",
        "1. e4 ; 1. d4 {\n% 1. c4 (\n1. ... Nf6 {a ( ; \n\n[Event \"quoted\"]\n} 2. e5 (2. -- Z0 3. d9 (oops) 1-0) d5\n\n\
         3. exd6 Bg4 4. dxc7 Nc6 5. Nf3 Qd7 6. Bb5 Rb8 7. cxb8=Q+ Nxb8 8. O-O 1/2-1/2 {agreed}",
    ] {
        assert_eq!(briefly(text), [STANDARD], "{text}");
        assert!(read(text)[0].notes.iter().all(|note| note.to_string().starts_with("The pieces")), "{text}");
    }
}

#[test]
fn castling_with_check_is_no_result() {
    assert_eq!(briefly("[FEN \"3k4/8/8/8/8/8/8/R3K3 w Q - 0 1\"]\n1.0-0-0+ Ke7 0-1"), ["O-O-O+ Ke7 0-1"]);
    assert_eq!(briefly("[Result \"0-0\"][FEN \"3k4/8/8/8/8/8/8/4K2R w K\"] 0-0"), ["*"]);
}

#[test]
fn an_electronic_boards_file_is_read() {
    let text =
        "[TimeControl \"60 mins\"]\n\n1. e4 {[%clk\n0:59:58]} {[%emt 0:00:02]}{x} e5 {[%clk 0:59:\n50]} 1-0";
    assert_eq!(briefly(text), ["e4 e5 1-0"]);
}

#[test]
fn games_are_told_apart_whatever_lies_between_them() {
    for text in [
        "[Event \"a\"]\n\n\n1. e4 {one\n\ntwo} e5 1-0\n[Event \"b\"]\n1. d4 *",
        "[Event \"a\"] [Result \"1-0\"] 1. e4 e5 [Event \"b\"] 1. d4",
        "[Event \"a\"]\n\n[Result \"1-0\"]\n1. e4\n\ne5\n\n  [White \"b\"]\n\n1. d4\n\u{1a}",
        "1. e4 e5 1-0 1. d4 *",
        "```pgn\n1. e4 e5 1-0\n\n1. d4\n```",
        "[Result \"1:0\"]\n1. e4 e5\n1. d4",
        "My games with e4, 2005\n=====\n{by me}\n[Event \"a\"]\n1. e4 e5 1-0 {resigns}\n-----\nRound 2\n1. d4\n*\nThe end",
        "\u{feff}1. e4 e5 1-0\u{feff}[Event \"b\"]\u{2028}; x\u{2028}1. d4",
        "1. e4 e5 1-0\n{\"format\": 1, \"log\": [{\"turn\": {\"moves\": {\"1\": \"d4\"}}}]}",
    ] {
        assert_eq!(briefly(text), ["e4 e5 1-0", "d4 *"], "{text}");
    }
    assert_eq!(briefly("[Event \"a\"]\n[Result \"0-1\"]\n\n[Event \"b\"]\n\n1. d4 *"), ["0-1", "d4 *"]);
    assert_eq!(briefly("1. e4 e5 2. Nf3 1-0 ".repeat(5_000)), vec!["e4 e5 Nf3 1-0"; 5_000]);
}

#[test]
fn a_tag_keeps_its_text() {
    for (line, value) in [
        (r#"[White "Jo \"Ace\" O\\B"]"#, r#"Jo "Ace" O\B"#),
        (r#"[White "Jo "Ace" Doe"]"#, r#"Jo "Ace" Doe"#),
        (r#"[White "Jo "Ace""]"#, r#"Jo "Ace""#),
        (r#"[White "The ["Big"] Team; {1-0}"]"#, r#"The ["Big"] Team; {1-0}"#),
        (r#"[White "C:\"]"#, r"C:\"),
        (r#"[ white   "<b>x</b>" ] ; note"#, "<b>x</b>"),
        ("[White “=1+1”]", "=1+1"),
        ("[White Doe]", "Doe"),
        ("[White \"Doe\"", "Doe"),
    ] {
        let [imported] = read(format!("{line}\n[Black \"B\"]\n1. e4 *")).try_into().unwrap();
        assert_eq!((imported.tags.known("White"), imported.tags.known("Black")), (Some(value), Some("B")));
        assert_eq!(imported.game.unwrap().state().ply, 1);
    }
}

#[test]
fn only_a_result_that_the_board_does_not_show_is_an_adjudication() {
    let status = |text: &str| read(text).remove(0).game.unwrap().state().branches[0].status;
    assert_eq!(status("1. f3 e5 2. g4 Qh4 mate 0-1"), Status::Checkmate);
    assert_eq!(status("1. f3 e5 2. g4 0-1"), Status::Adjudicated);
    assert_eq!(status("1. f3 e5 2. g4"), Status::Live);
}

#[test]
fn what_differs_from_the_file_is_noted() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(4);
    for (text, game, note) in [
        (format!("{shuffle} e4 e5 *"), format!("{shuffle}1/2-1/2"), "the moves from 9. e4 on are left out"),
        ("1. f3 e5 2. g4 Qh4# 1-0".into(), "f3 e5 g4 Qh4# 0-1".into(), "the board, which counts, shows 0-1"),
        ("[Result \"1-0\"] 1. e4 0-1".into(), "e4 1-0".into(), "the Result tag, which counts, says 1-0"),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 b KQkq - 0 11\"] 11... Kd7".into(), "Kd7 *".into(), "right to castle"),
        ("1. e4 e5 {oops 2. Nf3 Nc6 {good} 3. Bb5".into(), "e4 e5 Bb5 *".into(), "numbers jump to 3"),
        ("1. e4 e5 2. Re2 Cf6".into(), "e4 e5 Ke2 Nf6 *".into(), "read as French"),
    ] {
        assert_eq!(briefly(&text), [game]);
        let notes = read(&text).remove(0).notes;
        assert!(notes.len() == 1 && notes[0].to_string().contains(note), "{notes:?}");
    }
}
