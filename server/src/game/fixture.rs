//! What an event learns of one of its games. It is kept in the game's row, so it is never out of step with the game.

use branchess_protocol::{GameId, Notice, NoticeKind, Phase};
use branchess_rules::{BySide, Millis, Points};
use serde::{Deserialize, Serialize};

use super::{logs::Logs, play::Play};
use crate::store::Fixture;

/// How many of a game's incidents, the latest, its event hears of.
const INCIDENTS: usize = 50;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) live: Stage,
    /// Under a delay, an earlier one.
    pub(crate) public: Stage,
    pub(crate) incidents: Vec<Notice>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub(crate) phase: Phase,
    pub(crate) score: BySide<Points>,
    /// The Unix time at which the boards last changed.
    pub(crate) at: Millis,
}

impl Stage {
    fn of(play: &Play) -> Stage {
        let at = play.milestones.last().map_or(0, |milestone| milestone.at);
        Stage { phase: play.phase(), score: play.game.state().score, at }
    }
}

impl Logs {
    pub(super) fn fixture(&self) -> Option<Fixture> {
        let event = self.play.setup.event.as_ref()?.id.to_string();
        let incidents = self
            .notices
            .0
            .iter()
            .filter(|notice| matches!(notice.kind, NoticeKind::Ruling | NoticeKind::Call));
        let incidents = incidents.rev().take(INCIDENTS).cloned().collect();
        let report = Report { live: Stage::of(&self.play), public: Stage::of(self.public()), incidents };
        Some(Fixture {
            event,
            report: serde_json::to_string(&report).expect("a report has a JSON form"),
            running: matches!(self.play.phase(), Phase::Playing | Phase::Paused),
        })
    }

    /// The next game of the match, if this one has ended and has not yet handed over to it.
    pub(super) fn successor(&self) -> Option<GameId> {
        self.play
            .setup
            .event
            .as_ref()?
            .next
            .filter(|_| self.play.phase() == Phase::Over && self.play.rematch.is_none())
    }
}
