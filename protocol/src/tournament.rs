//! The sporting side of an event: its teams, its format, pairings and standings.

use std::fmt;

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
    pub working: TieBreakWorking,
    /// The working, in English.
    pub explanation: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TieBreakWorking {
    /// Direct encounter, for a team that is level with none.
    NotNeeded,
    /// Direct encounter, where two of the `teams` that are level have not met.
    NotMet { teams: usize, first: String, second: String },
    /// It has no terms until a result counts.
    Sum { of: TieBreak, terms: Vec<TieBreakTerm>, total: f64 },
}

impl fmt::Display for TieBreakWorking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotNeeded => f.write_str("Not needed: no other team is level with it."),
            Self::NotMet { teams, first, second } => {
                write!(f, "Not used: of the {teams} teams that are level, {first} and {second} have not met.")
            }
            Self::Sum { terms, .. } if terms.is_empty() => f.write_str("No result counts yet."),
            Self::Sum { of, terms, total } => {
                let heading = match of {
                    TieBreak::GamePoints => "Match by match",
                    TieBreak::DirectEncounter => "Match points against the teams it is level with",
                    TieBreak::SonnebornBerger => "Each result times the opponent's match points",
                    TieBreak::Buchholz => "The opponents' match points",
                };
                let terms: Vec<String> = terms.iter().map(ToString::to_string).collect();
                write!(f, "{heading}: {} = {}.", terms.join(" + "), two_decimals(*total))
            }
        }
    }
}

/// What one round adds to a tie-break.
#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct TieBreakTerm {
    pub points: f64,
    /// In Sonneborn-Berger, the team's own result: with 0, 1 or 2, none, half or all of `points` counts.
    pub match_points: Option<u8>,
    pub source: TermSource,
}

impl fmt::Display for TieBreakTerm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = match self.match_points {
            None => "",
            Some(0) => "0 × ",
            Some(1) => "½ × ",
            Some(_) => "1 × ",
        };
        write!(f, "{share}{} {}", two_decimals(self.points), self.source)
    }
}

/// Where a term's points come from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TermSource {
    /// The team scored them in a match.
    Match {
        opponent: String,
        forfeit: bool,
    },
    /// The team got them for a bye.
    Bye,
    /// An opponent's match points. With `missed_as_draws`, the last rounds that it missed count as draws.
    Opponent {
        opponent: String,
        forfeit: bool,
        missed_as_draws: bool,
    },
    /// The team's own match points stand in for an opponent's, here and in the next two.
    OwnForBye,
    OwnForAbsence,
    OwnForForfeit {
        opponent: String,
    },
    /// A draw in each of the event's rounds stands in for an opponent's match points, here and in the next.
    DrawsForBye,
    DrawsForAbsence,
}

impl fmt::Display for TermSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Match { opponent, forfeit: true } => write!(f, "against {opponent} (forfeit)"),
            Self::Match { opponent, forfeit: false } => write!(f, "against {opponent}"),
            Self::Bye => f.write_str("for a bye"),
            Self::Opponent { opponent, forfeit, missed_as_draws } => {
                let forfeit = if *forfeit { ", forfeit" } else { "" };
                let draws = if *missed_as_draws { ", its last missed rounds as draws" } else { "" };
                write!(f, "({opponent}{forfeit}{draws})")
            }
            Self::OwnForBye => f.write_str("(its own, for a bye)"),
            Self::OwnForAbsence => f.write_str("(its own, for a round missed)"),
            Self::OwnForForfeit { opponent } => write!(f, "(its own, for the forfeit with {opponent})"),
            Self::DrawsForBye => f.write_str("(a draw in each round, for a bye)"),
            Self::DrawsForAbsence => f.write_str("(a draw in each round, for a round missed)"),
        }
    }
}

fn two_decimals(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
