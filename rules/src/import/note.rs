use crate::{MoveNumber, Outcome, Status};

/// Where a game that was read differs from what its file says.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Note {
    #[error("The {tag} tag has letters that could not be read: the file may need another encoding.")]
    UndecodedTag { tag: String },
    #[error(
        "The FEN gives a right to castle or to capture en passant that the position does not have. It is left out."
    )]
    FalseRightsInFen,
    #[error("The pieces were read as {alphabet}.")]
    OtherPieceLetters { alphabet: Alphabet },
    #[error("The move numbers jump to {number}: moves may be missing.")]
    NumbersJump { number: u32 },
    #[error("The game is drawn by {}, so the moves from {number} {text} on are left out.", cause(*.draw))]
    MovesAfterDraw { draw: Status, number: MoveNumber, text: String },
    #[error("Move {number} is a null move, so the game is read up to there.")]
    NullMove { number: MoveNumber },
    #[error("The moves end in {last}, but the Result tag, which counts, says {tagged}.")]
    ResultTagDisagrees { last: Outcome, tagged: Outcome },
    #[error("The file says {stated}, but the board, which counts, shows {shown}.")]
    BoardDisagrees { stated: Outcome, shown: Outcome },
}

fn cause(draw: Status) -> &'static str {
    match draw {
        Status::Repetition => "a fifth repetition",
        Status::FiftyMoves => "the seventy-five-move rule",
        _ => "lack of material",
    }
}

/// The letters that a game uses for the pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Alphabet {
    #[error("English")]
    English,
    #[error("German")]
    German,
    #[error("French")]
    French,
    #[error("Spanish or Italian")]
    SpanishOrItalian,
    #[error("Portuguese")]
    Portuguese,
    #[error("Dutch")]
    Dutch,
    #[error("Polish")]
    Polish,
    #[error("Czech")]
    Czech,
    #[error("Hungarian")]
    Hungarian,
    #[error("Russian")]
    Russian,
    #[error("English, with P for a pawn")]
    EnglishWithPawn,
    #[error("English, in small letters")]
    EnglishLowerCase,
}
