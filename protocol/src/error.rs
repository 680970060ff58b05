use branchess_rules::{Code, Refusal};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::MESSAGE_LIMIT;

/// The body of every HTTP error.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ErrorBody {
    pub error: Problem,
}

/// Why a request was refused. A refused request changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub code: ErrorCode,
    /// For a person to read.
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(untagged)]
pub enum ErrorCode {
    Rule(Code),
    Fault(Fault),
}

/// A cause that lies outside the rules of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// The token is missing, or is not one of this game's.
    Unauthorized,
    /// The invite is wrong, used up or replaced.
    BadInvite,
    /// This role may not do this.
    Forbidden,
    NotFound,
    MethodNotAllowed,
    /// The request was made for another moment of the game.
    StaleTurn,
    /// The teams are not both ready yet.
    NotStarted,
    Paused,
    /// It cannot be done at this stage of the game.
    NotNow,
    /// The round before it is still being played.
    RoundUnfinished,
    /// There is no room for one more.
    Full,
    TooLarge,
    RateLimited,
    /// The database did not take the write. Sending it again is safe.
    Unavailable,
}

impl Fault {
    pub fn because(self, message: impl Into<String>) -> Problem {
        Problem { code: ErrorCode::Fault(self), message: message.into() }
    }
}

impl Problem {
    pub fn rule(code: Code, message: impl Into<String>) -> Problem {
        Problem { code: ErrorCode::Rule(code), message: message.into() }
    }

    pub fn malformed(message: impl Into<String>) -> Problem {
        Problem::rule(Code::Malformed, message)
    }

    pub fn too_large() -> Problem {
        Fault::TooLarge.because(format!("A message may hold at most {} KiB.", MESSAGE_LIMIT / 1024))
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::rule(refusal.code(), refusal.to_string())
    }
}
