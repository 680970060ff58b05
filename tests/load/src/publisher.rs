//! Whoever sends the messages. It has a thread of its own, so that reading the crowd's sockets does not hold it up.

use std::{
    thread,
    time::{Duration, Instant},
};

use tokio::{
    sync::{mpsc, oneshot},
    time::sleep_until,
};

use crate::{
    Outcome, block_on,
    players::{Api, Match, Played, Socket},
};

/// Spectators join a game at this turn.
const OPENING: usize = 150;

enum Source {
    Game(Box<Match>),
    Relay(Box<Socket>, String),
}

type Order = (usize, Duration, oneshot::Sender<Outcome<Vec<Played>>>);

pub(crate) struct Publisher {
    orders: mpsc::UnboundedSender<Order>,
    /// Of the game's WebSocket.
    pub(crate) path: String,
}

impl Publisher {
    pub(crate) async fn game(address: &str) -> Outcome<Publisher> {
        let address = address.to_owned();
        let begin = async move || {
            let game = Match::begin(&Api::new(&address)?).await?;
            Ok((format!("{}/ws?coverage=true", game.path), Source::Game(Box::new(game))))
        };
        let publisher = Publisher::start(begin).await?;
        publisher.send(OPENING, Duration::ZERO).await?;
        Ok(publisher)
    }

    /// Its messages are `bytes` long.
    pub(crate) async fn relay(address: &str, path: &'static str, bytes: usize) -> Outcome<Publisher> {
        let address = address.to_owned();
        let connect = async move || {
            let mut socket = Socket::open(&address, path).await?;
            socket.until("").await?;
            if path.starts_with("/socket.io") {
                socket.send("40").await?;
                socket.until("40").await?;
            }
            let message = format!(r#"42["m","{}"]"#, "x".repeat(bytes - 10));
            Ok((path.to_owned(), Source::Relay(Box::new(socket), message)))
        };
        Publisher::start(connect).await
    }

    async fn start(
        open: impl AsyncFnOnce() -> Outcome<(String, Source)> + Send + 'static,
    ) -> Outcome<Publisher> {
        let ((orders, mut inbox), (opened, path)) = (mpsc::unbounded_channel::<Order>(), oneshot::channel());
        let work = async move || {
            let (path, mut source) = open().await?;
            opened.send(path)?;
            while let Some((count, pace, reply)) = inbox.recv().await {
                reply.send(source.send(count, pace).await).ok();
            }
            Ok(())
        };
        thread::spawn(move || block_on(work()).inspect_err(|error| eprintln!("{error}")));
        Ok(Publisher { orders, path: path.await? })
    }

    /// One message every `pace`, or as fast as they are taken.
    pub(crate) async fn send(&self, count: usize, pace: Duration) -> Outcome<Vec<Played>> {
        let (reply, answer) = oneshot::channel();
        self.orders.send((count, pace, reply))?;
        answer.await?
    }
}

impl Source {
    async fn send(&mut self, count: usize, pace: Duration) -> Outcome<Vec<Played>> {
        let mut played = Vec::new();
        for _ in 0..count {
            let sent = Instant::now();
            played.push(match self {
                Source::Game(game) => game.play().await?,
                Source::Relay(socket, message) => {
                    socket.send(message).await?;
                    Played { sent, took: Duration::ZERO, bytes: message.len() }
                }
            });
            if !pace.is_zero() {
                sleep_until((sent + pace).into()).await;
            }
        }
        Ok(played)
    }
}
