//! The sockets on a game. Seated people each have a queue, and are served before the crowd's shared stream.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use branchess_protocol::{Message, SeatId, Seq};
use branchess_rules::{Millis, Side};
use tokio::sync::{Notify, broadcast, mpsc};

use super::{
    logs::{Logs, News},
    seats::Seat,
    view,
};
use crate::bus::{BACKLOG, Frame, Topic};

/// How much of a room's chat a person gets on arrival.
const CHAT_HISTORY: usize = 500;

/// A socket's round trip as last measured, shared between the socket and its game.
#[derive(Debug, Clone, Default)]
pub(crate) struct Lag(Arc<AtomicU64>);

impl Lag {
    pub(crate) fn set(&self, lag: Millis) {
        self.0.store(lag, Ordering::Relaxed);
    }
}

/// What a socket sends first, and where it gets the rest. Nothing falls between the two.
pub(crate) struct Subscription {
    pub(crate) backlog: Vec<Frame>,
    pub(crate) feed: Feed,
}

pub(crate) enum Feed {
    Public(broadcast::Receiver<Frame>),
    Seated(SeatedFeed),
}

/// While it lives, its seat counts as online.
pub(crate) struct SeatedFeed {
    queue: mpsc::Receiver<Frame>,
    departures: Arc<Notify>,
}

impl Drop for SeatedFeed {
    fn drop(&mut self) {
        self.queue.close();
        self.departures.notify_one();
    }
}

impl Feed {
    /// The next frame, or `None` for a reader that has fallen behind and must subscribe again.
    pub(crate) async fn next(&mut self) -> Option<Frame> {
        match self {
            Feed::Public(stream) => stream.recv().await.ok(),
            Feed::Seated(feed) => feed.queue.recv().await,
        }
    }
}

struct Seated {
    seat: SeatId,
    queue: mpsc::Sender<Frame>,
    lag: Lag,
    /// The `seats` message that it was last sent. An unchanged one is not sent again: even that would tell
    /// a team when the opponents come and go.
    seats: Option<Frame>,
}

pub(super) struct Listeners {
    crowd: Topic,
    seated: Vec<Seated>,
    /// Rings when a seated socket has gone.
    pub(super) departures: Arc<Notify>,
}

impl Listeners {
    pub(super) fn new() -> Listeners {
        Listeners { crowd: Topic::new(), seated: Vec::new(), departures: Arc::default() }
    }

    pub(super) fn watch(&self, logs: &Logs, since: Option<Seq>, now: Millis) -> Subscription {
        Subscription { backlog: self.missed(logs, since, now), feed: Feed::Public(self.crowd.subscribe()) }
    }

    pub(super) fn seat(
        &mut self,
        logs: &Logs,
        seat: &Seat,
        lag: Lag,
        since: Option<Seq>,
        now: Millis,
    ) -> Subscription {
        let mut backlog = self.missed(logs, since, now);
        for side in Side::BOTH.into_iter().filter(|&side| view::sees_room(seat, side)) {
            let chat = &logs.rooms[side].chat;
            let history = &chat[chat.len().saturating_sub(CHAT_HISTORY)..];
            backlog.extend(history.iter().map(|line| Frame::from(&Message::Chat(line.clone()))));
        }
        let (sender, queue) = mpsc::channel(BACKLOG);
        self.seated.push(Seated { seat: seat.id, queue: sender, lag, seats: None });
        self.show_seats(logs);
        Subscription {
            backlog,
            feed: Feed::Seated(SeatedFeed { queue, departures: self.departures.clone() }),
        }
    }

    fn missed(&self, logs: &Logs, since: Option<Seq>, now: Millis) -> Vec<Frame> {
        let snapshot = || vec![Frame::from(&Message::Snapshot(Box::new(logs.play.view(now))))];
        since.and_then(|since| self.crowd.after(since)).unwrap_or_else(snapshot)
    }

    pub(super) fn tell(&mut self, logs: &Logs, news: News) {
        // Only a game being loaded has more news than the backlog holds, and then nobody is listening yet.
        for message in &news.public[news.public.len().saturating_sub(BACKLOG)..] {
            let frame = Frame::from(message);
            self.send(&frame, |_| true);
            self.crowd.publish(frame);
        }
        for line in news.chat {
            let side = line.side;
            let in_the_room = |id| logs.seats.get(id).is_some_and(|seat| view::sees_room(seat, side));
            self.send(&Frame::from(&Message::Chat(line)), in_the_room);
        }
        if news.seats_changed {
            self.show_seats(logs);
        }
    }

    /// Nobody waits for a slow reader: one whose queue is full is let go, and catches up when it subscribes again.
    fn send(&mut self, frame: &Frame, to: impl Fn(SeatId) -> bool) {
        self.seated.retain(|listener| !to(listener.seat) || listener.queue.try_send(frame.clone()).is_ok());
    }

    pub(super) fn show_seats(&mut self, logs: &Logs) {
        self.seated.retain(|listener| !listener.queue.is_closed());
        let online: HashSet<SeatId> = self.seated.iter().map(|listener| listener.seat).collect();
        self.seated.retain_mut(|listener| {
            let Some(viewer) = logs.seats.get(listener.seat) else { return false };
            let frame =
                Frame::from(&Message::Seats(view::seats(logs, viewer, |seat| online.contains(&seat))));
            listener.seats.replace(frame.clone()).as_ref() == Some(&frame)
                || listener.queue.try_send(frame).is_ok()
        });
    }

    /// The lag of a seat's slowest socket; none if it has no socket.
    pub(super) fn lag(&self, seat: Option<SeatId>) -> Millis {
        let sockets = self.seated.iter().filter(|listener| Some(listener.seat) == seat);
        sockets.map(|listener| listener.lag.0.load(Ordering::Relaxed)).max().unwrap_or(0)
    }
}
