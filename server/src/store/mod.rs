//! Append-only logs in SQLite. The store keeps text; what it means is the caller's business.

mod backup;
mod commit;
mod events;
mod log;
mod open;
mod uptime;

use std::{fs::File, sync::Arc};

use branchess_rules::Millis;
use sqlx::SqlitePool;
use tokio::sync::mpsc;

use self::uptime::Uptime;
pub(crate) use self::{
    events::{EventRow, Fixture},
    log::{Damage, Fold, Log, Stamp, Stamped},
    open::OpenError,
};

#[derive(Clone)]
pub(crate) struct Store {
    /// One connection, so writers queue here instead of polling SQLite's lock.
    writer: SqlitePool,
    commits: mpsc::Sender<commit::Pending>,
    readers: SqlitePool,
    uptime: Arc<Uptime>,
    /// Keeps a second server out of the folder.
    _lock: Option<Arc<File>>,
}

/// The one kind of write. It happens whole or not at all.
#[derive(Default)]
pub(crate) struct Write {
    pub(crate) appends: Vec<Append>,
    pub(crate) games: Vec<GameRow>,
    pub(crate) events: Vec<EventRow>,
}

impl Write {
    pub(crate) fn absorb(&mut self, other: Write) {
        self.appends.extend(other.appends);
        self.games.extend(other.games);
        self.events.extend(other.events);
    }
}

/// Adds `entries` to a log that must still have `len` entries. Without entries it only guards a log that was read.
pub(crate) struct Append {
    pub(crate) log: String,
    pub(crate) len: usize,
    pub(crate) entries: Vec<String>,
}

/// What is known of a game without reading its logs.
pub(crate) struct GameRow {
    pub(crate) id: String,
    pub(crate) shelf: Option<Shelf>,
    pub(crate) updated_at: Millis,
    pub(crate) due: Option<Millis>,
    pub(crate) summary: String,
    pub(crate) fixture: Option<Fixture>,
}

/// One of the lobby's lists.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Shelf {
    Live,
    Recent,
}

impl Shelf {
    fn name(self) -> &'static str {
        match self {
            Shelf::Live => "live",
            Shelf::Recent => "recent",
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("a log has grown since it was read")]
    Conflict,
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
}

impl StoreError {
    pub(crate) fn is_full(&self) -> bool {
        const SQLITE_FULL: &str = "13";
        let StoreError::Database(error) = self else { return false };
        error.as_database_error().and_then(|error| error.code()).is_some_and(|code| code == SQLITE_FULL)
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError::Database(Arc::new(error))
    }
}

impl Store {
    /// The entries of each log from a position on, all as of one moment.
    pub(crate) async fn read<const N: usize>(
        &self,
        logs: [(&str, usize); N],
    ) -> Result<[Vec<String>; N], StoreError> {
        let mut transaction = self.readers.begin().await?;
        let mut found = [const { Vec::new() }; N];
        for (entries, (log, from)) in found.iter_mut().zip(logs) {
            *entries = sqlx::query_scalar(
                "SELECT body FROM entries WHERE log = ? AND position >= ? ORDER BY position",
            )
            .bind(log)
            .bind(from as i64)
            .fetch_all(&mut *transaction)
            .await?;
        }
        Ok(found)
    }

    /// The summaries on a shelf, the most recently active first.
    pub(crate) async fn shelf(&self, shelf: Shelf, most: u32) -> Result<Vec<String>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT summary FROM games WHERE shelf = ? ORDER BY updated_at DESC LIMIT ?");
        Ok(query.bind(shelf.name()).bind(most).fetch_all(&self.readers).await?)
    }

    pub(crate) async fn summary(&self, game: &str) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT summary FROM games WHERE id = ?");
        Ok(query.bind(game).fetch_optional(&self.readers).await?)
    }

    /// The games that need attention by `uptime`.
    pub(crate) async fn due(&self, uptime: Millis) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM games WHERE due <= ? ORDER BY due");
        Ok(query.bind(uptime.cast_signed()).fetch_all(&self.readers).await?)
    }

    /// Stores the time once more, and folds the write-ahead log into the database file.
    pub(crate) async fn close(&self) {
        self.beat().await;
        self.readers.close().await;
        self.writer.close().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(appends: &[(&str, usize, &[&str])]) -> Write {
        let appends = appends.iter().map(|&(log, len, entries)| Append {
            log: log.to_owned(),
            len,
            entries: entries.iter().map(|&entry| entry.to_owned()).collect(),
        });
        Write { appends: appends.collect(), ..Write::default() }
    }

    #[tokio::test]
    async fn a_write_whose_guard_has_moved_stores_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).await.unwrap();
        store.write(write(&[("a", 0, &["a0", "a1"]), ("b", 0, &["b0"])])).await.unwrap();

        let stale = store.write(write(&[("a", 2, &["a2"]), ("b", 0, &[])])).await;
        assert!(matches!(stale, Err(StoreError::Conflict)));
        assert_eq!(store.read([("a", 1), ("b", 0)]).await.unwrap(), [["a1"], ["b0"]]);
    }

    #[tokio::test]
    async fn writes_that_share_a_commit_fail_alone() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).await.unwrap();
        let outcomes = tokio::join!(
            store.write(write(&[("a", 0, &["first"])])),
            store.write(write(&[("b", 0, &["half"]), ("a", 0, &["late"])])),
            store.write(write(&[("c", 0, &["once"]), ("c", 0, &["twice"])])),
            store.write(write(&[("a", 1, &["second"])])),
        );
        assert!(matches!(
            outcomes,
            (Ok(()), Err(StoreError::Conflict), Err(StoreError::Database(_)), Ok(()))
        ));
        let stored = store.read([("a", 0), ("b", 0), ("c", 0)]).await.unwrap();
        assert_eq!(stored, [vec!["first", "second"], vec![], vec![]]);
    }

    #[tokio::test]
    async fn commits_are_fully_synced_to_a_write_ahead_log() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).await.unwrap();
        let query = sqlx::query_as("SELECT * FROM pragma_journal_mode, pragma_synchronous");
        let modes: (String, i64) = query.fetch_one(&store.writer).await.unwrap();
        assert_eq!(modes, ("wal".to_owned(), 2));
    }
}
