//! Writes, as SQLite's statements.

use branchess_rules::Millis;
use sqlx::{SqliteConnection, SqliteExecutor};

use super::Sqlite;
use crate::store::{EventRow, StoreError, Write, commit::WriteResult, uptime::Uptime};

impl Sqlite {
    /// No write is ever late: if this process is frozen, so is time.
    pub(in crate::store) async fn commit(
        &self,
        writes: &[Write],
        uptime: &Uptime,
    ) -> sqlx::Result<Vec<WriteResult>> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let mut results = Vec::with_capacity(writes.len());
        for write in writes {
            results.push(write.run(&mut transaction).await?.then_some(()).ok_or(StoreError::Conflict));
        }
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

impl Write {
    /// Returns false, having changed nothing, if one of its logs has grown.
    pub(in crate::store) async fn run(&self, connection: &mut SqliteConnection) -> sqlx::Result<bool> {
        let guards: Vec<_> = self.appends.iter().map(|append| (&append.log, append.len)).collect();
        let moved: bool = sqlx::query_scalar(
            "SELECT count(*) FROM json_each(?) \
             WHERE value ->> 1 != (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE log = value ->> 0)",
        )
        .bind(serde_json::json!(guards).to_string())
        .fetch_one(&mut *connection)
        .await?;
        if moved {
            return Ok(false);
        }
        for append in &self.appends {
            for (position, body) in (append.len as i64..).zip(&append.entries) {
                sqlx::query("INSERT INTO entries (log, position, body) VALUES (?, ?, ?)")
                    .bind(&append.log)
                    .bind(position)
                    .bind(body)
                    .execute(&mut *connection)
                    .await?;
            }
        }
        for game in &self.games {
            sqlx::query("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
                .bind(&game.id)
                .bind(game.listing.map(<&str>::from))
                .bind(game.updated_at.cast_signed())
                .bind(game.due.map(Millis::cast_signed))
                .bind(&game.summary)
                .bind(game.of_event.as_ref().map(|of_event| &of_event.event))
                .bind(game.of_event.as_ref().map(|of_event| &of_event.report))
                .bind(game.of_event.as_ref().is_some_and(|of_event| of_event.running))
                .execute(&mut *connection)
                .await?;
        }
        for event in &self.events {
            event.save(connection).await?;
        }
        Ok(true)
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
