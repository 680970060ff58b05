//! What a node asks of PostgreSQL. Each call is one statement.

use std::{sync::atomic::Ordering, time::Duration};

use branchess_model::Outage;
use branchess_rules::Millis;
use sqlx::query_as;
use tokio::time::Instant;

use super::{Pool, Postgres, pool::Query};
use crate::store::{StoreError, TIMEOUT, Write, commit::WriteResult, uptime::Reading};

/// Takes a list of writes as JSON, and gives a word for each.
pub(in crate::store) const WRITE: &str = "SELECT write_group($1::jsonb)";
/// For the statements that handle a whole event.
const LONG_TIMEOUT: Duration = Duration::from_secs(120);

impl Postgres {
    pub(in crate::store) async fn time(&self) -> sqlx::Result<Reading> {
        let query =
            "SELECT uptime(heartbeat, unix_time()), unix_time(), outage_uptime, outage_ended FROM heartbeat";
        self.time_by(query_as(query)).await
    }

    /// `was_off` says that this process has just started or woken. If no other node went on meanwhile, that was an outage.
    pub(in crate::store) async fn beat(&self, was_off: bool) -> sqlx::Result<Reading> {
        let beat = self.time_by(query_as("SELECT * FROM beat($1)").bind(was_off)).await;
        self.away.store(beat.is_err(), Ordering::Relaxed);
        beat
    }

    async fn time_by(&self, query: Query<'_, (i64, i64, Option<i64>, Option<i64>)>) -> sqlx::Result<Reading> {
        let (uptime, unix, outage, ended) =
            self.heartbeat.ask(query).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        let outage = outage.zip(ended).map(|(uptime, ended)| Outage {
            uptime: uptime.cast_unsigned(),
            ended_at: ended.cast_unsigned(),
        });
        // Counted from the answer, so that a node is never ahead of the database.
        Ok(Reading {
            uptime: uptime.cast_unsigned(),
            unix: Some(unix.cast_unsigned()),
            at: Instant::now(),
            outage,
        })
    }

    pub(in crate::store) async fn commit(&self, writes: &[Write]) -> sqlx::Result<Vec<WriteResult>> {
        append(&self.writer, TIMEOUT, writes).await
    }

    /// On another connection than the turns', whose clocks are running.
    pub(in crate::store) async fn commit_aside(&self, write: Write) -> WriteResult {
        append(&self.readers, LONG_TIMEOUT, &[write]).await?.into_iter().collect()
    }

    pub(in crate::store) async fn read(&self, logs: &[(&str, usize)]) -> sqlx::Result<Vec<Vec<String>>> {
        let query = query_as(
            "SELECT ARRAY(SELECT body FROM entries WHERE log = name AND position >= start ORDER BY position) \
             FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS wanted (name, start, place) ORDER BY place",
        );
        let (names, starts): (Vec<&str>, Vec<i64>) =
            logs.iter().map(|&(log, from)| (log, from as i64)).unzip();
        Ok(self
            .readers
            .ask(query.bind(names).bind(starts))
            .await?
            .into_iter()
            .map(|(entries,)| entries)
            .collect())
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
        self.readers.ask_within(LONG_TIMEOUT, query.bind(event)).await
    }

    pub(in crate::store) async fn erase_event(&self, event: &str) -> sqlx::Result<()> {
        self.readers
            .ask_within::<()>(LONG_TIMEOUT, query_as("SELECT erase_event($1)").bind(event))
            .await
            .map(drop)
    }

    pub(in crate::store) async fn erase_club(&self, owner: &str) -> sqlx::Result<()> {
        let query = query_as(
            "WITH head AS (DELETE FROM heads WHERE owner = $1), cards AS (DELETE FROM codes WHERE event = $1), \
             club AS (DELETE FROM events WHERE id = $1) DELETE FROM entries WHERE log >= $1 AND log < $1 || '0'",
        );
        self.readers.ask_within::<()>(LONG_TIMEOUT, query.bind(owner)).await.map(drop)
    }

    /// Takes a `Rewrite` as JSON.
    pub(in crate::store) async fn rewrite(&self, rewrite: &str) -> sqlx::Result<()> {
        let query = query_as(
            "WITH reports AS (UPDATE games SET report = new ->> 1 FROM jsonb_array_elements($1::jsonb -> 'reports') new \
             WHERE id = new ->> 0 AND report = new ->> 2) \
             UPDATE entries SET body = new ->> 2 FROM jsonb_array_elements($1::jsonb -> 'entries') new \
             WHERE log = new ->> 0 AND position = (new ->> 1)::bigint",
        );
        self.readers.ask_within::<()>(LONG_TIMEOUT, query.bind(rewrite)).await.map(drop)
    }

    pub(in crate::store) async fn erase_game(&self, game: &str) -> sqlx::Result<()> {
        self.readers
            .ask_within::<()>(LONG_TIMEOUT, query_as("SELECT erase_game($1)").bind(game))
            .await
            .map(drop)
    }
}

async fn append(pool: &Pool, limit: Duration, writes: &[Write]) -> sqlx::Result<Vec<WriteResult>> {
    let json = serde_json::to_string(writes).expect("a write has a JSON form");
    let words: Vec<(String,)> = pool.ask_within(limit, query_as(WRITE).bind(json)).await?;
    let results = words.iter().map(|(word,)| match word.as_str() {
        "stored" => Ok(()),
        "late" => Err(StoreError::Late),
        _ => Err(StoreError::Conflict),
    });
    Ok(results.collect())
}
