//! What a request works on, and the locks that it holds meanwhile.
//!
//! A club is locked before its event, and an event before its games: shared for a request to one game, so that its games go on side by side, and
//! exclusively for a change to the event itself. Under a shared lock, a game is locked before the next of its match.

use std::sync::Arc;

use branchess_model::{
    Attendance, Change, Command, Context, State,
    access::Digest,
    club::ClubState,
    event::{EventState, Reports, Undecided},
    game::{GameCommand, GameScope, GameState},
    log::LogSet,
};
use branchess_protocol::{Action, GameId, Problem};
use futures_util::future::try_join_all;
use tokio::sync::{OwnedMutexGuard, OwnedRwLockReadGuard, OwnedRwLockWriteGuard};

use super::{
    Runtime,
    live_club::LiveClub,
    live_event::LiveEvent,
    live_game::{LiveGame, LoadedGame},
    loading::{self, Head},
    rows,
};
use crate::store::Write;

pub(super) struct Scope {
    runtime: Runtime,
    /// Only for a command to the club itself.
    club: Option<Arc<LiveClub>>,
    event: Option<Arc<LiveEvent>>,
    is_exclusive: bool,
    /// The game that the request is for, if there is one, and then the others that it needs.
    games: Vec<Arc<LiveGame>>,
    is_for_a_game: bool,
    has_reports: bool,
}

enum EventGuard {
    Shared(OwnedRwLockReadGuard<EventState>),
    Exclusive(OwnedRwLockWriteGuard<EventState>),
}

/// Dropping it rolls back whatever has been applied and not stored.
pub(super) struct Locked {
    /// Before the event, so that they are released first.
    games: Vec<(Arc<LiveGame>, OwnedMutexGuard<LoadedGame>)>,
    event: Option<(Arc<LiveEvent>, EventGuard)>,
    club: Option<(Arc<LiveClub>, OwnedRwLockWriteGuard<ClubState>)>,
    reports: Option<Reports>,
    is_for_a_game: bool,
    has_pending: bool,
}

impl Scope {
    pub(super) fn of_game(game: &Arc<LiveGame>) -> Scope {
        let (runtime, event, games) = (game.runtime.clone(), game.event.clone(), vec![game.clone()]);
        Scope { event, games, is_for_a_game: true, ..Scope::empty(runtime) }
    }

    pub(super) fn of_event(event: &Arc<LiveEvent>) -> Scope {
        Scope { event: Some(event.clone()), ..Scope::empty(event.runtime.clone()) }
    }

    pub(super) fn of_club(club: &Arc<LiveClub>, event: Option<Arc<LiveEvent>>) -> Scope {
        Scope { club: Some(club.clone()), event, ..Scope::empty(club.runtime.clone()) }
    }

    fn empty(runtime: Runtime) -> Scope {
        Scope {
            runtime,
            club: None,
            event: None,
            is_exclusive: false,
            games: Vec::new(),
            is_for_a_game: false,
            has_reports: false,
        }
    }

    pub(super) fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    pub(super) fn is_exclusive(&self) -> bool {
        self.is_exclusive
    }

    pub(super) fn make_exclusive(&mut self) {
        self.is_exclusive = true;
    }

    pub(super) fn add_reports(&mut self) {
        self.has_reports = true;
    }

    pub(super) async fn add_games(&mut self, ids: Vec<GameId>) -> Result<(), Problem> {
        self.is_exclusive |= !self.is_for_a_game;
        for id in ids {
            self.games.push(LiveGame::get(&self.runtime, id).await?);
        }
        self.freshen().await
    }

    pub(super) async fn lock(&self) -> Result<Locked, Problem> {
        let club = match &self.club {
            Some(club) => Some((club.clone(), club.state.clone().write_owned().await)),
            None => None,
        };
        let event = match &self.event {
            Some(event) if self.is_exclusive => {
                Some((event.clone(), EventGuard::Exclusive(event.state.clone().write_owned().await)))
            }
            Some(event) => Some((event.clone(), EventGuard::Shared(event.state.clone().read_owned().await))),
            None => None,
        };
        let mut games = Vec::with_capacity(self.games.len());
        for game in &self.games {
            games.push((game.clone(), game.loaded.clone().lock_owned().await));
        }
        if self.heads().any(Head::is_closed) {
            return Err(Problem::Reloading);
        }
        let reports = match self.event.as_ref().filter(|_| self.has_reports) {
            Some(event) => Some(event.read_reports().await?),
            None => None,
        };
        Ok(Locked { games, event, club, reports, is_for_a_game: self.is_for_a_game, has_pending: false })
    }

