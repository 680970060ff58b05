use serde::Serialize;

use crate::{Branch, BySide, Outcome, Points, Side};

/// Where a game stands.
///
/// The same shape says what an entry changed: `branches` then holds only the branches that it touched,
/// each with only the moves that it added.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct State {
    /// The number of turns played.
    pub ply: u32,
    pub to_move: Side,
    /// No branch is live.
    pub over: bool,
    pub score: BySide<Points>,
    pub branches: Vec<Branch>,
}

impl State {
    /// Who has the higher sum, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.over.then(|| Outcome::of(self.score))
    }

    /// Takes in the changes of one entry, whose branches come in order of birth.
    pub(crate) fn merge(&mut self, changes: State) {
        let mut branches = std::mem::take(&mut self.branches);
        for mut changed in changes.branches {
            match branches.get_mut(changed.id.index()) {
                Some(known) => {
                    known.moves.append(&mut changed.moves);
                    *known = Branch { moves: std::mem::take(&mut known.moves), ..changed };
                }
                None => branches.push(changed),
            }
        }
        *self = State { branches, ..changes };
    }
}
