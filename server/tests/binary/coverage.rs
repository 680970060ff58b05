//! Commentary, evaluation, the overlay's scene and showcases: who gets them, and when.

use serde_json::{Value, json};

use crate::harness::{Server, Socket};

const COVERAGE: &str = "?coverage=true";

fn of_type<'a>(socket: &'a Socket, kind: &'a str, field: &'a str) -> Vec<&'a Value> {
    socket.heard.iter().filter(|message| message["type"] == kind).map(|message| &message[field]).collect()
}

#[tokio::test]
async fn teams_get_commentary_and_evaluation_only_after_the_game() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    let audience = game.join("audience", "Eli").await;
    let (mut booth, mut player) = (audience.connect_with(COVERAGE).await, black.connect_with(COVERAGE).await);
    let mut public = game.watch(COVERAGE).await;

    white.act(json!({"type": "commentary", "text": "hello"})).await.is_refused(403, "forbidden");
    audience.act(json!({"type": "commentary", "text": "e5 is best"})).await.ok();
    white.play(0, "e4").await.ok();
    assert_eq!(booth.next_of("commentary").await["name"], "Eli");
    booth.until(|message| message["type"] == "evaluation" && message["ply"] == 1).await;
    for socket in [&mut player, &mut public, &mut black.connect_with(COVERAGE).await] {
        socket.news().await;
        assert!(
            of_type(socket, "commentary", "text").is_empty()
                && of_type(socket, "evaluation", "ply").is_empty()
        );
    }

    white.say("our secret").await;
    black.act(json!({"type": "resign"})).await.ok();
    assert_eq!(player.next_of("commentary").await["text"], "e5 is best");
    let last = public.until(|message| message["type"] == "evaluation" && message["step"] == 2).await;
    assert_eq!(last["expected"], json!({"white": 10.0, "black": 0.0}));
    public.news().await;
    assert!(of_type(&public, "commentary", "text").is_empty() && of_type(&public, "chat", "text").is_empty());
}

#[tokio::test]
async fn the_expected_score_is_points_banked_plus_rating_times_chances() {
    let server = Server::start().await;
    let game = server.create(json!({"settings": {"fen": "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1"}})).await;
    let (white, arbiter) = (game.join("white", "Ana").await, game.join("arbiter", "Bo").await);
    let mut socket = arbiter.connect_with(COVERAGE).await;
    let start = &socket.next_of("evaluation").await["branches"][0];
    assert_eq!((&start["mate"], &start["best"], &start["chances"]), (&json!(1), &json!("Rb8#"), &json!(1.0)));

    // The second move gives the rook away.
    white
        .turn(0, json!({"moves": {"1": "Rb8#"}, "split": {"board": 1, "move": "Ra1", "rating": 3}}))
        .await
        .ok();
    let found = socket.next_of("evaluation").await;
    assert_eq!(
        (&found["branches"][0]["mate"], &found["expected"]),
        (&json!(-1), &json!({"white": 7.0, "black": 3.0}))
    );

    // They are stored, so they come at once.
    server.kill().await;
    server.launch().await;
    let mut socket = arbiter.connect_with(COVERAGE).await;
    socket.news().await;
    assert_eq!(of_type(&socket, "evaluation", "step"), [0, 1]);
}

#[tokio::test]
async fn a_showcase_is_public_a_set_number_of_turns_late() {
    let server = Server::start().await;
    let game = server.create(json!({"showcase": 2})).await;
    let (white, black) = game.captains().await;
    let audience = game.join("audience", "Eli").await;
    let (mut public, mut plain) = (game.watch(COVERAGE).await, game.watch("").await);
    let mut hall = game.watch("?coverage=true&hall=true").await;

    white.say("first plan").await;
    white.vote(0, 1, "d4").await.ok();
    audience.act(json!({"type": "commentary", "text": "first remark"})).await.ok();
    white.play(0, "e4").await.ok();
    white.say("second plan").await;
    public.news().await;
    assert_eq!(public.heard.iter().map(|m| &m["type"]).collect::<Vec<_>>(), ["snapshot", "turn", "ack"]);

    black.play(1, "e5").await.ok();
    public.news().await;
    assert_eq!(of_type(&public, "chat", "text"), ["first plan"]);
    assert_eq!(of_type(&public, "commentary", "text"), ["first remark"]);
    assert_eq!(of_type(&public, "ballot", "motions")[0][0]["voters"], json!(["Ana"]));
    let mut newcomer = game.watch(COVERAGE).await;
    audience.connect_with(COVERAGE).await.until(|m| m["type"] == "evaluation" && m["ply"] == 2).await;
    newcomer.next_of("evaluation").await;
    newcomer.news().await;
    assert_eq!(of_type(&newcomer, "evaluation", "ply"), [0]);
    assert_eq!(of_type(&newcomer, "chat", "text"), ["first plan"]);

    white.act(json!({"type": "resign"})).await.ok();
    assert_eq!(public.next_of("chat").await["text"], "second plan");
    white.say("after the game").await;
    white.agree("rematch").await.ok();
    public.news().await;
    assert_eq!(of_type(&public, "chat", "text"), ["first plan", "second plan"]);
    hall.news().await;
    assert!(of_type(&hall, "chat", "text").is_empty() && of_type(&hall, "commentary", "text").is_empty());
    assert!(plain.news().await.iter().all(|message| message["seq"].is_u64()));
}

#[tokio::test]
async fn the_public_overlay_follows_the_desk_but_never_to_its_analysis() {
    let server = Server::start_with(&["--engine", "none"]).await;
    let game = server.create(json!({"delay_s": 1})).await;
    let (white, audience) = (game.join("white", "Ana").await, game.join("audience", "Eli").await);
    let (mut public, mut insider) = (game.watch(COVERAGE).await, audience.connect_with(COVERAGE).await);
    let steer = |scene| json!({"type": "steer", "scene": scene});
    let analysis =
        |line| json!({"show": "analysis", "spot": {"branch": 1, "ply": 0, "line": [line]}, "shapes": []});

    white.act(steer(json!({"show": "tree"}))).await.is_refused(403, "forbidden");
    audience.act(steer(analysis("e5"))).await.is_refused(422, "illegal_move");
    audience.act(steer(analysis("g1f3"))).await.ok();
    assert_eq!(insider.next_of("scene").await["scene"]["spot"], analysis("Nf3")["spot"]);
    audience.act(steer(json!({"show": "board", "board": 2}))).await.ok();
    assert_eq!(public.next_of("scene").await["scene"], json!({"show": "board", "board": 2}));
}
