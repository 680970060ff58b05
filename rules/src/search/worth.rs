//! What one side's pieces are worth, in centipawns.

use shakmaty::{Chess, Color, Position, Role, Square};

pub(super) const PAWN: i32 = 100;

/// As players count: 1, 3, 3, 5 and 9.
pub(super) fn material(position: &Chess, color: Color) -> i32 {
    let men = position.board().material_side(color).map(i32::from);
    PAWN * (men.pawn + 3 * (men.knight + men.bishop) + 5 * men.rook + 9 * men.queen)
}

/// Where they stand.
pub(super) fn placed(position: &Chess, color: Color) -> i32 {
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
