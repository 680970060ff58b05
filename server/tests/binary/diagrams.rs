//! Diagrams over HTTP.

use reqwest::Method;
use serde_json::json;

use crate::harness::Server;

const ENDING: &str = "/api/v1/diagram?fen=4k3/8/8/8/8/8/P7/4K2Q";

#[tokio::test]
async fn a_position_is_drawn_with_equal_squares_and_its_pieces_in_place() {
    let server = Server::start().await;
    let svg = server.svg(ENDING).await;
    assert_eq!(svg.boards, ["....k.../......../......../......../......../......../P......./....K..Q"]);
    assert_eq!(svg.texts.concat(), "a8b7c6d5e4f3g2h1");
    let flipped = server.svg(&format!("{ENDING}+b+-+-+0+1&flip=true")).await;
    assert_eq!(flipped.boards, ["Q..K..../.......P/......../......../......../......../......../...k...."]);
    assert_eq!(flipped.texts.concat(), "h1g2f3e4d5c6b7a8");

    let png = server.png(&format!("{ENDING}&format=png&size=364&colours=ffffdd-86a666&coordinates=0")).await;
    assert_eq!(png.size(), (364, 364));
    for along in 0..360 {
        let square = if along / 45 % 2 == 0 { "ffffddff" } else { "86a666ff" };
        assert_eq!([png.at(2 + along, 2), png.at(2, 2 + along)], [square, square], "{along}");
    }
    let on = |column: u32, row: u32| png.at(2 + 45 * column + 15, 2 + 45 * row + 24);
    assert_eq!([on(4, 0), on(4, 7), on(4, 4)], ["000000ff", "ffffffff", "ffffddff"]);
    assert_eq!(server.png(&format!("{ENDING}&format=png&colours=green")).await.at(60, 2), "769656ff");
}

#[tokio::test]
async fn a_bad_request_says_what_is_wrong() {
    let server = Server::start().await;
    for (query, cause) in [
        ("/9", "not a FEN"),
        ("&format=gif", "`svg`, `png`, `text`"),
        ("&size=1025", "from 64 to 1024"),
        ("&size=0", "from 64 to 1024"),
        ("&colours=%22/%3E", "blue, brown, green"),
        ("&flip=maybe", "true or false"),
    ] {
        let answer = server.get(&format!("{ENDING}{query}")).await;
        answer.is_refused(400, "malformed");
        assert!(answer.body["error"]["message"].as_str().unwrap().contains(cause), "{answer:?}");
    }
    server.get("/api/v1/diagram").await.is_refused(400, "malformed");
    server.get("/api/v1/diagram?fen=").await.is_refused(400, "malformed");
    server.get("/api/v1/games/nothing/diagram").await.is_refused(404, "not_found");
}

