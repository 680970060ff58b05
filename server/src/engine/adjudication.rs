//! Results to suggest for branches that are still live at a deadline.

use branchess_protocol::Suggestion;
use branchess_rules::{Game, Line, Outcome};
use shakmaty::{Color, Position};

use super::Computer;

/// The least lead that wins: by the engine in centipawns, and by material in pawns.
const WINNING_SCORE: i32 = 200;
const WINNING_MATERIAL: i32 = 3;

impl Computer {
    /// By the engine, and without one, by material.
    pub(crate) async fn suggest(&self, game: Game) -> Vec<Suggestion> {
        let found =
            self.evaluate(game.clone()).await.map(|evaluation| evaluation.branches).unwrap_or_default();
        let suggestions = game.lines().map(|(branch, line)| {
            let (lead, needed, basis) = match found.iter().find(|found| found.branch == branch.id) {
                Some(found) => {
                    let words = found.mate.map_or_else(
                        || format!("the engine gives {:+.1}", f64::from(found.centipawns) / 100.0),
                        |moves| format!("the engine finds mate in {}", moves.abs()),
                    );
                    (found.centipawns, WINNING_SCORE, words)
                }
                None => (material(line), WINNING_MATERIAL, format!("material is {:+}", material(line))),
            };
            let result = match lead {
                _ if lead >= needed => Outcome::WhiteWins,
                _ if lead <= -needed => Outcome::BlackWins,
                _ => Outcome::Draw,
            };
            let (chips, fen) = (branch.rating.chips(), branch.fen.clone());
            Suggestion { branch: branch.id, board: branch.board, chips, fen, result, basis }
        });
        suggestions.collect()
    }
}

/// White's lead, in pawns.
fn material(line: &Line) -> i32 {
    let worth = |color| {
        let men = line.position().board().material_side(color).map(i32::from);
        men.pawn + 3 * (men.knight + men.bishop) + 5 * men.rook + 9 * men.queen
    };
    worth(Color::White) - worth(Color::Black)
}
