//! The tables that find events and their games, and copying or erasing an event whole.

use branchess_rules::Millis;
use sqlx::SqliteConnection;

use super::{Store, StoreError};

/// What is known of an event without reading its log.
pub(crate) struct EventRow {
    pub(crate) id: String,
    pub(crate) listed: bool,
    pub(crate) created_at: Millis,
    /// Unix time.
    pub(crate) due: Option<Millis>,
    pub(crate) summary: String,
    /// `None` if they are as stored.
    pub(crate) codes: Option<Vec<String>>,
}

/// The part of a game's row that is for its event.
pub(crate) struct Fixture {
    pub(crate) event: String,
    pub(crate) report: String,
    pub(crate) running: bool,
}

/// The logs of the event `?1` and of its games. A game's logs have names from `game/ID` up to `game/ID0`.
macro_rules! logs_of_event {
    () => {
        "WITH logs (first, beyond) AS (SELECT 'event/' || ?1, 'event/' || ?1 || '0' \
         UNION ALL SELECT 'game/' || id, 'game/' || id || '0' FROM games WHERE event = ?1) "
    };
}

impl EventRow {
    pub(super) async fn save(&self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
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

impl Store {
    /// The summaries of listed events, the newest first.
    pub(crate) async fn listed_events(&self, most: u32) -> Result<Vec<String>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT summary FROM events WHERE listed ORDER BY created_at DESC LIMIT ?");
        Ok(query.bind(most).fetch_all(&self.readers).await?)
    }

    pub(crate) async fn all_events(&self) -> Result<Vec<String>, StoreError> {
        Ok(sqlx::query_scalar("SELECT summary FROM events ORDER BY created_at")
            .fetch_all(&self.readers)
            .await?)
    }

    pub(crate) async fn event_of_code(&self, code: &str) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT event FROM codes WHERE code = ?");
        Ok(query.bind(code).fetch_optional(&self.readers).await?)
    }

    /// The id and the report of each of an event's games.
    pub(crate) async fn reports(&self, event: &str) -> Result<Vec<(String, String)>, StoreError> {
        let query = sqlx::query_as("SELECT id, report FROM games WHERE event = ?");
        Ok(query.bind(event).fetch_all(&self.readers).await?)
    }

    pub(crate) async fn due_events(&self, now: Millis) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM events WHERE due <= ?");
        Ok(query.bind(now.cast_signed()).fetch_all(&self.readers).await?)
    }

    /// The events with a game under way in which something has happened since a Unix time.
    pub(crate) async fn running_events(&self, since: Millis) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT DISTINCT event FROM games WHERE running AND updated_at >= ?");
        Ok(query.bind(since.cast_signed()).fetch_all(&self.readers).await?)
    }

    /// Every entry of an event and its games, with its log's name, as of one moment and in order within a log.
    pub(crate) async fn copy_event(&self, event: &str) -> Result<Vec<(String, String)>, StoreError> {
        let query = sqlx::query_as(concat!(
            logs_of_event!(),
            "SELECT log, body FROM logs JOIN entries ON log >= first AND log < beyond ORDER BY log, position"
        ));
        Ok(query.bind(event).fetch_all(&self.readers).await?)
    }

    /// Deleted rows are overwritten in the database file, and the write-ahead log that had copies of them is emptied.
    pub(crate) async fn erase_event(&self, event: &str) -> Result<(), StoreError> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for statement in [
            concat!(
                logs_of_event!(),
                "DELETE FROM entries WHERE log IN (SELECT log FROM logs JOIN entries ON log >= first AND log < beyond)"
            ),
            "DELETE FROM games WHERE event = ?1",
            "DELETE FROM codes WHERE event = ?1",
            "DELETE FROM events WHERE id = ?1",
        ] {
            sqlx::query(statement).bind(event).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await?;
        Ok(())
    }
}
