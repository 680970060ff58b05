//! Pings, which find peers that have vanished and measure the lag of those that play.

use std::time::Duration;

use branchess_model::AWAY_MS;
use tokio::time::Instant;

use crate::runtime::Liveness;

const PING_SEATED: Duration = Duration::from_secs(5);
const PING_PUBLIC: Duration = Duration::from_secs(20);
/// A peer is dropped when it has sent nothing, not even a pong, for this long.
const SILENCE: Duration = Duration::from_secs(60);

pub(super) struct Heartbeat {
    pub(super) liveness: Liveness,
    pub(super) next_ping: Instant,
    /// Otherwise only a command shows that someone is there.
    pub(super) counts_pongs: bool,
    last_frame: Instant,
    /// When the latest ping left, until its pong is back.
    unanswered: Option<Instant>,
    pings: u32,
}

impl Heartbeat {
    /// Spectators who came all at once are not pinged all at once.
    pub(super) fn new() -> Heartbeat {
        let next_ping = Instant::now() + PING_PUBLIC.mul_f32(0.5 + fastrand::f32());
        Heartbeat {
            liveness: Liveness::new(),
            next_ping,
            counts_pongs: true,
            last_frame: Instant::now(),
            unanswered: None,
            pings: 0,
        }
    }

    /// The next ping's payload, unless the peer has been silent for too long.
    pub(super) fn ping(&mut self, seated: bool) -> Option<[u8; 4]> {
        let now = Instant::now();
        self.next_ping = now + if seated { PING_SEATED } else { PING_PUBLIC };
        self.unanswered = Some(now);
        self.pings += 1;
        (self.last_frame.elapsed() <= SILENCE).then(|| self.pings.to_be_bytes())
    }

    /// Notes a frame from the peer. Returns whether that ends an absence.
    pub(super) fn hear(&mut self, is_a_command: bool) -> bool {
        self.last_frame = Instant::now();
        (is_a_command || self.counts_pongs)
            && std::mem::replace(&mut self.liveness.signs().heard, self.last_frame).elapsed().as_millis()
                >= AWAY_MS.into()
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

    #[tokio::test(start_paused = true)]
    async fn a_frozen_page_keeps_its_socket_and_is_away_until_it_sends_a_command() {
        let mut heartbeat = Heartbeat { counts_pongs: false, ..Heartbeat::new() };
        for _ in 0..2 {
            tokio::time::advance(SILENCE).await;
            assert!(!heartbeat.hear(false) && heartbeat.ping(true).is_some());
        }
        assert_eq!(heartbeat.liveness.signs().heard.elapsed(), 2 * SILENCE);
        assert_eq!([heartbeat.hear(true), heartbeat.hear(true)], [true, false]);
    }
}
