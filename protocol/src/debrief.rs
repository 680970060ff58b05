//! How a team worked, for looking back on a game.

use branchess_rules::{Board, Millis, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{EngineWork, Evaluator, Idea, MarkedMove, Mode};

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct Debrief {
    /// Those that the reader may see.
    pub teams: Vec<TeamDebrief>,
    pub engine: EngineWork,
    pub evaluators: Vec<Evaluator>,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct TeamDebrief {
    pub side: Side,
    pub name: String,
    pub consent: Consent,
    pub findings: Vec<Finding>,
    pub figures: Figures,
    /// At most three, in the order of play.
    pub turning_points: Vec<TurningPoint>,
    pub members: Vec<MemberDebrief>,
    pub turns: Vec<TurnDebrief>,
    pub operations: Vec<OperationDebrief>,
    /// The costliest first.
    pub overruled: Vec<Overruled>,
}

/// Whether those outside the team are told who did what.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Consent {
    /// How many members have agreed to that, and how many must.
    pub agreed: usize,
    pub needed: usize,
    /// For a reader who is one of the team.
    pub yours: Option<bool>,
    /// This reader gets the names. Otherwise each member is "Member 1" and so on, in quotations too.
    pub has_names: bool,
}

/// Something that the record of a team's decisions shows.
#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct Finding {
    #[serde(flatten)]
    pub kind: FindingKind,
    /// Those that it rests on, each by the game's `ply` after it.
    pub turns: Vec<u32>,
}

/// Costs and gains are in chips.
#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FindingKind {
    /// Teammates proposed a move on so many boards, and the sender mostly played one of theirs.
    Listened {
        sender: String,
        offered: usize,
        followed: usize,
    },
    /// Or hardly ever did.
    DecidedAlone {
        sender: String,
        offered: usize,
        followed: usize,
    },
    /// Where members proposed different moves, one member's prevailed far more often than chance would have it.
    OneVoice {
        member: String,
        contests: usize,
        won: usize,
    },
    /// There were that many such contests, and several members won some.
    ManyVoices {
        contests: usize,
        winners: usize,
    },
    RightAndOverruled {
        member: String,
        times: usize,
        cost: f64,
    },
    /// Where members disagreed, no move that this one proposed was played.
    NeverHeard {
        member: String,
        proposals: usize,
    },
    /// They proposed, voted, analysed and wrote nothing, while their teammates did.
    Silent {
        members: Vec<String>,
    },
    /// Of the moves that led a blind vote, so many were changed afterwards, and of those so many clearly for the
    /// better and for the worse.
    TalkHelped(BlindOutcome),
    TalkHurt(BlindOutcome),
    TalkWasNeutral(BlindOutcome),
    TimeRanOut {
        times: usize,
        of: usize,
    },
    /// These few turns took that share of all the team's time.
    TimeWentToAFew {
        percent: u64,
        of: usize,
    },
    /// The turns with a mistake were much quicker than the others.
    Rushed {
        mean_s: u64,
        others_s: u64,
    },
    /// So often members backed different moves while a board was free, and the team never branched.
    NeverBranched {
        disputes: usize,
    },
    /// So many Branchings played two moves that members had backed.
    BranchedOnDisputes {
        branchings: usize,
        disputes: usize,
    },
    ChipsMovedWell {
        operations: usize,
        gain: f64,
    },
    ChipsMovedBadly {
        costly: usize,
        operations: usize,
        cost: f64,
    },
    /// Passes and Selections that were clearly due, and not made.
    ChipsLeftStanding {
        missed: usize,
        cost: f64,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct BlindOutcome {
    pub votes: usize,
    pub changed: usize,
    pub better: usize,
    pub worse: usize,
}

/// For setting teams and games side by side.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct Figures {
    pub turns: usize,
    #[schema(value_type = u64)]
    pub mean_time_ms: Millis,
    pub members: usize,
    /// Those who proposed, voted, analysed, wrote or sent a turn.
    pub active: usize,
    pub proposals: usize,
    pub adopted: usize,
    pub messages: usize,
    pub branchings: usize,
    pub selections: usize,
    pub passes: usize,
    /// Moves marked `?` or `??`, and what they cost in chips. `null` until the engine is done.
    pub mistakes: Option<usize>,
    pub cost: Option<f64>,
}

/// A move that cost much, or failing that, one that the team disagreed on.
#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct TurningPoint {
    pub turn: u32,
    pub board: Board,
    /// Before the turn.
    pub fen: String,
    /// Two after a Branching.
    pub played: Vec<String>,
    pub marked: Option<MarkedMove>,
    /// For that board, the best supported first.
    pub proposals: Vec<VotedIdea>,
    /// The last few lines before the turn was sent.
    pub chat: Vec<Quote>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct VotedIdea {
    pub idea: Idea,
    pub by: String,
    pub votes: usize,
    pub reason: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Quote {
    pub name: String,
    pub text: String,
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
