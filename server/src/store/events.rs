//! The tables that find events and their games, and copying or erasing an event whole.

use branchess_model::log::Append;
use branchess_rules::Millis;

use super::{Database, Key, Store, StoreError, by_log};

impl Store {
    /// The summaries of listed events, the newest first.
    pub(crate) async fn listed_events(&self, most: u32) -> Result<Vec<String>, StoreError> {
        let sql = "SELECT summary FROM events WHERE listed ORDER BY created_at DESC LIMIT $1";
        self.texts(sql, &[Key::Number(most.into())]).await
    }

    pub(crate) async fn all_events(&self) -> Result<Vec<String>, StoreError> {
        self.texts("SELECT summary FROM events WHERE id NOT LIKE 'club/%' ORDER BY created_at", &[]).await
    }

    /// The id of an event's row, or of a club's.
    pub(crate) async fn owner_of_code(&self, code: &str) -> Result<Option<String>, StoreError> {
        Ok(self.texts("SELECT event FROM codes WHERE code = $1", &[Key::Text(code)]).await?.pop())
    }

    /// The id and the report of each of an event's games.
    pub(crate) async fn reports(&self, event: &str) -> Result<Vec<(String, String)>, StoreError> {
        self.rows("SELECT id, report FROM games WHERE event = $1 ORDER BY id", &[Key::Text(event)]).await
    }

    pub(crate) async fn due_events(&self, now: Millis) -> Result<Vec<String>, StoreError> {
        self.texts("SELECT id FROM events WHERE due <= $1", &[Key::Number(now)]).await
    }

    /// The events with a game under way in which something has happened since a Unix time.
    pub(crate) async fn running_events(&self, since: Millis) -> Result<Vec<String>, StoreError> {
        let sql = "SELECT DISTINCT event FROM games WHERE running AND updated_at >= $1";
        self.texts(sql, &[Key::Number(since)]).await
    }

    /// The whole of each log of an event and its games, as of one moment.
    pub(crate) async fn copy_event(&self, event: &str) -> Result<Vec<Append>, StoreError> {
        Ok(by_log(match &self.database {
            Database::Sqlite(sqlite) => sqlite.copy_event(event).await,
            Database::Postgres(postgres) => postgres.copy_event(event).await,
        }?))
    }

    pub(crate) async fn erase_event(&self, event: &str) -> Result<(), StoreError> {
        Ok(match &self.database {
            Database::Sqlite(sqlite) => sqlite.erase_event(event).await,
            Database::Postgres(postgres) => postgres.erase_event(event).await,
        }?)
    }
}
