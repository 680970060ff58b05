//! The conduct of the game: resigning, aborting, what the captains agree on, and the arbiter's word.

use branchess_protocol::{AdjudicationRequest, Door, Fault, Matter, Phase, Problem, Seq};
use branchess_rules::{Adjudication, Board, Code, Entry, Side, Status};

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
        self.not_ended()?;
        self.council(side, moment).approves_resignation()?;
        self.play.push(moment.stamp, PlayFact::Ending(Entry::Resignation(side)))
    }

    pub(super) fn abort(&mut self, actor: &Seat, stamp: Stamp) -> Result<(), Problem> {
        if actor.door != Door::Arbiter {
            self.captain_of(actor, "abort the game")?;
        }
        self.not_ended()?;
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

    /// The arbiter's word, which needs nobody's agreement.
    pub(super) fn order(&mut self, matter: Matter, stamp: Stamp) -> Result<(), Problem> {
        self.not_ended()?;
        let phase = self.play.phase();
        let applies = match matter {
            Matter::Start => phase != Phase::Paused && !self.play.clocks_have_started(),
            Matter::Pause => phase != Phase::Waiting && !self.play.held_by_arbiter,
            Matter::Resume => phase == Phase::Paused,
            _ => return Err(Fault::Forbidden.because("That is for the two captains to agree on.")),
        };
        if !applies {
            return Err(not_open(matter));
        }
        self.play.push(stamp, PlayFact::Agreed { matter, by_arbiter: true })
    }

    pub(super) fn adjudicate(
        &mut self,
        actor: &Seat,
        request: &AdjudicationRequest,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        arbiter(actor, "adjudicate")?;
        let &AdjudicationRequest { board, result, branch: meant } = request;
        if let Some(id) = meant {
            let mut branches = self.play.game.state().branches.iter();
            match branches.find(|branch| branch.id == id && Some(branch.board) == Board::named(board)) {
                Some(branch) if branch.status == Status::Live => {}
                Some(branch) if branch.status == Status::Adjudicated && branch.result == Some(result) => {
                    return Ok(());
                }
                _ => {
                    self.not_ended()?;
                    return Err(Code::NoSuchBranch
                        .because(format!("Branch {id} is not live on board {board}."))
                        .into());
                }
            }
        }
        self.not_ended()?;
        self.play.push(stamp, PlayFact::Ending(Entry::Adjudication(Adjudication { board, result })))
    }

    pub(super) fn take_back(&mut self, actor: &Seat, seen: Seq, stamp: Stamp) -> Result<(), Problem> {
        arbiter(actor, "take a turn back")?;
        if self.play.phase() == Phase::Aborted || self.play.rematch.is_some() {
            return Err(Code::GameOver.because("The teams have left this game behind.").into());
        }
        if self.play.game.state().ply <= self.play.setup.imported_turns {
            return Err(Fault::NotNow.because("No turn has been played here."));
        }
        if seen < self.play.boards_changed {
            return Err(Fault::StaleTurn.because("The boards have changed since you saw them."));
        }
        self.play.push(stamp, PlayFact::TakenBack)
    }
}

fn arbiter(actor: &Seat, deed: &str) -> Result<(), Problem> {
    match actor.door {
        Door::Arbiter => Ok(()),
        _ => Err(Fault::Forbidden.because(format!("Only the arbiter can {deed}."))),
    }
}

fn not_open(matter: Matter) -> Problem {
    Fault::NotNow.because(match matter {
        Matter::Start => "The game is not waiting to start.",
        Matter::Pause => "Only a game in play can be paused.",
        Matter::Resume => "The game is not paused, or the arbiter has paused it.",
        Matter::Rematch => "A rematch is agreed once, after the game has ended.",
        Matter::Audience | Matter::Arbiter => "That invite exists already.",
    })
}
