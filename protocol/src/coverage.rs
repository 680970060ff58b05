//! What is said and shown around a game: commentary, the engine's view, the overlay, and past discussion.

use branchess_rules::{BranchId, BySide, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Idea, Shape, Spot};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Commentary {
    /// Counts from 0, so that a reader can tell the lines that it already has.
    pub line: usize,
    pub name: String,
    pub text: String,
    /// Unix time in milliseconds.
    pub at: u64,
    /// The game's `ply` when it was said.
    pub ply: u32,
    pub about: Option<Spot>,
}

/// When each kind of viewer gets the coverage of a game. The server sends by these, and pages label by them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct CoverageRules {
    /// The arbiter too.
    pub audience: CoverageRule,
    /// Apart from its own room.
    pub team: CoverageRule,
    pub public: CoverageRule,
    /// A screen in front of the teams.
    pub hall: CoverageRule,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct CoverageRule {
    /// The teams' chat and proposals.
    pub discussion: Timing,
    pub commentary: Timing,
    pub evaluation: Timing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "when", rename_all = "snake_case")]
pub enum Timing {
    Live,
    Late { turns: u32 },
    AfterGame,
    Never,
}

/// What the overlay shows.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "show", rename_all = "snake_case", deny_unknown_fields)]
pub enum Scene {
    Boards,
    Board {
        board: u8,
        /// The branch to follow, also once it has ended. By default, the one that is live on that board.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        branch: Option<BranchId>,
    },
    Tree,
    /// The commentator's own board. It is never public.
    Analysis {
        spot: Spot,
        shapes: Vec<Shape>,
        /// Where the spot's line starts. The server sets it, so that a takeback leaves the scene whole.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        fen: Option<String>,
    },
}

/// The engine's view of the game at one moment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Evaluation {
    /// How many entries the record had.
    pub step: usize,
    pub ply: u32,
    /// Those that were live.
    pub branches: Vec<BranchEvaluation>,
    /// Points banked, plus rating times winning chances.
    pub expected: BySide<f64>,
    #[serde(default)]
    pub by: Evaluator,
}

/// What has judged a position. The built-in search sorts first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Evaluator {
    BuiltIn,
    /// A UCI engine, by the name that it gives.
    Engine {
        name: Option<String>,
    },
}

/// Format 1 has evaluations by engines only, and without their names.
impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator::Engine { name: None }
    }
}

/// All from White's side.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct BranchEvaluation {
    pub branch: BranchId,
    pub centipawns: i32,
    /// The moves to a forced mate; negative if it is Black's.
    pub mate: Option<i32>,
    /// The result to expect, from 0 to 1.
    pub chances: f64,
    /// The engine's move, in SAN.
    pub best: String,
}

/// The proposals that stood when a team sent a turn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Ballot {
    pub side: Side,
    /// The number of turns played before it.
    pub ply: u32,
    pub motions: Vec<BallotEntry>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct BallotEntry {
    pub idea: Idea,
    pub reason: Option<String>,
    /// By name.
    pub voters: Vec<String>,
}
