//! The sockets that have asked for coverage: one channel for each kind of viewer, while any is there.

use std::collections::HashMap;

use branchess_model::{
    game::GameScope,
    view::coverage::{Item, Version, Viewer},
};
use branchess_rules::Millis;
use tokio::sync::broadcast;

use crate::fanout::{BACKLOG, Frame};

#[derive(Default)]
pub(super) struct Coverage(HashMap<Viewer, Channel>);

struct Channel {
    /// Sending never waits: a reader that has fallen too far behind finds that out when it next reads.
    topic: broadcast::Sender<Frame>,
    /// All that its viewers may have, each serialised once.
    sent: Vec<(Item, Frame)>,
    version: Option<Version>,
}

impl Coverage {
    /// The coverage so far, and where the rest comes.
    pub(super) fn subscribe(
        &mut self,
        viewer: Viewer,
        game: GameScope,
        now: Millis,
    ) -> (Vec<Frame>, broadcast::Receiver<Frame>) {
        let fresh = || Channel { topic: broadcast::Sender::new(BACKLOG), sent: Vec::new(), version: None };
        let channel = self.0.entry(viewer).or_insert_with(fresh);
        channel.refresh(viewer, game, now);
        (channel.sent.iter().map(|(_, frame)| frame.clone()).collect(), channel.topic.subscribe())
    }

    /// Sends each viewer what they may newly have.
    pub(super) fn refresh(&mut self, game: GameScope, now: Millis) {
        self.0.retain(|_, channel| channel.topic.receiver_count() > 0);
        self.0.iter_mut().for_each(|(&viewer, channel)| channel.refresh(viewer, game, now));
    }

    pub(super) fn awaits_evaluation(&self, game: GameScope) -> bool {
        self.0.keys().any(|viewer| viewer.awaits_evaluation(game))
    }
}

impl Channel {
    fn refresh(&mut self, viewer: Viewer, game: GameScope, now: Millis) {
        let version = viewer.version(game, now);
        if self.version.replace(version) == Some(version) {
            return;
        }
        let mut known: HashMap<Item, Frame> = self.sent.drain(..).collect();
        for item in viewer.items(game, now) {
            let frame = known.remove(&item).unwrap_or_else(|| {
                let frame = Frame::from(&item.message(game));
                self.topic.send(frame.clone()).ok();
                frame
            });
            self.sent.push((item, frame));
        }
    }
}
