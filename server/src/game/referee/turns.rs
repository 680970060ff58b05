//! How a turn comes to be played: by a person, by the team's own timers, or by the computer. And the flag.

use branchess_protocol::{Cause, Decision, Fault, Matter, Phase, Problem, SeatId, Seq, TurnRequest};
use branchess_rules::{Code, Entry, Millis, Side, Turn, Whole};

use super::{Moment, team_of};
use crate::{
    game::{logs::Logs, play::PlayFact, seats::Seat, text},
    store::Stamp,
    team::{Chore, Council, RoomFact, RoundFact, Team, Timing, TurnKey},
};

/// How long before the flag a team that has asked for it has its draft sent.
const LAST_CHANCE: Millis = 1_500;

impl Logs {
    pub(in crate::game) fn council(&self, side: Side, moment: &Moment) -> Council<'_> {
        let (play, began) = (&self.play, self.play.turn_began);
        let last_chance = play.flag_at(0).map(|flag| flag - LAST_CHANCE.min(flag.saturating_sub(began) / 2));
        let on_move = play.phase() == Phase::Playing && play.game.state().to_move == side;
        let first_hand = moment.first_hand.as_ref().map(|heard| self.seats.team(side, heard).present);
        let team = Team { first_hand, ..self.seats.team(side, &moment.present) };
        Council::new(
            &self.rooms[side],
            &play.game,
            self.turn_key(),
            team,
            on_move.then_some(Timing { began, last_chance }),
        )
    }

    /// Who could send the turn that is due.
    pub(in crate::game) fn senders(&self, moment: &Moment) -> Vec<SeatId> {
        let side = self.play.game.state().to_move;
        self.seats.team(side, &moment.present).senders(self.rooms[side].procedure.mode)
    }

    /// The uptime at which [`Logs::attend`] or [`Logs::air`] next has something to do.
    pub(in crate::game) fn due(&self, moment: &Moment) -> Option<Millis> {
        let chore = self.next_chore(moment).map(|(at, _)| at);
        let airing = self.delayed.as_ref().and_then(|delayed| delayed.due(&self.play));
        [self.play.flag_at(moment.lag), self.play.resumes_at(), self.play.clocks_start_at(), chore, airing]
            .into_iter()
            .flatten()
            .min()
    }

    /// Does what time alone brings about.
    pub(in crate::game) fn attend(&mut self, moment: &Moment) -> Result<(), Problem> {
        let (stamp, now) = (moment.stamp, moment.stamp.uptime);
        if self.play.resumes_at().is_some_and(|at| at <= now) {
            self.play.push(stamp, PlayFact::Agreed { matter: Matter::Resume, by_arbiter: false })?;
        }
        if self.play.clocks_start_at().is_some_and(|at| at <= now) {
            self.play.push(stamp, PlayFact::Agreed { matter: Matter::Start, by_arbiter: true })?;
        }
        while let Some((at, chore)) = self.next_chore(moment).filter(|&(at, _)| at <= now) {
            match chore {
                Chore::Note(fact) => self.note(self.play.game.state().to_move, fact, stamp)?,
                // If the server's timer is late, that is not the team's time.
                Chore::Send(turn, cause) => self.play_turn(&turn, Some(cause), now - at, stamp)?,
            }
        }
        if self.play.flag_at(moment.lag).is_some_and(|at| at <= now) {
            let side = self.play.game.state().to_move;
            self.play.push(stamp, PlayFact::Ending(Entry::Timeout(side)))?;
        }
        Ok(())
    }

    /// Of the team to move, if it comes before their flag.
    fn next_chore(&self, moment: &Moment) -> Option<(Millis, Chore)> {
        let chore = self.council(self.play.game.state().to_move, moment).next_chore();
        chore.filter(|&(at, _)| self.play.flag_at(0).is_none_or(|flag| at < flag))
    }

    pub(super) fn turn(
        &mut self,
        actor: &Seat,
        request: &TurnRequest,
        moment: &Moment,
    ) -> Result<Seq, Problem> {
        let side = team_of(actor)?;
        let earlier = usize::try_from(request.ply.0).ok().and_then(|ply| self.play.turns.get(ply));
        if let Some(earlier) = earlier.filter(|earlier| earlier.side == side && earlier.sent == request.turn)
        {
            return Ok(earlier.seq);
        }
        let council = self.council(side, moment);
        council.may_send(actor.id)?;
        self.is_current("turn", (request.ply, request.after_seq))?;
        let to_move = self.play.game.state().to_move;
        match self.play.phase() {
            Phase::Waiting => {
                return Err(Fault::NotStarted.because("The game starts when both captains are ready."));
            }
            Phase::Paused => return Err(Fault::Paused.because("The game is paused.")),
            _ if side != to_move => {
                return Err(Problem::rule(Code::NotYourTurn, format!("It is {to_move}'s turn.")));
            }
            _ => council.approves(&request.turn)?,
        }
        let refund = self.play.clock.map_or(0, |clock| clock.refund(moment.lag));
        self.play_turn(&request.turn, Some(Cause::Person), refund, moment.stamp)?;
        Ok(self.play.seq)
    }

    /// Plays a turn found for the boards as they stood at `boards`, unless they have changed since.
    pub(in crate::game) fn computer_turn(
        &mut self,
        turn: &Turn,
        boards: Seq,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        if self.play.computer_to_move().is_none() || self.play.boards_changed != boards {
            return Ok(());
        }
        self.play_turn(turn, None, 0, stamp)
    }

    pub(super) fn decide(
        &mut self,
        actor: &Seat,
        made_for: (Whole, Option<Seq>),
        step: &Decision,
        moment: &Moment,
    ) -> Result<(), Problem> {
        let side = team_of(actor)?;
        self.is_current("choice", made_for)?;
        let mut step = step.clone();
        if let Decision::Propose { reason, .. } = &mut step {
            *reason = text::reason(reason.as_deref().filter(|_| !actor.muted))?;
        }
        let fact = self.council(side, moment).decide(actor.id, step)?;
        self.note(side, fact, moment.stamp)
    }

    /// A team's room is told the `cause`; the computer has no room.
    fn play_turn(
        &mut self,
        sent: &Turn,
        cause: Option<Cause>,
        refund_ms: Millis,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        let (side, turn) = (self.play.game.state().to_move, self.play.game.spell(sent)?);
        if let Some(cause) = cause {
            self.note(side, RoundFact::Sent(self.rooms[side].procedure.mode, cause), stamp)?;
        }
        let sent = (turn != *sent).then(|| Box::new(sent.clone()));
        self.play.push(stamp, PlayFact::Turn { turn, sent, refund_ms })
    }

    fn note(&mut self, side: Side, fact: RoundFact, stamp: Stamp) -> Result<(), Problem> {
        let key = self.turn_key();
        self.rooms[side].push(stamp, RoomFact::Round(key, fact))
    }

    fn turn_key(&self) -> TurnKey {
        TurnKey { ply: self.play.game.state().ply, era: self.play.last_takeback }
    }

    /// Whether something made for a `ply`, having seen events up to a `seq`, is about the turn that is due.
    fn is_current(&self, what: &str, (ply, seen): (Whole, Option<Seq>)) -> Result<(), Problem> {
        let TurnKey { ply: now, era } = self.turn_key();
        if ply.0 != i64::from(now) {
            let message = format!(
                "This {what} was made for another position (ply {ply}). The game is now at ply {now}."
            );
            return Err(Fault::StaleTurn.because(message));
        }
        if seen.is_some_and(|seen| seen < era) {
            return Err(Fault::StaleTurn
                .because(format!("The arbiter has taken a turn back since this {what} was made.")));
        }
        self.under_way()
    }
}
