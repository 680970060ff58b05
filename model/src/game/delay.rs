//! The broadcast delay: a second fold of the public log, which takes each entry in only once it is old enough.

use branchess_protocol::{Message, Setup};
use branchess_rules::Millis;

use super::GameLog;
use crate::log::{Fold, Log, Stamped};

pub(super) struct Delayed {
    pub(super) play: GameLog,
    /// How many entries have been released.
    released: usize,
}

impl Delayed {
    /// `None` for a game without a delay.
    pub(super) fn of(start: &GameLog) -> Option<Delayed> {
        (start.delay() > 0).then(|| Delayed { play: start.clone(), released: 0 })
    }

    /// Whether the public may be told that the game exists. A rematch or a later round gives away what came before.
    pub(super) fn is_announced(&self) -> bool {
        let Setup { earlier, event, .. } = &self.play.setup;
        self.released > 0 || (earlier.is_empty() && event.as_ref().is_none_or(|event| event.round == 1))
    }

    /// The uptime at which the next entry is old enough.
    pub(super) fn due(&self, log: &Log<GameLog>) -> Option<Millis> {
        let (created, made) = (log.stamp(0)?, log.stamp(self.released)?);
        // The entries of a file were written together with the game's creation, and are no more news than that is.
        let is_start = self.released == 0 || (self.play.setup.imported_turns > 0 && made.at == created.at);
        Some(made.uptime + if is_start && self.is_announced() { 0 } else { self.play.delay() })
    }

    /// Takes in what is due, and returns its events.
    pub(super) fn release(&mut self, log: &Log<GameLog>, now: Millis) -> Vec<Message> {
        let (mut entries, mut events) = (log.entries(self.released), Vec::new());
        while self.due(log).is_some_and(|at| at <= now)
            && let Some(Stamped { stamp, fact }) = entries.next()
        {
            events.push(self.play.apply(stamp, fact).expect("it applied before"));
            self.released += 1;
        }
        events
    }
}
