//! A crowd's votes, by socket and by relay.

use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::TcpListener,
};

use crate::harness::{Game, Server, Socket, example};

/// White is a crowd, with so long for a turn that only [`end_vote`] ends one.
async fn crowd_game(server: &Server) -> Game<'_> {
    server.create(json!({"crowd": ["white"], "clock": {"per_turn_s": 3600}, "voters_per_address": 3})).await
}

async fn vote(socket: &mut Socket, voter: u32, san: &str) -> Value {
    let voter = format!("{voter:032}");
    socket.ask(json!({"type": "crowd_vote", "voter": voter, "ply": 0, "board": 1, "move": san})).await
}

async fn end_vote(game: &Game<'_>) {
    let step = json!({"do": "set_clock", "side": "white", "ms": 1});
    game.join("arbiter", "Ana").await.act(json!({"type": "rule", "step": step})).await.ok();
}

/// Reads on until the latest tally has these moves and votes.
async fn expect_tally(socket: &mut Socket, wanted: Value) {
    let latest = |heard: &[Value]| {
        let counts = heard.iter().rfind(|message| message["type"] == "tally")?["counts"].as_array()?;
        Some(Value::from_iter(counts.iter().map(|count| json!([count["idea"]["move"], count["votes"]]))))
    };
    while latest(&socket.heard).as_ref() != Some(&wanted) {
        socket.next().await;
    }
}

#[tokio::test]
async fn everyone_sees_the_tally_and_the_turn_is_stored_with_the_last() {
    let server = Server::start().await;
    let game = crowd_game(&server).await;
    let (mut voters, black) = (game.watch("").await, game.join("black", "Bo").await);
    for (voter, san) in [(1, "e4"), (2, "c4"), (3, "e4"), (2, "d2d4")] {
        assert_eq!(vote(&mut voters, voter, san).await["type"], "ack");
    }
    assert_eq!(vote(&mut voters, 4, "d4").await["error"]["kind"], "address_has_voted");
    for socket in [&mut voters, &mut game.watch("").await, &mut black.connect().await] {
        expect_tally(socket, json!([["e4", 2], ["d4", 1]])).await;
    }

    end_vote(&game).await;
    let turn = voters.next_of("turn").await;
    assert_eq!(turn["turn"], json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 3}}));
    assert_eq!(vote(&mut voters, 1, "e4").await["error"]["code"], "stale_turn");
    assert!(game.watch("").await.news().await.iter().all(|message| message["type"] != "tally"));
    server.kill().await;
    server.launch().await;
    assert_eq!(server.get(&game.path("/history")).await.ok()["steps"][0]["tally"], turn["tally"]);
    assert_eq!(turn["tally"]["voters"], 3);
}

#[tokio::test]
async fn only_the_host_relays_votes_and_no_viewers_name_is_shown_or_stored() {
    let server = Server::start().await;
    let game = crowd_game(&server).await;
    let votes = ["e4", "e5", "e4", "e4", "e4"].into_iter().zip(0..);
    let votes =
        votes.map(|(san, n)| json!({"voter": format!("rude_word_{n}"), "ply": 0, "board": 1, "move": san}));
    let body = json!({"votes": Value::from_iter(votes)});
    game.join("black", "Bo").await.post("/votes", body.clone()).await.is_refused(403, "forbidden");

    let answer = server.post(&game.path("/votes"), game.invites["arbiter"].as_str(), &body).await.ok();
    let codes =
        Value::from_iter(answer["refusals"].as_array().unwrap().iter().map(|one| one["code"].clone()));
    assert_eq!(codes, json!([null, "illegal_move", null, null, null]));
    let mut spectator = game.watch("").await;
    expect_tally(&mut spectator, json!([["e4", 4]])).await;
    end_vote(&game).await;
    spectator.next_of("turn").await;
    assert!(!json!(spectator.heard).to_string().contains("rude_word"));
    assert_eq!(server.files_with("rude_word"), 0);
}

