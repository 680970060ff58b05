//! A game in memory: its state, those who are connected to it, and a task that runs its timers and hears other nodes.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use branchess_model::{
    Command, Context, CrowdVotes,
    event::EventState,
    game::{GameCommand, GameNews, GameScope, GameState, Vote},
    log::{Append, LogSet},
    view::{self, coverage::Viewer, index},
};
use branchess_protocol::{GameId, Hold, Problem, Seq};
use branchess_rules::Millis;
use futures_util::future::OptionFuture;
use tokio::{
    sync::{Mutex, Notify, watch},
    task::AbortHandle,
    time::{Instant, sleep, sleep_until},
};

use super::{
    Runtime,
    analyst::Analyst,
    built_once::Answers,
    computer_team::ComputerTeam,
    coverage::Coverage,
    crowd::{self, Crowd},
    live_event::LiveEvent,
    loading::{self, Head, Newer},
    locks::{Locked, Scope},
    marks::Marks,
    presence::Presence,
    pushes,
    rate_limits::RateLimits,
    registry::Closable,
    subscribers::Subscribers,
    transact::transact,
};
use crate::cluster::{Inbox, Mark, PeerMessage, Peers};

/// How long a timer waits before trying a failed write again.
const RETRY: Duration = Duration::from_millis(500);
/// How often a game that waits for its teams looks at whether one of their sockets has been heard.
const LOOK_FOR_TEAMS: Millis = 250;

pub(super) struct LiveGame {
    pub(super) id: GameId,
    pub(super) runtime: Runtime,
    pub(super) event: Option<Arc<LiveEvent>>,
    pub(super) loaded: Arc<Mutex<LoadedGame>>,
    /// Readers and joiners queue here, so that a turn never waits for `loaded` behind many of them.
    pub(super) arrivals: Mutex<()>,
    head: Arc<Head>,
    /// Has the task refresh the game.
    pub(super) wake: Arc<Notify>,
}

pub(super) struct LoadedGame {
    pub(super) state: GameState,
    pub(super) presence: Presence,
    pub(super) marks: Marks,
    pub(super) subscribers: Subscribers,
    pub(super) coverage: Coverage,
    pub(super) answers: Answers,
    pub(super) rate_limits: RateLimits,
    pub(super) computer_team: ComputerTeam,
    pub(super) analyst: Analyst,
    pub(super) crowd: Crowd,
    /// The game's stored row no longer follows from its logs and the time.
    pub(super) row_is_stale: bool,
    last_takeback: Seq,
    /// Sends the latest reminder. The next one takes its place.
    pushing: Option<AbortHandle>,
    /// The task runs the timers then, or earlier. It ends when this is dropped.
    alarm: watch::Sender<Option<Instant>>,
    head: Arc<Head>,
    runtime: Runtime,
    game: Weak<LiveGame>,
}

impl Closable for LiveGame {
    fn is_closed(&self) -> bool {
        self.head.is_closed() || self.event.as_ref().is_some_and(|event| event.is_closed())
    }
}

impl LiveGame {
    pub(super) async fn get(runtime: &Runtime, id: GameId) -> Result<Arc<LiveGame>, Problem> {
        runtime.games.get(id, || LiveGame::load(runtime, id)).await
    }

    async fn load(runtime: &Runtime, id: GameId) -> Result<Arc<LiveGame>, Problem> {
        let owner = GameState::log_name(id);
        let logs = Some(runtime.store.read_all(&owner).await?).filter(|logs| !logs.is_empty());
        let state = GameState::read(id, &logs.ok_or(Problem::NoSuchGame)?);
        let mut state = state.map_err(|error| loading::damaged(&error))?;
        let event = state.play.setup.event.as_ref().map(|fixture| LiveEvent::get(runtime, fixture.id));
        let event = OptionFuture::from(event).await.transpose()?;

        let history = state.confirm().public;
        let (peers, inbox) = runtime.relay.as_ref().map(|relay| Peers::join(relay, owner.clone())).unzip();
        let (head, wake) = (Arc::new(Head::new(owner, state.stored())), Arc::new(Notify::new()));
        let (alarm, alarms) = watch::channel(Some(Instant::now()));
        let event_changes = event.as_ref().map(|event| event.changes.subscribe());
        let game = Arc::new_cyclic(|game| {
            let mut loaded = LoadedGame {
                presence: Presence::new(peers),
                marks: Marks::default(),
                subscribers: Subscribers::new(),
                coverage: Coverage::default(),
                answers: Answers::default(),
                rate_limits: RateLimits::new(runtime.has_rate_limits),
                computer_team: ComputerTeam::default(),
                analyst: Analyst::default(),
                crowd: Crowd::default(),
                row_is_stale: false,
                last_takeback: state.play.last_takeback,
                pushing: None,
                alarm,
                head: head.clone(),
                runtime: runtime.clone(),
                game: game.clone(),
                state,
            };
            loaded.subscribers.send_events(&history, loaded.state.is_delayed());
            loaded.release_delayed(None);
            let (runtime, loaded) = (runtime.clone(), Arc::new(Mutex::new(loaded)));
            LiveGame { id, runtime, event, loaded, arrivals: Mutex::default(), head, wake: wake.clone() }
        });
        tokio::spawn(run(Arc::downgrade(&game), alarms, wake, event_changes, inbox));
        Ok(game)
    }

