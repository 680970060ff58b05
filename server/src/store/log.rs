//! One append-only log, and the state that is the fold of it.

use branchess_protocol::{Problem, SeatId};
use branchess_rules::Millis;
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::Append;

/// State that follows from a log's facts and from nothing else.
pub(crate) trait Fold: Clone {
    /// Stored as JSON for ever: variants and optional fields may be added, and nothing renamed.
    type Fact: Serialize + DeserializeOwned;
    /// What listeners are told of a fact.
    type News;

    /// Changes nothing if it fails.
    fn apply(&mut self, entry: &Stamped<Self::Fact>) -> Result<Self::News, Problem>;
}

/// When something happened, and who did it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    /// Unix time, for people to read.
    pub(crate) at: Millis,
    /// The store's uptime, for clocks.
    pub(crate) uptime: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) by: Option<SeatId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Stamped<F> {
    pub(crate) stamp: Stamp,
    pub(crate) fact: F,
}

/// A stored entry that cannot be read or does not follow from those before it.
#[derive(Debug, thiserror::Error)]
#[error("entry {position} of {log}: {cause}")]
pub(crate) struct Damage {
    log: String,
    position: usize,
    cause: String,
}

/// A fact is applied as soon as it is pushed, but stays pending until it is confirmed or rolled back.
/// Nobody is answered or told anything in between.
pub(crate) struct Log<S: Fold> {
    name: String,
    initial: S,
    state: S,
    entries: Vec<Stamped<S::Fact>>,
    stored: usize,
    news: Vec<S::News>,
}

impl<S: Fold> Log<S> {
    pub(crate) fn new(name: String, initial: S) -> Log<S> {
        Log { name, state: initial.clone(), initial, entries: Vec::new(), stored: 0, news: Vec::new() }
    }

    pub(crate) fn entries(&self) -> &[Stamped<S::Fact>] {
        &self.entries
    }

    /// The log's name, and how many of its entries are stored.
    pub(crate) fn head(&self) -> (&str, usize) {
        (&self.name, self.stored)
    }

    /// How many entries are pending.
    pub(crate) fn unstored(&self) -> usize {
        self.entries.len() - self.stored
    }

    pub(crate) fn push(&mut self, stamp: Stamp, fact: S::Fact) -> Result<(), Problem> {
        let entry = Stamped { stamp, fact };
        self.news.push(self.state.apply(&entry)?);
        self.entries.push(entry);
        Ok(())
    }

    /// Pushes entries read from the store.
    pub(crate) fn read(&mut self, bodies: &[String]) -> Result<(), Damage> {
        for body in bodies {
            let entry = serde_json::from_str(body).map_err(|error| error.to_string());
            let pushed =
                entry.and_then(|Stamped { stamp, fact }| self.push(stamp, fact).map_err(|p| p.message));
            pushed.map_err(|cause| Damage { log: self.name.clone(), position: self.entries.len(), cause })?;
        }
        Ok(())
    }

    /// Whether an entry read from the store is the last one that is stored here.
    pub(crate) fn ends_with(&self, body: &str) -> bool {
        serde_json::from_str(body).map(|entry: Stamped<IgnoredAny>| entry.stamp).ok() == self.last_stamp()
    }

    pub(crate) fn last_stamp(&self) -> Option<Stamp> {
        self.entries[..self.stored].last().map(|entry| entry.stamp)
    }

    pub(crate) fn pending(&self) -> Append {
        let pending = self.entries[self.stored..].iter();
        let entries = pending.map(|entry| serde_json::to_string(entry).expect("a fact has a JSON form"));
        Append { log: self.name.clone(), len: self.stored, entries: entries.collect() }
    }

    /// The pending facts are on disk: hands over their news.
    pub(crate) fn confirm(&mut self) -> Vec<S::News> {
        self.stored = self.entries.len();
        std::mem::take(&mut self.news)
    }

    /// Forgets the pending facts. It folds the log afresh, which only a failed write ever needs.
    pub(crate) fn roll_back(&mut self) {
        if self.entries.len() > self.stored {
            self.entries.truncate(self.stored);
            self.news.clear();
            self.state = self.initial.clone();
            for entry in &self.entries {
                self.state.apply(entry).expect("the entry applied before");
            }
        }
    }
}

impl<S: Fold> std::ops::Deref for Log<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}
