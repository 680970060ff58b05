//! The broadcast delay: a second fold of the public log, which takes each entry in only once it is old enough.

use branchess_protocol::{Message, Setup};
use branchess_rules::Millis;

use super::play::Play;
use crate::store::{Fold, Log};

pub(super) struct Delayed {
    pub(super) play: Play,
    /// How many entries have been aired.
    aired: usize,
}

impl Delayed {
    /// `None` for a game without a delay.
    pub(super) fn of(start: &Play) -> Option<Delayed> {
        (start.delay() > 0).then(|| Delayed { play: start.clone(), aired: 0 })
    }

    /// Whether the public may be told that the game exists. A rematch or a later round gives away what came before.
    pub(super) fn is_announced(&self) -> bool {
        let Setup { earlier, event, .. } = &self.play.setup;
        self.aired > 0 || (earlier.is_empty() && event.as_ref().is_none_or(|event| event.round == 1))
    }

    /// The uptime at which the next entry is old enough.
    pub(super) fn due(&self, log: &Log<Play>) -> Option<Millis> {
        let made = log.entries().get(self.aired)?.stamp.uptime;
        Some(if self.aired == 0 && self.is_announced() { made } else { made + self.play.delay() })
    }

    /// Takes in what is due, all of which must be stored, and returns its events.
    pub(super) fn air(&mut self, log: &Log<Play>, now: Millis) -> Vec<Message> {
        let mut events = Vec::new();
        while self.due(log).is_some_and(|at| at <= now) {
            events.push(self.play.apply(&log.entries()[self.aired]).expect("the entry applied before"));
            self.aired += 1;
        }
        events
    }
}
