//! A bounded number of engine processes, shared by every game.

use std::{
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{sync::Semaphore, time::timeout};

use super::{
    Candidate,
    uci::{Engine, Search},
};

/// How long an engine may take to start, and by how much it may overrun a search, before it counts as hung.
const START: Duration = Duration::from_secs(5);
const OVERRUN: Duration = Duration::from_secs(2);
const ATTEMPTS: usize = 2;

pub(super) struct Pool {
    program: PathBuf,
    places: Semaphore,
    idle: Mutex<Vec<Engine>>,
}

impl Pool {
    pub(super) fn new(program: PathBuf, size: usize) -> Pool {
        Pool { program, places: Semaphore::new(size), idle: Mutex::default() }
    }

    /// An engine goes back to the pool only after a good answer. One that hangs, dies or talks nonsense is dropped,
    /// as is one whose caller stops waiting, and the next search starts another.
    pub(super) async fn search(&self, search: Search<'_>) -> Option<Vec<Candidate>> {
        let _place = self.places.acquire().await.ok()?;
        for _ in 0..ATTEMPTS {
            match self.attempt(search).await {
                Ok(found) => return Some(found),
                Err(error) => {
                    metrics::counter!("branchess_engine_failures_total").increment(1);
                    tracing::warn!(%error, engine = %self.program.display(), "the engine failed, and is replaced");
                }
            }
        }
        None
    }

    async fn attempt(&self, search: Search<'_>) -> io::Result<Vec<Candidate>> {
        let idle = self.idle().pop();
        let mut engine = match idle {
            Some(engine) => engine,
            None => timeout(START, Engine::start(&self.program)).await??,
        };
        let found = timeout(search.time + OVERRUN, engine.search(search)).await??;
        self.idle().push(engine);
        Ok(found)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Engine>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