#[tokio::test]
async fn the_twitch_bridge_signs_in_answers_pings_and_passes_on_moves_through_a_reconnection() {
    let (server, twitch) = (Server::start().await, TcpListener::bind("127.0.0.1:0").await.unwrap());
    let game = crowd_game(&server).await;
    let mut bridge = example("twitch.py");
    bridge.args([&format!("http://{}/games/{}", server.address(), game.id), "Chess"]).envs([
        ("TWITCH_CHAT", format!("irc://{}", twitch.local_addr().unwrap()).as_str()),
        ("TWITCH_NICK", "bot"),
        ("TWITCH_TOKEN", "secret"),
        ("BRANCHESS_TOKEN", game.invites["arbiter"].as_str().unwrap()),
    ]);
    let mut bridge = bridge.spawn().unwrap();
    for chat in [[("ana", "d4"), ("bo", "e4 is best")], [("cy", "1 e2e4"), ("ana", "e4")]] {
        let (input, mut output) = tokio::select! {
            accepted = twitch.accept() => accepted.unwrap().0.into_split(),
            status = bridge.wait() => panic!("the bridge has ended: {status:?}"),
        };
        let said =
            chat.map(|(who, text)| format!(":{who}!{who}@{who}.tmi.twitch.tv PRIVMSG #chess :{text}\r\n"));
        let all = format!("{}PING :tmi.twitch.tv\r\n:tmi.twitch.tv RECONNECT\r\n", said.concat());
        output.write_all(all.as_bytes()).await.unwrap();
        let mut lines = BufReader::new(input).lines();
        for expected in ["PASS oauth:secret", "NICK bot", "JOIN #chess", "PONG :tmi.twitch.tv"] {
            assert_eq!(lines.next_line().await.unwrap().unwrap(), expected);
        }
    }
    expect_tally(&mut game.watch("").await, json!([["e4", 2]])).await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn the_nodes_of_a_cluster_count_each_voter_once_and_keep_the_votes_of_one_that_dies() {
    let services = crate::harness::Services::start();
    let [a, b, c] = services.three_nodes().await;
    let game = crowd_game(&a).await;
    let (mut on_a, mut on_b) = (game.watch("").await, game.on(&b).watch("").await);
    for (voter, san) in [(1, "c4"), (2, "e4"), (3, "e4")] {
        vote(&mut on_a, voter, san).await;
    }
    expect_tally(&mut on_b, json!([["e4", 2], ["c4", 1]])).await;
    vote(&mut on_b, 1, "d4").await;
    expect_tally(&mut on_a, json!([["e4", 2], ["d4", 1]])).await;

    a.kill().await;
    let mut on_c = game.on(&c).watch("").await;
    expect_tally(&mut on_c, json!([["e4", 2], ["d4", 1]])).await;
    end_vote(&game.on(&c)).await;
    let turns = [on_b.next_of("turn").await, on_c.next_of("turn").await];
    assert_eq!((&turns[0]["tally"]["voters"], &turns[0]["turn"]["split"]["move"]), (&json!(3), &json!("d4")));
    assert_eq!(turns[0]["tally"], turns[1]["tally"]);
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn votes_that_were_taken_while_nats_was_away_count_once_it_is_back() {
    let services = crate::harness::Services::start();
    let [a, b, _] = services.three_nodes().await;
    let game = crowd_game(&a).await;
    let (mut on_a, mut on_b) = (game.watch("").await, game.on(&b).watch("").await);
    services.nats.stop();
    for node in [&a, &b] {
        crate::harness::eventually(async || (node.metric("branchess_nats_away").await == 1).then_some(()))
            .await;
    }
    for voter in [1, 2] {
        vote(&mut on_a, voter, "e4").await;
    }
    vote(&mut on_b, 3, "d4").await;
    expect_tally(&mut on_a, json!([["e4", 2]])).await;
    expect_tally(&mut on_b, json!([["d4", 1]])).await;
    services.nats.start();
    for socket in [&mut on_a, &mut on_b] {
        expect_tally(socket, json!([["e4", 2], ["d4", 1]])).await;
    }
}
