//! The data folder: creating it, locking it, and bringing its format up to date.

mod backup;
mod checkpoint;
mod commit;
mod logs;
pub(super) mod restore;

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

pub(super) use self::commit::write_group;
pub(crate) use self::{backup::back_up, restore::BackupFolder};
use super::{OpenError, TIMEOUT, Upgrade, migrate};

const FILE: &str = "branchess.sqlite";

#[derive(Clone)]
pub(super) struct Sqlite {
    /// One connection, so writers queue here instead of polling SQLite's lock.
    writer: SqlitePool,
    pub(super) readers: SqlitePool,
    /// Keeps a second server out of the folder.
    lock: Option<Arc<File>>,
    folder: Arc<Path>,
    /// The write-ahead log may hold deleted rows, as it may after a crash.
    owes_checkpoint: Arc<AtomicBool>,
}

impl Sqlite {
    pub(super) async fn open(folder: &Path, lock: Option<File>) -> sqlx::Result<Sqlite> {
        let options = SqliteConnectOptions::new()
            .filename(folder.join(FILE))
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain fsync stops at the drive's cache.
            .pragma("fullfsync", "on")
            // What is deleted is overwritten.
            .pragma("secure_delete", "on")
            .busy_timeout(TIMEOUT);
        // Connections are kept open, so that running out of file descriptors does not take the database away.
        let pool = |size| {
            SqlitePoolOptions::new()
                .min_connections(size)
                .idle_timeout(None)
                .max_lifetime(None)
                .max_connections(size)
                .acquire_timeout(TIMEOUT)
                .test_before_acquire(false)
        };
        // 16 MiB holds all the pages that a full group of writes changes.
        let writer = pool(1).connect_with(options.clone().pragma("cache_size", "-16384")).await?;
        let readers = pool(4).connect_with(options.pragma("query_only", "on")).await?;
        let owes_checkpoint = Arc::new(AtomicBool::new(true));
        Ok(Sqlite { writer, readers, lock: lock.map(Arc::new), folder: folder.into(), owes_checkpoint })
    }

    /// 0 for a new database.
    pub(super) async fn format(&self) -> Result<u32, OpenError> {
        migrate::known(sqlx::query_scalar("PRAGMA user_version").fetch_one(&self.writer).await?)
    }

    /// Data of an earlier format is first copied into a folder of its own, inside this one.
    pub(super) async fn migrate(&self, upgrade: Upgrade) -> Result<(), OpenError> {
        let format = self.format().await?;
        if (1..migrate::FORMAT).contains(&format) {
            let copy = self.kept_copy(format);
            self.copy_to(&copy).await?;
            tracing::info!(?copy, "the data is kept as it was, for the version before this one");
        }
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        migrate::run(migrate::Transaction::Sqlite(&mut transaction), format, upgrade).await?;
        Ok(transaction.commit().await?)
    }

    fn kept_copy(&self, format: u32) -> PathBuf {
        self.folder.join(format!("format-{format}"))
    }

    pub(super) async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        if let Some(Err(error)) = self.lock.as_deref().map(File::unlock) {
            tracing::warn!(%error, "the data folder stays locked until the process ends");
        }
    }
}

/// For those who must not make a database where there is none.
pub(super) fn find(folder: &Path) -> Result<(), OpenError> {
    if folder.join(FILE).try_exists()? { Ok(()) } else { Err(OpenError::Empty) }
}

/// The system releases the lock when the process ends, however it ends.
pub(super) fn lock(folder: &Path) -> Result<File, OpenError> {
    let mut builder = fs::DirBuilder::new();
    // The database holds invites and the teams' talk.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;

    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn data_from_a_newer_version_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let sqlite = Sqlite::open(folder.path(), None).await.unwrap();
        sqlx::raw_sql("PRAGMA user_version = 99").execute(&sqlite.writer).await.unwrap();
        sqlite.close().await;

        for _ in 0..2 {
            let opened = crate::store::Store::open(folder.path(), |_, _| unreachable!()).await;
            assert!(matches!(opened, Err(OpenError::Newer(99))));
        }
    }

    #[tokio::test]
    async fn commits_are_fully_synced_to_a_write_ahead_log() {
        let folder = tempfile::tempdir().unwrap();
        let sqlite = Sqlite::open(folder.path(), None).await.unwrap();
        let query = sqlx::query_as("SELECT * FROM pragma_journal_mode, pragma_synchronous");
        let modes: (String, i64) = query.fetch_one(&sqlite.writer).await.unwrap();
        assert_eq!(modes, ("wal".to_owned(), 2));
    }
}
