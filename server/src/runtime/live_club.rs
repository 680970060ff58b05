//! A club in memory: its state, who has been heard in it, and a task that hears other nodes.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use branchess_model::{
    club::{ClubState, History},
    log::LogSet,
};
use branchess_protocol::{ClubId, EventId, Problem};
use tokio::{
    sync::RwLock,
    time::{Instant, interval},
};

use super::{
    Runtime,
    built_once::blocking,
    live_event::parse_reports,
    loading::{self, Head, Newer},
    presence::Presence,
    registry::Closable,
};
use crate::cluster::{Inbox, Peers};

/// How often the task looks for writes that it has not heard of, such as the command line's.
const CHECK_EVERY: Duration = Duration::from_secs(1);

pub(super) struct LiveClub {
    pub(super) runtime: Runtime,
    pub(super) state: Arc<RwLock<ClubState>>,
    pub(super) head: Head,
    /// With the time at which reading it began.
    history: tokio::sync::Mutex<Option<(Instant, Arc<History>)>>,
    presence: Mutex<Presence>,
}

impl Closable for LiveClub {
    fn is_closed(&self) -> bool {
        self.head.is_closed()
    }
}

impl LiveClub {
    pub(super) async fn get(runtime: &Runtime, id: ClubId) -> Result<Arc<LiveClub>, Problem> {
        runtime.clubs.get(id, || LiveClub::load(runtime, id)).await
    }

    async fn load(runtime: &Runtime, id: ClubId) -> Result<Arc<LiveClub>, Problem> {
        let owner = ClubState::log_name(id);
        let logs = Some(runtime.store.read_all(&owner).await?).filter(|logs| !logs.is_empty());
        let mut state =
            ClubState::read(id, &logs.ok_or(Problem::NoSuchClub)?).map_err(|e| loading::damaged(&e))?;
        state.confirm();
        let (peers, inbox) = runtime.relay.as_ref().map(|relay| Peers::join(relay, owner.clone())).unzip();
        let club = Arc::new(LiveClub {
            runtime: runtime.clone(),
            head: Head::new(owner, state.stored()),
            state: Arc::new(RwLock::new(state)),
            history: None.into(),
            presence: Presence::new(peers).into(),
        });
        tokio::spawn(run(Arc::downgrade(&club), inbox));
        Ok(club)
    }

    pub(super) fn presence(&self) -> MutexGuard<'_, Presence> {
        self.presence.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The pending facts are on disk.
    pub(super) fn publish(&self, state: &mut ClubState) {
        state.confirm();
        self.head.set_stored(state.stored());
    }

    /// From the reports of its events' games, without loading any of them. Those who wait meanwhile share a reading.
    pub(super) async fn history(&self) -> Result<Arc<History>, Problem> {
        let asked = Instant::now();
        let mut known = self.history.lock().await;
        if let Some((_, history)) = known.as_ref().filter(|&&(read_at, _)| read_at >= asked) {
            return Ok(history.clone());
        }
        let read_at = Instant::now();
        let (events, mut rows): (Vec<EventId>, _) =
            (self.state.read().await.log.events().collect(), Vec::new());
        for event in events {
            rows.push((event, self.runtime.store.reports(&event.to_string()).await?));
        }
        let parse =
            move || HashMap::from_iter(rows.iter().map(|(event, rows)| (*event, parse_reports(rows))));
        let history = blocking(move || Arc::new(History::of(parse()))).await?;
        Ok(known.insert((read_at, history)).1.clone())
    }

    /// Reads whatever the store has beyond what is known here.
    pub(super) async fn catch_up(&self) -> Result<(), Problem> {
        let tails = self.state.read().await.tails();
        match loading::read_newer(&self.runtime.store, &tails).await? {
            Newer::Nothing => Ok(()),
            Newer::Entries(appends) => {
                let mut state = self.state.write().await;
                LogSet::read(&mut *state, &appends).map_err(|error| loading::unreadable(&error))?;
                self.publish(&mut state);
                Ok(())
            }
            Newer::Deleted => {
                self.head.close();
                Err(Problem::Reloading)
            }
        }
    }
}

/// It holds the club only while it works. News of writes is passed over, since each request catches up by itself.
async fn run(club: Weak<LiveClub>, mut inbox: Option<Inbox>) -> Option<()> {
    let mut checks = interval(CHECK_EVERY);
    let open = || club.upgrade().filter(|club| !club.is_closed());
    loop {
        tokio::select! {
            message = Inbox::next(&mut inbox) => open()?.presence().hear_peers(message),
            _ = checks.tick() => drop(open()?.catch_up().await),
        }
    }
}
