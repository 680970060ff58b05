//! What anyone may know of an event.

use branchess_rules::{BySide, Points, Settings, TimeControl, Whole, json};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    EventId, Format, GameId, GameResult, GameSummary, KnockoutTie, MatchScore, Mode, Notice, Phase,
    RosterTeam, Scenario, Scheme, Setup, Standing, TeamId, TieBreak,
};

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewEvent {
    pub name: String,
    pub format: Format,
    /// By default, as many as the format needs.
    pub rounds: Option<Whole>,
    /// 1 by default.
    pub games_per_match: Option<Whole>,
    /// In order of seeding. More can be added later.
    pub teams: Option<Vec<RosterTeam>>,
    /// In a round robin, teams meet twice.
    pub double: Option<bool>,
    /// By default 2 in a Swiss, and otherwise 0.
    pub bye_points: Option<Whole>,
    /// By default game points, direct encounter, Sonneborn-Berger, Buchholz.
    pub tie_breaks: Option<Vec<TieBreak>>,
    pub knockout_tie: Option<KnockoutTie>,
    /// This and the next eleven are as for a game.
    #[serde(default, deserialize_with = "json::optional_object")]
    pub settings: Option<Settings>,
    #[serde(default, deserialize_with = "json::optional_object")]
    pub clock: Option<TimeControl>,
    pub turn_limit: Option<Whole>,
    pub stop_when_decided: Option<bool>,
    #[serde(default, deserialize_with = "json::optional_object")]
    pub scenario: Option<Scenario>,
    pub mode: Option<Mode>,
    pub blind_votes: Option<bool>,
    pub adviser: Option<bool>,
    pub delay_s: Option<Whole>,
    pub showcase: Option<Whole>,
    pub listed: Option<bool>,
    /// Each game waits for its captains, instead of all clocks starting with the round.
    pub ready_check: Option<bool>,
    /// A round's deadline comes this long after it opens. None by default.
    pub round_minutes: Option<Whole>,
    /// The public page names the members. False by default.
    pub show_members: Option<bool>,
    /// The round pauses if every team loses its connection at once. True by default.
    pub pause_on_outage: Option<bool>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct CreatedEvent {
    pub id: EventId,
    /// The organiser's. It also holds the arbiter's seat in every game of the event.
    pub token: String,
    pub teams: Vec<TeamInvite>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct TeamInvite {
    pub name: String,
    /// It lets the team's members into the event, and so into each of its games.
    pub invite: String,
}

/// What is fixed when an event is created, or for the format, when its first round opens.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct EventSetup {
    pub name: String,
    pub scheme: Scheme,
    /// What every game's setup starts from.
    pub games: Setup,
    pub round_minutes: Option<u32>,
    pub show_members: bool,
    pub pause_on_outage: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct EventSummary {
    pub id: EventId,
    pub name: String,
    pub format: Format,
    pub teams: usize,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct EventList {
    /// The newest first.
    pub events: Vec<EventSummary>,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct EventView {
    pub id: EventId,
    pub setup: EventSetup,
    /// A `TeamId` is an index into this.
    pub teams: Vec<TeamView>,
    pub planned_rounds: u32,
    pub rounds: Vec<RoundView>,
    /// In a knockout, each round's places in order. A bye has one team, and a place that is not decided none.
    pub bracket: Vec<Vec<[Option<TeamId>; 2]>>,
    /// Where the bracket no longer follows from the results.
    pub bracket_notes: Vec<BracketNote>,
    /// In a round robin, the matches that withdrawn teams will not play. Each counts as a forfeit.
    pub walkovers: Vec<Walkover>,
    /// What a bye adds to a team's game points, where it counts at all.
    pub bye_game_points: Option<f64>,
    pub standings: Vec<Standing>,
    /// For each table of the latest round, the game that it has reached.
    pub tables: Vec<GameSummary>,
    /// The Unix time at which the next round opens by itself.
    pub scheduled: Option<u64>,
    /// An official has paused the round, or all its games wait for their teams after an outage.
    pub paused: bool,
    /// The ruling that has paused it, if one has. Its `reason` is as late as the broadcast.
    pub paused_by: Option<Notice>,
    pub finished: bool,
    pub announcements: Vec<Notice>,
}

/// A knockout match whose result was changed after the next round had been paired.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct BracketNote {
    /// The match's, from 1.
    pub round: usize,
    pub went_through: Option<TeamId>,
    /// As the result stands now.
    pub winner: Option<TeamId>,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct Walkover {
    /// From 1: the round in which its other team has no match, once that round is paired.
    pub round: Option<usize>,
    pub teams: [TeamId; 2],
    pub forfeited: [bool; 2],
    pub score: MatchScore,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct TeamView {
    pub name: String,
    pub withdrawn: bool,
    /// Empty unless the event shows them.
    pub members: Vec<String>,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct RoundView {
    /// These two are Unix times.
    pub opened: u64,
    pub deadline: Option<u64>,
    pub over: bool,
    pub matches: Vec<MatchView>,
    /// Without the teams that have a walkover in this round.
    pub byes: Vec<TeamId>,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct MatchView {
    pub teams: [TeamId; 2],
    pub games: Vec<EventGame>,
    pub forfeited: [bool; 2],
    pub score: MatchScore,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct EventGame {
    pub id: GameId,
    pub teams: BySide<TeamId>,
    pub phase: Phase,
    pub result: Option<GameResult>,
    /// The result's, unless it is a forfeit.
    pub score: Option<BySide<Points>>,
    /// What that counts as in the standings.
    pub game_points: Option<BySide<f64>>,
    /// The arbiter has set the score.
    pub corrected: bool,
    /// Unix time.
    pub ended: Option<u64>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Standings {
    pub standings: Vec<Standing>,
}

#[derive(Debug, Clone, Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// The number that it should have, as a guard against opening two.
    #[ts(optional)]
    pub round: Option<usize>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct OpenedRound {
    pub round: usize,
    pub matches: Vec<OpenedMatch>,
    /// The first of `byes`.
    pub bye: Option<String>,
    pub byes: Vec<String>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct OpenedMatch {
    /// The first has White in the first game.
    pub teams: [String; 2],
    /// They run one after another.
    pub games: Vec<GameId>,
}
