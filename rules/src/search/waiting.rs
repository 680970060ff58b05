//! The move that is made for a team which has given none.

use shakmaty::{Chess, Move, Position, Role};

use super::{MOST_NODES, Search, after, worth};
use crate::Line;

/// A move that gives nothing away and wins nothing. Failing that, the one that wins least; failing that, the one that
/// loses least.
pub(crate) fn waiting_move(line: &Line) -> Option<Move> {
    let (position, mut search) = (line.position(), Search::new(worth::material_lead));
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&legal| disturbance(position, legal));

    let (lead, mut gains) = (worth::material_lead(position), Vec::new());
    // Not to take back would give away what has just been taken, unless taking back wins far more than that.
    if let Some((square, lost)) = line.last_capture().map(|(square, role)| (square, worth::of(role))) {
        let recaptures = moves.iter().copied().filter(|legal| legal.to() == square && legal.is_capture());
        let from_even = recaptures.map(|legal| (legal, (search.score(position, legal) - lead - lost).abs()));
        if let Some((legal, _)) = from_even.filter(|&(_, off)| off < lost).min_by_key(|&(_, off)| off) {
            return Some(legal);
        }
    }
    let mut threats = Search::new(worth::material_lead);
    for legal in moves {
        let mut gain = search.score(position, legal) - lead;
        if gain == 0 && is_quiet(line, legal) {
            if meets_every_threat(&mut threats, &after(position, legal), lead) {
                return Some(legal);
            }
            // It loses something, though later than a move that loses at once.
            gain = -1;
        }
        gains.push((legal, gain));
    }
    gains.into_iter().min_by_key(|&(_, gain)| (gain < 0, gain.abs())).map(|(legal, _)| legal)
}

/// Whatever the side to move replies, the other has an answer that keeps its `lead`. A check that takes nothing only
/// puts a loss off, so it is no answer. Past the search's limit, no more threats are looked for.
fn meets_every_threat(search: &mut Search, position: &Chess, lead: i32) -> bool {
    position.legal_moves().into_iter().all(|reply| {
        if search.nodes >= MOST_NODES {
            return true;
        }
        let threatened = after(position, reply);
        let answers = threatened.legal_moves();
        let keeps_lead = |answer: Move| {
            let next = after(&threatened, answer);
            (answer.is_capture() || threatened.is_check() || !next.is_check())
                && -search.best(&next, 0, -lead, 1 - lead) >= lead
        };
        answers.is_empty() || answers.into_iter().any(keeps_lead)
    })
}

/// It takes nothing, and brings no ending nearer.
fn is_quiet(line: &Line, legal: Move) -> bool {
    let next = line.after(legal);
    !legal.is_capture() && !legal.is_promotion() && next.ending().is_none() && next.occurrences() == 1
}

/// How much a move changes, apart from material.
fn disturbance(position: &Chess, legal: Move) -> (bool, i32) {
    let (next, mover) = (after(position, legal), position.turn());
    let is_committal =
        next.is_check() || next.castles().castling_rights() != position.castles().castling_rights();
    let gain = worth::placed(&next, mover) - worth::placed(position, mover);
    let distance = legal.from().map_or(0, |from| from.distance(legal.to())).cast_signed();
    // A pawn cannot go back, and a queen is easily chased.
    let risk = match legal.role() {
        Role::Pawn => 4,
        Role::Queen => 10,
        _ => 0,
    };
    (is_committal, gain.max(-2 * gain) + 10 * distance + risk)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiting(fen: &str) -> String {
        Line::from_fen(fen).unwrap().waiting_move().unwrap()
    }

    #[test]
    fn it_leaves_a_free_queen_and_a_mate_alone() {
        assert_ne!(waiting("rnb1kbnr/pppp1ppp/8/4p1q1/4P3/3P4/PPP2PPP/RNBQKBNR w KQkq - 1 3"), "Bxg5");
        assert_ne!(waiting("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"), "Ra8#");
    }

    #[test]
    fn it_saves_an_attacked_piece_and_stops_a_mate() {
        assert!(waiting("rnbqkbnr/ppp2ppp/8/3p4/4p3/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 4").starts_with('N'));
        let defence = waiting("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3");
        assert!(["g6", "Qe7", "Qf6", "Nh6"].contains(&defence.as_str()), "{defence}");
    }

    #[test]
    fn it_does_not_guard_a_piece_with_one_that_can_be_chased_away() {
        let open_centre = "r1bqk2r/ppp2ppp/2n5/3n4/2BP4/1Q3N2/PP1N1PPP/R3K2R b KQkq - 1 10";
        assert_eq!(waiting(open_centre), "Nce7", "Ncb4 loses a knight to a3");
    }

    #[test]
    fn it_takes_back_in_an_exchange_but_does_not_win_a_queen_for_a_pawn() {
        let after = |moves: &str| {
            let mut line = Line::new(Chess::default());
            moves.split(' ').for_each(|san| drop(line.play(line.read(san).unwrap())));
            line.waiting_move().unwrap()
        };
        assert_eq!(after("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4"), "Qxd4");
        assert!(!after("e4 e5 Nc3 Qh4 a3 Qxe4+").contains('x'));
    }

    #[test]
    fn it_captures_where_nothing_else_is_legal() {
        assert_eq!(waiting("7k/8/8/8/8/8/P5q1/7K w - - 0 1"), "Kxg2");
    }

    #[test]
    fn what_is_remembered_is_forgotten_with_a_move() {
        let mut line = Line::new(Chess::default());
        for _ in 0..12 {
            let san = line.waiting_move().unwrap();
            line.play(line.read(&san).unwrap());
        }
        assert_eq!(line.position().board().occupied().count(), 32);
    }
}
