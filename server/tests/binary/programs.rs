//! The manual's example of a program, against the real server.

use serde_json::json;
use tokio::process::Child;

use crate::harness::{Server, eventually, example};

fn player(link: &str) -> Child {
    example("player.py").arg(link).spawn().unwrap()
}

#[tokio::test]
async fn the_example_takes_a_challenge_from_another_and_they_play_it_out() {
    let server = Server::start().await;
    let origin = format!("http://{}", server.address());
    let for_people = server.create(json!({"challenge": "white", "open": true})).await;
    for_people.join("white", "Ana").await;
    let request = json!({"challenge": "white", "open": true, "open_to_programs": true, "turn_limit": 4});
    let game = server.create(request).await;
    let link = format!("{origin}/games/{}#invite={}", game.id, game.invites["white"].as_str().unwrap());
    let players = [player(&link), player(&origin)];

    eventually(async || (game.view().await["state"]["over"] == true).then_some(())).await;

    let view = game.view().await;
    let score = &view["state"]["score"];
    for player in players {
        let said = String::from_utf8(player.wait_with_output().await.unwrap().stdout).unwrap();
        assert!(
            said.ends_with(&format!("over: White {}, Black {}\n", score["white"], score["black"])),
            "{said}"
        );
    }
    assert!(view["state"]["branches"].as_array().unwrap().len() > 1);
    assert_eq!(view["setup"]["programs"], json!({"white": true, "black": true}));
    assert_eq!(for_people.view().await["setup"]["programs"], json!({"white": false, "black": false}));
    let text = async |route| server.fetch(&game.path(route), &[]).await.text().await.unwrap();
    assert!(text("/pgn").await.contains("[BlackType \"program\"]"));
    assert!(text("/diagram?format=svg").await.contains("Black (program)"));
}

#[tokio::test]
async fn the_example_says_why_an_invite_is_refused() {
    let server = Server::start().await;
    let game = server.create(json!({})).await;
    let refusal = game.try_join(json!({"invite": "old", "name": "Ana"})).await;
    let link = format!("http://{}/games/{}#invite=old", server.address(), game.id);
    let output = player(&link).wait_with_output().await.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(String::from_utf8(output.stderr).unwrap().trim(), refusal.body["error"]["message"]);
}
