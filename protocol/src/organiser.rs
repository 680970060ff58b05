//! Running an event.

use std::fmt;

use branchess_rules::{BySide, Millis, Points, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    ClockView, EventGame, EventMember, EventView, Format, GameId, GameResult, Hold, Notice, Pairing, Phase,
    ProblemView, RosterTeam, SeatId, Standing, TeamId,
};

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EventAction {
    pub step: EventStep,
    /// For the log.
    #[ts(optional)]
    pub reason: Option<String>,
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum EventStep {
    /// From here to `revoke`, for the organiser.
    AddTeams {
        teams: Vec<RosterTeam>,
    },
    RenameTeam {
        team: TeamId,
        name: String,
    },
    AddMember {
        team: TeamId,
        name: String,
    },
    /// The team forfeits a match that is under way, and is paired no more.
    Withdraw {
        team: TeamId,
    },
    /// Drafts the next round, for review.
    Pair,
    /// Calls the latest round of a knockout off and drafts it again, where a changed result contradicts it.
    PairAgain {
        /// That round's number, as a guard against calling two off.
        round: usize,
    },
    /// Replaces the draft.
    Amend {
        pairing: Pairing,
    },
    /// The next round opens at this Unix time, or once the round before it is over if that is later.
    Schedule {
        at: Option<u64>,
    },
    /// Until the first round opens.
    SetFormat {
        format: Format,
        #[ts(optional)]
        rounds: Option<u32>,
    },
    /// Between rounds: no more are played, and the standings are final.
    End,
    /// Answers with the new arbiter's token.
    AddArbiter {
        name: String,
    },
    /// Opens registration with a new link, or closes it.
    Registration {
        open: bool,
    },
    /// Replaces a link. For a person's, it answers with the new token.
    Revoke {
        link: EventLink,
    },
    /// From here on, for arbiters too.
    Pause,
    Resume,
    Announce {
        text: String,
    },
    /// Of the latest round, in Unix time.
    Deadline {
        at: Option<u64>,
    },
    /// Sets the score that counts for a game that has ended, in place of a forfeit too.
    Correct {
        game: GameId,
        score: BySide<Points>,
    },
    /// `round` and `table` count from 1. Games that have not ended are called off.
    Forfeit {
        round: usize,
        table: usize,
        teams: [bool; 2],
    },
    Captain {
        seat: SeatId,
    },
    /// Whoever leads a team may use this and the next on its applicants, and its captain on its members too.
    Admit {
        seats: Vec<SeatId>,
    },
    Remove {
        seat: SeatId,
    },
    /// A member gives their own seat up, as after pressing the wrong name.
    Leave,
}

#[derive(Debug, Clone, Copy, Deserialize, TS, ToSchema)]
#[serde(tag = "of", rename_all = "snake_case", deny_unknown_fields)]
pub enum EventLink {
    /// With its code. Members who have joined stay.
    Team { team: TeamId },
    /// Those who came in by it are put out.
    Audience,
    /// The organiser's, an arbiter's or a member's. A member's roster seat can then be claimed again.
    Person { seat: SeatId },
}

#[derive(Debug, Default, Serialize, TS, ToSchema)]
pub struct EventReceipt {
    /// It is not shown again.
    pub token: Option<String>,
}

/// An event as its organiser and arbiters see it, without any delay.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct DeskView {
    pub event: EventView,
    pub you: SeatId,
    /// The organiser first.
    pub officials: Vec<Official>,
    /// In the order of the event's teams.
    pub teams: Vec<TeamDetails>,
    /// These two are for the organiser only.
    pub audience_invite: Option<String>,
    pub registration_invite: Option<String>,
    pub draft: Option<RoundDraft>,
    /// A changed result contradicts the latest round, so `pair_again` applies.
    pub can_pair_again: bool,
    /// The Unix time of a scheduled round that did not open, and now waits for the organiser.
    pub missed: Option<u64>,
    /// For each table of the latest round, of the game that it has reached.
    pub health: Vec<GameHealth>,
    pub log: Vec<Notice>,
    /// The server's Unix time.
    pub now: u64,
}