#[tokio::test]
async fn a_game_is_drawn_at_any_turn() {
    let server = Server::start().await;
    let game = server.create(json!({"white": "Red Rooks"})).await;
    let (white, black) = game.captains().await;
    white.turn(0, json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}})).await.ok();
    black.turn(1, json!({"moves": {"1": "e5"}, "select": {"board": 2, "to": {"1": 4}}})).await.ok();
    white.play(2, "Nf3").await.ok();
    black.act(json!({"type": "resign"})).await.ok();
    let svg = async |query| server.svg(&game.path(&format!("/diagram?coordinates=false&{query}"))).await;

    assert_eq!(svg("turn=3&endings=1").await.texts, svg("").await.texts);
    assert_ne!(svg("turn=3&endings=0").await.texts, svg("").await.texts);
    assert_eq!(svg("turn=2&endings=1").await.texts, svg("turn=2").await.texts);

    let first = svg("turn=1").await;
    assert_eq!(
        first.texts.join("|"),
        "0 – 0|Red Rooks|Black|After turn 1 · Black to move|1|6|1. e4|2|4|1. d4"
    );
    assert_eq!(first.boards[0], "rnbqkbnr/pppppppp/......../......../....P.../......../PPPP.PPP/RNBQKBNR");
    let alone = svg("turn=1&board=2").await;
    assert_eq!((alone.texts.join("|").as_str(), &alone.boards[..]), ("2|4|1. d4", &first.boards[1..]));
    assert_eq!(
        svg("turn=2").await.texts.join("|"),
        "4 – 0|Red Rooks|Black|After turn 2 · White to move|1|10|1… e5|2|4|Selection: White +4"
    );
    assert_eq!(
        svg("turn=3").await.texts.join("|"),
        "Red Rooks|4|Black|0|After turn 3 · Black to move|1|10|2. Nf3"
    );
    assert_eq!(
        svg("").await.texts.join("|"),
        "14 – 0|Red Rooks|Black|After turn 3 · White wins|1|10|Resigned: White +10|2|4|Selection: White +4"
    );
    for query in ["turn=4", "turn=0&board=2", "turn=3&board=2", "board=6"] {
        server.get(&game.path(&format!("/diagram?{query}"))).await.is_refused(404, "not_found");
    }

    let png = async |query| server.png(&game.path(&format!("/diagram?format=png&turn=1&{query}"))).await;
    let board = png("board=1").await;
    let corner = |column: u32, row: u32| board.at(25 + 50 * column + 2, 50 + 50 * row + 2);
    assert_eq!([corner(4, 4), corner(4, 6), corner(2, 4)], ["cdd16aff", "cdd16aff", "f0d9b5ff"]);
    assert!(board.has_colour() && !png("mono=true").await.has_colour());
    assert_eq!(
        [png("size=200").await.size(), png("size=200&columns=1").await.size()],
        [(436, 287), (224, 530)]
    );

    let text = server.get(&game.path("/diagram?format=text&turn=2")).await.ok();
    let start =
        "Red Rooks 4 – 0 Black\nAfter turn 2 · White to move\n\nBoard 1 · 10 chips · 1… e5\n8 ♜ ♞ ♝ ♛ ♚";
    assert!(text.as_str().unwrap().starts_with(start), "{text}");
}

#[tokio::test]
async fn pictures_and_link_previews_wait_for_the_broadcast_delay() {
    let server = Server::start().await;
    let game = server.create(json!({"delay_s": 3600})).await;
    let (white, _) = game.captains().await;
    let public = async || {
        let page = server.get(&format!("/games/{}", game.id)).await.ok();
        (page, server.png(&game.path("/diagram?format=png")).await, server.png(&game.path("/preview")).await)
    };
    let before = public().await;
    white.play(0, "e4").await.ok();
    assert!(public().await == before);

    let played = game.path("/diagram?format=text&turn=1");
    server.get(&played).await.is_refused(404, "not_found");
    let seated = server.request(Method::GET, &played, Some(&white.token), Vec::new()).await.ok();
    assert!(seated.as_str().unwrap().contains("1. e4"));
}

#[tokio::test]
async fn names_stay_text_and_fit() {
    let server = Server::start().await;
    let path = async |name: &str| server.create(json!({"white": name})).await.path("/diagram");
    let shown = async |name| server.svg(&path(name).await).await.texts.remove(0);
    for name in ["<b>x</b> & \"y\" ]]>", "=1+1", "北京大学"] {
        assert_eq!(shown(name).await, name);
    }
    assert_eq!(shown("a\u{ffff}\u{202e}b").await, "a\u{fffd}b");
    let long = "W".repeat(80);
    let cut = shown(&long).await;
    assert!(cut.ends_with("W…") && cut.len() < 30, "{cut}");

    // Letters that were missing, or drawn as boxes, would make two names of one length look the same.
    let png = async |name| server.png(&format!("{}?format=png", path(name).await)).await;
    for (one, other) in [("Łódź", "Łódż"), ("Ладья", "Пешка"), ("Αθήνα", "Πάτρα")] {
        assert!(png(one).await != png(other).await, "{one}");
    }
    assert!(png("🦊 Foxes").await == png("Foxes").await);
    assert!(png("北京大学").await == png("White").await);
}

#[tokio::test]
async fn three_hundred_pupils_at_one_address_all_get_their_diagram() {
    let server = Server::start().await;
    let path = server.create(json!({})).await.path("/diagram?mono=true");
    let pupils = futures_util::future::join_all((0..300).map(|_| server.get(&path))).await;
    assert_eq!(pupils.iter().filter(|answer| answer.status == 200).count(), 300);
}
