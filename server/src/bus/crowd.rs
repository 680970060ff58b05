//! A game's spectators. One task goes round their sockets and writes to each what it has missed, so a turn wakes
//! none of their own tasks, and turns that come faster than a round takes share one write.

use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};

use branchess_protocol::Seq;
use tokio::{sync::Notify, task::yield_now, time::sleep};

use super::{Backlog, Frame, Outlet, outlet::Pipe};

/// After this many writes the round lets other tasks run, so that players never queue behind it.
const STRETCH: usize = 32;
/// A round that events have overtaken is followed by a rest, four times as long but at most this, in which more gather.
const LONGEST_REST: Duration = Duration::from_millis(60);

/// The game's side. When it is dropped, every spectator loses their place.
pub(crate) struct Crowd(Stand);

/// The sockets' side.
#[derive(Clone, Default)]
pub(crate) struct Stand(Arc<Shared>);

#[derive(Default)]
struct Shared {
    stream: Mutex<Stream>,
    /// Those that the round under way does not hold.
    sockets: Mutex<Vec<Weak<Pipe>>>,
    news: Notify,
}

#[derive(Default)]
struct Stream {
    aired: Backlog,
    /// What was last asked for, and by a reader at which event. Most readers are at the same one.
    batch: Option<(Seq, Frame)>,
    ended: bool,
}

impl Crowd {
    pub(crate) fn new() -> Crowd {
        let stand = Stand::default();
        tokio::spawn(stand.clone().go_round());
        Crowd(stand)
    }

    pub(crate) fn publish(&self, frame: Frame) {
        let mut stream = self.0.stream();
        stream.aired.push(frame);
        stream.batch = None;
        self.0.0.news.notify_one();
    }

    /// The events after `since` as one, if they are all still at hand.
    pub(crate) fn missed(&self, since: Seq) -> Option<Frame> {
        self.0.stream().missed(since)
    }

    pub(crate) fn stand(&self) -> Stand {
        self.0.clone()
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        self.0.stream().ended = true;
        self.0.0.news.notify_one();
    }
}

impl Stand {
    /// Once for each socket. It is served whenever it says that it is in the crowd.
    pub(crate) fn admit(&self, outlet: &Outlet) {
        let mut sockets = self.sockets();
        if sockets.len() == sockets.capacity() {
            sockets.retain(|socket| socket.strong_count() > 0);
        }
        sockets.push(Arc::downgrade(&outlet.0));
    }

    /// Does not wait for the round. Returns false for a socket that must subscribe again.
    pub(crate) fn catch_up(&self, outlet: &Outlet) -> bool {
        self.serve(&outlet.0)
    }

    fn serve(&self, socket: &Pipe) -> bool {
        socket.serve(|since| self.stream().news(since))
    }

    async fn go_round(self) {
        loop {
            self.0.news.notified().await;
            let (is_last, began) = (self.stream().ended, Instant::now());
            let head = self.stream().aired.head();
            let sockets = mem::take(&mut *self.sockets());
            for stretch in sockets.chunks(STRETCH) {
                yield_now().await;
                for socket in stretch.iter().filter_map(Weak::upgrade).filter(|socket| !self.serve(socket)) {
                    socket.bell.notify_one();
                }
            }
            if is_last {
                return;
            }
            self.put_back(sockets);
            if self.stream().aired.head() != head {
                sleep(LONGEST_REST.min(4 * began.elapsed())).await;
            }
        }
    }

    fn put_back(&self, mut sockets: Vec<Weak<Pipe>>) {
        sockets.retain(|socket| socket.strong_count() > 0);
        let mut all = self.sockets();
        sockets.append(&mut all);
        *all = sockets;
    }

    fn stream(&self) -> MutexGuard<'_, Stream> {
        self.0.stream.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn sockets(&self) -> MutexGuard<'_, Vec<Weak<Pipe>>> {
        self.0.sockets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stream {
    fn missed(&mut self, since: Seq) -> Option<Frame> {
        if self.batch.as_ref().is_none_or(|(at, _)| *at != since) {
            self.batch = Some((since, Frame::joined(self.aired.after(since)?)));
        }
        self.batch.as_ref().map(|(_, frame)| frame.clone())
    }

    /// As `missed`, for a socket that is in the crowd already. Under a delay, nothing at all may have been aired.
    fn news(&mut self, since: Seq) -> Option<Frame> {
        match self.aired.head() {
            _ if self.ended => None,
            Some(head) if head != since => self.missed(since),
            _ => Some(Frame::default()),
        }
    }
}