    pub(super) fn head(&self) -> &Head {
        &self.head
    }

    pub(super) async fn lock(self: &Arc<Self>) -> Result<Locked, Problem> {
        Scope::of_game(self).lock().await
    }

    pub(super) async fn lock_to_read(self: &Arc<Self>) -> Result<Locked, Problem> {
        let _place = self.arrivals.lock().await;
        self.lock().await
    }

    pub(super) async fn command(self: &Arc<Self>, command: GameCommand) -> Result<(), Problem> {
        transact(Scope::of_game(self), Command::Game(self.id, command), |_, _| Ok(())).await
    }

    /// Reads whatever the store has beyond what is known here.
    pub(super) async fn catch_up(self: &Arc<Self>) -> Result<(), Problem> {
        let tails = self.lock().await?.game().tails();
        match loading::read_newer(&self.runtime.store, &tails).await? {
            Newer::Nothing => Ok(()),
            Newer::Entries(appends) => self.take_in(&appends).await,
            Newer::Deleted => {
                self.close().await;
                Err(Problem::NoSuchGame)
            }
        }
    }

    async fn take_in(self: &Arc<Self>, appends: &[Append]) -> Result<(), Problem> {
        let mut locked = self.lock().await?;
        let (game, event) = locked.game_mut();
        LogSet::read(&mut game.state, appends).map_err(|error| loading::unreadable(&error))?;
        game.publish(event);
        game.refresh(event);
        Ok(())
    }

    /// Its sockets are told to connect again.
    pub(super) async fn close(&self) {
        self.head.close();
        let mut game = self.loaded.lock().await;
        (game.subscribers, game.coverage) = (Subscribers::new(), Coverage::default());
        (game.computer_team, game.analyst, game.crowd) = Default::default();
    }

    /// For a game whose row says that it is due by an uptime. If it is not, the row is corrected.
    pub(super) async fn check_due(self: &Arc<Self>, by: Millis) -> Result<(), Problem> {
        let mut locked = self.lock().await?;
        let context = locked.game_mut().0.context();
        let is_due = index::due(locked.game(), &context).is_some_and(|due| due <= by);
        locked.game_mut().0.row_is_stale |= !is_due;
        locked.refresh();
        Ok(())
    }

    /// They may be for a turn that this node has not heard of yet.
    async fn hear_votes(self: &Arc<Self>, votes: &[Vote]) -> Result<(), Problem> {
        let mut locked = self.lock().await?;
        if !votes.iter().all(|vote| vote.is_for(&locked.game().play)) {
            drop(locked);
            self.catch_up().await?;
            locked = self.lock().await?;
        }
        let (game, event) = locked.game_mut();
        game.crowd.merge(&game.state.play, votes);
        game.refresh(event);
        Ok(())
    }

    /// `None` is the time for this node's own report. If the store cannot be read now, the scheduler comes back to it.
    async fn hear(self: &Arc<Self>, message: Option<PeerMessage>) -> Result<(), Problem> {
        match message {
            Some(PeerMessage::Stored(appends)) => {
                metrics::counter!("branchess_news_heard_total").increment(1);
                if self.take_in(&appends).await.is_err() {
                    self.catch_up().await?;
                }
            }
            Some(PeerMessage::Grown) => self.catch_up().await?,
            Some(PeerMessage::Votes(votes)) => self.hear_votes(&votes).await?,
            message => {
                let mut locked = self.lock().await?;
                let (game, event) = locked.game_mut();
                match &message {
                    Some(PeerMessage::Mark(mark)) => game.show(mark.clone(), event),
                    Some(PeerMessage::Hello) => {
                        game.marks.all().for_each(|mark| game.presence.tell_peers(mark));
                        game.crowd.tell_all(&game.presence);
                    }
                    _ => {}
                }
                game.presence.hear_peers(message);
                game.refresh(event);
            }
        }
        Ok(())
    }
}

/// It holds the game only while it works, so that an idle game can leave memory.
async fn run(
    game: Weak<LiveGame>,
    mut alarms: watch::Receiver<Option<Instant>>,
    wake: Arc<Notify>,
    mut event_changes: Option<watch::Receiver<()>>,
    mut inbox: Option<Inbox>,
) -> Option<()> {
    loop {
        let alarm = *alarms.borrow_and_update();
        let event_changed = OptionFuture::from(event_changes.as_mut().map(watch::Receiver::changed));
        tokio::select! {
            changed = alarms.changed() => changed.ok()?,
            Some(()) = OptionFuture::from(alarm.map(sleep_until)) => {
                if Box::pin(run_timers(game.upgrade()?)).await.is_err() {
                    sleep(RETRY).await;
                    wake.notify_one();
                }
            }
            message = Inbox::next(&mut inbox) => drop(Box::pin(game.upgrade()?.hear(message)).await),
            () = wake.notified() => Box::pin(refresh(game.upgrade()?)).await?,
            Some(_) = event_changed => Box::pin(refresh(game.upgrade()?)).await?,
        }
    }
}

