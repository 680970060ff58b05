//! Results to suggest for branches that are still live at a deadline.

use std::time::Duration;

use branchess_protocol::{Problem, Suggestion};
use branchess_rules::{Game, Line, Outcome};
use shakmaty::{Color, Position};
use tokio::time::timeout;

use super::Computer;

/// The least lead that wins: by the engine in centipawns, and by material in pawns.
const WINNING_SCORE: i32 = 200;
const WINNING_MATERIAL: i32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

impl Computer {
    /// By the engine, and without one, by material.
    pub(crate) async fn suggest(&self, game: Game) -> Result<Vec<Suggestion>, Problem> {
        let evaluation =
            timeout(LONGEST_WAIT, self.evaluate(game.clone())).await.map_err(|_| Problem::EngineIsBusy)?;
        let found = evaluation.map(|evaluation| evaluation.branches).unwrap_or_default();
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
        Ok(suggestions.collect())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Hours;

    #[tokio::test(start_paused = true)]
    async fn an_arbiter_does_not_wait_for_the_engine_for_ever() {
        let computer = Computer::new(None, 1, Hours::On);
        let _other_games = computer.evaluating.acquire().await.unwrap();
        let refusal = computer.suggest(Game::new(Default::default()).unwrap()).await.unwrap_err();
        assert_eq!(refusal, Problem::EngineIsBusy);
    }
}
