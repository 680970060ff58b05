//! Presence as it travels between nodes. Times are told as ages, so the nodes' clocks need not agree.

use std::time::Duration;

use branchess_protocol::SeatId;
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{AWAY, Presence, Signs};
use crate::game::peers::ROLL_CALL;

/// A node that has missed three roll calls is gone, and so are its sockets.
const LAPSE: Duration = ROLL_CALL.saturating_mul(3);
/// Ages do not grow on the way. So a sign of life that seems this little later than a known one may be the same one.
const ECHO: Duration = Duration::from_millis(250);

#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::game) struct Roll {
    from: u64,
    loaded: Millis,
    /// Everyone who is known of: their silence, and whether they have had a socket.
    heard: Vec<(SeatId, Millis, bool)>,
    /// The sender's own: their silence and their lag.
    sockets: Vec<(SeatId, Millis, Millis)>,
}

impl Roll {
    /// Whether someone has come or gone since an `earlier` one.
    pub(in crate::game) fn differs_from(&self, earlier: &Roll) -> bool {
        !self.seated().eq(earlier.seated()) || !self.present().eq(earlier.present())
    }

    fn seated(&self) -> impl Iterator<Item = SeatId> {
        self.sockets.iter().map(|&(seat, ..)| seat)
    }

    fn present(&self) -> impl Iterator<Item = SeatId> {
        self.heard.iter().filter(|&&(_, silence, _)| duration(silence) < AWAY).map(|&(seat, ..)| seat)
    }
}

fn duration(millis: Millis) -> Duration {
    Duration::from_millis(millis)
}

/// Rounded up, so that rounding makes nothing younger.
fn age(at: Instant) -> Millis {
    Millis::try_from(at.elapsed().as_millis()).unwrap_or_default() + 1
}

/// A machine that has just started may have no instant so long ago.
fn ago(age: Millis) -> Instant {
    let now = Instant::now();
    now.checked_sub(duration(age)).or(now.checked_sub(AWAY)).unwrap_or(now)
}

impl Presence {
    pub(in crate::game) fn roll(&self, from: u64) -> Roll {
        let heard = self.heard.iter().map(|(&seat, &at)| (seat, age(at), self.wired.contains(&seat)));
        let mut heard: Vec<_> = heard.collect();
        heard.sort_unstable();
        let sockets = self.here.iter().map(|&(seat, signs)| (seat, age(signs.heard), signs.lag)).collect();
        Roll { from, loaded: age(self.loaded), heard, sockets }
    }

    /// Whether anyone has been with this node lately. A node with only spectators has nothing to tell.
    pub(in crate::game) fn has_visitors(&self) -> bool {
        !self.here.is_empty() || self.heard_here.values().any(|at| at.elapsed() < LAPSE)
    }

    pub(in crate::game) fn take_in(&mut self, roll: Roll) {
        self.loaded = self.loaded.min(ago(roll.loaded));
        for (seat, silence, wired) in roll.heard {
            self.wired.extend(wired.then_some(seat));
            let at = ago(silence);
            if self.heard.get(&seat).is_none_or(|&known| at > known + ECHO) {
                self.heard.insert(seat, at);
            }
        }
        let sockets =
            roll.sockets.into_iter().map(|(seat, silence, lag)| (seat, Signs { heard: ago(silence), lag }));
        self.elsewhere.insert(roll.from, (Instant::now(), sockets.collect()));
    }

    pub(in crate::game) fn forget_silent_nodes(&mut self) {
        self.elsewhere.retain(|_, (told, _)| told.elapsed() < LAPSE);
    }

    /// While nothing can be heard of the other nodes, whoever was present stays so: their team must not go on without them.
    pub(in crate::game) fn assume_no_change(&mut self) {
        let now = Instant::now();
        for heard in self.heard.values_mut().chain([&mut self.loaded]).filter(|heard| heard.elapsed() < AWAY)
        {
            *heard = now;
        }
        for (told, sockets) in self.elsewhere.values_mut() {
            sockets.iter_mut().for_each(|(_, signs)| signs.heard = now - (*told - signs.heard));
            *told = now;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_node_that_loads_a_game_learns_who_is_away_and_who_is_not() {
        let (mut first, [gone, never, here]) = (Presence::new(), [1, 2, 3].map(SeatId));
        first.hear(gone, Instant::now());
        advance(AWAY).await;
        first.hear(here, Instant::now());

        let mut second = Presence::new();
        second.take_in(first.roll(1));
        assert_eq!(
            [gone, never, here].map(|seat| second.present_until(seat).is_some()),
            [false, false, true]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn a_silence_gets_no_shorter_by_being_passed_back_and_forth() {
        let ([mut first, mut second], seat) = ([Presence::new(), Presence::new()], SeatId(1));
        let tell = async |from: &Presence, to: &mut Presence| {
            let roll = from.roll(1);
            advance(duration(50)).await;
            to.take_in(roll);
        };
        first.hear_socket(seat, Instant::now());
        for _ in 0..10 {
            tell(&first, &mut second).await;
            tell(&second, &mut first).await;
        }
        assert_eq!(first.silence(&[seat]), Some(duration(1_000)));

        second.hear(seat, Instant::now());
        tell(&second, &mut first).await;
        assert!(first.silence(&[seat]).unwrap() <= duration(50));
    }

    #[tokio::test(start_paused = true)]
    async fn nobody_comes_or_goes_while_the_nodes_are_cut_off() {
        let (mut presence, [gone, here]) = (Presence::new(), [1, 2].map(SeatId));
        presence.hear(gone, Instant::now());
        advance(AWAY).await;
        presence.hear(here, Instant::now());
        for _ in 0..100 {
            advance(ROLL_CALL).await;
            presence.assume_no_change();
        }
        assert_eq!([gone, here].map(|seat| presence.present_until(seat).is_some()), [false, true]);
    }

    #[tokio::test(start_paused = true)]
    async fn another_nodes_sockets_fall_no_more_silent_while_the_nodes_are_cut_off() {
        let mut presence = Presence::new();
        presence.take_in(Roll { sockets: vec![(SeatId(1), 2_000, 0)], ..Roll::default() });
        for _ in 0..100 {
            advance(ROLL_CALL).await;
            presence.assume_no_change();
        }
        let silences: Vec<_> = presence.sockets().map(|(_, signs)| signs.heard.elapsed()).collect();
        assert_eq!(silences, [duration(2_000)]);
    }
}
