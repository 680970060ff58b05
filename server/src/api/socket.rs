//! One WebSocket: a cursor into its game's public events, and perhaps a seat.

use std::{error::Error as _, time::Duration};

use axum::{
    extract::{
        State,
        ws::{
            self, CloseFrame, WebSocket, WebSocketUpgrade, close_code, rejection::WebSocketUpgradeRejection,
        },
    },
    response::Response,
};
use branchess_protocol::{
    Command, CommandId, Control, ErrorBody, ErrorCode, Fault, GameId, MESSAGE_LIMIT, Message, Problem,
    Receipt, Seq,
};
use futures_util::{FutureExt, SinkExt};
use serde::Deserialize;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;
use tokio_util::sync::CancellationToken;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    error::ApiError,
    extract::{Options, TheGame},
};
use crate::{
    bus::Frame,
    game::{Feed, GameHandle, Subscription, Tuning, Vitals},
};

/// A seated socket is pinged often, because its pings measure lag.
const PING_SEATED: Duration = Duration::from_secs(5);
const PING_PUBLIC: Duration = Duration::from_secs(20);
/// A peer is dropped when it has sent nothing, not even a pong, or taken nothing, for this long.
const SILENCE: Duration = Duration::from_secs(60);
const STALL: Duration = Duration::from_secs(20);
/// Closing with input unread resets the connection, and could take the reason with it. So the peer gets this
/// long to read it.
const LINGER: Duration = Duration::from_millis(500);

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(connect))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Resume {
    /// The last `seq` seen. The events after it come instead of a snapshot, unless they are too many.
    since: Option<u64>,
    /// Also send the commentary, the evaluation and the overlay's scene, as far as this viewer may have them.
    #[serde(default)]
    coverage: bool,
}

/// Watch or play over a WebSocket
///
/// The server sends `Message`s. A client sends a `Control` or an `Action`, with an `id` beside its fields.
#[utoipa::path(get, path = "/api/v1/games/{id}/ws", params(("id" = GameId, Path), Resume),
    responses((status = 101, description = "The socket is open"), (status = "default", body = ErrorBody)))]
async fn connect(
    State(app): State<App>,
    TheGame(game): TheGame,
    Options(Resume { since, coverage }): Options<Resume>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|rejection| Problem::malformed(rejection.body_text()))?;
    let vitals = Vitals::new();
    let tuning = Tuning { since, coverage };
    let (Subscription { backlog, feed }, _) = game.subscribe(None, &vitals, tuning).await?;
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(4096)
        .max_frame_size(MESSAGE_LIMIT)
        .max_message_size(MESSAGE_LIMIT);
    Ok(upgrade.on_upgrade(move |socket| {
        let now = Instant::now();
        let pulse = Pulse { next_ping: now + PING_PUBLIC, unanswered: None, pings: 0 };
        let connection = Connection { socket, game, feed, tuning, token: None, vitals, pulse };
        app.sockets.track_future(connection.serve(backlog, app.stopping.clone()))
    }))
}

struct Connection {
    socket: WebSocket,
    game: GameHandle,
    feed: Feed,
    /// Its `since` follows the events as they are sent.
    tuning: Tuning,
    token: Option<String>,
    vitals: Vitals,
    pulse: Pulse,
}

struct Pulse {
    next_ping: Instant,
    /// When the latest ping left, until its pong is back.
    unanswered: Option<Instant>,
    pings: u32,
}

/// Why a connection ends.
enum End {
    /// The peer has left, or cannot be reached.
    Gone,
    Close(ws::CloseCode, &'static str),
}

impl Connection {
    async fn serve(mut self, backlog: Vec<Frame>, stopping: CancellationToken) {
        let mut outcome = self.send(backlog).await;
        while outcome.is_ok() {
            outcome = tokio::select! {
                frame = self.feed.next() => self.forward(frame).await,
                message = self.socket.recv() => self.receive(message).await,
                () = sleep_until(self.pulse.next_ping) => self.ping().await,
                () = stopping.cancelled() => Err(End::Close(close_code::RESTART, "restarting")),
            };
        }
        let Connection { mut socket, feed, .. } = self;
        drop(feed);
        if let Err(End::Close(code, reason)) = outcome {
            let close = ws::Message::Close(Some(CloseFrame { code, reason: reason.into() }));
            timeout(LINGER, socket.send(close)).await.ok();
            sleep(LINGER).await;
        } else {
            // Completes the closing handshake, if the peer began one.
            timeout(LINGER, socket.flush()).await.ok();
        }
    }

    /// Sends what the feed gave, and all else that it has ready, with one flush.
    async fn forward(&mut self, first: Option<Frame>) -> Result<(), End> {
        let mut frames = Vec::new();
        let mut next = Some(first);
        while let Some(Some(frame)) = next {
            frames.push(frame);
            next = tokio::task::unconstrained(self.feed.next()).now_or_never();
        }
        self.send(frames).await?;
        if next.is_some() { self.subscribe_again().await } else { Ok(()) }
    }

