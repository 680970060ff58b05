//! The result of a branch that is cut short: at a turn limit, in a decided game, or at a round's deadline.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position};

use super::{
    MATE, Search,
    worth::{PAWN, material_lead},
};
use crate::{Line, Outcome};

/// The least lead that wins, in pawns: for a side that has a pawn, and for one that has none.
const WINNING_LEAD: i32 = 2;
const WINNING_LEAD_WITHOUT_PAWNS: i32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    pub result: Outcome,
    pub basis: Basis,
}

/// What a verdict rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(tag = "by", rename_all = "snake_case")]
pub enum Basis {
    /// A draw can be claimed.
    Claim,
    /// Mate cannot be stopped.
    Mate,
    /// White's lead in pawns, once captures have been played out.
    Material { lead: i32 },
}

pub(crate) fn verdict(line: &Line) -> Verdict {
    let position = line.position();
    let best = |lead| Search::new(lead).best(position, 2, -MATE, MATE);
    let score = best(material_lead);
    if line.has_claim(score > 0) {
        return Verdict { result: Outcome::Draw, basis: Basis::Claim };
    }
    let for_white = |score: i32| position.turn().fold_wb(score, -score);
    let result = match for_white(best(winning_lead)).signum() {
        1 => Outcome::WhiteWins,
        0 => Outcome::Draw,
        _ => Outcome::BlackWins,
    };
    let basis =
        if score.abs() > MATE / 2 { Basis::Mate } else { Basis::Material { lead: for_white(score) / PAWN } };
    Verdict { result, basis }
}

/// 1 if the side to move is enough ahead to win, -1 if the other is, and otherwise 0. Without a pawn, a minor piece or
/// the exchange does not win, and neither do two knights.
fn winning_lead(position: &Chess) -> i32 {
    let lead = material_lead(position) / PAWN;
    let men = position.board().material_side(position.turn() ^ (lead < 0));
    let can_mate = men.knight > 2 || men.bishop + men.rook + men.queen > 0;
    let is_enough = if men.pawn > 0 {
        lead.abs() >= WINNING_LEAD
    } else {
        can_mate && lead.abs() >= WINNING_LEAD_WITHOUT_PAWNS
    };
    if is_enough { lead.signum() } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_branch_is_ruled_by_what_is_left_after_the_captures() {
        let by_material = |lead| Basis::Material { lead };
        for (fen, result, basis) in [
            ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", Outcome::Draw, by_material(0)),
            // Black has taken a queen, and White takes back.
            ("rnb1kbnr/ppp2ppp/8/4p3/4P3/8/PPP2PPP/RNBqKBNR w KQkq - 0 5", Outcome::Draw, by_material(0)),
            // The count is even, but Black's queen hangs.
            (
                "rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3",
                Outcome::WhiteWins,
                by_material(9),
            ),
            // White's knight forks king and rook.
            ("r3k3/pp6/8/3N4/8/8/PPP3PP/4K3 w - - 0 1", Outcome::WhiteWins, by_material(6)),
            ("6k1/5ppp/8/8/8/8/q4PPP/4R1K1 w - - 0 1", Outcome::WhiteWins, Basis::Mate),
            ("4k3/ppp5/8/8/8/8/PP6/4K3 w - - 0 1", Outcome::Draw, by_material(-1)),
            ("4k3/pppp4/8/8/8/8/PP6/4K3 w - - 0 1", Outcome::BlackWins, by_material(-2)),
            ("4k3/4b3/8/8/8/8/8/R2K4 w - - 0 1", Outcome::Draw, by_material(2)),
            // Black's last pawn goes, which leaves a rook against a bishop.
            ("r2k4/8/8/7p/8/8/4B3/4K3 w - - 0 1", Outcome::Draw, by_material(-2)),
            ("4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1", Outcome::Draw, by_material(6)),
            ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", Outcome::WhiteWins, by_material(5)),
            // Only a side that is not ahead would claim with its move.
            ("7k/8/8/8/8/8/8/R3K3 b - - 99 80", Outcome::Draw, Basis::Claim),
            ("7k/8/8/8/8/8/8/R3K3 w - - 99 80", Outcome::WhiteWins, by_material(5)),
        ] {
            assert_eq!(Line::from_fen(fen).unwrap().verdict(), Verdict { result, basis }, "{fen}");
        }
    }
}
