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
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Bytes, protocol::WebSocketConfig},
};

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

    pub(crate) async fn get_as(&self, path: &str, token: &str) -> Outcome<Value> {
        let request = self.client.get(format!("http://{}{path}", self.address)).bearer_auth(token);
        Ok(request.send().await?.error_for_status()?.json().await?)
    }

    /// Asks as a browser does that has the answer with this `tag`. Returns the size of the answer, with its headers.
    pub(crate) async fn poll(&self, path: &str, tag: &mut String) -> Outcome<usize> {
        let request =
            self.client.get(format!("http://{}{path}", self.address)).header("accept-encoding", "gzip");
        let answer = request.header("if-none-match", &*tag).send().await?.error_for_status()?;
        *tag = answer.headers().get("etag").ok_or("no tag")?.to_str()?.to_owned();
        let headers: usize =
            answer.headers().iter().map(|(name, value)| name.as_str().len() + value.len() + 4).sum();
        Ok(headers + answer.bytes().await?.len())
    }

    pub(crate) async fn metric(&self, name: &str) -> Outcome<f64> {
        let all = self.get("/metrics").await?;
        Ok(all.lines().find_map(|line| line.strip_prefix(name)).unwrap_or("0").trim().parse()?)
    }

    /// Its path, and its invites.
    pub(crate) async fn create(&self, request: Value) -> Outcome<(String, Value)> {
        let game = self.post("/api/v1/games", "", request).await?;
        Ok((format!("/api/v1/games/{}", game["id"].as_str().ok_or("no id")?), game["invites"].clone()))
    }

    pub(crate) async fn join(&self, game: &str, invite: &Value, name: &str) -> Outcome<String> {
        let joined = self.post(&format!("{game}/join"), "", json!({"invite": invite, "name": name})).await?;
        Ok(joined["token"].as_str().ok_or("no token")?.into())
    }

    pub(crate) async fn sit(&self, game: &str, invite: &Value, name: &str) -> Outcome<Socket> {
        self.connect(game, &self.join(game, invite, name).await?).await
    }

    pub(crate) async fn connect(&self, game: &str, token: &str) -> Outcome<Socket> {
        let mut socket = Socket::open(&self.address, &format!("{game}/ws")).await?;
        socket.ask(json!({"type": "auth", "token": token})).await?;
        Ok(socket)
    }
}

pub(crate) struct Socket {
    stream: WebSocketStream<TcpStream>,
    /// Of all the messages read.
    pub(crate) bytes: usize,
}

impl Socket {
    pub(crate) async fn open(address: &str, path: &str) -> Outcome<Socket> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        stream.set_zero_linger()?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (stream, _) =
            client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await?;
        Ok(Socket { stream, bytes: 0 })
    }

    pub(crate) async fn send(&mut self, text: &str) -> Outcome {
        Ok(self.stream.send(text.into()).await?)
    }

    /// Sends a command, and reads up to its answer.
    pub(crate) async fn ask(&mut self, mut command: Value) -> Outcome {
        command["id"] = json!("ask");
        self.send(&command.to_string()).await?;
        self.until(r#"{"type":"ack""#).await.map(drop)
    }

    pub(crate) async fn next(&mut self) -> Outcome<Bytes> {
        let message = self.stream.next().await.ok_or("the socket has closed")??.into_data();
        self.bytes += message.len();
        Ok(message)
    }

    /// Reads up to a message that starts so, and returns its size.
    pub(crate) async fn until(&mut self, start: &str) -> Outcome<usize> {
        loop {
            let message = self.next().await?;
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
        let (path, invites) = white.create(json!({"clock": {"base_s": 3600}})).await?;
        Match::sit(white, black, path, invites).await
    }

    pub(crate) async fn sit(white: &Api, black: &Api, path: String, invites: Value) -> Outcome<Match> {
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

    /// By the captain who is to move.
    pub(crate) async fn say(&mut self) -> Outcome {
        self.captains[0].ask(json!({"type": "chat", "text": "What about the knight on board 2?"})).await
    }

    pub(crate) async fn resign(&mut self) -> Outcome {
        self.captains[0].ask(json!({"type": "resign"})).await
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
