//! Who may do what, and when. Each decision either adds facts to the logs or is refused; none does I/O.

mod booth;
mod conduct;
mod desk;
mod room;
mod turns;

use branchess_protocol::{Action, Door, Fault, Management, Matter, Phase, Problem, Ruling, SeatId, Seq};
use branchess_rules::{Code, Millis, Side};

use super::{logs::Logs, seats::Seat};
use crate::store::Stamp;

/// The circumstances of a decision.
#[derive(Debug, Clone)]
pub(super) struct Moment {
    pub(super) stamp: Stamp,
    /// Measured for the team to move.
    pub(super) lag: Millis,
    /// Everyone who is not away.
    pub(super) present: Vec<SeatId>,
    /// If that is partly a guess, for want of news from other nodes: those whom this one has heard itself.
    pub(super) first_hand: Option<Vec<SeatId>>,
    /// The highest level that the computer would play a new game at.
    pub(super) computer_levels: u8,
}

impl Logs {
    /// Returns the `seq` for the receipt.
    pub(super) fn act(&mut self, actor: &Seat, action: &Action, moment: &Moment) -> Result<Seq, Problem> {
        let stamp = Stamp { by: Some(actor.id), ..moment.stamp };
        let moment = &Moment { stamp, ..moment.clone() };
        if actor.muted && is_speech(action) {
            return Err(Fault::Forbidden.because("The arbiter has muted you. You can still play and vote."));
        }
        let is_arbiter = actor.door == Door::Arbiter;
        let mut rule = |step| self.rule_as(actor, &step, None, stamp);
        match *action {
            Action::Agree { to: Matter::Start } if is_arbiter => rule(Ruling::Start),
            Action::Agree { to: Matter::Pause } if is_arbiter => rule(Ruling::Pause),
            Action::Agree { to: Matter::Resume } if is_arbiter => rule(Ruling::Resume),
            Action::Manage { step: Management::HandOver { seat } } if is_arbiter => {
                rule(Ruling::Captain { seat })
            }
            Action::Adjudicate(ref request) => rule(Ruling::Adjudicate(request.clone())),
            Action::TakeBack { seq } => rule(Ruling::TakeBack { seq }),
            Action::Rule { ref step, ref reason } => self.rule_as(actor, step, reason.as_deref(), stamp),
            Action::CallArbiter { ref text } => self.call_arbiter(actor, text, stamp),
            Action::Turn(ref request) => return self.turn(actor, request, moment),
            Action::Decide { ply, after_seq, ref step } => self.decide(actor, (ply, after_seq), step, moment),
            Action::Resign => self.resign(actor, moment),
            Action::Abort => self.abort(actor, stamp),
            Action::Agree { to } => self.agree(self.captain_of(actor, "agree to this")?, to, moment),
            Action::Decline { to } => self.decline(self.captain_of(actor, "decline this")?, to, stamp),
            Action::Chat { ref text, ref about } => self.chat(actor, text, about.as_ref(), stamp),
            Action::Look(ref gaze) => room::check_gaze(actor, gaze),
            Action::Draw { ref spot, ref shapes } => self.check_drawing(actor, spot, shapes),
            Action::VoiceLink { ref link } => self.set_voice_link(actor, link.as_deref(), stamp),
            Action::Study { ref step } => self.study(actor, step, stamp),
            Action::Manage { step } => self.manage(actor, step, stamp),
            Action::MoveSeat => self.offer_to_move(actor, stamp),
            Action::Commentary { ref text, ref about } => self.comment(actor, text, about.as_ref(), stamp),
            Action::Steer { ref scene } => self.steer(actor, scene, stamp),
        }?;
        Ok(self.play.seq)
    }

    /// The team that `actor` is captain of.
    fn captain_of(&self, actor: &Seat, deed: &str) -> Result<Side, Problem> {
        let side = actor.team().filter(|&side| self.seats.captains[side] == Some(actor.id));
        side.ok_or_else(|| Fault::Forbidden.because(format!("Only a team's captain can {deed}.")))
    }

    fn outside_events(&self, refusal: &str) -> Result<(), Problem> {
        self.play.setup.event.as_ref().map_or(Ok(()), |_| Err(Fault::Forbidden.because(refusal)))
    }

    /// Neither ended, nor waiting for the game before it.
    fn under_way(&self) -> Result<(), Problem> {
        self.not_ended()?;
        if self.play.queued {
            return Err(
                Fault::NotStarted.because("This game starts when the one before it in the match has ended.")
            );
        }
        Ok(())
    }

    fn not_ended(&self) -> Result<(), Problem> {
        match self.play.phase() {
            Phase::Over => Err(Problem::rule(Code::GameOver, "The game is over.")),
            Phase::Aborted => Err(Problem::rule(Code::GameOver, "The game was aborted.")),
            _ => Ok(()),
        }
    }
}

fn is_speech(action: &Action) -> bool {
    matches!(
        action,
        Action::Chat { .. }
            | Action::Draw { .. }
            | Action::VoiceLink { .. }
            | Action::Commentary { .. }
            | Action::Steer { .. }
    )
}

fn team_of(actor: &Seat) -> Result<Side, Problem> {
    actor.team().ok_or_else(|| Fault::Forbidden.because("Only the members of a team can do this."))
}

#[cfg(test)]
mod tests;
