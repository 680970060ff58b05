//! A small search that needs no engine: two plies, and then captures. It gives the computer's weakest level its moves,
//! a team whose time is up its waiting moves, and a branch that is cut short its result.

mod verdict;
mod waiting;
mod worth;

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position};

pub use self::verdict::{Basis, Verdict};
pub(crate) use self::{verdict::verdict, waiting::waiting_move};

/// The score of mating at once. A later mate scores a little less.
pub const MATE: i32 = 30_000;
/// Captures are no longer followed after this many positions, so that no position makes a turn slow.
const MOST_NODES: u32 = 60_000;

/// A move, and what a search thinks of it: centipawns for the side that plays it.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub legal: Move,
    pub score: i32,
}

/// Every legal move, judged by material and by where the pieces stand.
pub(crate) fn candidates(position: &Chess) -> Vec<Candidate> {
    let mut search = Search { lead: |position| worth::lead(position, worth::placed), captures: 4, nodes: 0 };
    let moves = position.legal_moves().into_iter();
    moves.map(|legal| Candidate { legal, score: search.score(position, legal) }).collect()
}

struct Search {
    /// How far ahead the side to move is, as the pieces stand.
    lead: fn(&Chess) -> i32,
    /// For how many plies captures are followed.
    captures: i32,
    nodes: u32,
}

impl Search {
    /// For a `lead` that goes by material. Most moves leave that as it is, so captures can be followed much further.
    fn deep(lead: fn(&Chess) -> i32) -> Search {
        Search { lead, captures: 16, nodes: 0 }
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
        if depth <= 0 && (depth <= -self.captures || self.nodes >= MOST_NODES) {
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

#[cfg(test)]
mod tests {
    use crate::Line;

    fn choice(fen: &str) -> String {
        let mut line = Line::from_fen(fen).unwrap();
        let best = line.candidates().into_iter().max_by_key(|candidate| candidate.score).unwrap();
        line.play(best.legal).0
    }

    #[test]
    fn it_mates_wins_material_and_leaves_a_poisoned_pawn_alone() {
        assert_eq!(choice("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"), "Ra8#");
        assert_eq!(choice("4k3/8/8/3q4/8/2N5/P7/4K3 w - - 0 1"), "Nxd5");
        assert_ne!(choice("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1"), "Qxd5");
    }
}
