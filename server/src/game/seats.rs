//! The private log of who may come in, and who has.

use std::collections::{BTreeMap, HashMap};

use branchess_protocol::{Door, Fault, JoinRequest, Problem, Role, SeatId};
use branchess_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use super::{
    Fold, Stamped,
    log::{Log, Stamp},
    secret::{self, Digest},
    text,
};

/// The most people who may come in through one door.
const CAPACITY: usize = 50;
const AUDIENCE_CAPACITY: usize = 500;
const SHORTEST_KEY: usize = 32;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SeatFact {
    /// Replaces the door's invite.
    Invited(Door, Invite),
    Joined(Seat),
    TokenIssued(SeatId, Digest),
}

/// Unlike a token, an invite is kept readable: those who came in by it pass it on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Invite {
    pub(super) secret: String,
    /// It is replaced as soon as it has been used.
    pub(super) once: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Seat {
    pub(super) id: SeatId,
    pub(super) name: String,
    pub(super) door: Door,
    /// Of the invite and the key that it was taken with.
    key: Option<Digest>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Seats {
    pub(super) invites: BTreeMap<Door, Invite>,
    /// In order of joining.
    pub(super) all: Vec<Seat>,
    captains: BySide<Option<SeatId>>,
    tokens: HashMap<Digest, SeatId>,
}

impl SeatFact {
    pub(super) fn fresh_invite(door: Door, once: bool) -> SeatFact {
        SeatFact::Invited(door, Invite { secret: secret::fresh(), once })
    }

    /// The same fact for a game in which the teams have changed colours.
    pub(super) fn swapped(&self) -> SeatFact {
        let mut fact = self.clone();
        if let SeatFact::Invited(door, _) | SeatFact::Joined(Seat { door, .. }) = &mut fact {
            *door = door.side().map_or(*door, |side| (!side).into());
        }
        fact
    }
}

impl Fold for Seats {
    type Fact = SeatFact;
    type News = ();

    fn apply(&mut self, entry: &Stamped<SeatFact>) -> Result<(), Problem> {
        match entry.fact.clone() {
            SeatFact::Invited(door, invite) => {
                self.invites.insert(door, invite);
            }
            SeatFact::Joined(seat) => {
                if let Some(side) = seat.door.side() {
                    self.captains[side].get_or_insert(seat.id);
                }
                self.all.push(seat);
            }
            SeatFact::TokenIssued(seat, token) => {
                self.tokens.insert(token, seat);
            }
        }
        Ok(())
    }
}

impl Seats {
    pub(super) fn get(&self, id: SeatId) -> Option<&Seat> {
        self.all.iter().find(|seat| seat.id == id)
    }

    pub(super) fn holder(&self, token: &Digest) -> Result<&Seat, Problem> {
        let seat = self.tokens.get(token).and_then(|&id| self.get(id));
        seat.ok_or_else(|| {
            Fault::Unauthorized.because("This token holds no seat in this game. Join with an invite.")
        })
    }

    pub(super) fn captain(&self, side: Side) -> Option<SeatId> {
        self.captains[side]
    }

    /// The role behind `door` of the person in seat `id`, or with `None`, of the next to come in.
    pub(super) fn role(&self, door: Door, id: Option<SeatId>) -> Role {
        match door.side() {
            Some(side) if self.captains[side] == id => Role::Captain,
            Some(_) => Role::Member,
            None if door == Door::Arbiter => Role::Arbiter,
            None => Role::Audience,
        }
    }

    pub(super) fn door_of(&self, invite: &str) -> Result<Door, Problem> {
        let given = Digest::of(invite);
        let found = self.invites.iter().find(|(_, invite)| Digest::of(&invite.secret) == given);
        found.map(|(&door, _)| door).ok_or_else(|| {
            Fault::BadInvite.because(
                "This invite is not valid: it is incomplete, used up or replaced. Ask for a new one.",
            )
        })
    }

    fn unused_id(&self) -> SeatId {
        loop {
            let id = SeatId(u32::from_le_bytes(secret::random()));
            if self.get(id).is_none() {
                return id;
            }
        }
    }
}

impl Log<Seats> {
    /// Seats a person, and returns their token.
    pub(super) fn join(&mut self, request: &JoinRequest, stamp: Stamp) -> Result<String, Problem> {
        if request.key.as_ref().is_some_and(|key| key.len() < SHORTEST_KEY) {
            return Err(Problem::malformed(format!("A key has at least {SHORTEST_KEY} characters.")));
        }
        let key = request.key.as_ref().map(|key| Digest::of(&format!("{} {key}", request.invite)));
        let id = match self.all.iter().find(|seat| key.is_some() && seat.key == key) {
            Some(seat) => seat.id,
            None => self.admit(request, key, stamp)?,
        };
        let token = secret::fresh();
        self.push(stamp, SeatFact::TokenIssued(id, Digest::of(&token)))?;
        Ok(token)
    }

    fn admit(&mut self, request: &JoinRequest, key: Option<Digest>, stamp: Stamp) -> Result<SeatId, Problem> {
        let door = self.door_of(&request.invite)?;
        let capacity = if door == Door::Audience { AUDIENCE_CAPACITY } else { CAPACITY };
        if self.all.iter().filter(|seat| seat.door == door).count() >= capacity {
            return Err(Fault::Full.because(format!("This invite has already let in its {capacity} people.")));
        }
        let id = self.unused_id();
        self.push(stamp, SeatFact::Joined(Seat { id, name: text::name(&request.name)?, door, key }))?;
        if self.invites[&door].once {
            self.push(stamp, SeatFact::fresh_invite(door, false))?;
        }
        Ok(id)
    }
}
