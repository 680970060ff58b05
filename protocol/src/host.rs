//! What the person at the server's own computer sees and sets.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::ClubSummary;

/// They are remembered in the data folder.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HostChoices {
    /// The server listens on the network.
    pub devices_may_connect: bool,
    /// They may then create games, events and clubs too.
    pub devices_may_create: bool,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct HostView {
    pub choices: HostChoices,
    /// Where other devices get in now, the likeliest first. Empty while this computer is on no network.
    pub origins: Vec<String>,
    /// The same by a name, such as `http://branchess.local:8080`.
    pub named_origin: Option<String>,
    /// How many other devices have come since they were let in.
    pub devices: usize,
    pub data_folder: String,
    pub clubs: Vec<ClubSummary>,
    /// How often this process has opened its data. A restore adds one.
    pub starts: u32,
}
