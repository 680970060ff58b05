use std::collections::VecDeque;

use branchess_protocol::Seq;

use super::Frame;

/// How many events a reader may miss and still get them one by one instead of as a snapshot.
pub(crate) const BACKLOG: usize = 256;

/// The latest events of a numbered stream, for readers who go on from where they left off.
#[derive(Default)]
pub(crate) struct Backlog(VecDeque<Frame>);

impl Backlog {
    pub(crate) fn push(&mut self, frame: Frame) {
        if self.0.len() == BACKLOG {
            self.0.pop_front();
        }
        self.0.push_back(frame);
    }

    pub(super) fn head(&self) -> Option<Seq> {
        self.0.back()?.seq
    }

    /// The events after `since`, if they are all still at hand.
    pub(crate) fn after(&self, since: Seq) -> Option<impl Iterator<Item = &Frame>> {
        let missed = usize::try_from(self.head()?.checked_sub(since)?).ok()?;
        Some(self.0.range(self.0.len().checked_sub(missed)?..))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_resumes_only_from_within_the_backlog() {
        let mut backlog = Backlog::default();
        (0..=300).for_each(|seq| backlog.push(Frame { seq: Some(seq), wire: "".into() }));
        let after = |since| backlog.after(since).map(|frames| frames.flat_map(|f| f.seq).collect::<Vec<_>>());

        assert_eq!(after(298), Some(vec![299, 300]));
        assert_eq!(after(300), Some(vec![]));
        assert_eq!(after(44), Some((45..=300).collect()));
        assert_eq!(after(43), None);
        assert_eq!(after(301), None);
    }
}
