//! What the nodes that have a game or an event in memory tell each other. Nodes of two versions run side by side
//! during an upgrade, so fields may be added, and a message that is not understood is passed over.

use std::{collections::BTreeMap, time::Duration};

use branchess_model::{game::Vote, log::Append};
use branchess_protocol::{Focus, SeatId, Shape, Spot};
use branchess_rules::Millis;
use bytes::Bytes;
use futures_util::{StreamExt, stream::BoxStream};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep_until};

use super::Relay;

/// How often a node says who is with it, if nobody comes or goes.
pub(crate) const REPORT_EVERY: Duration = Duration::from_secs(3);
/// How long the others get to answer a greeting.
const GREETING: Duration = Duration::from_secs(1);
/// Well below what NATS takes in one message.
const LARGEST: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PeerMessage {
    /// One write to the logs, which is on disk.
    Stored(Vec<Append>),
    /// The same, for one that is too large to tell.
    Grown,
    /// From a node that has just loaded the logs.
    Hello,
    Presence(PresenceReport),
    Mark(Mark),
    /// Of a crowd: those that are new, or all of them in answer to `Hello`.
    Votes(Vec<Vote>),
}

/// Who has been heard from. Times are told as ages, so the nodes' clocks need not agree.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct PresenceReport {
    pub(crate) from: u64,
    pub(crate) listening_ms: Millis,
    /// Everyone who is known of: their silence, and whether they have had a socket.
    pub(crate) heard: Vec<(SeatId, Millis, bool)>,
    /// The sender's own: their silence and their lag.
    pub(crate) sockets: Vec<(SeatId, Millis, Millis)>,
}

/// What a member shows their team, and nobody stores.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    Look(SeatId, Focus),
    Draw(SeatId, Spot, Vec<Shape>),
}

impl PeerMessage {
    fn bytes(&self) -> Bytes {
        serde_json::to_vec(self).expect("a message has a JSON form").into()
    }
}

/// What a write tells the other nodes once it is stored: a topic and a message for each owner that it adds to.
pub(crate) fn news_of(appends: &[Append]) -> Vec<(String, Bytes)> {
    let mut by_owner: BTreeMap<String, Vec<Append>> = BTreeMap::new();
    for append in appends {
        by_owner.entry(append.owner().to_owned()).or_default().push(append.clone());
    }
    by_owner.retain(|_, appends| appends.iter().any(|append| !append.entries.is_empty()));
    let message = |appends| Some(PeerMessage::Stored(appends).bytes()).filter(|bytes| bytes.len() <= LARGEST);
    let news = by_owner.into_iter().map(|(owner, appends)| (owner, message(appends)));
    news.map(|(owner, bytes)| (owner, bytes.unwrap_or_else(|| PeerMessage::Grown.bytes()))).collect()
}

/// For sending to the other nodes that have one owner's logs.
pub(crate) struct Peers {
    relay: Relay,
    topic: String,
    /// Tells these reports from others'.
    pub(crate) name: u64,
    joined: Instant,
}

/// For hearing from them.
pub(crate) struct Inbox {
    messages: BoxStream<'static, Bytes>,
    next_report: Instant,
}

impl Peers {
    pub(crate) fn join(relay: &Relay, owner: String) -> (Peers, Inbox) {
        let (messages, joined) = (relay.listen(owner.clone(), PeerMessage::Hello.bytes()), Instant::now());
        let peers = Peers { relay: relay.clone(), topic: owner, name: fastrand::u64(..), joined };
        (peers, Inbox { messages, next_report: joined + GREETING })
    }

    pub(crate) fn are_out_of_reach(&self) -> bool {
        !self.relay.is_up()
    }

    pub(crate) fn have_been_heard(&self) -> bool {
        self.joined.elapsed() >= GREETING && !self.are_out_of_reach()
    }

    pub(crate) fn send(&self, message: &PeerMessage) {
        self.relay.send(&self.topic, message.bytes());
    }
}

impl Inbox {
    /// `None` when it is time for this node's own report. Without an inbox it never returns.
    pub(crate) async fn next(inbox: &mut Option<Inbox>) -> Option<PeerMessage> {
        let Some(inbox) = inbox else { return std::future::pending().await };
        loop {
            tokio::select! {
                Some(bytes) = inbox.messages.next() => if let Ok(message) = serde_json::from_slice(&bytes) {
                    return Some(message);
                },
                () = sleep_until(inbox.next_report) => {
                    inbox.next_report = Instant::now() + REPORT_EVERY;
                    return None;
                }
            }
        }
    }
}
