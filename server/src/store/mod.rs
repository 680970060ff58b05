//! Append-only logs, in SQLite or PostgreSQL. The store keeps text; what it means is the caller's business.

mod commit;
mod error;
mod events;
mod games;
mod log;
mod postgres;
mod sqlite;
mod transfer;
mod uptime;
mod write;

use std::{path::Path, sync::Arc, time::Duration};

use branchess_rules::Millis;
use sqlx::{FromRow, postgres::PgRow, sqlite::SqliteRow};
use tokio::sync::mpsc;

pub(crate) use self::{
    error::{OpenError, StoreError},
    log::{Damage, Fold, Log, Stamp, Stamped},
    postgres::Address,
    transfer::{Progress, transfer},
    write::{Append, EventRow, Fixture, GameRow, Shelf, Write},
};
use self::{postgres::Postgres, sqlite::Sqlite, uptime::Uptime};

/// How long a request waits for the database before it is refused.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct Store {
    database: Database,
    commits: mpsc::Sender<commit::Pending>,
    uptime: Arc<Uptime>,
}

#[derive(Clone)]
enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// The `$1` of a query that both databases understand.
#[derive(Clone, Copy)]
enum Key<'a> {
    Text(&'a str),
    Number(Millis),
}

impl Store {
    pub(crate) async fn open(folder: &Path) -> Result<Store, OpenError> {
        let lock = sqlite::lock(folder)?;
        Store::on(Database::Sqlite(Sqlite::open(folder, Some(lock)).await?)).await
    }

    /// For a command that works on a folder whether or not a server is using it. It creates nothing.
    pub(crate) async fn visit(folder: &Path) -> Result<Store, OpenError> {
        sqlite::find(folder)?;
        Store::on(Database::Sqlite(Sqlite::open(folder, None).await?)).await
    }

    pub(crate) fn is_in(folder: &Path) -> bool {
        sqlite::find(folder).is_ok()
    }

    pub(crate) async fn connect(address: &Address) -> Result<Store, OpenError> {
        Store::on(Database::Postgres(Postgres::connect(address).await?)).await
    }

    async fn on(database: Database) -> Result<Store, OpenError> {
        let uptime = Arc::new(Uptime::load(&database).await?);
        Ok(Store { commits: commit::spawn(database.clone(), uptime.clone()), database, uptime })
    }

    /// If other nodes may be using the database: a name for it that they all share.
    pub(crate) fn cluster(&self) -> Option<&str> {
        self.shared().map(|postgres| &*postgres.cluster)
    }

    fn shared(&self) -> Option<&Postgres> {
        match &self.database {
            Database::Sqlite(_) => None,
            Database::Postgres(postgres) => Some(postgres),
        }
    }

    /// The entries of each log from a position on, all as of one moment.
    pub(crate) async fn read<const N: usize>(
        &self,
        logs: [(&str, usize); N],
    ) -> Result<[Vec<String>; N], StoreError> {
        Ok(match &self.database {
            Database::Sqlite(sqlite) => sqlite.read(logs).await,
            Database::Postgres(postgres) => postgres.read(logs).await,
        }?)
    }

    async fn rows<R>(&self, sql: &'static str, keys: &[Key<'_>]) -> Result<Vec<R>, StoreError>
    where
        R: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin,
    {
        macro_rules! query {
            () => {
                keys.iter().fold(sqlx::query_as(sql), |query, key| match *key {
                    Key::Text(text) => query.bind(text),
                    Key::Number(number) => query.bind(number.cast_signed()),
                })
            };
        }
        Ok(match &self.database {
            Database::Sqlite(sqlite) => query!().fetch_all(&sqlite.readers).await,
            Database::Postgres(postgres) => postgres.readers.ask(query!()).await,
        }?)
    }

    async fn texts(&self, sql: &'static str, keys: &[Key<'_>]) -> Result<Vec<String>, StoreError> {
        Ok(self.rows(sql, keys).await?.into_iter().map(|(text,)| text).collect())
    }

    /// Stores the time once more. SQLite then folds its write-ahead log into the database file.
    pub(crate) async fn close(&self) {
        self.beat().await;
        match &self.database {
            Database::Sqlite(sqlite) => sqlite.close().await,
            Database::Postgres(postgres) => postgres.close().await,
        }
    }
}

#[cfg(test)]
mod tests;
