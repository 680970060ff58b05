//! What the API and the command line can ask of a club.

use std::sync::Arc;

use branchess_model::{
    Command, Context,
    access::Digest,
    club::{ClubCommand, ClubState, deal::deal, erasure::Erasure},
    event::EventState,
    view,
};
use branchess_protocol::{
    ClubDesk, ClubHome, ClubId, ClubProgress, ClubReceipt, ClubStep, Deal, DealRequest, EventId, Problem,
    SeatId,
};
use branchess_rules::Millis;

use super::{
    Runtime, archive,
    built_once::blocking,
    erasing,
    live_club::LiveClub,
    live_event::LiveEvent,
    locks::{Locked, Scope},
    random,
    transact::{detached, transact},
};

/// How many games the engine goes through at a time for a report.
const REVIEWS_AT_ONCE: usize = 3;

#[derive(Clone)]
pub(crate) struct ClubHandle(Arc<LiveClub>);

impl ClubHandle {
    pub(super) async fn fresh(runtime: &Runtime, id: ClubId) -> Result<ClubHandle, Problem> {
        let mut club = LiveClub::get(runtime, id).await?;
        // Another node may have deleted or rewritten it.
        if Scope::of_club(&club, None).freshen().await == Err(Problem::Reloading) {
            club = LiveClub::get(runtime, id).await?;
        }
        Ok(ClubHandle(club))
    }

