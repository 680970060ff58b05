//! What a capture comes to once both sides have taken back as far as it pays. Pins are not seen.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

pub(crate) fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight | Role::Bishop => 325,
        Role::Rook => 500,
        Role::Queen => 950,
        Role::King => 10_000,
    }
}

pub(crate) fn loses_material(position: &Chess, legal: Move) -> bool {
    let (board, taken) = (position.board(), legal.capture().map_or(0, worth));
    let Some(from) = legal.from().filter(|_| taken < worth(legal.role())) else { return false };
    taken < gain(board, legal.to(), legal.role(), !position.turn(), board.occupied().without(from))
}

/// What `taker` gains on a square where a `target` stands, if it may also leave it alone.
fn gain(board: &Board, square: Square, target: Role, taker: Color, occupied: Bitboard) -> i32 {
    let attackers = board.attacks_to(square, taker, occupied) & occupied;
    let cheapest =
        Role::ALL.into_iter().find_map(|role| Some((role, (attackers & board.by_role(role)).first()?)));
    cheapest.map_or(0, |(role, from)| {
        (worth(target) - gain(board, square, role, !taker, occupied.without(from))).max(0)
    })
}
