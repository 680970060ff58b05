//! The data folder: creating it, locking it, and bringing its format up to date.

mod backup;
mod commit;
mod logs;

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    sync::Arc,
};

use sqlx::{
    AssertSqlSafe, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{OpenError, PATIENCE};

/// The script at index `n` takes the database from format `n` to `n + 1`. A released script never changes.
const MIGRATIONS: &[&str] = &[include_str!("1.sql")];

const FILE: &str = "branchess.sqlite";

#[derive(Clone)]
pub(super) struct Sqlite {
    /// One connection, so writers queue here instead of polling SQLite's lock.
    writer: SqlitePool,
    pub(super) readers: SqlitePool,
    /// Keeps a second server out of the folder.
    _lock: Option<Arc<File>>,
}

impl Sqlite {
    pub(super) async fn open(folder: &Path, lock: Option<File>) -> Result<Sqlite, OpenError> {
        let options = SqliteConnectOptions::new()
            .filename(folder.join(FILE))
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain fsync stops at the drive's cache.
            .pragma("fullfsync", "on")
            // What is deleted is overwritten.
            .pragma("secure_delete", "on")
            .busy_timeout(PATIENCE);
        // Connections are kept open, so that running out of file descriptors does not take the database away.
        let pool = |size| {
            SqlitePoolOptions::new()
                .min_connections(size)
                .idle_timeout(None)
                .max_lifetime(None)
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false)
        };
        let writer = pool(1).connect_with(options.clone()).await?;
        migrate(&writer).await?;
        let readers = pool(4).connect_with(options.pragma("query_only", "on")).await?;
        Ok(Sqlite { writer, readers, _lock: lock.map(Arc::new) })
    }

    pub(super) async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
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

async fn migrate(writer: &SqlitePool) -> Result<(), OpenError> {
    let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await?;
    let format: u32 = sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut *transaction).await?;
    for &script in MIGRATIONS.get(format as usize..).ok_or(OpenError::Newer(format))? {
        sqlx::raw_sql(script).execute(&mut *transaction).await?;
    }
    let mark = format!("PRAGMA user_version = {}", MIGRATIONS.len());
    sqlx::raw_sql(AssertSqlSafe(mark)).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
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
            assert!(matches!(Sqlite::open(folder.path(), None).await, Err(OpenError::Newer(99))));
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
