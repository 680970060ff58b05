//! What an access log stores.

use branchess_protocol::{GameId, Procedure, PushDevice, SeatId, TeamId};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};

use super::{DEVICES, Digest};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccessFact {
    /// It gets the next [`TeamId`]. The teams of a standalone game have their names in its setup instead.
    TeamAdded(String),
    Renamed(TeamId, String),
    /// Replaces the group's invite.
    Invited(Group, Invite),
    Closed(TeamId, bool),
    AsksForPeople(TeamId, bool),
    /// In an event: how the team's next games begin.
    Procedure(TeamId, Procedure),
    Added {
        seat: SeatId,
        name: String,
        group: Group,
        entry: Entry,
    },
    /// Replaces all that the person's devices hold. Without a token, the seat can be claimed by name.
    Issued(SeatId, Credentials),
    /// In a club: replaces the invite and the code that are the member's own.
    Card(SeatId, Invite),
    NameChanged {
        seat: SeatId,
        name: String,
    },
    /// In a club's event: who holds the seat, by their seat in the club.
    Linked {
        seat: SeatId,
        member: SeatId,
    },
    Admitted(SeatId),
    /// The applicant's device holds the seat from now on, and no other does.
    TakenOver {
        seat: SeatId,
        applicant: SeatId,
    },
    /// An official has taken the seat from its holder, so what an arbiter ruled on that holder lapses.
    Reassigned(SeatId),
    Removed(SeatId),
    Captain(SeatId),
    Deputy(SeatId),
    MoveOffered(SeatId, Transfer),
    /// It lasts as long as the token does.
    PushOn {
        seat: SeatId,
        token: Digest,
        device: PushDevice,
    },
    /// With the device's endpoint.
    PushOff(SeatId, String),
    /// Someone has been erased from the entries before this one, here and in the event's other logs.
    Rewritten,
}

/// Whom an invite is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Team(TeamId),
    Audience,
    /// Arbiters. An event's first is its organiser.
    Officials,
    /// Of a club.
    Members,
}

/// How a person came to be listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Roster,
    Joined,
    Applied,
}

/// Unlike a token, an invite is kept readable: those who came in by it pass it on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Invite {
    pub secret: String,
    /// It is replaced as soon as it has been used.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub once: bool,
    /// What a team's or a member's card has beside its QR code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Credentials {
    pub tokens: Vec<Digest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<JoinKey>,
    /// For an event's seat that was claimed at its games' own routes: the token that holds it in each of those games.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub claims: Vec<(GameId, Digest)>,
    /// Whoever holds them has said that it is a program.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
}

impl Credentials {
    /// With no game, it is asked of the event itself.
    pub(super) fn admit(&self, token: &Digest, game: Option<GameId>) -> bool {
        let mut claims = self.claims.iter().filter(|&&(claimed, _)| Some(claimed) == game).peekable();
        match claims.peek() {
            Some(_) => claims.any(|(_, claim)| claim == token),
            None => self.tokens.contains(token),
        }
    }

    /// A program that joins game after game under one name gets its seat again in each.
    pub(super) fn can_be_claimed_again_in(&self, game: GameId) -> bool {
        !self.claims.is_empty() && self.claims.iter().all(|&(claimed, _)| claimed != game)
    }

    /// Where that makes too many, the device that came first is signed out.
    pub(crate) fn with_device(mut self, token: Digest) -> Credentials {
        self.tokens.push(token);
        self.tokens.drain(..self.tokens.len().saturating_sub(DEVICES));
        self
    }

    pub(super) fn all_tokens(&self) -> impl Iterator<Item = &Digest> {
        self.tokens.iter().chain(self.claims.iter().map(|(_, token)| token))
    }
}

/// What a repeated join is known by.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct JoinKey {
    /// Of the invite and the key.
    pub digest: Digest,
    /// Goes into the token, so that a revoked one does not come back when the key is used again.
    pub salt: String,
}

/// An invite that moves a seat to another device.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Transfer {
    pub secret: String,
    /// Unix time.
    pub expires: Millis,
    /// The devices that hold the seat keep it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keep: bool,
}
