//! What pieces are worth, in centipawns.

use shakmaty::{Chess, Color, Position, Role, Square};

pub(super) const PAWN: i32 = 100;

/// As players count.
pub(super) fn of(role: Role) -> i32 {
    PAWN * match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

/// Of the side to move, by the worth of one side's pieces.
fn lead(position: &Chess, worth: fn(&Chess, Color) -> i32) -> i32 {
    worth(position, position.turn()) - worth(position, !position.turn())
}

pub(super) fn material_lead(position: &Chess) -> i32 {
    lead(position, |position, color| {
        let men = position.board().material_side(color);
        Role::ALL.into_iter().map(|role| of(role) * i32::from(*men.get(role))).sum()
    })
}

/// One side's pieces, where they stand.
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
