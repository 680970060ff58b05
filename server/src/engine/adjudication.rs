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
            let (result, basis) = match lead {
                _ if has_claim(line, lead) => (Outcome::Draw, "a draw can be claimed".to_owned()),
                _ if lead >= needed => (Outcome::WhiteWins, basis),
                _ if lead <= -needed => (Outcome::BlackWins, basis),
                _ => (Outcome::Draw, basis),
            };
            let (chips, fen) = (branch.rating.chips(), branch.fen.clone());
            Suggestion { branch: branch.id, board: branch.board, chips, fen, result, basis }
        });
        Ok(suggestions.collect())
    }
}

/// Whether a draw can be claimed as the board stands, or with its next move by a side that is not ahead.
fn has_claim(line: &Line, lead: i32) -> bool {
    let claims_with = |legal| {
        let mut after = line.clone();
        after.play(legal);
        after.claim().is_some()
    };
    let is_ahead = line.position().turn().fold_wb(lead, -lead) > 0;
    line.claim().is_some() || !is_ahead && line.position().legal_moves().into_iter().any(claims_with)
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

    #[test]
    fn only_a_side_that_is_not_ahead_claims_with_its_move() {
        let line = Line::from_fen("7k/8/8/8/8/8/8/R3K3 b - - 99 80").unwrap();
        assert_eq!((has_claim(&line, 500), has_claim(&line, -500)), (true, false));
    }

    #[tokio::test(start_paused = true)]
    async fn an_arbiter_does_not_wait_for_the_engine_for_ever() {
        let computer = Computer::new(None, 1, Hours::On);
        let _other_games = computer.evaluating.acquire().await.unwrap();
        let refusal = computer.suggest(Game::new(Default::default()).unwrap()).await.unwrap_err();
        assert_eq!(refusal, Problem::EngineIsBusy);
    }
}
