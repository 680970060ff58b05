//! Has the engine go through a game while someone wants to see its findings, on a task of its own.

use std::{sync::Weak, time::Duration};

use branchess_model::game::{CommentaryFact, EngineJob, GameCommand, GameState};
use branchess_protocol::EngineWork;
use branchess_rules::{Game, Whole};
use tokio::time::{Instant, sleep};
use tokio_util::task::AbortOnDropHandle;

use super::{Runtime, live_game::LiveGame};
use crate::engine::Computer;

/// How long the engine goes on after a debrief was last asked for.
const DEBRIEFING: Duration = Duration::from_secs(30);
/// How long it waits after a failure, so as not to spin.
const RETRY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Analyst {
    job: Option<AbortOnDropHandle<Option<()>>>,
    debrief_asked: Option<Instant>,
}

impl Analyst {
    /// Says how far the engine is with a debrief, and has it go on.
    pub(super) fn note_debrief(&mut self, game: &GameState, computer: &Computer) -> EngineWork {
        self.debrief_asked = Some(Instant::now());
        let done = EngineJob::count_done(game);
        match EngineJob::evaluations(game).chain(EngineJob::alternatives(game)).count() {
            0 => EngineWork::Done,
            _ if !computer.has_engine() => EngineWork::Absent,
            _ if is_withheld(game, computer) => EngineWork::Withheld,
            left => EngineWork::Working { done, total: done + left },
        }
    }

    /// Starts the next job, if one is wanted and none is under way.
    pub(super) fn follow(
        &mut self,
        game: &GameState,
        live: &Weak<LiveGame>,
        runtime: &Runtime,
        is_watched: bool,
    ) {
        let is_debriefing = self.debrief_asked.is_some_and(|asked| asked.elapsed() < DEBRIEFING);
        if self.job.is_some()
            || !runtime.computer.has_engine()
            || is_withheld(game, &runtime.computer)
            || !(is_watched || is_debriefing)
        {
            return;
        }
        let alternatives = || EngineJob::alternatives(game).find(|_| is_debriefing);
        let Some(job) = EngineJob::evaluations(game).next().or_else(alternatives) else { return };
        let (boards, live, runtime) = (game.play.game.clone(), live.clone(), runtime.clone());
        self.job = Some(AbortOnDropHandle::new(tokio::spawn(async move {
            let is_stored = match run(job, boards, &runtime.computer).await {
                Some(finding) => live.upgrade()?.command(GameCommand::Finding(finding)).await.is_ok(),
                None => false,
            };
            if !is_stored {
                sleep(RETRY).await;
            }
            let mut locked = live.upgrade()?.lock().await.ok()?;
            locked.game_mut().0.analyst.job = None;
            locked.refresh();
            Some(())
        })));
    }
}

fn is_withheld(game: &GameState, computer: &Computer) -> bool {
    computer.is_withheld() && game.play.setup.event.is_none()
}

async fn run(job: EngineJob, game: Game, computer: &Computer) -> Option<CommentaryFact> {
    let wound_back = async |step| tokio::task::spawn_blocking(move || game.after_entries(step)).await.ok()?;
    match job {
        EngineJob::Evaluate { step, seq } => {
            Some(CommentaryFact::Evaluated(seq, computer.evaluate(wound_back(step).await?).await?))
        }
        EngineJob::EvaluateAlternatives { step, seq, moves } => {
            let (before, mut chances) = (wound_back(step - 1).await?, Vec::new());
            for (board, san) in moves {
                let mut line =
                    before.lines().find(|(branch, _)| Whole::from(branch.board) == board)?.1.clone();
                line.play(line.read(&san).ok()?);
                chances.push(computer.chances(&line).await?);
            }
            Some(CommentaryFact::AlternativesEvaluated(seq, chances))
        }
    }
}
