//! Why the rules refuse something: a kind with parameters. English appears only in `Display`.

use std::fmt;

use serde::Serialize;

use crate::{BadMove, Board, Rating, Side, Whole};

/// Why the rules refuse an entry, a setting or a file. A refused entry changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Refusal {
    // Entries.
    #[error("The game is over.")]
    GameIsOver,
    #[error("{side} is not to move, so its clock stands.")]
    TimeoutOutOfTurn { side: Side },
    #[error("Board {board} holds no live branch.")]
    BoardIsEmpty { board: Whole },
    #[error("Board {board} can have only one of a move, the Selection, a resignation and a draw.")]
    BoardHasTwoActions { board: Whole },
    #[error("Board {board} still needs a move.")]
    BoardNeedsMove { board: Board },
    #[error("On board {board}, \"{text}\" {cause}.")]
    BadMoveOnBoard { board: Board, text: String, cause: BadMove },
    #[error("On board {board} no draw is on offer, and none can be claimed.")]
    NoDrawOnBoard { board: Board },
    #[error(
        "Board {board} cannot be given up: no other branch is live to take its chips, so resign it instead."
    )]
    SelectionOfLastBranch { board: Board },
    #[error(
        "Board {board} cannot be given up: the shares must add up to its {rating}, and none may be negative."
    )]
    SelectionSharesWrong { board: Board, rating: Rating },
    #[error("Board {board} needs a first move to branch from.")]
    SplitNeedsFirstMove { board: Whole },
    #[error("Board {board} cannot branch: every board is taken.")]
    SplitWithoutFreeBoard { board: Board },
    #[error("Board {board} cannot branch: it has {rating}, and each of the two branches needs at least one.")]
    SplitLeavesNoChip { board: Board, rating: Rating },
    #[error("Board {board} cannot branch: the two branches must play different moves.")]
    SplitRepeatsMove { board: Board },
    #[error("Board {board} cannot pass a chip to itself.")]
    PassToSameBoard { board: Whole },
    #[error("Board {board} cannot pass its last chip.")]
    PassOfLastChip { board: Whole },

    // Settings and clocks.
    #[error("A game has from 1 to {most} chips.")]
    ChipsOutOfRange { most: u32 },
    #[error("A game has from 1 to {most} boards.")]
    BoardsOutOfRange { most: u8 },
    #[error("The starting position is not a FEN: {detail}.")]
    StartIsNotFen { detail: String },
    #[error("The starting position is not legal: {flaw}.")]
    StartIsIllegal { flaw: PositionFlaw },
    #[error("The starting position is already over: {ending}.")]
    StartIsOver { ending: PositionEnding },
    #[error("A clock starts above zero and within 30 days, not at {seconds} s.")]
    BaseTimeOutOfRange { seconds: String },
    #[error("An increment is from zero to one day, not {seconds} s.")]
    IncrementOutOfRange { seconds: String },
    #[error("A time for each turn is from 2 seconds to 7 days, not {seconds} s.")]
    TurnTimeOutOfRange { seconds: String },
    #[error("A clock is set above zero and within 30 days.")]
    ClockTimeOutOfRange,

    // JSON and records.
    #[error("The JSON is not as expected: {detail}.")]
    UnexpectedJson { detail: String },
    #[error("The JSON is not as expected: at `{path}`: {detail}.")]
    UnexpectedJsonField { path: String, detail: String },
    #[error("The record has format {format}, and this version reads format {supported}.")]
    UnknownRecordFormat { format: Whole, supported: Whole },
    #[error("An entry has exactly one field: `turn`, `resignation`, `timeout` or `adjudication`.")]
    EntryNeedsOneField,
    #[error("Log entry {entry}: {refusal}")]
    InLogEntry {
        entry: usize,
        #[cfg_attr(feature = "schema", schema(no_recursion))]
        refusal: Box<Refusal>,
    },

    // Files and PGN.
    #[error("\"{label}\" is not a known encoding. Try utf-8, utf-16le, windows-1252 or macintosh.")]
    UnknownEncoding { label: String },
    #[error("This is neither a game record nor PGN.")]
    NeitherRecordNorPgn,
    #[error("{place}, {flaw}.")]
    BrokenPgn { place: PgnPlace, flaw: PgnFlaw },
    #[error("Move {number} \"{text}\" {cause}.")]
    BadPgnMove { number: MoveNumber, text: String, cause: BadMove },
    #[error("{place}: {refusal}")]
    InPgn {
        place: PgnPlace,
        #[cfg_attr(feature = "schema", schema(no_recursion))]
        refusal: Box<Refusal>,
    },
    #[error("This is a game of {variant}. Chess variants cannot be read.")]
    ChessVariant { variant: String },
    #[error("The PGN has notation {version}, and this version reads {supported}.")]
    UnknownPgnNotation { version: String, supported: String },
    #[error("The {tag} tag is not a whole number.")]
    TagIsNotNumber { tag: String },
    #[error("The game has branches, but has lost its tags Branchess, Chips and Boards.")]
    BranchTagsLost,
    #[error(
        "The {tag} tag says {stated}, but the moves lead to {actual}: comments or variations have been lost. \
         To read what is left, delete that tag."
    )]
    TagDisagreesWithMoves { tag: String, stated: String, actual: String },
    #[error("After \"{after}\", [%{mark}] cannot be read.")]
    UnreadableMark { after: String, mark: String },
    #[error("A turn has at most one Selection.")]
    SecondSelectionMark,
    #[error("A turn has at most one Branching.")]
    SecondSplitMark,
    #[error("A turn has at most one Pass.")]
    SecondPassMark,
    #[error("The new branch takes board {board}, but its mark names another.")]
    SplitMarkDisagrees { board: Board },
    #[error("Board {board} is marked [%{stated}], but the game leads to [%{actual}].")]
    EndMarkDisagrees { board: Board, stated: String, actual: String },
    #[error("Board {board} has ended, but its moves go on.")]
    MovesAfterEnd { board: Board },
}

