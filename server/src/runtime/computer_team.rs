//! A game's computer team at work. It thinks on a task of its own, so the game goes on answering meanwhile.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Weak,
    time::Duration,
};

use branchess_model::game::{GameCommand, GameLog};
use branchess_protocol::Seq;
use branchess_rules::Millis;
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use super::{Runtime, live_game::LiveGame};
use crate::engine::{Assignment, Style};

/// The least time that a turn takes, so that people can follow: longer when they only watch.
const PACE_AGAINST_PEOPLE: Millis = 400;
const PACE_ON_SHOW: Millis = 1_200;
/// How often a node asks whether the one that was to think has gone.
const LEASE_RETRY: Duration = Duration::from_millis(500);

/// The search under way, and the `seq` of the boards that it is for.
#[derive(Default)]
pub(super) struct ComputerTeam(Option<(Seq, AbortOnDropHandle<Option<()>>)>);

impl ComputerTeam {
    /// Starts, starts afresh or stops, as the game now needs. The scheduler comes back to a search that has failed.
    pub(super) fn follow(&mut self, play: &GameLog, live: &Weak<LiveGame>, runtime: &Runtime, now: Millis) {
        let Some(level) = play.computer_to_move() else { return self.0 = None };
        if self.0.as_ref().is_some_and(|(boards, task)| *boards == play.boards_changed && !task.is_finished())
        {
            return;
        }
        let on_show = play.setup.computer[!play.game.state().to_move].is_some();
        let (style, pace) =
            if on_show { (Style::Eager, PACE_ON_SHOW) } else { (Style::Measured, PACE_AGAINST_PEOPLE) };
        // A clock that stands counts too: the arbiter may start it during the search.
        let time_left = play.clock.map(|clock| clock.left(now)[play.game.state().to_move]);
        let pace = Duration::from_millis(time_left.map_or(pace, |left| pace.min(left / 100)));
        let mut seed = DefaultHasher::new();
        (play.id, play.boards_changed).hash(&mut seed);

        let assignment = Assignment { game: play.game.clone(), level, style, time_left, seed: seed.finish() };
        let (boards, id, live, runtime) =
            (play.boards_changed, play.id.to_string(), live.clone(), runtime.clone());
        let task = tokio::spawn(async move {
            while !runtime.store.lease(&id).await {
                sleep(LEASE_RETRY).await;
            }
            let (turn, ()) = tokio::join!(runtime.computer.turn(assignment), sleep(pace));
            let played = live.upgrade()?.command(GameCommand::ComputerTurn(turn, boards)).await;
            played.inspect_err(|error| tracing::warn!(%error, "the computer's turn was not stored")).ok()
        });
        self.0 = Some((boards, AbortOnDropHandle::new(task)));
    }
}
