//! How the API talks to a game's task.

use std::sync::Arc;

use branchess_protocol::{
    Action, Fault, GameView, InviteView, JoinRequest, Joined, Message, Problem, Receipt, Seq, Setup,
};
use branchess_rules::{Game, Millis};
use tokio::sync::{mpsc, oneshot};

use super::{Subscription, Vitals, secret::Digest};

type Reply<T> = oneshot::Sender<Result<T, Problem>>;

pub(super) enum Request {
    View(Reply<GameView>),
    Export(Reply<Export>),
    Invite(String, Reply<InviteView>),
    Join(JoinRequest, Reply<Joined>),
    Act(Digest, Action, Reply<Receipt>),
    Ping(Reply<Receipt>),
    Private(Digest, Reply<Vec<Message>>),
    Subscribe { seat: Option<(Digest, Vitals)>, since: Option<Seq>, reply: Reply<(Subscription, Receipt)> },
}

/// A copy of the public game, to be written out away from its task.
pub(crate) struct Export {
    pub(crate) game: Game,
    pub(crate) setup: Setup,
    /// Unix time.
    pub(crate) created_at: Millis,
}

/// A game stays in memory for as long as anyone holds a handle to it.
#[derive(Clone)]
pub(crate) struct GameHandle(pub(super) Arc<mpsc::Sender<Request>>);

impl GameHandle {
    pub(crate) async fn view(&self) -> Result<GameView, Problem> {
        self.ask(Request::View).await
    }

    pub(crate) async fn export(&self) -> Result<Export, Problem> {
        self.ask(Request::Export).await
    }

    pub(crate) async fn invite(&self, invite: String) -> Result<InviteView, Problem> {
        self.ask(|reply| Request::Invite(invite, reply)).await
    }

    pub(crate) async fn join(&self, request: JoinRequest) -> Result<Joined, Problem> {
        self.ask(|reply| Request::Join(request, reply)).await
    }

    pub(crate) async fn act(&self, token: &str, action: Action) -> Result<Receipt, Problem> {
        self.ask(|reply| Request::Act(Digest::of(token), action, reply)).await
    }

    pub(crate) async fn ping(&self) -> Result<Receipt, Problem> {
        self.ask(Request::Ping).await
    }

    /// The private messages that a socket would get on taking the seat.
    pub(crate) async fn private(&self, token: &str) -> Result<Vec<Message>, Problem> {
        self.ask(|reply| Request::Private(Digest::of(token), reply)).await
    }

    /// With a token, from that seat; without, as one of the public.
    pub(crate) async fn subscribe(
        &self,
        token: Option<&str>,
        vitals: &Vitals,
        since: Option<Seq>,
    ) -> Result<(Subscription, Receipt), Problem> {
        let seat = token.map(|token| (Digest::of(token), vitals.clone()));
        self.ask(|reply| Request::Subscribe { seat, since, reply }).await
    }

    /// A request that has been queued is carried out even if its caller goes away.
    async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        self.0.send(request(reply)).await.ok();
        answer
            .await
            .unwrap_or_else(|_| Err(Fault::Unavailable.because("The game is being reloaded. Try again.")))
    }
}
