//! What the API can ask of the engine about one game: its review, its debrief, and the adviser's moves.

use std::sync::Arc;

use branchess_model::{
    access::Digest,
    review::Depth,
    view::{self, debrief::Replayed},
};
use branchess_protocol::{Attempt, AttemptResult, Debrief, EngineWork, Problem, Review};

use super::{
    built_once::{blocking, build},
    live_game::LiveGame,
};
use crate::fanout::SharedAnswer;
use branchess_rules::Words;

pub(crate) struct Coach(pub(super) Arc<LiveGame>);

impl Coach {
    /// Asking starts the engine.
    pub(crate) async fn review(
        &self,
        token: Option<&Digest>,
    ) -> Result<(Arc<Review>, SharedAnswer), Problem> {
        let with_answer = |review: Review| {
            let answer = SharedAnswer::of(&review);
            (Arc::new(review), answer)
        };
        self.0.runtime.note_rounds().await?;
        let mut locked = self.0.lock_to_read().await?;
        view::review::check_reader(locked.game(), token)?;
        let (game, _) = locked.game_mut();
        let known = game.answers.review.at(game.state.play.boards_changed);
        if let Some(review) = known.get() {
            return Ok(review.clone());
        }
        let engine = game.analyst.ask(Depth::Review, &game.state, &self.0.runtime.computer);
        if engine != EngineWork::Done {
            locked.refresh();
            let (evaluators, marks, operations) = Default::default();
            return Ok(with_answer(Review { engine, evaluators, marks, operations }));
        }
        let review = view::review::prepare(locked.game());
        drop(locked);
        build(known, blocking(move || with_answer(review()))).await
    }

    pub(crate) async fn attempt(
        &self,
        token: Option<&Digest>,
        attempt: &Attempt,
    ) -> Result<AttemptResult, Problem> {
        let ((review, _), computer) = (self.review(token).await?, &self.0.runtime.computer);
        if computer.is_withheld_from(&self.0.lock_to_read().await?.game().play.setup) {
            return Err(Problem::EngineIsWithheld);
        }
        let there = review
            .marks
            .iter()
            .filter(|marked| marked.ply == attempt.ply && attempt.board == marked.board.into());
        // Both moves of a Branching may be marked.
        let marked = there.max_by_key(|marked| marked.r#move == attempt.r#move).ok_or(Problem::NoSuchMark)?;
        computer.attempt(marked, &attempt.r#move).await
    }

    /// After the game, asking starts the engine on its part.
    pub(crate) async fn debrief(&self, token: &Digest, words: Words) -> Result<Debrief, Problem> {
        self.0.runtime.note_rounds().await?;
        loop {
            let mut locked = self.0.lock_to_read().await?;
            let mut work = view::debrief::engine_work(locked.game(), token)?;
            let (game, _) = locked.game_mut();
            let known = game.answers.replays[usize::from(work == EngineWork::Done)]
                .at(game.state.play.boards_changed);
            if let EngineWork::Working { .. } = work {
                work = game.analyst.ask(Depth::Debrief, &game.state, &self.0.runtime.computer);
                locked.refresh();
            }
            if let Some(replayed) = known.get() {
                return Ok(Debrief {
                    engine: work,
                    ..view::debrief::for_viewer(locked.game(), token, replayed, words)?
                });
            }
            let replay = Replayed::prepare(locked.game(), work);
            drop(locked);
            build(known, blocking(|| Arc::new(replay()))).await?;
        }
    }

    pub(crate) async fn advice(&self, token: &Digest) -> Result<SharedAnswer, Problem> {
        let mut locked = self.0.lock_to_read().await?;
        let boards = view::review::for_adviser(locked.game(), token)?.clone();
        let (game, _) = locked.game_mut();
        if self.0.runtime.computer.is_withheld_from(&game.state.play.setup) {
            return Err(Problem::EngineIsWithheld);
        }
        let known = game.answers.advice.at(game.state.play.boards_changed);
        drop(locked);
        let runtime = self.0.runtime.clone();
        build(known, async move { Ok(SharedAnswer::of(&runtime.computer.advise(boards).await)) }).await
    }
}
