//! The routes for the person at the server's computer. 127.0.0.2 stands for the address that other devices use.

use reqwest::{Client, Method, RequestBuilder, redirect::Policy};
use serde_json::{Value, json};
use tokio::net::TcpStream;

use crate::harness::{Answer, Server, Socket, eventually, format_1};

/// No test announces a name on the machine's real network.
const UNNAMED: &[&str] = &["--local-name="];

struct Host<'a> {
    server: &'a Server,
    key: String,
}

fn client() -> Client {
    Client::builder().no_proxy().redirect(Policy::none()).build().unwrap()
}

async fn status(request: RequestBuilder) -> u16 {
    request.send().await.unwrap().status().as_u16()
}

async fn key_port(server: &Server) -> String {
    format!("http://127.0.0.1:{}/", server.get("/api/v1/server").await.ok()["host_port"])
}

impl Host<'_> {
    async fn of(server: &Server) -> Host<'_> {
        let answer = client().get(key_port(server).await).send().await.unwrap();
        let (page, key) = answer.headers()["location"].to_str().unwrap().split_once("#key=").unwrap();
        assert_eq!(page, format!("http://{}/computer", server.address()));
        Host { server, key: key.to_owned() }
    }

    async fn ask(&self, method: Method, rest: &str, body: Vec<u8>) -> Answer {
        self.server.request(method, &format!("/api/v1/host{rest}"), Some(&self.key), body).await
    }

    async fn view(&self) -> Value {
        self.ask(Method::GET, "", Vec::new()).await.ok()
    }

    async fn choose(&self, connect: bool, create: bool) -> Value {
        let choices = json!({"devices_may_connect": connect, "devices_may_create": create});
        self.ask(Method::PUT, "", choices.to_string().into()).await.ok()
    }

    async fn restore(&self, file: Vec<u8>) {
        let before = self.view().await["starts"].clone();
        self.ask(Method::PUT, "/backup", file).await.ok();
        eventually(async || {
            let answer = self.server.prepare(Method::GET, "/api/v1/host").bearer_auth(&self.key).send().await;
            (answer.ok()?.json::<Value>().await.ok()?["starts"] != before).then_some(())
        })
        .await;
    }

    fn outside(&self) -> String {
        self.server.address().replace("127.0.0.1", "127.0.0.2")
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn other_devices_are_let_in_counted_kept_from_creating_remembered_and_shut_out() {
    let server = Server::start_with(UNNAMED).await;
    let (host, game) = (Host::of(&server).await, server.create(json!({})).await);
    assert!(TcpStream::connect(host.outside()).await.is_err());

    assert_eq!(host.choose(true, false).await["devices"], 0);
    let create = async |route: &str, body: Value| {
        status(client().post(format!("http://{}/api/v1/{route}", host.outside())).json(&body)).await
    };
    assert_eq!(create("games", json!({})).await, 403);
    assert_eq!(create("events", json!({"name": "Cup", "format": "swiss"})).await, 403);
    assert_eq!(create("clubs", json!({"name": "7B"})).await, 403);
    let seen = client().get(format!("http://{}/api/v1/server", host.outside())).send().await.unwrap();
    let seen: Value = seen.json().await.unwrap();
    assert_eq!((&seen["may_create"], &seen["host_port"]), (&json!(false), &Value::Null));
    assert_eq!(host.view().await["devices"], 1);
    server.create(json!({})).await;
    host.choose(true, true).await;
    assert_eq!(create("games", json!({})).await, 201);

    server.kill().await;
    server.launch().await;
    let host = Host::of(&server).await;
    let mut visitor = Socket::open(&format!("ws://{}{}", host.outside(), game.path("/ws"))).await;
    let mut own = game.watch("").await;
    host.choose(false, true).await;
    assert_eq!(visitor.close_code().await, 1012);
    assert!(TcpStream::connect(host.outside()).await.is_err());
    assert_eq!(own.ask(json!({"type": "ping"})).await["type"], "ack");
}

#[tokio::test]
async fn neither_a_proxy_nor_another_site_is_the_person_at_the_computer() {
    let server = Server::start_with(UNNAMED).await;
    let (host, key_port) = (Host::of(&server).await, key_port(&server).await);
    host.choose(true, false).await;
    let stop = || server.prepare(Method::POST, "/api/v1/host/stop");
    assert_eq!(status(stop().bearer_auth("a guess")).await, 401);
    for (name, value) in [
        ("x-forwarded-for", "192.0.2.7"),
        ("forwarded", "for=192.0.2.7"),
        ("via", "1.1 proxy"),
        ("host", "rebound.example"),
        ("origin", "http://other.example"),
        ("origin", "http://127.0.0.1:1"),
        ("sec-fetch-site", "cross-site"),
    ] {
        assert_eq!(status(stop().bearer_auth(&host.key).header(name, value)).await, 401, "{name}");
        assert_eq!(
            status(server.prepare(Method::POST, "/api/v1/games").header(name, value)).await,
            403,
            "{name}"
        );
        let info: Value = server.fetch("/api/v1/server", &[(name, value)]).await.json().await.unwrap();
        assert_eq!(info["host_port"], Value::Null, "{name}");
    }
    assert_eq!(status(client().get(&key_port).header("host", "rebound.example")).await, 403);

    host.ask(Method::POST, "/stop", Vec::new()).await.ok();
    eventually(async || TcpStream::connect(server.address()).await.err()).await;
}

#[tokio::test]
async fn a_server_that_an_operator_has_set_up_has_no_such_page() {
    for flags in
        [["--trusted-proxy", "127.0.0.1"], ["--organiser-key", "k"], ["--public-url", "https://a.example"]]
    {
        let server = Server::start_with(&flags).await;
        assert_eq!(server.get("/api/v1/server").await.ok()["host_port"], Value::Null);
        server.get_as("/api/v1/host/backup", Some("k")).await.is_refused(401, "unauthorized");
    }
}

#[tokio::test]
async fn a_backup_is_restored_whole_and_anything_else_changes_nothing() {
    let server = Server::start_with(UNNAMED).await;
    let (host, club) = (Host::of(&server).await, server.club(&["Ana"]).await);
    let download =
        server.prepare(Method::GET, "/api/v1/host/backup").bearer_auth(&host.key).send().await.unwrap();
    let backup = download.bytes().await.unwrap().to_vec();
    let later = server.create(json!({})).await;

    let mut newer = backup.clone();
    // SQLite's `user_version`.
    newer[63] = 99;
    for wrong in [Vec::new(), b"Name,Team\n".to_vec(), backup[..backup.len() / 2].to_vec(), newer] {
        host.ask(Method::PUT, "/backup", wrong).await.is_refused(400, "malformed");
    }
    later.view().await;

    host.restore(backup).await;
    server.get(&later.path("")).await.is_refused(404, "not_found");
    assert_eq!(host.view().await["clubs"][0]["name"], "7B");
    let token =
        host.ask(Method::POST, &format!("/clubs/{}", club.id), Vec::new()).await.ok()["token"].clone();
    for token in [token.as_str().unwrap(), &club.token] {
        assert_eq!(club.get("", token).await.ok()["members"][0]["name"], "Ana");
    }

    host.restore(include_bytes!("../format-1/branchess.sqlite").into()).await;
    format_1::assert_is_whole(&server).await;

    // What a restore has replaced can be restored in turn, until something is deleted.
    host.restore(std::fs::read(server.folder().join("before-restore/branchess.sqlite")).unwrap()).await;
    server.request(Method::DELETE, &club.path(""), Some(&club.token), Vec::new()).await.ok();
    let folders =
        std::fs::read_dir(server.folder()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), 0, "no copy stays behind");
}
