//! The sockets on a game. Seated people each have a queue, and are served before the crowd.

use std::{collections::BTreeSet, sync::Arc};

use branchess_protocol::{Message, RoomView, SeatId, Seq};
use branchess_rules::{BySide, Millis, Side};
use futures_util::future::OptionFuture;
use tokio::sync::{Notify, broadcast, mpsc};

use super::{
    Vitals,
    logs::{Logs, News},
    presence::Presence,
    referee::Moment,
    seats::Seat,
    secret::Digest,
    snapshots::Snapshots,
    view,
};
use crate::bus::{BACKLOG, Backlog, Crowd, Frame, Stand};

/// What a socket sends first, and where it gets the rest. Nothing falls between the two.
pub(crate) struct Subscription {
    pub(crate) backlog: Vec<Frame>,
    pub(crate) feed: Feed,
    /// Where a socket without a seat gets its events.
    pub(crate) stand: Stand,
}

pub(crate) struct Feed {
    pub(super) seated: Option<SeatedFeed>,
    pub(super) coverage: Option<broadcast::Receiver<Frame>>,
}

/// While it lives, its seat counts as online.
pub(super) struct SeatedFeed {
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
    pub(crate) fn is_seated(&self) -> bool {
        self.seated.is_some()
    }

    /// The next frame, or `None` for a reader that must subscribe again: it fell behind, or its rights have changed.
    pub(crate) async fn next(&mut self) -> Option<Frame> {
        let event = OptionFuture::from(self.seated.as_mut().map(|feed| feed.queue.recv()));
        let coverage = OptionFuture::from(self.coverage.as_mut().map(broadcast::Receiver::recv));
        // An event goes out before what is said about it.
        tokio::select! {
            biased;
            Some(frame) = event => frame,
            Some(frame) = coverage => frame.ok(),
            else => std::future::pending().await,
        }
    }
}

struct Seated {
    seat: SeatId,
    token: Digest,
    rooms: BySide<bool>,
    queue: mpsc::Sender<Frame>,
    vitals: Vitals,
    /// The `seats` message that it was last sent. An unchanged one is not sent again: even that would tell
    /// a team when the opponents come and go.
    seats: Option<Frame>,
}

pub(super) struct Listeners {
    pub(super) crowd: Crowd,
    /// The events that the seated have had. The crowd's lag by the delay.
    live: Backlog,
    aired_snapshots: Snapshots,
    live_snapshots: Snapshots,
    seated: Vec<Seated>,
    /// As of the last `seats` messages; `None` when those are out of date.
    online: Option<BTreeSet<SeatId>>,
    /// As last sent to everyone in each room.
    rooms: BySide<Option<RoomView>>,
    /// Rings when a seated socket has gone.
    pub(super) departures: Arc<Notify>,
}

impl Listeners {
    pub(super) fn new() -> Listeners {
        Listeners {
            crowd: Crowd::new(),
            live: Backlog::default(),
            aired_snapshots: Snapshots::default(),
            live_snapshots: Snapshots::default(),
            seated: Vec::new(),
            online: None,
            rooms: BySide::default(),
            departures: Arc::default(),
        }
    }

    /// The public events after `since`, or a snapshot.
    pub(super) fn missed(
        &mut self,
        logs: &Logs,
        viewer: Option<&Seat>,
        since: Option<Seq>,
        now: Millis,
    ) -> Vec<Frame> {
        let (play, now) = view::play(logs, viewer, now);
        let events = since.and_then(|since| match viewer {
            Some(_) => Some(self.live.after(since)?.cloned().collect()),
            None => Some(vec![self.crowd.missed(since)?]),
        });
        let lags = viewer.is_none() && logs.delayed.is_some();
        let snapshots = if lags { &mut self.aired_snapshots } else { &mut self.live_snapshots };
        events.unwrap_or_else(|| snapshots.take(play, now))
    }

