//! Sends a slow game's reminders, and drops the subscriptions that have expired.

use std::time::Duration;

use branchess_model::{game::GameCommand, log::Append, view::absence::Push};
use branchess_protocol::Problem;
use tokio::time::sleep;

use super::{Runtime, live_game::LiveGame, random};
use crate::{
    push::{Outcome, SigningKey},
    store::{StoreError, Write},
};

/// Its one entry is the secret of the signing key, so that all nodes share it and backups have it.
const KEY_LOG: &str = "server/push";
const RETRIES: [Duration; 2] = [Duration::from_secs(20), Duration::from_secs(120)];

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

pub(super) async fn send(runtime: Runtime, Push { seat, device, message }: Push) -> Result<(), Problem> {
    let attempt =
        async || Ok::<_, Problem>(runtime.pusher.send(runtime.push_key().await?, &device, &message).await);
    let mut outcome = attempt().await?;
    for wait in RETRIES {
        if outcome == Outcome::Failed {
            sleep(wait).await;
            outcome = attempt().await?;
        }
    }
    if matches!(outcome, Outcome::Gone | Outcome::Unfit) {
        let game = LiveGame::get(&runtime, message.game).await?;
        game.command(GameCommand::PushExpired(seat, device.endpoint)).await?;
    }
    metrics::counter!("branchess_pushes_total", "outcome" => format!("{outcome:?}").to_lowercase())
        .increment(1);
    Ok(())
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
