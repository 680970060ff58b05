//! Uploading a file, going on from a record, and the PGN routes.

use reqwest::Method;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

use crate::harness::{Answer, Game, Server};

const MIB: usize = 1024 * 1024;

async fn upload(server: &Server, query: &str, file: impl Into<Vec<u8>>) -> Answer {
    server.request(Method::POST, &format!("/api/v1/imports{query}"), None, file.into()).await
}

async fn record_of(server: &Server, file: &str) -> Value {
    upload(server, "", file).await.ok()["games"][0]["content"]["record"].clone()
}

async fn go_on<'a>(server: &'a Server, record: &Value, game: Value) -> Game<'a> {
    let created = server.post("/api/v1/imports/games", None, &json!({"record": record, "game": game})).await;
    assert_eq!(created.status, 201, "{created:?}");
    let id = created.body["id"].as_str().unwrap().to_owned();
    Game { server, id, invites: created.body["invites"].clone() }
}

#[tokio::test]
async fn a_file_is_listed_with_its_errors() {
    let server = Server::start().await;
    let file = b"[White \"R\xe9ti\"][Black \"?\"][Date \"1925.??.??\"] 1. Nf3 1-0 [White \"Doe\"] 1. e4 e4 *";
    let log = json!([{"turn": {"moves": {"1": "Nf3"}}}, {"adjudication": {"board": 1, "result": "1-0"}}]);
    let record = json!({"format": 1, "settings": {"chips": 10, "boards": 5, "fen": null}, "log": log});
    assert_eq!(
        upload(&server, "", file).await.ok(),
        json!({"total": 2, "encoding": "windows-1252", "games": [
            {"number": 1, "names": {"white": "Réti", "black": null}, "event": null, "date": "1925.??.??", "round": null,
             "content": {"record": record, "ordinary": true, "ply": 1, "score": {"white": 10, "black": 0}, "result": "1-0"},
             "error": null, "entry": null, "notes": []},
            {"number": 2, "names": {"white": "Doe", "black": null}, "event": null, "date": null, "round": null,
             "content": null, "entry": 1, "notes": [],
             "error": {"code": "illegal_move", "message": "Move 1... \"e4\" is not a legal move.",
                       "kind": "bad_pgn_move", "number": {"number": 1, "side": "black"}, "text": "e4", "cause": "illegal"}}]})
    );
    upload(&server, "", "\n").await.is_refused(400, "malformed");
}

#[tokio::test]
async fn a_person_can_name_the_encoding() {
    let (server, file) = (Server::start().await, b"[White \"R\x8eti\"] 1. Nf3 *");
    let answer = upload(&server, "?encoding=macintosh", file).await.ok();
    assert_eq!(
        (&answer["encoding"], &answer["games"][0]["names"]["white"]),
        (&json!("macintosh"), &json!("Réti"))
    );
    upload(&server, "?encoding=runes", file).await.is_refused(400, "malformed");
}

#[tokio::test]
async fn a_long_file_is_answered_in_parts() {
    let server = Server::start().await;
    let file = "1. e4 *\n".repeat(502);
    for (query, first, count) in [("", 1, 500), ("?skip=500", 501, 2)] {
        let answer = upload(&server, query, file.as_str()).await.ok();
        assert_eq!((&answer["total"], &answer["games"][0]["number"]), (&json!(502), &json!(first)));
        assert_eq!(answer["games"].as_array().unwrap().len(), count);
    }
}

#[tokio::test]
async fn ten_mebibytes_is_the_limit() {
    let server = Server::start().await;
    let file = |size: usize| format!("1. e4 {{{}}} *", "x".repeat(size - 10));
    assert_eq!(upload(&server, "", file(10 * MIB)).await.ok()["total"], 1);
    upload(&server, "", file(10 * MIB + 1)).await.is_refused(413, "too_large");

    // The refusal waits neither for a body that is announced, nor for the end of one that is not.
    let endless = format!("Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{}", 20 * MIB, file(10 * MIB + 1));
    for rest in ["Content-Length: 20000000\r\n\r\n", &endless] {
        let mut stream = TcpStream::connect(server.address()).await.unwrap();
        stream
            .write_all(format!("POST /api/v1/imports HTTP/1.1\r\nHost: test\r\n{rest}").as_bytes())
            .await
            .unwrap();
        let status = BufReader::new(stream).lines().next_line().await.unwrap().unwrap();
        assert!(status.starts_with("HTTP/1.1 413"), "{status}");
    }
}