/// The part of a [`DeskView`] that changes all the time.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct EventHealth {
    pub health: Vec<GameHealth>,
    pub now: u64,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct Official {
    pub seat: SeatId,
    pub name: String,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct TeamDetails {
    /// These two are for the organiser only.
    pub invite: Option<String>,
    pub code: Option<String>,
    pub members: Vec<EventMember>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct RoundDraft {
    pub pairing: Pairing,
    /// A result has changed since it was made, and so has the pairing that the results would give.
    pub outdated: bool,
    pub concerns: Vec<DraftWarning>,
    /// The concerns, in English.
    pub warnings: Vec<String>,
}

/// What is unusual in a pairing. Teams are given by name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum DraftWarning {
    /// They have met so many `times` already.
    Rematch { first: String, second: String, times: u32 },
    /// It has had a bye so many `times` already.
    FurtherBye { team: String, times: u32 },
    /// It has no match and no bye.
    LeftOut { team: String },
    /// It would start a third match running on this side.
    ColourRun { team: String, side: Side },
    /// The round cannot be opened like this.
    Unplayable { problem: ProblemView },
}

impl fmt::Display for DraftWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rematch { first, second, times } => {
                write!(f, "{first} and {second} have already met {}.", how_often(*times))
            }
            Self::FurtherBye { team, times } => {
                write!(f, "{team} has already had a bye {}.", how_often(*times))
            }
            Self::LeftOut { team } => write!(f, "{team} has no match and no bye."),
            Self::ColourRun { team, side } => {
                write!(f, "{team} would start with {side} in a third match running.")
            }
            Self::Unplayable { problem } => f.write_str(&problem.message),
        }
    }
}

fn how_often(times: u32) -> String {
    match times {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{times} times"),
    }
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct GameHealth {
    pub id: GameId,
    pub phase: Phase,
    pub holds: Vec<Hold>,
    pub ply: u32,
    pub to_move: Side,
    pub boards: usize,
    /// The result's, once there is one.
    pub score: BySide<Points>,
    pub result: Option<GameResult>,
    pub clock: Option<ClockView>,
    /// How long the turn, or the pause, has lasted.
    #[schema(value_type = u64)]
    pub waiting_ms: Millis,
    /// How many of each team are connected.
    pub online: BySide<usize>,
    /// How long nothing has been heard of a team that has been connected.
    pub silent_ms: BySide<Option<u64>>,
    /// Those that wait for an answer.
    pub calls: Vec<Notice>,
}

/// What happened between two Unix times.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ProgressReport {
    pub name: String,
    pub from: u64,
    pub to: u64,
    pub played: Vec<ResultRow>,
    /// Open and without a result at the end of the range.
    pub due: Vec<ResultRow>,
    /// Rulings and calls, each with the game that it was in.
    pub problems: Vec<Incident>,
    /// As at the end of the range.
    pub standings: Vec<Standing>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ResultRow {
    pub round: usize,
    pub table: usize,
    /// Within its match, from 1.
    pub number: usize,
    pub names: BySide<String>,
    pub forfeited: BySide<bool>,
    pub deadline: Option<u64>,
    pub game: EventGame,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Incident {
    /// `null` if it is about the whole event.
    pub place: Option<IncidentPlace>,
    /// The place, in English.
    pub game: Option<String>,
    pub notice: Notice,
}

impl Incident {
    pub fn new(place: Option<IncidentPlace>, notice: Notice) -> Incident {
        Incident { game: place.as_ref().map(ToString::to_string), place, notice }
    }
}

/// The game in which something happened.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct IncidentPlace {
    pub round: usize,
    pub names: BySide<String>,
}

impl fmt::Display for IncidentPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Round {}, {} v {}", self.round, self.names.white, self.names.black)
    }
}
