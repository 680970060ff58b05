//! Which games, or which events, are in memory. One is loaded when it is asked for, and leaves when nobody uses it.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use branchess_protocol::Problem;
use tokio::{sync::OnceCell, time::Instant};

const IDLE: Duration = Duration::from_secs(60);

pub(super) trait Closable {
    fn is_closed(&self) -> bool;
}

pub(super) struct Registry<K, T>(Mutex<HashMap<K, Slot<T>>>);

struct Slot<T> {
    /// However many ask at once, one of them loads it.
    cell: Arc<OnceCell<Arc<T>>>,
    used: Instant,
}

impl<K, T> Default for Registry<K, T> {
    fn default() -> Self {
        Registry(Mutex::default())
    }
}

impl<K: Hash + Eq, T: Closable> Registry<K, T> {
    /// The future of loading is large, so it is made only when it is needed, and no caller's future has room for it.
    pub(super) async fn get<F: Future<Output = Result<Arc<T>, Problem>>>(
        &self,
        id: K,
        load: impl FnOnce() -> F,
    ) -> Result<Arc<T>, Problem> {
        let cell = {
            let mut slots = self.slots();
            let slot = slots.entry(id).or_insert_with(|| Slot { cell: Arc::default(), used: Instant::now() });
            if slot.cell.get().is_some_and(|loaded| loaded.is_closed()) {
                slot.cell = Arc::default();
            }
            slot.used = Instant::now();
            slot.cell.clone()
        };
        cell.get_or_try_init(|| Box::pin(load())).await.cloned()
    }

    /// Holding one counts as using it, but asking for them does not.
    pub(super) fn all(&self) -> Vec<Arc<T>> {
        self.slots().values().filter_map(|slot| slot.cell.get().cloned()).collect()
    }

    /// Unloads what has been idle. Returns how many are left.
    pub(super) fn sweep(&self) -> usize {
        let mut slots = self.slots();
        slots.retain(|_, slot| match slot.cell.get() {
            None => Arc::strong_count(&slot.cell) > 1,
            Some(loaded) => {
                if Arc::strong_count(loaded) > 1 {
                    slot.used = Instant::now();
                }
                slot.used.elapsed() < IDLE && !loaded.is_closed()
            }
        });
        slots.len()
    }

    pub(super) fn clear(&self) {
        self.slots().clear();
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<K, Slot<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Closable for u32 {
        fn is_closed(&self) -> bool {
            *self == 0
        }
    }

    #[tokio::test(start_paused = true)]
    async fn only_what_nobody_uses_leaves_and_what_is_closed_is_loaded_again() {
        let registry = Registry::default();
        let get = async |loaded: u32| registry.get("id", || async { Ok(Arc::new(loaded)) }).await.unwrap();
        let left_after_a_while = async || {
            tokio::time::advance(IDLE).await;
            registry.sweep()
        };
        assert_eq!([*get(0).await, *get(1).await, *get(2).await], [0, 1, 1]);

        let held = get(3).await;
        assert_eq!(left_after_a_while().await, 1);
        drop(held);
        assert_eq!((left_after_a_while().await, *get(4).await), (0, 4));
    }
}
