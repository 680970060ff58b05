//! What the API can ask of a game.

use std::sync::Arc;

use branchess_model::{
    Command,
    access::Digest,
    game::{GameCommand, GameLog, GameScope, Source},
    view::{self, coverage::Viewer, game::Export, room::Rooms},
};
use branchess_protocol::{
    Action, ClockView, CrowdVote, GameHealth, GameView, Hold, InviteView, JoinRequest, Joined, Message,
    Problem, Receipt, RelayReceipt, Seq,
};
use branchess_rules::Millis;

use super::{
    Feed, Liveness, Subscription,
    built_once::{blocking, build},
    coach::Coach,
    live_game::LiveGame,
    locks::{Locked, Scope},
    presence::SeatedSocket,
    transact::{detached, transact},
};
use crate::{
    cluster::Mark,
    fanout::{Frame, SharedAnswer},
};

/// What a socket wants of a game.
#[derive(Clone, Copy)]
pub(crate) struct SubscribeOptions {
    /// The last public event that it has.
    pub(crate) since: Option<Seq>,
    pub(crate) coverage: bool,
    /// It is a screen in front of the teams.
    pub(crate) hall: bool,
}

/// A game stays in memory for as long as anyone holds a handle to it. Where a token is optional, the answer without
/// one is the public's, and so is delayed if the game is.
#[derive(Clone)]
pub(crate) struct GameHandle(Arc<LiveGame>);

impl GameHandle {
    pub(super) async fn fresh(game: Arc<LiveGame>) -> Result<GameHandle, Problem> {
        Scope::of_game(&game).freshen().await.map(|()| GameHandle(game))
    }

    pub(crate) async fn act(&self, token: Digest, action: Action) -> Result<Receipt, Problem> {
        let (game, sender, mark) = (
            self.clone(),
            token.clone(),
            matches!(action, Action::Look(_) | Action::Draw { .. }).then(|| action.clone()),
        );
        let command = Command::Game(self.0.id, GameCommand::Act(token, action));
        transact(Scope::of_game(&self.0), command, move |locked, answer| {
            if let Some(action) = mark {
                show(locked, &sender, action)?;
            }
            let receipt = game.receipt(&locked.game().play, game.now());
            Ok(Receipt { seq: answer.seq.unwrap_or(receipt.seq), ..receipt })
        })
        .await
    }

    pub(crate) async fn join(&self, request: JoinRequest) -> Result<Joined, Problem> {
        let command = Command::Game(self.0.id, GameCommand::Join(request));
        let _place = self.0.arrivals.lock().await;
        transact(Scope::of_game(&self.0), command, |locked, answer| {
            let token = answer.token.unwrap_or_default();
            locked.hear(&Digest::of(&token))?;
            view::game::joined(locked.game(), token)
        })
        .await
    }

    /// `address` stands for the voter's network, if the voters from one are bounded.
    pub(crate) async fn vote(&self, vote: &CrowdVote, address: Option<u64>) -> Result<Receipt, Problem> {
        let mut locked = self.0.lock_to_read().await?;
        self.cast(&mut locked, vote, Source::Device(address))?;
        self.receipt_for(locked.game(), None)
    }

    pub(crate) async fn relay_votes(
        &self,
        secret: &Digest,
        votes: &[CrowdVote],
    ) -> Result<RelayReceipt, Problem> {
        let mut locked = self.0.lock_to_read().await?;
        locked.game().check_is_host(secret)?;
        let refusal = |vote| self.cast(&mut locked, vote, Source::Relay).err().map(Into::into);
        Ok(RelayReceipt { refusals: votes.iter().map(refusal).collect() })
    }

    /// Only the first vote since the last tally has the game look at when the next is due.
    fn cast(&self, locked: &mut Locked, vote: &CrowdVote, from: Source) -> Result<(), Problem> {
        let (game, event) = locked.game_mut();
        let is_first = game.crowd.due().is_none();
        game.crowd.cast(GameScope::of(&game.state, event), vote, from, self.0.runtime.store.stamp())?;
        if is_first {
            game.refresh(event);
        }
        Ok(())
    }

