//! The lines of an arbiter's or an event's log. What was done is data; the English is added on the way out.

use std::fmt;

use branchess_rules::{BySide, Millis, Outcome, Points, Side, Whole};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Notice {
    /// Counts its log's lines from 0, apart for each `side`.
    pub line: usize,
    /// Unix time in milliseconds.
    pub at: u64,
    pub kind: NoticeKind,
    pub author: Author,
    pub deed: Deed,
    /// As the author typed it.
    pub reason: Option<String>,
    /// The one team that is shown it, if not both are.
    pub side: Option<Side>,
    /// The author, in English.
    pub by: String,
    /// What was said; or in English what was done, reading on from `by`.
    pub text: String,
    /// The author and the deed as one English sentence.
    pub message: String,
}

impl Notice {
    /// With `line` and `side` yet to be set.
    pub fn new(at: u64, author: Author, deed: Deed, reason: Option<String>) -> Notice {
        let (kind, by, text) = (deed.kind(), author.to_string(), deed.to_string());
        let message = match kind {
            NoticeKind::Announcement | NoticeKind::Call => format!("{by}: {text}"),
            NoticeKind::Ruling | NoticeKind::Answer => format!("{by} {text}."),
        };
        Notice { line: 0, at, kind, author, deed, reason, side: None, by, text, message }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    Ruling,
    Announcement,
    /// From a team. It waits until an `answer`.
    Call,
    Answer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Author {
    Person {
        name: String,
    },
    /// An event's, who gives no name.
    Organiser,
    Server,
}

impl fmt::Display for Author {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Author::Person { name } => name,
            Author::Organiser => "The organiser",
            Author::Server => "The server",
        })
    }
}

/// What a notice is about. It is stored as it is, so no variant or field is ever renamed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "did", rename_all = "snake_case")]
pub enum Deed {
    Announce {
        text: String,
    },
    Call {
        text: Option<String>,
    },
    Answer,
    Start,
    Pause,
    Resume,
    SetClock {
        side: Side,
        #[schema(value_type = u64)]
        ms: Millis,
    },
    TakeBack {
        turn: u32,
    },
    Adjudicate {
        board: Whole,
        result: Outcome,
    },
    MakeCaptain {
        name: String,
    },
    Mute {
        name: String,
        muted: bool,
    },
    Remove {
        name: String,
    },
    PauseRound {
        round: usize,
    },
    ResumeRound {
        round: usize,
    },
    /// Every team lost its connection at once.
    HoldForNetwork {
        round: usize,
    },
    /// The event came from an archive in the middle of this round.
    PauseAfterImport {
        round: usize,
    },
    /// Its time came while the server was off.
    MissSchedule {
        round: usize,
    },
    /// Its time came, and the teams could not be paired.
    FailToOpen {
        round: usize,
    },
    PairAgain {
        round: usize,
    },
    /// This round was the last, though more were planned.
    EndEarly {
        round: usize,
    },
    Correct {
        teams: BySide<String>,
        score: BySide<Points>,
    },
    /// With neither team marked, a forfeit is lifted.
    Forfeit {
        round: usize,
        teams: [String; 2],
        forfeited: [bool; 2],
    },
    Withdraw {
        team: String,
    },
    /// A ruling from data of format 1, which stored only its English.
    Worded {
        text: String,
    },
}

impl Deed {
    pub fn kind(&self) -> NoticeKind {
        match self {
            Deed::Announce { .. } => NoticeKind::Announcement,
            Deed::Call { .. } => NoticeKind::Call,
            Deed::Answer => NoticeKind::Answer,
            _ => NoticeKind::Ruling,
        }
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Deed::Announce { text } | Deed::Call { text: Some(text) } | Deed::Worded { text } => {
                f.write_str(text)
            }
            Deed::Call { text: None } => f.write_str("Please come."),
            Deed::Answer => f.write_str("answered the call"),
            Deed::Start => f.write_str("started the game"),
            Deed::Pause => f.write_str("paused the game"),
            Deed::Resume => f.write_str("resumed the game"),
            Deed::SetClock { side, ms } => {
                write!(f, "set {side}'s clock to {}:{:02}", ms / 60_000, ms / 1000 % 60)
            }
            Deed::TakeBack { turn } => write!(f, "took back turn {turn}"),
            Deed::Adjudicate { board, result } => write!(f, "ruled {result} on board {board}"),
            Deed::MakeCaptain { name } => write!(f, "made {name} the captain"),
            Deed::Mute { name, muted: true } => write!(f, "muted {name}"),
            Deed::Mute { name, muted: false } => write!(f, "unmuted {name}"),
            Deed::Remove { name } => write!(f, "removed {name}"),
            Deed::PauseRound { round } => write!(f, "paused round {round}"),
            Deed::ResumeRound { round } => write!(f, "resumed round {round}"),
            Deed::HoldForNetwork { round } => {
                write!(f, "stopped the clocks of round {round}, since every team lost its connection at once")
            }
            Deed::PauseAfterImport { round } => {
                write!(f, "paused round {round}, since the event has just come from an archive")
            }
            Deed::MissSchedule { round } => {
                write!(f, "was off when round {round} was to open, so it waits for the organiser")
            }
            Deed::FailToOpen { round } => {
                write!(f, "could not pair round {round} at its time, so it waits for the organiser")
            }
            Deed::PairAgain { round } => write!(f, "called round {round} off, to pair it again"),
            Deed::EndEarly { round } => write!(f, "ended the event after round {round}"),
            Deed::Correct { teams, score } => {
                write!(
                    f,
                    "corrected {} v {} to {:#} : {:#}",
                    teams.white, teams.black, score.white, score.black
                )
            }
            Deed::Forfeit { round, teams: [first, second], forfeited } => match forfeited {
                [true, true] => write!(f, "ruled that both {first} and {second} forfeit in round {round}"),
                [true, false] => write!(f, "ruled that {first} forfeits to {second} in round {round}"),
                [false, true] => write!(f, "ruled that {second} forfeits to {first} in round {round}"),
                [false, false] => write!(f, "lifted the forfeit in {first} v {second} in round {round}"),
            },
            Deed::Withdraw { team } => write!(f, "withdrew {team}"),
        }
    }
}
