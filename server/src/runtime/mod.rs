//! Runs the model: loads games, events and clubs, stores what it decides, and tells those who are watching.
//!
//! Every change goes through [`transact`]. What is in memory is a [`LiveGame`], a [`LiveEvent`] or a [`LiveClub`], and
//! stays there while anyone holds a handle to it.

mod analyst;
mod archive;
mod built_once;
mod club_handle;
mod coach;
mod computer_team;
mod coverage;
mod crowd;
mod erasing;
mod event_handle;
mod game_handle;
mod live_club;
mod live_event;
mod live_game;
mod loading;
mod locks;
mod marks;
mod presence;
mod public_event;
mod pushes;
mod rate_limits;
mod registry;
mod rows;
mod scheduler;
mod snapshots;
mod subscribers;
mod transact;
mod upgrade;

use std::{ops::Deref, sync::Arc};

use branchess_model::{
    Attendance, Context, CrowdVotes, club,
    event::{self, EventState},
    game::{self, GameScope, GameState},
    view,
};
use branchess_protocol::{
    ClubId, ClubSummary, CodeAnswer, CreatedClub, CreatedEvent, CreatedGame, EventId, EventSummary, GameId,
    GameList, GameSummary, NewClub, NewEvent, NewGame, Problem,
};
use branchess_rules::{BySide, Game, Millis};
use serde::de::DeserializeOwned;
use tokio::sync::OnceCell;

pub(crate) use self::{
    archive::{unpack_club, unpack_event},
    club_handle::ClubHandle,
    event_handle::{EventHandle, Freshness},
    game_handle::{GameHandle, SubscribeOptions},
    presence::Liveness,
    rate_limits::Allowance,
    subscribers::{Feed, Subscription},
    upgrade::upgrade,
};
use self::{live_club::LiveClub, live_event::LiveEvent, live_game::LiveGame, registry::Registry};
use crate::{
    cluster::{self, Partition, Relay},
    engine::Computer,
    push::{Pusher, SigningKey},
    store::{Listing, Store, StoreError, Write},
};

/// How many games of each kind, and how many events, the lobby lists.
const LISTED: u32 = 24;
/// A round in which nothing has happened for this long no longer counts as being played.
const ABANDONED: Millis = 6 * 3_600_000;

#[derive(Clone)]
pub(crate) struct Runtime(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) store: Store,
    pub(crate) computer: Computer,
    pub(crate) partition: Partition,
    relay: Option<Relay>,
    pusher: Pusher,
    signing_key: OnceCell<SigningKey>,
    has_rate_limits: bool,
    games: Registry<GameId, LiveGame>,
    events: Registry<EventId, LiveEvent>,
    clubs: Registry<ClubId, LiveClub>,
}

/// New logs that are not stored yet, and what their creator is told once they are.
pub(crate) struct Prepared<T> {
    write: Write,
    created: T,
}

impl Deref for Runtime {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Runtime {
    pub(crate) fn new(
        store: Store,
        relay: Option<Relay>,
        computer: Computer,
        pusher: Pusher,
        has_rate_limits: bool,
    ) -> Runtime {
        let (partition, signing_key, games, events, clubs) = Default::default();
        Runtime(Arc::new(Shared {
            store,
            computer,
            partition,
            relay,
            pusher,
            signing_key,
            has_rate_limits,
            games,
            events,
            clubs,
        }))
    }

    /// What is loaded holds the runtime, so neither is freed without this.
    pub(crate) fn unload(&self) {
        self.games.clear();
        self.events.clear();
        self.clubs.clear();
    }

    /// The game, with all that has been acknowledged of it on any node.
    pub(crate) async fn game(&self, id: GameId) -> Result<GameHandle, Problem> {
        GameHandle::fresh(LiveGame::get(self, id).await?).await
    }

    /// The event, likewise.
    pub(crate) async fn event(&self, id: EventId) -> Result<EventHandle, Problem> {
        EventHandle::fresh(LiveEvent::get(self, id).await?).await
    }

