//! The sockets on a game. Seated people each have a queue, and are served before the spectators.

use std::{collections::BTreeSet, sync::Arc};

use branchess_model::{
    Context,
    access::Digest,
    game::{GameNews, GameScope},
    view::{
        self,
        people::People,
        room::{Readers, Rooms},
    },
};
use branchess_protocol::{AnalysisBoard, Message, Problem, RoomView, SeatId, SeatsView, Seq, Tally};
use branchess_rules::{BySide, Millis, Side};
use futures_util::future::OptionFuture;
use tokio::sync::{Notify, broadcast::Receiver, mpsc};

use super::{coverage::CoverageFeed, presence::SeatedSocket, snapshots::Snapshots};
use crate::fanout::{BACKLOG, Backlog, BroadcastHandle, Broadcaster, Frame};

/// What a socket sends first, and where it gets the rest. Nothing falls between the two.
pub(crate) struct Subscription {
    pub(crate) backlog: Vec<Frame>,
    pub(crate) feed: Feed,
    /// Where a socket without a seat gets its events.
    pub(crate) broadcast: BroadcastHandle,
    /// And from where it gets its coverage there, if it has asked for that.
    pub(crate) coverage_from: Option<Seq>,
}

#[derive(Default)]
pub(crate) struct Feed {
    pub(super) seated: Option<SeatedFeed>,
    pub(super) coverage: Option<CoverageFeed>,
}

/// While it lives, its seat counts as online.
pub(super) struct SeatedFeed {
    queue: mpsc::Receiver<Frame>,
    socket: SeatedSocket,
    wake_game: Arc<Notify>,
}

impl Drop for SeatedFeed {
    fn drop(&mut self) {
        self.queue.close();
        self.socket.leave();
        self.wake_game.notify_one();
    }
}

impl Feed {
    pub(crate) fn is_seated(&self) -> bool {
        self.seated.is_some()
    }

    /// The next frame, or `None` for a reader that must subscribe again: it fell behind, or its rights have changed.
    pub(crate) async fn next(&mut self) -> Option<Frame> {
        let event = OptionFuture::from(self.seated.as_mut().map(|feed| feed.queue.recv()));
        let coverage = OptionFuture::from(
            self.coverage.as_mut().and_then(|feed| feed.frames.as_mut()).map(Receiver::recv),
        );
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
    token: Digest,
    rooms: Rooms,
    queue: mpsc::Sender<Frame>,
    /// The `seats` message that it was last sent, without the people. An unchanged one is not sent again: even that
    /// would tell a team when the opponents come and go.
    seats: Option<SeatsView>,
}

pub(super) struct Subscribers {
    spectators: Broadcaster,
    /// The events that the seated have had. The spectators' lag by the delay.
    live: Backlog,
    delayed_snapshots: Snapshots,
    live_snapshots: Snapshots,
    seated: Vec<Seated>,
    /// For which the tokens of the seated were last checked.
    seats_version: usize,
    /// As the seated were last told of them.
    people: People,
    /// As of then; `None` when the seats have changed since.
    online: Option<BTreeSet<SeatId>>,
    /// These two as last sent to everyone in each room, while anyone is there.
    decisions: BySide<Option<RoomView>>,
    analysis: BySide<Option<Vec<AnalysisBoard>>>,
}

impl Subscribers {
    pub(super) fn new() -> Subscribers {
        Subscribers {
            spectators: Broadcaster::default(),
            live: Backlog::default(),
            delayed_snapshots: Snapshots::default(),
            live_snapshots: Snapshots::default(),
            seated: Vec::new(),
            seats_version: 0,
            people: People::default(),
            online: None,
            analysis: BySide::default(),
            decisions: BySide::default(),
        }
    }

    pub(super) fn broadcast_handle(&self) -> BroadcastHandle {
        self.spectators.handle()
    }

    /// The public events after `since`, or a snapshot.
    pub(super) fn missed(
        &mut self,
        game: GameScope,
        token: Option<&Digest>,
        since: Option<Seq>,
        now: Millis,
    ) -> Result<Vec<Frame>, Problem> {
        let (play, now) = view::game::seen_with(game, token, now)?;
        let events = since.and_then(|since| match token {
            Some(_) => Some(self.live.after(since)?.cloned().collect()),
            None => Some(vec![self.spectators.missed(since)?]),
        });
        let lags = token.is_none() && game.is_delayed();
        let snapshots = if lags { &mut self.delayed_snapshots } else { &mut self.live_snapshots };
        Ok(events.unwrap_or_else(|| snapshots.take(play, now)))
    }

    pub(super) fn add(
        &mut self,
        token: Digest,
        rooms: Rooms,
        socket: SeatedSocket,
        wake: &Arc<Notify>,
    ) -> SeatedFeed {
        let (sender, queue) = mpsc::channel(BACKLOG);
        self.seated.push(Seated { token, rooms, queue: sender, seats: None });
        SeatedFeed { queue, socket, wake_game: wake.clone() }
    }

    pub(super) fn publish(&mut self, game: GameScope, news: &GameNews) {
        self.check_seats(game);
        self.send_events(&news.public, game.is_delayed());
        if !self.seated.is_empty() {
            view::room::news(game, news)
                .for_each(|(readers, message)| self.send_private(game, readers, &message));
        }
        for side in Side::BOTH.into_iter().filter(|&side| view::room::has_analysed(news, side)) {
            let Some(before) = self.analysis[side].take() else { continue };
            let now = view::room::analysis(game, side);
            for message in view::analysis::changes(&before, &now) {
                self.send_private(game, Readers::Room(side), &message);
            }
            self.analysis[side] = Some(now);
        }
    }

