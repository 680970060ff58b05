//! The task that owns one game. It takes one request at a time, and stores a change before anyone hears of it.

mod reading;

use std::{sync::Arc, time::Duration};

use branchess_protocol::{Action, Drawing, JoinRequest, Joined, Message, Problem, Receipt};
use branchess_rules::Turn;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};

use super::{
    Games,
    analyst::Analyst,
    booth::BoothFact,
    channels::Channels,
    handle::Request,
    listeners::Listeners,
    logs::{Logs, News},
    pace::Pace,
    play::PlayFact,
    presence::Presence,
    referee::Moment,
    secret::Digest,
    thinking::Thinking,
    view,
};
use crate::{
    engine::Computer,
    store::{Stamp, Store, StoreError},
};

const QUEUE: usize = 256;
/// How long a timer waits before trying a failed write again.
const RETRY: Duration = Duration::from_millis(500);

struct Task {
    games: Games,
    store: Store,
    computer: Arc<Computer>,
    logs: Logs,
    listeners: Listeners,
    presence: Presence,
    pace: Pace,
    thinking: Thinking,
    channels: Channels,
    analyst: Analyst,
    /// When something falls due, or someone would become away.
    alarm: Option<Instant>,
}

/// The task ends when the last sender is dropped.
pub(super) fn spawn(games: &Games, logs: Logs, history: &News) -> mpsc::Sender<Request> {
    let (sender, requests) = mpsc::channel(QUEUE);
    let mut task = Task {
        games: games.clone(),
        store: games.store.clone(),
        computer: games.computer.clone(),
        logs,
        listeners: Listeners::new(),
        presence: Presence::new(),
        pace: Pace::new(games.paced),
        thinking: Thinking::default(),
        channels: Channels::default(),
        analyst: Analyst::default(),
        alarm: None,
    };
    task.listeners.tell(&task.logs, history);
    task.air();
    tokio::spawn(task.run(requests));
    sender
}

impl Task {
    async fn run(mut self, mut requests: mpsc::Receiver<Request>) {
        let departures = self.listeners.departures.clone();
        self.settle();
        loop {
            tokio::select! {
                request = requests.recv() => match request {
                    None | Some(Request::Quit) => return,
                    Some(request) => self.answer(request).await,
                },
                () = departures.notified() => self.settle(),
                turn = self.thinking.turn() => self.play_for_the_computer(turn).await,
                finding = self.analyst.finding() => self.keep(finding).await,
                () = sleep_until(self.alarm.unwrap_or_else(Instant::now)), if self.alarm.is_some() => {
                    let failed = self.attend().await.is_err();
                    self.settle();
                    if failed {
                        self.alarm = Some(Instant::now() + RETRY);
                    }
                }
            }
        }
    }

    /// A reply that cannot be sent is for a caller that has gone.
    async fn answer(&mut self, request: Request) {
        match request {
            Request::View(token, reply) => drop(reply.send(self.view(token.as_ref()))),
            Request::Export(token, reply) => drop(reply.send(self.export(token.as_ref()))),
            Request::Debrief(token, reply) => drop(reply.send(self.debrief(&token))),
            Request::ForArbiter(token, reply) => drop(reply.send(self.for_arbiter(&token))),
            Request::Health(reply) => drop(reply.send(Ok(self.health()))),
            Request::CatchUp(reply) => {
                let caught_up = self.catch_up().await;
                self.settle();
                reply.send(caught_up).ok();
            }
            Request::Quit => {}
            Request::Invite(invite, reply) => {
                drop(reply.send(self.logs.seats.preview(&invite, self.store.stamp())));
            }
            Request::Join(request, reply) => drop(reply.send(self.join(&request).await)),
            Request::Act(token, action, reply) => drop(reply.send(self.act(&token, &action).await)),
            Request::Ping(token, reply) => drop(reply.send(self.receipt(token.as_ref()))),
            Request::Private(token, reply) => drop(reply.send(self.private(&token))),
            Request::Subscribe(seat, tuning, reply) => drop(reply.send(self.subscribe(seat, tuning))),
        }
    }

    async fn join(&mut self, request: &JoinRequest) -> Result<Joined, Problem> {
        let moment = self.moment();
        let token = self.commit(&moment, |logs| logs.seats.join(request, moment.stamp)).await?;
        let seat = self.logs.seats.holder(&Digest::of(&token))?.clone();
        self.presence.hear(seat.id, Instant::now());
        self.settle();
        let (role, invites) = (self.logs.seats.role(&seat), view::invites_of(&self.logs, &seat));
        Ok(Joined { token, role, side: seat.door.side(), seat: seat.id, invites })
    }

    async fn act(&mut self, token: &Digest, action: &Action) -> Result<Receipt, Problem> {
        let seat = self.logs.seats.holder(token)?.id;
        self.presence.hear(seat, Instant::now());
        self.pace.check(seat, action)?;
        // A flag that is due falls first, however late its timer is.
        let outcome = match self.attend().await {
            Ok(moment) => {
                self.commit(&moment, |logs| logs.act(&logs.seats.holder(token)?.clone(), action, &moment))
                    .await
            }
            Err(problem) => Err(problem),
        };
        if outcome.is_ok() {
            self.relay(token, action);
        }
        self.settle();
        outcome.map(|seq| Receipt { seq, clock: self.logs.play.clock_view(self.store.uptime()) })
    }