#[tokio::test]
async fn an_adjourned_game_resumes_and_its_clocks_wait_for_the_teams() {
    let server = Server::start().await;
    let adjourned = server.create(json!({"settings": {"chips": 20}})).await;
    let (white, black) = adjourned.captains().await;
    white.play(0, "e4").await.ok();
    black.turn(1, json!({"moves": {"1": "e5"}, "split": {"board": 1, "move": "c5", "rating": 4}})).await.ok();
    let pgn = server.get(&adjourned.path("/pgn")).await.ok();
    let leaves = server.get(&adjourned.path("/pgn?leaves=true")).await.ok();
    let leaves = leaves.as_str().unwrap();
    assert!(leaves.contains("\n1. e4 e5 *\n\n[") && leaves.ends_with("\n1. e4 c5 *\n"), "{leaves}");

    let record = record_of(&server, pgn.as_str().unwrap()).await;
    let game =
        go_on(&server, &record, json!({"clock": {"base_s": 60, "increment_s": 5}, "ready_check": true}))
            .await;
    server.kill().await;
    server.launch().await;
    assert_eq!(game.view().await["state"], adjourned.view().await["state"]);
    assert_eq!(server.get(&game.path("/record")).await.ok(), record);

    let (white, black) = game.captains().await;
    let first = json!({"moves": {"1": "Nf3", "2": "c3"}});
    white.turn(2, first.clone()).await.is_refused(409, "not_started");
    white.agree("start").await.ok();
    black.agree("start").await.ok();
    let arbiter = game.join("arbiter", "Ida").await;
    arbiter.act(json!({"type": "take_back", "seq": 99})).await.is_refused(409, "not_now");
    let standing = json!({"white_ms": 60_000, "black_ms": 60_000, "running": false});
    assert_eq!(white.turn(2, first).await.ok()["clock"], standing);
    assert_eq!(black.turn(3, json!({"moves": {"1": "Nc6", "2": "d5"}})).await.ok()["clock"]["running"], true);
}

#[tokio::test]
async fn a_rematch_starts_from_the_same_opening() {
    let server = Server::start().await;
    let game = go_on(&server, &record_of(&server, "1. e4 e5 2. f4").await, json!({})).await;
    let (white, black) = game.captains().await;
    black.play(3, "exf4").await.ok();
    white.act(json!({"type": "resign"})).await.ok();
    white.agree("rematch").await.ok();
    black.agree("rematch").await.ok();
    let next = game.view().await["progress"]["rematch"].as_str().unwrap().to_owned();
    let view = server.get(&format!("/api/v1/games/{next}")).await.ok();
    assert_eq!(view["state"]["branches"][0]["moves"], json!(["e4", "e5", "f4"]));
    assert_eq!(view["setup"]["imported_turns"], 3);
}

#[tokio::test]
async fn a_record_may_be_far_longer_than_a_message() {
    let server = Server::start().await;
    let log =
        json!([{"turn": {"moves": {"1": "e4"}, "offer_draw": vec![1; 100_000]}}, {"resignation": "black"}]);
    let record = record_of(&server, &json!({"format": 1, "log": log}).to_string()).await;
    let view = go_on(&server, &record, json!({"listed": false})).await.view().await;
    assert_eq!((&view["progress"]["phase"], &view["state"]["score"]["white"]), (&json!("over"), &json!(10)));
}

#[tokio::test]
async fn a_bad_record_makes_no_game() {
    let server = Server::start().await;
    let create = async |body| server.post("/api/v1/imports/games", None, &body).await;
    let illegal = json!({"format": 1, "log": [{"turn": {"moves": {"1": "e5"}}}]});
    create(json!({"record": illegal})).await.is_refused(422, "illegal_move");
    let twice = json!({"record": {"format": 1, "log": []}, "game": {"settings": {"chips": 3}}});
    create(twice).await.is_refused(400, "malformed");
    assert_eq!(server.get("/api/v1/games").await.ok()["live"], json!([]));
}

#[tokio::test]
async fn a_pasted_position_is_read_and_mended_only_with_a_note() {
    const PAWN: &str = "4k3/8/8/8/8/8/4P3/4K3";
    let (server, plain) = (Server::start().await, format!("{PAWN} w - - 0 1"));
    let read = server.get(&format!("/api/v1/position?text={PAWN}+w+KQkq+-+0+1")).await.ok();
    assert!(read["fen"] == plain && read["note"].as_str().unwrap().contains("right to castle"), "{read}");
    server.get("/api/v1/position?text=8/8/8").await.is_refused(422, "bad_settings");

    let game = server.create(json!({"settings": {"fen": format!("{PAWN}\u{a0}w – – bm e4;")}})).await;
    assert_eq!(game.view().await["setup"]["settings"]["fen"], plain);
    let false_rights = json!({"settings": {"fen": format!("{PAWN} w KQkq - 0 1")}});
    server.post("/api/v1/games", None, &false_rights).await.is_refused(422, "bad_settings");
}
