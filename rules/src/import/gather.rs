//! Where one game ends and the next begins.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use super::{
    Written,
    pieces::{Piece, Pieces},
    sheet::Sheet,
    spelling,
    words::Word,
};
use crate::Tags;

pub(super) struct Gatherer<R> {
    pieces: Pieces<R>,
    /// What was read too far, and belongs to the next game.
    held: Option<Piece>,
    /// Titles and remarks around PGN games are passed over. Anywhere else they are reported.
    after_pgn: bool,
}

impl<R: Read> Gatherer<R> {
    pub(super) fn new(input: R) -> Gatherer<R> {
        Gatherer { pieces: Pieces::new(input), held: None, after_pgn: false }
    }

    pub(super) fn next_game(&mut self) -> io::Result<Option<Written>> {
        let game = self.find();
        self.pieces.source.failure.take().map_or(Ok(game), Err)
    }

    fn next_piece(&mut self) -> Option<Piece> {
        self.held.take().or_else(|| self.pieces.next())
    }

    fn find(&mut self) -> Option<Written> {
        let mut stray = false;
        while let Some(piece) = self.next_piece() {
            match piece {
                Piece::Record(_) if stray => {
                    self.held = Some(piece);
                    break;
                }
                Piece::Record(text) => {
                    self.after_pgn = false;
                    return Some(Written::Record(text));
                }
                Piece::Tag { .. } => return Some(self.gather(piece)),
                Piece::Words(ref words) if has_moves(words) => return Some(self.gather(piece)),
                _ => stray = !self.after_pgn,
            }
        }
        stray.then_some(Written::Stray)
    }

    fn gather(&mut self, first: Piece) -> Written {
        (self.held, self.after_pgn) = (Some(first), true);
        let mut sheet = Sheet::default();
        while let Some(piece) = self.next_piece() {
            if self.begins_another(&piece, &sheet) {
                self.held = Some(piece);
                break;
            }
            match piece {
                Piece::Tag { name, value } => sheet.add_tag(name, value),
                Piece::Comment(text) => sheet.add_comment(&text),
                Piece::Broken(fault) => sheet.spoil(fault),
                Piece::Words(mut words) => {
                    if std::iter::from_fn(|| words.pop_front()).any(|word| sheet.add(word).is_break()) {
                        self.held = Some(Piece::Words(words));
                        break;
                    }
                }
                Piece::Record(_) => {}
            }
        }
        Written::Pgn(sheet.finish())
    }

    /// For a game that has no result to end it.
    fn begins_another(&self, piece: &Piece, sheet: &Sheet) -> bool {
        let (own_line, after_blank) = (self.pieces.breaks > 0, self.pieces.breaks > 1);
        match piece {
            Piece::Record(_) => true,
            Piece::Tag { name, .. } => {
                let heads_a_game = name == "Event" || (after_blank && Tags::is_in_roster(name));
                sheet.has_movetext() || (heads_a_game && sheet.has_tag(name))
            }
            // Black's first move, too, is sometimes numbered with one dot.
            Piece::Words(words) => {
                own_line
                    && words.front() == Some(&Word::Number { number: 1, dots: 1 })
                    && sheet.main_line().is_some_and(|moves| moves >= if after_blank { 1 } else { 2 })
            }
            Piece::Comment(_) | Piece::Broken(_) => false,
        }
    }
}

/// Whether a line without tags before it is movetext, rather than a title that may name a move.
fn has_moves(words: &VecDeque<Word>) -> bool {
    let is_move = |word: &Word| matches!(word, Word::Move(text) if spelling::could_be_move(text));
    let is_number = |word: &Word| matches!(word, Word::Number { dots: 1.., .. });
    match words.front() {
        Some(first) if is_move(first) => true,
        Some(Word::Number { number: 1, .. })
            if matches!(words.back(), Some(Word::Result(_))) && words.len() <= 4
                || words.iter().any(is_move) =>
        {
            true
        }
        _ => words.iter().zip(words.iter().skip(1)).any(|(a, b)| is_move(b) && (is_number(a) || is_move(a))),
    }
}
