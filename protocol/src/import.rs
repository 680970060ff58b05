//! Games from a file.

use branchess_rules::{BySide, Outcome, Points, Record, json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{NewGame, ProblemView};

/// The most bytes in an uploaded file.
pub const UPLOAD_LIMIT: usize = 10 * 1024 * 1024;

/// The games of a file, or as many of them as one answer holds.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct FileGames {
    pub games: Vec<FileGame>,
    /// How many games the whole file has.
    pub total: usize,
    /// The encoding that the file was read in, such as `UTF-8` or `windows-1252`.
    pub encoding: String,
}

/// A game in a file. It has either `content` or an `error`.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct FileGame {
    /// Its place in the file, from 1.
    pub number: usize,
    /// The players, cut to the length of a team's name.
    pub names: BySide<Option<String>>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub round: Option<String>,
    pub content: Option<FileContent>,
    pub error: Option<ProblemView>,
    /// The index in the log at which the `error` lies, unless it lies before the log.
    pub entry: Option<usize>,
    /// Where the game differs from what the file says.
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct FileContent {
    pub record: Record,
    /// It is ordinary chess, and no record or PGN of Business Chess.
    pub ordinary: bool,
    pub ply: u32,
    pub score: BySide<Points>,
    /// Who has the higher sum, if the game is over.
    pub result: Option<Outcome>,
}

/// A new game in which the entries of a record have been played already.
#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GameFromRecord {
    #[ts(as = "Record")]
    #[schema(value_type = Record)]
    pub record: Box<RawValue>,
    /// Without `settings`, which are the record's.
    #[serde(default, deserialize_with = "json::object")]
    pub game: NewGame,
}

/// A pasted position, as a game can start from it.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct StartPosition {
    pub fen: String,
    /// Where it differs from what was pasted.
    pub note: Option<String>,
}
