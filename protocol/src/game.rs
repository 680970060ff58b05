//! What anyone may know of a game.

use branchess_rules::{
    Basis, BranchId, BySide, Entry, Millis, Points, Settings, Side, State, TimeControl, Turn, Whole,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{CoverageRules, EventId, GameId, Mode, ScenarioCaption, Seq, Tally, TeamId};

/// A game as it stands now.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct GameView {
    pub id: GameId,
    #[schema(value_type = u64)]
    pub seq: Seq,
    pub state: State,
    pub clock: Option<ClockView>,
    pub setup: Setup,
    pub progress: Progress,
    pub last_turn: Option<Turn>,
    pub coverage: CoverageRules,
}

/// Every moment of a game's standing line.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct GameHistory {
    /// The latest event that it takes in.
    #[schema(value_type = u64)]
    pub seq: Seq,
    pub start: State,
    pub steps: Vec<Step>,
}

/// An entry of the record.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct Step {
    pub entry: Entry,
    /// The branches touched, each with only its new move.
    pub changes: State,
    /// The boards on which the turn has a waiting move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Whole>>", optional)]
    pub automatic: Vec<Whole>,
    /// A crowd's final one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tally: Option<Box<Tally>>,
}

/// What is fixed when a game is created.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Setup {
    /// A team without a name goes by its colour.
    pub names: BySide<Option<String>>,
    pub settings: Settings,
    /// How many of the first turns came from a file. The clocks and the right to abort count from there.
    #[serde(default)]
    pub imported_turns: u32,
    /// Set if those turns, or the starting position, are a scenario's.
    #[serde(default)]
    pub scenario: Option<ScenarioCaption>,
    pub time_control: Option<TimeControl>,
    /// After each team has played this many turns here, the live branches are ruled on.
    #[serde(default)]
    pub turn_limit: Option<u32>,
    /// So they are as soon as a team cannot be caught.
    #[serde(default)]
    pub stop_when_decided: bool,
    /// The lobby shows the game.
    pub listed: bool,
    /// The creator plays, and holds no invite but their own team's.
    pub challenge: bool,
    /// Anyone may take the challenge from the lobby.
    #[serde(default)]
    pub open: bool,
    /// So may a program.
    #[serde(default)]
    pub open_to_programs: bool,
    /// Play waits until both captains are ready.
    pub ready_check: bool,
    /// The way that both teams must decide. Without it each captain chooses.
    #[serde(default)]
    pub mode: Option<Mode>,
    /// In `vote` mode, both teams must vote blind first.
    #[serde(default)]
    pub blind_votes: bool,
    /// Both teams are offered moves.
    #[serde(default)]
    pub adviser: bool,
    /// The level of a team that the computer plays.
    #[serde(default)]
    pub computer: BySide<Option<u8>>,
    /// The sides that everyone with the game's address plays, by vote.
    #[serde(default)]
    pub crowd: BySide<bool>,
    /// How many of a crowd may vote from one network address, in each turn.
    #[serde(default)]
    pub voters_per_address: Option<u32>,
    /// The teams in which a program has had a seat during this game.
    #[serde(default)]
    pub programs: BySide<bool>,
    /// How many seconds after the teams the public sees everything.
    #[serde(default)]
    pub delay_s: u32,
    /// The public also gets the discussion, the commentary and the evaluation, this many turns late.
    #[serde(default)]
    pub showcase: Option<u32>,
    /// The games of the match before this one, in order. Colours change from each to the next.
    #[serde(default)]
    pub earlier: Vec<GameId>,
    #[serde(default)]
    pub event: Option<Fixture>,
}

/// A game's place in an event.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Fixture {
    pub id: EventId,
    /// The event's.
    pub name: String,
    /// These two count from 1.
    pub round: usize,
    pub table: usize,
    pub teams: BySide<TeamId>,
    /// The game of the match that starts when this one ends.
    pub next: Option<GameId>,
}

/// The clocks at the moment when the message was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct ClockView {
    #[schema(value_type = u64)]
    pub white_ms: Millis,
    #[schema(value_type = u64)]
    pub black_ms: Millis,
    /// The clock of the side to move is running.
    pub running: bool,
}

/// How the game is going, apart from the boards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Progress {
    pub phase: Phase,
    /// What one captain has agreed to, and the other not yet.
    pub offers: Vec<Offer>,
    /// What keeps play from going on. It goes on when there is none.
    pub holds: Vec<Hold>,
    /// One of the holds is an official's, which the captains cannot lift.
    pub held_by_arbiter: bool,
    /// One team has asked to resume: play goes on after this long even if the other does not answer.
    #[schema(value_type = Option<u64>)]
    pub resumes_in_ms: Option<Millis>,
    /// The next game between these teams. Every token and invite works there too, with colours swapped.
    pub rematch: Option<GameId>,
    /// It is waiting for the game before it in the match to end.
    pub queued: bool,
    /// Once there is one. After a ruling it differs from the score on the boards.
    pub result: Option<GameResult>,
    /// The team that leads by more than all the chips on live branches.
    pub decided: Option<Side>,
    /// Set if the last branches were ruled on, and not played out.
    pub stopped: Option<Stop>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Stop {
    pub cause: StopCause,
    /// For each branch that was live then.
    pub bases: Vec<BranchBasis>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StopCause {
    TurnLimit,
    Decided,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct BranchBasis {
    pub branch: BranchId,
    pub basis: Basis,
}

/// A reason for which play may not go on. Each is lifted apart from the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    /// An official has paused the event's whole round.
    Round,
    /// The arbiter has paused this game.
    Arbiter,
    /// Both captains have agreed to a pause.
    Captains,
    /// The teams could not reach the server. It lifts by itself when they are back.
    Outage,
}

/// What a game counts as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameResult {
    /// After a forfeit, the starting chips for a team that did not forfeit.
    pub score: BySide<Points>,
    /// An official has set the score.
    pub corrected: bool,
    pub forfeited: BySide<bool>,
}

impl GameResult {
    pub fn is_forfeit(&self) -> bool {
        self.forfeited.white || self.forfeited.black
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// For the ready check, or for the game before it in the match.
    Waiting,
    Playing,
    /// It has begun, and has a hold.
    Paused,
    Over,
    /// Called off before both teams had moved, or by an official. Only a ruling gives it a result.
    Aborted,
}

impl Phase {
    pub fn has_ended(self) -> bool {
        matches!(self, Phase::Over | Phase::Aborted)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Offer {
    #[serde(rename = "matter")]
    pub agreement: Agreement,
    pub by: Side,
}

/// Something that happens once both captains agree. On the first three, the arbiter's word is enough.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Agreement {
    /// The ready check. From the arbiter, it also starts the clock at once.
    Start,
    Pause,
    Resume,
    Rematch,
    /// In a decided game: rule on what is left.
    Stop,
    /// In a challenge: make an audience invite.
    Audience,
    /// In a challenge: make an arbiter's invite.
    Arbiter,
}
