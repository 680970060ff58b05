use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, PositionError, PositionErrorKinds, fen::Fen};

use crate::{Board, Code, Rating, Refusal, Status, Whole, line::Line, table::Table};

const MOST_CHIPS: u32 = 100;

/// How a game starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// From 1 to 100; 10 by default.
    pub chips: Whole,
    /// From 1 to 5; 5 by default.
    pub boards: Whole,
    /// A legal position in which play would go on; the usual one by default.
    pub fen: Option<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { chips: Whole(10), boards: Whole(Board::MOST.into()), fen: None }
    }
}

impl Settings {
    /// The table before the first turn: one branch, on board 1, with all the chips.
    pub(crate) fn lay_table(&self) -> Result<Table, Refusal> {
        let Settings { chips, boards, fen } = self;
        let chips = chips
            .within(1..=MOST_CHIPS)
            .ok_or_else(|| bad(format!("A game has from 1 to {MOST_CHIPS} chips.")))?;
        let boards = boards
            .within(1..=Board::MOST)
            .ok_or_else(|| bad(format!("A game has from 1 to {} boards.", Board::MOST)))?;
        let line = Line::new(fen.as_deref().map_or_else(|| Ok(Chess::default()), read_position)?);
        let Some((ending, _)) = line.ending() else {
            return Ok(Table::new(line, Rating(chips), boards));
        };
        let cause = match ending {
            Status::Checkmate => "it is checkmate",
            Status::Stalemate => "it is stalemate",
            Status::InsufficientMaterial => "neither side has the material to mate",
            _ => "seventy-five moves have passed without a capture or a pawn move",
        };
        Err(bad(format!("The starting position is already over: {cause}.")))
    }
}

fn bad(message: String) -> Refusal {
    Code::BadSettings.because(message)
}

fn read_position(fen: &str) -> Result<Chess, Refusal> {
    let fen: Fen =
        fen.trim().parse().map_err(|cause| bad(format!("The starting position is not a FEN: {cause}.")))?;
    fen.into_position(CastlingMode::Standard)
        .map_err(|error| bad(format!("The starting position is not legal: {}.", flaw(&error))))
}

fn flaw(error: &PositionError<Chess>) -> &'static str {
    use PositionErrorKinds as Kind;
    [
        (Kind::EMPTY_BOARD, "the board is empty"),
        (Kind::MISSING_KING, "a king is missing"),
        (Kind::TOO_MANY_KINGS, "a side has more than one king"),
        (Kind::PAWNS_ON_BACKRANK, "a pawn stands on the first or last rank"),
        (Kind::INVALID_CASTLING_RIGHTS, "the castling rights do not match the kings and rooks"),
        (Kind::INVALID_EP_SQUARE, "no pawn has just passed the en-passant square"),
        (Kind::OPPOSITE_CHECK, "the side that is not to move is in check"),
        (Kind::IMPOSSIBLE_CHECK, "no move could have given this check"),
        (Kind::TOO_MUCH_MATERIAL, "a side has more pieces than promotions can give"),
    ]
    .into_iter()
    .find_map(|(kind, flaw)| error.kinds().contains(kind).then_some(flaw))
    .unwrap_or("it belongs to a chess variant")
}
