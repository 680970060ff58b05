//! The sockets that have asked for coverage: one channel for each kind of viewer, while any is there. Spectators get
//! theirs from the broadcaster, in the same write as the events.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use branchess_model::{
    game::GameScope,
    view::coverage::{self, Item, Version, Viewer},
};
use branchess_rules::Millis;
use tokio::sync::broadcast;

use crate::fanout::{BACKLOG, Frame, SharedAnswer};

#[derive(Default)]
pub(super) struct Coverage {
    channels: HashMap<Viewer, Channel>,
    /// All of it, as it was last asked for.
    answers: HashMap<Viewer, (Version, SharedAnswer)>,
}

/// While one lives, its channel does.
pub(super) struct CoverageFeed {
    /// For a socket that does not get them from the broadcaster.
    pub(super) frames: Option<broadcast::Receiver<Frame>>,
    _reader: Arc<()>,
}

struct Channel {
    /// Sending never waits: a reader that has fallen too far behind finds that out when it next reads.
    topic: broadcast::Sender<Frame>,
    readers: Arc<()>,
    version: Version,
    /// All that its viewers may have.
    items: Vec<Item>,
    /// What a newcomer gets, once one has come.
    latest: Option<Frame>,
}

impl Coverage {
    /// The latest of the coverage, and where the rest comes.
    pub(super) fn subscribe(
        &mut self,
        viewer: Viewer,
        is_broadcast: bool,
        game: GameScope,
        now: Millis,
    ) -> (Frame, CoverageFeed) {
        let channel = self.channels.entry(viewer).or_insert_with(|| Channel {
            topic: broadcast::Sender::new(BACKLOG),
            readers: Arc::default(),
            version: viewer.version(game, now),
            items: viewer.items(game, now),
            latest: None,
        });
        let latest =
            channel.latest.get_or_insert_with(|| frame(coverage::latest(&channel.items), viewer, game));
        let frames = (!is_broadcast).then(|| channel.topic.subscribe());
        (latest.clone(), CoverageFeed { frames, _reader: channel.readers.clone() })
    }

    pub(super) fn all(&mut self, viewer: Viewer, game: GameScope, now: Millis) -> SharedAnswer {
        let version = viewer.version(game, now);
        self.answers.retain(|other, (known, _)| *other != viewer || *known == version);
        let build = || {
            let messages = viewer.items(game, now).into_iter().map(|item| item.message(game, viewer));
            (version, SharedAnswer::of(&Vec::from_iter(messages)))
        };
        self.answers.entry(viewer).or_insert_with(build).1.clone()
    }

    pub(super) fn has(&self, viewer: Viewer) -> bool {
        self.channels.contains_key(&viewer)
    }

    /// Sends each viewer what they may newly have, and returns that of the public for the broadcaster.
    pub(super) fn refresh(&mut self, game: GameScope, now: Millis) -> Option<Frame> {
        self.channels.retain(|_, channel| Arc::strong_count(&channel.readers) > 1);
        let mut for_spectators = None;
        for (&viewer, channel) in &mut self.channels {
            let Some(news) = channel.news(viewer, game, now) else { continue };
            channel.topic.send(news.clone()).ok();
            if viewer == Viewer::Public {
                for_spectators = Some(news);
            }
        }
        for_spectators
    }

    pub(super) fn awaits_evaluation(&self, game: GameScope) -> bool {
        self.channels.keys().any(|viewer| viewer.awaits_evaluation(game))
    }
}

impl Channel {
    fn news(&mut self, viewer: Viewer, game: GameScope, now: Millis) -> Option<Frame> {
        if std::mem::replace(&mut self.version, viewer.version(game, now)) == self.version {
            return None;
        }
        let known: HashSet<Item> =
            std::mem::replace(&mut self.items, viewer.items(game, now)).into_iter().collect();
        let new: Vec<Item> = self.items.iter().copied().filter(|item| !known.contains(item)).collect();
        self.latest = None;
        (!new.is_empty()).then(|| frame(new, viewer, game))
    }
}

fn frame(items: Vec<Item>, viewer: Viewer, game: GameScope) -> Frame {
    let frames: Vec<Frame> = items.into_iter().map(|item| Frame::from(&item.message(game, viewer))).collect();
    Frame::joined(frames.iter())
}
