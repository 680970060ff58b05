//! How a team worked, for looking back on a game.

use branchess_rules::{Board, Millis, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Mode;

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct Debrief {
    /// Those that the reader may see.
    pub teams: Vec<TeamDebrief>,
    pub engine: EngineWork,
}

/// How far the engine is with the figures that need it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum EngineWork {
    /// The server has no engine.
    Absent,
    /// It waits while a round of an event is being played, since it could advise a team there.
    Withheld,
    /// Ask again for more.
    Working {
        done: usize,
        total: usize,
    },
    Done,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct TeamDebrief {
    pub side: Side,
    pub name: String,
    pub members: Vec<MemberDebrief>,
    pub turns: Vec<TurnDebrief>,
    pub operations: Vec<OperationDebrief>,
    /// The costliest first.
    pub overruled: Vec<Overruled>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct MemberDebrief {
    pub name: String,
    /// Ideas that this member was the first to propose for a turn.
    pub proposals: usize,
    /// Those of them that were played.
    pub adopted: usize,
    /// On the analysis boards. A line that only leads into a longer one is not counted.
    pub lines: usize,
    /// Of those lines, in single moves.
    pub mean_depth: f64,
    pub greatest_depth: usize,
    pub messages: usize,
    /// Those that stood when a turn was sent.
    pub votes: usize,
    /// Those of them that the turn followed.
    pub agreed: usize,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct TurnDebrief {
    /// The game's `ply` after it.
    pub turn: u32,
    /// Without pauses and outages.
    #[schema(value_type = u64)]
    pub time_ms: Millis,
    pub boards: usize,
    /// `null` for the computer's turns.
    pub decision: Option<HowDecided>,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct HowDecided {
    pub mode: Mode,
    pub cause: Cause,
    /// The person who sent it.
    pub by: Option<String>,
    pub proposals: usize,
    pub voters: usize,
}

/// What sent a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Person,
    /// The vote had closed, or all were ready.
    Countdown,
    /// The flag was about to fall.
    Flag,
    /// The time for the turn had run out.
    TimeUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Select,
    Split,
    Pass,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct OperationDebrief {
    pub turn: u32,
    pub kind: Operation,
    /// The board that the chips left.
    pub board: Board,
    pub chips: u32,
    /// What it did to the team's expected lead, in points, against leaving the chips where they were.
    pub gain: Option<f64>,
}

/// A move that was proposed and not played, though the engine finds it clearly better.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct Overruled {
    pub turn: u32,
    pub board: Board,
    pub proposed: String,
    pub by: String,
    pub played: String,
    /// What it would have added to the team's expected lead, in points.
    pub gain: f64,
}
