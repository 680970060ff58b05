//! The sending half of a socket. Any task can write to it, and none ever waits for the peer by doing so.

use std::{
    collections::VecDeque,
    io::{self, IoSlice},
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll},
};

use branchess_protocol::Seq;
use bytes::{Buf, Bytes};
use tokio::{io::AsyncWrite, net::tcp::OwnedWriteHalf, sync::Notify};

use super::Frame;

/// How many pieces go into one system call.
const PIECES: usize = 64;

#[derive(Clone)]
pub(crate) struct SocketWriter(pub(super) Arc<SharedSocket>);

pub(super) struct SharedSocket {
    stream: OwnedWriteHalf,
    state: Mutex<State>,
    /// Wakes the socket's own task, for whatever takes waiting.
    pub(super) wake: Notify,
}

struct State {
    /// What the kernel has had no room for. The broadcaster adds nothing to it, and the socket's task waits until it is gone.
    unsent: VecDeque<Bytes>,
    /// The last public event that has been taken.
    seq: Option<Seq>,
    position: Position,
    is_spectator: bool,
}

/// How much of what has no `seq` the broadcaster had when a spectator was last served.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Position {
    /// For one who has asked for coverage.
    pub(super) coverage: Option<Seq>,
    pub(super) tallies: Seq,
}

impl SocketWriter {
    pub(crate) fn new(stream: OwnedWriteHalf, seq: Option<Seq>) -> SocketWriter {
        let state = Mutex::new(State {
            unsent: VecDeque::new(),
            seq,
            position: Position::default(),
            is_spectator: false,
        });
        SocketWriter(Arc::new(SharedSocket { stream, state, wake: Notify::new() }))
    }

    pub(crate) fn send(&self, frames: &[Frame]) {
        self.0.state().write(&self.0.stream, frames);
    }

    /// Waits until the kernel has all that was sent.
    pub(crate) async fn drain(&self) -> io::Result<()> {
        while !self.0.state().flush(&self.0.stream)? {
            self.0.stream.writable().await?;
        }
        Ok(())
    }

    pub(crate) fn has_unsent(&self) -> bool {
        !self.0.state().unsent.is_empty()
    }

    /// Waits until the socket needs draining, or must subscribe again.
    pub(crate) async fn woken(&self) {
        self.0.wake.notified().await;
    }

    pub(crate) fn seq(&self) -> Option<Seq> {
        self.0.state().seq
    }

    pub(crate) fn set_seq(&self, seq: Option<Seq>) {
        self.0.state().seq = seq;
    }

    /// The latest tally is sent again too.
    pub(crate) fn set_coverage(&self, coverage: Option<Seq>) {
        self.0.state().position = Position { coverage, tallies: 0 };
    }

    /// Whether the broadcaster writes to it.
    pub(crate) fn set_spectator(&self, is_spectator: bool) {
        self.0.state().is_spectator = is_spectator;
    }
}

impl SharedSocket {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends what `missed` gives for its position, unless something is unsent. Returns false if there is no such thing.
    /// `missed` moves the position on.
    pub(super) fn serve(&self, missed: impl FnOnce(Seq, &mut Position) -> Option<Frame>) -> bool {
        let mut state = self.state();
        if !state.is_spectator || !state.unsent.is_empty() {
            return true;
        }
        let Some(frame) = state.seq.and_then(|seq| missed(seq, &mut state.position)) else { return false };
        if !frame.wire.is_empty() {
            state.write(&self.stream, &[frame]);
        }
        if !state.unsent.is_empty() {
            self.wake.notify_one();
        }
        true
    }
}

impl State {
    /// After a failure the bytes stay unsent, so draining finds it out.
    fn write(&mut self, stream: &OwnedWriteHalf, frames: &[Frame]) {
        self.seq = frames.iter().rev().find_map(|frame| frame.seq).or(self.seq);
        if let ([Frame { wire, .. }], true) = (frames, self.unsent.is_empty()) {
            let written = stream.try_write(wire).unwrap_or(0);
            self.unsent.extend((written < wire.len()).then(|| wire.slice(written..)));
        } else {
            self.unsent.extend(frames.iter().map(|frame| frame.wire.clone()));
            self.flush(stream).ok();
        }
    }

    /// Returns whether nothing is left.
    fn flush(&mut self, stream: &OwnedWriteHalf) -> io::Result<bool> {
        while !self.unsent.is_empty() {
            let pieces: Vec<_> = self.unsent.iter().take(PIECES).map(|piece| IoSlice::new(piece)).collect();
            let mut written = match stream.try_write_vectored(&pieces) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(false),
                outcome => outcome?,
            };
            while let Some(piece) = self.unsent.pop_front_if(|piece| piece.len() <= written) {
                written -= piece.len();
            }
            if let Some(partly_written) = self.unsent.front_mut() {
                partly_written.advance(written);
            }
        }
        self.unsent.shrink_to_fit();
        Ok(true)
    }
}

/// For the WebSocket library's own frames. Each is taken whole, so it cannot land inside another.
impl AsyncWrite for SocketWriter {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.send(&[Frame { seq: None, wire: Bytes::copy_from_slice(bytes) }]);
        if self.has_unsent() {
            self.0.wake.notify_one();
        }
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
