//! Web Push, which tells the members of a slow game when they are wanted.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::GameId;

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct PushKey {
    /// A browser's `applicationServerKey`, in base64url.
    pub key: String,
}

/// A browser's subscription.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PushDevice {
    pub endpoint: String,
    /// These two in base64url.
    pub p256dh: String,
    pub auth: String,
    /// The page's origin. Push services ask for it, as the sender's address.
    pub site: String,
}

/// In the order in which they come in a turn.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
pub enum Reminder {
    #[error("It is your team’s turn.")]
    Turn,
    #[error("Your team is choosing its turn. Add your vote.")]
    Vote,
    #[error("Your team’s votes are shown. Talk, and vote again.")]
    SecondVote,
    #[error("Your team’s time is nearly up.")]
    Deadline,
}

/// All that a push carries. It may be read on a locked screen, so it has no move, no member and no word of the chat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PushMessage {
    pub game: GameId,
    /// White's name and Black's.
    pub teams: [String; 2],
    pub reminder: Reminder,
    /// The reminder in English.
    pub message: String,
}
