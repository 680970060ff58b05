//! A small search, so that the computer can play with no engine installed: two plies and then captures, judged by
//! material and by where the pieces stand.

use std::cmp::Reverse;

use branchess_rules::Line;
use shakmaty::{Chess, Color, Move, Position, Role, Square};
use tokio::sync::Semaphore;

use super::{Candidate, MATE};

/// Plies searched after the candidate move: first every reply, then captures only.
const FULL: i32 = 1;
const CAPTURES: i32 = 4;
/// Captures are no longer followed after this many positions, so that no position makes a turn slow.
const MOST_NODES: u32 = 60_000;

/// Searches off the async workers, two at a time.
pub(super) async fn in_the_background(line: Line) -> Vec<Candidate> {
    static SEARCHERS: Semaphore = Semaphore::const_new(2);
    let _turn = SEARCHERS.acquire().await;
    tokio::task::spawn_blocking(move || candidates(line.position())).await.expect("the search does not panic")
}

/// Every legal move, with its score.
pub(super) fn candidates(position: &Chess) -> Vec<Candidate> {
    let mut nodes = 0;
    let moves = position.legal_moves().into_iter();
    moves
        .map(|legal| Candidate {
            legal,
            score: -best(&after(position, legal), FULL, -MATE, MATE, &mut nodes),
        })
        .collect()
}

fn after(position: &Chess, legal: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(legal);
    next
}

/// Alpha-beta, for the side to move. At a `depth` of 0 and below only captures are tried, and standing pat is allowed.
fn best(position: &Chess, depth: i32, mut alpha: i32, beta: i32, nodes: &mut u32) -> i32 {
    *nodes += 1;
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return if position.is_check() { FULL - depth - MATE } else { 0 };
    }
    if position.is_insufficient_material() {
        return 0;
    }
    if depth <= 0 {
        alpha = alpha.max(standing(position, position.turn()) - standing(position, !position.turn()));
        moves.retain(|legal| {
            (legal.is_capture() || legal.is_promotion()) && depth > -CAPTURES && *nodes < MOST_NODES
        });
    }
    moves.sort_by_key(|legal| (Reverse(legal.capture()), legal.role()));
    for legal in moves {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-best(&after(position, legal), depth - 1, -beta, -alpha, nodes));
    }
    alpha
}

/// What one side's pieces are worth where they stand, in centipawns.
fn standing(position: &Chess, color: Color) -> i32 {
    let board = position.board();
    let pieces = |color| (board.by_color(color) & !board.pawns() & !board.kings()).count();
    let is_ending = pieces(color) + pieces(!color) <= 4;
    let worth = |square: Square, role| {
        let (file, rank) = (i32::from(square.file()), i32::from(color.relative_rank(square.rank())));
        let central = file.min(7 - file) + rank.min(7 - rank);
        match role {
            Role::Pawn if is_ending => 100 + 3 * rank * rank,
            Role::Pawn => 100 + 3 * rank * file.min(7 - file),
            Role::Knight => 290 + 9 * central,
            Role::Bishop => 310 + 5 * central,
            Role::Rook => 500 + central,
            Role::Queen => 900 + central,
            // The stronger side's king helps to mate.
            Role::King if is_ending => {
                let hunted = board.king_of(!color).filter(|_| pieces(color) > pieces(!color));
                14 * central - hunted.map_or(0, |king| 14 * square.distance(king).cast_signed())
            }
            Role::King => -12 * central,
        }
    };
    board.by_color(color).into_iter().filter_map(|square| Some(worth(square, board.role_at(square)?))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(fen: &str) -> String {
        let mut line = Line::from_fen(fen).unwrap();
        let best = candidates(line.position()).into_iter().max_by_key(|candidate| candidate.score).unwrap();
        line.play(best.legal).0
    }

    #[test]
    fn it_mates_wins_material_and_leaves_a_poisoned_pawn_alone() {
        assert_eq!(choice("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"), "Ra8#");
        assert_eq!(choice("4k3/8/8/3q4/8/2N5/P7/4K3 w - - 0 1"), "Nxd5");
        assert_ne!(choice("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1"), "Qxd5");
    }
}