    /// How many entries this node has of it all.
    pub(super) fn stored(&self) -> usize {
        self.heads().map(Head::stored).sum()
    }

    /// In the order of locking.
    fn heads(&self) -> impl Iterator<Item = &Head> {
        let (club, event) =
            (self.club.iter().map(|club| &club.head), self.event.iter().map(|event| event.head()));
        club.chain(event).chain(self.games.iter().map(|game| game.head()))
    }

    /// In a cluster, takes in all that any node has acknowledged by now. While the database is away, what is here must do.
    pub(super) async fn freshen(&self) -> Result<(), Problem> {
        if self.runtime.store.cluster().is_none() {
            return Ok(());
        }
        Box::pin(self.catch_up_with_other_nodes()).await
    }

    async fn catch_up_with_other_nodes(&self) -> Result<(), Problem> {
        let heads: Vec<&Head> = self.heads().collect();
        let mut is_behind = loading::find_behind(&self.runtime.store, heads).await.into_iter();
        if let Some(club) = self.club.as_ref().filter(|_| is_behind.next() == Some(true)) {
            club.catch_up().await?;
        }
        if let Some(event) = self.event.as_ref().filter(|_| is_behind.next() == Some(true)) {
            event.catch_up().await?;
        }
        let games = self.games.iter().zip(is_behind).filter(|&(_, is_behind)| is_behind);
        try_join_all(games.map(|(game, _)| game.catch_up())).await.map(drop)
    }

    /// After a write has found that a log has grown. Without a cluster, the command line has done that.
    pub(super) async fn catch_up(&self) -> Result<(), Problem> {
        if self.runtime.store.cluster().is_some() {
            return self.freshen().await;
        }
        if let Some(club) = &self.club {
            Box::pin(club.catch_up()).await?;
        }
        if let Some(event) = &self.event {
            Box::pin(event.catch_up()).await?;
        }
        Ok(())
    }
}

impl EventGuard {
    fn state(&self) -> &EventState {
        match self {
            EventGuard::Shared(state) => state,
            EventGuard::Exclusive(state) => state,
        }
    }

    fn state_mut(&mut self) -> Option<&mut EventState> {
        match self {
            EventGuard::Shared(_) => None,
            EventGuard::Exclusive(state) => Some(state),
        }
    }
}

impl Locked {
    pub(super) fn club(&self) -> Result<&ClubState, Problem> {
        self.club.as_ref().map(|(_, state)| &**state).ok_or(Problem::NoSuchClub)
    }

    pub(super) fn event(&self) -> Result<&EventState, Problem> {
        self.event.as_ref().map(|(_, guard)| guard.state()).ok_or(Problem::NoSuchEvent)
    }

