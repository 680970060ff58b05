//! The time that clocks run on. It advances only while a server is up and its database takes writes, so an
//! outage is nobody's thinking time, and setting the machine's date changes nothing.

use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, SystemTime},
};

use branchess_rules::Millis;
use sqlx::{SqliteExecutor, SqlitePool};
use tokio::time::{Instant, sleep};

use super::{Stamp, Store};

const BEAT: Duration = Duration::from_millis(500);
/// Time stops this long after the last heartbeat that was stored.
const GRACE: Duration = Duration::from_millis(1_500);

/// The uptime at the last stored heartbeat, and when that was.
pub(super) struct Uptime(Mutex<(Millis, Instant)>);

impl Uptime {
    pub(super) async fn load(pool: &SqlitePool) -> sqlx::Result<Uptime> {
        let stored = sqlx::query_scalar("SELECT uptime FROM heartbeat").fetch_one(pool).await?;
        Ok(Uptime(Mutex::new((stored, Instant::now()))))
    }

    pub(super) fn now(&self) -> Millis {
        self.read().0
    }

    /// The present, in the form of a heartbeat. Only whole milliseconds are taken, so that none go missing.
    fn read(&self) -> (Millis, Instant) {
        let (stored, at) = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let elapsed = at.elapsed();
        let passed = Millis::try_from(elapsed.min(GRACE).as_millis()).unwrap_or_default();
        (stored + passed, at + if elapsed > GRACE { elapsed } else { Duration::from_millis(passed) })
    }

    fn set(&self, beat: (Millis, Instant)) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = beat;
    }
}

pub(super) async fn save(database: impl SqliteExecutor<'_>, uptime: Millis) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE heartbeat SET uptime = max(uptime, ?)");
    query.bind(uptime.cast_signed()).execute(database).await.map(drop)
}

impl Store {
    pub(crate) fn uptime(&self) -> Millis {
        self.uptime.now()
    }

    /// The present, by nobody.
    pub(crate) fn stamp(&self) -> Stamp {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Stamp { at: since_epoch.as_millis().try_into().unwrap_or_default(), uptime: self.uptime(), by: None }
    }

    /// Whether the database has taken a write lately.
    pub(crate) fn is_healthy(&self) -> bool {
        self.uptime.0.lock().is_ok_and(|beat| beat.1.elapsed() < 4 * GRACE)
    }

    /// Keeps time going. It never returns.
    pub(crate) async fn keep_beating(&self) {
        loop {
            sleep(BEAT).await;
            self.beat().await;
        }
    }

    pub(super) async fn beat(&self) {
        let beat = self.uptime.read();
        match save(&self.writer, beat.0).await {
            Ok(()) => self.uptime.set(beat),
            Err(error) => tracing::error!(%error, "the database takes no writes, so all clocks stand"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_gap_between_heartbeats_is_not_counted() {
        let uptime = Uptime(Mutex::new((7_000, Instant::now())));
        sleep(BEAT).await;
        uptime.set(uptime.read());
        assert_eq!(uptime.read().0, 7_500);

        sleep(Duration::from_secs(600)).await;
        uptime.set(uptime.read());
        sleep(BEAT).await;
        assert_eq!(uptime.read().0, 7_500 + 1_500 + 500);
    }
}
