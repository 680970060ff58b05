//! Teams that play a real five-board game.

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use branchess_rules::Entry;
use branchess_test_support::long_game;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::sleep_until};
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig};

use crate::{Outcome, figures::millis};

pub(crate) const TURNS: usize = 1_000;

static COMMANDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let command = |(ply, entry): (usize, &Entry)| match entry {
        Entry::Turn(turn) => json!({"type": "turn", "id": ply, "ply": ply, "turn": turn}).to_string(),
        _ => unreachable!("the game has only turns"),
    };
    long_game(TURNS).record().log.iter().enumerate().map(command).collect()
});

pub(crate) struct Api {
    client: reqwest::Client,
    address: String,
}

impl Api {
    pub(crate) fn new(address: &str) -> Outcome<Api> {
        Ok(Api { client: reqwest::Client::builder().no_proxy().build()?, address: address.into() })
    }

    pub(crate) async fn post(&self, path: &str, token: &str, body: Value) -> Outcome<Value> {
        let request = self.client.post(format!("http://{}{path}", self.address)).bearer_auth(token);
        Ok(request.json(&body).send().await?.error_for_status()?.json().await?)
    }

    pub(crate) async fn get(&self, path: &str) -> Outcome<String> {
        Ok(self
            .client
            .get(format!("http://{}{path}", self.address))
            .send()
            .await?
            .error_for_status()?
            .text()
            .await?)
    }

    pub(crate) async fn metric(&self, name: &str) -> Outcome<f64> {
        let all = self.get("/metrics").await?;
        Ok(all.lines().find_map(|line| line.strip_prefix(name)).unwrap_or("0").trim().parse()?)
    }

    /// Its path, and its invites.
    pub(crate) async fn create(&self) -> Outcome<(String, Value)> {
        let game = self.post("/api/v1/games", "", json!({"clock": {"base_s": 3600}})).await?;
        Ok((format!("/api/v1/games/{}", game["id"].as_str().ok_or("no id")?), game["invites"].clone()))
    }

    pub(crate) async fn join(&self, game: &str, invite: &Value, name: &str) -> Outcome<String> {
        let joined = self.post(&format!("{game}/join"), "", json!({"invite": invite, "name": name})).await?;
        Ok(joined["token"].as_str().ok_or("no token")?.into())
    }

    pub(crate) async fn sit(&self, game: &str, invite: &Value, name: &str) -> Outcome<Socket> {
        let token = self.join(game, invite, name).await?;
        let mut socket = Socket::open(&self.address, &format!("{game}/ws")).await?;
        socket.send(&json!({"type": "auth", "id": "auth", "token": token}).to_string()).await?;
        socket.until(r#"{"type":"ack""#).await?;
        Ok(socket)
    }
}

pub(crate) struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub(crate) async fn open(address: &str, path: &str) -> Outcome<Socket> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        stream.set_zero_linger()?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Socket(client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await?.0))
    }

    pub(crate) async fn send(&mut self, text: &str) -> Outcome {
        Ok(self.0.send(text.into()).await?)
    }

    /// Reads up to a message that starts so, and returns its size.
    pub(crate) async fn until(&mut self, start: &str) -> Outcome<usize> {
        loop {
            let message = self.0.next().await.ok_or("the socket has closed")??.into_data();
            if message.starts_with(start.as_bytes()) {
                return Ok(message.len());
            }
            if message.starts_with(br#"{"type":"error""#) {
                return Err(String::from_utf8_lossy(&message).into());
            }
        }
    }
}

/// A game and its two captains.
pub(crate) struct Match {
    pub(crate) path: String,
    pub(crate) invites: Value,
    pub(crate) ply: usize,
    captains: [Socket; 2],
}

pub(crate) struct Played {
    pub(crate) sent: Instant,
    /// Until the opponents had it.
    pub(crate) took: Duration,
    pub(crate) bytes: usize,
}

impl Match {
    pub(crate) async fn begin(api: &Api) -> Outcome<Match> {
        Match::across(api, api).await
    }

    /// With each captain on a server of their own.
    pub(crate) async fn across(white: &Api, black: &Api) -> Outcome<Match> {
        let (path, invites) = white.create().await?;
        let captains = [
            white.sit(&path, &invites["white"], "White").await?,
            black.sit(&path, &invites["black"], "Black").await?,
        ];
        Ok(Match { path, invites, ply: 0, captains })
    }

    /// How many milliseconds each turn took to reach the opponents.
    pub(crate) async fn play_paced(
        &mut self,
        first: Instant,
        pace: Duration,
        turns: u32,
    ) -> Outcome<Vec<f64>> {
        let mut waits = Vec::new();
        for turn in 0..turns {
            sleep_until((first + pace * turn).into()).await;
            waits.push(millis(self.play().await?.took));
        }
        Ok(waits)
    }

    pub(crate) async fn play(&mut self) -> Outcome<Played> {
        let command = COMMANDS.get(self.ply).ok_or("the game has run out of turns")?;
        let ([mover, opponent], sent) = (&mut self.captains, Instant::now());
        mover.send(command).await?;
        let told = async { Ok((opponent.until(r#"{"type":"turn""#).await?, sent.elapsed())) };
        let ((bytes, took), _) = tokio::try_join!(told, mover.until(r#"{"type":"ack""#))?;
        self.captains.swap(0, 1);
        self.ply += 1;
        Ok(Played { sent, took, bytes })
    }
}
