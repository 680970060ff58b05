//! Finding and erasing clubs, and rewriting what is stored about one person.
//!
//! A club has cards as an event has, so its row is in `events` too, with the id `club/ID`.

use serde::Serialize;

use super::{Database, Store, StoreError};

/// New text for what is stored already. No entry is added, dropped or moved.
#[derive(Serialize)]
pub(crate) struct Rewrite {
    /// Each with its log and position.
    pub(crate) entries: Vec<(String, usize, String)>,
    /// A game, its new report, and its old one. A report that has changed meanwhile stays.
    pub(crate) reports: Vec<(String, String, String)>,
}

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

    pub(crate) async fn rewrite(&self, rewrite: &Rewrite) -> Result<(), StoreError> {
        let json = serde_json::to_string(rewrite).expect("it is plain data");
        Ok(match &self.database {
            Database::Sqlite(sqlite) => sqlite.rewrite(&json).await,
            Database::Postgres(postgres) => postgres.rewrite(&json).await,
        }?)
    }
}
