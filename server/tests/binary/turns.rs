//! Playing over HTTP.

use serde_json::json;

use crate::harness::Server;

#[tokio::test]
async fn a_game_with_all_three_operations_ends_at_the_right_score() {
    let server = Server::start().await;
    let game = server.create(json!({"white": "Red Rooks"})).await;
    let (white, black) = game.captains().await;
    let turns = [
        json!({"moves": {"1": "e2e4"}}),
        json!({"moves": {"1": "e5"}}),
        json!({"moves": {"1": "Bc4"}, "split": {"board": 1, "move": "f1a6", "rating": 5}}),
        json!({"moves": {"1": "Nc6", "2": "Nxa6"}, "pass": {"from": 1, "to": 2}}),
        json!({"moves": {"1": "Qh5"}, "select": {"board": 2, "to": {"1": 6}}}),
        json!({"moves": {"1": "Nf6"}}),
        json!({"moves": {"1": "Qxf7"}}),
    ];
    for (ply, turn) in turns.into_iter().enumerate() {
        assert_eq!([&white, &black][ply % 2].turn(ply, turn).await.ok()["seq"], ply + 1);
    }

    let view = game.view().await;
    assert_eq!(view["state"]["score"], json!({"white": 10, "black": 6}));
    assert_eq!(
        (&view["state"]["over"], &view["seq"], &view["clock"]),
        (&json!(true), &json!(7), &json!(null))
    );
    let record = server.get(&game.path("/record")).await.ok();
    assert_eq!(record["settings"], json!({"chips": 10, "boards": 5, "fen": null}));
    assert_eq!(
        record["log"][2],
        json!({"turn": {"moves": {"1": "Bc4"}, "split": {"board": 1, "move": "Ba6", "rating": 5}}})
    );
    let pgn = server.get(&game.path("/pgn")).await.ok();
    assert!(
        pgn.as_str().unwrap().contains("[White \"Red Rooks\"]\n[Black \"?\"]\n[Result \"1-0\"]"),
        "{pgn}"
    );
}

#[tokio::test]
async fn a_turn_sent_again_is_played_once_even_after_it_ended_the_game() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    for (ply, uci) in ["f2f3", "e7e5", "g2g4", "d8h4"].into_iter().enumerate() {
        let mover = [&white, &black][ply % 2];
        let (first, second) = tokio::join!(mover.play(ply, uci), mover.play(ply, uci));
        assert_eq!([&first.ok()["seq"], &second.ok()["seq"]], [ply + 1; 2].map(|seq| json!(seq)).each_ref());
    }
    assert_eq!(white.play(0, "f2f3").await.ok()["seq"], 1);
    black.play(0, "f2f3").await.is_refused(409, "stale_turn");
    white.play(0, "e4").await.is_refused(409, "stale_turn");
    white.play(4, "a3").await.is_refused(409, "game_over");
    assert_eq!(game.view().await["seq"], 4);
}

#[tokio::test]
async fn of_two_different_turns_at_once_one_is_played() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    black.play(0, "e4").await.is_refused(409, "not_your_turn");
    white.play(2, "e4").await.is_refused(409, "stale_turn");

    let (one, other) = tokio::join!(white.play(0, "e4"), white.play(0, "d4"));
    assert_eq!((one.status.min(other.status), one.status.max(other.status)), (200, 409));
    assert_eq!(game.view().await["state"]["ply"], 1);
}

#[tokio::test]
async fn with_a_ready_check_play_waits_for_both_captains() {
    let server = Server::start().await;
    let game = server.create(json!({"ready_check": true})).await;
    let (white, black) = game.captains().await;
    white.agree("start").await.ok();
    white.play(0, "e4").await.is_refused(409, "not_started");
    black.agree("start").await.ok();
    white.play(0, "e4").await.ok();
}

#[tokio::test]
async fn a_game_can_be_aborted_only_while_a_team_has_not_moved() {
    let server = Server::start().await;
    let (white, black) = server.create(json!({})).await.captains().await;
    white.play(0, "e4").await.ok();
    white.act(json!({"type": "abort"})).await.ok();
    black.play(1, "e5").await.is_refused(409, "game_over");
    let view = white.game.view().await;
    assert_eq!(
        (&view["progress"]["phase"], &view["state"]["score"]["black"]),
        (&json!("aborted"), &json!(0))
    );

    let (white, black) = server.create(json!({})).await.captains().await;
    white.play(0, "e4").await.ok();
    black.play(1, "e5").await.ok();
    white.act(json!({"type": "abort"})).await.is_refused(409, "not_now");
}

#[tokio::test]
async fn an_adjudication_that_names_its_branch_never_hits_a_reused_board() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, black) = game.captains().await;
    let arbiter = game.join("arbiter", "Eli").await;
    white.turn(0, json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 3}})).await.ok();
    let ruling = json!({"board": 2, "result": "1/2-1/2", "branch": 3});
    arbiter.post("/adjudications", ruling.clone()).await.ok();
    black.turn(1, json!({"moves": {"1": "e5"}, "split": {"board": 1, "move": "c5", "rating": 2}})).await.ok();

    arbiter.post("/adjudications", ruling).await.ok();
    let other = json!({"board": 2, "result": "1-0", "branch": 3});
    arbiter.post("/adjudications", other).await.is_refused(422, "no_such_branch");
    let view = game.view().await;
    assert_eq!((&view["seq"], &view["state"]["score"]), (&json!(3), &json!({"white": 1.5, "black": 1.5})));
}

#[tokio::test]
async fn a_takeback_is_a_snapshot_and_makes_older_turns_stale() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let (white, arbiter) = (game.join("white", "Ana").await, game.join("arbiter", "Eli").await);
    let turn = json!({"ply": 0, "turn": {"moves": {"1": "e4"}}, "after_seq": 0});
    white.post("/turns", turn.clone()).await.ok();
    arbiter.act(json!({"type": "take_back", "seq": 1})).await.ok();

    let event = game.watch("?since=1").await.next().await;
    assert_eq!(
        (&event["type"], &event["seq"], &event["state"]["ply"]),
        (&json!("snapshot"), &json!(2), &json!(0))
    );
    white.post("/turns", turn).await.is_refused(409, "stale_turn");
    assert_eq!(server.get(&game.path("/record")).await.ok()["log"], json!([]));
    white.post("/turns", json!({"ply": 0, "turn": {"moves": {"1": "d4"}}, "after_seq": 2})).await.ok();
}

#[tokio::test]
async fn a_rematch_swaps_colours_and_keeps_every_seat() {
    let server = Server::start().await;
    let game = server.create(json!({"white": "Red Rooks", "settings": {"chips": 7}})).await;
    let (mut ana, mut dara) = game.captains().await;
    ana.agree("rematch").await.is_refused(409, "not_now");
    dara.act(json!({"type": "resign"})).await.ok();
    ana.agree("rematch").await.ok();
    dara.agree("rematch").await.ok();
    dara.agree("rematch").await.is_refused(409, "not_now");

    let next = game.view().await["progress"]["rematch"].as_str().unwrap().to_owned();
    (ana.game.id, dara.game.id) = (next.clone(), next);
    ana.play(0, "e4").await.is_refused(409, "not_your_turn");
    dara.play(0, "e4").await.ok();
    let setup = &ana.game.view().await["setup"];
    assert_eq!((&setup["names"]["black"], &setup["settings"]["chips"]), (&json!("Red Rooks"), &json!(7)));
    assert_eq!(ana.game.join("white", "Bo").await.joined["side"], "black");
}
