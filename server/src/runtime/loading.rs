//! Keeping logs in memory in step with the store.

use std::{
    fmt::Display,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
};

use branchess_model::log::{Append, ReadError};
use branchess_protocol::Problem;

use crate::store::Store;

/// What is known of a game or an event in memory without locking it.
pub(super) struct Head {
    /// Such as `game/ID`.
    pub(super) owner: String,
    stored: AtomicUsize,
    /// It has been deleted, or this node can no longer keep it in step. Whoever wants it must load it again.
    closed: AtomicBool,
}

impl Head {
    pub(super) fn new(owner: String, stored: usize) -> Head {
        Head { owner, stored: stored.into(), closed: false.into() }
    }

    /// How many entries this node has, in all its logs.
    pub(super) fn stored(&self) -> usize {
        self.stored.load(Ordering::Relaxed)
    }

    pub(super) fn set_stored(&self, stored: usize) {
        self.stored.store(stored, Ordering::Relaxed);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.load(Ordering::Relaxed)
    }

    pub(super) fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
    }
}

/// For each, whether the store has another number of entries. Nothing, if no other node writes or the database is away.
pub(super) async fn find_behind(store: &Store, heads: Vec<&Head>) -> Vec<bool> {
    let owners: Vec<String> = heads.iter().map(|head| head.owner.clone()).collect();
    let lengths = store.lengths(owners).await.unwrap_or_default();
    heads.into_iter().zip(lengths).map(|(head, stored)| stored != head.stored()).collect()
}

/// What the store has from each of the `tails` on.
pub(super) enum Newer {
    Nothing,
    Entries(Vec<Append>),
    Deleted,
}

pub(super) async fn read_newer(store: &Store, tails: &[Append]) -> Result<Newer, Problem> {
    let wanted: Vec<(&str, usize)> = tails.iter().map(|tail| (tail.log.as_str(), tail.len)).collect();
    let found = store.read(&wanted).await?;
    Ok(if found == tails {
        Newer::Nothing
    } else if found.iter().zip(tails).all(|(found, tail)| found.entries.starts_with(&tail.entries)) {
        Newer::Entries(found)
    } else {
        // And perhaps restored from an archive.
        Newer::Deleted
    })
}

pub(super) fn damaged(cause: &dyn Display) -> Problem {
    tracing::error!(%cause, "something stored cannot be read");
    Problem::DamagedLog
}

pub(super) fn unreadable(error: &ReadError) -> Problem {
    match error {
        ReadError::Damaged { .. } => damaged(error),
        ReadError::Gap | ReadError::Replaced => Problem::Reloading,
    }
}
