//! Writes a game's public events, coverage and tally to its spectators. A task makes a pass over their sockets and
//! writes to each what it has missed, so a turn wakes none of their own tasks, and turns that come faster than a pass
//! takes share one write. Many sockets are split among such tasks, up to one for each core.

use std::{
    collections::VecDeque,
    mem,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

use branchess_protocol::Seq;
use tokio::{sync::Notify, task::yield_now, time::sleep};

use super::{
    Backlog, Frame, SocketWriter,
    socket_writer::{Position, SharedSocket},
};

/// After this many writes a pass lets other tasks run, so that players never queue behind it.
const CHUNK: usize = 32;
/// How many different runs of missed messages are kept ready.
const BATCHES: usize = 8;
/// Sockets are dealt to the writers in runs of this many.
const RUN: usize = 256;
/// If events came during a pass, the next waits four times as long as that took, but at most this, so that more share it.
const LONGEST_WAIT: Duration = Duration::from_millis(60);

static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// The game's side. When it is dropped, every spectator must subscribe again.
#[derive(Default)]
pub(crate) struct Broadcaster(BroadcastHandle);

/// The sockets' side.
#[derive(Clone, Default)]
pub(crate) struct BroadcastHandle(Arc<Shared>);

#[derive(Default)]
struct Shared {
    stream: Mutex<Stream>,
    writers: Mutex<Writers>,
}

#[derive(Default)]
struct Writers {
    all: Vec<Arc<Writer>>,
    sockets_added: usize,
}

/// One task's part of the sockets.
#[derive(Default)]
struct Writer {
    /// Those that the pass under way does not hold.
    sockets: Mutex<Vec<Weak<SharedSocket>>>,
    news: Notify,
}

#[derive(Default)]
struct Stream {
    events: Backlog,
    /// Numbered apart from the events, from 1.
    coverage: Backlog,
    /// A crowd's latest, and how many there have been. A reader who has missed several gets only this one.
    tally: (Option<Frame>, Seq),
    /// What was last asked for, and from where. Most readers are at one of a few places.
    batches: VecDeque<((Seq, Position), Frame)>,
    ended: bool,
}

impl Broadcaster {
    pub(crate) fn publish(&self, frame: Frame) {
        self.change(|stream| stream.events.push(frame));
    }

    pub(crate) fn publish_coverage(&self, frame: Frame) {
        let seq = Some(self.coverage_head() + 1);
        self.change(|stream| stream.coverage.push(Frame { seq, ..frame }));
    }

    pub(crate) fn publish_tally(&self, frame: Option<Frame>) {
        self.change(|stream| stream.tally = (frame, stream.tally.1 + 1));
    }

    fn change(&self, change: impl FnOnce(&mut Stream)) {
        let mut stream = self.0.stream();
        change(&mut stream);
        stream.batches.clear();
        drop(stream);
        self.0.wake_writers();
    }

    pub(crate) fn coverage_head(&self) -> Seq {
        self.0.stream().coverage.head().unwrap_or(0)
    }

    /// The events after `since` as one, if they are all still at hand.
    pub(crate) fn missed(&self, since: Seq) -> Option<Frame> {
        let mut stream = self.0.stream();
        drop(stream.events.after(since)?);
        let tallies = stream.tally.1;
        stream.news(since, &mut Position { coverage: None, tallies })
    }

    pub(crate) fn handle(&self) -> BroadcastHandle {
        self.0.clone()
    }
}

impl Drop for Broadcaster {
    fn drop(&mut self) {
        self.change(|stream| stream.ended = true);
    }
}

impl BroadcastHandle {
    /// Once for each socket. It is served whenever it says that it is a spectator.
    pub(crate) fn add(&self, socket: &SocketWriter) {
        let Writers { all: writers, sockets_added: added } = &mut *lock(&self.0.writers);
        let index = *added / RUN % *CORES;
        *added += 1;
        if index == writers.len() {
            writers.push(Arc::default());
            tokio::spawn(self.clone().run(writers[index].clone()));
            // The stream may have ended already.
            writers[index].news.notify_one();
        }
        let mut sockets = lock(&writers[index].sockets);
        if sockets.len() == sockets.capacity() {
            sockets.retain(|socket| socket.strong_count() > 0);
        }
        sockets.push(Arc::downgrade(&socket.0));
    }

    /// Does not wait for a pass. Returns false for a socket that must subscribe again.
    pub(crate) fn catch_up(&self, writer: &SocketWriter) -> bool {
        self.serve(&writer.0)
    }

    fn wake_writers(&self) {
        lock(&self.0.writers).all.iter().for_each(|writer| writer.news.notify_one());
    }

    fn serve(&self, socket: &SharedSocket) -> bool {
        socket.serve(|since, position| self.stream().news(since, position))
    }

    async fn run(self, writer: Arc<Writer>) {
        loop {
            writer.news.notified().await;
            let (is_last, began) = (self.stream().ended, Instant::now());
            let head = self.stream().events.head();
            let sockets = mem::take(&mut *lock(&writer.sockets));
            for chunk in sockets.chunks(CHUNK) {
                yield_now().await;
                for socket in chunk.iter().filter_map(Weak::upgrade).filter(|socket| !self.serve(socket)) {
                    socket.wake.notify_one();
                }
            }
            if is_last {
                return;
            }
            writer.put_back(sockets);
            if self.stream().events.head() != head {
                sleep(LONGEST_WAIT.min(4 * began.elapsed())).await;
            }
        }
    }

    fn stream(&self) -> MutexGuard<'_, Stream> {
        lock(&self.0.stream)
    }
}

impl Writer {
    fn put_back(&self, mut sockets: Vec<Weak<SharedSocket>>) {
        sockets.retain(|socket| socket.strong_count() > 0);
        let mut all = lock(&self.sockets);
        sockets.append(&mut all);
        *all = sockets;
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Stream {
    /// What a reader has missed, as one. An event goes out before what is said about it.
    fn news(&mut self, since: Seq, position: &mut Position) -> Option<Frame> {
        if self.ended {
            return None;
        }
        let from = (since, *position);
        let batch = match self.batches.iter().find(|(known, _)| *known == from) {
            Some((_, batch)) => batch.clone(),
            None => {
                let batch = self.join_missed(since, *position)?;
                self.batches.truncate(BATCHES - 1);
                self.batches.push_front((from, batch.clone()));
                batch
            }
        };
        let coverage = position.coverage.map(|_| self.coverage.head().unwrap_or(0));
        *position = Position { coverage, tallies: self.tally.1 };
        Some(batch)
    }

    fn join_missed(&self, since: Seq, Position { coverage, tallies }: Position) -> Option<Frame> {
        let events = frames_after(&self.events, since)?;
        let said = coverage.map_or(Some(Vec::new()), |since| frames_after(&self.coverage, since))?;
        let seq = events.last().and_then(|event| event.seq);
        let tally = self.tally.0.as_ref().filter(|_| tallies != self.tally.1);
        Some(Frame { seq, ..Frame::joined(events.into_iter().chain(said).chain(tally)) })
    }
}

/// Under a delay, nothing at all may have been released.
fn frames_after(backlog: &Backlog, since: Seq) -> Option<Vec<&Frame>> {
    backlog.head().map_or(Some(Vec::new()), |_| Some(backlog.after(since)?.collect()))
}
