//! The sockets on a game. Seated people each have a queue, and are served before the crowd's shared stream.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use branchess_protocol::{Message, RoomView, SeatId, Seq};
use branchess_rules::{BySide, Millis, Side};
use tokio::sync::{Notify, broadcast, mpsc};

use super::{
    Vitals,
    logs::{Logs, News},
    presence::Presence,
    referee::Moment,
    seats::Seat,
    secret::Digest,
    view,
};
use crate::bus::{BACKLOG, Backlog, Frame, Topic};

/// What a socket sends first, and where it gets the rest. Nothing falls between the two.
pub(crate) struct Subscription {
    pub(crate) backlog: Vec<Frame>,
    pub(crate) feed: Feed,
}

pub(crate) struct Feed {
    pub(super) events: Events,
    pub(super) coverage: Option<broadcast::Receiver<Frame>>,
}

pub(super) enum Events {
    Public(broadcast::Receiver<Frame>),
    Seated(SeatedFeed),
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
    /// The next frame, or `None` for a reader that must subscribe again: it fell behind, or its rights have changed.
    pub(crate) async fn next(&mut self) -> Option<Frame> {
        let event = async {
            match &mut self.events {
                Events::Public(stream) => stream.recv().await.ok(),
                Events::Seated(feed) => feed.queue.recv().await,
            }
        };
        let Some(coverage) = &mut self.coverage else { return event.await };
        // An event goes out before what is said about it.
        tokio::select! {
            biased;
            frame = event => frame,
            frame = coverage.recv() => frame.ok(),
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
    crowd: Topic,
    /// The events that the crowd has had, and those that the seated have. They differ by the delay.
    aired: Backlog,
    live: Backlog,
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
        let (crowd, rooms) = (Topic::new(), BySide::default());
        Listeners {
            crowd,
            aired: Backlog::default(),
            live: Backlog::default(),
            seated: Vec::new(),
            online: None,
            rooms,
            departures: Arc::default(),
        }
    }

    /// The public events after `since`, or a snapshot.
    pub(super) fn missed(
        &self,
        logs: &Logs,
        viewer: Option<&Seat>,
        since: Option<Seq>,
        now: Millis,
    ) -> Vec<Frame> {
        let (play, now) = view::play(logs, viewer, now);
        let backlog = if viewer.is_some() { &self.live } else { &self.aired };
        let snapshot = || vec![Frame::from(&Message::Snapshot(Box::new(play.view(now))))];
        since.and_then(|since| backlog.after(since)).unwrap_or_else(snapshot)
    }

    pub(super) fn watch(&self) -> Events {
        Events::Public(self.crowd.subscribe())
    }

    pub(super) fn seat(
        &mut self,
        seat: SeatId,
        token: Digest,
        rooms: BySide<bool>,
        vitals: Vitals,
    ) -> Events {
        let (sender, queue) = mpsc::channel(BACKLOG);
        self.seated.push(Seated { seat, token, rooms, queue: sender, vitals, seats: None });
        self.online = None;
        Events::Seated(SeatedFeed { queue, departures: self.departures.clone() })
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
                self.tell_crowd(frame);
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
        self.frames(events).into_iter().for_each(|frame| self.tell_crowd(frame));
    }

    /// With nobody listening, as when a game is loaded, only what a backlog holds is worth serialising.
    fn frames(&self, events: &[Message]) -> Vec<Frame> {
        let unheard = self.seated.is_empty() && !self.crowd.has_readers();
        let skipped = if unheard { events.len().saturating_sub(BACKLOG) } else { 0 };
        events[skipped..].iter().map(Frame::from).collect()
    }

    fn tell_crowd(&mut self, frame: Frame) {
        self.aired.push(frame.clone());
        self.crowd.publish(frame);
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
    }

    /// Sends the views of the seats and of the rooms wherever they have changed.
    pub(super) fn refresh(&mut self, logs: &Logs, moment: &Moment) {
        let connected = self.seated.iter().map(|listener| listener.seat);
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

    /// The seats with a socket that has been heard from within some time.
    pub(super) fn responsive(&self, within: Duration) -> BTreeSet<SeatId> {
        let heard = self.seated.iter().filter(|listener| listener.vitals.signs().heard.elapsed() < within);
        heard.map(|listener| listener.seat).collect()
    }

    /// The lag of the slowest socket among some seats; none if they have no socket.
    pub(super) fn lag(&self, of: impl Fn(SeatId) -> bool) -> Millis {
        let sockets = self.seated.iter().filter(|listener| of(listener.seat));
        sockets.map(|listener| listener.vitals.signs().lag).max().unwrap_or(0)
    }
}
