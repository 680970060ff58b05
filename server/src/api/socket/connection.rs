//! One WebSocket: a spectator's, or a seat's.

use std::{net::IpAddr, time::Duration};

use branchess_model::access::Digest;
use branchess_protocol::{
    Command, CommandId, Control, ErrorCode, Fault, MESSAGE_LIMIT, Message, Problem, Receipt, Seq,
};
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::{
    io::{self, Join},
    net::{TcpStream, tcp::OwnedReadHalf},
    task::unconstrained,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        self as ws,
        error::ProtocolError,
        protocol::{CloseFrame, Role, WebSocketConfig, frame::coding::CloseCode},
    },
};
use tokio_util::sync::CancellationToken;

use super::heartbeat::Heartbeat;
use crate::{
    api::App,
    fanout::{BroadcastHandle, Frame, SocketWriter},
    runtime::{Allowance, Feed, GameHandle, SubscribeOptions, Subscription},
};

/// A peer is dropped when it has not made room for what it was sent within this time.
const STALL: Duration = Duration::from_secs(20);
/// Closing with input unread resets the connection, and could take the reason with it. So the peer gets this
/// long to read it.
const LINGER: Duration = Duration::from_millis(500);

pub(super) struct Connection {
    /// It reads, and writes only pings, pongs and the close.
    socket: WebSocketStream<Join<OwnedReadHalf, SocketWriter>>,
    writer: SocketWriter,
    game: GameHandle,
    broadcast: BroadcastHandle,
    feed: Feed,
    coverage: bool,
    hall: bool,
    token: Option<Digest>,
    heartbeat: Heartbeat,
    commands: Allowance,
    app: App,
    address: IpAddr,
}

/// Why a connection ends.
enum End {
    /// The peer has left, or cannot be reached.
    Gone,
    Close(CloseCode, &'static str),
}

enum Wakeup {
    Frame(Option<Frame>),
    Message(Option<Result<ws::Message, ws::Error>>),
    Woken,
    Ping,
    Stop,
}

impl Connection {
    pub(super) async fn open(
        stream: TcpStream,
        read_ahead: Vec<u8>,
        game: GameHandle,
        SubscribeOptions { since, coverage, hall }: SubscribeOptions,
        Subscription { backlog, feed, broadcast, coverage_from }: Subscription,
        app: &App,
        address: IpAddr,
    ) -> Box<Connection> {
        let (input, output) = stream.into_split();
        let writer = SocketWriter::new(output, since);
        let config = WebSocketConfig::default()
            .read_buffer_size(256)
            .write_buffer_size(0)
            .max_frame_size(Some(MESSAGE_LIMIT))
            .max_message_size(Some(MESSAGE_LIMIT));
        let both = io::join(input, writer.clone());
        let socket = WebSocketStream::from_partially_read(both, read_ahead, Role::Server, Some(config)).await;
        writer.send(&backlog);
        writer.set_coverage(coverage_from);
        writer.set_spectator(true);
        broadcast.add(&writer);
        let (heartbeat, commands) = (Heartbeat::new(), app.limits.commands());
        Box::new(Connection {
            socket,
            writer,
            game,
            broadcast,
            feed,
            coverage,
            hall,
            token: None,
            heartbeat,
            commands,
            app: app.clone(),
            address,
        })
    }

    /// All but the waiting is boxed, so that an idle socket does not keep room for it.
    pub(super) async fn serve(mut self: Box<Self>, stopping: CancellationToken) {
        let mut wakeup = Wakeup::Woken;
        let end = loop {
            if let Err(end) = Box::pin(self.handle(wakeup)).await {
                break end;
            }
            wakeup = tokio::select! {
                frame = self.feed.next() => Wakeup::Frame(frame),
                message = self.socket.next() => Wakeup::Message(message),
                () = self.writer.woken() => Wakeup::Woken,
                () = sleep_until(self.heartbeat.next_ping) => Wakeup::Ping,
                () = stopping.cancelled() => Wakeup::Stop,
            };
        };
        Box::pin(self.close(end)).await;
    }

    async fn handle(&mut self, wakeup: Wakeup) -> Result<(), End> {
        match wakeup {
            Wakeup::Frame(frame) => self.forward(frame).await?,
            Wakeup::Message(message) => self.receive(message).await?,
            Wakeup::Ping => self.ping().await?,
            Wakeup::Woken => {}
            Wakeup::Stop => return Err(End::Close(CloseCode::Restart, "restarting")),
        }
        self.catch_up().await
    }

    async fn close(self: Box<Self>, end: End) {
        let Connection { mut socket, writer, feed, .. } = *self;
        writer.set_spectator(false);
        drop(feed);
        if let End::Close(code, reason) = end {
            socket.close(Some(CloseFrame { code, reason: reason.into() })).await.ok();
            timeout(LINGER, writer.drain()).await.ok();
            sleep(LINGER).await;
        } else {
            // Completes the closing handshake, if the peer began one.
            socket.flush().await.ok();
        }
    }

    /// Waits until the peer has had room for everything, and gives a spectator the events that came meanwhile.
    async fn catch_up(&mut self) -> Result<(), End> {
        loop {
            if !matches!(timeout(STALL, self.writer.drain()).await, Ok(Ok(()))) {
                metrics::counter!("branchess_sockets_dropped_total").increment(1);
                return Err(End::Gone);
            }
            if !self.broadcast.catch_up(&self.writer) {
                self.subscribe_again().await?;
            } else if !self.writer.has_unsent() {
                return Ok(());
            }
        }
    }

