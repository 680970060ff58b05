//! What a team and the arbiter are told after the game.

use serde_json::{Value, json};

use crate::harness::{Person, Server, eventually};

/// White can mate at once with Rb8, or give the rook away with Ra1.
const FEN: &str = "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1";

/// White's captain and the arbiter, after a game in which `=1+1` proposed the mate and was overruled.
async fn played(server: &Server) -> (Person<'_>, Person<'_>) {
    let game = server.create(json!({"settings": {"fen": FEN}, "white": "Rooks"})).await;
    let (white, black) = game.captains().await;
    let (member, arbiter) = (game.join("white", "=1+1").await, game.join("arbiter", "Bo").await);

    member.say("mate in one").await;
    member.study(json!({"do": "load", "board": 1, "spot": {"branch": 1, "ply": 0}})).await.ok();
    for line in [&["h3"][..], &["h3", "h6"], &["h3", "h6", "Kh2"], &["Rb8#"]] {
        member.study(json!({"do": "explore", "at": {"board": 1, "fen": FEN, "line": line}})).await.ok();
    }
    member.vote(0, 1, "Rb8").await.ok();
    white.vote(0, 1, "Ra1").await.ok();
    white
        .turn(0, json!({"moves": {"1": "Ra1"}, "split": {"board": 1, "move": "Rc1", "rating": 4}}))
        .await
        .ok();
    white.get("/debrief").await.is_refused(409, "not_now");
    // Black leaves the mate on board 2 standing, and passes a chip there from the board where it mates.
    black.turn(1, json!({"moves": {"1": "Rxa1#", "2": "Ra3"}, "pass": {"from": 1, "to": 2}})).await.ok();
    white.turn(2, json!({"moves": {"2": "Rc8#"}})).await.ok();
    member.say("told you").await;

    game.join("audience", "Eli").await.get("/debrief").await.is_refused(403, "forbidden");
    server.get(&game.path("/debrief")).await.is_refused(401, "unauthorized");
    (white, arbiter)
}

async fn finished(reader: &Person<'_>) -> Value {
    eventually(async || Some(reader.get("/debrief").await.ok()).filter(|d| d["engine"]["state"] == "done"))
        .await
}

#[tokio::test]
async fn a_team_sees_its_own_work_and_the_arbiter_both() {
    let server = Server::start().await;
    let (white, arbiter) = played(&server).await;
    let teams = &finished(&white).await["teams"];
    assert_eq!((teams.as_array().unwrap().len(), &teams[0]["name"]), (1, &json!("Rooks")));

    let member = json!({"name": "=1+1", "proposals": 1, "adopted": 0, "lines": 2, "mean_depth": 2.0,
        "greatest_depth": 3, "messages": 1, "votes": 1, "agreed": 0});
    assert_eq!(teams[0]["members"][1], member);
    assert_eq!(
        (&teams[0]["members"][0]["adopted"], &teams[0]["members"][0]["agreed"]),
        (&json!(1), &json!(1))
    );
    let decision = json!({"mode": "captain", "cause": "person", "by": "Ana", "proposals": 2, "voters": 2});
    assert_eq!(teams[0]["turns"][0]["decision"], decision);
    // Six chips went from a certain win to a certain loss.
    let overruled =
        json!({"turn": 1, "board": 1, "proposed": "Rb8#", "by": "=1+1", "played": "Ra1", "gain": 12.0});
    assert_eq!(teams[0]["overruled"], json!([overruled]));
    assert!(teams[0]["operations"][0]["gain"].as_f64().unwrap() > 2.0);

    let black = &finished(&arbiter).await["teams"][1];
    assert_eq!(
        black["operations"],
        json!([{"turn": 2, "kind": "pass", "board": 1, "chips": 1, "gain": -2.0}])
    );
}

#[tokio::test]
async fn a_selection_is_weighed_against_playing_on() {
    let server = Server::start().await;
    let game = server.create(json!({"settings": {"fen": "1r4k1/R4ppp/8/8/8/8/5PPP/6K1 b - - 0 1"}})).await;
    let (white, black) = game.captains().await;
    black
        .turn(0, json!({"moves": {"1": "Ra8"}, "split": {"board": 1, "move": "Rb2", "rating": 4}}))
        .await
        .ok();
    // White could mate on both boards. Giving one up hands Black 4 points, and gains nothing.
    white.turn(1, json!({"moves": {"1": "Rxa8#"}, "select": {"board": 2, "to": {"1": 4}}})).await.ok();
    let selection = json!({"turn": 2, "kind": "select", "board": 2, "chips": 4, "gain": -4.0});
    assert_eq!(finished(&white).await["teams"][0]["operations"], json!([selection]));
}

#[tokio::test]
async fn the_built_in_search_stands_in_for_an_engine_and_the_csv_holds_no_formula() {
    let server = Server::start_with(&["--engine", "none"]).await;
    let (white, _) = played(&server).await;
    assert_eq!(finished(&white).await["evaluators"], json!([{"kind": "built_in"}]));
    let csv = async |table| {
        white.get(&format!("/debrief.csv?table={table}")).await.ok().as_str().unwrap().to_owned()
    };
    assert!(
        csv("members").await.ends_with("\r\nRooks,Ana,1,1,0,0,0,0,1,1\r\nRooks,'=1+1,1,0,2,2,3,1,1,0\r\n")
    );
    assert!(csv("operations").await.contains("Gain\r\nRooks,1,Branching,1,4,3."));
    assert!(csv("turns").await.contains(",1,captain,Ana,2,2\r\n"));
    assert!(csv("overruled").await.ends_with("Rooks,1,1,Rb8#,'=1+1,Ra1,12\r\n"));
    white.get("/debrief.csv?table=x").await.is_refused(400, "malformed");
}

#[tokio::test]
async fn a_debrief_says_that_the_engine_waits_for_a_round() {
    let server = Server::start().await;
    let (white, _) = played(&server).await;
    let event = server.event("match", 2, json!({})).await;
    event.join("A", "A1").await;
    let round = event.open_round().await.ok();
    assert_eq!(white.get("/debrief").await.ok()["engine"], json!({"state": "withheld"}));
    event.adjudicate(&round["matches"][0]["games"][0], "1-0").await.ok();
    finished(&white).await;
}
