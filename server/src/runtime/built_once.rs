//! Answers about a game that take a while to build. Each is built once for the game as it stands, however many ask.

use std::sync::Arc;

use branchess_protocol::{Review, Seq};
use tokio::sync::OnceCell;

use crate::fanout::SharedAnswer;

#[derive(Default)]
pub(super) struct Answers {
    /// One for the delayed game, and one for the live.
    pub(super) histories: [BuiltOnce<SharedAnswer>; 2],
    pub(super) review: BuiltOnce<(Arc<Review>, SharedAnswer)>,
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
