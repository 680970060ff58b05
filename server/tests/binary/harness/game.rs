use serde_json::{Value, json};

use super::{Answer, Server, Socket};

#[derive(Clone)]
pub(crate) struct Game<'a> {
    pub(crate) server: &'a Server,
    pub(crate) id: String,
    pub(crate) invites: Value,
}

pub(crate) struct Person<'a> {
    pub(crate) game: Game<'a>,
    pub(crate) token: String,
    /// The answer to joining.
    pub(crate) joined: Value,
}

impl Server {
    pub(crate) async fn create(&self, request: Value) -> Game<'_> {
        let answer = self.post("/api/v1/games", None, &request).await;
        assert_eq!(answer.status, 201, "{answer:?}");
        Game {
            server: self,
            id: answer.body["id"].as_str().unwrap().to_owned(),
            invites: answer.body["invites"].clone(),
        }
    }
}

impl<'a> Game<'a> {
    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/api/v1/games/{}{rest}", self.id)
    }

    pub(crate) async fn view(&self) -> Value {
        self.server.get(&self.path("")).await.ok()
    }

    pub(crate) async fn try_join(&self, request: Value) -> Answer {
        self.server.post(&self.path("/join"), None, &request).await
    }

    /// Joins with the invite of that name.
    pub(crate) async fn join(&self, invite: &str, name: &str) -> Person<'a> {
        let joined = self.try_join(json!({"invite": self.invites[invite], "name": name})).await.ok();
        Person { game: self.clone(), token: joined["token"].as_str().unwrap().to_owned(), joined }
    }

    /// White's and Black's.
    pub(crate) async fn captains(&self) -> (Person<'a>, Person<'a>) {
        (self.join("white", "Ana").await, self.join("black", "Dara").await)
    }

    pub(crate) async fn watch(&self, query: &str) -> Socket {
        Socket::open(&format!("ws://{}{}{query}", self.server.address(), self.path("/ws"))).await
    }
}

impl Person<'_> {
    pub(crate) async fn post(&self, route: &str, body: Value) -> Answer {
        self.game.server.post(&self.game.path(route), Some(&self.token), &body).await
    }

    pub(crate) async fn act(&self, action: Value) -> Answer {
        self.post("/actions", action).await
    }

    pub(crate) async fn agree(&self, matter: &str) -> Answer {
        self.act(json!({"type": "agree", "to": matter})).await
    }

    pub(crate) async fn decide(&self, ply: usize, step: Value) -> Answer {
        self.act(json!({"type": "decide", "ply": ply, "step": step})).await
    }

    /// Votes for a move.
    pub(crate) async fn vote(&self, ply: usize, board: u8, san: &str) -> Answer {
        self.decide(ply, json!({"do": "propose", "idea": {"kind": "move", "board": board, "move": san}}))
            .await
    }

    pub(crate) async fn manage(&self, step: Value) -> Answer {
        self.act(json!({"type": "manage", "step": step})).await
    }

    pub(crate) async fn study(&self, step: Value) -> Answer {
        self.act(json!({"type": "study", "step": step})).await
    }

    pub(crate) async fn get(&self, route: &str) -> Answer {
        self.game.server.get_as(&self.game.path(route), Some(&self.token)).await
    }

    pub(crate) async fn try_private(&self) -> Answer {
        self.get("/room").await
    }

    pub(crate) async fn say(&self, text: &str) {
        self.act(json!({"type": "chat", "text": text})).await.ok();
    }

    /// This person's private messages of one type, as things stand.
    pub(crate) async fn private(&self, kind: &str) -> Vec<Value> {
        let messages = self.try_private().await.ok();
        messages.as_array().unwrap().iter().filter(|message| message["type"] == kind).cloned().collect()
    }

    /// Where this person's team's decision stands.
    pub(crate) async fn room(&self) -> Value {
        self.private("room").await[0]["room"].clone()
    }

    pub(crate) async fn turn(&self, ply: usize, turn: Value) -> Answer {
        self.post("/turns", json!({"ply": ply, "turn": turn})).await
    }

    /// A turn of one move, on board 1.
    pub(crate) async fn play(&self, ply: usize, san: &str) -> Answer {
        self.turn(ply, json!({"moves": {"1": san}})).await
    }

    /// A socket in this person's seat, read as far as the answer to `auth`.
    pub(crate) async fn connect(&self) -> Socket {
        self.connect_with("").await
    }

    pub(crate) async fn connect_with(&self, query: &str) -> Socket {
        let mut socket = self.game.watch(query).await;
        assert_eq!(socket.ask(json!({"type": "auth", "token": self.token})).await["type"], "ack");
        socket
    }
}