    /// `view` gets the club as the command has left it, and the token that the command has made, if any.
    pub(crate) async fn command<T: Send + 'static>(
        &self,
        command: ClubCommand,
        view: impl FnOnce(&ClubState, String) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        self.transact(command, |locked, token| view(locked.club()?, token.unwrap_or_default())).await
    }

    async fn transact<T: Send + 'static>(
        &self,
        command: ClubCommand,
        view: impl FnOnce(&Locked, Option<String>) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let event = match command.event() {
            Some(id) => Some(LiveEvent::get(&self.0.runtime, id).await?),
            None => None,
        };
        let scope = Scope::of_club(&self.0, event);
        scope.freshen().await?;
        transact(scope, Command::Club(command), |locked, answer| view(locked, answer.token)).await
    }

    /// Whoever loses a device here loses it in the club's events too.
    pub(crate) async fn act(self, token: Digest, step: ClubStep) -> Result<ClubReceipt, Problem> {
        detached(async move {
            let actor = self.0.state.read().await.access.seat_of(&token);
            let command = ClubCommand::Act(token, step.clone());
            let member = if let ClubStep::Place { member, .. } = step { Some(member) } else { actor };
            let receipt = self.transact(command, move |locked, invite| {
                Ok(ClubReceipt {
                    invite,
                    team: locked.event().ok().and_then(|event| view::club::team_in(event, member?)),
                })
            });
            let receipt = receipt.await?;
            match step {
                ClubStep::NewCard { member } => self.follow(vec![member]).await?,
                ClubStep::SignOut { members } => self.follow(members).await?,
                ClubStep::Leave => self.follow(Vec::from_iter(actor)).await?,
                ClubStep::Erase { member } => self.erase(member).await?,
                _ => {}
            }
            Ok(receipt)
        })
        .await
    }

    /// A new token for the organiser.
    pub(crate) async fn recover(&self, keep_others: bool) -> Result<String, Problem> {
        let recovering = self.command(ClubCommand::Recover { keep_others }, |club, token| {
            Ok((token, Vec::from_iter(club.organisers_seat()), Vec::from_iter(club.log.events())))
        });
        let (token, organiser, events) = recovering.await?;
        for event in events.into_iter().filter(|_| !keep_others) {
            unless_deleted(self.command(ClubCommand::Follow(event, organiser.clone()), |_, _| Ok(())).await)?;
        }
        Ok(token)
    }

    async fn follow(&self, members: Vec<SeatId>) -> Result<(), Problem> {
        let events = self.0.state.read().await.log.events_of(&members);
        for event in events {
            unless_deleted(self.command(ClubCommand::Follow(event, members.clone()), |_, _| Ok(())).await)?;
        }
        Ok(())
    }

    /// The member leaves the club last, so that erasing can be begun again if it is cut short.
    async fn erase(&self, member: SeatId) -> Result<(), Problem> {
        let (id, events) = self.state(|club, _| Ok((club.log.id, Vec::from_iter(club.log.events())))).await?;
        for event in events {
            unless_deleted(self.erase_in(event, member).await)?;
        }
        erasing::in_club(&self.0, Erasure::in_club(member)).await?;
        let club = self.0.runtime.club(id).await?;
        club.command(ClubCommand::Remove(None, member), |_, _| Ok(())).await
    }

    async fn erase_in(&self, event: EventId, member: SeatId) -> Result<(), Problem> {
        let removing = self.transact(ClubCommand::Remove(Some(event), member), move |locked, _| {
            Ok(Erasure::in_event(locked.club()?, locked.event()?, member))
        });
        let erasure = removing.await?;
        // Until another node has read that the entries are new, it may store an old name again, in a game's report.
        while erasing::in_event(&LiveEvent::get(&self.0.runtime, event).await?, erasure.clone()).await? {
            self.command(ClubCommand::Rewritten(event), |_, _| Ok(())).await?;
        }
        Ok(())
    }

    /// With its events. It takes nothing new from the first step on, and can be deleted again if this is cut short.
    pub(crate) async fn delete(self, token: Digest) -> Result<(), Problem> {
        detached(async move {
            self.command(ClubCommand::Close(token), |_, _| Ok(())).await?;
            let runtime = &self.0.runtime;
            let club = self.0.state.write().await;
            for id in club.log.events() {
                let is_its_own =
                    |event: &EventState| club.owns(event).then_some(()).ok_or(Problem::NoSuchEvent);
                unless_deleted(async { runtime.event(id).await?.delete_if(is_its_own).await }.await)?;
            }
            runtime.store.erase_club(&self.0.head.owner).await?;
            self.0.head.close();
            Ok(())
        })
        .await
    }

    pub(crate) async fn state<T>(
        &self,
        view: impl FnOnce(&ClubState, &Context) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let club = self.0.state.read().await;
        let attendance = self.0.presence().attendance();
        view(&club, &self.0.runtime.context(attendance))
    }

    pub(crate) async fn desk(&self, token: &Digest) -> Result<ClubDesk, Problem> {
        self.0.state.read().await.check_organiser(token)?;
        self.reconcile().await?;
        self.state(|club, context| view::club::desk(club, token, context)).await
    }

    /// An event knows nothing of its club, so the club looks whether its latest has been deleted, or has lost members.
    async fn reconcile(&self) -> Result<(), Problem> {
        loop {
            let Some(id) = self.0.state.read().await.log.events().last() else { return Ok(()) };
            let event = match LiveEvent::get(&self.0.runtime, id).await {
                Ok(event) => event,
                Err(Problem::NoSuchEvent) => {
                    self.command(ClubCommand::Forget(id), |_, _| Ok(())).await?;
                    continue;
                }
                // The club can still be used.
                Err(_) => return Ok(()),
            };
            let is_in_step = self.0.state.read().await.taken_out_of(&*event.state.read().await).is_empty();
            if !is_in_step {
                unless_deleted(self.command(ClubCommand::Reconcile(id), |_, _| Ok(())).await)?;
            }
            return Ok(());
        }
    }

    /// Asking for it shows that the member is there.
    pub(crate) async fn home(&self, token: &Digest) -> Result<ClubHome, Problem> {
        self.reconcile().await?;
        let club = self.0.state.read().await;
        club.access.seat_of(token).into_iter().for_each(|seat| self.0.presence().hear(seat));
        view::club::home(&club, token, self.0.runtime.store.stamp())
    }

    pub(crate) async fn deal(&self, token: Digest, request: DealRequest) -> Result<Deal, Problem> {
        self.0.state.read().await.check_organiser(&token)?;
        let (history, seed) = (self.0.history().await?, u64::try_from(random() >> 64).unwrap_or_default());
        let club = self.0.state.clone().read_owned().await;
        blocking(move || deal(&club, &history, &token, &request, seed)).await?
    }

    /// Asking has the engine go through the games that it has not seen.
    pub(crate) async fn progress(
        &self,
        token: Digest,
        range: (Option<Millis>, Option<Millis>),
    ) -> Result<ClubProgress, Problem> {
        self.0.state.read().await.access.seat_of(&token).ok_or(Problem::NoSeatInClub)?;
        let (history, runtime) = (self.0.history().await?, &self.0.runtime);
        let (club, now) = (self.0.state.clone().read_owned().await, runtime.store.stamp());
        let (progress, unreviewed) =
            blocking(move || view::progress::progress(&club, &history, &token, range, now)).await??;
        for game in unreviewed.into_iter().take(REVIEWS_AT_ONCE) {
            // One that is still behind its broadcast delay is asked again next time.
            async { runtime.game(game).await?.coach().review(None).await }.await.ok();
        }
        Ok(progress)
    }

    pub(crate) async fn archive(&self, token: &Digest) -> Result<String, Problem> {
        let club = self.0.state.read().await;
        club.check_organiser(token)?;
        archive::of_club(&self.0.runtime.store, &club).await
    }
}

/// A club goes on listing an event that has been deleted.
fn unless_deleted(outcome: Result<(), Problem>) -> Result<(), Problem> {
    outcome.or_else(|problem| if problem == Problem::NoSuchEvent { Ok(()) } else { Err(problem) })
}
