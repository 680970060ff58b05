//! Events in use. One request at a time works on each, and the store's guard settles any race with another process.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use branchess_protocol::{CodeAnswer, CreatedEvent, EventId, EventSummary, Fault, GameId, NewEvent, Problem};
use tokio::{
    sync::{Mutex as Turnstile, OwnedMutexGuard},
    task::block_in_place,
    time::Instant,
};

use super::{
    sitting::{self, Sitting},
    state::{Event, Fact, log_name},
    view::{Lens, Reading},
};
use crate::{
    game::{
        Games, Order, Report, Workbench,
        secret::{self, Digest},
    },
    store::{Log, Store, StoreError},
};

/// How often a change is decided again when a game or another process has written first.
const ATTEMPTS: usize = 25;
const RECENT: Duration = Duration::from_millis(400);
const IDLE: Duration = Duration::from_secs(60);
const LISTED: u32 = 24;
/// The standings of more take long enough to hold up the games that share a thread with them.
const MANY_GAMES: usize = 500;

#[derive(Clone)]
pub(crate) struct Events {
    pub(super) store: Store,
    pub(super) games: Games,
    slots: Arc<Mutex<HashMap<EventId, Slot>>>,
}

type Slot = Arc<Turnstile<Option<Known>>>;

struct Known {
    log: Log<Event>,
    reports: HashMap<GameId, Report>,
    read_at: Instant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Freshness {
    Exact,
    /// For pages that ask again and again: a whole hall of them then costs the database little.
    Recent,
}

pub(crate) fn no_such_event() -> Problem {
    Fault::NotFound.because("There is no such event on this server. Check the link.")
}

fn damaged(cause: &dyn std::fmt::Display) -> Problem {
    tracing::error!(%cause, "a stored event cannot be read");
    Fault::Unavailable.because("This event's stored log cannot be read. The server's own log says why.")
}

impl Known {
    async fn load(store: &Store, id: EventId, earlier: Option<Known>) -> Result<Known, Problem> {
        let caught_up = match earlier {
            Some(earlier) => earlier.caught_up(store).await?,
            None => None,
        };
        let mut log = match caught_up {
            Some(log) => log,
            None => match store.read([(&log_name(id), 0)]).await? {
                [entries] if entries.is_empty() => return Err(no_such_event()),
                [entries] => Event::read(id, &entries).map_err(|cause| damaged(&cause))?,
            },
        };
        log.confirm();
        let mut reports = HashMap::new();
        for (game, report) in store.reports(&id.to_string()).await? {
            let report = serde_json::from_str(&report).map_err(|error| damaged(&error))?;
            reports.insert(game.parse().map_err(|error| damaged(&error))?, report);
        }
        Ok(Known { log, reports, read_at: Instant::now() })
    }

    /// `None` if another node has deleted the event, and perhaps restored it.
    async fn caught_up(self, store: &Store) -> Result<Option<Log<Event>>, Problem> {
        let mut log = self.log;
        log.roll_back();
        let (name, len) = log.head();
        let [entries] = store.read([(name, len - 1)]).await?;
        let Some((_, fresh)) = entries.split_first().filter(|(last, _)| log.ends_with(last)) else {
            return Ok(None);
        };
        log.read(fresh).map_err(|damage| damaged(&damage))?;
        Ok(Some(log))
    }

    /// Its games' reports may be a little old, but not its own log: a token from another node must work at once.
    async fn is_recent(&self, store: &Store) -> bool {
        let (name, len) = self.log.head();
        self.read_at.elapsed() < RECENT
            && store.lengths([name.to_owned()]).await.is_none_or(|stored| stored == [len])
    }
}

impl Events {
    pub(crate) fn new(store: Store, games: Games) -> Events {
        Events { store, games, slots: Arc::default() }
    }

    pub(crate) async fn create(&self, request: &NewEvent) -> Result<CreatedEvent, Problem> {
        let (created, write) = sitting::found(request, self.store.stamp())?;
        self.store.write(write).await?;
        Ok(created)
    }

    pub(crate) async fn listed(&self) -> Result<Vec<EventSummary>, Problem> {
        Ok(summaries(&self.store.listed_events(LISTED).await?))
    }

    pub(crate) async fn all(store: &Store) -> Result<Vec<EventSummary>, Problem> {
        Ok(summaries(&store.all_events().await?))
    }

    pub(crate) async fn redeem(&self, typed: &str) -> Result<CodeAnswer, Problem> {
        let code: String = typed.to_uppercase().chars().filter(|c| c.is_alphanumeric()).collect();
        let wrong = || Fault::BadInvite.because("No team has this code. Check it against your card.");
        let event =
            self.store.event_of_code(&code).await?.and_then(|id| id.parse().ok()).ok_or_else(wrong)?;
        self.read(event, Freshness::Exact, |reading| {
            let team = reading.event.people.teams.iter().find(|team| team.code == code).ok_or_else(wrong)?;
            Ok(CodeAnswer { event, invite: team.invite.clone() })
        })
        .await
    }

