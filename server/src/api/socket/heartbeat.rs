//! Pings, which find peers that have vanished and measure the lag of those that play.

use std::time::Duration;

use tokio::time::Instant;

use crate::runtime::Liveness;

const PING_SEATED: Duration = Duration::from_secs(5);
const PING_PUBLIC: Duration = Duration::from_secs(20);
/// A peer is dropped when it has sent nothing, not even a pong, for this long.
const SILENCE: Duration = Duration::from_secs(60);

pub(super) struct Heartbeat {
    pub(super) liveness: Liveness,
    pub(super) next_ping: Instant,
    /// When the latest ping left, until its pong is back.
    unanswered: Option<Instant>,
    pings: u32,
}

impl Heartbeat {
    /// Spectators who came all at once are not pinged all at once.
    pub(super) fn new() -> Heartbeat {
        let next_ping = Instant::now() + PING_PUBLIC.mul_f32(0.5 + fastrand::f32());
        Heartbeat { liveness: Liveness::new(), next_ping, unanswered: None, pings: 0 }
    }

    /// The next ping's payload, unless the peer has been silent for too long.
    pub(super) fn ping(&mut self, seated: bool) -> Option<[u8; 4]> {
        let now = Instant::now();
        self.next_ping = now + if seated { PING_SEATED } else { PING_PUBLIC };
        self.unanswered = Some(now);
        self.pings += 1;
        (self.liveness.signs().heard.elapsed() <= SILENCE).then(|| self.pings.to_be_bytes())
    }

    pub(super) fn pong(&mut self, payload: &[u8]) {
        let latest = payload == self.pings.to_be_bytes();
        if let Some(sent) = self.unanswered.take_if(|_| latest) {
            self.liveness.signs().lag = sent.elapsed().as_millis().try_into().unwrap_or_default();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_silent_peer_is_given_up() {
        let mut heartbeat = Heartbeat::new();
        tokio::time::advance(SILENCE).await;
        assert!(heartbeat.ping(false).is_some());
        tokio::time::advance(PING_PUBLIC).await;
        assert!(heartbeat.ping(false).is_none());
    }
}