    /// Passes on what the referee has allowed but nobody stores.
    fn relay(&mut self, token: &Digest, action: &Action) {
        let Some((seat, side)) = self.logs.seats.holder(token).ok().and_then(|s| Some((s.id, s.team()?)))
        else {
            return;
        };
        let message = match action {
            Action::Look(gaze) => {
                self.presence.gazes.insert(seat, gaze.clone());
                Message::Look { side, seat, gaze: gaze.clone() }
            }
            Action::Draw { spot, shapes } => {
                let drawing = Drawing { side, seat, spot: spot.clone(), shapes: shapes.clone() };
                self.presence.draw(drawing.clone());
                Message::Drawing(drawing)
            }
            _ => return,
        };
        self.listeners.tell_room(side, &message);
    }

    async fn play_for_the_computer(&mut self, turn: Option<Turn>) {
        let boards = self.logs.play.boards_changed;
        if let (Some(turn), Ok(moment)) = (turn, self.attend().await) {
            let played = self.commit(&moment, |logs| logs.computer_turn(&turn, boards, moment.stamp)).await;
            played.inspect_err(|error| tracing::warn!(%error, "the computer's turn was not stored")).ok();
        }
        // If it is still the computer's turn, this has it think again.
        self.settle();
    }

    /// Stores what the engine has found. After any failure it rests, so as not to spin.
    async fn keep(&mut self, finding: Option<BoothFact>) {
        let moment = self.moment();
        let kept = match finding {
            Some(fact) => {
                self.commit(&moment, |logs| logs.booth.push(moment.stamp, fact.clone())).await.is_ok()
            }
            None => false,
        };
        if !kept {
            self.analyst.rest();
        }
        self.settle();
    }

    fn air(&mut self) {
        self.listeners.air(&self.logs.air(self.store.uptime()));
    }

    fn moment(&mut self) -> Moment {
        self.listeners.report(&mut self.presence);
        let seats = self.logs.seats.all.iter().map(|seat| seat.id);
        let present = seats.filter(|&seat| self.presence.present_until(seat).is_some()).collect();
        let mut moment =
            Moment { stamp: self.store.stamp(), lag: 0, present, computer_levels: self.computer.levels() };
        let senders = self.logs.senders(&moment);
        moment.lag = self.listeners.lag(|seat| senders.contains(&seat));
        moment
    }

    /// Brings all that follows from the logs and from presence up to date: views, the engines, the alarm.
    fn settle(&mut self) {
        let moment = self.moment();
        let now = moment.stamp.uptime;
        self.listeners.refresh(&self.logs, &moment);
        self.channels.refresh(&self.logs, now);
        self.thinking.follow(&self.logs.play, &self.computer, now);
        self.analyst.follow(&self.logs, &self.computer, self.channels.await_evaluation(&self.logs));

        let scenes = self.logs.booth.scenes.iter().rev().map(|(chosen, _)| chosen + self.logs.play.delay());
        let due = [
            self.logs.due(&moment),
            scenes.take_while(|&at| at > now).last(),
            self.logs.row_is_stale.then_some(now),
        ];
        let due = due
            .into_iter()
            .flatten()
            .map(|due| Instant::now() + Duration::from_millis(due.saturating_sub(now)));
        let going_away = moment.present.iter().filter_map(|&seat| self.presence.present_until(seat));
        self.alarm = going_away.chain(due).min();
    }

    /// Does whatever has fallen due, and returns the moment that the game then stands at.
    async fn attend(&mut self) -> Result<Moment, Problem> {
        self.air();
        let moment = self.moment();
        self.commit(&moment, |logs| logs.attend(&moment)).await?;
        Ok(moment)
    }

    /// Stores the facts that `decide` adds, then tells the listeners. If the store turns out to know more than
    /// this task, as after a write that seemed to fail, the task catches up and decides again.
    async fn commit<T>(
        &mut self,
        moment: &Moment,
        decide: impl Fn(&mut Logs) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        loop {
            let decision = decide(&mut self.logs).inspect_err(|_| self.logs.roll_back())?;
            self.call_successor(moment.stamp).await.inspect_err(|_| self.logs.roll_back())?;
            let next_game = self.logs.next_game.as_ref().map(|next| next.play.id);
            let Some(write) = self.logs.pending(moment) else { return Ok(decision) };
            match self.store.write(write).await.inspect_err(|_| self.logs.roll_back()) {
                Ok(()) => {
                    self.logs.row_is_stale = false;
                    let news = self.logs.confirm();
                    self.games.refresh(next_game).await;
                    self.tell(&news);
                    return Ok(decision);
                }
                Err(StoreError::Conflict) => {
                    let known = self.logs.len();
                    self.catch_up().await?;
                    // The log that has grown may be the next game's, which is read afresh each time.
                    if self.logs.len() == known && next_game.is_none() {
                        return Err(StoreError::Conflict.into());
                    }
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// A match's next game is called in the same write that ends this one.
    async fn call_successor(&mut self, stamp: Stamp) -> Result<(), Problem> {
        let Some(id) = self.logs.successor() else { return Ok(()) };
        let (mut next, _) = Logs::load(&self.store, id).await?;
        next.air(stamp.uptime);
        if next.play.queued {
            next.play.push(stamp, PlayFact::Called)?;
        }
        self.logs.next_game = Some(Box::new(next));
        self.logs.play.push(stamp, PlayFact::Rematch(id))
    }

    async fn catch_up(&mut self) -> Result<(), Problem> {
        let news = self.logs.catch_up(&self.store).await?;
        self.tell(&news);
        Ok(())
    }

    fn tell(&mut self, news: &News) {
        metrics::counter!("branchess_events_total").increment(news.public.len() as u64);
        self.listeners.tell(&self.logs, news);
        // After a takeback the same branch and ply can come to mean another position.
        if news.public.iter().any(|message| matches!(message, Message::Snapshot(_))) {
            for drawing in std::mem::take(&mut self.presence.drawings) {
                self.listeners
                    .tell_room(drawing.side, &Message::Drawing(Drawing { shapes: Vec::new(), ..drawing }));
            }
        }
    }
}
