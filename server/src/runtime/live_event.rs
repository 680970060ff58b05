//! An event in memory: its state, who has been heard in it, and a task that watches for outages and hears other nodes.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use branchess_model::{
    Attendance, Command, Context,
    event::{EventCommand, EventState, Reports},
    log::{Append, LogSet},
    view,
};
use branchess_protocol::{EventId, Problem, SeatId};
use tokio::{
    sync::{RwLock, watch},
    time::{Instant, MissedTickBehavior, interval},
};

use super::{
    Runtime,
    loading::{self, Head, Newer},
    locks::Scope,
    presence::Presence,
    public_event::PublicEvent,
    registry::Closable,
    transact::transact,
};
use crate::cluster::{Inbox, PeerMessage, Peers};

/// How often the task looks for an outage, and for writes that it has not heard of.
const CHECK_EVERY: Duration = Duration::from_secs(1);

pub(super) struct LiveEvent {
    pub(super) id: EventId,
    pub(super) runtime: Runtime,
    pub(super) state: Arc<RwLock<EventState>>,
    /// Tells the event's games in memory that it has changed or closed.
    pub(super) changes: watch::Sender<()>,
    /// Joiners queue here, so that a turn never waits for `state` behind a crowd of them.
    pub(super) arrivals: tokio::sync::Mutex<()>,
    pub(super) public: tokio::sync::Mutex<Option<Arc<PublicEvent>>>,
    reports: tokio::sync::Mutex<Option<KnownReports>>,
    /// On any of its pages, and in any of its games.
    presence: Mutex<Presence>,
    head: Head,
}

struct KnownReports {
    read_at: Instant,
    /// How many entries the event had then.
    stored: usize,
    rows: Vec<(String, String)>,
    reports: Arc<Reports>,
}

impl Closable for LiveEvent {
    fn is_closed(&self) -> bool {
        self.head.is_closed()
    }
}

impl LiveEvent {
    pub(super) async fn get(runtime: &Runtime, id: EventId) -> Result<Arc<LiveEvent>, Problem> {
        runtime.events.get(id, || LiveEvent::load(runtime, id)).await
    }

    async fn load(runtime: &Runtime, id: EventId) -> Result<Arc<LiveEvent>, Problem> {
        let owner = EventState::log_name(id);
        let logs = Some(runtime.store.read_all(&owner).await?).filter(|logs| !logs.is_empty());
        let state = EventState::read(id, &logs.ok_or(Problem::NoSuchEvent)?);
        let mut state = state.map_err(|error| loading::damaged(&error))?;
        state.confirm();
        let (peers, inbox) = runtime.relay.as_ref().map(|relay| Peers::join(relay, owner.clone())).unzip();
        let event = Arc::new(LiveEvent {
            id,
            runtime: runtime.clone(),
            head: Head::new(owner, state.stored()),
            state: Arc::new(RwLock::new(state)),
            changes: watch::Sender::new(()),
            arrivals: ().into(),
            public: None.into(),
            reports: None.into(),
            presence: Presence::new(peers).into(),
        });
        tokio::spawn(run(Arc::downgrade(&event), inbox));
        Ok(event)
    }

    pub(super) fn head(&self) -> &Head {
        &self.head
    }

    pub(super) fn presence(&self) -> MutexGuard<'_, Presence> {
        self.presence.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn context_for(&self, state: &EventState, command: &EventCommand) -> Context {
        self.runtime.context(match command {
            EventCommand::Act(token, _) => {
                state.access.seat_of(token).map(|seat| self.hear(state, seat)).unwrap_or_default()
            }
            EventCommand::RunTimers => self.presence().attendance(),
            _ => Attendance::default(),
        })
    }

    /// Notes that someone is there, and returns who else of their team is.
    pub(super) fn hear(&self, state: &EventState, seat: SeatId) -> Attendance {
        let mut presence = self.presence();
        presence.hear(seat);
        presence.attendance_of(view::team::teammates(state, seat))
    }

