//! The one kind of write. PostgreSQL takes it as JSON, so the fields are named as the columns are.

use branchess_model::log::Append;
use branchess_rules::Millis;
use serde::Serialize;

/// It happens whole or not at all.
#[derive(Default, Serialize)]
pub(crate) struct Write {
    pub(crate) appends: Vec<Append>,
    pub(crate) games: Vec<GameRow>,
    pub(crate) events: Vec<EventRow>,
    /// The uptime of a decision that must not be stored much later, as by a node that was frozen meanwhile.
    pub(crate) decided: Option<Millis>,
}

impl Write {
    pub(crate) fn absorb(&mut self, other: Write) {
        self.appends.extend(other.appends);
        self.games.extend(other.games);
        self.events.extend(other.events);
    }
}

/// What is known of a game without reading its logs.
#[derive(Serialize)]
pub(crate) struct GameRow {
    pub(crate) id: String,
    #[serde(rename = "shelf")]
    pub(crate) listing: Option<Listing>,
    pub(crate) updated_at: Millis,
    pub(crate) due: Option<Millis>,
    pub(crate) summary: String,
    #[serde(flatten)]
    pub(crate) of_event: Option<EventColumns>,
}

/// One of the lobby's lists.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Listing {
    Live,
    Recent,
    Challenges,
}

impl From<Listing> for &str {
    fn from(listing: Listing) -> Self {
        match listing {
            Listing::Live => "live",
            Listing::Recent => "recent",
            Listing::Challenges => "challenges",
        }
    }
}

/// The part of a game's row that is for its event.
#[derive(Serialize)]
pub(crate) struct EventColumns {
    pub(crate) event: String,
    pub(crate) report: String,
    pub(crate) running: bool,
}

/// What is known of an event or a club without reading its log.
#[derive(Serialize)]
pub(crate) struct EventRow {
    pub(crate) id: String,
    pub(crate) listed: bool,
    pub(crate) created_at: Millis,
    /// Unix time.
    pub(crate) due: Option<Millis>,
    pub(crate) summary: String,
    /// `None` if they are as stored.
    pub(crate) codes: Option<Vec<String>>,
}
