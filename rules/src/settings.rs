use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, PositionError, PositionErrorKinds, fen::Fen};

use crate::{Board, PositionEnding, PositionFlaw, Rating, Refusal, Status, Whole, line::Line, table::Table};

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
        let chips = chips.within(1..=MOST_CHIPS).ok_or(Refusal::ChipsOutOfRange { most: MOST_CHIPS })?;
        let boards = boards.within(1..=Board::MOST).ok_or(Refusal::BoardsOutOfRange { most: Board::MOST })?;
        let line = Line::new(fen.as_deref().map_or_else(|| Ok(Chess::default()), read_position)?);
        let Some((ending, _)) = line.ending() else {
            return Ok(Table::new(line, Rating(chips), boards));
        };
        let ending = match ending {
            Status::Checkmate => PositionEnding::Checkmate,
            Status::Stalemate => PositionEnding::Stalemate,
            Status::InsufficientMaterial => PositionEnding::InsufficientMaterial,
            _ => PositionEnding::SeventyFiveMoves,
        };
        Err(Refusal::StartIsOver { ending })
    }
}

fn read_position(fen: &str) -> Result<Chess, Refusal> {
    let fen =
        fen.trim().parse::<Fen>().map_err(|error| Refusal::StartIsNotFen { detail: error.to_string() })?;
    fen.into_position(CastlingMode::Standard).map_err(|error| Refusal::StartIsIllegal { flaw: flaw(&error) })
}

fn flaw(error: &PositionError<Chess>) -> PositionFlaw {
    use PositionErrorKinds as Kind;
    [
        (Kind::EMPTY_BOARD, PositionFlaw::EmptyBoard),
        (Kind::MISSING_KING, PositionFlaw::MissingKing),
        (Kind::TOO_MANY_KINGS, PositionFlaw::TooManyKings),
        (Kind::PAWNS_ON_BACKRANK, PositionFlaw::PawnOnBackRank),
        (Kind::INVALID_CASTLING_RIGHTS, PositionFlaw::CastlingRights),
        (Kind::INVALID_EP_SQUARE, PositionFlaw::EnPassantSquare),
        (Kind::OPPOSITE_CHECK, PositionFlaw::OppositeCheck),
        (Kind::IMPOSSIBLE_CHECK, PositionFlaw::ImpossibleCheck),
        (Kind::TOO_MUCH_MATERIAL, PositionFlaw::TooMuchMaterial),
    ]
    .into_iter()
    .find_map(|(kind, flaw)| error.kinds().contains(kind).then_some(flaw))
    .unwrap_or(PositionFlaw::Variant)
}
