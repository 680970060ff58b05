//! What an event needs to know of one of its games. It is stored in the same write as the game's logs, so standings
//! are worked out without reading those.

use branchess_protocol::{GameId, Hold, Notice, NoticeKind, Phase};
use branchess_rules::{BySide, Millis, Side};
use serde::{Deserialize, Serialize};

use super::{ClubGame, GameLog, GameScope, club_game::TeamPlay, result::Results};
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    for_club: Option<BySide<TeamPlay>>,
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
    pub fn of(game: GameScope) -> Report {
        let notices = game.arbiter.notices.iter().rev();
        let incidents = notices.filter(|notice| matches!(notice.kind, NoticeKind::Ruling | NoticeKind::Call));
        let stored = incidents.take(INCIDENTS).cloned().map(
            |Notice { line, at, side, author, deed, reason, .. }| {
                (line, at, side, Note { author, deed, reason })
            },
        );
        Report {
            live: Stage::of(&game.play),
            public: Stage::of(game.public()),
            incidents: stored.collect(),
            for_club: TeamPlay::of(game),
        }
    }

    /// A forfeit says nothing of anyone's play.
    pub(crate) fn into_club_game(self, id: GameId) -> Option<ClubGame> {
        let (results, teams) = (self.live.results, self.for_club?);
        let result = results.result().filter(|result| !result.is_forfeit())?;
        Some(ClubGame { id, ended: results.scored_at()?, score: result.score, teams })
    }

    pub(crate) fn incidents(&self) -> impl Iterator<Item = Notice> {
        self.incidents.iter().cloned().map(|(line, at, side, note)| Notice { line, side, ..note.notice(at) })
    }
}
