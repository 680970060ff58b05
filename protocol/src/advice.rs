//! What the adviser offers a team. A page makes its sentences from these facts.

use branchess_rules::Board;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Evaluator;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Advice {
    /// The game's `ply`, which it is for.
    pub ply: u32,
    pub boards: Vec<BoardAdvice>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct BoardAdvice {
    pub board: Board,
    pub fen: String,
    /// Three, or fewer where all others are clearly worse. Their order says nothing.
    pub moves: Vec<AdvisedMove>,
    pub by: Evaluator,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct AdvisedMove {
    /// In SAN, which also says whether it castles, promotes, checks or mates.
    pub r#move: String,
    pub piece: PieceKind,
    pub from: String,
    pub to: String,
    pub takes: Option<PlacedPiece>,
    pub aim: Option<Aim>,
    pub forecast: Forecast,
    pub risk: Option<Risk>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PieceKind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct PlacedPiece {
    pub piece: PieceKind,
    pub on: String,
}

/// What a move does, apart from what it takes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Aim {
    AnswersCheck,
    /// The opponents could have won this piece, and now cannot.
    Saves(PlacedPiece),
    /// The piece that has moved could win this one next, and could not before.
    Attacks(PlacedPiece),
    /// A knight or bishop leaves the first rank.
    Develops,
    /// A pawn goes to one of the four middle squares.
    TakesCentre,
    /// A rook goes to a file without pawns.
    TakesOpenFile,
    /// No enemy pawn is in front of this pawn, on its file or beside it.
    PushesPassedPawn,
}

/// How the board stands after the move, by the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Forecast {
    FarBehind,
    Behind,
    Level,
    Ahead,
    FarAhead,
}

/// The worst that the opponents can do at once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Risk {
    /// The move itself ends the branch in a draw.
    Draw,
    Mate {
        by: PieceKind,
    },
    /// With `answered`, the team can then take back.
    Capture {
        by: PieceKind,
        target: PlacedPiece,
        answered: bool,
    },
    /// One that does not lose the piece that moves.
    Check {
        by: PieceKind,
    },
}
