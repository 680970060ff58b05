//! A game's snapshot, serialised once for each of its events, however many sockets ask for it.

use branchess_model::game::GameLog;
use branchess_protocol::Message;
use branchess_rules::Millis;
use serde_json::{Map, json};

use crate::fanout::{Frame, SharedTail};

#[derive(Default)]
pub(super) struct Snapshots(Option<SharedTail>);

impl Snapshots {
    /// Only what changes with time alone is written afresh.
    pub(super) fn take(&mut self, play: &GameLog, now: Millis) -> Vec<Frame> {
        let timely = [("clock", json!(play.clock_view(now))), ("progress", json!(play.progress(now)))];
        let fresh = Map::from_iter(timely.map(|(name, value)| (name.to_owned(), value)));
        self.0.take_if(|known| known.seq() != Some(play.seq));
        let serialise = || {
            metrics::counter!("branchess_snapshots_total").increment(1);
            SharedTail::of(&Message::Snapshot(Box::new(play.view(now))), &fresh)
        };
        self.0.get_or_insert_with(serialise).after(fresh)
    }
}
