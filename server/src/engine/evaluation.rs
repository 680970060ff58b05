//! What an engine thinks of a game. The built-in search is too weak to be asked.

use std::time::Duration;

use branchess_protocol::{BranchEvaluation, Evaluation};
use branchess_rules::{BySide, Game, Line, Outcome};
use shakmaty::Position;

use super::{Candidate, Computer, MATE, chances, uci::Search};

const DEPTH: u8 = 12;
const TIME: Duration = Duration::from_millis(150);
/// A score this near to `MATE` is a mate.
const MATES: i32 = 1_000;

impl Computer {
    /// `None` if there is no engine, or it fails.
    pub(crate) async fn evaluate(&self, game: Game) -> Option<Evaluation> {
        let state = game.state();
        let mut expected = BySide::from_fn(|side| f64::from(state.score[side]));
        let mut branches = Vec::new();
        for (branch, line) in game.lines().collect::<Vec<_>>() {
            let Candidate { legal, score } = self.best_for_white(line).await?;
            let (chances, chips) = (chances(score), f64::from(branch.rating.chips()));
            expected.white += chips * chances;
            expected.black += chips * (1.0 - chances);
            branches.push(BranchEvaluation {
                branch: branch.id,
                centipawns: score,
                mate: (score.abs() > MATE - MATES).then(|| score.signum() * (MATE - score.abs()) / 2),
                chances: rounded(chances),
                best: line.clone().play(legal).0,
            });
        }
        let expected = BySide::from_fn(|side| rounded(expected[side]));
        Some(Evaluation { step: game.record().log.len(), ply: state.ply, branches, expected })
    }

    /// White's chances at the end of a line, which may be the end of play.
    pub(crate) async fn chances(&self, line: &Line) -> Option<f64> {
        Some(match line.ending() {
            Some((_, Outcome::WhiteWins)) => 1.0,
            Some((_, Outcome::Draw)) => 0.5,
            Some((_, Outcome::BlackWins)) => 0.0,
            None => rounded(chances(self.best_for_white(line).await?.score)),
        })
    }

    /// The best move, with its score turned to White's side.
    async fn best_for_white(&self, line: &Line) -> Option<Candidate> {
        let _turn = self.evaluating.acquire().await.ok()?;
        let found = self.working_pool()?.search(Search { line, depth: DEPTH, time: TIME }).await?;
        let best = *found.first()?;
        Some(Candidate { score: line.position().turn().fold_wb(best.score, -best.score), ..best })
    }
}

fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
