//! Loads the games and events that fall due, unloads idle ones, and in a cluster finds writes whose news was lost.
//! A failure is logged where it happens, and tried again the next time.

use std::{collections::HashSet, time::Duration};

use branchess_protocol::{EventId, Problem};
use branchess_rules::Millis;
use futures_util::future::OptionFuture;
use tokio::time::sleep;

use super::{Runtime, live_event::LiveEvent, live_game::LiveGame, loading};

const GAMES_EVERY: Duration = Duration::from_secs(1);
const EVENTS_EVERY: Duration = Duration::from_millis(500);
/// A game is loaded this long before it falls due, so that its own timer can be exact.
const LEAD: Millis = 3_000;
/// An outage that ended longer ago has been dealt with, by this node or another.
const RECENT_OUTAGE: Millis = 60_000;

/// It never returns.
pub(super) async fn run(runtime: &Runtime) {
    let close_all = async || {
        runtime.events.all().iter().for_each(|event| event.close());
        for game in runtime.games.all() {
            game.close().await;
        }
    };
    let partition =
        runtime.relay.as_ref().map(|relay| runtime.partition.watch(relay, &runtime.store, close_all));
    tokio::join!(
        wake_games(runtime),
        hold_games(runtime),
        wake_events(runtime),
        OptionFuture::from(partition)
    );
}

async fn wake_games(runtime: &Runtime) {
    loop {
        let by = runtime.store.uptime() + LEAD;
        if let Ok(due) = runtime.store.due(by).await.map_err(Problem::from) {
            for id in due.iter().filter_map(|id| id.parse().ok()) {
                // A node of another version may be able to read it.
                if async { LiveGame::get(runtime, id).await?.check_due(by).await }.await.is_err() {
                    runtime.store.release(&id.to_string()).await;
                }
            }
            // Only while the database answers, since what leaves now could not be loaded again.
            metrics::gauge!("branchess_games_in_memory").set(runtime.games.sweep() as f64);
            runtime.events.sweep();
            runtime.clubs.sweep();
        }
        tokio::join!(poll(runtime), sleep(GAMES_EVERY));
    }
}

/// Events poll for themselves.
async fn poll(runtime: &Runtime) {
    let games = if runtime.store.cluster().is_some() { runtime.games.all() } else { return };
    let is_behind =
        loading::find_behind(&runtime.store, games.iter().map(|game| game.head()).collect()).await;
    for (game, _) in games.into_iter().zip(is_behind).filter(|&(_, is_behind)| is_behind) {
        tokio::spawn(async move { game.catch_up().await });
    }
}

/// After an outage, wakes every game that has a timer, so that a running clock is held at once.
async fn hold_games(runtime: &Runtime) {
    let mut dealt_with = None;
    loop {
        let (now, outage) = runtime.store.now();
        if outage != dealt_with
            && outage.is_some_and(|outage| now.uptime < outage.uptime + RECENT_OUTAGE)
            && let Ok(games) = runtime.store.due(Millis::MAX / 2).await.map_err(Problem::from)
        {
            dealt_with = outage;
            for id in games.iter().filter_map(|id| id.parse().ok()) {
                LiveGame::get(runtime, id).await.iter().for_each(|game| game.wake.notify_one());
            }
        }
        sleep(EVENTS_EVERY).await;
    }
}

/// An event is loaded once for each time that it falls due. If its round must wait for the one before, the game that
/// ends that one loads it again.
async fn wake_events(runtime: &Runtime) {
    let mut woken = HashSet::new();
    loop {
        runtime.note_rounds().await.ok();
        if let Ok(due) = runtime.store.due_events(runtime.store.stamp().at).await.map_err(Problem::from) {
            let due: HashSet<EventId> = due.iter().filter_map(|id| id.parse().ok()).collect();
            woken.retain(|id| due.contains(id));
            for id in &due - &woken {
                if async { LiveEvent::get(runtime, id).await?.run_timers().await }.await.is_ok() {
                    woken.insert(id);
                }
            }
        }
        sleep(EVENTS_EVERY).await;
    }
}
