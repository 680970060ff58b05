//! An append-only log, and the state that is the fold of it.

use branchess_protocol::{Problem, SeatId};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// State that follows from a log's facts and from nothing else.
pub trait Fold: Clone {
    /// Stored as JSON. Variants and optional fields may be added; any other change is a new format.
    type Fact: Serialize + DeserializeOwned;
    /// What subscribers are told of a fact.
    type News;

    /// It fails only for a fact that does not follow from those before it, as in a damaged log.
    fn apply(&mut self, stamp: Stamp, fact: Self::Fact) -> Result<Self::News, Problem>;
}

/// When something happened, and who did it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    /// Unix time, for people to read.
    pub at: Millis,
    /// The store's uptime, for clocks.
    pub uptime: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<SeatId>,
}

/// An entry of a log.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stamped<F> {
    pub stamp: Stamp,
    pub fact: F,
}

/// Entries that follow the first `len` of a log. Written without entries, it only guards a log that was read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Append {
    /// Its owner, as in `game/ID`, and then perhaps a slash and more.
    pub log: String,
    pub len: usize,
    pub entries: Vec<String>,
}

impl Append {
    pub fn owner(&self) -> &str {
        self.log.match_indices('/').nth(1).map_or(&self.log, |(end, _)| &self.log[..end])
    }
}

/// Why entries from the store or from another node cannot be taken in.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("entries before them are missing")]
    Gap,
    #[error("the log has been deleted, and perhaps restored")]
    Replaced,
    #[error("entry {position} of {log}: {cause}")]
    Damaged { log: String, position: usize, cause: String },
}

/// A fact is applied when it is pushed, and stays pending until it is confirmed or rolled back.
pub struct Log<S: Fold> {
    name: String,
    initial: S,
    state: S,
    /// Each as it is stored.
    entries: Vec<(Stamp, String)>,
    stored: usize,
    /// Of all the entries.
    bytes: usize,
    news: Vec<S::News>,
}

impl<S: Fold> Log<S> {
    pub(crate) fn new(name: String, initial: S) -> Log<S> {
        Log {
            name,
            state: initial.clone(),
            initial,
            entries: Vec::new(),
            stored: 0,
            bytes: 0,
            news: Vec::new(),
        }
    }

    pub(crate) fn push(&mut self, stamp: Stamp, fact: S::Fact) -> Result<(), Problem> {
        let entry = Stamped { stamp, fact };
        let body = serde_json::to_string(&entry).expect("a fact has a JSON form");
        self.news.push(self.state.apply(stamp, entry.fact)?);
        self.bytes += body.len();
        self.entries.push((stamp, body));
        Ok(())
    }

    /// The pending facts are on disk: hands over their news.
    pub(crate) fn confirm(&mut self) -> Vec<S::News> {
        self.stored = self.entries.len();
        std::mem::take(&mut self.news)
    }

    pub(crate) fn stamp(&self, position: usize) -> Option<Stamp> {
        self.entries.get(position).map(|&(stamp, _)| stamp)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn last_stamp(&self) -> Option<Stamp> {
        self.entries.last().map(|&(stamp, _)| stamp)
    }

    /// The entries from a position on, parsed again.
    pub(crate) fn entries(&self, from: usize) -> impl Iterator<Item = Stamped<S::Fact>> {
        self.entries[from..].iter().map(|(_, body)| serde_json::from_str(body).expect("it was read before"))
    }

    /// The news of the pending facts.
    pub(crate) fn pending_news(&self) -> &[S::News] {
        &self.news
    }
}

impl<S: Fold> std::ops::Deref for Log<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}

/// A log, whatever its facts are.
pub trait AnyLog: Send + Sync {
    /// Its name, and how many of its entries are stored.
    fn head(&self) -> (&str, usize);
    fn pending(&self) -> Append;
    /// Its last stored entry, if it has one.
    fn tail(&self) -> Append;
    /// Pushes those of the entries that are new.
    fn read(&mut self, append: &Append) -> Result<(), ReadError>;
    /// Forgets the pending facts by folding the log again. Only a failed write needs that.
    fn roll_back(&mut self);
}

impl<S: Fold<News: Send + Sync> + Send + Sync> AnyLog for Log<S> {
    fn head(&self) -> (&str, usize) {
        (&self.name, self.stored)
    }

    fn pending(&self) -> Append {
        let entries = self.entries[self.stored..].iter().map(|(_, body)| body.clone());
        Append { log: self.name.clone(), len: self.stored, entries: entries.collect() }
    }

