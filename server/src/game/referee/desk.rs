//! The arbiter's word, which needs nobody's agreement, and is logged with who gave it and why.

use branchess_protocol::{
    AdjudicationRequest, Door, Fault, Matter, NoticeKind, Phase, Problem, Ruling, SeatId, Seq,
};
use branchess_rules::{Adjudication, Board, Code, Entry, Millis, Side, Status};

use super::{conduct::not_open, team_of};
use crate::{
    game::{
        NoticeEntry,
        logs::Logs,
        play::PlayFact,
        seats::{Seat, SeatFact, no_such_member},
        text,
    },
    store::Stamp,
};

impl Logs {
    pub(super) fn rule_as(
        &mut self,
        actor: &Seat,
        step: &Ruling,
        reason: Option<&str>,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        if actor.door != Door::Arbiter {
            return Err(Fault::Forbidden.because("Only the arbiter can do this."));
        }
        self.rule(&actor.name, step, reason, stamp)
    }

    /// A ruling that is refused leaves nothing pending. One that is repeated changes nothing, and is not logged again.
    pub(in crate::game) fn rule(
        &mut self,
        by: &str,
        step: &Ruling,
        reason: Option<&str>,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        let reason = text::reason(reason)?;
        let pending = |logs: &Logs| logs.play.unstored() + logs.seats.unstored();
        let before = pending(self);
        let (kind, side, text) = match *step {
            Ruling::Announce { ref text } => (NoticeKind::Announcement, None, text::message(text)?),
            Ruling::Answer { side } if self.notices.waiting_call(side).is_none() => return Ok(()),
            Ruling::Answer { side } => (NoticeKind::Answer, Some(side), "answered the call".to_owned()),
            Ruling::Start => (NoticeKind::Ruling, None, self.order(Matter::Start, "started", stamp)?),
            Ruling::Pause => (NoticeKind::Ruling, None, self.order(Matter::Pause, "paused", stamp)?),
            Ruling::Resume => (NoticeKind::Ruling, None, self.order(Matter::Resume, "resumed", stamp)?),
            Ruling::SetClock { side, ms } => (NoticeKind::Ruling, None, self.set_clock(side, ms, stamp)?),
            Ruling::TakeBack { seq } => (NoticeKind::Ruling, None, self.take_back(seq, stamp)?),
            Ruling::Adjudicate(ref request) => (NoticeKind::Ruling, None, self.adjudicate(request, stamp)?),
            Ruling::Captain { seat } => {
                self.deal_with(seat, SeatFact::Captain(seat), ("made", " the captain"), stamp)?
            }
            Ruling::Mute { seat, muted } => self.deal_with(
                seat,
                SeatFact::Muted(seat, muted),
                (if muted { "muted" } else { "unmuted" }, ""),
                stamp,
            )?,
            Ruling::Remove { seat } => {
                self.deal_with(seat, SeatFact::Removed(seat), ("removed", ""), stamp)?
            }
        };
        if kind == NoticeKind::Ruling && pending(self) == before {
            return Ok(());
        }
        self.notices.push(stamp, NoticeEntry { kind, by: by.to_owned(), text, reason, side })
    }

    pub(super) fn call_arbiter(&mut self, actor: &Seat, text: &str, stamp: Stamp) -> Result<(), Problem> {
        let side = team_of(actor)?;
        if self.notices.waiting_call(side).is_some() {
            return Err(Fault::NotNow.because("Your team has called already, and the arbiter has been told."));
        }
        let text = text::reason(Some(text))?.unwrap_or_else(|| "Please come.".to_owned());
        let by = actor.name.clone();
        self.notices
            .push(stamp, NoticeEntry { kind: NoticeKind::Call, by, text, reason: None, side: Some(side) })
    }

    /// This and those below return what was done, in words.
    fn order(&mut self, matter: Matter, done: &str, stamp: Stamp) -> Result<String, Problem> {
        self.under_way()?;
        let phase = self.play.phase();
        let applies = match matter {
            Matter::Start => phase != Phase::Paused && !self.play.clocks_have_started(),
            Matter::Pause => phase != Phase::Waiting && !self.play.held_by_arbiter,
            _ => phase == Phase::Paused,
        };
        if !applies {
            return Err(not_open(matter));
        }
        self.play.push(stamp, PlayFact::Agreed { matter, by_arbiter: true })?;
        Ok(format!("{done} the game"))
    }

    fn set_clock(&mut self, side: Side, ms: Millis, stamp: Stamp) -> Result<String, Problem> {
        self.not_ended()?;
        self.play.push(stamp, PlayFact::ClockSet(side, ms))?;
        Ok(format!("set {side}'s clock to {}:{:02}", ms / 60_000, ms / 1000 % 60))
    }

    fn adjudicate(&mut self, request: &AdjudicationRequest, stamp: Stamp) -> Result<String, Problem> {
        let &AdjudicationRequest { board, result, branch: meant } = request;
        let done = format!("ruled {result} on board {board}");
        if let Some(id) = meant {
            let mut branches = self.play.game.state().branches.iter();
            match branches.find(|branch| branch.id == id && Some(branch.board) == Board::named(board)) {
                Some(branch) if branch.status == Status::Live => {}
                Some(branch) if branch.status == Status::Adjudicated && branch.result == Some(result) => {
                    return Ok(done);
                }
                _ => {
                    self.not_ended()?;
                    return Err(Problem::rule(
                        Code::NoSuchBranch,
                        format!("Branch {id} is not live on board {board}."),
                    ));
                }
            }
        }
        self.under_way()?;
        self.play.push(stamp, PlayFact::Ending(Entry::Adjudication(Adjudication { board, result })))?;
        Ok(done)
    }

    fn take_back(&mut self, seen: Seq, stamp: Stamp) -> Result<String, Problem> {
        let ply = self.play.game.state().ply;
        if self.play.phase() == Phase::Aborted || self.play.rematch.is_some() || self.seats.sealed {
            return Err(Problem::rule(Code::GameOver, "The teams have left this game behind."));
        }
        if ply <= self.play.setup.imported_turns {
            return Err(Fault::NotNow.because("No turn has been played here."));
        }
        if seen < self.play.boards_changed {
            return Err(Fault::StaleTurn.because("The boards have changed since you saw them."));
        }
        self.play.push(stamp, PlayFact::TakenBack)?;
        Ok(format!("took back turn {ply}"))
    }

    /// What concerns a team's member is shown to that team alone. The words go before and after the name.
    fn deal_with(
        &mut self,
        id: SeatId,
        fact: SeatFact,
        words: (&str, &str),
        stamp: Stamp,
    ) -> Result<(NoticeKind, Option<Side>, String), Problem> {
        let seat = self.seats.get(id).ok_or_else(no_such_member)?;
        if seat.door == Door::Arbiter {
            return Err(Fault::Forbidden.because("An arbiter cannot do this to an arbiter."));
        }
        let told = (NoticeKind::Ruling, seat.door.side(), format!("{} {}{}", words.0, seat.name, words.1));
        self.seats.push(stamp, fact)?;
        Ok(told)
    }
}
