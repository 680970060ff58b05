//! How the API talks to a game's task.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use branchess_protocol::{
    Action, Debrief, ErrorCode, Fault, GameHealth, GameId, GameView, InviteView, JoinRequest, Joined,
    Message, Problem, Receipt, Seq, Setup,
};
use branchess_rules::{Game, Millis};
use tokio::sync::{mpsc, oneshot};

use super::{Subscription, Vitals, logs::play_log, no_such_game, secret::Digest};
use crate::store::Store;

type Reply<T> = oneshot::Sender<Result<T, Problem>>;

pub(super) enum Request {
    View(Option<Digest>, Reply<GameView>),
    Export(Option<Digest>, Reply<Export>),
    Debrief(Digest, Reply<Debrief>),
    ForArbiter(Digest, Reply<Game>),
    Health(Reply<GameHealth>),
    CatchUp(Reply<()>),
    /// The game has been deleted.
    Quit,
    Invite(String, Reply<InviteView>),
    Join(JoinRequest, Reply<Joined>),
    Act(Digest, Arc<Action>, Reply<Receipt>),
    Ping(Option<Digest>, Reply<Receipt>),
    Private(Digest, Reply<Vec<Message>>),
    Subscribe(Option<(Digest, Vitals)>, Tuning, Reply<(Subscription, Receipt)>),
}

/// What a socket wants of a game.
#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// The last public event that it has.
    pub(crate) since: Option<Seq>,
    pub(crate) coverage: bool,
}

/// A copy of the game as one viewer has it, to be written out away from its task.
pub(crate) struct Export {
    pub(crate) seq: Seq,
    pub(crate) game: Game,
    pub(crate) setup: Setup,
    /// Unix time.
    pub(crate) created_at: Millis,
}

/// A game stays in memory for as long as anyone holds a handle to it.
#[derive(Clone)]
pub(crate) struct GameHandle(Arc<Line>);

struct Line {
    id: GameId,
    requests: mpsc::Sender<Request>,
    /// How many entries the task has.
    known: Arc<AtomicUsize>,
    store: Store,
}

/// For the registry.
impl GameHandle {
    pub(super) fn new(
        id: GameId,
        requests: mpsc::Sender<Request>,
        known: Arc<AtomicUsize>,
        store: Store,
    ) -> GameHandle {
        GameHandle(Arc::new(Line { id, requests, known, store }))
    }

    pub(super) fn is_used(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    pub(super) fn has_ended(&self) -> bool {
        self.0.requests.is_closed()
    }

    pub(super) fn known(&self) -> usize {
        self.0.known.load(Ordering::Relaxed)
    }

    /// Has the task catch up, without waiting for that.
    pub(super) fn nudge(&self) {
        self.0.requests.try_send(Request::CatchUp(oneshot::channel().0)).ok();
    }

    pub(super) async fn catch_up(&self) -> Result<(), Problem> {
        self.ask(Request::CatchUp).await
    }

    pub(super) async fn quit(&self) {
        self.0.requests.send(Request::Quit).await.ok();
    }

    /// Makes sure that the task has all that any node has acknowledged by now, and says whether that is more than
    /// it had `before`. While the database is away, what it has must do.
    pub(super) async fn freshen(&self, before: usize) -> Result<bool, Problem> {
        let Some(lengths) = self.0.store.lengths([play_log(self.0.id)]).await else { return Ok(false) };
        let stored = lengths.into_iter().find(|&stored| stored > 0).ok_or_else(no_such_game)?;
        if stored > self.known() {
            self.catch_up().await?;
        }
        Ok(stored > before)
    }
}

/// Where a token is optional, the answer without one is the public's, and so is delayed if the game is.
impl GameHandle {
    pub(crate) async fn view(&self, token: Option<&str>) -> Result<GameView, Problem> {
        self.ask(|reply| Request::View(token.map(Digest::of), reply)).await
    }

    pub(crate) async fn export(&self, token: Option<&str>) -> Result<Export, Problem> {
        self.ask(|reply| Request::Export(token.map(Digest::of), reply)).await
    }

    pub(crate) async fn debrief(&self, token: &str) -> Result<Debrief, Problem> {
        self.ask(|reply| Request::Debrief(Digest::of(token), reply)).await
    }

    /// The live game, if the token is an arbiter's.
    pub(crate) async fn for_arbiter(&self, token: &str) -> Result<Game, Problem> {
        self.ask(|reply| Request::ForArbiter(Digest::of(token), reply)).await
    }

    pub(crate) async fn health(&self) -> Result<GameHealth, Problem> {
        self.ask(Request::Health).await
    }

    pub(crate) async fn invite(&self, invite: String) -> Result<InviteView, Problem> {
        self.ask(|reply| Request::Invite(invite, reply)).await
    }

    pub(crate) async fn join(&self, request: JoinRequest) -> Result<Joined, Problem> {
        self.ask(|reply| Request::Join(request, reply)).await
    }

    /// A socket holds its handle for long. So a refusal may be for want of another node's news, and is checked.
    pub(crate) async fn act(&self, token: &str, action: Action) -> Result<Receipt, Problem> {
        let (before, action) = (self.known(), Arc::new(action));
        let act = || self.ask(|reply| Request::Act(Digest::of(token), action.clone(), reply));
        match act().await {
            // This one may have been stored after all.
            Err(problem) if problem.code == ErrorCode::Fault(Fault::Unavailable) => Err(problem),
            Err(_) if self.freshen(before).await? => act().await,
            outcome => outcome,
        }
    }

    pub(crate) async fn ping(&self, token: Option<&str>) -> Result<Receipt, Problem> {
        self.ask(|reply| Request::Ping(token.map(Digest::of), reply)).await
    }

    /// The private messages that a socket would get on taking the seat.
    pub(crate) async fn private(&self, token: &str) -> Result<Vec<Message>, Problem> {
        self.ask(|reply| Request::Private(Digest::of(token), reply)).await
    }

    pub(crate) async fn watch(&self, tuning: Tuning) -> Result<Subscription, Problem> {
        Ok(self.ask(|reply| Request::Subscribe(None, tuning, reply)).await?.0)
    }

    pub(crate) async fn subscribe(
        &self,
        token: Option<&str>,
        vitals: &Vitals,
        tuning: Tuning,
    ) -> Result<(Subscription, Receipt), Problem> {
        self.freshen(0).await?;
        let seat = token.map(|token| (Digest::of(token), vitals.clone()));
        self.ask(|reply| Request::Subscribe(seat, tuning, reply)).await
    }

    /// A request that has been queued is carried out even if its caller goes away.
    async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        self.0.requests.send(request(reply)).await.ok();
        answer
            .await
            .unwrap_or_else(|_| Err(Fault::Unavailable.because("The game is being reloaded. Try again.")))
    }
}