async fn run_timers(game: Arc<LiveGame>) -> Result<(), Problem> {
    game.loaded.lock().await.alarm.send_replace(None);
    game.command(GameCommand::RunTimers).await
}

/// `None` for a game that is closed, as when its event has been deleted.
async fn refresh(game: Arc<LiveGame>) -> Option<()> {
    let refreshed = game.lock().await.map(|mut locked| locked.refresh()).ok();
    if refreshed.is_none() {
        game.close().await;
    }
    refreshed
}

impl LoadedGame {
    pub(super) fn context(&mut self) -> Context {
        let context = self.runtime.context(self.presence.attendance());
        let settling =
            |peers: &Peers| if peers.have_been_heard() { crowd::SETTLING } else { crowd::SETTLING_ALONE };
        let votes = CrowdVotes {
            tally: self.crowd.tally(&self.state.play),
            settling_ms: self.presence.peers().map_or(0, settling),
        };
        Context { stamp: self.state.in_order(context.stamp), votes, ..context }
    }

    /// Gives the spectators of a delayed game the events that are old enough, and with them the coverage.
    pub(super) fn release_delayed(&mut self, event: Option<&EventState>) {
        let now = self.runtime.store.uptime();
        let events = self.state.release_delayed(now);
        self.row_is_stale |= !events.is_empty();
        self.subscribers.send_delayed(&events);
        if !events.is_empty() && self.coverage.has(Viewer::Public) {
            self.subscribers.send_coverage(self.coverage.refresh(GameScope::of(&self.state, event), now));
        }
    }

    /// The pending facts are on disk: tells those who may know.
    pub(super) fn publish(&mut self, event: Option<&EventState>) -> GameNews {
        let news = self.state.confirm();
        self.head.set_stored(self.state.stored());
        metrics::counter!("branchess_events_total").increment(news.public.len() as u64);
        self.subscribers.publish(GameScope::of(&self.state, event), &news);
        // After a takeback the same branch and ply can come to mean another position.
        if std::mem::replace(&mut self.last_takeback, self.state.play.last_takeback) != self.last_takeback {
            self.marks.erasers().into_iter().for_each(|mark| self.show(mark, event));
        }
        news
    }

    /// For the node that has stored the facts.
    pub(super) fn push_reminders(&mut self, news: &GameNews, event: Option<&EventState>) {
        let due = view::absence::pushes(GameScope::of(&self.state, event), news);
        let due = Vec::from_iter(due.into_iter().filter(|_| self.rate_limits.spend_on_a_push().is_ok()));
        if !due.is_empty() {
            let task = tokio::spawn(pushes::send(self.runtime.clone(), due));
            self.pushing.replace(task.abort_handle()).inspect(AbortHandle::abort);
        }
    }

    pub(super) fn show(&mut self, mark: Mark, event: Option<&EventState>) {
        let game = GameScope::of(&self.state, event);
        if let Some((side, message)) = self.marks.put(game, mark) {
            self.subscribers.send_private(game, view::room::Readers::Room(side), &message);
        }
    }

    /// Brings all that follows from the logs and from presence up to date: views, the engines, the alarm.
    pub(super) fn refresh(&mut self, event: Option<&EventState>) {
        let context = self.context();
        let (game, now) = (GameScope::of(&self.state, event), context.stamp.uptime);
        self.subscribers.refresh(game, &context);
        self.presence.report_changes();
        self.crowd.refresh(&game.play, &self.game, &mut self.subscribers, &self.presence, now);
        self.subscribers.send_coverage(self.coverage.refresh(game, now));
        self.computer_team.follow(&game.play, &self.game, &self.runtime, now);
        self.analyst.follow(&game, &self.game, &self.runtime, self.coverage.awaits_evaluation(game));

        let looks_for_teams =
            game.play.is_held(Hold::Outage) && !game.play.phase().has_ended() && self.presence.has_sockets();
        let due = [
            index::timers_due(game, &context),
            view::coverage::next_scene(game, now),
            self.crowd.due(),
            context.attendance.next_absence_ms().map(|wait| now + wait),
            looks_for_teams.then_some(now + LOOK_FOR_TEAMS),
            self.row_is_stale.then_some(now),
        ];
        let Some(due) = due.into_iter().flatten().min() else { return };
        let at = Instant::now() + Duration::from_millis(due.saturating_sub(now));
        // An alarm that has become too early stays, which costs less than waking the task for each turn.
        self.alarm.send_if_modified(|alarm| {
            let is_earlier = alarm.is_none_or(|alarm| at < alarm);
            *alarm = if is_earlier { Some(at) } else { *alarm };
            is_earlier
        });
    }
}
