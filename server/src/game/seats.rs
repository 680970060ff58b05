//! The private log of who may come in, and who has.

use std::collections::{BTreeMap, HashMap};

use branchess_protocol::{Door, Fault, Problem, Role, SeatId};
use branchess_rules::{BySide, Millis, Side};
use serde::{Deserialize, Serialize};

use super::secret::{self, Digest};
use crate::{
    store::{Fold, Stamped},
    team::Team,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SeatFact {
    /// Replaces the door's invite.
    Invited(Door, Invite),
    Joined(Seat),
    TokenIssued(SeatId, Digest),
    Closed(Side, bool),
    Admitted(SeatId),
    Removed(SeatId),
    Captain(SeatId),
    Deputy(SeatId),
    MoveOffered(SeatId, Transfer),
    /// The seat's old tokens are void. With the key that it was taken over with.
    Moved(SeatId, Option<Digest>),
    /// Its tokens are void, and it can be claimed by name again.
    Vacated(SeatId),
    Muted(SeatId, bool),
    /// The event has moved on, so no turn can be taken back. It is here because the public is not to be told yet.
    Sealed,
}

/// Unlike a token, an invite is kept readable: those who came in by it pass it on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Invite {
    pub(super) secret: String,
    /// It is replaced as soon as it has been used.
    pub(super) once: bool,
}

/// An invite that moves a seat to another device.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Transfer {
    pub(super) secret: String,
    /// Unix time.
    pub(super) expires: Millis,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Seat {
    pub(super) id: SeatId,
    pub(super) name: String,
    pub(super) door: Door,
    /// Of the invite and the key that it was taken with.
    pub(super) key: Option<Digest>,
    #[serde(default)]
    pub(super) applicant: bool,
    /// For someone on an event's roster who has not come yet.
    #[serde(default)]
    pub(super) reserved: bool,
    #[serde(skip)]
    pub(super) muted: bool,
    /// How many came in through the door before.
    #[serde(skip)]
    pub(super) number: usize,
    #[serde(skip)]
    pub(super) transfer: Option<Transfer>,
}

impl Seat {
    pub(super) fn new(id: SeatId, name: String, door: Door) -> Seat {
        Seat {
            id,
            name,
            door,
            key: None,
            applicant: false,
            reserved: false,
            muted: false,
            number: 0,
            transfer: None,
        }
    }

