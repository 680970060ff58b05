//! An ordinary game of chess, as a game of one branch.

use super::{
    Alphabet, Note, head, moves,
    sheet::Sheet,
    spelling,
    tree::Tree,
    words::{self, Word},
};
use crate::{
    Adjudication, Board, ByBoard, Entry, Game, Outcome, PgnPlace, RecordError, Refusal, Tags, Turn, pgn::Mark,
};

pub(super) fn play(sheet: &Sheet, tags: &Tags, notes: &mut Vec<Note>) -> Result<Game, RecordError> {
    let is_split = |word: &Word| matches!(word, Word::Mark(text) if matches!(Mark::read(text), Some(Mark::Split { .. })));
    if sheet.words.iter().any(is_split) {
        return Err(Refusal::BranchTagsLost.into());
    }
    let start = Game::new(head::ordinary(tags, notes)?)?;

    let mut failure = None;
    for alphabet in spelling::alphabets(&sheet.words) {
        let mut game = start.clone();
        match play_line(&mut game, sheet, alphabet) {
            Ok(note) => {
                notes.extend((alphabet != Alphabet::English).then_some(Note::OtherPieceLetters { alphabet }));
                notes.extend(sheet.jump.map(|number| Note::NumbersJump { number }));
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
fn play_line(game: &mut Game, sheet: &Sheet, alphabet: Alphabet) -> Result<Option<Note>, Refusal> {
    let tree = Tree::parse(&sheet.words, alphabet);
    // Unlike the game, the line can go on after such a draw, so that every move is checked.
    let Some(mut line) = game.lines().next().map(|(_, line)| line.clone()) else { return Ok(None) };
    let (mut latest, mut first_left_out) = (None, None);
    for written in tree.main_line() {
        let uci = moves::find(&line, written, alphabet)?;
        latest = Some((moves::number(&line), written.to_string()));
        if game.state().over {
            first_left_out = first_left_out.or_else(|| latest.clone());
        } else {
            let moves = ByBoard([(Board::FIRST.into(), uci.clone())].into());
            game.play(&Entry::Turn(Turn { moves, ..Turn::default() }))?;
        }
        if let Ok(legal) = line.read(&uci) {
            line.play(legal);
        }
    }
    if let Some(flaw) = sheet.fault {
        let place =
            latest.map_or(PgnPlace::BeforeFirstMove, |(number, text)| PgnPlace::AfterMove { number, text });
        return Err(Refusal::BrokenPgn { place, flaw });
    }
    let draw = game.state().branches[0].status;
    Ok(first_left_out.map(|(number, text)| Note::MovesAfterDraw { draw, number, text }))
}

fn stated_result(sheet: &Sheet, tags: &Tags, notes: &mut Vec<Note>) -> Option<Outcome> {
    let tagged = tags.known("Result").and_then(words::stated_result);
    if let Some((tagged, last)) = tagged.zip(sheet.result).filter(|(tagged, last)| tagged != last) {
        notes.push(Note::ResultTagDisagrees { last, tagged });
    }
    tagged.or(sheet.result)
}

/// A result that the board does not show is an adjudication.
fn conclude(game: &mut Game, stated: Option<Outcome>, notes: &mut Vec<Note>) -> Result<(), Refusal> {
    match (stated, game.state().outcome()) {
        (Some(result), None) => {
            game.play(&Entry::Adjudication(Adjudication { board: Board::FIRST.into(), result }))?;
        }
        (Some(stated), Some(shown)) if stated != shown => {
            notes.push(Note::BoardDisagrees { stated, shown });
        }
        _ => {}
    }
    Ok(())
}
