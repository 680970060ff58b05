use serde::Serialize;

/// Why the rules refuse an entry. A refused entry changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    /// Names the board and the cause in a player's words.
    pub message: String,
}

/// The rule that an entry breaks.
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

impl Code {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }
}
