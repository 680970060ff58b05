//! An event as the public sees it, built once for however many pages ask.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use branchess_model::event::Reports;
use branchess_protocol::{EventView, GameId, GameSummary};
use tokio::time::Instant;

use crate::fanout::SharedAnswer;

/// How old the results and boards in an answer may be.
pub(super) const RECENT: Duration = Duration::from_millis(400);

pub(crate) struct PublicEvent {
    pub(super) read_at: Instant,
    /// How many entries the event had.
    pub(super) stored: usize,
    pub(super) results: Arc<Results>,
    tables: Vec<GameSummary>,
    only_tables: OnceLock<SharedAnswer>,
    whole: OnceLock<SharedAnswer>,
}

/// All but the boards, which change far more often.
pub(super) struct Results {
    pub(super) reports: Arc<Reports>,
    pub(super) games_on_show: Vec<GameId>,
    pub(super) view: EventView,
    pub(super) answer: SharedAnswer,
}

impl PublicEvent {
    pub(super) fn new(
        read_at: Instant,
        stored: usize,
        results: Arc<Results>,
        tables: Vec<GameSummary>,
    ) -> PublicEvent {
        PublicEvent { read_at, stored, results, tables, only_tables: OnceLock::new(), whole: OnceLock::new() }
    }

    pub(crate) fn whole(&self) -> &SharedAnswer {
        self.whole.get_or_init(|| {
            SharedAnswer::of(&EventView { tables: self.tables.clone(), ..self.results.view.clone() })
        })
    }

    pub(crate) fn without_tables(&self) -> &SharedAnswer {
        &self.results.answer
    }

    pub(crate) fn tables(&self) -> &SharedAnswer {
        self.only_tables.get_or_init(|| SharedAnswer::of(&self.tables))
    }
}
