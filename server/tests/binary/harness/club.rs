use serde_json::{Value, json};

use super::{Answer, Event, Server};

pub(crate) struct Club<'a> {
    pub(crate) server: &'a Server,
    pub(crate) id: String,
    /// The organiser's.
    pub(crate) token: String,
}

impl Server {
    pub(crate) async fn club(&self, members: &[&str]) -> Club<'_> {
        Club::from(self, self.post("/api/v1/clubs", None, &json!({"name": "7B", "members": members})).await)
    }
}

impl<'a> Club<'a> {
    pub(crate) fn from(server: &'a Server, created: Answer) -> Club<'a> {
        let body = created.ok();
        let text = |field: &str| body[field].as_str().unwrap().to_owned();
        Club { server, id: text("id"), token: text("token") }
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/api/v1/clubs/{}{rest}", self.id)
    }

    pub(crate) async fn get(&self, rest: &str, token: &str) -> Answer {
        self.server.get_as(&self.path(rest), Some(token)).await
    }

    pub(crate) async fn post(&self, rest: &str, token: &str, body: Value) -> Answer {
        self.server.post(&self.path(rest), Some(token), &body).await
    }

    pub(crate) async fn act(&self, step: Value) -> Answer {
        self.post("/actions", &self.token, step).await
    }

    /// As the organiser sees them.
    pub(crate) async fn member(&self, name: &str) -> Value {
        let desk = self.get("", &self.token).await.ok();
        desk["members"]
            .as_array()
            .unwrap()
            .iter()
            .find(|member| member["name"] == name)
            .cloned()
            .unwrap_or_default()
    }

    pub(crate) async fn try_join(&self, invite: &Value, name: &str) -> Answer {
        self.server.post(&self.path("/join"), None, &json!({"invite": invite, "name": name})).await
    }

    /// With the member's card. Returns the token.
    pub(crate) async fn sign_in(&self, name: &str) -> String {
        self.try_join(&self.member(name).await["invite"], "").await.ok()["token"].as_str().unwrap().to_owned()
    }

    /// A Swiss of one round, between teams named A, B, ….
    pub(crate) async fn start(&self, teams: &[&[&str]]) -> Event<'a> {
        let mut given = Vec::new();
        for (name, members) in ('A'..).zip(teams) {
            let mut seats = Vec::new();
            for member in *members {
                seats.push(self.member(member).await["seat"].clone());
            }
            given.push(json!({"name": name, "members": seats}));
        }
        let plan = json!({"new": {"name": "Monday", "format": "swiss", "rounds": 1}});
        let id =
            self.post("/events", &self.token, json!({"plan": plan, "teams": given})).await.ok()["id"].clone();
        Event {
            server: self.server,
            id: id.as_str().unwrap().to_owned(),
            token: self.token.clone(),
            teams: json!([]),
        }
    }

    pub(crate) async fn enter(&self, event: &Event<'_>, token: &str) -> Answer {
        self.post("/actions", token, json!({"do": "enter", "event": event.id})).await
    }

    /// The rows that a token gets, by name.
    pub(crate) async fn progress(&self, token: &str) -> Value {
        let rows = self.get("/progress", token).await.ok()["members"].as_array().unwrap().clone();
        rows.into_iter().map(|row| (row["name"].as_str().unwrap().to_owned(), row)).collect()
    }
}
