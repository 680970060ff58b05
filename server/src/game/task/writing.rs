//! The requests and findings that add to the logs.

use branchess_protocol::{Action, JoinRequest, Joined, Problem, Receipt};
use branchess_rules::Turn;
use tokio::time::Instant;

use super::Task;
use crate::{
    game::{
        booth::BoothFact, logs::Logs, peers::Word, play::PlayFact, presence::Mark, referee::Moment,
        secret::Digest, view,
    },
    store::{Stamp, StoreError, Write},
};

/// How often a change is decided again when an event or another node has written first.
const ATTEMPTS: usize = 50;

impl Task {
    pub(super) async fn join(&mut self, request: &JoinRequest) -> Result<Joined, Problem> {
        let joined =
            self.change(|logs, moment| logs.seats.join(request, moment.stamp)).await.and_then(|token| {
                let seat = self.logs.seats.holder(&Digest::of(&token))?;
                self.presence.hear(seat.id, Instant::now());
                let (role, invites) = (self.logs.seats.role(seat), view::invites_of(&self.logs, seat));
                Ok(Joined { token, role, side: seat.door.side(), seat: seat.id, invites })
            });
        self.settle();
        joined
    }

    pub(super) async fn act(&mut self, token: &Digest, action: &Action) -> Result<Receipt, Problem> {
        let seat = self.logs.seats.holder(token)?.id;
        self.presence.hear(seat, Instant::now());
        self.pace.check(seat, action)?;
        let outcome =
            self.change(|logs, moment| logs.act(&logs.seats.holder(token)?.clone(), action, moment)).await;
        let mark = match action {
            _ if outcome.is_err() => None,
            Action::Look(gaze) => Some(Mark::Look(seat, gaze.clone())),
            Action::Draw { spot, shapes } => Some(Mark::Draw(seat, spot.clone(), shapes.clone())),
            _ => None,
        };
        if let Some(mark) = mark {
            self.peers.iter().for_each(|peers| peers.say(&Word::Mark(mark.clone())));
            self.show(mark);
        }
        self.settle();
        outcome.map(|seq| Receipt { seq, ..self.receipt_of(&self.logs.play, self.store.uptime()) })
    }

    pub(super) async fn play_for_the_computer(&mut self, turn: Option<Turn>) {
        let boards = self.logs.play.boards_changed;
        if let Some(turn) = turn {
            let played = self.change(|logs, moment| logs.computer_turn(&turn, boards, moment.stamp)).await;
            played.inspect_err(|error| tracing::warn!(%error, "the computer's turn was not stored")).ok();
        }
        // If it is still the computer's turn, this has it think again.
        self.settle();
    }

    /// Stores what the engine has found, unless another node's was first. After any failure it rests, so as not to spin.
    pub(super) async fn keep(&mut self, finding: Option<BoothFact>) {
        let add = |fact: &BoothFact, logs: &mut Logs, stamp| {
            if logs.booth.has(fact) { Ok(()) } else { logs.booth.push(stamp, fact.clone()) }
        };
        let kept = match finding {
            Some(fact) => self.change(|logs, moment| add(&fact, logs, moment.stamp)).await.is_ok(),
            None => false,
        };
        if !kept {
            self.analyst.rest();
        }
        self.settle();
    }

    /// Stores whatever has fallen due, so that a flag falls first however late its timer is, and then the facts that
    /// `decide` adds.
    pub(super) async fn change<T>(
        &mut self,
        decide: impl Fn(&mut Logs, &Moment) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        for _ in 0..ATTEMPTS {
            self.air();
            let moment = self.moment();
            if self.attempt(&moment, Logs::attend).await?.is_some()
                && let Some(decision) = self.attempt(&moment, &decide).await?
            {
                return Ok(decision);
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// `None` if the store turns out to know more than this task, which then catches up.
    async fn attempt<T>(
        &mut self,
        moment: &Moment,
        decide: impl Fn(&mut Logs, &Moment) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let decision = decide(&mut self.logs, moment).inspect_err(|_| self.logs.roll_back())?;
        self.call_successor(moment.stamp).await.inspect_err(|_| self.logs.roll_back())?;
        let next_game = self.logs.next_game.as_ref().map(|next| next.play.id);
        let Some(write) = self.logs.pending(moment) else { return Ok(Some(decision)) };
        let write = Write { decided: Some(moment.stamp.uptime), ..write };
        match self.games.write(write).await.inspect_err(|_| self.logs.roll_back()) {
            Ok(()) => {
                self.logs.row_is_stale = false;
                let news = self.logs.confirm();
                self.games.refresh(next_game).await;
                self.tell(&news);
                return Ok(Some(decision));
            }
            Err(StoreError::Conflict) => self.catch_up().await?,
            Err(StoreError::Late) => self.store.beat().await,
            Err(error) => return Err(error.into()),
        }
        metrics::counter!("branchess_writes_retried_total").increment(1);
        Ok(None)
    }

    /// A match's next game is called in the same write that ends this one.
    async fn call_successor(&mut self, stamp: Stamp) -> Result<(), Problem> {
        let Some(id) = self.logs.successor() else { return Ok(()) };
        let (mut next, _) = Logs::load(&self.store, id).await?;
        next.air(stamp.uptime);
        if next.play.queued {
            next.play.push(stamp, PlayFact::Called)?;
        }
        self.logs.next_game = Some(Box::new(next));
        self.logs.play.push(stamp, PlayFact::Rematch(id))
    }
}
