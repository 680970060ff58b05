//! The comment commands that carry the chips and the operations.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, de::value::StrDeserializer};

use crate::{ByBoard, Outcome, Rating, Status, Whole};

/// What stands between `[%` and `]`. It is about the move before it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The move is the second of a Branching.
    Split {
        board: Whole,
        rating: Whole,
    },
    /// With the move, a chip goes to that board.
    Pass(Whole),
    /// The move comes with a draw offer.
    Offer,
    /// In the next turn the branch is given up, for these shares.
    Select(ByBoard<Whole>),
    /// The branch ends because a team resigns the whole game.
    Resignation,
    End {
        status: Status,
        result: Outcome,
        rating: Rating,
    },
}

impl Mark {
    /// Whether a command is one of these, and not another program's.
    pub(crate) fn is_name(name: &str) -> bool {
        matches!(name, "split" | "pass" | "offer" | "select" | "resignation" | "end")
    }

    pub(crate) fn read(text: &str) -> Option<Mark> {
        let whole = |word: &str| word.parse().ok().map(Whole);
        Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["split", board, rating] => Mark::Split { board: whole(board)?, rating: whole(rating)? },
            ["pass", board] => Mark::Pass(whole(board)?),
            ["offer"] => Mark::Offer,
            ["select", ref shares @ ..] => {
                let share = |(board, chips)| whole(board).zip(whole(chips));
                let to: BTreeMap<_, _> =
                    shares.iter().map(|word| word.split_once(':').and_then(share)).collect::<Option<_>>()?;
                (to.len() == shares.len()).then_some(Mark::Select(ByBoard(to)))?
            }
            ["resignation"] => Mark::Resignation,
            ["end", status, result, rating] => Mark::End {
                status: named(status)?,
                result: named(result)?,
                rating: Rating(rating.parse().ok()?),
            },
            _ => return None,
        })
    }
}

fn named<'a, T: Deserialize<'a>>(name: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok()
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mark::Split { board, rating } => write!(f, "split {board} {rating}"),
            Mark::Pass(board) => write!(f, "pass {board}"),
            Mark::Offer => f.write_str("offer"),
            Mark::Select(to) => {
                f.write_str("select")?;
                to.0.iter().try_for_each(|(board, share)| write!(f, " {board}:{share}"))
            }
            Mark::Resignation => f.write_str("resignation"),
            Mark::End { status, result, rating } => write!(f, "end {status} {result} {}", rating.chips()),
        }
    }
}
