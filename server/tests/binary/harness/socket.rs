use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    io::AsyncWriteExt,
    net::TcpStream,
    time::{Instant, timeout_at},
};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

use super::{PATIENCE, setting};

pub(crate) struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    url: String,
    /// Every message read so far.
    pub(crate) heard: Vec<Value>,
    /// For all its reading together, since the server's pings would keep any one wait going for ever.
    deadline: Instant,
}

impl Socket {
    pub(crate) async fn open(url: &str) -> Socket {
        Socket {
            stream: connect_async(url).await.unwrap().0,
            url: url.to_owned(),
            heard: Vec::new(),
            deadline: Instant::now() + PATIENCE,
        }
    }

    pub(crate) async fn send(&mut self, message: impl Into<Message>) {
        self.stream.send(message.into()).await.unwrap();
    }

    pub(crate) async fn send_raw(&mut self, bytes: &[u8]) {
        self.stream.get_mut().write_all(bytes).await.unwrap();
    }

    /// The next frame of any kind. A ping is answered only when the one after it is asked for.
    pub(crate) async fn frame(&mut self) -> Message {
        timeout_at(self.deadline, self.stream.next())
            .await
            .expect("what was awaited never came")
            .unwrap()
            .unwrap()
    }

    pub(crate) async fn next(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.frame().await {
                let message: Value = serde_json::from_str(&text).unwrap();
                self.heard.push(message.clone());
                return message;
            }
        }
    }

    pub(crate) async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next().await;
            if wanted(&message) {
                return message;
            }
        }
    }

    pub(crate) async fn next_of(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind).await
    }

    /// Reads on until the latest that it has heard of someone is that they are online, or that they are not.
    pub(crate) async fn until_online(&mut self, name: &str, online: bool) {
        let latest = |heard: &[Value]| {
            let people = heard.iter().flat_map(|message| match &message["people"] {
                Value::Array(people) => &people[..],
                _ => std::slice::from_ref(message),
            });
            people.rev().filter(|person| person["name"] == name).find_map(|person| person["online"].as_bool())
        };
        while latest(&self.heard) != Some(online) {
            self.next().await;
        }
    }

    /// Sends a command and reads up to its answer.
    pub(crate) async fn ask(&mut self, mut command: Value) -> Value {
        let id = json!(self.heard.len());
        command["id"] = id.clone();
        self.send(command.to_string()).await;
        self.until(|message| message["id"] == id).await
    }

    /// Everything that the server has had to say since the last message read.
    pub(crate) async fn news(&mut self) -> Vec<Value> {
        if setting("BRANCHESS_NODES", 1) > 1 {
            // A new socket has this one's node catch up with the others.
            Socket::open(&self.url).await;
        }
        let known = self.heard.len();
        self.ask(json!({"type": "ping"})).await;
        self.heard[known..self.heard.len() - 1].to_vec()
    }

    pub(crate) async fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.frame().await {
                return frame.unwrap().code.into();
            }
        }
    }
}
