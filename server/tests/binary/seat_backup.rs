//! The cookie in which a page keeps a copy of its seats.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::Server;

const ROUTE: &str = "/api/v1/seat-backup";

/// The status, and the cookie that is set.
async fn write(server: &Server, text: &str, headers: &[(&str, &str)]) -> (u16, Option<String>) {
    let request = server.prepare(Method::PUT, ROUTE).body(json!({"text": text}).to_string());
    let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    let answer = request.send().await.unwrap();
    let cookie = answer.headers().get("set-cookie").map(|cookie| cookie.to_str().unwrap().to_owned());
    (answer.status().as_u16(), cookie)
}

async fn read(server: &Server, headers: &[(&str, &str)]) -> Value {
    serde_json::from_str(&server.fetch(ROUTE, headers).await.text().await.unwrap()).unwrap()
}

#[tokio::test]
async fn a_copy_is_kept_for_its_own_port_given_back_and_forgotten() {
    let server = Server::start().await;
    let host = ("host", "hall.test:8080");
    let cookie = |text: &str, age: u32| {
        format!("seats-8080={text}; Path={ROUTE}; Max-Age={age}; HttpOnly; SameSite=Strict")
    };
    assert_eq!(write(&server, "a+/b==", &[host]).await, (200, Some(cookie("a+/b==", 34_560_000))));
    assert_eq!(write(&server, "", &[host]).await, (200, Some(cookie("", 0))));
    let (_, secure) = write(&server, "a", &[host, ("origin", "https://hall.test:8080")]).await;
    assert!(secure.unwrap().ends_with("; Secure"));

    let cookies = ("cookie", "seats-8081=other; seats-8080=a+/b==; theme=dark");
    assert_eq!(read(&server, &[host, cookies]).await, json!({"text": "a+/b=="}));
    assert_eq!(read(&server, &[("host", "hall.test"), cookies]).await, json!({"text": ""}));
}

#[tokio::test]
async fn bad_text_and_other_sites_are_refused() {
    let server = Server::start().await;
    assert_eq!(write(&server, &"a".repeat(3_800), &[]).await.0, 200);
    for text in ["a".repeat(3_801).as_str(), "a; Path=/", "a\r\nb", "é"] {
        assert_eq!(write(&server, text, &[]).await, (400, None), "{text}");
    }
    for site in ["cross-site", "same-site"] {
        assert_eq!(write(&server, "a", &[("sec-fetch-site", site)]).await, (400, None));
        assert_eq!(server.fetch(ROUTE, &[("sec-fetch-site", site)]).await.status().as_u16(), 400);
    }
    let preflight = server.prepare(Method::OPTIONS, ROUTE).header("origin", "http://other.test");
    assert!(!preflight.send().await.unwrap().headers().contains_key("access-control-allow-origin"));
}

#[tokio::test]
async fn the_cookie_admits_nobody() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, _) = game.captains().await;
    let cookie = format!("seats={}", white.token);
    let room = format!("/api/v1/games/{}/room", game.id);
    assert_eq!(
        server.fetch(&room, &[("host", "hall.test"), ("cookie", &cookie)]).await.status().as_u16(),
        401
    );
}