    /// The game that the request is for.
    pub(super) fn game(&self) -> GameScope<'_> {
        GameScope::of(&self.games[0].1.state, self.event().ok())
    }

    /// The same, to change what is not stored, with the event that it reads.
    pub(super) fn game_mut(&mut self) -> (&mut LoadedGame, Option<&EventState>) {
        (&mut self.games[0].1, self.event.as_ref().map(|(_, guard)| guard.state()))
    }

    pub(super) fn spend_allowance(&mut self, command: &Command) -> Result<(), Problem> {
        let Command::Game(_, GameCommand::Act(token, action)) = command else { return Ok(()) };
        let Ok(seat) = self.game().seat_of(token) else { return Ok(()) };
        self.game_mut().0.rate_limits.spend(seat, action)
    }

    /// The sender of a command counts as present.
    pub(super) fn context_for(&mut self, command: &Command) -> Context {
        if let Some((club, _)) = &self.club {
            return club.runtime.context(Attendance::default());
        }
        match (command, &self.event) {
            (Command::Event(command), Some((event, guard))) => event.context_for(guard.state(), command),
            _ => {
                if let Command::Game(_, GameCommand::Act(token, _)) = command {
                    self.hear(token).ok();
                }
                let (game, event) = self.game_mut();
                game.release_delayed(event);
                let mut context = game.context();
                // What is decided about a team holds in its whole event, so someone at another table is not away.
                if let (
                    Command::Game(_, GameCommand::Act(token, Action::Manage { .. })),
                    Some((event, guard)),
                ) = (command, &self.event)
                    && let Ok(seat) = self.game().seat_of(token)
                {
                    context.attendance.add(event.hear(guard.state(), seat));
                }
                context
            }
        }
    }

    /// Notes that the holder of a token is at the game, and so at its event.
    pub(super) fn hear(&mut self, token: &Digest) -> Result<(), Problem> {
        let seat = self.game().seat_of(token)?;
        self.event.iter().for_each(|(event, _)| event.presence().hear(seat));
        self.game_mut().0.presence.hear(seat);
        Ok(())
    }

    pub(super) fn decide(&self, command: &Command, context: &Context) -> Result<Change, Undecided> {
        let games: Vec<&GameState> = self.games.iter().map(|(_, game)| &game.state).collect();
        let state = State {
            club: self.club().ok(),
            event: self.event().ok(),
            games: &games,
            reports: self.reports.as_ref(),
        };
        branchess_model::decide(state, command, context)
    }

    /// Returns what is to be stored, if anything is.
    pub(super) fn apply(&mut self, mut change: Change, context: &Context) -> Result<Option<Write>, Problem> {
        if change.is_empty() && !(self.is_for_a_game && self.games[0].1.row_is_stale) {
            return Ok(None);
        }
        self.has_pending = true;
        let new_event = self.club.as_mut().map(|(_, club)| branchess_model::apply_to_club(club, &mut change));
        let new_event = new_event.transpose()?.flatten();
        let event = self.event.as_mut().and_then(|(_, guard)| guard.state_mut());
        let mut games: Vec<&mut GameState> = self.games.iter_mut().map(|(_, game)| &mut game.state).collect();
        let mut created = branchess_model::apply(event, &mut games, change)?;

        let (event, mut games) = (self.event().ok(), self.games.iter().map(|(_, game)| &game.state));
        let mut write = rows::of_new(event.or(new_event.as_ref()), &mut created, context);
        self.club.iter().for_each(|(_, club)| write.absorb(rows::of_club(club)));
        if let Some(game) = self.is_for_a_game.then(|| games.next()).flatten() {
            write.absorb(rows::of_game(GameScope::of(game, event), context));
            write.decided = Some(context.stamp.uptime);
        }
        games.for_each(|game| write.absorb(rows::of_other_game(GameScope::of(game, event), context)));
        Ok(Some(write))
    }

    /// The write is on disk.
    pub(super) fn publish(&mut self) {
        self.has_pending = false;
        self.club.iter_mut().for_each(|(club, state)| club.publish(state));
        if let Some((event, EventGuard::Exclusive(state))) = &mut self.event {
            event.publish(state);
        }
        if self.is_for_a_game {
            self.games[0].1.row_is_stale = false;
        }
        let event = self.event.as_ref().map(|(_, guard)| guard.state());
        for (_, game) in &mut self.games {
            let news = game.publish(event);
            game.push_reminders(&news, event);
        }
    }

    /// Brings all that follows from the logs and from presence up to date.
    pub(super) fn refresh(&mut self) {
        let event = self.event.as_ref().map(|(_, guard)| guard.state());
        self.games.iter_mut().for_each(|(_, game)| game.refresh(event));
    }
}

impl Drop for Locked {
    fn drop(&mut self) {
        if self.has_pending {
            self.club.iter_mut().for_each(|(_, club)| club.roll_back());
            self.event.iter_mut().filter_map(|(_, guard)| guard.state_mut()).for_each(LogSet::roll_back);
            self.games.iter_mut().for_each(|(_, game)| game.state.roll_back());
        }
    }
}
