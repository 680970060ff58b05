//! A crowd of WebSockets that only note when each message has arrived, so as to keep up with a server on one core.

use std::{
    cell::RefCell,
    io::{Cursor, ErrorKind},
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::{Mutex, Semaphore},
    task::JoinSet,
    time::timeout,
};
use tokio_tungstenite::tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Control, OpCode},
};

use crate::Outcome;

const PATIENCE: Duration = Duration::from_secs(180);
/// A masked text message, `40`: how a Socket.IO client joins.
const JOIN: [u8; 8] = [0x81, 0x82, 0, 0, 0, 0, b'4', b'0'];
const PONG: [u8; 6] = [0x8a, 0x80, 0, 0, 0, 0];

thread_local!(static SCRATCH: RefCell<Vec<u8>> = RefCell::new(vec![0; 1 << 18]));

pub(crate) struct Spectators {
    pub(crate) count: usize,
    tally: Arc<Tally>,
    _readers: JoinSet<Outcome>,
}

struct Tally {
    /// A permit for each message.
    arrived: Semaphore,
    /// Each message's number on its socket, from 0 for the greeting, and when it was read.
    times: Mutex<Vec<(usize, Instant)>>,
}

impl Spectators {
    /// Returns when each has had its greeting or snapshot.
    pub(crate) async fn gather(
        address: &str,
        path: &str,
        count: usize,
        at_once: usize,
    ) -> Outcome<Spectators> {
        let tally = Arc::new(Tally { arrived: Semaphore::new(0), times: Mutex::default() });
        let mut readers = JoinSet::new();
        let mut opening = stream::repeat_with(|| open(address, path)).take(count).buffer_unordered(at_once);
        while let Some(stream) = opening.try_next().await? {
            readers.spawn(read(stream, tally.clone()));
        }
        let spectators = Spectators { count, tally, _readers: readers };
        spectators.receive(1).await?;
        Ok(spectators)
    }

    /// Waits for so many more messages a spectator, and returns the arrivals since the last call.
    pub(crate) async fn receive(&self, messages: usize) -> Outcome<Vec<(usize, Instant)>> {
        let all = self.tally.arrived.acquire_many((messages * self.count).try_into()?);
        timeout(PATIENCE, all).await.map_err(|_| "some messages never arrived")??.forget();
        Ok(std::mem::take(&mut *self.tally.times.lock().await))
    }
}

pub(crate) async fn open(address: &str, path: &str) -> Outcome<TcpStream> {
    let mut stream = TcpStream::connect(address).await?;
    // So that ports are free again at once.
    stream.set_zero_linger()?;
    let request = format!(
        "GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    );
    stream.write_all(request.as_bytes()).await?;
    let mut head = vec![0; 1024];
    let seen = stream.peek(&mut head).await?;
    let length = head[..seen].windows(4).position(|end| end == b"\r\n\r\n").ok_or("no handshake")? + 4;
    stream.read_exact(&mut head[..length]).await?;
    if path.starts_with("/socket.io") {
        // Its first message only describes the transport.
        let length = stream.read_u16().await? & 0x7f;
        stream.read_exact(&mut head[..length.into()]).await?;
        stream.write_all(&JOIN).await?;
    }
    Ok(stream)
}

async fn read(mut stream: TcpStream, tally: Arc<Tally>) -> Outcome {
    let (mut unread, mut seen) = (Vec::new(), 0);
    loop {
        stream.readable().await?;
        let (messages, pinged) = match SCRATCH.with_borrow_mut(|scratch| take(&stream, scratch, &mut unread))
        {
            Err(error) if error.kind() == ErrorKind::WouldBlock => continue,
            taken => taken?,
        };
        let now = Instant::now();
        tally.times.lock().await.extend((seen..seen + messages).map(|number| (number, now)));
        tally.arrived.add_permits(messages);
        seen += messages;
        if pinged {
            stream.write_all(&PONG).await?;
        }
    }
}

/// How many whole messages have come, and whether a ping has. The start of the next stays in `unread`.
fn take(stream: &TcpStream, scratch: &mut [u8], unread: &mut Vec<u8>) -> std::io::Result<(usize, bool)> {
    scratch[..unread.len()].copy_from_slice(unread);
    let fresh = stream.try_read(&mut scratch[unread.len()..])?;
    if fresh == 0 {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    let (mut rest, mut messages, mut pinged) = (&scratch[..unread.len() + fresh], 0, false);
    loop {
        let mut cursor = Cursor::new(rest);
        let Ok(Some((header, length))) = FrameHeader::parse(&mut cursor) else { break };
        let Some(after) = usize::try_from(cursor.position() + length).ok().and_then(|end| rest.get(end..))
        else {
            break;
        };
        rest = after;
        pinged |= header.opcode == OpCode::Control(Control::Ping);
        messages += usize::from(matches!(header.opcode, OpCode::Data(_)));
    }
    *unread = rest.to_vec();
    Ok((messages, pinged))
}
