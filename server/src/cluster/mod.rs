//! What the nodes of a cluster tell each other. Any of it may be lost: the database is the truth.

mod partition;
mod peers;
mod relay;

pub(crate) use self::{
    partition::Partition,
    peers::{Inbox, Mark, PeerMessage, Peers, PresenceReport, REPORT_EVERY, news_of},
    relay::{Relay, Route},
};
