//! Append-only logs, in SQLite or PostgreSQL. The store keeps text; what it means is the caller's business.

mod clubs;
mod commit;
mod error;
mod events;
mod games;
mod migrate;
mod postgres;
mod rewrite;
mod sqlite;
mod transfer;
mod uptime;
mod write;

use std::{path::Path, sync::Arc, time::Duration};

use branchess_model::log::Append;
use branchess_rules::Millis;
use sqlx::{FromRow, postgres::PgRow, sqlite::SqliteRow};
use tokio::sync::mpsc;

pub(crate) use self::{
    error::{OpenError, StoreError},
    migrate::Upgrade,
    postgres::Address,
    rewrite::Rewrite,
    sqlite::{BackupFolder, back_up},
    transfer::{Progress, transfer},
    write::{EventColumns, EventRow, GameRow, Listing, Write},
};
use self::{postgres::Postgres, sqlite::Sqlite, uptime::Uptime};

/// The entries of an owner such as `game/ID`, whose logs have names from its own up to that with a 0 after it.
const ENTRIES_OF_OWNER: &str =
    "SELECT log, body FROM entries WHERE log >= $1 AND log < $1 || '0' ORDER BY log, position";
/// How long a request waits for the database before it is refused.
const TIMEOUT: Duration = Duration::from_secs(5);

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
    pub(crate) async fn open(folder: &Path, upgrade: Upgrade) -> Result<Store, OpenError> {
        let lock = sqlite::lock(folder)?;
        transfer::refuse_if_moved(folder)?;
        sqlite::restore::finish(folder)?;
        let sqlite = Sqlite::open(folder, Some(lock)).await?;
        sqlite.migrate(upgrade).await?;
        Store::on(Database::Sqlite(sqlite)).await
    }

    /// For a command that works on a folder whether or not a server is using it. It creates nothing.
    pub(crate) async fn visit(folder: &Path, upgrade: Upgrade) -> Result<Store, OpenError> {
        sqlite::find(folder)?;
        transfer::refuse_if_moved(folder)?;
        let sqlite = Sqlite::open(folder, None).await?;
        if sqlite.format().await? == migrate::FORMAT {
            return Store::on(Database::Sqlite(sqlite)).await;
        }
        // Data must not be migrated under an older server.
        sqlite.close().await;
        Store::open(folder, upgrade).await
    }

    pub(crate) fn is_in(folder: &Path) -> bool {
        sqlite::find(folder).is_ok()
    }

    pub(crate) fn is_in_use(folder: &Path) -> bool {
        matches!(sqlite::lock(folder), Err(OpenError::InUse))
    }

    pub(crate) fn has_left(folder: &Path) -> bool {
        transfer::refuse_if_moved(folder).is_err()
    }

    pub(crate) async fn connect(address: &Address, upgrade: Upgrade) -> Result<Store, OpenError> {
        Store::on(Database::Postgres(Postgres::connect(address, upgrade).await?)).await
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

    /// The whole of each log of an owner, all as of one moment.
    pub(crate) async fn read_all(&self, owner: &str) -> Result<Vec<Append>, StoreError> {
        Ok(by_log(self.rows(ENTRIES_OF_OWNER, &[Key::Text(owner)]).await?))
    }

    /// The entries of each log from a position on, all as of one moment.
    pub(crate) async fn read(&self, logs: &[(&str, usize)]) -> Result<Vec<Append>, StoreError> {
        let found = match &self.database {
            Database::Sqlite(sqlite) => sqlite.read(logs).await,
            Database::Postgres(postgres) => postgres.read(logs).await,
        }?;
        let appends =
            logs.iter().zip(found).map(|(&(log, len), entries)| Append { log: log.into(), len, entries });
        Ok(appends.collect())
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

/// Gathers entries that come log by log, each from its start.
fn by_log(rows: Vec<(String, String)>) -> Vec<Append> {
    let mut logs: Vec<Append> = Vec::new();
    for (log, body) in rows {
        match logs.last_mut().filter(|last| last.log == log) {
            Some(last) => last.entries.push(body),
            None => logs.push(Append { log, len: 0, entries: vec![body] }),
        }
    }
    logs
}

#[cfg(test)]
mod tests;
