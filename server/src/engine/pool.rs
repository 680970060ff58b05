//! A bounded number of engine processes, shared by every game.

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use branchess_protocol::Evaluator;
use branchess_search::Candidate;
use tokio::{sync::Semaphore, time::timeout};

use super::uci::{Engine, Search};

/// By how much an engine may overrun a search before it counts as hung.
const OVERRUN: Duration = Duration::from_secs(2);
const ATTEMPTS: usize = 2;

pub(super) struct Pool {
    program: PathBuf,
    /// As the program gives it.
    name: OnceLock<Option<String>>,
    places: Arc<Semaphore>,
    idle: Mutex<Vec<Engine>>,
    /// The latest try at starting the program has failed.
    fails_to_start: AtomicBool,
}

impl Pool {
    pub(super) fn new(program: PathBuf, size: usize) -> Arc<Pool> {
        let places = Arc::new(Semaphore::new(size));
        Arc::new(Pool {
            program,
            name: OnceLock::new(),
            places,
            idle: Mutex::default(),
            fails_to_start: AtomicBool::new(false),
        })
    }

    pub(super) fn works(&self) -> bool {
        !self.fails_to_start.load(Ordering::Relaxed)
    }

    /// Starts an engine before it is needed, which also shows whether the program works.
    pub(super) async fn prepare(&self) -> io::Result<()> {
        let _place = self.places.acquire().await;
        let engine = self.take().await?;
        self.idle().push(engine);
        self.fails_to_start.store(false, Ordering::Relaxed);
        Ok(())
    }

    pub(super) fn evaluator(&self) -> Evaluator {
        Evaluator::Engine { name: self.name.get().cloned().flatten() }
    }

    /// An engine goes back to the pool only after a good answer. One that hangs, dies or talks nonsense is dropped,
    /// and the next search starts another. If the caller stops waiting the work goes on, since an engine may need
    /// longer to start than any one turn can wait.
    pub(super) async fn search(
        self: &Arc<Self>,
        Search { line, depth, time, moves, afresh }: Search<'_>,
    ) -> Option<Vec<Candidate>> {
        let (place, pool, line) =
            (self.places.clone().acquire_owned().await.ok()?, self.clone(), line.clone());
        let searching = tokio::spawn(async move {
            let _place = place;
            for _ in 0..ATTEMPTS {
                match pool.attempt(Search { line: &line, depth, time, moves, afresh }).await {
                    Ok(found) => return Some(found),
                    Err(error) => {
                        metrics::counter!("branchess_engine_failures_total").increment(1);
                        tracing::warn!(%error, engine = %pool.program.display(), "the engine failed, and is replaced");
                    }
                }
            }
            None
        });
        searching.await.ok()?
    }

    async fn attempt(&self, search: Search<'_>) -> io::Result<Vec<Candidate>> {
        let mut engine = self.take().await?;
        let found = timeout(search.time + OVERRUN, engine.search(search)).await??;
        self.idle().push(engine);
        Ok(found)
    }

    /// An idle engine, or else a new one.
    async fn take(&self) -> io::Result<Engine> {
        if let Some(engine) = self.idle().pop() {
            return Ok(engine);
        }
        let started = Engine::start(&self.program).await;
        let failed_before = self.fails_to_start.swap(started.is_err(), Ordering::Relaxed);
        if let (Err(error), false) = (&started, failed_before) {
            tracing::error!(%error, engine = %self.program.display(), "the engine does not start, so the built-in search stands in");
        }
        started.inspect(|engine| drop(self.name.set(engine.name.clone())))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Engine>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