    /// Sends what the feed gave, and all else that it has ready, in one write.
    async fn forward(&mut self, first: Option<Frame>) -> Result<(), End> {
        let mut frames = Vec::new();
        let mut next = Some(first);
        while let Some(Some(frame)) = next {
            frames.push(frame);
            next = unconstrained(self.feed.next()).now_or_never();
        }
        // A spectator gets an event before what is said about it.
        self.catch_up().await?;
        self.writer.send(&frames);
        if next.is_some() { self.subscribe_again().await } else { Ok(()) }
    }

    /// A socket whose seat has been taken away is told so, and goes on as one of the public.
    async fn subscribe_again(&mut self) -> Result<(), End> {
        loop {
            match self.subscribe(self.token.clone(), None, None).await {
                Ok(()) => return Ok(()),
                Err(problem) if problem.code() == ErrorCode::Fault(Fault::Unauthorized) => {
                    self.token = None;
                    self.reply(CommandId::default(), Err(problem));
                }
                Err(_) => return Err(End::Close(CloseCode::Again, "connect again")),
            }
        }
    }

    /// Goes on from `since`, or else from where the socket is. The command that `asked` is answered first.
    async fn subscribe(
        &mut self,
        token: Option<Digest>,
        since: Option<Seq>,
        asked: Option<&CommandId>,
    ) -> Result<(), Problem> {
        self.writer.set_spectator(false);
        let options =
            SubscribeOptions { since: since.or(self.writer.seq()), coverage: self.coverage, hall: self.hall };
        let outcome = self.game.subscribe(token.as_ref(), &self.heartbeat.liveness, options).await;
        let outcome = outcome.map(|(Subscription { backlog, feed, coverage_from, .. }, receipt)| {
            if let Some(id) = asked {
                self.reply(id.clone(), Ok(receipt));
                self.heartbeat.next_ping = Instant::now();
            }
            self.writer.set_seq(options.since);
            self.writer.set_coverage(coverage_from);
            self.writer.send(&backlog);
            (self.feed, self.token) = (feed, token);
        });
        self.writer.set_spectator(!self.feed.is_seated());
        outcome
    }

    async fn receive(&mut self, message: Option<Result<ws::Message, ws::Error>>) -> Result<(), End> {
        if matches!(&message, Some(Ok(message)) if !message.is_close() && self.heartbeat.hear(message.is_text()))
        {
            self.game.wake();
        }
        let (problem, end) = match message {
            Some(Ok(ws::Message::Text(text))) => return self.handle_command(&text).await,
            Some(Ok(ws::Message::Pong(payload))) => {
                self.heartbeat.pong(&payload);
                return Ok(());
            }
            Some(Ok(ws::Message::Ping(_) | ws::Message::Frame(_))) => return Ok(()),
            Some(Ok(ws::Message::Binary(_))) => (Problem::BinaryMessage, Ok(())),
            Some(Err(ws::Error::Capacity(_))) => (
                Problem::MessageTooLarge { kib: MESSAGE_LIMIT >> 10 },
                Err(End::Close(CloseCode::Size, "too_large")),
            ),
            Some(Err(ws::Error::Utf8(_))) => {
                (Problem::RequestNotUtf8, Err(End::Close(CloseCode::Invalid, "malformed")))
            }
            Some(Err(ws::Error::Protocol(error))) if error != ProtocolError::ResetWithoutClosingHandshake => {
                return Err(End::Close(CloseCode::Protocol, "protocol"));
            }
            Some(Ok(ws::Message::Close(_)) | Err(_)) | None => return Err(End::Gone),
        };
        self.reply(CommandId::default(), Err(problem));
        end
    }

    async fn handle_command(&mut self, text: &str) -> Result<(), End> {
        let (id, command) = Command::read(text);
        let outcome = match (self.commands.spend(Problem::TooManyCommands).and(command), &self.token) {
            (Err(problem), _) => Err(problem),
            (Ok(Command::Control(Control::Auth { token, since, beats })), _) => {
                self.heartbeat.counts_pongs = beats != Some(true);
                match self.subscribe(Some(Digest::of(&token)), since, Some(&id)).await {
                    Ok(()) => return Ok(()),
                    Err(problem) => Err(problem),
                }
            }
            (Ok(Command::Control(Control::Ping)), _) => self.game.ping(self.token.as_ref()).await,
            (Ok(Command::Control(Control::CrowdVote(vote))), _) => {
                self.game.vote(&vote, self.app.limits.network(self.address)).await
            }
            (Ok(Command::Act(action)), Some(token)) => {
                match self.app.limits.check_action(self.address, &action) {
                    Ok(()) => self.game.act(token.clone(), action).await,
                    Err(problem) => Err(problem),
                }
            }
            (Ok(Command::Act(_)), None) => Err(Problem::NoAuth),
        };
        // What the command caused, or what made it stale, goes out before its answer.
        match unconstrained(self.feed.next()).now_or_never() {
            Some(frame) => self.forward(frame).await?,
            None => self.catch_up().await?,
        }
        self.reply(id, outcome);
        Ok(())
    }

    fn reply(&self, id: CommandId, outcome: Result<Receipt, Problem>) {
        let message = match outcome {
            Ok(receipt) => Message::Ack { id, receipt },
            Err(error) => Message::Error { id, error: error.into() },
        };
        self.writer.send(&[Frame::from(&message)]);
    }

    async fn ping(&mut self) -> Result<(), End> {
        let Some(payload) = self.heartbeat.ping(self.token.is_some()) else {
            metrics::counter!("branchess_sockets_dropped_total").increment(1);
            return Err(End::Gone);
        };
        self.socket.send(ws::Message::Ping(payload.to_vec().into())).await.map_err(|_| End::Gone)
    }
}
