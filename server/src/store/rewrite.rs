//! Rewriting what is stored about one person.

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
    pub(crate) async fn rewrite(&self, rewrite: &Rewrite) -> Result<(), StoreError> {
        let json = serde_json::to_string(rewrite).expect("it is plain data");
        Ok(match &self.database {
            Database::Sqlite(sqlite) => sqlite.rewrite(&json).await,
            Database::Postgres(postgres) => postgres.rewrite(&json).await,
        }?)
    }
}
