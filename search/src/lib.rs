//! The built-in chess search, which stands in for an engine: iterative deepening over alpha-beta, with a transposition
//! table and quiescence. It is limited by positions and not by time, so it gives the same answer on any machine.
//!
//! ```
//! use branchess_rules::Line;
//! use branchess_search::{Limits, search};
//!
//! let line = Line::from_fen("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1").unwrap();
//! let found = search(&line, Limits { depth: 4, nodes: 10_000, moves: 1 });
//! assert_eq!(line.spell(&found[0].line), ["Ra8#"]);
//! ```

mod evaluation;
mod exchange;
mod table;
mod tree;

use std::cmp::Reverse;

use branchess_rules::Line;
use shakmaty::{Move, Position};

use self::tree::{Node, Tree};

/// The score of being able to mate. Each ply until the mate takes one off.
pub const MATE: i32 = 30_000;
/// A score that is further from zero than this is a mate.
pub const MATES: i32 = MATE - 1_000;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// In plies, before captures are followed.
    pub depth: u8,
    /// The most positions to visit.
    pub nodes: u32,
    /// How many of the best moves are wanted.
    pub moves: usize,
}

/// A move, and what a search thinks of it.
#[derive(Debug, Clone)]
pub struct Candidate {
    /// The move, and the play that is expected after it.
    pub line: Vec<Move>,
    /// Centipawns for the side that plays it.
    pub score: i32,
}

impl Candidate {
    pub fn legal(&self) -> Move {
        self.line[0]
    }
}

/// The best moves, the best first. There are none where play has ended.
pub fn search(line: &Line, limits: Limits) -> Vec<Candidate> {
    let (mut tree, root) = Tree::new(line, limits.nodes);
    let mut order: Vec<Move> = line.position().legal_moves().into_iter().collect();
    let mut best = Vec::new();
    for depth in 1..=i32::from(limits.depth) {
        let found = best_of(&mut tree, &root, &order, depth, limits.moves);
        if tree.is_spent() && !best.is_empty() {
            break;
        }
        best = found;
        order
            .sort_by_key(|&legal| best.iter().position(|known| known.legal() == legal).unwrap_or(usize::MAX));
        let sees_the_end = |known: &Candidate| MATE - known.score.abs() < depth;
        if !tree.has_room_to_deepen() || best.iter().all(sees_the_end) {
            break;
        }
    }
    best
}

fn best_of(tree: &mut Tree, root: &Node, moves: &[Move], depth: i32, wanted: usize) -> Vec<Candidate> {
    let mut best: Vec<Candidate> = Vec::new();
    for &legal in moves {
        let to_beat = best.get(wanted - 1).map_or(-MATE, |last| last.score);
        if let Some(candidate) = tree.try_move(root, legal, depth, to_beat) {
            best.push(candidate);
            best.sort_by_key(|candidate| Reverse(candidate.score));
            best.truncate(wanted);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: Limits = Limits { depth: 30, nodes: 200_000, moves: 1 };

    fn best(fen: &str) -> (String, i32) {
        let line = Line::from_fen(fen).unwrap();
        let found = search(&line, LIMITS).remove(0);
        (line.spell(&found.line).remove(0), found.score)
    }

    #[test]
    fn it_finds_mates_and_counts_their_plies() {
        assert_eq!(best("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"), ("Ra8#".into(), MATE - 1));
        assert_eq!(best("r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1"), ("Ra6+".into(), MATE - 5));
    }

    #[test]
    fn it_wins_material_and_leaves_a_poisoned_pawn_alone() {
        assert_eq!(best("r3k3/pp6/8/3N4/8/8/PPP3PP/4K3 w - - 0 1").0, "Nc7+");
        assert_eq!(best("rnbqkb1r/pppp1ppp/5n2/4N3/8/8/PPPPQPPP/RNB1KB1R w KQkq - 2 5").0, "Nc6+");
        assert_ne!(best("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1").0, "Qxd5");
    }

    #[test]
    fn it_claims_no_lead_where_the_lead_cannot_win() {
        for fen in [
            "4k3/4b3/8/8/8/8/8/R2K4 w - - 0 1",
            "4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1",
            "4k3/7p/8/8/8/8/8/2B1K3 w - - 0 1",
            // Black checks for ever.
            "NN5k/RR4pp/8/8/7q/8/6P1/6K1 b - - 0 1",
        ] {
            assert!(best(fen).1.abs() < 100, "{fen}: {:?}", best(fen));
        }
    }

    #[test]
    fn it_knows_of_repetitions_before_the_search() {
        let mut line = Line::from_fen("7k/8/8/8/8/8/2P5/R3K3 w - - 0 1").unwrap();
        for san in "Rb1 Kg8 Ra1 Kh8 Rb1 Kg8 Ra1".split(' ') {
            line.play(line.read(san).unwrap());
        }
        let found = search(&line, LIMITS).remove(0);
        assert_eq!((line.spell(&found.line).remove(0), found.score), ("Kh8".into(), 0));
    }

    #[test]
    fn it_answers_with_legal_lines_however_few_positions_it_may_visit() {
        let line = Line::from_fen("qqqqkqqq/8/8/8/8/8/8/QQQQKQQQ w - - 0 1").unwrap();
        for nodes in [0, 100, 20_000] {
            let found = search(&line, Limits { nodes, moves: 3, ..LIMITS });
            assert!(found.len() == 3 && found.is_sorted_by_key(|candidate| Reverse(candidate.score)));
            for candidate in found {
                candidate
                    .line
                    .iter()
                    .try_fold(line.position().clone(), |at, &legal| at.play(legal).ok())
                    .unwrap();
            }
        }
    }
}
