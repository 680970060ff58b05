//! An ordinary game of chess, as a game of one branch.

use super::{Alphabet, Note, mend, moves, spelling, start, tree::Tree};
use crate::{
    Adjudication, Board, ByBoard, Entry, Game, Outcome, PgnFlaw, PgnPlace, RecordError, Refusal, Tags, Turn,
    pgn::Mark,
};

/// `result` is the one after the moves.
pub(super) fn play(
    tree: &Tree,
    tags: &Tags,
    result: Option<Outcome>,
    notes: &mut Vec<Note>,
) -> Result<Game, RecordError> {
    let mut marks = tree.nodes.iter().flat_map(|node| &node.marks);
    if marks.any(|mark| matches!(Mark::read(mark), Some(Mark::Split { .. }))) {
        return Err(Refusal::BranchTagsLost.into());
    }
    let start = Game::new(start::ordinary(tags, notes)?)?;
    let mut main_line: Vec<&str> = tree.main_line().collect();
    // Where both players forfeit, the result looks like castling.
    main_line.pop_if(|last| *last == "0-0" && tags.known("Result") == Some("0-0"));
    let null_move = main_line.iter().position(|written| moves::is_null(written));
    main_line.truncate(null_move.unwrap_or(main_line.len()));

    let mut failure = None;
    for alphabet in spelling::alphabets(&main_line) {
        let mut game = start.clone();
        match play_line(&mut game, &main_line, tree.flaw, alphabet) {
            Ok(note) => {
                notes.extend((alphabet != Alphabet::English).then_some(Note::OtherPieceLetters { alphabet }));
                notes.extend(tree.jump.map(|number| Note::NumbersJump { number }));
                notes.extend(note);
                let cut = game.lines().next().filter(|_| null_move.is_some());
                notes.extend(cut.map(|(_, line)| Note::NullMove { number: moves::number(line) }));
                adjudicate(&mut game, stated_result(result, tags, notes), notes)?;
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
fn play_line(
    game: &mut Game,
    main_line: &[&str],
    flaw: Option<PgnFlaw>,
    alphabet: Alphabet,
) -> Result<Option<Note>, Refusal> {
    // Unlike the game, the line can go on after such a draw, so that every move is checked.
    let Some(mut line) = game.lines().next().map(|(_, line)| line.clone()) else { return Ok(None) };
    let (mut latest, mut first_left_out) = (None, None);
    for &written in main_line {
        let uci = moves::find(&line, written, alphabet)?;
        latest = Some((moves::number(&line), written.to_owned()));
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
    if let Some(flaw) = flaw {
        let place =
            latest.map_or(PgnPlace::BeforeFirstMove, |(number, text)| PgnPlace::AfterMove { number, text });
        return Err(Refusal::BrokenPgn { place, flaw });
    }
    let draw = game.state().branches[0].status;
    Ok(first_left_out.map(|(number, text)| Note::MovesAfterDraw { draw, number, text }))
}

fn stated_result(last: Option<Outcome>, tags: &Tags, notes: &mut Vec<Note>) -> Option<Outcome> {
    let tagged = tags.known("Result").and_then(mend::result);
    if let Some((tagged, last)) = tagged.zip(last).filter(|(tagged, last)| tagged != last) {
        notes.push(Note::ResultTagDisagrees { last, tagged });
    }
    tagged.or(last)
}

/// A result that the board does not show is an adjudication.
fn adjudicate(game: &mut Game, stated: Option<Outcome>, notes: &mut Vec<Note>) -> Result<(), Refusal> {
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
