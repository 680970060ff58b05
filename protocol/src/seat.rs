//! Getting into a game: invites, tokens and roles.

use branchess_rules::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// What an invite opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum InviteKind {
    White,
    Black,
    Audience,
    Arbiter,
}

impl InviteKind {
    pub const ALL: [InviteKind; 4] =
        [InviteKind::White, InviteKind::Black, InviteKind::Audience, InviteKind::Arbiter];

    /// The team that it is for, if it is a team's.
    pub fn side(self) -> Option<Side> {
        match self {
            InviteKind::White => Some(Side::White),
            InviteKind::Black => Some(Side::Black),
            InviteKind::Audience | InviteKind::Arbiter => None,
        }
    }
}

impl From<Side> for InviteKind {
    fn from(side: Side) -> InviteKind {
        match side {
            Side::White => InviteKind::White,
            Side::Black => InviteKind::Black,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Captain,
    Member,
    /// Waits to be let into a closed room, and sees nothing of it meanwhile.
    Applicant,
    Audience,
    Arbiter,
}

/// Names one person in a game, or in all the games of an event. Random, so that it tells nothing of who else has joined.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatId(pub u32);

/// The invites that someone may hand on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Invites {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audience: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arbiter: Option<String>,
    /// In a challenge: seats the other captain, once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<String>,
    /// Moves one's own seat to another device, once, within a quarter of an hour of being made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_seat: Option<String>,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct InviteQuery {
    pub invite: String,
}

/// What joining with an invite would give.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct InviteView {
    pub role: Role,
    pub side: Option<Side>,
    /// For an invite that moves a seat, whose it is.
    pub name: Option<String>,
    /// The devices that hold that seat will keep it.
    pub shares_seat: bool,
}

#[derive(Debug, Clone, Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    pub invite: String,
    pub name: String,
    /// A random secret of at least 32 characters. Joining again with the same invite and key leads to the
    /// same seat, so a lost answer costs nobody the captaincy or a one-use link.
    #[ts(optional)]
    pub key: Option<String>,
    /// A program says so here, and everyone is told. False by default.
    #[ts(optional)]
    pub program: Option<bool>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Joined {
    pub token: String,
    pub role: Role,
    pub side: Option<Side>,
    pub seat: SeatId,
    pub invites: Invites,
}

/// Who is in the game, as far as one person may know.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct SeatsView {
    pub you: SeatId,
    /// In order of joining.
    pub people: Vec<Person>,
    /// The audience has more people than are listed.
    pub more_audience: bool,
    pub invites: Invites,
    /// The viewer's own room needs the captain's approval to enter.
    pub closed: bool,
    /// The viewer's own team has asked for people in the lobby.
    pub asks_for_people: bool,
    /// The viewer may delete the game.
    pub may_delete: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Person {
    pub seat: SeatId,
    pub name: String,
    pub role: Role,
    pub side: Option<Side>,
    pub online: bool,
    /// Counts a team's people in order of joining, and never changes. Pages pick a colour by it.
    pub number: usize,
    /// The captain has named this member as deputy.
    pub deputy: bool,
    /// By the arbiter.
    pub muted: bool,
    /// The seat's holder has said that it is one.
    pub program: bool,
}
