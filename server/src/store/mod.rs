//! Append-only logs in SQLite. The store keeps text; what it means is the caller's business.

mod events;
mod log;
mod open;
mod uptime;

use std::{fs::File, sync::Arc};

use branchess_rules::Millis;
use sqlx::{SqliteConnection, SqlitePool};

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
    Database(#[from] sqlx::Error),
}

impl Store {
    /// Returns once the write is on disk.
    pub(crate) async fn write(&self, write: &Write) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for append in &write.appends {
            append.run(&mut transaction).await?;
        }
        for game in &write.games {
            sqlx::query("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
                .bind(&game.id)
                .bind(game.shelf.map(Shelf::name))
                .bind(game.updated_at.cast_signed())
                .bind(game.due.map(Millis::cast_signed))
                .bind(&game.summary)
                .bind(game.fixture.as_ref().map(|fixture| &fixture.event))
                .bind(game.fixture.as_ref().map(|fixture| &fixture.report))
                .bind(game.fixture.as_ref().is_some_and(|fixture| fixture.running))
                .execute(&mut *transaction)
                .await?;
        }
        for event in &write.events {
            event.save(&mut transaction).await?;
        }
        // After a crash, time must not go on from before an entry that is already stored.
        uptime::save(&mut *transaction, self.uptime()).await?;
        Ok(transaction.commit().await?)
    }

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

impl Append {
    async fn run(&self, connection: &mut SqliteConnection) -> Result<(), StoreError> {
        let len: i64 = sqlx::query_scalar("SELECT coalesce(max(position) + 1, 0) FROM entries WHERE log = ?")
            .bind(&self.log)
            .fetch_one(&mut *connection)
            .await?;
        if len != self.len as i64 {
            return Err(StoreError::Conflict);
        }
        for (position, body) in (len..).zip(&self.entries) {
            sqlx::query("INSERT INTO entries (log, position, body) VALUES (?, ?, ?)")
                .bind(&self.log)
                .bind(position)
                .bind(body)
                .execute(&mut *connection)
                .await?;
        }
        Ok(())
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
        store.write(&write(&[("a", 0, &["a0", "a1"]), ("b", 0, &["b0"])])).await.unwrap();

        let stale = store.write(&write(&[("a", 2, &["a2"]), ("b", 0, &[])])).await;
        assert!(matches!(stale, Err(StoreError::Conflict)));
        assert_eq!(store.read([("a", 1), ("b", 0)]).await.unwrap(), [["a1"], ["b0"]]);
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
