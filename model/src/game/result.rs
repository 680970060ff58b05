//! What a game counts as. Pages, projector, PGN, CSV and standings all get it from [`Results::result`].

use branchess_protocol::GameResult;
use branchess_rules::{BySide, Millis, Points};
use serde::{Deserialize, Serialize};

/// An official's word on a game that has ended.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResultRuling {
    /// It also takes the place of a forfeit before it.
    Corrected(BySide<Points>),
    /// With neither team marked, a forfeit is lifted.
    Forfeited(BySide<bool>),
}

/// All that bears on a game's result, each part with its Unix time.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    pub(super) on_the_boards: Option<(Millis, BySide<Points>)>,
    pub(super) rulings: Vec<(Millis, ResultRuling)>,
    /// What a forfeit gives the other team.
    pub(super) chips: Points,
}

impl Results {
    pub(crate) fn result(&self) -> Option<GameResult> {
        match self.rulings.last() {
            Some(&(_, ResultRuling::Forfeited(forfeited))) if forfeited != BySide::default() => {
                let score = forfeited.map(|forfeited| if forfeited { Points::default() } else { self.chips });
                Some(GameResult { score, corrected: false, forfeited })
            }
            _ => self.without_forfeit(),
        }
    }

    /// What stands once a forfeit is lifted.
    pub(crate) fn without_forfeit(&self) -> Option<GameResult> {
        let correction = self.correction();
        let (_, score) = correction.or(self.on_the_boards)?;
        Some(GameResult { score, corrected: correction.is_some(), forfeited: BySide::default() })
    }

    /// When the game first had a score.
    pub(crate) fn scored_at(&self) -> Option<Millis> {
        self.on_the_boards.or(self.correction()).map(|(at, _)| at)
    }

    /// When the result last changed.
    pub(crate) fn changed_at(&self) -> Option<Millis> {
        self.rulings.last().map(|&(at, _)| at).or(self.scored_at())
    }

    /// As things stood at a Unix time.
    pub(crate) fn as_of(&self, time: Millis) -> Results {
        Results {
            on_the_boards: self.on_the_boards.filter(|&(at, _)| at <= time),
            rulings: self.rulings.iter().copied().filter(|&(at, _)| at <= time).collect(),
            chips: self.chips,
        }
    }

    fn correction(&self) -> Option<(Millis, BySide<Points>)> {
        self.rulings.iter().rev().find_map(|&(at, ruling)| match ruling {
            ResultRuling::Corrected(score) => Some((at, score)),
            ResultRuling::Forfeited(_) => None,
        })
    }
}