    /// The team that this person is on. An applicant is on none yet.
    pub(super) fn team(&self) -> Option<Side> {
        self.door.side().filter(|_| !self.applicant)
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Seats {
    pub(super) invites: BTreeMap<Door, Invite>,
    /// In order of joining.
    pub(super) all: Vec<Seat>,
    pub(super) closed: BySide<bool>,
    pub(super) captains: BySide<Option<SeatId>>,
    pub(super) deputies: BySide<Option<SeatId>>,
    pub(super) sealed: bool,
    arrivals: BTreeMap<Door, usize>,
    /// Those who have been removed, whose words and votes remain.
    pub(super) former: Vec<Seat>,
    tokens: HashMap<Digest, SeatId>,
}

impl SeatFact {
    pub(super) fn fresh_invite(door: Door, once: bool) -> SeatFact {
        SeatFact::Invited(door, Invite { secret: secret::fresh(), once })
    }

    /// The same fact for a game in which the teams have changed colours.
    pub(super) fn swapped(&self) -> SeatFact {
        let mut fact = self.clone();
        match &mut fact {
            SeatFact::Invited(door, _) | SeatFact::Joined(Seat { door, .. }) => {
                *door = door.side().map_or(*door, |side| (!side).into());
            }
            SeatFact::Closed(side, _) => *side = !*side,
            // An offer that has been taken up in one game must not still be open in the next.
            SeatFact::MoveOffered(_, transfer) => transfer.expires = 0,
            _ => {}
        }
        fact
    }
}

impl Fold for Seats {
    type Fact = SeatFact;
    type News = ();

    fn apply(&mut self, entry: &Stamped<SeatFact>) -> Result<(), Problem> {
        match entry.fact.clone() {
            SeatFact::Invited(door, invite) => drop(self.invites.insert(door, invite)),
            SeatFact::Joined(seat) => {
                let arrivals = self.arrivals.entry(seat.door).or_default();
                self.all.push(Seat { number: *arrivals, ..seat });
                *arrivals += 1;
            }
            SeatFact::TokenIssued(id, token) => {
                self.seat_mut(id)?.reserved = false;
                self.tokens.insert(token, id);
            }
            SeatFact::Vacated(id) => {
                let seat = self.seat_mut(id)?;
                (seat.key, seat.reserved) = (None, true);
                self.tokens.retain(|_, holder| *holder != id);
            }
            SeatFact::Muted(id, muted) => self.seat_mut(id)?.muted = muted,
            SeatFact::Sealed => self.sealed = true,
            SeatFact::Closed(side, closed) => self.closed[side] = closed,
            SeatFact::Admitted(id) => self.seat_mut(id)?.applicant = false,
            SeatFact::Removed(id) => {
                self.former.extend(self.all.extract_if(.., |seat| seat.id == id));
                self.tokens.retain(|_, holder| *holder != id);
            }
            SeatFact::Captain(id) => {
                let side = self.side_of(id)?;
                self.captains[side] = Some(id);
                self.deputies[side].take_if(|deputy| *deputy == id);
            }
            SeatFact::Deputy(id) => {
                let side = self.side_of(id)?;
                self.deputies[side] = Some(id);
            }
            SeatFact::MoveOffered(id, transfer) => self.seat_mut(id)?.transfer = Some(transfer),
            SeatFact::Moved(id, key) => {
                let seat = self.seat_mut(id)?;
                (seat.key, seat.transfer) = (key, None);
                self.tokens.retain(|_, holder| *holder != id);
            }
        }
        // A team whose captain is not named, or has been removed, is led by its first member to have come.
        for side in Side::BOTH {
            let first = || {
                self.all.iter().find(|seat| seat.team() == Some(side) && !seat.reserved).map(|seat| seat.id)
            };
            self.captains[side] = self.captains[side].filter(|&id| self.get(id).is_some()).or_else(first);
        }
        Ok(())
    }
}

impl Seats {
    pub(super) fn get(&self, id: SeatId) -> Option<&Seat> {
        self.all.iter().find(|seat| seat.id == id)
    }

    pub(super) fn name(&self, id: SeatId) -> String {
        let seat = self.all.iter().chain(&self.former).find(|seat| seat.id == id);
        seat.map(|seat| seat.name.clone()).unwrap_or_default()
    }

    pub(super) fn holder(&self, token: &Digest) -> Result<&Seat, Problem> {
        let seat = self.tokens.get(token).and_then(|&id| self.get(id));
        seat.ok_or_else(|| {
            Fault::Unauthorized.because("This token holds no seat in this game. Join with an invite.")
        })
    }

    pub(super) fn role(&self, seat: &Seat) -> Role {
        match seat.door.side() {
            Some(_) if seat.applicant => Role::Applicant,
            Some(side) if self.captains[side].map_or(!seat.reserved, |captain| captain == seat.id) => {
                Role::Captain
            }
            Some(_) => Role::Member,
            None if seat.door == Door::Arbiter => Role::Arbiter,
            None => Role::Audience,
        }
    }

    pub(super) fn team(&self, side: Side, present: &[SeatId]) -> Team {
        let counts = |seat: &&Seat| {
            seat.team() == Some(side) && (!seat.reserved || self.captains[side] == Some(seat.id))
        };
        let members: Vec<SeatId> = self.all.iter().filter(counts).map(|seat| seat.id).collect();
        let present = members.iter().copied().filter(|seat| present.contains(seat)).collect();
        Team { members, present, first_hand: None, captain: self.captains[side], deputy: self.deputies[side] }
    }

    fn seat_mut(&mut self, id: SeatId) -> Result<&mut Seat, Problem> {
        self.all.iter_mut().find(|seat| seat.id == id).ok_or_else(no_such_member)
    }

    fn side_of(&self, id: SeatId) -> Result<Side, Problem> {
        self.get(id).and_then(Seat::team).ok_or_else(no_such_member)
    }
}

pub(super) fn no_such_member() -> Problem {
    Fault::NotFound.because("There is no such member in the team.")
}
