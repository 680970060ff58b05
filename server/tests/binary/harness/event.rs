use serde_json::{Value, json};

use super::{Answer, Game, Person, Server};

pub(crate) struct Event<'a> {
    pub(crate) server: &'a Server,
    pub(crate) id: String,
    /// The organiser's.
    pub(crate) token: String,
    pub(crate) teams: Value,
}

impl Server {
    /// `teams` are named A, B, …, each with the captain `A1` and the member `A2`. `request` adds to that or replaces it.
    pub(crate) async fn event(&self, format: &str, teams: usize, request: Value) -> Event<'_> {
        let team = |name| json!({"name": name, "members": [{"name": format!("{name}1"), "captain": true}, {"name": format!("{name}2")}]});
        let mut body = json!({"name": "Cup", "format": format, "teams": ('A'..).take(teams).map(team).collect::<Vec<_>>()});
        body.as_object_mut().unwrap().extend(request.as_object().unwrap().clone());
        Event::from(self, self.post("/api/v1/events", None, &body).await)
    }
}

impl<'a> Event<'a> {
    pub(crate) fn from(server: &'a Server, created: Answer) -> Event<'a> {
        assert_eq!(created.status, 201, "{created:?}");
        let body = created.ok();
        let text = |field: &str| body[field].as_str().unwrap().to_owned();
        Event { server, id: text("id"), token: text("token"), teams: body["teams"].clone() }
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/api/v1/events/{}{rest}", self.id)
    }

    pub(crate) fn invite(&self, team: &str) -> Value {
        self.teams.as_array().unwrap().iter().find(|found| found["name"] == team).unwrap()["invite"].clone()
    }

    pub(crate) async fn get(&self, rest: &str, token: &str) -> Answer {
        self.server.get_as(&self.path(rest), Some(token)).await
    }

    pub(crate) async fn desk(&self) -> Value {
        self.get("/desk", &self.token).await.ok()
    }

    pub(crate) async fn act_as(&self, token: &str, step: Value) -> Answer {
        self.server
            .post(&self.path("/actions"), Some(token), &json!({"step": step, "reason": "for a test"}))
            .await
    }

    pub(crate) async fn act(&self, step: Value) -> Answer {
        self.act_as(&self.token, step).await
    }

    pub(crate) async fn open_round(&self) -> Answer {
        self.server.post(&self.path("/rounds"), Some(&self.token), &json!({})).await
    }

    /// Returns the token.
    pub(crate) async fn join(&self, team: &str, name: &str) -> String {
        let joined = self
            .server
            .post(&self.path("/join"), None, &json!({"invite": self.invite(team), "name": name}))
            .await;
        joined.ok()["token"].as_str().unwrap().to_owned()
    }

    /// The holder of an event's token, at one of its games.
    pub(crate) fn at(&self, game: &Value, token: &str) -> Person<'a> {
        let invites = self
            .teams
            .as_array()
            .unwrap()
            .iter()
            .map(|team| (team["name"].as_str().unwrap(), team["invite"].clone()));
        let game =
            Game { server: self.server, id: game.as_str().unwrap().to_owned(), invites: invites.collect() };
        Person { game, token: token.to_owned(), joined: Value::Null }
    }

    pub(crate) async fn adjudicate(&self, game: &Value, result: &str) -> Answer {
        self.at(game, &self.token).post("/adjudications", json!({"board": 1, "result": result})).await
    }

    /// The public's, as "A 2 10".
    pub(crate) async fn standings(&self) -> Vec<String> {
        let standings = self.server.get(&self.path("/standings")).await.ok()["standings"].clone();
        let row = |s: &Value| {
            format!(
                "{} {} {}",
                s["team"].as_str().unwrap(),
                s["match_points"],
                s["game_points"].as_f64().unwrap()
            )
        };
        standings.as_array().unwrap().iter().map(row).collect()
    }
}