    /// The club, likewise.
    pub(crate) async fn club(&self, id: ClubId) -> Result<ClubHandle, Problem> {
        ClubHandle::fresh(self, id).await
    }

    /// The invite of the team or the club member whose card has this code.
    pub(crate) async fn invite_of_code(&self, typed: &str) -> Result<CodeAnswer, Problem> {
        let code: String = typed.to_uppercase().chars().filter(|c| c.is_alphanumeric()).collect();
        let owner = self.store.owner_of_code(&code).await?.ok_or(Problem::BadCode)?;
        if let Some(club) = owner.strip_prefix("club/") {
            let club = self.club(club.parse().map_err(|_| Problem::BadCode)?).await?;
            return club.state(|club, _| view::club::by_code(club, &code)).await;
        }
        let event = self.event(owner.parse().map_err(|_| Problem::BadCode)?).await?;
        event.state(|event| view::team::by_code(event, &code)).await
    }

    pub(crate) async fn create_game(&self, request: &NewGame) -> Result<CreatedGame, Problem> {
        if request.computer.is_some() {
            self.note_rounds().await?;
        }
        self.keep_game(self.prepare_game(request, None)?).await
    }

    /// With `earlier`, the game goes on from that one. It is played through again, which may take a while.
    pub(crate) fn prepare_game(
        &self,
        request: &NewGame,
        earlier: Option<&Game>,
    ) -> Result<Prepared<CreatedGame>, Problem> {
        self.prepared(|context| game::create::standalone(request, earlier, context))
    }

    pub(crate) async fn keep_game(&self, prepared: Prepared<CreatedGame>) -> Result<CreatedGame, Problem> {
        self.write(prepared.write).await?;
        metrics::counter!("branchess_games_created_total").increment(1);
        Ok(prepared.created)
    }

    /// Starts a game of the computer against itself.
    pub(crate) async fn exhibit(&self, level: u8) -> Result<GameId, Problem> {
        Ok(self.keep_game(self.prepared(|context| game::create::exhibition(level, context))?).await?.id)
    }

    fn prepared(
        &self,
        create: impl FnOnce(&Context) -> Result<GameState, Problem>,
    ) -> Result<Prepared<CreatedGame>, Problem> {
        let context = self.context(Attendance::default());
        let mut game = create(&context)?;
        if game.play.setup.computer != BySide::default() {
            self.computer.has_time_for_a_new_game()?;
        }
        let created =
            CreatedGame { id: game.play.id, invites: view::game::first_invites(GameScope::of(&game, None)) };
        Ok(Prepared { write: rows::of_new(None, std::slice::from_mut(&mut game), &context), created })
    }

    /// A large roster takes a while.
    pub(crate) fn prepare_event(
        &self,
        request: &NewEvent,
        by_a_stranger: bool,
    ) -> Result<Prepared<CreatedEvent>, Problem> {
        let context = self.context(Attendance::default());
        let (mut event, token): (EventState, _) = event::create::event(request, &context)?;
        event.host(by_a_stranger, context.stamp)?;
        Ok(Prepared {
            write: rows::of_new(Some(&event), &mut [], &context),
            created: view::event::created(&event, token),
        })
    }

    pub(crate) async fn keep_event(&self, prepared: Prepared<CreatedEvent>) -> Result<CreatedEvent, Problem> {
        self.keep(prepared, Problem::EventExists).await
    }

    pub(crate) fn prepare_club(&self, request: &NewClub) -> Result<Prepared<CreatedClub>, Problem> {
        let (club, token) = club::create(request, &self.context(Attendance::default()))?;
        Ok(Prepared { write: rows::of_club(&club), created: CreatedClub { id: club.log.id, token } })
    }

    pub(crate) async fn keep_club(&self, prepared: Prepared<CreatedClub>) -> Result<CreatedClub, Problem> {
        self.keep(prepared, Problem::ClubExists).await
    }

