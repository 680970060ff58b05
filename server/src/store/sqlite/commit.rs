//! Writes, as SQLite's statements.

use std::collections::HashMap;

use branchess_model::log::Append;
use branchess_rules::Millis;
use serde::Serialize;
use sqlx::{SqliteConnection, SqliteExecutor};

use super::Sqlite;
use crate::store::{EventRow, GameRow, StoreError, Write, commit::WriteResult, uptime::Uptime};

const ROWS_AT_ONCE: usize = 1_000;
const ENTRIES: &str = "INSERT INTO entries SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)";
/// Of two rows for one game, the later stands.
const GAMES: &str = "REPLACE INTO games SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, \
                     value ->> 5, value ->> 6, value ->> 7 FROM json_each(?)";

impl Sqlite {
    /// No write is ever late: if this process is frozen, so is time.
    pub(in crate::store) async fn commit(
        &self,
        writes: &[Write],
        uptime: &Uptime,
    ) -> sqlx::Result<Vec<WriteResult>> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let results = write_group(&mut transaction, writes).await?;
        // After a crash, time must not go on from before an entry that is already stored.
        save_uptime(&mut *transaction, uptime.now()).await?;
        transaction.commit().await?;
        Ok(results)
    }

    pub(in crate::store) async fn beat(&self, uptime: Millis) -> sqlx::Result<()> {
        save_uptime(&self.writer, uptime).await?;
        self.finish_deleting().await;
        Ok(())
    }
}

async fn save_uptime(database: impl SqliteExecutor<'_>, uptime: Millis) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE heartbeat SET uptime = max(uptime, ?)");
    query.bind(uptime.cast_signed()).execute(database).await.map(drop)
}

/// A write changes nothing if one of its logs has grown. Each statement is a trip to SQLite's thread, so the whole
/// group shares them.
pub(in crate::store) async fn write_group(
    connection: &mut SqliteConnection,
    writes: &[Write],
) -> sqlx::Result<Vec<WriteResult>> {
    let logs = Vec::from_iter(writes.iter().flat_map(|write| &write.appends).map(|append| &append.log));
    let lengths: String = sqlx::query_scalar(
        "SELECT json_group_object(value, (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE log = value)) \
         FROM json_each(?)",
    )
    .bind(json(&logs))
    .fetch_one(&mut *connection)
    .await?;
    let mut lengths: HashMap<String, usize> =
        serde_json::from_str(&lengths).map_err(|error| sqlx::Error::Decode(error.into()))?;

    let (mut results, mut entries, mut games) = (Vec::new(), Vec::new(), Vec::new());
    for write in writes {
        if write.appends.iter().any(|append| lengths[&append.log] != append.len) {
            results.push(Err(StoreError::Conflict));
            continue;
        }
        for Append { log, len, entries: bodies } in &write.appends {
            lengths.entry(log.clone()).and_modify(|length| *length += bodies.len());
            entries.extend((*len..).zip(bodies).map(|(position, body)| (log, position, body)));
        }
        games.extend(write.games.iter().map(GameRow::columns));
        for event in &write.events {
            event.save(connection).await?;
        }
        results.push(Ok(()));
    }
    insert(connection, ENTRIES, &entries).await?;
    insert(connection, GAMES, &games).await?;
    Ok(results)
}

async fn insert(
    connection: &mut SqliteConnection,
    sql: &'static str,
    rows: &[impl Serialize],
) -> sqlx::Result<()> {
    for rows in rows.chunks(ROWS_AT_ONCE) {
        sqlx::query(sql).bind(json(&rows)).execute(&mut *connection).await?;
    }
    Ok(())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

impl GameRow {
    fn columns(&self) -> impl Serialize {
        let (event, report) =
            self.of_event.as_ref().map(|of_event| (&of_event.event, &of_event.report)).unzip();
        let running = self.of_event.as_ref().is_some_and(|of_event| of_event.running);
        (
            &self.id,
            self.listing.map(<&str>::from),
            self.updated_at,
            self.due,
            &self.summary,
            event,
            report,
            running,
        )
    }
}

impl EventRow {
    async fn save(&self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        sqlx::query("REPLACE INTO events VALUES (?, ?, ?, ?, ?)")
            .bind(&self.id)
            .bind(self.listed)
            .bind(self.created_at.cast_signed())
            .bind(self.due.map(Millis::cast_signed))
            .bind(&self.summary)
            .execute(&mut *connection)
            .await?;
        let Some(codes) = &self.codes else { return Ok(()) };
        sqlx::query("DELETE FROM codes WHERE event = ?").bind(&self.id).execute(&mut *connection).await?;
        for code in codes {
            let insert = sqlx::query("INSERT INTO codes VALUES (?, ?) ON CONFLICT DO NOTHING");
            insert.bind(code).bind(&self.id).execute(&mut *connection).await?;
        }
        Ok(())
    }
}
