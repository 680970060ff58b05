//! The time that clocks run on. It advances only while a server is up and its database takes writes, so an
//! outage is nobody's thinking time, and setting the machine's date moves no clock.
//!
//! With SQLite this process keeps it. With PostgreSQL the database does, and a node only counts on from its last
//! heartbeat: so no node's own idea of the time of day is ever used.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use branchess_model::{Outage, log::Stamp};
use branchess_rules::Millis;
use tokio::time::{Instant, sleep};

use super::{Database, Store};

const BEAT: Duration = Duration::from_millis(500);
/// Time stops this long after the last heartbeat that was stored. PostgreSQL's `uptime()` has the same figure.
const GRACE: Duration = Duration::from_millis(1_500);
/// A process that has not looked at the time for this long was frozen, or its machine asleep.
const FROZEN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) uptime: Millis,
    /// The database's Unix time, if it has one.
    pub(super) unix: Option<Millis>,
    pub(super) at: Instant,
    /// The latest.
    pub(super) outage: Option<Outage>,
}

impl Reading {
    /// The present. Only whole milliseconds are taken, so that none go missing.
    fn advanced(self) -> Reading {
        let elapsed = self.at.elapsed();
        let passed = millis(elapsed.min(GRACE));
        Reading {
            uptime: self.uptime + passed,
            unix: self.unix.map(|unix| unix + millis(elapsed)),
            at: self.at + if elapsed > GRACE { elapsed } else { Duration::from_millis(passed) },
            ..self
        }
    }
}

fn millis(time: Duration) -> Millis {
    time.as_millis().try_into().unwrap_or(0)
}

fn own_unix_time() -> Millis {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub(super) struct Uptime(Mutex<Known>);

struct Known {
    stored: Reading,
    /// The latest uptime that has been given out. The next heartbeat may be a little behind it.
    told: Millis,
    /// By both clocks, since on some systems the first stands still while the machine sleeps.
    last_read: (Instant, SystemTime),
    /// This process has started or woken, and PostgreSQL has not been told yet.
    was_off: bool,
    /// With SQLite: the end of the last time for which this process was off.
    own_outage: Option<Outage>,
}

impl Known {
    fn note_being_off(&mut self) {
        if self.stored.unix.is_some() {
            self.was_off = true;
        } else {
            self.own_outage = Some(Outage { uptime: self.told, ended_at: own_unix_time() });
            self.told += 1;
        }
    }
}

impl Uptime {
    pub(super) async fn load(database: &Database) -> sqlx::Result<Uptime> {
        Ok(Uptime::from(match database {
            Database::Sqlite(sqlite) => {
                Reading { uptime: sqlite.uptime().await?, unix: None, at: Instant::now(), outage: None }
            }
            Database::Postgres(postgres) => postgres.time().await?,
        }))
    }

    pub(super) fn now(&self) -> Millis {
        self.read().uptime
    }

    fn read(&self) -> Reading {
        let mut known = self.known();
        let now = known.stored.advanced();
        known.told = known.told.max(now.uptime);
        let (instant, date) = std::mem::replace(&mut known.last_read, (Instant::now(), SystemTime::now()));
        if instant.elapsed().max(date.elapsed().unwrap_or_default()) > FROZEN {
            known.note_being_off();
        }
        Reading { uptime: known.told, outage: known.own_outage.or(now.outage), ..now }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<Reading> for Uptime {
    fn from(stored: Reading) -> Uptime {
        let last_read = (Instant::now(), SystemTime::now());
        Uptime(Mutex::new(Known { stored, told: stored.uptime, last_read, was_off: false, own_outage: None }))
    }
}

impl Store {
    pub(crate) fn uptime(&self) -> Millis {
        self.uptime.now()
    }

    /// The present, by nobody, and the latest outage before it.
    pub(crate) fn now(&self) -> (Stamp, Option<Outage>) {
        let Reading { uptime, unix, outage, .. } = self.uptime.read();
        (Stamp { at: unix.unwrap_or_else(own_unix_time), uptime, by: None }, outage)
    }

    pub(crate) fn stamp(&self) -> Stamp {
        self.now().0
    }

    /// Whether the database has taken a write lately.
    pub(crate) fn is_healthy(&self) -> bool {
        self.uptime.known().stored.at.elapsed() < 4 * GRACE
    }

    /// Whether this process's clocks stand, for want of a heartbeat.
    pub(crate) fn is_stalled(&self) -> bool {
        self.uptime.known().stored.at.elapsed() > GRACE
    }

    /// For a server, before it takes requests. Unless another node has been running, an outage ends here.
    pub(crate) async fn start_time(&self) {
        self.uptime.known().note_being_off();
        if self.shared().is_some() {
            self.beat().await;
        }
    }

    /// Keeps time going. It never returns.
    pub(crate) async fn run_heartbeat(&self) {
        let beating = async {
            loop {
                self.beat().await;
                sleep(BEAT).await;
            }
        };
        // A heartbeat can wait long for the database, which must not look like a frozen process.
        let reading = async {
            loop {
                self.uptime.read();
                sleep(BEAT).await;
            }
        };
        tokio::join!(beating, reading);
    }

    pub(crate) async fn beat(&self) {
        let now = self.uptime.read();
        let was_off = self.uptime.known().was_off;
        let stored = match &self.database {
            Database::Sqlite(sqlite) => sqlite.beat(now.uptime).await.map(|()| now),
            Database::Postgres(postgres) => postgres.beat(was_off).await,
        };
        match stored {
            Ok(reading) => {
                let mut known = self.uptime.known();
                (known.stored, known.was_off) = (reading, known.was_off && !was_off);
            }
            Err(error) => tracing::error!(%error, "the database takes no writes, so clocks stand"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_gap_between_heartbeats_is_not_counted_and_is_an_outage_only_if_the_process_stood() {
        let uptime = Uptime::from(Reading { uptime: 7_000, unix: None, at: Instant::now(), outage: None });
        let beat = || uptime.known().stored = uptime.read();
        for _ in 0..100 {
            sleep(BEAT).await;
            uptime.read();
        }
        beat();
        assert_eq!((uptime.now(), uptime.read().outage), (8_500, None));

        sleep(Duration::from_secs(600)).await;
        beat();
        sleep(BEAT).await;
        assert_eq!((uptime.now(), uptime.read().outage.map(|outage| outage.uptime)), (10_501, Some(10_000)));
    }

    #[tokio::test(start_paused = true)]
    async fn a_heartbeat_that_is_behind_does_not_turn_time_back() {
        let reading = |uptime| Reading { uptime, unix: Some(0), at: Instant::now(), outage: None };
        let uptime = Uptime::from(reading(7_000));
        sleep(BEAT).await;
        assert_eq!(uptime.now(), 7_500);
        uptime.known().stored = reading(7_490);
        assert_eq!(uptime.now(), 7_500);
    }
}
