//! A node that has lost the database while others have it must send its people away: their clocks are running.

use std::{sync::atomic::Ordering, time::Duration};

use bytes::Bytes;
use futures_util::{FutureExt, StreamExt};
use tokio::time::sleep;

use super::Games;

/// Each node says here, every round, that it has the database.
const TOPIC: &str = "pulse";
const ROUND: Duration = Duration::from_secs(1);
/// After an outage of the database itself, the nodes do not all find it again in the same round.
const ROUNDS_OF_DOUBT: u32 = 3;

impl Games {
    pub(crate) fn is_stranded(&self) -> bool {
        self.stranded.load(Ordering::Relaxed)
    }

    pub(super) async fn keep_in_touch(&self) {
        let Some(relay) = &self.relay else { return };
        let (mut pulses, mut rounds) = (relay.listen(TOPIC.into(), Bytes::new()).ready_chunks(1_024), 0);
        loop {
            sleep(ROUND).await;
            // A node that hears neither service cannot tell, and so assumes the worse.
            let others_go_on = pulses.next().now_or_never().is_some() || !relay.is_up();
            if self.store.is_stalled() {
                rounds =
                    if others_go_on { rounds + 1 } else { rounds.min(ROUNDS_OF_DOUBT).saturating_sub(1) };
            } else {
                rounds = 0;
                relay.send(TOPIC, Bytes::new());
            }
            let stranded = rounds > ROUNDS_OF_DOUBT;
            if !self.stranded.swap(stranded, Ordering::Relaxed) && stranded {
                tracing::error!(
                    "this node has lost the database and others may not have, so it closes its sockets"
                );
                let games: Vec<_> = self.slots().keys().copied().collect();
                for game in games {
                    self.forget(game).await;
                }
            }
        }
    }
}
