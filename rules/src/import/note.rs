use std::fmt;

use crate::{MoveNumber, Outcome, Status, Words, say};

/// Where a game that was read differs from what its file says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    UndecodedTag { tag: String },
    FalseRightsInFen,
    OtherPieceLetters { alphabet: Alphabet },
    NumbersJump { number: u32 },
    MovesAfterDraw { draw: Status, number: MoveNumber, text: String },
    NullMove { number: MoveNumber },
    ResultTagDisagrees { last: Outcome, tagged: Outcome },
    BoardDisagrees { stated: Outcome, shown: Outcome },
}

impl Note {
    pub fn text(&self, words: Words) -> String {
        match self {
            Note::UndecodedTag { tag } => say!(
                words,
                "The {tag} tag has letters that could not be read: the file may need another encoding.",
                tag = tag
            ),
            Note::FalseRightsInFen => say!(
                words,
                "The FEN gives a right to castle or to capture en passant that the position does not have. It is left out."
            ),
            Note::OtherPieceLetters { alphabet } => {
                say!(words, "The pieces were read as {language}.", language = alphabet.name(words))
            }
            Note::NumbersJump { number } => {
                say!(words, "The move numbers jump to {number}: moves may be missing.", number = number)
            }
            Note::MovesAfterDraw { draw, number, text } => say!(
                words,
                "The game is drawn by {cause}, so the moves from {number} {text} on are left out.",
                cause = cause(*draw, words),
                number = number,
                text = text
            ),
            Note::NullMove { number } => {
                say!(words, "Move {number} is a null move, so the game is read up to there.", number = number)
            }
            Note::ResultTagDisagrees { last, tagged } => say!(
                words,
                "The moves end in {last}, but the Result tag, which counts, says {tagged}.",
                last = last,
                tagged = tagged
            ),
            Note::BoardDisagrees { stated, shown } => say!(
                words,
                "The file says {stated}, but the board, which counts, shows {shown}.",
                stated = stated,
                shown = shown
            ),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Words::default()))
    }
}

fn cause(draw: Status, words: Words) -> String {
    match draw {
        Status::Repetition => say!(words, "a fifth repetition"),
        Status::FiftyMoves => say!(words, "the seventy-five-move rule"),
        _ => say!(words, "lack of material"),
    }
}

/// The letters that a game uses for the pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    English,
    German,
    French,
    SpanishOrItalian,
    Portuguese,
    Dutch,
    Polish,
    Czech,
    Hungarian,
    Russian,
    EnglishWithPawn,
    EnglishLowerCase,
}

impl Alphabet {
    fn name(self, words: Words) -> String {
        match self {
            Alphabet::English => say!(words, "English"),
            Alphabet::German => say!(words, "German"),
            Alphabet::French => say!(words, "French"),
            Alphabet::SpanishOrItalian => say!(words, "Spanish or Italian"),
            Alphabet::Portuguese => say!(words, "Portuguese"),
            Alphabet::Dutch => say!(words, "Dutch"),
            Alphabet::Polish => say!(words, "Polish"),
            Alphabet::Czech => say!(words, "Czech"),
            Alphabet::Hungarian => say!(words, "Hungarian"),
            Alphabet::Russian => say!(words, "Russian"),
            Alphabet::EnglishWithPawn => say!(words, "English, with P for a pawn"),
            Alphabet::EnglishLowerCase => say!(words, "English, in small letters"),
        }
    }
}
