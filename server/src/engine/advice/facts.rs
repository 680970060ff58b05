//! What can be said of a move from the position alone.

use branchess_protocol::{AdvisedMove, Aim, Forecast, PieceKind, PlacedPiece, Risk};
use branchess_rules::{Line, Outcome};
use shakmaty::{Bitboard, Chess, Move, Position, Role, Square};

pub(super) fn describe(line: &Line, legal: Move, forecast: Forecast) -> AdvisedMove {
    let (before, after) = (line.position(), line.after(legal));
    let is_drawn = after.ending().is_some_and(|(_, outcome)| outcome == Outcome::Draw);
    AdvisedMove {
        r#move: line.spell(&[legal]).concat(),
        piece: kind(legal.role()),
        from: legal.from().map(|from| from.to_string()).unwrap_or_default(),
        to: landing(before, legal).to_string(),
        takes: taken(legal),
        aim: aim(before, legal, after.position()).filter(|_| after.ending().is_none()),
        forecast,
        risk: if is_drawn { Some(Risk::Draw) } else { risk(after.position()) },
    }
}

fn kind(role: Role) -> PieceKind {
    match role {
        Role::Pawn => PieceKind::Pawn,
        Role::Knight => PieceKind::Knight,
        Role::Bishop => PieceKind::Bishop,
        Role::Rook => PieceKind::Rook,
        Role::Queen => PieceKind::Queen,
        Role::King => PieceKind::King,
    }
}

/// In pawns. A king takes only what cannot be taken back.
fn worth(role: Role) -> i32 {
    match role {
        Role::King => 0,
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
    }
}

/// Castling is written as the king's move to its rook.
fn landing(position: &Chess, legal: Move) -> Square {
    legal.castling_side().map_or(legal.to(), |side| side.king_to(position.turn()))
}

fn taken_square(capture: Move) -> Square {
    match capture {
        Move::EnPassant { from, to } => Square::from_coords(to.file(), from.rank()),
        _ => capture.to(),
    }
}

fn taken(legal: Move) -> Option<PlacedPiece> {
    Some(PlacedPiece { piece: kind(legal.capture()?), on: taken_square(legal).to_string() })
}

fn played(position: &Chess, legal: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(legal);
    next
}

fn is_answered(position: &Chess, capture: Move) -> bool {
    played(position, capture).capture_moves().iter().any(|reply| reply.to() == capture.to())
}

/// In pawns, after one recapture.
fn gain(position: &Chess, capture: Move) -> i32 {
    capture.capture().map_or(0, worth)
        - if is_answered(position, capture) { worth(capture.role()) } else { 0 }
}

/// The captures by which the side to move gains, the greatest first.
fn winning_captures(position: &Chess) -> Vec<Move> {
    let mut captures: Vec<Move> =
        position.capture_moves().into_iter().filter(|&legal| gain(position, legal) > 0).collect();
    captures.sort_by_key(|&capture| -gain(position, capture));
    captures
}

/// Those that the side which is not to move would have, if it were. Nothing is known of that during a check.
fn threats(position: &Chess) -> Vec<Move> {
    position.clone().swap_turn().map(|passed| winning_captures(&passed)).unwrap_or_default()
}

fn aim(before: &Chess, legal: Move, after: &Chess) -> Option<Aim> {
    if before.is_check() {
        return Some(Aim::AnswersCheck);
    }
    let (to, mover, board) = (landing(before, legal), before.turn(), after.board());
    let targets = |captures: Vec<Move>| Bitboard::from_iter(captures.into_iter().map(taken_square));
    let (still_loose, was_winnable) = (targets(winning_captures(after)), targets(winning_captures(before)));
    let now_on = |square: Square| if legal.from() == Some(square) { to } else { square };
    // A check only puts off what was threatened, and castling moves two pieces.
    let is_lasting = !after.is_check() && !legal.is_castle();
    let saved =
        threats(before).into_iter().find(|threat| is_lasting && !still_loose.contains(now_on(threat.to())));
    let attack = threats(after)
        .into_iter()
        .find(|threat| threat.from() == Some(to) && !was_winnable.contains(threat.to()));
    let is_passed = |pawn: Square| {
        pawn.file().distance(to.file()) > 1
            || mover.relative_rank(pawn.rank()) <= mover.relative_rank(to.rank())
    };
    let (from, is_open) = (legal.from()?, (board.pawns() & Bitboard::from_file(to.file())).is_empty());
    saved.and_then(taken).map(Aim::Saves).or(attack.and_then(taken).map(Aim::Attacks)).or(
        match legal.role() {
            Role::Knight | Role::Bishop if from.rank() == mover.backrank() => Some(Aim::Develops),
            Role::Rook if is_open && from.file() != to.file() => Some(Aim::TakesOpenFile),
            Role::Pawn if legal.is_promotion() || after.legal_ep_square().is_some() => None,
            Role::Pawn if after.our(Role::Pawn).into_iter().all(is_passed) => Some(Aim::PushesPassedPawn),
            Role::Pawn if Bitboard::CENTER.contains(to) => Some(Aim::TakesCentre),
            _ => None,
        },
    )
}

fn is_safe_check(after: &Chess, legal: Move) -> bool {
    after.is_check() && winning_captures(after).iter().all(|capture| capture.to() != legal.to())
}

/// The opponents are to move. A capture that would lose them material is no risk.
fn risk(position: &Chess) -> Option<Risk> {
    let replies = position.legal_moves();
    let first_that = |holds: fn(&Chess, Move) -> bool| {
        replies.iter().find(|&&reply| holds(&played(position, reply), reply)).map(|reply| kind(reply.role()))
    };
    let captures = position.capture_moves().into_iter().filter(|&capture| gain(position, capture) >= 0);
    let capture =
        captures.max_by_key(|&capture| (gain(position, capture), capture.capture())).and_then(|capture| {
            Some(Risk::Capture {
                by: kind(capture.role()),
                target: taken(capture)?,
                answered: is_answered(position, capture),
            })
        });
    let mate = first_that(|after, _| after.is_checkmate()).map(|by| Risk::Mate { by });
    mate.or(capture).or_else(|| first_that(is_safe_check).map(|by| Risk::Check { by }))
}
