//! Finding and erasing clubs.
//!
//! A club has cards as an event has, so its row is in `events` too, with the id `club/ID`.

use super::{Database, Store, StoreError};

impl Store {
    /// Their summaries, the oldest first.
    pub(crate) async fn clubs(&self) -> Result<Vec<String>, StoreError> {
        self.texts("SELECT summary FROM events WHERE id >= 'club/' AND id < 'club0' ORDER BY created_at", &[])
            .await
    }

    /// Without its events.
    pub(crate) async fn erase_club(&self, owner: &str) -> Result<(), StoreError> {
        Ok(match &self.database {
            Database::Sqlite(sqlite) => sqlite.erase_club(owner).await,
            Database::Postgres(postgres) => postgres.erase_club(owner).await,
        }?)
    }
}
