//! What a node asks of PostgreSQL. Each call is one statement, and gives up in time.

use std::{collections::HashMap, sync::atomic::Ordering, time::Duration};

use branchess_rules::Millis;
use sqlx::{
    FromRow, PgPool,
    postgres::{PgArguments, PgRow},
    query::QueryAs,
    query_as,
};
use tokio::time::{Instant, timeout};

use super::{Postgres, silent};
use crate::store::{PATIENCE, StoreError, Write, commit::Verdict, uptime::Beat};

/// For the statements that handle a whole event.
const LONG_PATIENCE: Duration = Duration::from_secs(120);
const LARGE: usize = 4 << 20;

type Query<'q, R> = QueryAs<'q, sqlx::Postgres, R, PgArguments>;

pub(in crate::store) trait Row: for<'r> FromRow<'r, PgRow> + Send + Unpin {}
impl<R: for<'r> FromRow<'r, PgRow> + Send + Unpin> Row for R {}

async fn run<R: Row>(pool: &PgPool, patience: Duration, query: Query<'_, R>) -> sqlx::Result<Vec<R>> {
    let mut connection = pool.acquire().await?;
    timeout(patience, query.fetch_all(&mut *connection)).await.unwrap_or_else(|elapsed| {
        // The pool would wait for it without end.
        drop(connection.detach());
        Err(silent(elapsed))
    })
}

async fn time_by(pool: &PgPool, sql: &'static str) -> sqlx::Result<Beat> {
    let found: Vec<(i64, i64)> = run(pool, PATIENCE, query_as(sql)).await?;
    let (uptime, unix) = found.first().ok_or(sqlx::Error::RowNotFound)?;
    // Counted from the answer, so that a node is never ahead of the database.
    Ok(Beat { uptime: uptime.cast_unsigned(), unix: Some(unix.cast_unsigned()), at: Instant::now() })
}

impl Postgres {
    fn is_there(&self) -> sqlx::Result<()> {
        if self.away.load(Ordering::Relaxed) { Err(sqlx::Error::PoolClosed) } else { Ok(()) }
    }

    pub(in crate::store) async fn ask<R: Row>(&self, query: Query<'_, R>) -> sqlx::Result<Vec<R>> {
        self.is_there()?;
        run(&self.readers, PATIENCE, query).await
    }

    pub(in crate::store) async fn time(&self) -> sqlx::Result<Beat> {
        time_by(&self.writers, "SELECT uptime(heartbeat, unix_time()), unix_time() FROM heartbeat").await
    }

    pub(in crate::store) async fn beat(&self) -> sqlx::Result<Beat> {
        let beat = time_by(&self.writers, "SELECT * FROM beat()").await;
        self.away.store(beat.is_err(), Ordering::Relaxed);
        beat
    }

    pub(in crate::store) async fn commit(&self, writes: &[Write]) -> sqlx::Result<Vec<Verdict>> {
        self.is_there()?;
        let json = serde_json::to_string(writes).expect("a write has a JSON form");
        let patience = if json.len() > LARGE { LONG_PATIENCE } else { PATIENCE };
        let words: Vec<(String,)> =
            run(&self.writers, patience, query_as("SELECT append($1::jsonb)").bind(json)).await?;
        let verdicts = words.iter().map(|(word,)| match word.as_str() {
            "stored" => Ok(()),
            "late" => Err(StoreError::Late),
            _ => Err(StoreError::Conflict),
        });
        Ok(verdicts.collect())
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
        let mut found = self.ask::<(Vec<String>,)>(query).await?.into_iter();
        Ok(logs.map(|_| found.next().unwrap_or_default().0))
    }

    pub(in crate::store) async fn lengths(&self, owners: &[String]) -> sqlx::Result<HashMap<String, usize>> {
        let query = query_as("SELECT owner, entries FROM heads WHERE owner = ANY ($1)").bind(owners);
        let found = self.ask::<(String, i64)>(query).await?.into_iter();
        Ok(found.map(|(owner, entries)| (owner, entries.try_into().unwrap_or(0))).collect())
    }

    pub(in crate::store) async fn lease(
        &self,
        due_by: Millis,
        only: Option<&str>,
    ) -> sqlx::Result<Vec<String>> {
        let query =
            query_as("SELECT lease($1, $2, $3)").bind(self.node).bind(due_by.cast_signed()).bind(only);
        Ok(self.ask(query).await?.into_iter().map(|(game,)| game).collect())
    }

    pub(in crate::store) async fn copy_event(&self, event: &str) -> sqlx::Result<Vec<(String, String)>> {
        self.is_there()?;
        let query = query_as(r#"SELECT log, body FROM entries_in($1) ORDER BY log COLLATE "C", position"#);
        run(&self.readers, LONG_PATIENCE, query.bind(event)).await
    }

    pub(in crate::store) async fn erase_event(&self, event: &str) -> sqlx::Result<()> {
        self.is_there()?;
        run::<()>(&self.readers, LONG_PATIENCE, query_as("SELECT erase_event($1)").bind(event))
            .await
            .map(drop)
    }
}
