//! The sockets that have asked for coverage: one channel for each kind of onlooker, while any is there.

use std::collections::HashMap;

use branchess_protocol::Seq;
use branchess_rules::Millis;
use tokio::sync::broadcast;

use super::{
    logs::Logs,
    view::coverage::{Item, Onlooker},
};
use crate::bus::{BACKLOG, Frame};

#[derive(Default)]
pub(super) struct Channels(HashMap<Onlooker, Channel>);

struct Channel {
    /// Sending never waits: a reader that has fallen too far behind finds that out when it next reads.
    topic: broadcast::Sender<Frame>,
    /// All that its onlookers may have, each serialised once.
    told: Vec<(Item, Frame)>,
    /// What that was worked out from.
    basis: Option<(Seq, Seq, usize, Option<usize>)>,
}

impl Channels {
    /// The coverage so far, and where the rest comes.
    pub(super) fn join(
        &mut self,
        onlooker: Onlooker,
        logs: &Logs,
        now: Millis,
    ) -> (Vec<Frame>, broadcast::Receiver<Frame>) {
        let channel = self.0.entry(onlooker).or_insert_with(|| Channel {
            topic: broadcast::Sender::new(BACKLOG),
            told: Vec::new(),
            basis: None,
        });
        channel.refresh(onlooker, logs, now);
        (channel.told.iter().map(|(_, frame)| frame.clone()).collect(), channel.topic.subscribe())
    }

    /// Sends each onlooker what they may newly have.
    pub(super) fn refresh(&mut self, logs: &Logs, now: Millis) {
        self.0.retain(|_, channel| channel.topic.receiver_count() > 0);
        self.0.iter_mut().for_each(|(&onlooker, channel)| channel.refresh(onlooker, logs, now));
    }

    pub(super) fn await_evaluation(&self, logs: &Logs) -> bool {
        self.0.keys().any(|onlooker| onlooker.awaits_evaluation(logs))
    }
}

impl Channel {
    fn refresh(&mut self, onlooker: Onlooker, logs: &Logs, now: Millis) {
        let basis = (logs.play.seq, logs.public().seq, logs.booth.entries().len(), onlooker.scene(logs, now));
        if self.basis.replace(basis) == Some(basis) {
            return;
        }
        let mut known: HashMap<Item, Frame> = self.told.drain(..).collect();
        for item in onlooker.items(logs, now) {
            let frame = known.remove(&item).unwrap_or_else(|| {
                let frame = Frame::from(&item.message(logs));
                self.topic.send(frame.clone()).ok();
                frame
            });
            self.told.push((item, frame));
        }
    }
}
