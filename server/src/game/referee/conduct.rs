//! The conduct of the game: resigning, aborting, and what the captains agree on.

use branchess_protocol::{Door, Fault, Matter, Problem};
use branchess_rules::{Entry, Side};

use super::Moment;
use crate::{
    game::{
        logs::Logs,
        play::PlayFact,
        seats::{Seat, SeatFact},
    },
    store::Stamp,
};

impl Logs {
    pub(super) fn resign(&mut self, actor: &Seat, moment: &Moment) -> Result<(), Problem> {
        let side = self.captain_of(actor, "resign")?;
        self.under_way()?;
        self.council(side, moment).approves_resignation()?;
        self.play.push(moment.stamp, PlayFact::Ending(Entry::Resignation(side)))
    }

    pub(super) fn abort(&mut self, actor: &Seat, stamp: Stamp) -> Result<(), Problem> {
        if actor.door != Door::Arbiter {
            self.captain_of(actor, "abort the game")?;
        }
        self.not_ended()?;
        self.outside_events("A game of an event is not aborted. The arbiter can record a forfeit.")?;
        if self.play.both_have_moved() {
            return Err(Fault::NotNow.because("Both teams have moved, so the game can no longer be aborted."));
        }
        self.play.push(stamp, PlayFact::Aborted)
    }

    /// The first captain to agree makes an offer, and the second settles it. The computer agrees to everything.
    pub(super) fn agree(&mut self, side: Side, matter: Matter, moment: &Moment) -> Result<(), Problem> {
        let stamp = moment.stamp;
        let door = match matter {
            Matter::Audience => Some(Door::Audience),
            Matter::Arbiter => Some(Door::Arbiter),
            _ => None,
        };
        if !self.play.is_open(matter) || door.is_some_and(|door| self.seats.invites.contains_key(&door)) {
            return Err(not_open(matter));
        }
        match self.play.offered_by(matter).or(self.play.setup.computer[!side].map(|_| !side)) {
            None => self.play.push(stamp, PlayFact::Offered(matter, side)),
            Some(by) if by == side => Ok(()),
            Some(_) if matter == Matter::Rematch => {
                let next = self.rematch(moment)?;
                self.play.push(stamp, PlayFact::Rematch(next.play.id))?;
                self.next_game = Some(Box::new(next));
                Ok(())
            }
            Some(_) => {
                self.play.push(stamp, PlayFact::Agreed { matter, by_arbiter: false })?;
                door.map_or(Ok(()), |door| self.seats.push(stamp, SeatFact::fresh_invite(door, false)))
            }
        }
    }

    pub(super) fn decline(&mut self, side: Side, matter: Matter, stamp: Stamp) -> Result<(), Problem> {
        match self.play.offered_by(matter) {
            None => Ok(()),
            Some(by) if by != side && matches!(matter, Matter::Start | Matter::Resume) => {
                Err(Fault::Forbidden.because("Only the other captain can take back that they are ready."))
            }
            Some(_) => self.play.push(stamp, PlayFact::Declined(matter)),
        }
    }
}

pub(super) fn not_open(matter: Matter) -> Problem {
    Fault::NotNow.because(match matter {
        Matter::Start => "The game is not waiting to start.",
        Matter::Pause => "Only a game in play can be paused.",
        Matter::Resume => "The game is not paused, or the arbiter has paused it.",
        Matter::Rematch => "A rematch is agreed once, after the game has ended, and not in an event.",
        Matter::Audience | Matter::Arbiter => "That invite exists already.",
    })
}
