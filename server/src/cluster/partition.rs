//! A node that has lost the database while others have it must send its people away: their clocks are running.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use bytes::Bytes;
use futures_util::{FutureExt, StreamExt};
use tokio::time::sleep;

use super::Relay;
use crate::store::Store;

/// Each node says here, at every check, that it has the database.
const TOPIC: &str = "alive";
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// After an outage of the database itself, the nodes do not all find it again at the same check.
const CHECKS_OF_DOUBT: u32 = 3;

#[derive(Default)]
pub(crate) struct Partition(AtomicBool);

impl Partition {
    pub(crate) fn is_cut_off(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// It never returns. `on_cut_off` is called each time that this node finds itself cut off.
    pub(crate) async fn watch(&self, relay: &Relay, store: &Store, on_cut_off: impl AsyncFn()) {
        let (mut others, mut checks) = (relay.listen(TOPIC.into(), Bytes::new()).ready_chunks(1_024), 0);
        loop {
            sleep(CHECK_EVERY).await;
            // A node that hears neither service cannot tell, and so assumes the worse.
            let others_go_on = others.next().now_or_never().is_some() || !relay.is_up();
            if store.is_stalled() {
                checks =
                    if others_go_on { checks + 1 } else { checks.min(CHECKS_OF_DOUBT).saturating_sub(1) };
            } else {
                checks = 0;
                relay.send(TOPIC, Bytes::new());
            }
            let is_cut_off = checks > CHECKS_OF_DOUBT;
            if !self.0.swap(is_cut_off, Ordering::Relaxed) && is_cut_off {
                tracing::error!(
                    "this node has lost the database and others may not have, so it closes its sockets"
                );
                on_cut_off().await;
            }
        }
    }
}
