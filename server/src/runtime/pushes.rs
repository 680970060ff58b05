//! Sends a slow game's reminders, and drops the subscriptions that have expired.

use std::{future::ready, time::Duration};

use branchess_model::{game::GameCommand, log::Append, view::absence::Push};
use branchess_protocol::Problem;
use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::{Runtime, live_game::LiveGame, random};
use crate::{
    push::{Outcome, SigningKey},
    store::{StoreError, Write},
};

/// Its one entry is the secret of the signing key, so that all nodes share it and backups have it.
const KEY_LOG: &str = "server/push";
/// The wait before each.
const ATTEMPTS: [Duration; 3] = [Duration::ZERO, Duration::from_secs(20), Duration::from_secs(120)];
/// For one game, so that its slow services do not hold up other games.
const AT_ONCE: usize = 4;

impl Runtime {
    /// It is made when it is first needed.
    pub(crate) async fn push_key(&self) -> Result<&SigningKey, Problem> {
        let load = async || loop {
            if let Some(log) = self.store.read_all(KEY_LOG).await?.pop() {
                return Ok(SigningKey::from_secret(&log.entries[0]));
            }
            let entries = vec![format!("\"{:032x}{:032x}\"", random(), random())];
            let appends = vec![Append { log: KEY_LOG.to_owned(), len: 0, entries }];
            match self.store.write(Write { appends, ..Write::default() }).await {
                Ok(()) | Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        };
        self.signing_key.get_or_try_init(load).await
    }
}

pub(super) async fn send(runtime: Runtime, mut pushes: Vec<Push>) {
    for wait in ATTEMPTS {
        sleep(wait).await;
        let attempts = stream::iter(pushes).map(|push| attempt(&runtime, push)).buffer_unordered(AT_ONCE);
        pushes = attempts.filter_map(ready).collect().await;
        if pushes.is_empty() {
            return;
        }
    }
}

/// Gives the push back if trying again may work.
async fn attempt(runtime: &Runtime, push: Push) -> Option<Push> {
    let outcome = match runtime.push_key().await {
        Ok(key) => runtime.pusher.send(key, &push.device, &push.message).await,
        Err(_) => Outcome::Failed,
    };
    metrics::counter!("branchess_pushes_total", "outcome" => format!("{outcome:?}").to_lowercase())
        .increment(1);
    if matches!(outcome, Outcome::Gone | Outcome::Invalid) {
        // If this fails, the next reminder drops it.
        let game = LiveGame::get(runtime, push.message.game).await.ok()?;
        game.command(GameCommand::PushExpired(push.seat, push.device.endpoint.clone())).await.ok();
    }
    (outcome == Outcome::Failed).then_some(push)
}

#[cfg(test)]
mod tests {
    use branchess_model::access::Digest;
    use branchess_protocol::JoinRequest;
    use serde_json::{Value, json};

    use super::*;
    use crate::{
        engine::{Computer, Hours},
        push::mock::Service,
        runtime::upgrade,
        store::Store,
    };

    #[tokio::test]
    async fn a_turn_is_pushed_to_the_other_team_and_an_expired_subscription_is_dropped() {
        let (folder, mut service) = (tempfile::tempdir().unwrap(), Service::start().await);
        let store = Store::open(folder.path(), upgrade).await.unwrap();
        let start =
            || Runtime::new(store.clone(), None, Computer::new(None, 1, Hours::Off), service.pusher(), true);
        let (key, runtime) = (start().push_key().await.unwrap().public(), start());

        let request = json!({"clock": {"per_turn_s": 86_400}, "white": "Ants"}).to_string();
        let created = runtime.create_game(&serde_json::from_str(&request).unwrap()).await.unwrap();
        let game = runtime.game(created.id).await.unwrap();
        let join = async |invite: Option<String>| {
            let request =
                JoinRequest { invite: invite.unwrap(), name: "Ana".to_owned(), ..JoinRequest::default() };
            Digest::of(&game.join(request).await.unwrap().token)
        };
        let act = async |token: &Digest, action: Value| {
            game.act(token.clone(), serde_json::from_str(&action.to_string()).unwrap()).await.unwrap()
        };
        let (white, black) = (join(created.invites.white).await, join(created.invites.black).await);
        for status in [201, 410] {
            act(&black, json!({"type": "push_on", "device": service.device(status)})).await;
        }
        act(&white, json!({"type": "turn", "ply": 0, "turn": {"moves": {"1": "e4"}}})).await;

        let message = json!({"game": created.id, "teams": ["Ants", "Black"], "reminder": "turn", "message": "It is your team’s turn."});
        let mut received = [service.next().await, service.next().await];
        received.sort_by_key(|(status, ..)| *status);
        assert_eq!(received, [201, 410].map(|status| (status, key.clone(), message.clone())));

        let dropped = format!("\"{}\"]}}", service.device(410).endpoint);
        let is_dropped = async || {
            let logs = store.read_all(&format!("game/{}", created.id)).await.unwrap();
            logs.iter()
                .flat_map(|log| &log.entries)
                .any(|entry| entry.contains("push_off") && entry.contains(&dropped))
        };
        let waiting = async {
            while !is_dropped().await {
                sleep(Duration::from_millis(10)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), waiting).await.unwrap();
    }
}
