//! Who may do what, and when. Each decision either adds facts to the logs or is refused; none does I/O.

use branchess_protocol::{
    Action, AdjudicationRequest, Door, Fault, Matter, Phase, Problem, Seq, TurnRequest,
};
use branchess_rules::{Adjudication, Board, Code, Entry, Millis, Side, Status};

use super::{
    log::Stamp,
    logs::Logs,
    play::PlayFact,
    seats::{Seat, SeatFact},
    text,
};
use crate::team::RoomFact;

/// The circumstances of a decision.
#[derive(Debug, Clone, Copy)]
pub(super) struct Moment {
    pub(super) stamp: Stamp,
    /// Measured for the team to move.
    pub(super) lag: Millis,
}

impl Logs {
    /// The uptime at which [`Logs::attend`] next has something to do.
    pub(super) fn due(&self, lag: Millis) -> Option<Millis> {
        self.play.flag_at(lag).or(self.play.resumes_at())
    }

    /// Does what time alone brings about.
    pub(super) fn attend(&mut self, Moment { stamp, lag }: Moment) -> Result<(), Problem> {
        let has_come = |due: Option<Millis>| due.is_some_and(|due| due <= stamp.uptime);
        if has_come(self.play.resumes_at()) {
            self.play.push(stamp, PlayFact::Agreed { matter: Matter::Resume, by_arbiter: false })?;
        }
        if has_come(self.play.flag_at(lag)) {
            let side = self.play.game.state().to_move;
            self.play.push(stamp, PlayFact::Ending(Entry::Timeout(side)))?;
        }
        Ok(())
    }

    /// Returns the `seq` for the receipt.
    pub(super) fn act(&mut self, actor: &Seat, action: &Action, moment: Moment) -> Result<Seq, Problem> {
        let stamp = Stamp { by: Some(actor.id), ..moment.stamp };
        match *action {
            Action::Turn(ref request) => return self.turn(actor, request, Moment { stamp, ..moment }),
            Action::Resign => {
                let side = self.captain_of(actor, "resign")?;
                self.not_ended()?;
                self.play.push(stamp, PlayFact::Ending(Entry::Resignation(side)))
            }
            Action::Abort => self.abort(actor, stamp),
            Action::Agree { to } if actor.door == Door::Arbiter => self.order(to, stamp),
            Action::Agree { to } => self.agree(self.captain_of(actor, "agree to this")?, to, stamp),
            Action::Decline { to } => self.decline(self.captain_of(actor, "decline this")?, to, stamp),
            Action::Adjudicate(ref request) => self.adjudicate(actor, request, stamp),
            Action::TakeBack { seq } => self.take_back(actor, seq, stamp),
            Action::Chat { ref text } => {
                let side = actor
                    .door
                    .side()
                    .ok_or_else(|| Fault::Forbidden.because("Only a team has a room to write in."))?;
                let said =
                    RoomFact::Said { seat: actor.id, name: actor.name.clone(), text: text::message(text)? };
                self.rooms[side].push(stamp, said)
            }
        }?;
        Ok(self.play.seq)
    }

    fn turn(&mut self, actor: &Seat, request: &TurnRequest, moment: Moment) -> Result<Seq, Problem> {
        let side = self.captain_of(actor, "send a turn")?;
        let (play, state) = (&self.play, self.play.game.state());
        let earlier = usize::try_from(request.ply.0).ok().and_then(|ply| play.turns.get(ply));
        if let Some(earlier) = earlier.filter(|earlier| earlier.side == side && earlier.sent == request.turn)
        {
            return Ok(earlier.seq);
        }
        if request.ply.0 != i64::from(state.ply) {
            return Err(Fault::StaleTurn.because(format!(
                "This turn was made for another position (ply {}). The game is now at ply {}.",
                request.ply, state.ply
            )));
        }
        if request.after_seq.is_some_and(|seen| seen < play.last_takeback) {
            return Err(
                Fault::StaleTurn.because("The arbiter has taken a turn back since this one was made.")
            );
        }
        self.not_ended()?;
        match play.phase() {
            Phase::Waiting => {
                return Err(Fault::NotStarted.because("The game starts when both captains are ready."));
            }
            Phase::Paused => return Err(Fault::Paused.because("The game is paused.")),
            _ if side != state.to_move => {
                return Err(Code::NotYourTurn.because(format!("It is {}'s turn.", state.to_move)).into());
            }
            _ => {}
        }

        let turn = play.game.spell(&request.turn)?;
        let sent = (turn != request.turn).then(|| Box::new(request.turn.clone()));
        let refund_ms = play.clock.map_or(0, |clock| clock.refund(moment.lag));
        self.play.push(moment.stamp, PlayFact::Turn { turn, sent, refund_ms })?;
        Ok(self.play.seq)
    }