    pub(crate) async fn view(&self, token: Option<&Digest>) -> Result<GameView, Problem> {
        let mut locked = self.0.lock_to_read().await?;
        // A program that only asks for the game is back too.
        if let Some(token) = token.filter(|_| locked.game().play.is_held(Hold::Outage)) {
            locked.hear(token)?;
            locked.refresh();
        }
        view::game::seen_with(locked.game(), token, self.now()).map(|(play, now)| play.view(now))
    }

    pub(crate) async fn ping(&self, token: Option<&Digest>) -> Result<Receipt, Problem> {
        // A seat's page doubts its link when a ping is slow, so that does not wait behind a crowd's arrivals.
        let locked = if token.is_some() { self.0.lock().await? } else { self.0.lock_to_read().await? };
        self.receipt_for(locked.game(), token)
    }

    pub(crate) async fn export(&self, token: Option<&Digest>) -> Result<Export, Problem> {
        view::game::export(self.0.lock_to_read().await?.game(), token)
    }

    pub(crate) async fn history(&self, token: Option<&Digest>) -> Result<SharedAnswer, Problem> {
        let mut locked = self.0.lock_to_read().await?;
        let seq = view::game::exported(locked.game(), token)?.seq;
        let is_live = seq == locked.game().play.seq;
        let known = locked.game_mut().0.answers.histories[usize::from(is_live)].at(seq);
        if let Some(answer) = known.get() {
            return Ok(answer.clone());
        }
        let export = view::game::export(locked.game(), token)?;
        drop(locked);
        let history =
            blocking(move || view::game::history(&export).map(|history| SharedAnswer::of(&history)));
        build(known, async { Ok(history.await??) }).await
    }

    /// All that a socket with this token would have had since the game began.
    pub(crate) async fn coverage(&self, token: Option<&Digest>) -> Result<SharedAnswer, Problem> {
        let mut locked = self.0.lock_to_read().await?;
        let (loaded, event) = locked.game_mut();
        let game = GameScope::of(&loaded.state, event);
        Ok(loaded.coverage.all(Viewer::of(game, token)?, game, self.now()))
    }

    /// Removes the game, with every name and message in it.
    pub(crate) async fn delete(self, secret: Digest) -> Result<(), Problem> {
        detached(async move {
            let locked = self.0.lock().await?;
            locked.game().check_is_host(&secret)?;
            self.0.runtime.store.erase_game(&self.0.id.to_string()).await?;
            self.0.head().close();
            drop(locked);
            self.0.close().await;
            Ok(())
        })
        .await
    }

    /// For when someone who was away has been heard again.
    pub(crate) fn wake(&self) {
        self.0.wake.notify_one();
    }

    /// The live game, if the token is an arbiter's.
    pub(crate) async fn for_arbiter(&self, token: &Digest) -> Result<Export, Problem> {
        view::game::for_arbiter(self.0.lock_to_read().await?.game(), token)
    }

    pub(crate) async fn invite(&self, invite: &str) -> Result<InviteView, Problem> {
        let mut locked = self.0.lock_to_read().await?;
        let context = locked.game_mut().0.context();
        view::game::invite(locked.game(), invite, &context)
    }

    pub(crate) async fn health(&self) -> Result<GameHealth, Problem> {
        let mut locked = self.0.lock_to_read().await?;
        let context = locked.game_mut().0.context();
        Ok(view::game::health(locked.game(), &context))
    }

    pub(crate) fn coach(self) -> Coach {
        Coach(self.0)
    }

    /// The private messages that a socket would get on taking the seat.
    pub(crate) async fn private(&self, token: &Digest) -> Result<Vec<Message>, Problem> {
        history(&mut self.0.lock_to_read().await?, token)
    }

    /// For a socket that has just opened.
    pub(crate) async fn watch(&self, options: SubscribeOptions) -> Result<Subscription, Problem> {
        self.subscription(&mut self.0.lock_to_read().await?, None, options)
    }

