//! Connections on which nothing is waited for without end.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sqlx::{
    Connection, Executor, FromRow, PgConnection, PgPool, Postgres,
    pool::PoolConnection,
    postgres::{PgArguments, PgPoolOptions, PgRow},
    query::QueryAs,
};
use tokio::time::{error::Elapsed, timeout};

use super::Address;
use crate::store::TIMEOUT;

/// A connection that has been idle for this long may have been lost meanwhile.
const IDLE: Duration = Duration::from_secs(1);

pub(super) type Query<'q, R> = QueryAs<'q, Postgres, R, PgArguments>;

pub(in crate::store) trait Row: for<'r> FromRow<'r, PgRow> + Send + Unpin {}
impl<R: for<'r> FromRow<'r, PgRow> + Send + Unpin> Row for R {}

#[derive(Clone)]
pub(in crate::store) struct Pool {
    connections: PgPool,
    /// While it is set, all is refused at once.
    away: Arc<AtomicBool>,
}

/// A connection in the middle of a statement. Given back like that, it would be waited for by the pool, for ever.
struct Busy(Option<PoolConnection<Postgres>>);

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.take().map(PoolConnection::detach);
    }
}

impl Pool {
    pub(super) fn new(address: &Address, size: u32, away: Arc<AtomicBool>) -> Pool {
        let options = PgPoolOptions::new()
            .min_connections(1)
            .max_connections(size)
            .max_lifetime(None)
            .acquire_timeout(TIMEOUT)
            .test_before_acquire(false)
            .after_connect(|connection, _| Box::pin(set_up(connection)))
            .before_acquire(|connection, state| {
                Box::pin(async move {
                    if state.idle_for >= IDLE {
                        timeout(IDLE, connection.ping()).await.map_err(silent)??;
                    }
                    Ok(true)
                })
            });
        Pool { connections: options.connect_lazy_with(address.options.clone()), away }
    }

    pub(in crate::store) async fn ask<R: Row>(&self, query: Query<'_, R>) -> sqlx::Result<Vec<R>> {
        self.ask_within(TIMEOUT, query).await
    }

    pub(super) async fn ask_within<R: Row>(
        &self,
        limit: Duration,
        query: Query<'_, R>,
    ) -> sqlx::Result<Vec<R>> {
        if self.away.load(Ordering::Relaxed) {
            return Err(sqlx::Error::PoolClosed);
        }
        let mut busy = Busy(None);
        let connection = busy.0.insert(self.connections.acquire().await?);
        let outcome = timeout(limit, query.fetch_all(&mut **connection)).await.map_err(silent)?;
        drop(busy.0.take());
        outcome
    }

    pub(super) async fn close(&self) {
        self.connections.close().await;
    }
}

/// A statement that has waited for a lock must see what was committed meanwhile, whatever the database's default.
pub(super) async fn set_up(connection: &mut PgConnection) -> sqlx::Result<()> {
    connection.execute("SET default_transaction_isolation = 'read committed'").await.map(drop)
}

pub(super) fn silent(_: Elapsed) -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, "it does not answer").into()
}
