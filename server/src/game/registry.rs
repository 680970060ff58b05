//! Which games are in memory. A game is loaded when it is asked for or falls due, and leaves when nobody uses it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicBool},
};

use branchess_protocol::{CreatedGame, GameId, GameList, GameSummary, NewGame, Problem};
use branchess_rules::{BySide, Game, Millis};
use futures_util::{
    FutureExt,
    future::{BoxFuture, join_all},
};
use tokio::{sync::OnceCell, time::Instant};

use super::{GameHandle, logs::Logs, peers, referee::Moment, task, view};
use crate::{
    bus::Relay,
    engine::Computer,
    store::{Shelf, Stamp, Store, StoreError, Write},
};

const SHELF_LENGTH: u32 = 24;
/// A round in which nothing has happened for this long no longer counts as being played.
const ABANDONED: Millis = 6 * 3_600_000;

#[derive(Clone)]
pub(crate) struct Games {
    pub(super) store: Store,
    pub(super) relay: Option<Relay>,
    pub(super) stranded: Arc<AtomicBool>,
    pub(crate) computer: Arc<Computer>,
    /// Whether rate limits apply.
    pub(super) paced: bool,
    slots: Arc<Mutex<HashMap<GameId, Slot>>>,
}

pub(super) struct Slot {
    /// However many ask for a game at once, one of them loads it.
    pub(super) game: Arc<OnceCell<GameHandle>>,
    pub(super) used: Instant,
}

/// A new game that is not stored yet.
pub(crate) struct Prepared {
    write: Write,
    created: CreatedGame,
}

impl Games {
    pub(crate) fn new(store: Store, relay: Option<Relay>, computer: Computer, paced: bool) -> Games {
        Games {
            store,
            relay,
            stranded: Arc::default(),
            computer: Arc::new(computer),
            paced,
            slots: Arc::default(),
        }
    }

    pub(crate) async fn create(&self, request: NewGame) -> Result<CreatedGame, Problem> {
        if request.computer.is_some() {
            self.note_rounds().await?;
        }
        self.keep(self.prepare(|moment| Logs::create(&request, 0, moment))?).await
    }

    /// Tells the computer whether a round is being played, perhaps opened on another node. Returns those events.
    pub(crate) async fn note_rounds(&self) -> Result<Vec<String>, StoreError> {
        let running = self.store.running_events(self.store.stamp().at.saturating_sub(ABANDONED)).await?;
        self.computer.note_round(!running.is_empty());
        Ok(running)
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
        let moment = self.moment(self.store.stamp());
        let logs = make(&moment)?;
        if logs.play.setup.computer != BySide::default() {
            self.computer.has_time_for_a_new_game()?;
        }
        let created = CreatedGame { id: logs.play.id, invites: view::invites(&logs.seats, |_| true) };
        Ok(Prepared { write: logs.pending(&moment).unwrap_or_default(), created })
    }

    /// For a decision that is made away from a game's task, where nobody is known to be present.
    pub(super) fn moment(&self, stamp: Stamp) -> Moment {
        Moment {
            stamp,
            lag: 0,
            present: Vec::new(),
            first_hand: None,
            computer_levels: self.computer.levels(),
        }
    }

    pub(crate) async fn keep(&self, prepared: Prepared) -> Result<CreatedGame, Problem> {
        self.store.write(prepared.write).await?;
        metrics::counter!("branchess_games_created_total").increment(1);
        Ok(prepared.created)
    }

    /// Stores a change to games that may be in use, and tells the other nodes.
    pub(crate) async fn write(&self, write: Write) -> Result<(), StoreError> {
        let Some(relay) = &self.relay else { return self.store.write(write).await };
        let news = peers::news_of(&write);
        self.store.write(write).await?;
        metrics::counter!("branchess_news_sent_total").increment(news.len() as u64);
        news.into_iter().for_each(|(topic, word)| relay.send(&topic, word));
        Ok(())
    }

    /// Whether people may be present on other nodes without this one hearing of it.
    pub(crate) fn is_cut_off(&self) -> bool {
        self.relay.as_ref().is_some_and(|relay| !relay.is_up())
    }

    /// The game, with all that has been acknowledged of it on any node.
    pub(crate) async fn get(&self, id: GameId) -> Result<GameHandle, Problem> {
        let game = self.load(id).await?;
        game.freshen(0).await?;
        Ok(game)
    }

    pub(super) async fn load(&self, id: GameId) -> Result<GameHandle, Problem> {
        let game = {
            let mut slots = self.slots();
            let slot = slots.entry(id).or_insert_with(|| Slot { game: Arc::default(), used: Instant::now() });
            slot.used = Instant::now();
            slot.game.clone()
        };
        let load = async || {
            let (logs, history) = Logs::load(&self.store, id).await?;
            Ok(task::spawn(self, logs, &history))
        };
        game.get_or_try_init(load).await.cloned()
    }

    /// The game, if it is in memory. Asking does not keep it there.
    pub(crate) fn in_memory(&self, id: GameId) -> Option<GameHandle> {
        self.slots().get(&id)?.game.get().cloned()
    }

    /// Has those of some games that are in memory read what has been written for them.
    // Boxed, since a game's task calls this, and this may start one.
    pub(crate) fn refresh(&self, ids: impl IntoIterator<Item = GameId>) -> BoxFuture<'_, ()> {
        let known: Vec<GameId> = ids.into_iter().filter(|id| self.slots().contains_key(id)).collect();
        // One that fails catches up when its next write is refused.
        let each = known.into_iter().map(|id| async move { self.load(id).await?.catch_up().await });
        join_all(each).map(drop).boxed()
    }

    /// Lets go of a game that has been deleted, and so closes its sockets.
    pub(crate) async fn forget(&self, id: GameId) {
        let slot = self.slots().remove(&id);
        if let Some(game) = slot.and_then(|slot| slot.game.get().cloned()) {
            game.quit().await;
        }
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
    pub(crate) async fn summaries(&self, ids: &[GameId]) -> Result<Vec<GameSummary>, Problem> {
        let mut found = Vec::new();
        for id in ids {
            found.extend(self.store.summary(&id.to_string()).await?.as_deref().and_then(read_summary));
        }
        Ok(found)
    }

    pub(super) fn slots(&self) -> MutexGuard<'_, HashMap<GameId, Slot>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read_summary(text: &str) -> Option<GameSummary> {
    serde_json::from_str(text)
        .inspect_err(|error| tracing::error!(%error, "a stored summary cannot be read"))
        .ok()
}
