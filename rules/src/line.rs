//! The ordinary chess inside one branch.

use std::sync::OnceLock;

use serde::Serialize;
use shakmaty::{
    CastlingMode, Chess, EnPassantMode, Move, Position, Role, Square,
    fen::Fen,
    san::{San, SanError, SanPlus},
    uci::UciMove,
    zobrist::Zobrist128,
};

use crate::{Outcome, Side, Status, Verdict, search};

/// A position, with as much of its past as the rules can still ask about.
#[derive(Debug, Clone)]
pub struct Line {
    position: Chess,
    /// The positions since the last capture or pawn move, this one last. The seventy-five-move rule
    /// holds it to 151, which is why a turn costs the same however long the game is.
    seen: Vec<Zobrist128>,
    /// The first of those positions, and the moves from it.
    first: Box<Chess>,
    moves: Vec<Move>,
    /// Where the move that led here has taken a piece, and which.
    last_capture: Option<(Square, Role)>,
    /// A room is shown it again and again, so it is searched for once.
    waiting_move: OnceLock<Option<Move>>,
}

/// Why a text is not a move. Each reads on from the text: "e9 is not a move in SAN or UCI".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum BadMove {
    #[error("is not a move in SAN or UCI")]
    Unreadable,
    #[error("is not a legal move")]
    Illegal,
    #[error("is ambiguous: say which piece moves")]
    Ambiguous,
    #[error("needs the piece that the pawn becomes")]
    BarePromotion,
    /// Only in PGN, where many more spellings are read.
    #[error("cannot be read as a move")]
    UnknownSpelling,
    /// Only in PGN.
    #[error("is a null move")]
    Null,
}

impl Line {
    pub(crate) fn new(position: Chess) -> Line {
        let seen = vec![position.zobrist_hash(EnPassantMode::Legal)];
        Line {
            seen,
            first: Box::new(position.clone()),
            moves: Vec::new(),
            position,
            last_capture: None,
            waiting_move: OnceLock::new(),
        }
    }

    /// A line with no past.
    pub fn from_fen(fen: &str) -> Option<Line> {
        fen.parse::<Fen>().ok()?.into_position(CastlingMode::Standard).ok().map(Line::new)
    }

    pub fn position(&self) -> &Chess {
        &self.position
    }

    /// How often the position has stood on this line, now included.
    pub fn occurrences(&self) -> usize {
        self.seen.iter().filter(|&hash| Some(hash) == self.seen.last()).count()
    }

    /// The positions that could still be repeated, this one last.
    pub fn seen(&self) -> &[Zobrist128] {
        &self.seen
    }

    pub(crate) fn last_capture(&self) -> Option<(Square, Role)> {
        self.last_capture
    }

    pub(crate) fn to_move(&self) -> Side {
        Side::of(self.position.turn())
    }

    pub fn move_number(&self) -> u32 {
        self.position.fullmoves().get()
    }

    pub fn fen(&self) -> String {
        Fen::from_position(&self.position, EnPassantMode::Legal).to_string()
    }

    /// The FEN after the last capture or pawn move, and the moves since: all that a repetition depends on.
    pub fn past(&self) -> (String, &[Move]) {
        (Fen::from_position(&*self.first, EnPassantMode::Legal).to_string(), &self.moves)
    }

    /// Reads a legal move from SAN or UCI.
    pub fn read(&self, text: &str) -> Result<Move, BadMove> {
        self.read_exactly(text).map_err(|error| {
            let bare = text.trim_end_matches(['+', '#']);
            let promotes = |piece| {
                self.read_exactly(&format!("{bare}{piece}")).is_ok_and(|m| m.promotion() == Some(Role::Queen))
            };
            if promotes("q") || promotes("=Q") { BadMove::BarePromotion } else { error }
        })
    }

