//! The task that owns one game on this node. It takes one request at a time, and stores a change before anyone hears of it.

mod hearing;
mod reading;
mod writing;

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use branchess_protocol::{Drawing, Message};
use futures_util::future::OptionFuture;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};

use super::{
    GameHandle, Games,
    analyst::Analyst,
    channels::Channels,
    handle::Request,
    listeners::Listeners,
    logs::{Logs, News},
    pace::Pace,
    peers::Peers,
    presence::{Presence, Roll},
    referee::Moment,
    thinking::Thinking,
};
use crate::{engine::Computer, store::Store};

const QUEUE: usize = 256;
/// How long a timer waits before trying a failed write again.
const RETRY: Duration = Duration::from_millis(500);

struct Task {
    games: Games,
    store: Store,
    computer: Arc<Computer>,
    logs: Logs,
    /// The logs' length, for the handle.
    known: Arc<AtomicUsize>,
    peers: Option<Box<Peers>>,
    listeners: Listeners,
    presence: Presence,
    pace: Pace,
    thinking: Thinking,
    channels: Channels,
    analyst: Analyst,
    /// When something falls due, or someone would become away.
    alarm: Option<Instant>,
}

/// The task ends when the last handle is dropped.
pub(super) fn spawn(games: &Games, logs: Logs, history: &News) -> GameHandle {
    let (sender, requests) = mpsc::channel(QUEUE);
    let (id, known) = (logs.play.id, Arc::new(AtomicUsize::new(logs.len())));
    let mut task = Task {
        games: games.clone(),
        store: games.store.clone(),
        computer: games.computer.clone(),
        logs,
        known: known.clone(),
        peers: games.relay.as_ref().map(|relay| Box::new(Peers::join(relay, id))),
        listeners: Listeners::new(),
        presence: Presence::new(),
        pace: Pace::new(games.paced),
        thinking: Thinking::default(),
        channels: Channels::default(),
        analyst: Analyst::default(),
        alarm: None,
    };
    task.listeners.tell(&task.logs, history);
    task.air();
    tokio::spawn(task.run(requests));
    GameHandle::new(id, sender, known, games.store.clone())
}

impl Task {
    async fn run(mut self, mut requests: mpsc::Receiver<Request>) {
        let departures = self.listeners.departures.clone();
        self.settle();
        loop {
            tokio::select! {
                request = requests.recv() => match request {
                    None | Some(Request::Quit) => return,
                    Some(request) => self.answer(request).await,
                },
                Some(word) = OptionFuture::from(self.peers.as_deref_mut().map(Peers::next)) => self.hear(word).await,
                () = departures.notified() => self.settle(),
                turn = self.thinking.turn() => self.play_for_the_computer(turn).await,
                finding = self.analyst.finding() => self.keep(finding).await,
                () = sleep_until(self.alarm.unwrap_or_else(Instant::now)), if self.alarm.is_some() => {
                    let failed = self.change(|_, _| Ok(())).await.is_err();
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
            Request::View(token, reply) => drop(reply.send(self.view(token.as_ref()))),
            Request::Export(token, reply) => drop(reply.send(self.export(token.as_ref()))),
            Request::Debrief(token, reply) => drop(reply.send(self.debrief(&token))),
            Request::ForArbiter(token, reply) => drop(reply.send(self.for_arbiter(&token))),
            Request::Health(reply) => drop(reply.send(Ok(self.health()))),
            Request::CatchUp(reply) => {
                let caught_up = self.catch_up().await;
                self.settle();
                reply.send(caught_up).ok();
            }
            Request::Quit => {}
            Request::Invite(invite, reply) => {
                drop(reply.send(self.logs.seats.preview(&invite, self.store.stamp())));
            }
            Request::Join(request, reply) => drop(reply.send(self.join(&request).await)),
            Request::Act(token, action, reply) => drop(reply.send(self.act(&token, &action).await)),
            Request::Ping(token, reply) => drop(reply.send(self.receipt(token.as_ref()))),
            Request::Private(token, reply) => drop(reply.send(self.private(&token))),
            Request::Subscribe(seat, tuning, reply) => drop(reply.send(self.subscribe(seat, tuning))),
        }
    }

    fn air(&mut self) {
        self.listeners.air(&self.logs.air(self.store.uptime()));
    }

    fn moment(&mut self) -> Moment {
        self.listeners.report(&mut self.presence);
        let seats = self.logs.seats.all.iter().map(|seat| seat.id);
        let present = seats.filter(|&seat| self.presence.present_until(seat).is_some()).collect();
        let stamp = self.logs.in_order(self.store.stamp());
        let is_unsure = self.peers.as_ref().is_some_and(|peers| !peers.have_been_heard());
        let first_hand = is_unsure.then(|| self.presence.first_hand());
        let mut moment =
            Moment { stamp, lag: 0, present, first_hand, computer_levels: self.computer.levels() };
        let senders = self.logs.senders(&moment);
        let sockets = self.presence.sockets().filter(|(seat, _)| senders.contains(seat));
        moment.lag = sockets.map(|(_, signs)| signs.lag).max().unwrap_or(0);
        moment
    }

    /// Brings all that follows from the logs and from presence up to date: views, the engines, the alarm.
    fn settle(&mut self) {
        let moment = self.moment();
        let now = moment.stamp.uptime;
        self.listeners.refresh(&self.logs, &self.presence, &moment);
        if let Some(peers) = &mut self.peers {
            peers.call_roll(&self.presence, Roll::differs_from);
        }
        self.channels.refresh(&self.logs, now);
        self.thinking.follow(&self.logs.play, &self.games, now);
        self.analyst.follow(&self.logs, &self.computer, self.channels.await_evaluation(&self.logs));

        let scenes = self.logs.booth.scenes.iter().rev().map(|(chosen, _)| chosen + self.logs.play.delay());
        let due = [
            self.logs.due(&moment),
            scenes.take_while(|&at| at > now).last(),
            self.logs.row_is_stale.then_some(now),
        ];
        let due = due
            .into_iter()
            .flatten()
            .map(|due| Instant::now() + Duration::from_millis(due.saturating_sub(now)));
        let going_away = moment.present.iter().filter_map(|&seat| self.presence.present_until(seat));
        self.alarm = going_away.chain(due).min();
    }

    fn tell(&mut self, news: &News) {
        metrics::counter!("branchess_events_total").increment(news.public.len() as u64);
        self.known.store(self.logs.len(), Ordering::Relaxed);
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
