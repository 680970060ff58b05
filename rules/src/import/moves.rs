//! Finding the one legal move that a written move can mean.

use shakmaty::{CastlingMode, Move, Position, Role, Square, san::San, uci::UciMove};

use super::{Alphabet, spelling};
use crate::{BadMove, Line, MoveNumber, Refusal};

/// The move in UCI. A refusal names it with its number.
pub(super) fn find(line: &Line, written: &str, alphabet: Alphabet) -> Result<String, Refusal> {
    let san = alphabet.spell(written).and_then(|san| san.parse::<San>().ok());
    let refuse = |cause| Refusal::BadPgnMove { number: number(line), text: format!("{written:.20}"), cause };
    let mut legal = line.position().legal_moves();
    match san {
        Some(san) => legal.retain(|&mut legal| fits(san, legal, alphabet)),
        None => {
            let Some(files) = spelling::files_only(written) else {
                return Err(refuse(if is_null(written) { BadMove::Null } else { BadMove::UnknownSpelling }));
            };
            legal.retain(|legal| {
                let from = legal.from().map(|from| from.file().char());
                legal.role() == Role::Pawn
                    && legal.is_capture()
                    && from.zip(Some(legal.to().file().char())) == Some(files)
            });
        }
    }
    match legal[..] {
        [] => Err(refuse(BadMove::Illegal)),
        [only] => Ok(only.to_uci(CastlingMode::Standard).to_string()),
        [first, ..] if legal.iter().all(|other| other.from() == first.from()) => {
            Err(refuse(BadMove::BarePromotion))
        }
        _ => Err(refuse(BadMove::Ambiguous)),
    }
}

/// A turn passed, as an annotator writes it to show a threat.
pub(super) fn is_null(written: &str) -> bool {
    matches!(written, "--" | "Z0" | "0000" | "@@@@")
}

/// The next move's number.
pub(super) fn number(line: &Line) -> MoveNumber {
    MoveNumber { number: line.move_number(), side: line.to_move() }
}

/// A move may say less than SAN would, but nothing that is untrue.
fn fits(san: San, legal: Move, alphabet: Alphabet) -> bool {
    let San::Normal { role, file, rank, capture, to, promotion } = san else { return san.matches(legal) };
    let UciMove::Normal { from, to: reached, .. } = legal.to_uci(CastlingMode::Standard) else {
        return false;
    };
    let origin = match (role, file, rank) {
        // Two squares need no letter, whatever stands on the first.
        (Role::Pawn, Some(file), Some(rank)) => from == Square::from_coords(file, rank),
        (Role::Pawn, Some(file), None) => {
            let bishop =
                alphabet == Alphabet::EnglishLowerCase && file.char() == 'b' && legal.role() == Role::Bishop;
            bishop || (legal.role() == role && legal.is_capture() && from.file() == file)
        }
        (Role::Pawn, ..) => legal.role() == role && !legal.is_capture(),
        _ => {
            legal.role() == role
                && file.is_none_or(|file| file == from.file())
                && rank.is_none_or(|rank| rank == from.rank())
                && (!legal.is_castle() || file.zip(rank).is_some())
        }
    };
    origin
        && reached == to
        && (!capture || legal.is_capture())
        && (promotion.is_none() || promotion == legal.promotion())
}