    fn read_exactly(&self, text: &str) -> Result<Move, BadMove> {
        if let Ok(uci) = text.parse::<UciMove>() {
            return uci.to_move(&self.position).map_err(|_| BadMove::Illegal);
        }
        let san: San = text.replace('0', "O").parse().map_err(|_| BadMove::Unreadable)?;
        san.to_move(&self.position).map_err(|error| match error {
            SanError::AmbiguousSan => BadMove::Ambiguous,
            SanError::IllegalSan => BadMove::Illegal,
        })
    }

    /// Plays a move that [`Line::read`] gave, and spells it in SAN and in UCI.
    pub fn play(&mut self, legal: Move) -> (String, String) {
        let san = SanPlus::from_move_and_play_unchecked(&mut self.position, legal);
        if legal.is_zeroing() {
            *self = Line::new(self.position.clone());
        } else {
            self.seen.push(self.position.zobrist_hash(EnPassantMode::Legal));
            self.moves.push(legal);
            self.waiting_move.take();
        }
        self.last_capture = legal.capture().map(|role| (legal.to(), role));
        (san.to_string(), legal.to_uci(CastlingMode::Standard).to_string())
    }

    /// In SAN, legal moves that follow one another from here.
    pub fn spell(&self, moves: &[Move]) -> Vec<String> {
        let mut position = self.position.clone();
        moves
            .iter()
            .map(|&legal| SanPlus::from_move_and_play_unchecked(&mut position, legal).to_string())
            .collect()
    }

    pub fn after(&self, legal: Move) -> Line {
        let mut next = self.clone();
        next.play(legal);
        next
    }

    /// The ending that needs no claim, if one holds.
    pub fn ending(&self) -> Option<(Status, Outcome)> {
        if self.position.is_checkmate() {
            return Some((Status::Checkmate, Outcome::won_by(!self.to_move())));
        }
        let draw = if self.position.is_stalemate() {
            Status::Stalemate
        } else if self.position.is_insufficient_material() {
            Status::InsufficientMaterial
        } else {
            self.stalled(5, 75)?
        };
        Some((draw, Outcome::Draw))
    }

    /// The draw that may be claimed here, if any.
    pub fn claim(&self) -> Option<Status> {
        self.stalled(3, 50)
    }

    /// Whether a draw can be claimed as the board stands, or with its move by a side to move that is not ahead.
    pub fn has_claim(&self, mover_is_ahead: bool) -> bool {
        let claims_with = |legal| self.after(legal).claim().is_some();
        self.claim().is_some() || !mover_is_ahead && self.position.legal_moves().into_iter().any(claims_with)
    }

    /// In SAN: a move that gives nothing away and wins nothing, where there is one.
    pub fn waiting_move(&self) -> Option<String> {
        let legal = self.waiting_move.get_or_init(|| search::waiting_move(self));
        legal.map(|legal| SanPlus::from_move(self.position.clone(), legal).to_string())
    }

    /// The result if play stops here.
    pub fn verdict(&self) -> Verdict {
        search::verdict(self)
    }

    fn stalled(&self, occurrences: usize, moves: u32) -> Option<Status> {
        if self.occurrences() >= occurrences {
            Some(Status::Repetition)
        } else {
            (self.position.halfmoves() >= 2 * moves).then_some(Status::FiftyMoves)
        }
    }

    /// The result if the side to move runs out of time.
    pub(crate) fn on_timeout(&self) -> Outcome {
        let opponents = !self.position.turn();
        let cannot_mate_after = |legal: Move| {
            let mut after = self.position.clone();
            after.play_unchecked(legal);
            after.has_insufficient_material(opponents)
        };
        if self.position.has_insufficient_material(opponents)
            || self.position.legal_moves().into_iter().all(cannot_mate_after)
        {
            Outcome::Draw
        } else {
            Outcome::won_by(Side::of(opponents))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_remembered_does_not_grow_with_the_game() {
        let mut line = Line::new(Chess::default());
        for text in ["Nf3", "Nf6", "Ng1", "Ng8", "e4", "Nc6"] {
            line.play(line.read(text).unwrap());
        }
        assert_eq!((line.seen.len(), line.moves.len()), (2, 1));
    }
}