    /// A socket whose seat has been taken away is told so, and goes on as one of the public.
    async fn subscribe_again(&mut self) -> Result<(), End> {
        loop {
            match self.game.subscribe(self.token.as_deref(), &self.vitals, self.tuning).await {
                Ok((subscription, _)) => return self.follow(subscription).await,
                Err(problem) if problem.code == ErrorCode::Fault(Fault::Unauthorized) => {
                    self.token = None;
                    self.reply(CommandId::default(), Err(problem)).await?;
                }
                Err(_) => return Err(End::Close(close_code::AGAIN, "connect again")),
            }
        }
    }

    async fn follow(&mut self, Subscription { backlog, feed }: Subscription) -> Result<(), End> {
        self.feed = feed;
        self.send(backlog).await
    }

    async fn receive(&mut self, message: Option<Result<ws::Message, axum::Error>>) -> Result<(), End> {
        self.vitals.signs().heard = Instant::now();
        let (problem, end) = match message {
            Some(Ok(ws::Message::Text(text))) => return self.obey(&text).await,
            Some(Ok(ws::Message::Pong(payload))) => {
                self.measure_lag(&payload);
                return Ok(());
            }
            Some(Ok(ws::Message::Ping(_))) => return Ok(()),
            Some(Ok(ws::Message::Binary(_))) => (Problem::malformed("Send JSON in text messages."), Ok(())),
            Some(Err(error)) => match error.source().and_then(|source| source.downcast_ref()) {
                Some(tungstenite::Error::Capacity(_)) => {
                    (Problem::too_large(), Err(End::Close(close_code::SIZE, "too_large")))
                }
                Some(tungstenite::Error::Utf8(_)) => (
                    Problem::malformed("Text must be UTF-8."),
                    Err(End::Close(close_code::INVALID, "malformed")),
                ),
                _ => return Err(End::Gone),
            },
            Some(Ok(ws::Message::Close(_))) | None => return Err(End::Gone),
        };
        self.reply(CommandId::default(), Err(problem)).await.and(end)
    }

    async fn obey(&mut self, text: &str) -> Result<(), End> {
        let (id, command) = Command::read(text);
        let outcome = match (command, &self.token) {
            (Err(problem), _) => Err(problem),
            (Ok(Command::Control(Control::Auth { token, since })), _) => {
                return self.sit(id, token, since).await;
            }
            (Ok(Command::Control(Control::Ping)), _) => self.game.ping(self.token.as_deref()).await,
            (Ok(Command::Act(action)), Some(token)) => self.game.act(token, action).await,
            (Ok(Command::Act(_)), None) => {
                Err(Fault::Unauthorized.because("Send `auth` with your token first."))
            }
        };
        // What the command caused, or what made it stale, goes out before its answer.
        if let Some(frame) = tokio::task::unconstrained(self.feed.next()).now_or_never() {
            self.forward(frame).await?;
        }
        self.reply(id, outcome).await
    }

    async fn sit(&mut self, id: CommandId, token: String, since: Option<Seq>) -> Result<(), End> {
        let tuning = Tuning { since: since.or(self.tuning.since), ..self.tuning };
        match self.game.subscribe(Some(&token), &self.vitals, tuning).await {
            Ok((subscription, receipt)) => {
                (self.token, self.tuning) = (Some(token), tuning);
                self.pulse.next_ping = Instant::now();
                self.reply(id, Ok(receipt)).await?;
                self.follow(subscription).await
            }
            Err(problem) => self.reply(id, Err(problem)).await,
        }
    }

    async fn reply(&mut self, id: CommandId, outcome: Result<Receipt, Problem>) -> Result<(), End> {
        let message = match outcome {
            Ok(receipt) => Message::Ack { id, receipt },
            Err(error) => Message::Error { id, error },
        };
        self.send(vec![Frame::from(&message)]).await
    }

    async fn ping(&mut self) -> Result<(), End> {
        if self.vitals.signs().heard.elapsed() > SILENCE {
            return Err(End::Gone);
        }
        let now = Instant::now();
        self.pulse.next_ping = now + if self.token.is_some() { PING_SEATED } else { PING_PUBLIC };
        self.pulse.unanswered = Some(now);
        self.pulse.pings += 1;
        let ping = ws::Message::Ping(self.pulse.pings.to_be_bytes().to_vec().into());
        unless_stalled(self.socket.send(ping)).await
    }

    fn measure_lag(&mut self, pong: &[u8]) {
        let latest = pong == self.pulse.pings.to_be_bytes();
        if let Some(sent) = self.pulse.unanswered.take_if(|_| latest) {
            self.vitals.signs().lag = sent.elapsed().as_millis().try_into().unwrap_or_default();
        }
    }

    async fn send(&mut self, frames: Vec<Frame>) -> Result<(), End> {
        unless_stalled(async {
            for Frame { seq, text } in frames {
                self.tuning.since = seq.or(self.tuning.since);
                self.socket.feed(ws::Message::Text(text)).await?;
            }
            self.socket.flush().await
        })
        .await
    }
}

async fn unless_stalled(sending: impl Future<Output = Result<(), axum::Error>>) -> Result<(), End> {
    timeout(STALL, sending).await.ok().and_then(Result::ok).ok_or(End::Gone)
}
