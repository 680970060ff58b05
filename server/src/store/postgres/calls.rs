//! What a node asks of PostgreSQL. Each call is one statement.

use std::{sync::atomic::Ordering, time::Duration};

use branchess_rules::Millis;
use sqlx::query_as;
use tokio::time::Instant;

use super::{Pool, Postgres};
use crate::store::{PATIENCE, StoreError, Write, commit::Verdict, uptime::Beat};

/// For the statements that handle a whole event.
const LONG_PATIENCE: Duration = Duration::from_secs(120);

impl Postgres {
    pub(in crate::store) async fn time(&self) -> sqlx::Result<Beat> {
        self.time_by("SELECT uptime(heartbeat, unix_time()), unix_time() FROM heartbeat").await
    }

    pub(in crate::store) async fn beat(&self) -> sqlx::Result<Beat> {
        let beat = self.time_by("SELECT * FROM beat()").await;
        self.away.store(beat.is_err(), Ordering::Relaxed);
        beat
    }

    async fn time_by(&self, sql: &'static str) -> sqlx::Result<Beat> {
        let (uptime, unix): (i64, i64) =
            self.heart.ask(query_as(sql)).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        // Counted from the answer, so that a node is never ahead of the database.
        Ok(Beat { uptime: uptime.cast_unsigned(), unix: Some(unix.cast_unsigned()), at: Instant::now() })
    }

    pub(in crate::store) async fn commit(&self, writes: &[Write]) -> sqlx::Result<Vec<Verdict>> {
        append(&self.writer, PATIENCE, writes).await
    }

    /// On another connection than the turns', whose clocks are running.
    pub(in crate::store) async fn commit_aside(&self, write: Write) -> Verdict {
        append(&self.readers, LONG_PATIENCE, &[write]).await?.into_iter().collect()
    }

    pub(in crate::store) async fn read<const N: usize>(
        &self,
        logs: [(&str, usize); N],
    ) -> sqlx::Result<[Vec<String>; N]> {
        let query = query_as(
            "SELECT ARRAY(SELECT body FROM entries WHERE log = name AND position >= start ORDER BY position) \
             FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS wanted (name, start, place) ORDER BY place",
        );
        let query = query.bind(logs.map(|(log, _)| log)).bind(logs.map(|(_, from)| from as i64));
        let mut found = self.readers.ask::<(Vec<String>,)>(query).await?.into_iter();
        Ok(logs.map(|_| found.next().unwrap_or_default().0))
    }

    pub(in crate::store) async fn lease(
        &self,
        due_by: Millis,
        only: Option<&str>,
    ) -> sqlx::Result<Vec<String>> {
        let query =
            query_as("SELECT lease($1, $2, $3)").bind(self.node).bind(due_by.cast_signed()).bind(only);
        Ok(self.readers.ask(query).await?.into_iter().map(|(game,)| game).collect())
    }

    pub(in crate::store) async fn release(&self, game: &str) -> sqlx::Result<()> {
        let query = query_as("DELETE FROM leases WHERE game = $1 AND node = $2").bind(game).bind(self.node);
        self.readers.ask::<()>(query).await.map(drop)
    }

    pub(in crate::store) async fn copy_event(&self, event: &str) -> sqlx::Result<Vec<(String, String)>> {
        let query = query_as(r#"SELECT log, body FROM entries_in($1) ORDER BY log COLLATE "C", position"#);
        self.readers.ask_within(LONG_PATIENCE, query.bind(event)).await
    }

    pub(in crate::store) async fn erase_event(&self, event: &str) -> sqlx::Result<()> {
        self.readers
            .ask_within::<()>(LONG_PATIENCE, query_as("SELECT erase_event($1)").bind(event))
            .await
            .map(drop)
    }
}

async fn append(pool: &Pool, patience: Duration, writes: &[Write]) -> sqlx::Result<Vec<Verdict>> {
    let json = serde_json::to_string(writes).expect("a write has a JSON form");
    let words: Vec<(String,)> =
        pool.ask_within(patience, query_as("SELECT append($1::jsonb)").bind(json)).await?;
    let verdicts = words.iter().map(|(word,)| match word.as_str() {
        "stored" => Ok(()),
        "late" => Err(StoreError::Late),
        _ => Err(StoreError::Conflict),
    });
    Ok(verdicts.collect())
}
