//! A game's history, built once for each of its events, however many ask for it.

use std::sync::Arc;

use branchess_protocol::Seq;
use tokio::sync::OnceCell;

use crate::fanout::SharedAnswer;

/// One for the live game, and one for the delayed.
#[derive(Default)]
pub(super) struct Histories([(Seq, Arc<OnceCell<SharedAnswer>>); 2]);

impl Histories {
    pub(super) fn at(&mut self, seq: Seq, is_live: bool) -> Arc<OnceCell<SharedAnswer>> {
        let known = &mut self.0[usize::from(is_live)];
        if known.0 != seq {
            *known = (seq, Arc::default());
        }
        known.1.clone()
    }
}
