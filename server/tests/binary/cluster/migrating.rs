//! `branchess migrate`, and the other commands beside a cluster.

use serde_json::{Value, json};
use sqlx::{Connection, PgConnection};

use super::{opened, white_ms};
use crate::harness::{Server, Services, eventually, format_1, run};

async fn migrate(from: &Server, to: &Services) -> (i32, String) {
    run(&["migrate", "--data", from.folder().to_str().unwrap(), "--database", &to.postgres.url], b"").await
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_data_folder_of_format_1_moves_whole() {
    let (services, old) = (Services::start(), Server::idle(&[]));
    assert!(migrate(&old, &services).await.1.contains("holds no Branchess data"));
    format_1::put_into(old.folder());
    let (code, said) = migrate(&old, &services).await;
    assert!(code == 0 && said.contains("Copying entries: ") && said.contains("Checking codes: "), "{said}");
    assert!(migrate(&old, &services).await.1.contains("holds games or events already"));

    let node = Server::start_with(&[&services.flags()[..], &["--engine", "none"]].concat()).await;
    format_1::assert_is_whole(&node).await;
    let (code, said) = run(&["recover", "--database", &services.postgres.url], b"").await;
    assert!(code == 0 && !said.is_empty(), "{said}");
    let backup = ["backup", node.folder().to_str().unwrap(), "--database", &services.postgres.url];
    assert!(run(&backup, b"").await.1.contains("pg_dump"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_database_of_format_1_is_upgraded_once_by_nodes_that_start_together() {
    let services = Services::start();
    let mut database = PgConnection::connect(&services.postgres.url).await.unwrap();
    sqlx::raw_sql(include_str!("../../format-1/postgres.sql")).execute(&mut database).await.unwrap();
    let nodes = [(); 2].map(|()| Server::idle(&[&services.flags()[..], &["--engine", "none"]].concat()));
    tokio::join!(nodes[0].launch(), nodes[1].launch());
    format_1::assert_is_whole(&nodes[1]).await;
    let game = nodes[0].create(json!({})).await;
    game.on(&nodes[1]).join("white", "Ana").await.play(0, "e4").await.ok();
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn a_game_under_way_goes_on_and_a_copy_that_differs_is_undone() {
    let (services, old) = (Services::start(), Server::start().await);
    let game = old.create(json!({"clock": {"base_s": 600}, "white": "Łódź \\ \"♞\" 😀"})).await;
    let (white, _) = opened(&game).await;
    assert!(migrate(&old, &services).await.1.contains("another Branchess server is using it"));
    let (before, left) = (game.view().await, white_ms(&game).await);
    old.terminate().await;

    run(&["recover", "--database", &services.postgres.url], b"").await;
    let mut database = PgConnection::connect(&services.postgres.url).await.unwrap();
    let spoil = "CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN new.updated_at := 0; RETURN new; END'; \
                 CREATE TRIGGER spoil BEFORE INSERT ON games FOR EACH ROW EXECUTE FUNCTION spoil()";
    sqlx::raw_sql(spoil).execute(&mut database).await.unwrap();
    assert!(migrate(&old, &services).await.1.contains("row 1 of games did not read back the same"));
    sqlx::raw_sql("DROP FUNCTION spoil CASCADE").execute(&mut database).await.unwrap();
    let mark = old.folder().join("moved-to-postgresql");
    assert!(!mark.exists());
    assert_eq!(migrate(&old, &services).await.0, 0);
    for command in [&["serve", "--listen", "127.0.0.1:0"][..], &["recover"]] {
        let (code, said) = run(&[command, &["--data", old.folder().to_str().unwrap()]].concat(), b"").await;
        assert!(
            code == 1 && said.contains("were moved to postgres://127.0.0.1") && !said.contains("sesame"),
            "{said}"
        );
    }

    let node = Server::start_with(&services.flags()).await;
    // The hold is a timer's fact, and a first read can come before it is stored.
    let is_paused = |view: &Value| view["progress"]["phase"] == "paused";
    let after = eventually(async || Some(game.on(&node).view().await).filter(is_paused)).await;
    assert_eq!((&after["state"], &after["setup"]), (&before["state"], &before["setup"]));
    assert_eq!(
        (&after["progress"]["holds"], &after["clock"]["running"]),
        (&json!(["outage"]), &json!(false))
    );
    assert!((left - 60_000..left).contains(&white_ms(&game.on(&node)).await));
    white.on(&node).play(2, "Nf3").await.ok();

    std::fs::remove_file(mark).unwrap();
    old.launch().await;
    assert_eq!(game.view().await["state"], before["state"]);
}