    async fn keep<T>(&self, prepared: Prepared<T>, if_it_exists: Problem) -> Result<T, Problem> {
        match self.write(prepared.write).await {
            Ok(()) => Ok(prepared.created),
            Err(StoreError::Conflict) => Err(if_it_exists),
            Err(error) => Err(error.into()),
        }
    }

    /// The listed games.
    pub(crate) async fn lobby(&self) -> Result<GameList, Problem> {
        let list = async |listing| self.store.listed(listing, LISTED).await.map(|rows| parsed(&rows));
        Ok(GameList {
            live: list(Listing::Live).await?,
            recent: list(Listing::Recent).await?,
            challenges: list(Listing::Challenges).await?,
        })
    }

    /// Those of `ids` that exist, listed or not.
    pub(crate) async fn summaries(&self, ids: &[GameId]) -> Result<Vec<GameSummary>, Problem> {
        let mut found = Vec::new();
        for id in ids {
            found.extend(self.store.summary(&id.to_string()).await?);
        }
        Ok(parsed(&found))
    }

    pub(crate) async fn listed_events(&self) -> Result<Vec<EventSummary>, Problem> {
        Ok(parsed(&self.store.listed_events(LISTED).await?))
    }

    pub(crate) async fn all_events(&self) -> Result<Vec<EventSummary>, Problem> {
        Ok(parsed(&self.store.all_events().await?))
    }

    pub(crate) async fn all_clubs(&self) -> Result<Vec<ClubSummary>, Problem> {
        Ok(parsed(&self.store.clubs().await?))
    }

    /// Tells the computer whether a round is being played, perhaps opened on another node.
    pub(crate) async fn note_rounds(&self) -> Result<(), Problem> {
        let running = self.store.running_events(self.store.stamp().at.saturating_sub(ABANDONED)).await?;
        self.computer.note_round(!running.is_empty());
        Ok(())
    }

    /// Whether people may be present on other nodes without this one hearing of it.
    pub(crate) fn has_lost_nats(&self) -> bool {
        self.relay.as_ref().is_some_and(|relay| !relay.is_up())
    }

    /// Runs the timers of all games and events, and unloads those that are idle. It never returns.
    pub(crate) async fn run(&self) {
        scheduler::run(self).await;
    }

    fn context(&self, attendance: Attendance) -> Context {
        let (stamp, last_outage) = self.store.now();
        Context {
            stamp,
            waited_ms: 0,
            attendance,
            last_outage,
            votes: CrowdVotes::default(),
            computer_levels: self.computer.levels(),
            random,
        }
    }

    /// Stores a write, and then tells the other nodes and the computer.
    async fn write(&self, write: Write) -> Result<(), StoreError> {
        let news = self.relay.as_ref().map(|relay| (relay, cluster::news_of(&write.appends)));
        let is_a_round =
            write.games.iter().any(|game| game.of_event.as_ref().is_some_and(|game| game.running));
        self.store.write(write).await?;
        if let Some((relay, news)) = news {
            metrics::counter!("branchess_news_sent_total").increment(news.len() as u64);
            news.into_iter().for_each(|(topic, message)| relay.send(&topic, message));
        }
        if is_a_round {
            self.computer.note_round(true);
        }
        Ok(())
    }
}

/// From the operating system's generator.
pub(crate) fn random() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    u128::from_le_bytes(bytes)
}

/// One row that cannot be read does not hide the others.
fn parsed<T: DeserializeOwned>(rows: &[String]) -> Vec<T> {
    let parse = |row: &String| serde_json::from_str(row).map_err(|error| loading::damaged(&error)).ok();
    rows.iter().filter_map(parse).collect()
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        if !matches!(error, StoreError::Away) {
            tracing::error!(%error, "the database failed");
        }
        if error.is_full() { Problem::DiskIsFull } else { Problem::DatabaseIsSilent }
    }
}
