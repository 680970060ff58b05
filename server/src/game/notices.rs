//! The arbiter's log: rulings with who and why, announcements, and the teams' calls.

use branchess_protocol::{Notice, NoticeKind, Problem};
use branchess_rules::{Millis, Side};
use serde::{Deserialize, Serialize};

use crate::store::{Fold, Stamped};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) kind: NoticeKind,
    pub(crate) by: String,
    pub(crate) text: String,
    pub(crate) reason: Option<String>,
    pub(crate) side: Option<Side>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Notices(pub(crate) Vec<Notice>);

impl Notices {
    /// Each side's lines are numbered apart, so that a team cannot tell that the other has had one.
    pub(crate) fn add(&mut self, Entry { kind, by, text, reason, side }: Entry, at: Millis) -> Notice {
        let line = self.0.iter().rfind(|notice| notice.side == side).map_or(0, |last| last.line + 1);
        self.0.push(Notice { line, at, kind, by, text, reason, side });
        self.0[self.0.len() - 1].clone()
    }

    pub(super) fn waiting_call(&self, side: Side) -> Option<&Notice> {
        let exchange =
            |n: &&Notice| n.side == Some(side) && matches!(n.kind, NoticeKind::Call | NoticeKind::Answer);
        self.0.iter().rfind(exchange).filter(|last| last.kind == NoticeKind::Call)
    }
}

impl Fold for Notices {
    type Fact = Entry;
    type News = Notice;

    fn apply(&mut self, Stamped { stamp, fact }: &Stamped<Entry>) -> Result<Notice, Problem> {
        Ok(self.add(fact.clone(), stamp.at))
    }
}
