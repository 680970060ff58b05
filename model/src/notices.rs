//! What officials have ruled and announced, and why. A game has such a list, and so has an event.

use branchess_protocol::{Author, Deed, Notice};
use branchess_rules::{Millis, Side};
use serde::{Deserialize, Serialize};

/// A notice as it is stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub author: Author,
    pub deed: Deed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Note {
    pub(crate) fn notice(self, at: Millis) -> Notice {
        Notice::new(at, self.author, self.deed, self.reason)
    }
}

/// Each side's lines are numbered apart, so that a team cannot tell that the other has had one.
pub(crate) fn add(notices: &mut Vec<Notice>, note: Note, side: Option<Side>, at: Millis) -> Notice {
    let line = notices.iter().rfind(|notice| notice.side == side).map_or(0, |last| last.line + 1);
    let notice = Notice { line, side, ..note.notice(at) };
    notices.push(notice.clone());
    notice
}
