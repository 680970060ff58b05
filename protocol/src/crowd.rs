//! A side that is played by everyone who has the game's address.

use branchess_rules::{Turn, Whole};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Idea, ProblemView};

/// For the side to move. It has a `board` and a `move`, or else an `idea`, and replaces the voter's earlier answer to the
/// same question.
#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CrowdVote {
    /// The device's own random secret, of at least 32 characters. In a relayed vote, any name for the viewer.
    pub voter: String,
    pub ply: Whole,
    pub board: Option<Whole>,
    /// In SAN or UCI.
    pub r#move: Option<String>,
    /// A move, a Pass, or a Selection that deals all its chips to one board.
    pub idea: Option<Idea>,
}

/// How the votes for one turn stand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Tally {
    pub ply: u32,
    pub voters: u32,
    /// The five leading ideas of each question, the best supported first.
    pub counts: Vec<VoteCount>,
    /// What the votes give. A board without any has no move in it.
    pub turn: Turn,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct VoteCount {
    pub idea: Idea,
    pub votes: u32,
    /// All the votes on that board's move. For a Pass or a Selection, all the turn's voters.
    pub of: u32,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RelayedVotes {
    pub votes: Vec<CrowdVote>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RelayReceipt {
    /// For each vote in order, why it was refused, or `null` if it counts.
    pub refusals: Vec<Option<ProblemView>>,
}
