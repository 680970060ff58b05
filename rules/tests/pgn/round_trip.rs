//! The export reads back to the same state.

use branchess_rules::{ByBoard, Entry, Game, Record, Select, Settings, Split, Turn, Whole};
use branchess_test_support::random;
use proptest::prelude::*;
use serde_json::Value;
use shakmaty::{CastlingMode, Position};

use crate::{briefly, read, write};

/// The games of the rule cases that are legal.
pub(crate) fn cases() -> Vec<Game> {
    let lines = [include_str!("../cases/rules-named.jsonl"), include_str!("../cases/rules-random.jsonl")];
    let cases =
        lines.iter().flat_map(|file| file.lines()).map(|line| serde_json::from_str::<Value>(line).unwrap());
    let legal = cases.filter(|case| case["expect"].get("error").is_none());
    legal.map(|case| Record::replay(&case["record"].to_string()).unwrap()).collect()
}

/// A game in which the newest branch branches again 250 times, and its sibling is then given up.
pub(crate) fn ever_deeper() -> Game {
    let mut game = Game::new(Settings::default()).unwrap();
    while game.state().branches.len() < 500 {
        let (newest, line) = game.lines().max_by_key(|(branch, _)| branch.id).unwrap();
        let mut moves: Vec<_> = line.position().legal_moves().into_iter().collect();
        moves.retain(|&legal| {
            let mut after = line.clone();
            after.play(legal);
            after.ending().is_none() && after.occurrences() == 1 && after.position().legal_moves().len() > 8
        });
        // Pawn moves and captures are saved for when the game would otherwise be drawn.
        moves.sort_by_key(|legal| legal.is_zeroing() != (line.position().halfmoves() > 80));
        let [second, first] = [0, 1].map(|index| moves[index].to_uci(CastlingMode::Standard).to_string());

        let board = Whole::from(newest.board);
        let mut turn = Turn { moves: ByBoard([(board, first)].into()), ..Turn::default() };
        turn.split = Some(Split { board, r#move: second, rating: Whole(9) });
        turn.select = game
            .live()
            .find(|other| other.id != newest.id)
            .map(|other| Select { board: other.board.into(), to: ByBoard([(board, Whole(1))].into()) });
        game.play(&Entry::Turn(turn)).unwrap();
    }
    game
}

#[track_caller]
fn comes_back(game: &Game) {
    let text = write(game, false);
    let [imported] = read(&text).try_into().unwrap();
    let back = imported.game.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(back.state(), game.state(), "{text}");
    assert_eq!(write(&back, false), text);
}

#[test]
fn every_legal_case() {
    let cases = cases();
    assert!(cases.len() > 60, "{}", cases.len());
    cases.iter().for_each(comes_back);
}

#[test]
fn a_game_that_branches_more_often_than_variations_may_nest() {
    comes_back(&ever_deeper());
}

proptest! {
    #![proptest_config(random::config())]

    #[test]
    fn any_game_at_any_moment((settings, throws) in random::games()) {
        let game = random::play(settings, &throws, |_, game, taken| {
            if taken && !game.record().log.last().is_some_and(Entry::is_turn) {
                comes_back(game);
            }
        });
        comes_back(&game);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_without_a_panic(
        (settings, throws) in random::games(),
        damage in proptest::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut file = write(&random::play(settings, &throws, |_, _, _| {}), false).into_bytes();
        for (index, byte) in damage {
            *index.get_mut(&mut file) = byte;
        }
        prop_assert!(!read(file).is_empty());
    }
}

const HEAD: &str = "[Branchess \"1\"]\n[Branches \"3\"]\n\n";

#[test]
fn variations_without_a_mark_stay_commentary() {
    let text = "1. e4 $1 {Best [%clk 1:00:00]} (1. c4 -- 2. oops) (1. d4 {[%eval 0.2][%split\n2 4] solid} d5 (1... f5)) e5 *";
    let game = read(format!("{HEAD}{text}")).remove(0).game.unwrap();
    let branches = game.live().map(|branch| (branch.moves.join(" "), branch.rating.chips()));
    assert_eq!(branches.collect::<Vec<_>>(), [("e4 e5".to_owned(), 6), ("d4 d5".to_owned(), 4)]);
}

#[test]
fn a_mark_is_found_anywhere_in_a_long_comment() {
    for length in 16_350..16_390 {
        let text = format!("{HEAD}1. e4 (1. d4 {{{}[%split 2 4]}}) *", "x".repeat(length));
        assert_eq!(read(text).remove(0).game.unwrap().live().count(), 2);
    }
}

#[test]
fn marks_that_were_lost_or_do_not_fit_are_refused() {
    for (text, refusal) in [
        ("1. e4 (1. d4) *", "The Branches tag says 3, but the moves lead to 1"),
        ("1. e4 (1. d4 {[%split 2 4]}) e5 *", "At move 1: Board 2 still needs a move."),
        ("1. e4 (1. d4 {[%split 3 4]}) *", "takes board 2, but its mark names another"),
        ("1. e4 (1. d4 {[%split two 4]}) *", "[%split two 4] cannot be read"),
        ("1. e4 (1. d4 {[%split 2 4]}) (1. c4 {[%split 3 1]}) *", "at most one Branching"),
        ("1. e4 (1. d4 {[%split 2 4]} d9) e5 *", "Move 1... \"d9\" cannot be read"),
        ("1. e4 {[%end adjudicated 1-0 7]} *", "the game leads to [%end adjudicated 1-0 10]"),
        ("1. e4 {[%end adjudicated 1-0 10]} e5 *", "Board 1 has ended, but its moves go on."),
    ] {
        let said = briefly(format!("{HEAD}{text}")).remove(0);
        assert!(said.contains(refusal), "{text}: {said}");
    }
    assert!(briefly("1. e4 (1. d4 {[%split 2 4]}) *")[0].contains("has lost its tags"));
}

#[test]
fn a_record_may_name_its_teams() {
    let games = read(
        r#"{"format": 1, "log": [], "names": {"white": "Rooks", "black": null}}
{"format": 1, "log": [], "names": 7}"#,
    );
    assert_eq!(["White", "Black"].map(|tag| games[0].tags.known(tag)), [Some("Rooks"), None]);
    assert!(games[1].game.is_ok() && games[1].tags.known("White").is_none());
}
