//! The documents served for a game: which exist, which may be framed, and what a link to one shows.

use serde_json::json;

use crate::harness::Server;

async fn html(server: &Server, path: &str, headers: &[(&str, &str)]) -> String {
    server.fetch(path, headers).await.text().await.unwrap()
}

fn meta<'a>(html: &'a str, name: &str) -> Option<&'a str> {
    html.split_once(&format!("=\"{name}\" content=\""))?.1.split('"').next()
}

#[tokio::test]
async fn only_the_read_only_pages_may_be_framed() {
    let server = Server::start().await;
    let id = server.create(json!({})).await.id;
    let served = async |path: &str| {
        let answer = server.fetch(path, &[]).await;
        let policy = answer.headers()["content-security-policy"].to_str().unwrap().to_owned();
        let status = answer.status().as_u16();
        assert!(answer.text().await.unwrap().contains(r#"<div id="app">"#), "{path}");
        (status, policy)
    };
    let (_, closed) = served("/").await;
    let open = format!("{}frame-ancestors *", closed.strip_suffix("frame-ancestors 'none'").unwrap());

    for page in ["/hall", "/embed"] {
        assert_eq!(served(&format!("/games/{id}{page}")).await, (200, open.clone()), "{page}");
    }
    let with_styles = format!("{open}; style-src 'self' 'unsafe-inline'");
    assert_eq!(served(&format!("/games/{id}/overlay")).await, (200, with_styles));
    for page in ["", "/desk", "/tree", "/replay", "/debrief", "/sheet", "?/hall"] {
        assert_eq!(served(&format!("/games/{id}{page}")).await, (200, closed.clone()), "{page}");
    }
    for page in ["/other", "/hall/", "/hall/more", "%2Fhall"] {
        assert_eq!(served(&format!("/games/{id}{page}")).await, (404, closed.clone()), "{page}");
    }
    assert_eq!(served("/games/00000000-0000-0000-0000-000000000000/hall").await.0, 404);
}

#[tokio::test]
async fn a_link_shows_the_game_but_a_link_to_the_replay_gives_nothing_away() {
    let server = Server::start().await;
    let game = server.create(json!({"white": "\"><b>x</b>", "black": "Q & A"})).await;
    let card = async |page| {
        let html = html(&server, &format!("/games/{}{page}", game.id), &[]).await;
        let image = meta(&html, "og:image").unwrap().strip_prefix(&format!("http://{}", server.address()));
        (server.png(image.unwrap()).await, html)
    };
    let ((start, _), (_, replay_before)) = (card("").await, card("/replay").await);
    let (white, black) = game.captains().await;
    white.play(0, "e4").await.ok();
    black.act(json!({"type": "resign"})).await.ok();

    let (picture, page) = card("").await;
    assert_eq!(picture.size(), (1200, 630));
    assert!(picture != start);
    assert_eq!(meta(&page, "og:title"), Some("&quot;&gt;&lt;b&gt;x&lt;/b&gt; v Q &amp; A"));
    assert!(meta(&page, "og:description").unwrap().ends_with("10 – 0 Q &amp; A. After turn 1 · White wins."));
    assert_eq!(meta(&page, "twitter:card"), Some("summary_large_image"));
    assert!(!page.contains("<b>"));

    let (picture, replay) = card("/replay").await;
    assert!(picture == start);
    assert_eq!(replay, replay_before);
}

#[tokio::test]
async fn a_link_s_address_is_the_public_one_or_a_plain_host() {
    let origin = async |server: &Server, headers: &[(&str, &str)]| {
        let path = format!("/games/{}", server.create(json!({})).await.id);
        let html = html(server, &path, headers).await;
        meta(&html, "og:url").map(|url| url.strip_suffix(&path).unwrap().to_owned())
    };
    let behind_a_proxy = [("host", "club.example:8443"), ("x-forwarded-proto", "https")];
    let server = Server::start().await;
    assert_eq!(origin(&server, &behind_a_proxy).await.as_deref(), Some("https://club.example:8443"));
    for host in ["a\"><b>", "me@club.example", "club.example/path", ""] {
        assert_eq!(origin(&server, &[("host", host)]).await, None, "{host}");
    }
    let public = Server::start_with(&["--public-url", "https://chess.example.org"]).await;
    assert_eq!(origin(&public, &behind_a_proxy).await.as_deref(), Some("https://chess.example.org"));
}

#[tokio::test]
async fn a_script_comes_compressed_as_the_browser_takes_it_and_is_kept() {
    let server = Server::start().await;
    let page = html(&server, "/", &[]).await;
    let script = page.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    for (taken, sent) in [
        ("", None),
        ("gzip, deflate", Some("gzip")),
        ("gzip, br", Some("br")),
        ("br;q=0, GZIP;q=0.5", Some("gzip")),
    ] {
        let answer = server.fetch(script, &[("accept-encoding", taken)]).await;
        let header = |name| answer.headers().get(name).map(|value| value.to_str().unwrap());
        assert_eq!((header("content-encoding"), header("vary")), (sent, Some("accept-encoding")));
        assert_eq!(header("content-type"), Some("text/javascript; charset=utf-8"));
        assert_eq!(header("cache-control"), Some("public, max-age=31536000, immutable"));
    }
}
