//! Finding games without reading their logs.

use branchess_rules::Millis;

use super::{Database, Key, Listing, Store, StoreError};

impl Store {
    /// The summaries in one of the lobby's lists, the most recently active first.
    pub(crate) async fn listed(&self, listing: Listing, most: u32) -> Result<Vec<String>, StoreError> {
        let sql = "SELECT summary FROM games WHERE shelf = $1 ORDER BY updated_at DESC, id DESC LIMIT $2";
        self.texts(sql, &[Key::Text(listing.into()), Key::Number(most.into())]).await
    }

    pub(crate) async fn summary(&self, game: &str) -> Result<Option<String>, StoreError> {
        Ok(self.texts("SELECT summary FROM games WHERE id = $1", &[Key::Text(game)]).await?.pop())
    }

    /// The games that need attention by `uptime`, less those that another node has leased. It leases them.
    pub(crate) async fn due(&self, uptime: Millis) -> Result<Vec<String>, StoreError> {
        match self.shared() {
            Some(postgres) => Ok(postgres.lease(uptime, None).await?),
            None => {
                self.texts("SELECT id FROM games WHERE due <= $1 ORDER BY due", &[Key::Number(uptime)]).await
            }
        }
    }

    /// Whether a game that is due is this node's to work on. That only saves work: any node may append.
    pub(crate) async fn lease(&self, game: &str) -> bool {
        let Some(postgres) = self.shared() else { return true };
        postgres.lease(self.uptime(), Some(game)).await.is_ok_and(|leased| !leased.is_empty())
    }

    pub(crate) async fn release(&self, game: &str) {
        if let Some(postgres) = self.shared() {
            postgres.release(game).await.ok();
        }
    }

    pub(crate) async fn erase_game(&self, game: &str) -> Result<(), StoreError> {
        Ok(match &self.database {
            Database::Sqlite(sqlite) => sqlite.erase_game(game).await,
            Database::Postgres(postgres) => postgres.erase_game(game).await,
        }?)
    }

    /// How many entries each owner has in all its logs. `None` if no other node writes, or the database is away.
    pub(crate) async fn lengths(&self, owners: impl IntoIterator<Item = String>) -> Option<Vec<usize>> {
        self.shared()?.heads.lengths(owners.into_iter().collect()).await
    }
}
