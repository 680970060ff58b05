//! From an invite to a seat and a token.

use branchess_protocol::{Door, Fault, InviteView, JoinRequest, Problem, SeatId};

use super::{
    seats::{Seat, SeatFact, Seats},
    secret::{self, Digest},
    text,
};
use crate::store::{Log, Stamp};

/// The most people who may be in through one door.
pub(crate) const CAPACITY: usize = 50;
const AUDIENCE_CAPACITY: usize = 500;
const SHORTEST_KEY: usize = 32;

pub(crate) fn bad_invite() -> Problem {
    Fault::BadInvite
        .because("This invite is not valid: it is incomplete, used up or replaced. Ask for a new one.")
}

/// What a repeated request is known by.
pub(crate) fn key_of(request: &JoinRequest) -> Result<Option<Digest>, Problem> {
    if request.key.as_ref().is_some_and(|key| key.len() < SHORTEST_KEY) {
        return Err(Problem::malformed(format!("A key has at least {SHORTEST_KEY} characters.")));
    }
    Ok(request.key.as_ref().map(|key| Digest::of(&format!("{} {key}", request.invite))))
}

impl Seats {
    pub(super) fn preview(&self, invite: &str, stamp: Stamp) -> Result<InviteView, Problem> {
        let moving = self.moving(invite, stamp);
        let seat = moving.cloned().map_or_else(|| self.vacant_seat(invite), Ok)?;
        Ok(InviteView {
            role: self.role(&seat),
            side: seat.door.side(),
            name: moving.map(|seat| seat.name.clone()),
        })
    }

    /// The seat that an invite would move to another device.
    fn moving(&self, invite: &str, stamp: Stamp) -> Option<&Seat> {
        let given = Digest::of(invite);
        let opens = |seat: &&Seat| {
            seat.transfer.as_ref().is_some_and(|t| stamp.at < t.expires && Digest::of(&t.secret) == given)
        };
        self.all.iter().find(opens)
    }

    fn door(&self, invite: &str) -> Result<Door, Problem> {
        let given = Digest::of(invite);
        let found = self.invites.iter().find(|(_, invite)| Digest::of(&invite.secret) == given);
        found.map(|(&door, _)| door).ok_or_else(bad_invite)
    }

    /// The seat on a roster that someone with this invite and name may claim.
    fn reserved(&self, request: &JoinRequest) -> Option<&Seat> {
        let door = self.door(&request.invite).ok()?;
        self.all
            .iter()
            .find(|seat| seat.reserved && seat.door == door && text::same_name(&seat.name, &request.name))
    }

    /// The seat, still without a name, that the next person to use an invite would get.
    fn vacant_seat(&self, invite: &str) -> Result<Seat, Problem> {
        let door = self.door(invite)?;
        let capacity = if door == Door::Audience { AUDIENCE_CAPACITY } else { CAPACITY };
        if self.all.iter().filter(|seat| seat.door == door).count() >= capacity {
            return Err(Fault::Full.because(format!("This invite has already let in its {capacity} people.")));
        }
        let applicant = door.side().is_some_and(|side| self.closed[side]);
        Ok(Seat { applicant, ..Seat::new(self.unused_id(), String::new(), door) })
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
        let key = key_of(request)?;
        let id = if let Some(seat) = self.all.iter().find(|seat| key.is_some() && seat.key == key) {
            seat.id
        } else if let Some(id) =
            self.moving(&request.invite, stamp).or(self.reserved(request)).map(|seat| seat.id)
        {
            self.push(stamp, SeatFact::Moved(id, key))?;
            id
        } else {
            let vacant = self.vacant_seat(&request.invite)?;
            let (id, door) = (vacant.id, vacant.door);
            self.push(stamp, SeatFact::Joined(Seat { name: text::name(&request.name)?, key, ..vacant }))?;
            if self.invites[&door].once {
                self.push(stamp, SeatFact::fresh_invite(door, false))?;
            }
            id
        };
        let token = secret::fresh();
        self.push(stamp, SeatFact::TokenIssued(id, Digest::of(&token)))?;
        Ok(token)
    }
}
