//! Emptying the write-ahead log, which has copies of deleted rows. A reader, such as a backup, can be in the way.

use std::{sync::atomic::Ordering, time::Duration};

use sqlx::AssertSqlSafe;

use super::{Sqlite, TIMEOUT};

/// Long enough for the server's own readers. Every write waits meanwhile.
const PATIENCE: Duration = Duration::from_secs(1);

impl Sqlite {
    pub(super) async fn after_deleting(&self) -> sqlx::Result<()> {
        self.checkpoint(PATIENCE).await
    }

    /// For each heartbeat: tries again if a reader was in the way.
    pub(super) async fn finish_deleting(&self) {
        if self.owes_checkpoint.load(Ordering::Relaxed)
            && let Err(error) = self.checkpoint(Duration::ZERO).await
        {
            tracing::warn!(%error, "the write-ahead log cannot be emptied yet");
        }
    }

    async fn checkpoint(&self, patience: Duration) -> sqlx::Result<()> {
        let wait = |time: Duration| {
            sqlx::raw_sql(AssertSqlSafe(format!("PRAGMA busy_timeout = {}", time.as_millis())))
        };
        self.owes_checkpoint.store(true, Ordering::Relaxed);
        // In a task, so that the connection gets its usual patience back even if the caller leaves.
        let Sqlite { writer, owes_checkpoint, .. } = self.clone();
        let work = tokio::spawn(async move {
            let mut connection = writer.acquire().await?;
            wait(patience).execute(&mut *connection).await?;
            let is_busy =
                sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *connection).await;
            wait(TIMEOUT).execute(&mut *connection).await?;
            owes_checkpoint.store(*is_busy.as_ref().unwrap_or(&true), Ordering::Relaxed);
            is_busy.map(drop)
        });
        work.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }
}