    fn abort(&mut self, actor: &Seat, stamp: Stamp) -> Result<(), Problem> {
        if actor.door != Door::Arbiter {
            self.captain_of(actor, "abort the game")?;
        }
        self.not_ended()?;
        if self.play.both_have_moved() {
            return Err(Fault::NotNow.because("Both teams have moved, so the game can no longer be aborted."));
        }
        self.play.push(stamp, PlayFact::Aborted)
    }

    /// The first captain to agree makes an offer, and the second settles it.
    fn agree(&mut self, side: Side, matter: Matter, stamp: Stamp) -> Result<(), Problem> {
        let door = match matter {
            Matter::Audience => Some(Door::Audience),
            Matter::Arbiter => Some(Door::Arbiter),
            _ => None,
        };
        if !self.play.is_open(matter) || door.is_some_and(|door| self.seats.invites.contains_key(&door)) {
            return Err(not_open(matter));
        }
        match self.play.offered_by(matter) {
            None => self.play.push(stamp, PlayFact::Offered(matter, side)),
            Some(by) if by == side => Ok(()),
            Some(_) if matter == Matter::Rematch => {
                let next = self.rematch(stamp)?;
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

    fn decline(&mut self, side: Side, matter: Matter, stamp: Stamp) -> Result<(), Problem> {
        match self.play.offered_by(matter) {
            None => Ok(()),
            Some(by) if by != side && matches!(matter, Matter::Start | Matter::Resume) => {
                Err(Fault::Forbidden.because("Only the other captain can take back that they are ready."))
            }
            Some(_) => self.play.push(stamp, PlayFact::Declined(matter)),
        }
    }

    /// The arbiter's word, which needs nobody's agreement.
    fn order(&mut self, matter: Matter, stamp: Stamp) -> Result<(), Problem> {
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

    fn adjudicate(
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

    fn take_back(&mut self, actor: &Seat, seen: Seq, stamp: Stamp) -> Result<(), Problem> {
        arbiter(actor, "take a turn back")?;
        if self.play.phase() == Phase::Aborted || self.play.rematch.is_some() {
            return Err(Code::GameOver.because("The teams have left this game behind.").into());
        }
        let last = self.play.turns.last().ok_or_else(|| Fault::NotNow.because("No turn has been played."))?;
        if seen < last.seq.max(self.play.last_takeback) {
            return Err(Fault::StaleTurn.because("The last turn is no longer the one that you saw."));
        }
        self.play.push(stamp, PlayFact::TakenBack)
    }

    /// The team that `actor` is captain of.
    fn captain_of(&self, actor: &Seat, deed: &str) -> Result<Side, Problem> {
        let side = actor.door.side().filter(|&side| self.seats.captain(side) == Some(actor.id));
        side.ok_or_else(|| Fault::Forbidden.because(format!("Only a team's captain can {deed}.")))
    }

    fn not_ended(&self) -> Result<(), Problem> {
        match self.play.phase() {
            Phase::Over => Err(Code::GameOver.because("The game is over.").into()),
            Phase::Aborted => Err(Code::GameOver.because("The game was aborted.").into()),
            _ => Ok(()),
        }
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

#[cfg(test)]
mod tests;
