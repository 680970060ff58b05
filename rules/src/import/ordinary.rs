//! An ordinary game of chess, as a game of one branch.

use super::{
    head, moves,
    sheet::Sheet,
    spelling::{self, Alphabet, ENGLISH},
    tree::Tree,
    words::{self, Word},
};
use crate::{
    Adjudication, Board, ByBoard, Code, Entry, Game, Outcome, RecordError, Refusal, Status, Tags, Turn,
    pgn::Mark,
};

pub(super) fn play(sheet: &Sheet, tags: &Tags, notes: &mut Vec<String>) -> Result<Game, RecordError> {
    let is_split = |word: &Word| matches!(word, Word::Mark(text) if matches!(Mark::read(text), Some(Mark::Split { .. })));
    if sheet.words.iter().any(is_split) {
        let message = "The game has branches, but has lost its tags Branchess, Chips and Boards.";
        return Err(Code::Malformed.because(message).into());
    }
    let start = Game::new(head::ordinary(tags, notes)?)?;

    let mut failure = None;
    for alphabet in spelling::alphabets(&sheet.words) {
        let mut game = start.clone();
        match play_line(&mut game, sheet, alphabet) {
            Ok(note) => {
                notes.extend(
                    (alphabet != ENGLISH).then(|| format!("The pieces were read as {}.", alphabet.name)),
                );
                notes.extend(
                    sheet.jump.map(|to| format!("The move numbers jump to {to}: moves may be missing.")),
                );
                notes.extend(note);
                conclude(&mut game, stated_result(sheet, tags, notes), notes)?;
                return Ok(game);
            }
            Err(refusal) => {
                failure = failure.or(Some(RecordError { refusal, entry: Some(game.record().log.len()) }));
            }
        }
    }
    failure.map_or(Ok(start), Err)
}

/// Plays the main line. Returns a note if it goes on after a draw that needs no claim, as older games may.
fn play_line(game: &mut Game, sheet: &Sheet, alphabet: Alphabet) -> Result<Option<String>, Refusal> {
    let tree = Tree::parse(&sheet.words, alphabet);
    // Unlike the game, the line can go on after such a draw, so that every move is checked.
    let Some(mut line) = game.lines().next().map(|(_, line)| line.clone()) else { return Ok(None) };
    let (mut latest, mut first_void) = (None, None);
    for written in tree.main_line() {
        let uci = moves::find(&line, written, alphabet)?;
        latest = Some(format!("{} {written}", moves::number(&line)));
        if game.state().over {
            first_void = first_void.or_else(|| latest.clone());
        } else {
            let moves = ByBoard([(Board::FIRST.into(), uci.clone())].into());
            game.play(&Entry::Turn(Turn { moves, ..Turn::default() }))?;
        }
        if let Ok(legal) = line.read(&uci) {
            line.play(legal);
        }
    }
    if let Some(fault) = &sheet.fault {
        let place = latest
            .map_or_else(|| "Before the first move".to_owned(), |latest| format!("After move {latest}"));
        return Err(Code::Malformed.because(format!("{place}, {fault}.")));
    }
    Ok(first_void.map(|first| {
        let cause = match game.state().branches[0].status {
            Status::Repetition => "a fifth repetition",
            Status::FiftyMoves => "the seventy-five-move rule",
            _ => "lack of material",
        };
        format!("The game is drawn by {cause}, so the moves from {first} on are left out.")
    }))
}

fn stated_result(sheet: &Sheet, tags: &Tags, notes: &mut Vec<String>) -> Option<Outcome> {
    let tagged = tags.known("Result").and_then(words::stated_result);
    if let Some((tagged, last)) = tagged.zip(sheet.result).filter(|(tagged, last)| tagged != last) {
        notes.push(format!("The moves end in {last}, but the Result tag, which counts, says {tagged}."));
    }
    tagged.or(sheet.result)
}

/// A result that the board does not show is an adjudication.
fn conclude(game: &mut Game, stated: Option<Outcome>, notes: &mut Vec<String>) -> Result<(), Refusal> {
    match (stated, game.state().outcome()) {
        (Some(result), None) => {
            game.play(&Entry::Adjudication(Adjudication { board: Board::FIRST.into(), result }))?;
        }
        (Some(stated), Some(shown)) if stated != shown => {
            notes.push(format!("The file says {stated}, but the board, which counts, shows {shown}."));
        }
        _ => {}
    }
    Ok(())
}
