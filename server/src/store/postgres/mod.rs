//! The database that a cluster shares: connecting to it, and bringing its format up to date.

mod address;
mod calls;
mod heads;
mod pool;

use std::sync::{Arc, atomic::AtomicBool};

use sqlx::{ConnectOptions, Connection, Executor, PgConnection, Row};
use tokio::time::timeout;

pub(crate) use self::address::Address;
pub(super) use self::calls::WRITE;
use self::{
    heads::Heads,
    pool::{Pool, set_up, silent},
};
use super::{OpenError, TIMEOUT, Upgrade, migrate};

/// The advisory lock under which one node migrates while the others wait.
const MIGRATING: i64 = i64::from_be_bytes(*b"branches");
const READERS: u32 = 8;

#[derive(Clone)]
pub(super) struct Postgres {
    /// Commits and the heartbeat each have a connection, so as never to queue behind readers.
    heartbeat: Pool,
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
    pub(super) async fn connect(address: &Address, upgrade: Upgrade) -> Result<Postgres, OpenError> {
        let mut first = open(address, upgrade).await?;
        // A copy of the database is another cluster.
        let name =
            "SELECT cluster || '-' || oid FROM heartbeat, pg_database WHERE datname = current_database()";
        let cluster: String = sqlx::query_scalar(name).fetch_one(&mut first).await?;
        first.close().await?;

        let away = Arc::new(AtomicBool::new(false));
        let readers = Pool::new(address, READERS, away.clone());
        Ok(Postgres {
            heartbeat: Pool::new(address, 1, Arc::default()),
            writer: Pool::new(address, 1, away.clone()),
            heads: Heads::spawn(readers.clone()),
            readers,
            cluster: cluster.into(),
            node: fastrand::i64(..),
            away,
        })
    }

    pub(super) async fn close(&self) {
        tokio::join!(self.readers.close(), self.writer.close(), self.heartbeat.close());
    }
}

/// One connection, to a database in the present format. Unlike a pool, it says why it cannot be had.
pub(super) async fn open(address: &Address, upgrade: Upgrade) -> Result<PgConnection, OpenError> {
    let mut connection = timeout(2 * TIMEOUT, own_session(address)).await.map_err(silent)??;
    set_up(&mut connection).await?;
    let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await?;
    if encoding != "UTF8" {
        return Err(OpenError::Unfit(format!("its encoding is {encoding}, and must be UTF8")));
    }
    migrate(&mut connection, upgrade).await?;
    Ok(connection)
}

/// Prepared statements and settings last for a session. A pooler that lends a session for one transaction at a time
/// shows itself by giving two connections the same one, or one connection two.
async fn own_session(address: &Address) -> Result<PgConnection, OpenError> {
    async fn session(connection: &mut PgConnection) -> sqlx::Result<i32> {
        connection.fetch_one("SELECT pg_backend_pid()").await?.try_get(0)
    }
    let (mut own, mut other) = (address.options.connect().await?, address.options.connect().await?);
    let (first, others, second) =
        (session(&mut own).await?, session(&mut other).await?, session(&mut own).await?);
    other.close().await?;
    if first == others || first != second {
        let advice =
            "a pooler shares its sessions between connections; in PgBouncer, set pool_mode = session";
        return Err(OpenError::Unfit(advice.into()));
    }
    Ok(own)
}

async fn migrate(connection: &mut PgConnection, upgrade: Upgrade) -> Result<(), OpenError> {
    let mut transaction = connection.begin().await?;
    // So that a node which freezes here does not keep the others from starting.
    let settings =
        "SET LOCAL idle_in_transaction_session_timeout = '30s'; SET LOCAL client_min_messages = warning";
    sqlx::raw_sql(settings).execute(&mut *transaction).await?;
    sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(MIGRATING).execute(&mut *transaction).await?;
    sqlx::raw_sql("CREATE TABLE IF NOT EXISTS formats (format integer PRIMARY KEY)")
        .execute(&mut *transaction)
        .await?;
    let latest = sqlx::query_scalar("SELECT coalesce(max(format), 0) FROM formats");
    let format: i32 = latest.fetch_one(&mut *transaction).await?;
    let format = migrate::known(format.cast_unsigned())?;
    migrate::run(migrate::Transaction::Postgres(&mut transaction), format, upgrade).await?;
    Ok(transaction.commit().await?)
}