    pub(super) fn send_events(&mut self, events: &[Message], is_delayed: bool) {
        for frame in self.frames(events) {
            self.send(&frame, |_| true);
            self.live.push(frame.clone());
            if !is_delayed {
                self.spectators.publish(frame);
            }
        }
    }

    /// Events that have waited out the delay.
    pub(super) fn send_delayed(&mut self, events: &[Message]) {
        self.frames(events).into_iter().for_each(|frame| self.spectators.publish(frame));
    }

    pub(super) fn send_coverage(&self, for_spectators: Option<Frame>) {
        for_spectators.into_iter().for_each(|frame| self.spectators.publish_coverage(frame));
    }

    /// `None` when the vote is over.
    pub(super) fn send_tally(&mut self, tally: Option<Tally>) {
        let frame = tally.map(|tally| Frame::from(&Message::Tally(Box::new(tally))));
        frame.iter().for_each(|frame| self.send(frame, |_| true));
        self.spectators.publish_tally(frame);
    }

    pub(super) fn coverage_head(&self) -> Seq {
        self.spectators.coverage_head()
    }

    pub(super) fn send_private(&mut self, game: GameScope, readers: Readers, message: &Message) {
        self.check_seats(game);
        if self.has(readers) {
            self.send(&Frame::from(message), |seated| seated.rooms.are_among(readers));
        }
    }

    /// Sends the views of the seats and of the teams' decisions wherever they have changed.
    pub(super) fn refresh(&mut self, game: GameScope, context: &Context) {
        self.check_seats(game);
        self.seated.retain(|seated| !seated.queue.is_closed());
        if !self.seated.is_empty() {
            self.send_people(game, view::people::online(context));
        }
        for side in Side::BOTH {
            let decision = self.has(Readers::Room(side)).then(|| view::room::decision(game, side, context));
            if let Some(room) = decision.as_ref().filter(|_| decision != self.decisions[side]) {
                self.send_decision(room, context.stamp.uptime);
            }
            let known = self.analysis[side].take();
            self.analysis[side] =
                decision.is_some().then(|| known.unwrap_or_else(|| view::room::analysis(game, side)));
            self.decisions[side] = decision;
        }
    }

    /// A blind voter is sent nothing unless their own view has changed.
    fn send_decision(&mut self, room: &RoomView, now: Millis) {
        let frame = |room| Frame::from(&Message::Room { now, room: Box::new(room) });
        let (whole, before) = (frame(room.clone()), self.decisions[room.side].as_ref());
        self.seated.retain(|seated| {
            let news = match seated.rooms.own_view(room) {
                _ if !seated.rooms.are_among(Readers::Room(room.side)) => return true,
                None => whole.clone(),
                own if own == before.and_then(|before| seated.rooms.own_view(before)) => return true,
                Some(own) => frame(own),
            };
            seated.queue.try_send(news).is_ok()
        });
    }

    /// A newcomer gets all the people, and so does someone whose own rights have changed. The others get the changes.
    fn send_people(&mut self, game: GameScope, online: BTreeSet<SeatId>) {
        let (mut news, mut are_rights_stale) = (Vec::new(), self.online.is_none());
        if self.online.as_ref() != Some(&online) {
            let before = std::mem::replace(&mut self.people, People::of(game, &online));
            are_rights_stale |= before.has_more_audience() != self.people.has_more_audience();
            news.extend(
                self.people.news_since(&before).into_iter().map(|news| (Frame::from(&news.message), news)),
            );
            self.online = Some(online);
        }
        let has_more_audience = self.people.has_more_audience();
        self.seated.retain_mut(|seated| {
            if are_rights_stale || seated.seats.is_none() {
                let Ok(own) = view::people::seats(game, &seated.token, has_more_audience) else {
                    return false;
                };
                if seated.seats.replace(own.clone()).as_ref() != Some(&own) {
                    let seats = SeatsView { people: self.people.known_to(seated.rooms), ..own };
                    return seated.queue.try_send(Frame::from(&Message::Seats(seats))).is_ok();
                }
            }
            let mut own = news.iter().filter(|(_, news)| news.is_for(seated.rooms));
            own.all(|(frame, _)| seated.queue.try_send(frame.clone()).is_ok())
        });
    }

    /// Lets go of those whose rights have changed. It comes before anything is sent, since an event's access log
    /// changes apart from its games.
    fn check_seats(&mut self, game: GameScope) {
        if std::mem::replace(&mut self.seats_version, game.seats_version()) != self.seats_version {
            self.online = None;
            self.seated.retain(|seated| Rooms::of(game, &seated.token) == Ok(seated.rooms));
        }
    }

    fn has(&self, readers: Readers) -> bool {
        self.seated.iter().any(|seated| seated.rooms.are_among(readers))
    }

    /// With nobody seated, as when a game is loaded, only what a backlog holds is worth serialising.
    fn frames(&self, events: &[Message]) -> Vec<Frame> {
        let skipped = if self.seated.is_empty() { events.len().saturating_sub(BACKLOG) } else { 0 };
        events[skipped..].iter().map(Frame::from).collect()
    }

    /// Nobody waits for a slow reader: one whose queue is full is let go, and catches up when it subscribes again.
    fn send(&mut self, frame: &Frame, to: impl Fn(&Seated) -> bool) {
        self.seated.retain(|seated| !to(seated) || seated.queue.try_send(frame.clone()).is_ok());
    }
}