    /// For one that has been open, and so may hold an old handle.
    pub(crate) async fn subscribe(
        &self,
        token: Option<&Digest>,
        liveness: &Liveness,
        options: SubscribeOptions,
    ) -> Result<(Subscription, Receipt), Problem> {
        Scope::of_game(&self.0).freshen().await?;
        let mut locked = self.0.lock_to_read().await?;
        let receipt = self.receipt_for(locked.game(), token)?;
        Ok((self.subscription(&mut locked, token.map(|token| (token, liveness)), options)?, receipt))
    }

    fn subscription(
        &self,
        locked: &mut Locked,
        seat: Option<(&Digest, &Liveness)>,
        options: SubscribeOptions,
    ) -> Result<Subscription, Problem> {
        let (token, now) = (seat.map(|(token, _)| token), self.now());
        let private = token.map(|token| history(locked, token)).transpose()?;
        let (loaded, event) = locked.game_mut();
        let game = GameScope::of(&loaded.state, event);

        let mut backlog = loaded.subscribers.missed(game, token, options.since, now)?;
        backlog.extend(private.iter().flatten().map(Frame::from));
        let mut feed = Feed::default();
        if let Some((token, liveness)) = seat {
            backlog.extend(
                loaded.crowd.tally(&game.play).map(|tally| Frame::from(&Message::Tally(Box::new(tally)))),
            );
            let socket = SeatedSocket::new(game.seat_of(token)?, liveness.clone());
            self.0.event.iter().for_each(|event| event.presence().attach(socket.clone()));
            loaded.presence.attach(socket.clone());
            feed.seated =
                Some(loaded.subscribers.add(token.clone(), Rooms::of(game, token)?, socket, &self.0.wake));
        }
        let viewer = options.coverage.then(|| Viewer::of(game, token)).transpose()?;
        let viewer = viewer.map(|viewer| if options.hall { viewer.in_the_hall() } else { viewer });
        let is_broadcast = seat.is_none() && viewer == Some(Viewer::Public);
        let is_first = viewer.is_some_and(|viewer| !loaded.coverage.has(viewer));
        if let Some(viewer) = viewer {
            let (latest, rest) = loaded.coverage.subscribe(viewer, is_broadcast, game, now);
            backlog.push(latest);
            feed.coverage = Some(rest);
        }
        let (broadcast, coverage_from) =
            (loaded.subscribers.broadcast_handle(), is_broadcast.then(|| loaded.subscribers.coverage_head()));
        if seat.is_some() || is_first {
            loaded.refresh(event);
        }
        Ok(Subscription { backlog, feed, broadcast, coverage_from })
    }

    fn now(&self) -> Millis {
        self.0.runtime.store.uptime()
    }

    fn receipt_for(&self, game: GameScope, token: Option<&Digest>) -> Result<Receipt, Problem> {
        view::game::seen_with(game, token, self.now()).map(|(play, now)| self.receipt(play, now))
    }

    fn receipt(&self, play: &GameLog, now: Millis) -> Receipt {
        let stalled = self.0.runtime.store.is_stalled();
        let clock =
            play.clock_view(now).map(|clock| ClockView { running: clock.running && !stalled, ..clock });
        Receipt { seq: play.seq, clock, stalled }
    }
}

/// Everything private that a seat may see, as it stands.
fn history(locked: &mut Locked, token: &Digest) -> Result<Vec<Message>, Problem> {
    locked.hear(token)?;
    locked.refresh();
    let (loaded, event) = locked.game_mut();
    let context = loaded.context();
    let game = GameScope::of(&loaded.state, event);
    Ok(view::room::history(game, Rooms::of(game, token)?, |side| loaded.marks.of_side(game, side), &context))
}

/// Shows a look or a drawing that the model has accepted, here and on other nodes.
fn show(locked: &mut Locked, token: &Digest, action: Action) -> Result<(), Problem> {
    let seat = locked.game().seat_of(token)?;
    let mark = match action {
        Action::Look(focus) => Mark::Look(seat, focus),
        Action::Draw { spot, shapes } => Mark::Draw(seat, spot, shapes),
        _ => return Ok(()),
    };
    let (game, event) = locked.game_mut();
    game.presence.tell_peers(mark.clone());
    game.show(mark, event);
    Ok(())
}
