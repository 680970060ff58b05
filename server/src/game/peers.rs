//! What the nodes that have a game in memory tell each other. Nodes of two versions run side by side during an
//! upgrade, so fields may be added, and a word that is not understood is passed over.

use std::{collections::HashMap, time::Duration};

use branchess_protocol::GameId;
use bytes::Bytes;
use futures_util::{StreamExt, stream::BoxStream};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep_until};

use super::{
    logs,
    presence::{Mark, Presence, Roll},
};
use crate::{
    bus::Relay,
    store::{Append, Write},
};

/// How often a node says who is with it, if nobody comes or goes.
pub(super) const ROLL_CALL: Duration = Duration::from_secs(3);
/// How long the others get to answer a greeting.
const GREETING: Duration = Duration::from_secs(1);
/// Well below what NATS takes in one message.
const LARGEST: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Word {
    /// One write to the game's logs, which is on disk.
    Stored(Vec<Append>),
    /// The same, for one that is too large to tell.
    Grown,
    /// From a node that has just loaded the game.
    Hello,
    Roll(Roll),
    Mark(Mark),
}

impl Word {
    fn bytes(&self) -> Bytes {
        serde_json::to_vec(self).expect("a word has a JSON form").into()
    }
}

/// What a write tells the other nodes once it is stored: one message for each game that it adds to.
pub(super) fn news_of(write: &Write) -> Vec<(String, Bytes)> {
    let mut by_game: HashMap<GameId, Vec<Append>> = HashMap::new();
    for append in &write.appends {
        if let Some(game) = logs::game_of(&append.log) {
            by_game.entry(game).or_default().push(append.clone());
        }
    }
    by_game.retain(|_, appends| appends.iter().any(|append| !append.entries.is_empty()));
    let word = |appends| Some(Word::Stored(appends).bytes()).filter(|bytes| bytes.len() <= LARGEST);
    let news = by_game
        .into_iter()
        .map(|(game, appends)| (game, word(appends).unwrap_or_else(|| Word::Grown.bytes())));
    news.map(|(game, bytes)| (game.to_string(), bytes)).collect()
}

/// One game's line to the other nodes.
pub(super) struct Peers {
    relay: Relay,
    topic: String,
    inbox: BoxStream<'static, Bytes>,
    /// Tells this task's rolls from others'.
    name: u64,
    next_call: Instant,
    is_new: bool,
    told: Roll,
}

impl Peers {
    pub(super) fn join(relay: &Relay, game: GameId) -> Peers {
        Peers {
            relay: relay.clone(),
            topic: game.to_string(),
            inbox: relay.listen(game.to_string(), Word::Hello.bytes()),
            name: fastrand::u64(..),
            next_call: Instant::now() + GREETING,
            is_new: true,
            told: Roll::default(),
        }
    }

    /// `None` when it is time for the roll call.
    pub(super) async fn next(&mut self) -> Option<Word> {
        loop {
            tokio::select! {
                Some(bytes) = self.inbox.next() => if let Ok(word) = serde_json::from_slice(&bytes) {
                    return Some(word);
                },
                () = sleep_until(self.next_call) => {
                    (self.next_call, self.is_new) = (Instant::now() + ROLL_CALL, false);
                    return None;
                }
            }
        }
    }

    pub(super) fn is_cut_off(&self) -> bool {
        !self.relay.is_up()
    }

    pub(super) fn have_been_heard(&self) -> bool {
        !self.is_new && !self.is_cut_off()
    }

    pub(super) fn say(&self, word: &Word) {
        self.relay.send(&self.topic, word.bytes());
    }

    /// Tells who is here if `wanted` says so, given this roll and the last that was told.
    pub(super) fn call_roll(&mut self, presence: &Presence, wanted: impl FnOnce(&Roll, &Roll) -> bool) {
        let roll = presence.roll(self.name);
        if wanted(&roll, &self.told) {
            self.told = roll.clone();
            self.say(&Word::Roll(roll));
        }
    }
}
