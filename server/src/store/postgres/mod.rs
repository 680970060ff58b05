//! The database that a cluster shares: connecting to it, and bringing its format up to date.

mod address;
mod calls;
mod heads;
mod pool;

use std::sync::{Arc, atomic::AtomicBool};

use sqlx::{ConnectOptions, Connection, PgConnection};
use tokio::time::timeout;

pub(crate) use self::address::Address;
use self::{
    heads::Heads,
    pool::{Pool, silent},
};
use super::{OpenError, PATIENCE};

/// The script at index `n` takes the database from format `n` to `n + 1`. A released script never changes.
const MIGRATIONS: &[&str] = &[include_str!("1.sql")];
/// The advisory lock under which one node migrates while the others wait.
const MIGRATING: i64 = i64::from_be_bytes(*b"branches");
const READERS: u32 = 8;

#[derive(Clone)]
pub(super) struct Postgres {
    /// Commits and the heartbeat each have a connection, so as never to queue behind readers.
    heart: Pool,
    writer: Pool,
    pub(super) readers: Pool,
    pub(super) heads: Heads,
    pub(super) cluster: Arc<str>,
    /// This process, as the holder of leases.
    node: i64,
    /// The last heartbeat has failed. Until one succeeds, all else is refused at once.
    away: Arc<AtomicBool>,
}

impl Postgres {
    pub(super) async fn connect(address: &Address) -> Result<Postgres, OpenError> {
        let mut first = open(address).await?;
        // A copy of the database is another cluster.
        let name =
            "SELECT cluster || '-' || oid FROM heartbeat, pg_database WHERE datname = current_database()";
        let cluster: String = sqlx::query_scalar(name).fetch_one(&mut first).await?;
        first.close().await?;

        let away = Arc::new(AtomicBool::new(false));
        let readers = Pool::new(address, READERS, away.clone());
        Ok(Postgres {
            heart: Pool::new(address, 1, Arc::default()),
            writer: Pool::new(address, 1, away.clone()),
            heads: Heads::spawn(readers.clone()),
            readers,
            cluster: cluster.into(),
            node: fastrand::i64(..),
            away,
        })
    }

    pub(super) async fn close(&self) {
        tokio::join!(self.readers.close(), self.writer.close(), self.heart.close());
    }
}

/// One connection, to a database in the present format. Unlike a pool, it says why it cannot be had.
pub(super) async fn open(address: &Address) -> Result<PgConnection, OpenError> {
    let mut connection = timeout(2 * PATIENCE, address.options.connect()).await.map_err(silent)??;
    let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await?;
    if encoding != "UTF8" {
        return Err(OpenError::Unfit(format!("its encoding is {encoding}, and must be UTF8")));
    }
    migrate(&mut connection).await?;
    Ok(connection)
}

async fn migrate(connection: &mut PgConnection) -> Result<(), OpenError> {
    let mut transaction = connection.begin().await?;
    // So that a node which freezes here does not keep the others from starting.
    let manners =
        "SET LOCAL idle_in_transaction_session_timeout = '10s'; SET LOCAL client_min_messages = warning";
    sqlx::raw_sql(manners).execute(&mut *transaction).await?;
    sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(MIGRATING).execute(&mut *transaction).await?;
    sqlx::raw_sql("CREATE TABLE IF NOT EXISTS formats (format integer PRIMARY KEY)")
        .execute(&mut *transaction)
        .await?;

    let latest = sqlx::query_scalar("SELECT coalesce(max(format), 0) FROM formats");
    let format: i32 = latest.fetch_one(&mut *transaction).await?;
    let scripts =
        MIGRATIONS.get(format.cast_unsigned() as usize..).ok_or(OpenError::Newer(format.cast_unsigned()))?;
    for (next, &script) in (format + 1..).zip(scripts) {
        sqlx::raw_sql(script).execute(&mut *transaction).await?;
        sqlx::query("INSERT INTO formats VALUES ($1)").bind(next).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}