    fn tail(&self) -> Append {
        let len = self.stored.saturating_sub(1);
        let entries = self.entries[len..self.stored].iter().map(|(_, body)| body.clone());
        Append { log: self.name.clone(), len, entries: entries.collect() }
    }

    fn read(&mut self, append: &Append) -> Result<(), ReadError> {
        let known = self.entries.get(append.len..).ok_or(ReadError::Gap)?;
        if known.iter().zip(&append.entries).any(|((_, known), body)| known != body) {
            return Err(ReadError::Replaced);
        }
        for body in append.entries.iter().skip(known.len()) {
            let (log, position) = (&self.name, self.entries.len());
            let damaged = |cause: String| ReadError::Damaged { log: log.clone(), position, cause };
            let Stamped { stamp, fact } =
                serde_json::from_str(body).map_err(|error| damaged(error.to_string()))?;
            self.news.push(self.state.apply(stamp, fact).map_err(|problem| damaged(problem.to_string()))?);
            self.bytes += body.len();
            self.entries.push((stamp, body.clone()));
        }
        Ok(())
    }

    fn roll_back(&mut self) {
        if self.entries.len() > self.stored {
            self.bytes -= self.entries.drain(self.stored..).map(|(_, body)| body.len()).sum::<usize>();
            self.news.clear();
            let mut state = self.initial.clone();
            for Stamped { stamp, fact } in self.entries(0) {
                state.apply(stamp, fact).expect("it applied before");
            }
            self.state = state;
        }
    }
}

/// The logs of one game or one event, which are read and written together.
pub trait LogSet {
    /// The first has the owner's own name, which all the others begin with.
    fn logs(&self) -> Vec<&dyn AnyLog>;
    fn logs_mut(&mut self) -> Vec<&mut dyn AnyLog>;

    /// How many entries are stored, in all.
    fn stored(&self) -> usize {
        self.logs().iter().map(|log| log.head().1).sum()
    }

    /// One for each log, with or without entries.
    fn pending(&self) -> Vec<Append> {
        self.logs().iter().map(|log| log.pending()).collect()
    }

    /// What the store has from the same positions on, if nobody else has written.
    fn tails(&self) -> Vec<Append> {
        self.logs().iter().map(|log| log.tail()).collect()
    }

    /// Pushes all that is new for these logs, or nothing.
    fn read(&mut self, appends: &[Append]) -> Result<(), ReadError> {
        let outcome = self.logs_mut().into_iter().try_for_each(|log| {
            let name = log.head().0.to_owned();
            appends.iter().filter(|append| append.log == name).try_for_each(|append| log.read(append))
        });
        outcome.inspect_err(|_| self.roll_back())
    }

    fn roll_back(&mut self) {
        self.logs_mut().into_iter().for_each(AnyLog::roll_back);
    }
}

/// The first fact of a log, from which the rest of its owner's state starts.
pub(crate) fn first_fact<F: DeserializeOwned>(appends: &[Append], log: &str) -> Option<F> {
    let first = appends.iter().find(|append| append.log == log && append.len == 0)?.entries.first()?;
    serde_json::from_str(first).map(|entry: Stamped<F>| entry.fact).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Default)]
    struct Sum(u32);

    impl Fold for Sum {
        type Fact = u32;
        type News = u32;

        fn apply(&mut self, _: Stamp, number: u32) -> Result<u32, Problem> {
            self.0 += number;
            Ok(self.0)
        }
    }

    fn write(log: &mut Log<Sum>, number: u32) -> Append {
        log.push(Stamp::default(), number).unwrap();
        (log.pending(), log.confirm()).0
    }

    #[test]
    fn entries_are_taken_in_once_and_neither_across_a_gap_nor_from_another_history() {
        let [mut writer, mut reader, mut other] = [(); 3].map(|()| Log::new("sum".into(), Sum::default()));
        let (first, second) = (write(&mut writer, 1), write(&mut writer, 2));
        assert!(matches!(reader.read(&second), Err(ReadError::Gap)));
        [&first, &first, &second].into_iter().for_each(|append| reader.read(append).unwrap());
        assert_eq!(reader.confirm(), [1, 3]);
        assert!(matches!(reader.read(&write(&mut other, 7)), Err(ReadError::Replaced)));
    }

    #[test]
    fn rolling_back_forgets_what_was_not_stored() {
        let mut log = Log::new("sum".into(), Sum::default());
        write(&mut log, 1);
        log.push(Stamp::default(), 2).unwrap();
        log.roll_back();
        assert_eq!((log.0, log.pending().entries.len(), log.confirm()), (1, 0, vec![]));
    }
}
