//! Opening the data folder: creating it, locking it, and bringing its format up to date.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    sync::Arc,
    time::Duration,
};

use sqlx::{
    AssertSqlSafe, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Store, commit, uptime::Uptime};

/// The script at index `n` takes the database from format `n` to `n + 1`. A released script never changes.
const MIGRATIONS: &[&str] = &[include_str!("schema/1.sql")];

pub(super) const FILE: &str = "branchess.sqlite";

/// How long a request waits for the database before it is refused.
const PATIENCE: Duration = Duration::from_secs(5);

/// Each reads on from "Cannot keep data in FOLDER: ".
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Folder(#[from] io::Error),
    #[error("another Branchess server is using it")]
    InUse,
    #[error("it has format {0}, from a newer Branchess than this one")]
    Newer(u32),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl Store {
    pub(crate) async fn open(folder: &Path) -> Result<Store, OpenError> {
        let lock = lock(folder)?;
        Store::connect(folder, Some(lock)).await
    }

    /// For a command that works on a folder whether or not a server is using it. It creates nothing.
    pub(crate) async fn visit(folder: &Path) -> Result<Store, OpenError> {
        fs::metadata(folder.join(FILE))?;
        Store::connect(folder, None).await
    }

    async fn connect(folder: &Path, lock: Option<File>) -> Result<Store, OpenError> {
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
        let uptime = Arc::new(Uptime::load(&writer).await?);
        let commits = commit::spawn(writer.clone(), uptime.clone());
        Ok(Store { writer, commits, readers, uptime, _lock: lock.map(Arc::new) })
    }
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
        let store = Store::open(folder.path()).await.unwrap();
        sqlx::raw_sql("PRAGMA user_version = 99").execute(&store.writer).await.unwrap();
        store.close().await;
        drop(store);

        for _ in 0..2 {
            assert!(matches!(Store::open(folder.path()).await, Err(OpenError::Newer(99))));
        }
    }
}
