//! The round of the games in memory, once a second.

use std::{sync::Arc, time::Duration};

use branchess_protocol::{GameId, Problem};
use branchess_rules::Millis;
use tokio::time::{Instant, sleep};

use super::{Games, logs::play_log, registry::Slot};

const ROUND: Duration = Duration::from_secs(1);
/// A game is loaded this long before it falls due, so that its own timer can be exact.
const LEAD: Millis = 3_000;
const IDLE: Duration = Duration::from_secs(60);

impl Games {
    /// It never returns. A failure is logged where it happens, and tried again next round.
    pub(crate) async fn keep_watch(&self) {
        tokio::join!(self.keep_waking(), self.keep_polling(), self.keep_in_touch());
    }

    async fn keep_waking(&self) {
        loop {
            let due = self.store.due(self.store.uptime() + LEAD).await.map_err(Problem::from);
            for id in due.iter().flatten().filter_map(|id| id.parse().ok()) {
                // A node of another version may be able to read it.
                if self.get(id).await.is_err() {
                    self.store.release(&id.to_string()).await;
                }
            }
            // A game that left now could not be loaded again.
            if due.is_ok() {
                self.sweep();
            }
            sleep(ROUND).await;
        }
    }

    async fn keep_polling(&self) {
        while self.store.cluster().is_some() {
            tokio::join!(self.poll(), sleep(ROUND));
        }
    }

    /// Finds what other nodes have done, in case the news of it was lost.
    async fn poll(&self) {
        // No handle is held meanwhile, since that would count as use.
        let known = |(&id, slot): (&GameId, &Slot)| Some((id, slot.game.get()?.known()));
        let games: Vec<_> = self.slots().iter().filter_map(known).collect();
        let Some(lengths) = self.store.lengths(games.iter().map(|&(id, _)| play_log(id))).await else {
            return;
        };
        for ((id, known), stored) in games.into_iter().zip(lengths) {
            // Only deleting makes a game shorter.
            if stored < known {
                self.forget(id).await;
            } else if let Some(game) = self.in_memory(id).filter(|game| stored > game.known()) {
                game.nudge();
            }
        }
    }

    fn sweep(&self) {
        let mut slots = self.slots();
        slots.retain(|_, slot| match slot.game.get() {
            None => Arc::strong_count(&slot.game) > 1,
            Some(game) => {
                if game.is_used() {
                    slot.used = Instant::now();
                }
                slot.used.elapsed() < IDLE && !game.has_ended()
            }
        });
        metrics::gauge!("branchess_games_in_memory").set(slots.len() as f64);
    }
}

#[cfg(test)]
mod tests {
    use branchess_protocol::NewGame;

    use super::*;
    use crate::{
        engine::{Computer, Hours},
        store::Store,
    };

    #[tokio::test]
    async fn a_game_leaves_memory_only_when_nobody_uses_it_and_comes_back() {
        let folder = tempfile::tempdir().unwrap();
        let games = Games::new(
            Store::open(folder.path()).await.unwrap(),
            None,
            Computer::new(None, 1, Hours::On),
            true,
        );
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
