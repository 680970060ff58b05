//! The task that owns one game. It takes one request at a time, and stores a change before anyone hears of it.

use std::time::{Duration, SystemTime};

use branchess_protocol::{Action, InviteView, JoinRequest, Joined, Problem, Receipt, Seq};
use branchess_rules::Millis;
use tokio::{sync::mpsc, time::sleep};

use super::{
    Export, Lag, Subscription,
    handle::Request,
    listeners::Listeners,
    log::Stamp,
    logs::{Logs, News},
    referee::Moment,
    secret::Digest,
    view,
};
use crate::store::{Store, StoreError};

const QUEUE: usize = 256;
/// How long a timer waits before trying a failed write again.
const RETRY: Millis = 500;

struct Task {
    store: Store,
    logs: Logs,
    listeners: Listeners,
}

/// The task ends when the last sender is dropped.
pub(super) fn spawn(store: Store, logs: Logs, history: News) -> mpsc::Sender<Request> {
    let (sender, requests) = mpsc::channel(QUEUE);
    let mut listeners = Listeners::new();
    listeners.tell(&logs, history);
    tokio::spawn(Task { store, logs, listeners }.run(requests));
    sender
}

pub(super) fn stamp(store: &Store) -> Stamp {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Stamp {
        at: Millis::try_from(since_epoch.as_millis()).unwrap_or_default(),
        uptime: store.uptime(),
        by: None,
    }
}

impl Task {
    async fn run(mut self, mut requests: mpsc::Receiver<Request>) {
        let departures = self.listeners.departures.clone();
        let mut shortest_wait = 0;
        loop {
            let wait = self
                .logs
                .due(self.lag())
                .map(|due| due.saturating_sub(self.store.uptime()).max(shortest_wait));
            tokio::select! {
                request = requests.recv() => match request {
                    Some(request) => self.answer(request).await,
                    None => return,
                },
                () = departures.notified() => self.listeners.show_seats(&self.logs),
                () = sleep(Duration::from_millis(wait.unwrap_or_default())), if wait.is_some() => {
                    shortest_wait = if self.attend().await.is_ok() { 0 } else { RETRY };
                }
            }
        }
    }

    /// A reply that cannot be sent is for a caller that has gone.
    async fn answer(&mut self, request: Request) {
        match request {
            Request::View(reply) => drop(reply.send(Ok(self.logs.play.view(self.store.uptime())))),
            Request::Export(reply) => drop(reply.send(Ok(self.export()))),
            Request::Invite(invite, reply) => drop(reply.send(self.invite(&invite))),
            Request::Join(request, reply) => drop(reply.send(self.join(&request).await)),
            Request::Act(token, action, reply) => drop(reply.send(self.act(&token, &action).await)),
            Request::Ping(reply) => drop(reply.send(Ok(self.receipt(self.logs.play.seq)))),
            Request::Subscribe { seat, since, reply } => drop(reply.send(self.subscribe(seat, since))),
        }
    }

    fn export(&self) -> Export {
        let play = &self.logs.play;
        let created_at = play.entries().first().map_or(0, |entry| entry.stamp.at);
        Export { game: play.game.clone(), setup: play.setup.clone(), created_at }
    }

    fn invite(&self, invite: &str) -> Result<InviteView, Problem> {
        let door = self.logs.seats.door_of(invite)?;
        Ok(InviteView { role: self.logs.seats.role(door, None), side: door.side() })
    }

    async fn join(&mut self, request: &JoinRequest) -> Result<Joined, Problem> {
        let stamp = stamp(&self.store);
        let token = self.commit(|logs| logs.seats.join(request, stamp)).await?;
        let seat = self.logs.seats.holder(&Digest::of(&token))?;
        Ok(Joined {
            role: self.logs.seats.role(seat.door, Some(seat.id)),
            side: seat.door.side(),
            seat: seat.id,
            invites: view::invites_of(&self.logs, seat),
            token,
        })
    }

    async fn act(&mut self, token: &Digest, action: &Action) -> Result<Receipt, Problem> {
        // A flag that is due falls first, however late its timer is.
        let moment = self.attend().await?;
        let act = |logs: &mut Logs| logs.act(&logs.seats.holder(token)?.clone(), action, moment);
        let seq = self.commit(act).await?;
        Ok(self.receipt(seq))
    }

    fn subscribe(
        &mut self,
        seat: Option<(Digest, Lag)>,
        since: Option<Seq>,
    ) -> Result<(Subscription, Receipt), Problem> {
        let (logs, now) = (&self.logs, self.store.uptime());
        let subscription = match seat {
            Some((token, lag)) => self.listeners.seat(logs, logs.seats.holder(&token)?, lag, since, now),
            None => self.listeners.watch(logs, since, now),
        };
        Ok((subscription, self.receipt(logs.play.seq)))
    }

    fn receipt(&self, seq: Seq) -> Receipt {
        Receipt { seq, clock: self.logs.play.clock_view(self.store.uptime()) }
    }

    fn lag(&self) -> Millis {
        self.listeners.lag(self.logs.seats.captain(self.logs.play.game.state().to_move))
    }

    /// Brings the game up to the present, and returns that moment.
    async fn attend(&mut self) -> Result<Moment, Problem> {
        let moment = Moment { stamp: stamp(&self.store), lag: self.lag() };
        self.commit(|logs| logs.attend(moment)).await?;
        Ok(moment)
    }

    /// Stores the facts that `decide` adds, then tells the listeners. If the store turns out to know more than
    /// this task, as after a write that seemed to fail, the task catches up and decides again.
    async fn commit<T>(&mut self, decide: impl Fn(&mut Logs) -> Result<T, Problem>) -> Result<T, Problem> {
        loop {
            let decision = decide(&mut self.logs).inspect_err(|_| self.logs.roll_back())?;
            let Some(write) = self.logs.pending() else { return Ok(decision) };
            match self.store.write(&write).await.inspect_err(|_| self.logs.roll_back()) {
                Ok(()) => {
                    let news = self.logs.confirm();
                    metrics::counter!("branchess_events_total").increment(news.public.len() as u64);
                    self.listeners.tell(&self.logs, news);
                    return Ok(decision);
                }
                Err(StoreError::Conflict) => {
                    let known = self.logs.len();
                    let news = self.logs.catch_up(&self.store).await?;
                    self.listeners.tell(&self.logs, news);
                    if self.logs.len() == known {
                        return Err(StoreError::Conflict.into());
                    }
                }
                Err(error) => return Err(error.into()),
            }
        }
    }
}
