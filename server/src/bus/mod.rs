//! Fan-out inside one process. A message is serialised once, however many read it.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use branchess_protocol::{Message, Seq};
use tokio::sync::broadcast;

/// How many events a reader may miss and still get them one by one instead of as a snapshot.
pub(crate) const BACKLOG: usize = 256;

/// A message ready for the wire. Clones share the text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Frame {
    /// For a public event, its number.
    pub(crate) seq: Option<Seq>,
    pub(crate) text: Utf8Bytes,
}

impl From<&Message> for Frame {
    fn from(message: &Message) -> Frame {
        let text = serde_json::to_string(message).expect("a message has a JSON form");
        Frame { seq: message.seq(), text: text.into() }
    }
}

/// The latest events of a numbered stream, for readers who rejoin where they left off.
#[derive(Default)]
pub(crate) struct Backlog(VecDeque<Frame>);

impl Backlog {
    pub(crate) fn push(&mut self, frame: Frame) {
        if self.0.len() == BACKLOG {
            self.0.pop_front();
        }
        self.0.push_back(frame);
    }

    /// The events after `since`, if they are all still at hand.
    pub(crate) fn after(&self, since: Seq) -> Option<Vec<Frame>> {
        let missed = usize::try_from(self.0.back()?.seq?.checked_sub(since)?).ok()?;
        Some(self.0.range(self.0.len().checked_sub(missed)?..).cloned().collect())
    }
}

/// A stream that any number can read.
pub(crate) struct Topic(broadcast::Sender<Frame>);

impl Topic {
    pub(crate) fn new() -> Topic {
        Topic(broadcast::Sender::new(BACKLOG))
    }

    /// Never waits: a reader that has fallen too far behind finds that out when it next reads.
    pub(crate) fn publish(&self, frame: Frame) {
        self.0.send(frame).ok();
    }

    pub(crate) fn subscribe(&self) -> broadcast::Receiver<Frame> {
        self.0.subscribe()
    }

    pub(crate) fn has_readers(&self) -> bool {
        self.0.receiver_count() > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_resumes_only_from_within_the_backlog() {
        let mut backlog = Backlog::default();
        (0..=300).for_each(|seq| backlog.push(Frame { seq: Some(seq), text: "".into() }));
        let after =
            |since| backlog.after(since).map(|frames| frames.iter().flat_map(|f| f.seq).collect::<Vec<_>>());

        assert_eq!(after(298), Some(vec![299, 300]));
        assert_eq!(after(300), Some(vec![]));
        assert_eq!(after(44), Some((45..=300).collect()));
        assert_eq!(after(43), None);
        assert_eq!(after(301), None);
    }
}
