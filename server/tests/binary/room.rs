//! Talking, analysing, and running a team.

use serde_json::{Value, json};

use crate::harness::{Person, Server, eventually};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Each move on the first analysis board, as `[parent, move, assessment]`.
async fn tree(person: &Person<'_>) -> Value {
    let nodes = person.private("analysis").await[0]["nodes"].clone();
    nodes
        .as_array()
        .unwrap()
        .iter()
        .map(|node| json!([node["parent"], node["san"], node["assessment"]]))
        .collect()
}

#[tokio::test]
async fn analysis_is_shared_live_outlasts_a_crash_and_follows_the_game() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    let mut teammate = game.join("black", "Eli").await.connect().await;
    let at = |line: &[&str]| json!({"board": 1, "fen": START, "line": line});

    // Black analyses during White's turn.
    black.study(json!({"do": "load", "board": 1, "spot": {"branch": 1, "ply": 0}})).await.ok();
    for line in [&["d4", "d5"][..], &["e2e4", "c5", "Nf3"], &["e4", "e5"], &["c4"]] {
        black.study(json!({"do": "explore", "at": at(line)})).await.ok();
    }
    black.study(json!({"do": "assess", "at": at(&["e4", "c5"]), "assessment": "=+"})).await.ok();
    black.study(json!({"do": "prune", "at": at(&["d4"])})).await.ok();
    black.study(json!({"do": "explore", "at": at(&["e4", "e4"])})).await.is_refused(422, "illegal_move");
    let shared =
        json!([[null, "e4", null], [0, "c5", "=+"], [1, "Nf3", null], [0, "e5", null], [null, "c4", null]]);
    assert_eq!(tree(&black).await, shared);
    let pruned =
        json!({"type": "analysis_change", "side": "black", "board": 1, "removed": [["d4"]], "moves": []});
    assert_eq!(teammate.news().await.last(), Some(&pruned));

    server.kill().await;
    server.launch().await;
    assert_eq!(tree(&black).await, shared);

    white.play(0, "e4").await.ok();
    black.study(json!({"do": "load", "board": 1, "spot": {"branch": 1, "ply": 1}})).await.ok();
    assert_eq!(tree(&black).await, json!([[null, "c5", "=+"], [0, "Nf3", null], [null, "e5", null]]));
    black.study(json!({"do": "explore", "at": at(&["d4"])})).await.is_refused(409, "stale_turn");
}

#[tokio::test]
async fn a_drawing_keeps_its_branch_and_ply_and_goes_with_a_takeback() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, arbiter) = (game.join("white", "Ana").await, game.join("arbiter", "Eli").await);
    white.play(0, "e4").await.ok();
    let draw = |ply, to| json!({"type": "draw", "spot": {"branch": 1, "ply": ply}, "shapes": [{"from": "g1", "to": to}]});
    white.act(draw(1, "f3")).await.ok();
    white.act(draw(2, "f3")).await.is_refused(422, "no_such_branch");
    white.act(draw(1, "<b>")).await.is_refused(400, "malformed");

    let mut socket = game.join("white", "Bo").await.connect().await;
    assert_eq!(socket.next_of("drawing").await["spot"], json!({"branch": 1, "ply": 1, "line": []}));
    arbiter.act(json!({"type": "take_back", "seq": 1})).await.ok();
    assert_eq!(socket.next_of("drawing").await["shapes"], json!([]));
}

#[tokio::test]
async fn a_voice_link_is_a_web_address() {
    let server = Server::start().await;
    let white = server.create(json!({})).await.join("white", "Ana").await;
    let set = async |link| white.act(json!({"type": "voice_link", "link": link})).await;
    set("javascript:alert(1)").await.is_refused(400, "malformed");
    set(" https://calls.example/red ").await.ok();
    assert_eq!(white.room().await["voice_link"], "https://calls.example/red");
}

#[tokio::test]
async fn the_captain_runs_the_team_and_nobody_elses() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (ana, black) = game.captains().await;
    let bo = game.join("white", "Bo").await;
    let about = |deed, person: &Person| json!({"do": deed, "seat": person.joined["seat"]});

    bo.manage(about("remove", &ana)).await.is_refused(403, "forbidden");
    for deed in ["remove", "hand_over", "appoint", "admit"] {
        black.manage(about(deed, &bo)).await.is_refused(404, "not_found");
    }
    ana.manage(about("remove", &ana)).await.is_refused(409, "not_now");

    ana.manage(about("hand_over", &bo)).await.ok();
    ana.play(0, "e4").await.is_refused(403, "forbidden");
    bo.manage(json!({"do": "renew_invite"})).await.ok();
    game.try_join(json!({"invite": game.invites["white"], "name": "Late"}))
        .await
        .is_refused(403, "bad_invite");
    let invite = bo.connect().await.next_of("seats").await["invites"]["white"].clone();
    game.try_join(json!({"invite": invite, "name": "Late"})).await.ok();

    game.join("arbiter", "Eli").await.manage(about("hand_over", &ana)).await.ok();
    ana.play(0, "e4").await.ok();
}

#[tokio::test]
async fn a_seat_moves_to_another_device_once() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let mut captain = game.join("white", "Ana").await;
    let mut old = captain.connect().await;
    old.send(json!({"type": "move_seat", "id": 1}).to_string()).await;
    let invite =
        old.until(|message| message["invites"]["own_seat"].is_string()).await["invites"]["own_seat"].clone();

    let preview = server.post(&game.path("/invite"), None, &json!({"invite": invite})).await.ok();
    assert_eq!(preview, json!({"role": "captain", "side": "white", "name": "Ana", "shares_seat": false}));
    let moved = game.try_join(json!({"invite": invite, "name": ""})).await.ok();
    game.try_join(json!({"invite": invite, "name": "Spy"})).await.is_refused(403, "bad_invite");
    assert_eq!(old.next_of("error").await["error"]["code"], "unauthorized");
    captain.play(0, "e4").await.is_refused(401, "unauthorized");
    captain.token = moved["token"].as_str().unwrap().to_owned();
    captain.play(0, "e4").await.ok();
}

#[tokio::test]
async fn while_the_captain_is_away_the_deputy_sends_turns_and_does_nothing_else() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (captain, black) = game.captains().await;
    let (member, deputy) = (game.join("white", "Bo").await, game.join("white", "Chloé").await);
    captain.manage(json!({"do": "appoint", "seat": deputy.joined["seat"]})).await.ok();
    // The captain's phone dies with its socket open: it answers no more pings.
    let _dead = captain.connect().await;
    deputy.play(0, "e4").await.is_refused(403, "forbidden");

    eventually(async || (deputy.room().await["lead"] == deputy.joined["seat"]).then_some(())).await;
    member.play(0, "e4").await.is_refused(403, "forbidden");
    for action in [
        json!({"type": "resign"}),
        json!({"type": "abort"}),
        json!({"type": "agree", "to": "pause"}),
        json!({"type": "manage", "step": {"do": "remove", "seat": captain.joined["seat"]}}),
    ] {
        deputy.act(action).await.is_refused(403, "forbidden");
    }
    deputy.play(0, "e4").await.ok();

    black.play(1, "e5").await.ok();
    captain.act(json!({"type": "chat", "text": "I am back"})).await.ok();
    deputy.play(2, "Nf3").await.is_refused(403, "forbidden");
}
