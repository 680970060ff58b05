use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Whole;

/// A demonstration board, numbered from 1 to 5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Board(u8);

impl Board {
    pub(crate) const MOST: u8 = 5;
    pub(crate) const FIRST: Board = Board(1);

    /// The board that a turn names with `number`, if there is such a board.
    pub fn named(number: Whole) -> Option<Board> {
        number.within(1..=Board::MOST).map(Board)
    }

    /// Boards 1 to `count`.
    pub(crate) fn first(count: u8) -> impl Iterator<Item = Board> {
        (1..=count).map(Board)
    }
}

impl From<Board> for Whole {
    fn from(board: Board) -> Whole {
        Whole(board.0.into())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
