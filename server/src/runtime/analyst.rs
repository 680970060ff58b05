//! Has the engine go through a game while someone wants to see its results, on a task of its own.

use std::{collections::BTreeMap, sync::Weak, time::Duration};

use branchess_model::{
    game::{GameCommand, GameState},
    review::{Depth, Plan},
};
use branchess_protocol::{EngineWork, Seq};
use tokio::time::{Instant, sleep};
use tokio_util::task::AbortOnDropHandle;

use super::{Runtime, live_game::LiveGame};
use crate::engine::Computer;

/// How long the engine goes on after a review or a debrief was last asked for.
const GOES_ON: Duration = Duration::from_secs(30);
/// How long it waits after a result could not be stored, so as not to spin.
const RETRY: Duration = Duration::from_secs(10);

/// The `seq` of the boards, and how much is wanted of the game up to them.
type Task = (Seq, Depth);

#[derive(Default)]
pub(super) struct Analyst {
    asked: BTreeMap<Depth, Instant>,
    wanted: Option<Task>,
    running: Option<AbortOnDropHandle<Option<()>>>,
    finished: Option<Task>,
}

impl Analyst {
    /// Says how far the engine is, and has it go on.
    pub(super) fn ask(&mut self, depth: Depth, game: &GameState, computer: &Computer) -> EngineWork {
        self.asked.insert(depth, Instant::now());
        match game.engine_work(depth) {
            EngineWork::Working { .. } if computer.is_withheld_from(&game.play.setup) => EngineWork::Withheld,
            work => work,
        }
    }

    /// Starts a pass over the game, if one is wanted and none is under way.
    pub(super) fn follow(
        &mut self,
        game: &GameState,
        live: &Weak<LiveGame>,
        runtime: &Runtime,
        is_watched: bool,
    ) {
        let asked = self.asked.iter().filter(|(_, asked)| asked.elapsed() < GOES_ON).map(|(&depth, _)| depth);
        let depth = asked.max().or(is_watched.then_some(Depth::Evaluation));
        let depth = depth.filter(|_| !runtime.computer.is_withheld_from(&game.play.setup));
        self.wanted = depth.map(|depth| (game.play.boards_changed, depth));
        let Some(task) = self.wanted.filter(|_| self.running.is_none() && self.wanted != self.finished)
        else {
            return;
        };
        if game.engine_work(task.1) == EngineWork::Done {
            return self.finished = Some(task);
        }
        let (plan, seqs) = game.engine_plan(task.1);
        let pass = go_through(task, plan, seqs, live.clone(), runtime.clone());
        self.running = Some(AbortOnDropHandle::new(tokio::spawn(pass)));
    }
}

/// It stops early when something else is wanted, as after a turn: the present boards come first.
async fn go_through(
    task: Task,
    mut plan: Plan,
    seqs: Vec<Seq>,
    live: Weak<LiveGame>,
    runtime: Runtime,
) -> Option<()> {
    let is_finished = loop {
        let Some((step, job)) = plan.next_job() else { break true };
        let result = runtime.computer.run(step, job).await;
        plan.note(step, result.clone());
        if live.upgrade()?.command(GameCommand::EngineResult(seqs[step], result)).await.is_err() {
            sleep(RETRY).await;
            break false;
        }
        if live.upgrade()?.loaded.lock().await.analyst.wanted != Some(task) {
            break false;
        }
    };
    let mut locked = live.upgrade()?.lock().await.ok()?;
    let analyst = &mut locked.game_mut().0.analyst;
    (analyst.running, analyst.finished) = (None, is_finished.then_some(task));
    locked.refresh();
    Some(())
}
