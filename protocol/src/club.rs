//! A lasting group of people, such as a class. A member is known by one [`SeatId`] for as long as the club lasts.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ClubId, EventId, EventSetup, NewEvent, SeatId, TeamId};

#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClub {
    pub name: String,
    #[serde(default)]
    pub members: Vec<String>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct CreatedClub {
    pub id: ClubId,
    /// The organiser's.
    pub token: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubSummary {
    pub id: ClubId,
    pub name: String,
    pub members: usize,
    pub archived: bool,
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum ClubStep {
    /// From here to `archive`, for the organiser.
    Rename {
        name: String,
    },
    /// Names that the club has already are passed over.
    AddMembers {
        names: Vec<String>,
    },
    RenameMember {
        member: SeatId,
        name: String,
    },
    /// The old card stops working, and the member's devices are signed out.
    NewCard {
        member: SeatId,
    },
    /// Replaces the link at which members choose their name.
    NewInvite,
    /// Their devices stop working, and their names can be chosen again. Their cards stay.
    SignOut {
        members: Vec<SeatId>,
    },
    /// Takes the member's name and words out of the club and all its events, for good.
    Erase {
        member: SeatId,
    },
    /// An archived club can be read, and takes nothing new.
    Archive {
        archived: bool,
    },
    /// Puts a latecomer into a team, by default the smallest. A member may do that for themselves.
    Place {
        event: EventId,
        member: SeatId,
        #[ts(optional)]
        team: Option<TeamId>,
    },
    /// From then on the token holds its owner's seat in that event, and so in its games.
    Enter {
        event: EventId,
    },
    /// From here on, for members. Answers with an invite that works once, within a quarter of an hour.
    AddDevice,
    /// The holders of these tokens use the same device as the sender, and so are dealt into one team.
    Share {
        tokens: Vec<String>,
    },
    /// Signs this device out.
    Leave,
}

#[derive(Debug, Default, Serialize, TS, ToSchema)]
pub struct ClubReceipt {
    /// For `add_device`.
    pub invite: Option<String>,
    /// For `place`, and a member's `enter`.
    pub team: Option<TeamId>,
}

/// What the club's link, a member's card or an invite for another device leads to.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ClubInviteView {
    pub club: String,
    /// Whose it is, unless it is the club's link.
    pub member: Option<String>,
    /// For the club's link: the members who have no device.
    pub free: Vec<String>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ClubSeat {
    pub token: String,
    pub member: SeatId,
    pub name: String,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct ClubEvent {
    pub id: EventId,
    pub name: String,
    /// The Unix time at which it was created.
    pub at: u64,
}

/// The club as one member sees it.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ClubHome {
    pub club: String,
    pub archived: bool,
    pub name: String,
    pub latest: Option<ClubEvent>,
    /// It was created in the last twelve hours.
    pub is_today: bool,
    /// The member has been put into one of its teams.
    pub is_placed: bool,
}

/// The club as its organiser sees it.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ClubDesk {
    pub name: String,
    pub archived: bool,
    /// These two lead to where members choose their name.
    pub invite: String,
    pub code: String,
    pub members: Vec<ClubMember>,
    /// How many it has had.
    pub events: usize,
    pub latest: Option<ClubEvent>,
    pub is_today: bool,
    /// The latest event's, which `again` repeats.
    pub rules: Option<EventSetup>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ClubMember {
    pub seat: SeatId,
    pub name: String,
    /// These two are on the member's card.
    pub invite: String,
    pub code: String,
    pub devices: usize,
    /// The club's link offers this name.
    pub is_free: bool,
    /// One of the devices has had the club's page open in the last ten minutes.
    pub is_here: bool,
    /// Members with the same number share a device.
    pub sharing: Option<usize>,
    /// In a team of the latest event.
    pub is_placed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    Random,
    /// The teams' mean strengths are close.
    Strength,
    /// Few meet their recent teammates.
    NewTeammates,
    /// The teams of the last event that was played. Newcomers go into the smallest.
    Same,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DealRequest {
    pub here: Vec<SeatId>,
    /// How many. `same` needs it only where too little is left of the last teams.
    pub teams: usize,
    pub by: Dealing,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Deal {
    /// Each with its captain first.
    pub teams: Vec<Vec<SeatId>>,
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClubEvent {
    pub plan: EventPlan,
    pub teams: Vec<ClubTeam>,
    /// How many events the club has had, as a guard against starting two.
    #[ts(optional)]
    pub after: Option<usize>,
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum EventPlan {
    /// By default it is not listed, and a bye in a Swiss counts as a draw. Its own `teams` are guests.
    New(Box<NewEvent>),
    /// With the rules of the latest event.
    Again { name: String },
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClubTeam {
    pub name: String,
    /// The captain first.
    pub members: Vec<SeatId>,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExerciseAnswer {
    /// Its title.
    pub exercise: String,
    /// An index of its `choices`.
    pub choice: usize,
}

/// What members have done between two Unix times.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ClubProgress {
    pub club: String,
    pub from: u64,
    pub to: u64,
    /// Those that were created then and have had a round, the oldest first. A member is told only their own.
    pub events: Vec<ClubEvent>,
    /// How many there were in all.
    pub held: usize,
    /// All of them for the organiser, and their own for a member.
    pub members: Vec<MemberProgress>,
    /// The games whose mistakes the engine has yet to count. Asking for this has it go on.
    pub unreviewed: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct MemberProgress {
    pub name: String,
    /// Events in which they had a team.
    pub attended: usize,
    /// Without forfeits.
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    /// Different exercises: those tried, and those that were right at the first try of a day.
    pub exercises: usize,
    pub solved: usize,
    pub proposals: usize,
    pub adopted: usize,
    /// Their teams' moves in reviewed games, and how many of those are marked `?` or `??`.
    pub moves: usize,
    pub mistakes: usize,
    /// From all their games against other members up to the end of the range, if there are any. It starts from 1000.
    pub strength: Option<f64>,
    /// One standard deviation.
    pub uncertainty: Option<f64>,
}
