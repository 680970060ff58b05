//! The small search by material that the rules themselves need. It gives a team whose time is up its waiting moves, and a
//! branch that is cut short its result.

mod verdict;
mod waiting;
mod worth;

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position};

pub use self::verdict::{Basis, Verdict};
pub(crate) use self::{verdict::verdict, waiting::waiting_move};

/// The score of mating at once. A later mate scores a little less.
const MATE: i32 = 30_000;
/// Captures are no longer followed after this many positions, so that no position makes a turn slow.
const MOST_NODES: u32 = 60_000;
/// For how many plies captures are followed.
const CAPTURES: i32 = 16;

struct Search {
    /// How far ahead the side to move is, as the pieces stand.
    lead: fn(&Chess) -> i32,
    nodes: u32,
}

impl Search {
    fn new(lead: fn(&Chess) -> i32) -> Search {
        Search { lead, nodes: 0 }
    }

    /// For the side that plays the move, after the best reply.
    fn score(&mut self, position: &Chess, legal: Move) -> i32 {
        -self.best(&after(position, legal), 1, -MATE, MATE)
    }

    /// Alpha-beta, for the side to move. From a `depth` of 0 down, a side that is not in check captures or stands pat.
    fn best(&mut self, position: &Chess, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return if position.is_check() { 1 - depth - MATE } else { 0 };
        }
        if position.is_insufficient_material() {
            return 0;
        }
        if depth <= 0 && (depth <= -CAPTURES || self.nodes >= MOST_NODES) {
            return (self.lead)(position);
        }
        if depth <= 0 && !position.is_check() {
            alpha = alpha.max((self.lead)(position));
            moves.retain(|legal| legal.is_capture() || legal.is_promotion());
        }
        moves.sort_by_key(|legal| (Reverse(legal.capture()), legal.role()));
        for legal in moves {
            if alpha >= beta {
                break;
            }
            alpha = alpha.max(-self.best(&after(position, legal), depth - 1, -beta, -alpha));
        }
        alpha
    }
}

fn after(position: &Chess, legal: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(legal);
    next
}
