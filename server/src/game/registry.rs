//! Which games are in memory. A game is loaded when it is asked for or falls due, and leaves when nobody uses it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use branchess_protocol::{CreatedGame, GameId, GameList, GameSummary, NewGame, Problem};
use branchess_rules::{Game, Millis};
use tokio::{
    sync::OnceCell,
    time::{Instant, sleep},
};

use super::{GameHandle, logs::Logs, referee::Moment, task, view};
use crate::{
    engine::Computer,
    store::{Shelf, Store, Write},
};

const ROUND: Duration = Duration::from_secs(1);
/// A game is loaded this long before it falls due, so that its own timer can be exact.
const LEAD: Millis = 3_000;
const IDLE: Duration = Duration::from_secs(60);
const SHELF_LENGTH: u32 = 24;

#[derive(Clone)]
pub(crate) struct Games {
    store: Store,
    computer: Arc<Computer>,
    slots: Arc<Mutex<HashMap<GameId, Slot>>>,
}

struct Slot {
    /// However many ask for a game at once, one of them loads it.
    game: Arc<OnceCell<GameHandle>>,
    used: Instant,
}

/// A new game that is not stored yet.
pub(crate) struct Prepared {
    write: Write,
    created: CreatedGame,
}

impl Games {
    pub(crate) fn new(store: Store, computer: Computer) -> Games {
        Games { store, computer: Arc::new(computer), slots: Arc::default() }
    }

    pub(crate) async fn create(&self, request: NewGame) -> Result<CreatedGame, Problem> {
        self.keep(self.prepare(|moment| Logs::create(request, 0, moment))?).await
    }

    /// Starts a game of the computer against itself.
    pub(crate) async fn exhibit(&self, level: u8) -> Result<GameId, Problem> {
        Ok(self.keep(self.prepare(|moment| Logs::exhibition(level, moment.stamp))?).await?.id)
    }

    /// A game that goes on from `earlier`. This plays it through again, which may take a while.
    pub(crate) fn prepare_import(&self, request: NewGame, earlier: &Game) -> Result<Prepared, Problem> {
        self.prepare(|moment| Logs::import(request, earlier, moment))
    }

    fn prepare(&self, make: impl FnOnce(&Moment) -> Result<Logs, Problem>) -> Result<Prepared, Problem> {
        let stamp = task::stamp(&self.store);
        let moment = Moment { stamp, lag: 0, present: Vec::new(), computer_levels: self.computer.levels() };
        let logs = make(&moment)?;
        let created = CreatedGame { id: logs.play.id, invites: view::invites(&logs.seats, |_| true) };
        Ok(Prepared { write: logs.pending(&moment).unwrap_or_default(), created })
    }

    pub(crate) async fn keep(&self, prepared: Prepared) -> Result<CreatedGame, Problem> {
        self.store.write(&prepared.write).await?;
        metrics::counter!("branchess_games_created_total").increment(1);
        Ok(prepared.created)
    }

    pub(crate) async fn get(&self, id: GameId) -> Result<GameHandle, Problem> {
        let game = {
            let mut slots = self.slots();
            let slot = slots.entry(id).or_insert_with(|| Slot { game: Arc::default(), used: Instant::now() });
            slot.used = Instant::now();
            slot.game.clone()
        };
        let load = async || {
            let (logs, history) = Logs::load(&self.store, id).await?;
            Ok(GameHandle(Arc::new(task::spawn(self.store.clone(), self.computer.clone(), logs, &history))))
        };
        game.get_or_try_init(load).await.cloned()
    }

    /// The listed games.
    pub(crate) async fn lobby(&self) -> Result<GameList, Problem> {
        let shelf = async |shelf| {
            let summaries = self.store.shelf(shelf, SHELF_LENGTH).await?;
            Ok::<_, Problem>(summaries.iter().filter_map(|text| read_summary(text)).collect())
        };
        Ok(GameList { live: shelf(Shelf::Live).await?, recent: shelf(Shelf::Recent).await? })
    }

    /// Those of `ids` that exist, listed or not.
    pub(crate) async fn find(&self, ids: &[GameId]) -> Result<GameList, Problem> {
        let mut found = Vec::new();
        for id in ids {
            found.extend(self.store.summary(&id.to_string()).await?.as_deref().and_then(read_summary));
        }
        let (recent, live) = found.into_iter().partition(|summary| summary.phase.has_ended());
        Ok(GameList { live, recent })
    }

    /// Wakes the games that are about to fall due, and lets idle ones go. It never returns.
    pub(crate) async fn keep_watch(&self) {
        loop {
            // A failure is logged where it happens, and tried again next round.
            let due = self.store.due(self.store.uptime() + LEAD).await.map_err(Problem::from);
            for id in due.iter().flatten().filter_map(|id| id.parse().ok()) {
                self.get(id).await.ok();
            }
            self.sweep();
            sleep(ROUND).await;
        }
    }

    fn sweep(&self) {
        let mut slots = self.slots();
        slots.retain(|_, slot| match slot.game.get() {
            None => Arc::strong_count(&slot.game) > 1,
            Some(GameHandle(task)) => {
                if Arc::strong_count(task) > 1 {
                    slot.used = Instant::now();
                }
                slot.used.elapsed() < IDLE && !task.is_closed()
            }
        });
        metrics::gauge!("branchess_games_in_memory").set(slots.len() as f64);
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<GameId, Slot>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read_summary(text: &str) -> Option<GameSummary> {
    serde_json::from_str(text)
        .inspect_err(|error| tracing::error!(%error, "a stored summary cannot be read"))
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_game_leaves_memory_only_when_nobody_uses_it_and_comes_back() {
        let folder = tempfile::tempdir().unwrap();
        let games = Games::new(Store::open(folder.path()).await.unwrap(), Computer::new(None, 1, true));
        let id = games.create(NewGame::default()).await.unwrap().id;
        let held = games.get(id).await.unwrap();
        let in_memory_after_a_while = async || {
            tokio::time::pause();
            tokio::time::advance(IDLE).await;
            games.sweep();
            tokio::time::resume();
            games.slots().len()
        };

        assert_eq!(in_memory_after_a_while().await, 1);
        drop(held);
        assert_eq!(in_memory_after_a_while().await, 0);
        assert_eq!(games.get(id).await.unwrap().view(None).await.unwrap().id, id);
    }
}
