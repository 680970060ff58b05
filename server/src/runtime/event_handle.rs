//! What the API and the command line can ask of an event.

use std::{sync::Arc, time::Duration};

use branchess_model::{
    Command,
    access::Digest,
    event::{EventCommand, EventState, Reports},
    view::{self, event::EventViewer},
};
use branchess_protocol::{Problem, TeamHome};
use futures_util::future::OptionFuture;
use tokio::{task::block_in_place, time::Instant};

use super::{
    archive,
    live_event::LiveEvent,
    locks::Scope,
    public_event::{PublicEvent, RECENT, Results},
    transact::{detached, transact},
};
use crate::fanout::SharedAnswer;

/// The standings of more take long enough to hold up the games that share a thread with them.
const MANY_GAMES: usize = 500;

/// How old the results in an answer may be.
#[derive(Clone, Copy)]
pub(crate) enum Freshness {
    Exact,
    /// For pages that ask again and again: a whole hall of them then costs the database little.
    Recent,
}

#[derive(Clone)]
pub(crate) struct EventHandle(Arc<LiveEvent>);

impl EventHandle {
    pub(super) async fn fresh(event: Arc<LiveEvent>) -> Result<EventHandle, Problem> {
        Scope::of_event(&event).freshen().await.map(|()| EventHandle(event))
    }

    /// `view` gets the event as the command has left it, and the token that the command has made, if any.
    pub(crate) async fn command<T: Send + 'static>(
        &self,
        command: EventCommand,
        view: impl FnOnce(&EventState, Option<String>) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let _place =
            OptionFuture::from(matches!(command, EventCommand::Join(_)).then(|| self.0.arrivals.lock()))
                .await;
        let scope = Scope::of_event(&self.0);
        transact(scope, Command::Event(command), |locked, answer| view(locked.event()?, answer.token)).await
    }

    /// For what needs no results.
    pub(crate) async fn state<T>(
        &self,
        view: impl FnOnce(&EventState) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        view(Scope::of_event(&self.0).lock().await?.event()?)
    }

    /// Without a token, the viewer is the public.
    pub(crate) async fn view<T>(
        &self,
        token: Option<&Digest>,
        freshness: Freshness,
        view: impl FnOnce(EventViewer) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let age = match freshness {
            Freshness::Exact => Duration::ZERO,
            Freshness::Recent => RECENT,
        };
        let locked = Scope::of_event(&self.0).lock().await?;
        let reports = self.0.reports(locked.event()?, age).await?;
        self.viewed(locked.event()?, &reports, token, view)
    }

    pub(crate) async fn public(&self) -> Result<Arc<PublicEvent>, Problem> {
        let asked = Instant::now();
        let mut known = self.0.public.lock().await;
        let is_recent = |known: &&Arc<PublicEvent>| {
            known.read_at + RECENT > asked && known.stored == self.0.head().stored()
        };
        if let Some(known) = known.as_ref().filter(is_recent) {
            return Ok(known.clone());
        }
        let locked = Scope::of_event(&self.0).lock().await?;
        let (read_at, stored) = (Instant::now(), self.0.head().stored());
        let reports = self.0.reports(locked.event()?, Duration::ZERO).await?;
        let results = match known.as_ref().filter(|known| Arc::ptr_eq(&known.results.reports, &reports)) {
            Some(known) => known.results.clone(),
            None => self.viewed(locked.event()?, &reports, None, |viewer| {
                let (view, games_on_show, reports) = (viewer.view(), viewer.games_on_show(), reports.clone());
                Ok(Arc::new(Results { answer: SharedAnswer::of(&view), view, games_on_show, reports }))
            })?,
        };
        drop(locked);
        let tables = self.0.runtime.summaries(&results.games_on_show).await?;
        Ok(known.insert(Arc::new(PublicEvent::new(read_at, stored, results, tables))).clone())
    }

    fn viewed<T>(
        &self,
        event: &EventState,
        reports: &Reports,
        token: Option<&Digest>,
        view: impl FnOnce(EventViewer) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let viewer = EventViewer::new(event, reports, token, self.0.runtime.store.stamp())?;
        if reports.count() > MANY_GAMES { block_in_place(|| view(viewer)) } else { view(viewer) }
    }

    /// Asking for it shows that the member is there.
    pub(crate) async fn team_home(&self, token: &Digest) -> Result<TeamHome, Problem> {
        let attendance =
            self.state(|state| Ok(state.access.seat_of(token).map(|seat| self.0.hear(state, seat)))).await?;
        let attendance = attendance.unwrap_or_default();
        self.view(Some(token), Freshness::Recent, |viewer| view::team::home(viewer, token, &attendance)).await
    }

    pub(crate) async fn archive(&self, token: &Digest) -> Result<String, Problem> {
        self.state(|state| state.check_organiser(token)).await?;
        archive::of_event(&self.0.runtime.store, self.0.id).await
    }

    /// Removes the event and its games, with every name and message in them.
    pub(crate) async fn delete(self, token: Digest) -> Result<(), Problem> {
        detached(async move { self.delete_if(|event| event.check_organiser(&token)).await }).await
    }

    pub(super) async fn delete_if(
        &self,
        check: impl FnOnce(&EventState) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let mut scope = Scope::of_event(&self.0);
        scope.make_exclusive();
        let locked = scope.lock().await?;
        check(locked.event()?)?;
        self.0.runtime.store.erase_event(&self.0.id.to_string()).await?;
        self.0.close();
        Ok(())
    }
}
