//! The people whom an event seats in one of its games.

use std::collections::BTreeMap;

use branchess_protocol::{Door, SeatId};
use branchess_rules::{BySide, Side};

use super::{
    seats::{Invite, Seat, SeatFact, Seats},
    secret::Digest,
};
use crate::store::{Log, Stamp};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Guests {
    pub(crate) invites: BTreeMap<Door, String>,
    /// Those who are not on the list need approval.
    pub(crate) closed: BySide<bool>,
    pub(crate) captains: BySide<Option<SeatId>>,
    pub(crate) people: Vec<Guest>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Guest {
    pub(crate) seat: SeatId,
    pub(crate) name: String,
    pub(crate) door: Door,
    pub(crate) applicant: bool,
    /// None, while the seat is only reserved.
    pub(crate) tokens: Vec<Digest>,
}

impl Log<Seats> {
    /// Takes over what has changed from one list to the next, so that what was done in this game alone stands.
    pub(super) fn reseat(&mut self, before: &Guests, after: &Guests, stamp: Stamp) {
        let mut facts = Vec::new();
        for (&door, secret) in
            after.invites.iter().filter(|&(door, new)| before.invites.get(door) != Some(new))
        {
            facts.push(SeatFact::Invited(door, Invite { secret: secret.clone(), once: false }));
            let put_out = self.all.iter().filter(|seat| door == Door::Audience && seat.door == door);
            facts.extend(put_out.map(|seat| SeatFact::Removed(seat.id)));
        }
        let gone = before.people.iter().filter(|old| after.people.iter().all(|new| new.seat != old.seat));
        facts.extend(gone.map(|old| SeatFact::Removed(old.seat)));
        for guest in &after.people {
            facts.extend(guest.changes_from(before.people.iter().find(|old| old.seat == guest.seat)));
        }
        for side in Side::BOTH {
            let (closed, captain) = (after.closed[side], after.captains[side]);
            facts.extend((closed != before.closed[side]).then_some(SeatFact::Closed(side, closed)));
            facts.extend(captain.filter(|_| captain != before.captains[side]).map(SeatFact::Captain));
        }
        for fact in facts {
            // A fact about someone who has been removed from this game is refused, and rightly has no effect.
            self.push(stamp, fact).ok();
        }
    }
}

impl Guest {
    fn changes_from(&self, old: Option<&Guest>) -> Vec<SeatFact> {
        let (id, mut facts) = (self.seat, Vec::new());
        let mut known = old.map_or(&[][..], |old| &old.tokens);
        match old {
            None => {
                let seat = Seat::new(id, self.name.clone(), self.door);
                facts.push(SeatFact::Joined(Seat { applicant: self.applicant, reserved: true, ..seat }));
            }
            Some(old) if old.applicant && !self.applicant => facts.push(SeatFact::Admitted(id)),
            Some(_) => {}
        }
        if !self.tokens.starts_with(known) {
            facts.push(SeatFact::Vacated(id));
            known = &[];
        }
        facts.extend(self.tokens[known.len()..].iter().map(|token| SeatFact::TokenIssued(id, token.clone())));
        facts
    }
}