    pub(super) fn seat(
        &mut self,
        seat: SeatId,
        token: Digest,
        rooms: BySide<bool>,
        vitals: Vitals,
    ) -> SeatedFeed {
        let (sender, queue) = mpsc::channel(BACKLOG);
        self.seated.push(Seated { seat, token, rooms, queue: sender, vitals, seats: None });
        self.online = None;
        SeatedFeed { queue, departures: self.departures.clone() }
    }

    pub(super) fn tell(&mut self, logs: &Logs, news: &News) {
        if news.seats_changed {
            self.online = None;
            let unchanged =
                |l: &Seated| logs.seats.holder(&l.token).is_ok_and(|seat| view::rooms(seat) == l.rooms);
            self.seated.retain(unchanged);
        }
        for frame in self.frames(&news.public) {
            self.send(&frame, |_| true);
            self.live.push(frame.clone());
            if logs.delayed.is_none() {
                self.crowd.publish(frame);
            }
        }
        for notice in &news.notices {
            self.send(&Frame::from(&Message::Notice(notice.clone())), |listener| {
                view::shows(listener.rooms, notice)
            });
        }
        for side in Side::BOTH.into_iter().filter(|&side| self.is_attended(side)).collect::<Vec<_>>() {
            for message in
                news.rooms[side].iter().filter_map(|change| view::change(&logs.rooms[side], change))
            {
                self.tell_room(side, &message);
            }
        }
    }

    /// Tells the crowd events that have waited out the delay.
    pub(super) fn air(&mut self, events: &[Message]) {
        self.frames(events).into_iter().for_each(|frame| self.crowd.publish(frame));
    }

    /// With nobody seated, as when a game is loaded, only what a backlog holds is worth serialising.
    fn frames(&self, events: &[Message]) -> Vec<Frame> {
        let skipped = if self.seated.is_empty() { events.len().saturating_sub(BACKLOG) } else { 0 };
        events[skipped..].iter().map(Frame::from).collect()
    }

    pub(super) fn tell_room(&mut self, side: Side, message: &Message) {
        self.send(&Frame::from(message), |listener| listener.rooms[side]);
    }

    fn is_attended(&self, side: Side) -> bool {
        self.seated.iter().any(|listener| listener.rooms[side])
    }

    /// Nobody waits for a slow reader: one whose queue is full is let go, and catches up when it subscribes again.
    fn send(&mut self, frame: &Frame, to: impl Fn(&Seated) -> bool) {
        self.seated.retain(|listener| !to(listener) || listener.queue.try_send(frame.clone()).is_ok());
    }

    /// Passes on when each socket was last heard from, and forgets those that have closed.
    pub(super) fn report(&mut self, presence: &mut Presence) {
        self.seated.retain(|listener| {
            presence.hear_socket(listener.seat, listener.vitals.signs().heard);
            !listener.queue.is_closed()
        });
        presence.set_sockets(self.seated.iter().map(|listener| (listener.seat, *listener.vitals.signs())));
    }

    /// Sends the views of the seats and of the rooms wherever they have changed.
    pub(super) fn refresh(&mut self, logs: &Logs, presence: &Presence, moment: &Moment) {
        let connected = presence.sockets().map(|(seat, _)| seat);
        let online: BTreeSet<SeatId> = connected.filter(|seat| moment.present.contains(seat)).collect();
        if self.online.as_ref() != Some(&online) {
            self.seated.retain_mut(|listener| {
                let Some(viewer) = logs.seats.get(listener.seat) else { return false };
                let frame = Frame::from(&Message::Seats(view::seats(logs, viewer, &online)));
                listener.seats.replace(frame.clone()).as_ref() == Some(&frame)
                    || listener.queue.try_send(frame).is_ok()
            });
            self.online = Some(online);
        }
        for side in Side::BOTH {
            let room = self.is_attended(side).then(|| logs.council(side, moment).view());
            if let Some(changed) = room.clone().filter(|room| self.rooms[side].as_ref() != Some(room)) {
                self.tell_room(side, &Message::Room { now: moment.stamp.uptime, room: Box::new(changed) });
            }
            self.rooms[side] = room;
        }
    }
}
