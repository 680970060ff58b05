//! What happens to events by itself: rounds open on time, and pause when the hall's network fails.

use std::{collections::HashMap, time::Duration};

use branchess_protocol::{EventId, GameHealth, Phase, Problem};
use branchess_rules::Millis;
use tokio::time::{Instant, sleep};

use super::{
    Events, Freshness,
    sitting::Sitting,
    view::{Lens, Reading},
};

const ROUND: Duration = Duration::from_millis(500);
/// Sockets are pinged every 5 s. So a team that has been silent for this long has missed two pings,
const SILENCE: Millis = 12_000;
/// and teams that were cut off together were last heard within this of each other.
const TOGETHER: Millis = 8_000;
/// In a cluster: long enough to hear from the other nodes, or to find that they cannot be heard.
const SECOND_OPINION: Duration = Duration::from_secs(5);

impl Events {
    /// It never returns. A failure is logged where it happens, and tried again next time.
    pub(crate) async fn keep_watch(&self) {
        let ids = |found: Result<Vec<String>, _>| {
            let found = found.map_err(Problem::from).ok()?;
            Some(found.iter().filter_map(|id| id.parse().ok()).collect::<Vec<EventId>>())
        };
        let mut suspected = HashMap::new();
        loop {
            let now = self.store.stamp().at;
            if let Some(running) = ids(self.games.note_rounds().await) {
                let earlier = std::mem::take(&mut suspected);
                for id in running {
                    let since = earlier.get(&id).copied().unwrap_or_else(Instant::now);
                    suspected
                        .extend((self.look_for_outage(id, since).await == Ok(true)).then_some((id, since)));
                }
            }
            for id in ids(self.store.due_events(now).await).unwrap_or_default() {
                self.change(id, |sitting| sitting.open_if_due()).await.ok();
            }
            self.sweep();
            sleep(ROUND).await;
        }
    }

    /// Returns whether there seems to be one, which has then seemed so `since`.
    async fn look_for_outage(&self, id: EventId, since: Instant) -> Result<bool, Problem> {
        let watched = self.read(id, Freshness::Recent, |reading| {
            let event = reading.event;
            let matters =
                event.setup.pause_on_outage && event.setup.games.time_control.is_some() && !event.paused;
            let since_resuming = reading.now.uptime.saturating_sub(event.resumed);
            Ok(matters.then(|| (Reading { lens: Lens::Live, ..reading }.games_under_way(), since_resuming)))
        });
        let Some((under_way, since_resuming)) = watched.await? else { return Ok(false) };
        let mut games = Vec::new();
        for game in under_way.iter().filter_map(|&game| self.games.in_memory(game)) {
            games.push(game.health().await?);
        }
        if self.games.is_cut_off() || !is_outage(&games, since_resuming) {
            return Ok(false);
        }
        if self.store.cluster().is_some() && since.elapsed() < SECOND_OPINION {
            // This node hears only of the games that it has in memory.
            for game in under_way {
                self.games.get(game).await?;
            }
            return Ok(true);
        }
        let pause = move |sitting: &mut Sitting| sitting.pause_for_outage(&games);
        self.change(id, pause).await.map(|()| false)
    }
}

/// Nobody is heard any more, and at least two teams fell silent together, since the arbiter last said to play.
fn is_outage(games: &[GameHealth], since_resuming: Millis) -> bool {
    let playing = games.iter().filter(|game| game.phase == Phase::Playing);
    let silences: Vec<Millis> =
        playing.flat_map(|game| [game.silent_ms.white, game.silent_ms.black]).flatten().collect();
    silences.iter().min().is_some_and(|&shortest| {
        (SILENCE..since_resuming).contains(&shortest)
            && silences.iter().filter(|&&other| other <= shortest + TOGETHER).count() >= 2
    })
}

#[cfg(test)]
mod tests {
    use branchess_protocol::GameId;
    use branchess_rules::{BySide, Side};

    use super::*;

    fn outage(silent_s: &[[Option<u64>; 2]], since_resuming_s: u64) -> bool {
        let games = silent_s.iter().map(|&[white, black]| GameHealth {
            id: GameId::random(),
            phase: Phase::Playing,
            ply: 0,
            to_move: Side::White,
            boards: 1,
            score: BySide::default(),
            clock: None,
            waiting_ms: 0,
            online: BySide::default(),
            silent_ms: BySide { white, black }.map(|seconds| Some(1000 * seconds?)),
            calls: Vec::new(),
        });
        is_outage(&games.collect::<Vec<_>>(), 1000 * since_resuming_s)
    }

    #[test]
    fn only_everyone_falling_silent_together_is_an_outage() {
        assert!(outage(&[[Some(13), Some(17)], [Some(900), None]], 1_000));
        assert!(!outage(&[[Some(13), Some(17)], [Some(14), Some(2)]], 1_000), "one team is still there");
        assert!(!outage(&[[Some(13), Some(300)]], 1_000), "they left one by one");
        assert!(!outage(&[[None, None]], 1_000), "they never had sockets");
        assert!(!outage(&[[Some(60), Some(61)]], 20), "the arbiter has resumed regardless");
    }
}
