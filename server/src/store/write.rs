//! The one kind of write. PostgreSQL takes it as JSON, so the fields are named as the columns are.

use branchess_rules::Millis;
use serde::{Deserialize, Serialize};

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

/// Adds `entries` to a log that must still have `len` entries. Without entries it only guards a log that was read.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Append {
    /// Its owner, as in `game/ID`, and then perhaps a slash and more.
    pub(crate) log: String,
    pub(crate) len: usize,
    pub(crate) entries: Vec<String>,
}

/// What is known of a game without reading its logs.
#[derive(Serialize)]
pub(crate) struct GameRow {
    pub(crate) id: String,
    pub(crate) shelf: Option<Shelf>,
    pub(crate) updated_at: Millis,
    pub(crate) due: Option<Millis>,
    pub(crate) summary: String,
    #[serde(flatten)]
    pub(crate) fixture: Option<Fixture>,
}

/// One of the lobby's lists.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Shelf {
    Live,
    Recent,
}

impl From<Shelf> for &str {
    fn from(shelf: Shelf) -> Self {
        match shelf {
            Shelf::Live => "live",
            Shelf::Recent => "recent",
        }
    }
}

/// The part of a game's row that is for its event.
#[derive(Serialize)]
pub(crate) struct Fixture {
    pub(crate) event: String,
    pub(crate) report: String,
    pub(crate) running: bool,
}

/// What is known of an event without reading its log.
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