    /// `look` gets the public's reading.
    pub(crate) async fn read<T>(
        &self,
        id: EventId,
        freshness: Freshness,
        look: impl FnOnce(Reading) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut slot = self.enter(id).await;
        let known = match slot.take() {
            Some(known) if freshness == Freshness::Recent && known.is_recent(&self.store).await => known,
            earlier => Known::load(&self.store, id, earlier).await?,
        };
        let Known { log, reports, .. } = slot.insert(known);
        let look = || look(Reading { event: log, reports, now: self.store.stamp(), lens: Lens::Public });
        if reports.len() > MANY_GAMES { block_in_place(look) } else { look() }
    }

    /// Stores what `decide` adds to the event and orders of its games. It goes on even if its caller goes away.
    pub(crate) async fn change<T: Send + 'static>(
        &self,
        id: EventId,
        decide: impl Fn(&mut Sitting) -> Result<T, Problem> + Send + Sync + 'static,
    ) -> Result<T, Problem> {
        let events = self.clone();
        let changing = tokio::spawn(async move {
            let (mut slot, mut bench) = (events.enter(id).await, Workbench::new(&events.games));
            for _ in 0..ATTEMPTS {
                let known = Known::load(&events.store, id, slot.take()).await?;
                let known = slot.insert(known);
                match events.attempt(known, &mut bench, &decide).await {
                    Ok(Some(decision)) => return Ok(decision),
                    Ok(None) => known.log.roll_back(),
                    Err(problem) => return Err(problem).inspect_err(|_| known.log.roll_back()),
                }
            }
            Err(StoreError::Conflict.into())
        });
        changing.await.map_err(|_| Fault::Unavailable.because("The event could not be changed."))?
    }

    /// `None` if something else has written first.
    async fn attempt<T>(
        &self,
        known: &mut Known,
        bench: &mut Workbench,
        decide: &impl Fn(&mut Sitting) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let (stamp, before, games) =
            (self.store.stamp(), known.log.people.clone(), Vec::from_iter(known.log.games()));
        let mut sitting = Sitting { log: &mut known.log, reports: &known.reports, stamp, orders: Vec::new() };
        sitting.recover()?;
        let decision = decide(&mut sitting)?;
        let (mut orders, log) = (sitting.orders, &mut known.log);
        if log.unstored() == 0 && orders.is_empty() {
            return Ok(Some(decision));
        }
        if log.people != before {
            let lists = games
                .into_iter()
                .map(|(game, teams)| (game, [before.guests(teams), log.people.guests(teams)]));
            orders.extend(
                lists
                    .filter(|(_, [old, new])| old != new)
                    .map(|(game, lists)| (game, Order::Reseat(Box::new(lists)))),
            );
        }

        let mut write = bench.prepare(&orders, stamp).await?;
        write.absorb(log.write());
        let starts_a_game =
            write.games.iter().any(|game| game.fixture.as_ref().is_some_and(|fixture| fixture.running));
        match self.games.write(write).await {
            Err(StoreError::Conflict) => return Ok(None),
            stored => stored?,
        }
        log.confirm();
        // The games' reports have changed too.
        known.read_at -= RECENT;
        if starts_a_game {
            self.games.computer.note_round(true);
        }
        self.games.refresh(orders.iter().map(|&(game, _)| game)).await;
        Ok(Some(decision))
    }

    /// Removes the event and its games, with every name and message in them.
    pub(crate) async fn delete(&self, id: EventId, token: String) -> Result<(), Problem> {
        let events = self.clone();
        let deleting = tokio::spawn(async move {
            let mut slot = events.enter(id).await;
            let Known { log, reports, .. } = Known::load(&events.store, id, slot.take()).await?;
            Reading { event: &log, reports: &reports, now: events.store.stamp(), lens: Lens::Live }
                .organiser(&token)?;
            events.store.erase_event(&id.to_string()).await?;
            for game in reports.into_keys() {
                events.games.forget(game).await;
            }
            Ok(())
        });
        deleting.await.map_err(|_| Fault::Unavailable.because("The event could not be deleted."))?
    }

    /// Makes a new organiser's token, which a server takes up within a second of running.
    pub(crate) async fn recover(store: &Store, id: EventId) -> Result<String, Problem> {
        let (mut log, token) = (Known::load(store, id, None).await?.log, secret::fresh());
        log.push(store.stamp(), Fact::Recovered(Some(Digest::of(&token))))?;
        store.write(log.write()).await?;
        Ok(token)
    }

    async fn enter(&self, id: EventId) -> OwnedMutexGuard<Option<Known>> {
        let slot = self.slots().entry(id).or_default().clone();
        slot.lock_owned().await
    }

    pub(super) fn sweep(&self) {
        let is_recent =
            |known: &Option<Known>| known.as_ref().is_some_and(|known| known.read_at.elapsed() < IDLE);
        self.slots().retain(|_, slot| {
            Arc::strong_count(slot) > 1 || slot.try_lock().is_ok_and(|known| is_recent(&known))
        });
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<EventId, Slot>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn summaries(rows: &[String]) -> Vec<EventSummary> {
    rows.iter().filter_map(|row| serde_json::from_str(row).map_err(|error| damaged(&error)).ok()).collect()
}
