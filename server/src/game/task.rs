//! The task that owns one game. It takes one request at a time, and stores a change before anyone hears of it.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use branchess_protocol::{Action, Drawing, JoinRequest, Joined, Message, Problem, Receipt, Seq};
use branchess_rules::{Millis, Turn};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};

use super::{
    Export, Subscription, Vitals,
    handle::Request,
    listeners::Listeners,
    logs::{Logs, News},
    presence::Presence,
    referee::Moment,
    secret::Digest,
    thinking::Thinking,
    view,
};
use crate::{
    bus::Frame,
    engine::Computer,
    store::{Stamp, Store, StoreError},
};

const QUEUE: usize = 256;
/// How long a timer waits before trying a failed write again.
const RETRY: Duration = Duration::from_millis(500);

struct Task {
    store: Store,
    computer: Arc<Computer>,
    logs: Logs,
    listeners: Listeners,
    presence: Presence,
    thinking: Thinking,
    /// When something falls due, or someone would become away.
    alarm: Option<Instant>,
}

/// The task ends when the last sender is dropped.
pub(super) fn spawn(
    store: Store,
    computer: Arc<Computer>,
    logs: Logs,
    history: &News,
) -> mpsc::Sender<Request> {
    let (sender, requests) = mpsc::channel(QUEUE);
    let mut listeners = Listeners::new();
    listeners.tell(&logs, history);
    let (presence, thinking) = (Presence::new(), Thinking::default());
    tokio::spawn(Task { store, computer, logs, listeners, presence, thinking, alarm: None }.run(requests));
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
        self.settle();
        loop {
            tokio::select! {
                request = requests.recv() => match request {
                    Some(request) => self.answer(request).await,
                    None => return,
                },
                () = departures.notified() => self.settle(),
                turn = self.thinking.turn() => self.play_for_the_computer(turn).await,
                () = sleep_until(self.alarm.unwrap_or_else(Instant::now)), if self.alarm.is_some() => {
                    let failed = self.attend().await.is_err();
                    self.settle();
                    if failed {
                        self.alarm = Some(Instant::now() + RETRY);
                    }
                }
            }
        }
    }

    /// A reply that cannot be sent is for a caller that has gone.
    async fn answer(&mut self, request: Request) {
        match request {
            Request::View(reply) => drop(reply.send(Ok(self.logs.play.view(self.store.uptime())))),
            Request::Export(reply) => drop(reply.send(Ok(self.export()))),
            Request::Invite(invite, reply) => {
                drop(reply.send(self.logs.seats.preview(&invite, stamp(&self.store))));
            }
            Request::Join(request, reply) => drop(reply.send(self.join(&request).await)),
            Request::Act(token, action, reply) => drop(reply.send(self.act(&token, &action).await)),
            Request::Ping(reply) => drop(reply.send(Ok(self.receipt(self.logs.play.seq)))),
            Request::Private(token, reply) => drop(reply.send(self.private(&token))),
            Request::Subscribe { seat, since, reply } => drop(reply.send(self.subscribe(seat, since))),
        }
    }

    fn export(&self) -> Export {
        let play = &self.logs.play;
        let created_at = play.entries().first().map_or(0, |entry| entry.stamp.at);
        Export { game: play.game.clone(), setup: play.setup.clone(), created_at }
    }

    async fn join(&mut self, request: &JoinRequest) -> Result<Joined, Problem> {
        let moment = self.moment();
        let token = self.commit(&moment, |logs| logs.seats.join(request, moment.stamp)).await?;
        let seat = self.logs.seats.holder(&Digest::of(&token))?.clone();
        self.presence.hear(seat.id, Instant::now());
        self.settle();
        let (role, invites) = (self.logs.seats.role(&seat), view::invites_of(&self.logs, &seat));
        Ok(Joined { token, role, side: seat.door.side(), seat: seat.id, invites })
    }

    async fn act(&mut self, token: &Digest, action: &Action) -> Result<Receipt, Problem> {
        self.presence.hear(self.logs.seats.holder(token)?.id, Instant::now());
        // A flag that is due falls first, however late its timer is.
        let outcome = match self.attend().await {
            Ok(moment) => {
                self.commit(&moment, |logs| logs.act(&logs.seats.holder(token)?.clone(), action, &moment))
                    .await
            }
            Err(problem) => Err(problem),
        };
        if outcome.is_ok() {
            self.relay(token, action);
        }
        self.settle();
        outcome.map(|seq| self.receipt(seq))
    }

    /// Passes on what the referee has allowed but nobody stores.
    fn relay(&mut self, token: &Digest, action: &Action) {
        let Some((seat, side)) = self.logs.seats.holder(token).ok().and_then(|s| Some((s.id, s.team()?)))
        else {
            return;
        };
        let message = match action {
            Action::Look(gaze) => {
                self.presence.gazes.insert(seat, gaze.clone());
                Message::Look { side, seat, gaze: gaze.clone() }
            }
            Action::Draw { spot, shapes } => {
                let drawing = Drawing { side, seat, spot: spot.clone(), shapes: shapes.clone() };
                self.presence.draw(drawing.clone());
                Message::Drawing(drawing)
            }
            _ => return,
        };
        self.listeners.tell_room(side, &message);
    }

    async fn play_for_the_computer(&mut self, turn: Option<Turn>) {
        let boards = self.logs.play.boards_changed;
        if let (Some(turn), Ok(moment)) = (turn, self.attend().await) {
            let played = self.commit(&moment, |logs| logs.computer_turn(&turn, boards, moment.stamp)).await;
            played.inspect_err(|error| tracing::warn!(%error, "the computer's turn was not stored")).ok();
        }
        // If it is still the computer's turn, this has it think again.
        self.settle();
    }

    /// Everything private that a seat may see, as it stands.
    fn private(&mut self, token: &Digest) -> Result<Vec<Message>, Problem> {
        self.presence.hear(self.logs.seats.holder(token)?.id, Instant::now());
        let moment = self.moment();
        self.settle();
        Ok(view::history(&self.logs, &self.presence, self.logs.seats.holder(token)?, &moment))
    }

    fn subscribe(
        &mut self,
        seat: Option<(Digest, Vitals)>,
        since: Option<Seq>,
    ) -> Result<(Subscription, Receipt), Problem> {
        let mut backlog = self.listeners.missed(&self.logs, since, self.store.uptime());
        let feed = match seat {
            None => self.listeners.watch(),
            Some((token, vitals)) => {
                backlog.extend(self.private(&token)?.iter().map(Frame::from));
                let seat = self.logs.seats.holder(&token)?;
                let feed = self.listeners.seat(seat.id, token.clone(), view::rooms(seat), vitals);
                self.settle();
                feed
            }
        };
        Ok((Subscription { backlog, feed }, self.receipt(self.logs.play.seq)))
    }

    fn receipt(&self, seq: Seq) -> Receipt {
        Receipt { seq, clock: self.logs.play.clock_view(self.store.uptime()) }
    }

    fn moment(&mut self) -> Moment {
        self.listeners.report(&mut self.presence);
        let seats = self.logs.seats.all.iter().map(|seat| seat.id);
        let present = seats.filter(|&seat| self.presence.present_until(seat).is_some()).collect();
        let mut moment =
            Moment { stamp: stamp(&self.store), lag: 0, present, computer_levels: self.computer.levels() };
        let senders = self.logs.senders(&moment);
        moment.lag = self.listeners.lag(|seat| senders.contains(&seat));
        moment
    }

    /// Brings all that follows from the logs and from presence up to date: views, the computer, the alarm.
    fn settle(&mut self) {
        let moment = self.moment();
        let now = moment.stamp.uptime;
        self.listeners.refresh(&self.logs, &moment);
        self.thinking.follow(&self.logs.play, &self.computer, now);

        let due =
            self.logs.due(&moment).map(|due| Instant::now() + Duration::from_millis(due.saturating_sub(now)));
        let going_away = moment.present.iter().filter_map(|&seat| self.presence.present_until(seat));
        self.alarm = going_away.chain(due).min();
    }

    /// Does whatever has fallen due, and returns the moment that the game then stands at.
    async fn attend(&mut self) -> Result<Moment, Problem> {
        let moment = self.moment();
        self.commit(&moment, |logs| logs.attend(&moment)).await?;
        Ok(moment)
    }

    /// Stores the facts that `decide` adds, then tells the listeners. If the store turns out to know more than
    /// this task, as after a write that seemed to fail, the task catches up and decides again.
    async fn commit<T>(
        &mut self,
        moment: &Moment,
        decide: impl Fn(&mut Logs) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        loop {
            let decision = decide(&mut self.logs).inspect_err(|_| self.logs.roll_back())?;
            let Some(write) = self.logs.pending(moment) else { return Ok(decision) };
            match self.store.write(&write).await.inspect_err(|_| self.logs.roll_back()) {
                Ok(()) => {
                    let news = self.logs.confirm();
                    self.tell(&news);
                    return Ok(decision);
                }
                Err(StoreError::Conflict) => {
                    let known = self.logs.len();
                    let news = self.logs.catch_up(&self.store).await?;
                    self.tell(&news);
                    if self.logs.len() == known {
                        return Err(StoreError::Conflict.into());
                    }
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn tell(&mut self, news: &News) {
        metrics::counter!("branchess_events_total").increment(news.public.len() as u64);
        self.listeners.tell(&self.logs, news);
        // After a takeback the same branch and ply can come to mean another position.
        if news.public.iter().any(|message| matches!(message, Message::Snapshot(_))) {
            for drawing in std::mem::take(&mut self.presence.drawings) {
                self.listeners
                    .tell_room(drawing.side, &Message::Drawing(Drawing { shapes: Vec::new(), ..drawing }));
            }
        }
    }
}
