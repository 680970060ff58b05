//! The time that clocks run on. It advances only while a server is up and its database takes writes, so an
//! outage is nobody's thinking time, and setting the machine's date changes nothing.
//!
//! With SQLite this process keeps it. With PostgreSQL the database does, and a node only counts on from its last
//! heartbeat: so no node's own idea of the time of day is ever used.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use branchess_rules::Millis;
use tokio::time::{Instant, sleep};

use super::{Database, Stamp, Store};

const BEAT: Duration = Duration::from_millis(500);
/// Time stops this long after the last heartbeat that was stored. PostgreSQL's `uptime()` has the same figure.
const GRACE: Duration = Duration::from_millis(1_500);

#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub(super) uptime: Millis,
    /// The database's Unix time, if it has one.
    pub(super) unix: Option<Millis>,
    pub(super) at: Instant,
}

impl Beat {
    /// The present. Only whole milliseconds are taken, so that none go missing.
    fn advanced(self) -> Beat {
        let (elapsed, millis) =
            (self.at.elapsed(), |time: Duration| time.as_millis().try_into().unwrap_or(0));
        let passed = millis(elapsed.min(GRACE));
        Beat {
            uptime: self.uptime + passed,
            unix: self.unix.map(|unix| unix + millis(elapsed)),
            at: self.at + if elapsed > GRACE { elapsed } else { Duration::from_millis(passed) },
        }
    }
}

pub(super) struct Uptime(Mutex<Known>);

struct Known {
    stored: Beat,
    /// The latest uptime that has been given out. The next heartbeat may be a little behind it.
    told: Millis,
}

impl Uptime {
    pub(super) async fn load(database: &Database) -> sqlx::Result<Uptime> {
        Ok(Uptime::from(match database {
            Database::Sqlite(sqlite) => {
                Beat { uptime: sqlite.uptime().await?, unix: None, at: Instant::now() }
            }
            Database::Postgres(postgres) => postgres.time().await?,
        }))
    }

    pub(super) fn now(&self) -> Millis {
        self.read().uptime
    }

    fn read(&self) -> Beat {
        let mut known = self.known();
        let now = known.stored.advanced();
        known.told = known.told.max(now.uptime);
        Beat { uptime: known.told, ..now }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<Beat> for Uptime {
    fn from(stored: Beat) -> Uptime {
        Uptime(Mutex::new(Known { stored, told: 0 }))
    }
}

impl Store {
    pub(crate) fn uptime(&self) -> Millis {
        self.uptime.now()
    }

    /// The present, by nobody.
    pub(crate) fn stamp(&self) -> Stamp {
        let own = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().try_into().unwrap_or(0);
        let Beat { uptime, unix, .. } = self.uptime.read();
        Stamp { at: unix.unwrap_or_else(own), uptime, by: None }
    }

    /// Whether the database has taken a write lately.
    pub(crate) fn is_healthy(&self) -> bool {
        self.uptime.known().stored.at.elapsed() < 4 * GRACE
    }

    /// Whether this process's clocks stand, for want of a heartbeat.
    pub(crate) fn is_stalled(&self) -> bool {
        self.uptime.known().stored.at.elapsed() > GRACE
    }

    /// Keeps time going. It never returns.
    pub(crate) async fn keep_beating(&self) {
        loop {
            self.beat().await;
            sleep(BEAT).await;
        }
    }

    pub(crate) async fn beat(&self) {
        let now = self.uptime.read();
        let stored = match &self.database {
            Database::Sqlite(sqlite) => sqlite.beat(now.uptime).await.map(|()| now),
            Database::Postgres(postgres) => postgres.beat().await,
        };
        match stored {
            Ok(beat) => self.uptime.known().stored = beat,
            Err(error) => tracing::error!(%error, "the database takes no writes, so clocks stand"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_gap_between_heartbeats_is_not_counted() {
        let uptime = Uptime::from(Beat { uptime: 7_000, unix: None, at: Instant::now() });
        let beat = || uptime.known().stored = uptime.read();
        sleep(BEAT).await;
        beat();
        assert_eq!(uptime.now(), 7_500);

        sleep(Duration::from_secs(600)).await;
        beat();
        sleep(BEAT).await;
        assert_eq!(uptime.now(), 7_500 + 1_500 + 500);
    }

    #[tokio::test(start_paused = true)]
    async fn a_heartbeat_that_is_behind_does_not_turn_time_back() {
        let beat = |uptime| Beat { uptime, unix: Some(0), at: Instant::now() };
        let uptime = Uptime::from(beat(7_000));
        sleep(BEAT).await;
        assert_eq!(uptime.now(), 7_500);
        uptime.known().stored = beat(7_490);
        assert_eq!(uptime.now(), 7_500);
    }
}
