//! Three nodes, a PostgreSQL and a NATS server, all real. `tests/run` runs these where the programs are installed.

mod across;
mod faults;
mod migrating;
mod outages;
mod proxy;
mod starting;

use serde_json::{Value, json};

use crate::harness::{Game, Person, Socket, long_game};

fn script(turns: usize) -> Vec<Value> {
    long_game(turns).record().log.iter().map(|entry| json!(entry)["turn"].clone()).collect()
}

/// Both captains, once each has moved: White's clock is running.
async fn opened<'a>(game: &Game<'a>) -> (Person<'a>, Person<'a>) {
    let (white, black) = game.captains().await;
    white.play(0, "e4").await.ok();
    black.play(1, "e5").await.ok();
    (white, black)
}

async fn white_ms(game: &Game<'_>) -> i64 {
    game.view().await["clock"]["white_ms"].as_i64().unwrap()
}

/// The public events that a socket has had, once it has had the one numbered `last`.
async fn events_to(socket: &mut Socket, last: usize) -> Vec<Value> {
    let is_event = |message: &Value| message["type"] != "ack" && message["seq"].is_u64();
    if !socket.heard.iter().any(|message| is_event(message) && message["seq"] == last) {
        socket.until(|message| is_event(message) && message["seq"] == last).await;
    }
    socket.heard.iter().filter(|message| is_event(message)).cloned().collect()
}
