//! How good a position is as the pieces stand, in centipawns.

use std::ops::AddAssign;

use shakmaty::{Bitboard, Board, Chess, Color, Piece, Position, Role, Square, attacks};

use crate::exchange::worth;

/// All the pieces of the usual start, counted as in [`phase`].
const FULL_PHASE: i32 = 24;
const RIGHT_TO_MOVE: i32 = 10;

/// A term's value in the middlegame, and in the ending.
#[derive(Clone, Copy, Default)]
struct Term(i32, i32);

impl AddAssign for Term {
    fn add_assign(&mut self, Term(middle, end): Term) {
        *self = Term(self.0 + middle, self.1 + end);
    }
}

/// For the side to move.
pub(crate) fn evaluate(position: &Chess) -> i32 {
    let (board, mover) = (position.board(), position.turn());
    let (ours, theirs, phase) = (side(board, mover), side(board, !mover), phase(board));
    let lead = ((ours.0 - theirs.0) * phase + (ours.1 - theirs.1) * (FULL_PHASE - phase)) / FULL_PHASE;
    let leader = mover ^ (lead < 0);
    let lead = lead + lead.signum() * mating_progress(board, leader);
    lead * winnable_sixteenths(board, leader) / 16 + RIGHT_TO_MOVE
}

fn count(squares: Bitboard) -> i32 {
    squares.0.count_ones().cast_signed()
}

fn phase(board: &Board) -> i32 {
    let minors = count(board.knights() | board.bishops());
    (minors + 2 * count(board.rooks()) + 4 * count(board.queens())).min(FULL_PHASE)
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    file.min(7 - file) + rank.min(7 - rank)
}

fn pawns(board: &Board, color: Color) -> Bitboard {
    board.pawns() & board.by_color(color)
}

/// A square's file and the two beside it.
fn three_files(square: Square) -> Bitboard {
    let file = Bitboard::from_file(square.file());
    let beside = |step| square.file().offset(step).map_or(Bitboard::EMPTY, Bitboard::from_file);
    file | beside(-1) | beside(1)
}

/// The ranks in front of a square.
fn ahead(square: Square, color: Color) -> Bitboard {
    let rank = 8 * u32::from(square.rank());
    Bitboard(color.fold_wb(u64::MAX << 8 << rank, !(u64::MAX << rank)))
}

fn side(board: &Board, color: Color) -> Term {
    let (Some(king), Some(their_king)) = (board.king_of(color), board.king_of(!color)) else {
        return Term::default();
    };
    let guarded = pawns(board, !color)
        .into_iter()
        .fold(Bitboard::EMPTY, |all, square| all | attacks::pawn_attacks(!color, square));
    let (usable, near_king) = (!board.by_color(color) & !guarded, attacks::king_attacks(their_king));

    let (mut sum, mut pressure) = (king_term(board, color, king), 0);
    for square in pawns(board, color) {
        sum += pawn_term(board, color, square, their_king.distance(square).cast_signed());
    }
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        for square in board.by_piece(Piece { color, role }) {
            let reach = attacks::attacks(square, Piece { color, role }, board.occupied());
            sum += piece_term(board, Piece { color, role }, square, count(reach & usable));
            pressure += count(reach & near_king);
            if guarded.contains(square) {
                sum += Term(-30, -25);
            }
        }
    }
    if board.by_piece(color.queen()).any() {
        sum += Term((3 * pressure * pressure).min(300), 0);
    }
    if board.by_piece(color.bishop()).more_than_one() {
        sum += Term(25, 45);
    }
    sum
}

fn piece_term(board: &Board, Piece { color, role }: Piece, square: Square, moves: i32) -> Term {
    let (central, file) = (centrality(square), Bitboard::from_file(square.file()));
    let at_home = i32::from(square.rank() == color.backrank());
    match role {
        Role::Knight => Term(300 + 6 * central + 4 * moves - 12 * at_home, 285 + 6 * central + 4 * moves),
        Role::Bishop => Term(315 + 2 * central + 5 * moves - 15 * at_home, 305 + central + 5 * moves),
        Role::Rook => {
            let open = [pawns(board, color), board.pawns()].map(|pawns| i32::from((pawns & file).is_empty()));
            Term(470 + 2 * moves + 12 * open[0] + 15 * open[1], 520 + 4 * moves)
        }
        _ => Term(1_000 + moves, 960 + 3 * central + 3 * moves),
    }
}

fn pawn_term(board: &Board, color: Color, square: Square, from_their_king: i32) -> Term {
    let (ours, file) = (pawns(board, color), Bitboard::from_file(square.file()));
    let (steps, across) = (i32::from(color.relative_rank(square.rank())) - 1, i32::from(square.file()));
    let is_central = matches!(across, 3 | 4);
    let mut term = Term(85 + steps.min(2) * if is_central { 12 } else { 1 }, 105 + 3 * steps);
    if (ours & three_files(square) & !file).is_empty() {
        term += Term(-12, -12);
    }
    if (ours & file & ahead(square, color)).any() {
        term += Term(-10, -20);
    } else if (pawns(board, !color) & three_files(square) & ahead(square, color)).is_empty() {
        term += Term(3 * steps * steps, 4 * steps * steps + 3 * steps * from_their_king);
    }
    term
}

fn king_term(board: &Board, color: Color, king: Square) -> Term {
    let (rank, across) = (i32::from(color.relative_rank(king.rank())), i32::from(king.file()));
    let in_front = pawns(board, color) & three_files(king) & ahead(king, color);
    let shelter: i32 = in_front.into_iter().map(|pawn| (3 - pawn.distance(king).cast_signed()).max(0)).sum();
    let on_a_wing = i32::from(!matches!(across, 3..=5));
    Term(30 * on_a_wing + 7 * shelter.min(6) - 30 * rank.min(3), 10 * centrality(king))
}

/// Of knights, bishops, rooks and queens.
fn piece_worth(board: &Board, color: Color) -> i32 {
    let roles = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    roles.into_iter().map(|role| worth(role) * count(board.by_piece(Piece { color, role }))).sum()
}

/// Against a king without pieces, the kings belong close together, and at the edge.
fn mating_progress(board: &Board, leader: Color) -> i32 {
    let kings = board.king_of(leader).zip(board.king_of(!leader));
    let can_mate = piece_worth(board, !leader) == 0 && piece_worth(board, leader) >= worth(Role::Rook);
    kings.filter(|_| can_mate).map_or(0, |(ours, theirs)| {
        15 * (7 - ours.distance(theirs).cast_signed()) + 10 * (6 - centrality(theirs))
    })
}

/// How much of a lead counts. Some endings are drawn although a side is ahead.
fn winnable_sixteenths(board: &Board, leader: Color) -> i32 {
    let (ours, theirs) = (piece_worth(board, leader), piece_worth(board, !leader));
    if pawns(board, leader).is_empty() {
        let has_only_knights = board.by_color(leader).without(board.kings()).is_subset(board.knights());
        if ours - theirs <= worth(Role::Bishop) || has_only_knights && ours <= 2 * worth(Role::Knight) {
            return 1;
        }
    }
    let has_opposite_bishops = [ours, theirs] == [worth(Role::Bishop); 2]
        && [Bitboard::DARK_SQUARES, Bitboard::LIGHT_SQUARES]
            .iter()
            .all(|&half| count(board.bishops() & half) == 1);
    if has_opposite_bishops { 8 } else { 16 }
}
