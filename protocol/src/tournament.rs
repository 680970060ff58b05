//! The sporting side of an event: its teams, its format, pairings and standings.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterTeam {
    pub name: String,
    #[serde(default)]
    pub members: Vec<RosterMember>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterMember {
    pub name: String,
    #[serde(default)]
    pub captain: bool,
}

/// Counts an event's teams from 0, in order of entry. That is also their seeding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct TeamId(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EventFormat")]
#[schema(as = EventFormat)]
pub enum Format {
    /// Between two teams.
    Match,
    RoundRobin,
    Swiss,
    Knockout,
}

/// Between teams that are level on match points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    GamePoints,
    DirectEncounter,
    SonnebornBerger,
    Buchholz,
}

/// Who goes through when a knockout match is tied.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum KnockoutTie {
    #[default]
    HigherSeed,
    /// The winner of the last game that was not drawn; failing that, the higher seed.
    LastGame,
}

/// How an event is paired and scored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Scheme {
    pub format: Format,
    /// Without it, as many as the format needs for the teams that there are.
    pub rounds: Option<u32>,
    /// In a round robin, teams meet twice.
    pub double: bool,
    pub games_per_match: u32,
    /// A bye's match points: 0, 1 or 2. It also brings none, half or all of a match's game points.
    pub bye_points: u8,
    pub tie_breaks: Vec<TieBreak>,
    pub knockout_tie: KnockoutTie,
}

/// Who meets whom in one round.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    /// The first team has White in the first game.
    pub matches: Vec<[TeamId; 2]>,
    #[serde(default)]
    pub byes: Vec<TeamId>,
}

/// Where a match stands. Each pair is in the order of its teams.
#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct MatchScore {
    /// Of the games that have ended.
    pub game_points: [f64; 2],
    /// Set once the match is over.
    pub match_points: Option<[u8; 2]>,
    /// In a knockout, also of a tied match.
    pub winner: Option<TeamId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct Standing {
    /// Teams that nothing separates share one.
    pub rank: usize,
    /// The name.
    pub team: String,
    pub id: TeamId,
    pub match_points: u32,
    pub game_points: f64,
    /// Of matches. Byes are not among them.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub byes: u32,
    pub withdrawn: bool,
    /// In the event's order.
    pub tie_breaks: Vec<TieBreakValue>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct TieBreakValue {
    pub kind: TieBreak,
    /// `null` where it does not apply, as direct encounter does not to a team that is level with none.
    pub value: Option<f64>,
    /// How it comes about, with its numbers.
    pub explanation: String,
}
