//! Reading logs, and erasing them.

use branchess_rules::Millis;

use super::{Sqlite, find};
use crate::store::migrate::FORMAT;

/// The logs of the event `?1` and of its games. A game's logs have names from `game/ID` up to `game/ID0`.
macro_rules! logs_of_event {
    () => {
        "WITH logs (first, beyond) AS (SELECT 'event/' || ?1, 'event/' || ?1 || '0' \
         UNION ALL SELECT 'game/' || id, 'game/' || id || '0' FROM games WHERE event = ?1) "
    };
}

impl Sqlite {
    pub(in crate::store) async fn read(&self, logs: &[(&str, usize)]) -> sqlx::Result<Vec<Vec<String>>> {
        let (mut transaction, mut found) = (self.readers.begin().await?, Vec::new());
        for &(log, from) in logs {
            let query = sqlx::query_scalar(
                "SELECT body FROM entries WHERE log = ? AND position >= ? ORDER BY position",
            );
            found.push(query.bind(log).bind(from as i64).fetch_all(&mut *transaction).await?);
        }
        Ok(found)
    }

    pub(in crate::store) async fn uptime(&self) -> sqlx::Result<Millis> {
        sqlx::query_scalar("SELECT uptime FROM heartbeat").fetch_one(&self.readers).await
    }

    pub(in crate::store) async fn copy_event(&self, event: &str) -> sqlx::Result<Vec<(String, String)>> {
        let query = sqlx::query_as(concat!(
            logs_of_event!(),
            "SELECT log, body FROM logs JOIN entries ON log >= first AND log < beyond ORDER BY log, position"
        ));
        query.bind(event).fetch_all(&self.readers).await
    }

    pub(in crate::store) async fn erase_event(&self, event: &str) -> sqlx::Result<()> {
        let statements = [
            concat!(
                logs_of_event!(),
                "DELETE FROM entries WHERE log IN (SELECT log FROM logs JOIN entries ON log >= first AND log < beyond)"
            ),
            "DELETE FROM games WHERE event = ?1",
            "DELETE FROM codes WHERE event = ?1",
            "DELETE FROM events WHERE id = ?1",
        ];
        self.erase(&statements, event).await
    }

    pub(in crate::store) async fn erase_game(&self, game: &str) -> sqlx::Result<()> {
        let entries = "DELETE FROM entries WHERE log >= 'game/' || ?1 AND log < 'game/' || ?1 || '0'";
        self.erase(&[entries, "DELETE FROM games WHERE id = ?1"], game).await
    }

    pub(in crate::store) async fn erase_club(&self, owner: &str) -> sqlx::Result<()> {
        let statements = [
            "DELETE FROM entries WHERE log >= ?1 AND log < ?1 || '0'",
            "DELETE FROM codes WHERE event = ?1",
            "DELETE FROM events WHERE id = ?1",
        ];
        self.erase_own(&statements, owner).await
    }

    /// Takes a `Rewrite` as JSON.
    pub(in crate::store) async fn rewrite(&self, rewrite: &str) -> sqlx::Result<()> {
        let statements = [
            "UPDATE entries SET body = value ->> 2 FROM json_each(?1, '$.entries') \
             WHERE log = value ->> 0 AND position = value ->> 1",
            "UPDATE games SET report = value ->> 1 FROM json_each(?1, '$.reports') \
             WHERE games.id = value ->> 0 AND report = value ->> 2",
        ];
        self.erase_own(&statements, rewrite).await
    }

    /// Also from the copies that upgrades have kept.
    async fn erase(&self, statements: &[&'static str], id: &str) -> sqlx::Result<()> {
        for folder in (1..FORMAT).map(|format| self.kept_copy(format)).filter(|folder| find(folder).is_ok()) {
            let copy = Sqlite::open(&folder, None).await?;
            copy.erase_own(statements, id).await?;
            copy.close().await;
        }
        self.erase_own(statements, id).await
    }

    /// Deleted rows are overwritten in the database file, and the write-ahead log that had copies of them is emptied.
    /// What a restore has replaced may hold them too, and may be damaged, so it goes whole.
    async fn erase_own(&self, statements: &[&'static str], id: &str) -> sqlx::Result<()> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for &statement in statements {
            sqlx::query(statement).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        super::restore::forget_replaced(&self.folder)?;
        self.after_deleting().await
    }
}