    pub(super) async fn run_timers(self: &Arc<Self>) -> Result<(), Problem> {
        transact(Scope::of_event(self), Command::Event(EventCommand::RunTimers), |_, _| Ok(())).await
    }

    /// The pending facts are on disk.
    pub(super) fn publish(&self, state: &mut EventState) {
        if state.confirm() {
            self.head.set_stored(state.stored());
            self.changes.send_replace(());
        }
    }

    pub(super) async fn read_reports(&self) -> Result<Reports, Problem> {
        Ok(parse_reports(&self.runtime.store.reports(&self.id.to_string()).await?))
    }

    /// As read since the event last changed, and at most `age` before now. They are the same `Arc` for as long as all
    /// that follows from them is the same, which under a delay changes with time alone.
    pub(super) async fn reports(&self, state: &EventState, age: Duration) -> Result<Arc<Reports>, Problem> {
        let asked = Instant::now();
        let mut known = self.reports.lock().await;
        let (read_at, stored) = (Instant::now(), self.head.stored());
        known.take_if(|known| known.stored != stored);
        if let Some(known) = known.as_ref().filter(|known| known.read_at + age > asked) {
            return Ok(known.reports.clone());
        }
        let rows = self.runtime.store.reports(&self.id.to_string()).await?;
        let same = known.take().filter(|known| known.rows == rows && state.log.setup.games.delay_s == 0);
        let reports = same.map_or_else(|| Arc::new(parse_reports(&rows)), |known| known.reports);
        Ok(known.insert(KnownReports { read_at, stored, rows, reports }).reports.clone())
    }

    /// Reads whatever the store has beyond what is known here.
    pub(super) async fn catch_up(&self) -> Result<(), Problem> {
        let tails = self.state.read().await.tails();
        match loading::read_newer(&self.runtime.store, &tails).await? {
            Newer::Nothing => Ok(()),
            Newer::Entries(appends) => self.take_in(&appends).await,
            Newer::Deleted => {
                self.close();
                Err(Problem::NoSuchEvent)
            }
        }
    }

    async fn take_in(&self, appends: &[Append]) -> Result<(), Problem> {
        let mut state = self.state.write().await;
        let rewrites = state.access.rewrites;
        LogSet::read(&mut *state, appends).map_err(|error| loading::unreadable(&error))?;
        self.publish(&mut state);
        if state.access.rewrites != rewrites {
            self.close();
            return Err(Problem::Reloading);
        }
        Ok(())
    }

    /// With its games.
    pub(super) fn close(&self) {
        self.head.close();
        self.changes.send_replace(());
    }

    async fn hear_peers(&self, message: Option<PeerMessage>) {
        let is_in_step = match message {
            Some(PeerMessage::Stored(appends)) => {
                metrics::counter!("branchess_news_heard_total").increment(1);
                self.take_in(&appends).await.is_ok()
            }
            Some(PeerMessage::Grown) => false,
            message => {
                self.presence().hear_peers(message);
                true
            }
        };
        if !is_in_step {
            self.catch_up().await.ok();
        }
    }
}

/// A game whose report cannot be read counts as not yet played.
pub(super) fn parse_reports(rows: &[(String, String)]) -> Reports {
    let parse = |(game, report): &(String, String)| {
        Some((
            game.parse().ok()?,
            serde_json::from_str(report).map_err(|error| loading::damaged(&error)).ok()?,
        ))
    };
    rows.iter().filter_map(parse).collect()
}

/// It holds the event only while it works. A failure is logged where it happens, and tried again at the next check.
async fn run(event: Weak<LiveEvent>, mut inbox: Option<Inbox>) -> Option<()> {
    let mut checks = interval(CHECK_EVERY);
    checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    checks.reset();
    let open = || event.upgrade().filter(|event| !event.is_closed());
    loop {
        tokio::select! {
            message = Inbox::next(&mut inbox) => open()?.hear_peers(message).await,
            _ = checks.tick() => {
                let event = open()?;
                if !event.runtime.store.is_stalled() && event.catch_up().await.is_ok() {
                    event.run_timers().await.ok();
                }
            }
        }
    }
}
