//! Getting into an event's team, and finding its game.

use branchess_rules::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ClubId, EventId, GameId, Notice, RosterTeam, SeatId, TeamId};

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct EventMember {
    pub seat: SeatId,
    pub name: String,
    pub captain: bool,
    /// Somebody holds the seat.
    pub claimed: bool,
    /// Waits for approval. If the team has a member of this name, it is to take that seat over.
    pub applicant: bool,
}

/// What a team's invite leads to.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct TeamRoster {
    pub event: String,
    pub team: String,
    pub members: Vec<EventMember>,
    /// The team's room is not closed, so anyone with the invite gets in.
    pub open: bool,
    pub showcase: Option<u32>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct EventSeat {
    /// It holds the same seat in each of the team's games.
    pub token: String,
    pub team: TeamId,
}

/// A team's place in the event, for one of its members.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct TeamHome {
    pub event: String,
    pub team: TeamId,
    pub name: String,
    pub you: SeatId,
    pub members: Vec<EventMember>,
    /// Who can let applicants in: the captain, or while the captain is away, a deputy.
    pub lead: Option<SeatId>,
    /// Where the team's members should be now.
    pub place: Place,
    /// The game of `place`, if it has one.
    pub game: Option<Appointment>,
    /// The latest round's number, or 0.
    pub round: usize,
    pub bye: bool,
    pub withdrawn: bool,
    pub finished: bool,
    pub scheduled: Option<u64>,
    /// The round's, in Unix time, while the team has a game to play in it.
    pub deadline: Option<u64>,
    pub log: Vec<Notice>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Place {
    Game(Appointment),
    /// For the next round, or for the others to finish the last.
    Waiting {
        /// False once the last round has been paired.
        more_rounds: bool,
    },
    /// The team has withdrawn, or has lost in a knockout.
    Out {
        withdrawn: bool,
    },
    /// The event is over.
    Over {
        /// By name. Teams that nothing separates share first place.
        winners: Vec<String>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Appointment {
    pub id: GameId,
    pub side: Side,
    pub opponents: String,
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Registration {
    pub invite: String,
    pub team: RosterTeam,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CodeQuery {
    /// As on a team's or a club member's card. Case, spaces and hyphens do not matter.
    pub code: String,
}

/// It has an event for a team's code, and a club for a member's.
#[derive(Debug, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct CodeAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<EventId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    pub invite: String,
}
