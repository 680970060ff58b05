//! Results to suggest for branches that are still live at a deadline.

use std::time::Duration;

use branchess_protocol::{BranchEvaluation, Evaluator, Problem, Suggestion};
use branchess_rules::{Basis, Game, Line, Outcome, Words, say};
use futures_util::future::OptionFuture;
use shakmaty::Position;
use tokio::time::timeout;

use super::{Computer, FOR_TURNS, in_the_background};

/// The least lead that wins, in centipawns.
const WINNING_SCORE: i32 = 200;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

impl Computer {
    /// By the engine, and without one, as at a turn limit.
    pub(crate) async fn suggest(
        &self,
        game: Game,
        with_engine: bool,
        words: Words,
    ) -> Result<Vec<Suggestion>, Problem> {
        let evaluating =
            OptionFuture::from((with_engine && self.has_engine()).then(|| self.evaluate_for_a_ruling(&game)));
        let evaluation = timeout(LONGEST_WAIT, evaluating).await.map_err(|_| Problem::EngineIsBusy)?;
        let found = match evaluation {
            Some(found) if found.by != Evaluator::BuiltIn => found.branches,
            _ => Vec::new(),
        };
        let suggest = move || {
            let suggestions = game.lines().map(|(branch, line)| {
                let found = found.iter().find(|found| found.branch == branch.id);
                let (result, basis) = found
                    .map_or_else(|| by_built_in_search(line, words), |found| by_engine(line, found, words));
                let (chips, fen) = (branch.rating.chips(), branch.fen.clone());
                Suggestion { branch: branch.id, board: branch.board, chips, fen, result, basis }
            });
            suggestions.collect()
        };
        Ok(in_the_background(&FOR_TURNS, suggest).await)
    }
}

fn by_built_in_search(line: &Line, words: Words) -> (Outcome, String) {
    let verdict = line.verdict();
    (verdict.result, describe(verdict.basis, words))
}

fn describe(basis: Basis, words: Words) -> String {
    match basis {
        Basis::Claim => say!(words, "a draw can be claimed"),
        Basis::Mate => say!(words, "mate cannot be stopped"),
        Basis::Material { lead } => {
            say!(words, "material is {lead} once captures are played out", lead = format!("{lead:+}"))
        }
    }
}

fn by_engine(line: &Line, found: &BranchEvaluation, words: Words) -> (Outcome, String) {
    let lead = found.centipawns;
    let basis = found.mate.map_or_else(
        || say!(words, "the engine gives {lead}", lead = format!("{:+.1}", f64::from(lead) / 100.0)),
        |moves| say!(words, "the engine finds mate in {moves}", moves = moves.abs()),
    );
    match lead {
        _ if line.has_claim(line.position().turn().fold_wb(lead, -lead) > 0) => {
            (Outcome::Draw, describe(Basis::Claim, words))
        }
        _ if lead >= WINNING_SCORE => (Outcome::WhiteWins, basis),
        _ if lead <= -WINNING_SCORE => (Outcome::BlackWins, basis),
        _ => (Outcome::Draw, basis),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Hours;

    #[tokio::test(start_paused = true)]
    async fn an_arbiter_does_not_wait_for_the_engine_for_ever() {
        let computer = Computer::new(Some("an engine".into()), 1, Hours::On);
        let _other_games = computer.evaluating.acquire().await.unwrap();
        let refusal = computer
            .suggest(Game::new(Default::default()).unwrap(), true, Words::default())
            .await
            .unwrap_err();
        assert_eq!(refusal, Problem::EngineIsBusy);
    }
}
