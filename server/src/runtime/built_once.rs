//! Answers about a game that take a while to build. Each is built once for the game as it stands, however many ask.

use std::sync::Arc;

use branchess_model::view::debrief::Replayed;
use branchess_protocol::{Problem, Review, Seq};
use tokio::sync::OnceCell;

use crate::fanout::SharedAnswer;

#[derive(Default)]
pub(super) struct Answers {
    /// One for the delayed game, and one for the live.
    pub(super) histories: [BuiltOnce<SharedAnswer>; 2],
    pub(super) review: BuiltOnce<(Arc<Review>, SharedAnswer)>,
    /// Without the engine's results, and with them.
    pub(super) replays: [BuiltOnce<Arc<Replayed>>; 2],
    pub(super) advice: BuiltOnce<SharedAnswer>,
}

pub(super) struct BuiltOnce<T>(Seq, Arc<OnceCell<T>>);

impl<T> Default for BuiltOnce<T> {
    fn default() -> BuiltOnce<T> {
        BuiltOnce(0, Arc::default())
    }
}

impl<T> BuiltOnce<T> {
    /// The place of the answer that holds after that event.
    pub(super) fn at(&mut self, seq: Seq) -> Arc<OnceCell<T>> {
        if self.0 != seq {
            *self = BuiltOnce(seq, Arc::default());
        }
        self.1.clone()
    }
}

/// It goes on if its caller goes away, so that asking and hanging up again and again costs no more than asking once.
pub(super) async fn build<T: Clone + Send + Sync + 'static>(
    place: Arc<OnceCell<T>>,
    building: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    let task = tokio::spawn(async move { place.get_or_try_init(|| building).await.cloned() });
    task.await.map_err(|_| Problem::Failed)?
}

/// For work that would hold up an async worker.
pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Problem::Failed)
}