/// The rule that is broken. Several kinds of refusal share a code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(feature = "schema", ts(rename = "RuleCode"), schema(as = RuleCode))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    Malformed,
    BadSettings,
    GameOver,
    NoSuchBranch,
    ConflictingActions,
    MissingMove,
    IllegalMove,
    NoDraw,
    BadSelection,
    NoFreeBoard,
    BadSplit,
    SameMove,
    BadPass,
    NotYourTurn,
}

impl Refusal {
    pub fn code(&self) -> Code {
        match self {
            Self::InLogEntry { refusal, .. } | Self::InPgn { refusal, .. } => refusal.code(),
            Self::GameIsOver => Code::GameOver,
            Self::TimeoutOutOfTurn { .. } => Code::NotYourTurn,
            Self::BoardIsEmpty { .. } | Self::MovesAfterEnd { .. } => Code::NoSuchBranch,
            Self::BoardHasTwoActions { .. } => Code::ConflictingActions,
            Self::BoardNeedsMove { .. } | Self::SplitNeedsFirstMove { .. } => Code::MissingMove,
            Self::BadMoveOnBoard { .. } | Self::BadPgnMove { .. } => Code::IllegalMove,
            Self::NoDrawOnBoard { .. } => Code::NoDraw,
            Self::SelectionOfLastBranch { .. } | Self::SelectionSharesWrong { .. } => Code::BadSelection,
            Self::SplitWithoutFreeBoard { .. } => Code::NoFreeBoard,
            Self::SplitLeavesNoChip { .. } => Code::BadSplit,
            Self::SplitRepeatsMove { .. } => Code::SameMove,
            Self::PassToSameBoard { .. } | Self::PassOfLastChip { .. } => Code::BadPass,
            Self::ChipsOutOfRange { .. }
            | Self::BoardsOutOfRange { .. }
            | Self::StartIsNotFen { .. }
            | Self::StartIsIllegal { .. }
            | Self::StartIsOver { .. }
            | Self::BaseTimeOutOfRange { .. }
            | Self::IncrementOutOfRange { .. }
            | Self::TurnTimeOutOfRange { .. }
            | Self::ClockTimeOutOfRange
            | Self::ChessVariant { .. } => Code::BadSettings,
            Self::UnexpectedJson { .. }
            | Self::UnexpectedJsonField { .. }
            | Self::UnknownRecordFormat { .. }
            | Self::EntryNeedsOneField
            | Self::UnknownEncoding { .. }
            | Self::NeitherRecordNorPgn
            | Self::BrokenPgn { .. }
            | Self::UnknownPgnNotation { .. }
            | Self::TagIsNotNumber { .. }
            | Self::BranchTagsLost
            | Self::TagDisagreesWithMoves { .. }
            | Self::UnreadableMark { .. }
            | Self::SecondSelectionMark
            | Self::SecondSplitMark
            | Self::SecondPassMark
            | Self::SplitMarkDisagrees { .. }
            | Self::EndMarkDisagrees { .. } => Code::Malformed,
        }
    }
}

/// Why a position cannot arise in chess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum PositionFlaw {
    #[error("the board is empty")]
    EmptyBoard,
    #[error("a king is missing")]
    MissingKing,
    #[error("a side has more than one king")]
    TooManyKings,
    #[error("a pawn stands on the first or last rank")]
    PawnOnBackRank,
    #[error("the castling rights do not match the kings and rooks")]
    CastlingRights,
    #[error("no pawn has just passed the en-passant square")]
    EnPassantSquare,
    #[error("the side that is not to move is in check")]
    OppositeCheck,
    #[error("no move could have given this check")]
    ImpossibleCheck,
    #[error("a side has more pieces than promotions can give")]
    TooMuchMaterial,
    #[error("it belongs to a chess variant")]
    Variant,
}

/// Why play cannot start from a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum PositionEnding {
    #[error("it is checkmate")]
    Checkmate,
    #[error("it is stalemate")]
    Stalemate,
    #[error("neither side has the material to mate")]
    InsufficientMaterial,
    #[error("seventy-five moves have passed without a capture or a pawn move")]
    SeventyFiveMoves,
}

/// What is wrong with the text of a PGN game, whatever its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PgnFlaw {
    #[error("a tag does not end on its line")]
    UnclosedTag,
    #[error("a comment is never closed")]
    UnclosedComment,
    #[error("a comment ends that never began")]
    UnopenedComment,
    #[error("a variation is never closed")]
    UnclosedVariation,
    #[error("a variation ends that never began")]
    UnopenedVariation,
    #[error("variations are nested more than {most} deep")]
    NestedTooDeep { most: usize },
    #[error("the moves begin at number {number}, with no position to start from")]
    LateFirstMove { number: u32 },
}

/// A place in a PGN game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PgnPlace {
    #[error("Before the first move")]
    BeforeFirstMove,
    #[error("At move {number}")]
    AtMove { number: u32 },
    #[error("After move {number} {text}")]
    AfterMove { number: MoveNumber, text: String },
    #[error("After the last move")]
    AfterLastMove,
}

/// A move's number in chess notation: `12.` for White and `12...` for Black.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct MoveNumber {
    pub number: u32,
    pub side: Side,
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.side == Side::White { "." } else { "..." })
    }
}
