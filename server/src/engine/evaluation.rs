//! What the engine thinks of positions, or where there is none, the built-in search.

use std::time::Duration;

use branchess_model::review::{self, CheckedMove, EngineResult, Job, ScoredMove, chances, rounded};
use branchess_protocol::{AttemptResult, BranchEvaluation, Evaluation, Evaluator, MarkedMove, Problem};
use branchess_rules::{Board, Branch, BySide, Game, Line, Outcome, Points, Refusal};
use branchess_search::{Candidate, Limits, MATE, MATES, search};
use shakmaty::Position;

use super::{Computer, FOR_EVALUATION, in_the_background, uci::Search};

#[derive(Clone, Copy)]
struct Effort {
    /// These three are for an engine.
    depth: u8,
    time: Duration,
    afresh: bool,
    /// For the built-in search.
    nodes: u32,
}

/// For every position of a game's past. The time is ample, so that a busy machine searches as deep as an idle one.
const QUICK: Effort = Effort { depth: 8, time: Duration::from_secs(3), afresh: false, nodes: 8_000 };
/// For a move that may be marked.
const CLOSE: Effort = Effort { depth: 10, nodes: 30_000, ..QUICK };
/// For the boards as they stand, which people are waiting for.
const PRESENT: Effort = Effort { depth: 12, time: Duration::from_millis(150), nodes: 100_000, ..QUICK };
/// For a suggested result, which must not depend on how busy the machine is.
const RULING: Effort = Effort { time: QUICK.time, afresh: true, ..PRESENT };
/// How much of the play to expect is kept.
const PLIES_SHOWN: usize = 4;

/// Searches one position after another, and remembers the weakest evaluator that has answered.
struct Searches<'a> {
    computer: &'a Computer,
    effort: Effort,
    by: Option<Evaluator>,
}

impl Computer {
    pub(crate) async fn run(&self, step: usize, job: Job) -> EngineResult {
        let mut searches = Searches { computer: self, effort: CLOSE, by: None };
        match job {
            Job::Evaluate { ply, score, lines, is_latest } => {
                let effort = if is_latest { PRESENT } else { QUICK };
                EngineResult::Evaluated(
                    Searches { effort, ..searches }.evaluate(step, ply, score, lines).await,
                )
            }
            Job::Check(moves) => {
                let mut checked = Vec::new();
                for (board, line, san) in moves {
                    checked.push(searches.check(board, &line, san).await);
                }
                EngineResult::Checked(searches.evaluator(), checked)
            }
            Job::Compare(moves) => {
                let mut scored = Vec::new();
                for (board, line, san) in moves {
                    scored.push(searches.score(board, &line, san).await);
                }
                EngineResult::Compared(searches.evaluator(), scored)
            }
        }
    }

    pub(super) async fn evaluate_for_a_ruling(&self, game: &Game) -> Evaluation {
        let (state, searches) = (game.state(), Searches { computer: self, effort: RULING, by: None });
        let lines = game.lines().map(|(branch, line)| (branch.clone(), line.clone())).collect();
        searches.evaluate(game.record().log.len(), state.ply, state.score, lines).await
    }

    /// Judges another move in the position of a marked one.
    pub(crate) async fn attempt(&self, marked: &MarkedMove, text: &str) -> Result<AttemptResult, Problem> {
        let (board, line) = (marked.board, Line::from_fen(&marked.fen).ok_or(Problem::Failed)?);
        let legal = line.read(text).map_err(|cause| Refusal::BadMoveOnBoard {
            board,
            text: format!("{text:.20}"),
            cause,
        })?;
        let ([best, played], san) = (marked.chances, line.spell(&[legal]).concat());
        if san == marked.best {
            return Ok(AttemptResult { mark: None, chances: best, after_move: marked.after_best.clone() });
        }
        if san == marked.r#move {
            return Ok(AttemptResult {
                mark: Some(marked.mark),
                chances: played,
                after_move: marked.after_move.clone(),
            });
        }
        let _place = self.attempts.try_acquire().map_err(|_| Problem::EngineIsBusy)?;
        let mut searches = Searches { computer: self, effort: CLOSE, by: None };
        let scored = searches.score(board, &line, san).await;
        let chances = rounded(chances(scored.score));
        Ok(AttemptResult {
            mark: review::mark(best - chances, &searches.evaluator()),
            chances,
            after_move: scored.then,
        })
    }
}

impl Searches<'_> {
    fn evaluator(self) -> Evaluator {
        self.by.unwrap_or(Evaluator::BuiltIn)
    }

    /// For a line in which play goes on.
    async fn best(&mut self, line: &Line) -> Candidate {
        let (_turn, Effort { depth, time, afresh, nodes }) =
            (self.computer.evaluating.acquire().await, self.effort);
        let by_engine = async {
            let pool = self.computer.working_pool()?;
            Some((pool.search(Search { line, depth, time, moves: 1, afresh }).await?, pool.evaluator()))
        };
        let (mut found, by) = match by_engine.await {
            Some(answer) => answer,
            None => {
                let (line, limits) = (line.clone(), Limits { depth: u8::MAX, nodes, moves: 1 });
                (in_the_background(&FOR_EVALUATION, move || search(&line, limits)).await, Evaluator::BuiltIn)
            }
        };
        self.by = self.by.take().into_iter().chain([by]).min();
        found.swap_remove(0)
    }

    async fn evaluate(
        mut self,
        step: usize,
        ply: u32,
        score: BySide<Points>,
        lines: Vec<(Branch, Line)>,
    ) -> Evaluation {
        let (mut expected, mut branches) = (score.map(f64::from), Vec::new());
        for (branch, line) in lines {
            let best = self.best(&line).await;
            let score = line.position().turn().fold_wb(best.score, -best.score);
            let (chances, chips) = (chances(score), f64::from(branch.rating.chips()));
            expected.white += chips * chances;
            expected.black += chips * (1.0 - chances);
            branches.push(BranchEvaluation {
                branch: branch.id,
                centipawns: score,
                mate: (score.abs() > MATES).then(|| score.signum() * ((MATE - score.abs() + 1) / 2)),
                chances: rounded(chances),
                best: line.spell(&[best.legal()]).concat(),
            });
        }
        Evaluation { step, ply, branches, expected: expected.map(rounded), by: self.evaluator() }
    }

    /// `san` is a legal move.
    async fn score(&mut self, board: Board, line: &Line, san: String) -> ScoredMove {
        let after = line.after(line.read(&san).expect("the rules have accepted it"));
        let (score, then) = match after.ending() {
            Some((_, Outcome::Draw)) => (0, Vec::new()),
            Some(_) => (MATE, Vec::new()),
            None => {
                let reply = self.best(&after).await;
                (-reply.score, after.spell(&reply.line).into_iter().take(PLIES_SHOWN).collect())
            }
        };
        ScoredMove { board, san, score, then }
    }

    async fn check(&mut self, board: Board, line: &Line, san: String) -> CheckedMove {
        let found = self.best(line).await;
        let mut moves = line.spell(&found.line).into_iter();
        let (first, then) = (moves.next().unwrap_or_default(), moves.take(PLIES_SHOWN).collect());
        let best = ScoredMove { board, san: first, score: found.score, then };
        let played = if best.san == san { best.clone() } else { self.score(board, line, san).await };
        CheckedMove { played, best }
    }
}
