//! What an event needs to know of one of its games. It is stored in the same write as the game's logs, so standings
//! are worked out without reading those.

use branchess_protocol::{Hold, Notice, NoticeKind, Phase};
use branchess_rules::{Millis, Side};
use serde::{Deserialize, Serialize};

use super::{GameLog, GameState, result::Results};
use crate::notices::Note;

/// How many of a game's rulings and calls, the latest, its event hears of.
const INCIDENTS: usize = 50;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(crate) live: Stage,
    /// Under a delay, an earlier one.
    pub(crate) public: Stage,
    /// Each with its line, its Unix time and the one team that is shown it.
    incidents: Vec<(usize, Millis, Option<Side>, Note)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub(crate) phase: Phase,
    pub(crate) waits_for_teams: bool,
    pub(crate) results: Results,
}

impl Stage {
    fn of(log: &GameLog) -> Stage {
        Stage { phase: log.phase(), waits_for_teams: log.is_held(Hold::Outage), results: log.results() }
    }
}

impl Report {
    pub fn of(game: &GameState) -> Report {
        let notices = game.arbiter.notices.iter().rev();
        let incidents = notices.filter(|notice| matches!(notice.kind, NoticeKind::Ruling | NoticeKind::Call));
        let stored = incidents.take(INCIDENTS).cloned().map(
            |Notice { line, at, side, author, deed, reason, .. }| {
                (line, at, side, Note { author, deed, reason })
            },
        );
        Report { live: Stage::of(&game.play), public: Stage::of(game.public()), incidents: stored.collect() }
    }

    pub(crate) fn incidents(&self) -> impl Iterator<Item = Notice> {
        self.incidents.iter().cloned().map(|(line, at, side, note)| Notice { line, side, ..note.notice(at) })
    }
}
