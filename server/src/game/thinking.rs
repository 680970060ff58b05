//! A game's computer team at work. It thinks on a task of its own, so the game goes on answering meanwhile.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use branchess_protocol::Seq;
use branchess_rules::{Millis, Turn};
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use super::{Games, play::Play};
use crate::engine::{Assignment, Style};

/// The least time that a turn takes, so that people can follow: longer when they only watch.
const PACE_AGAINST_PEOPLE: Millis = 400;
const PACE_ON_SHOW: Millis = 1_200;
/// How often a node asks whether the one that was to think has gone.
const STANDING_BY: Duration = Duration::from_millis(500);

/// The search under way, and the `seq` of the boards that it is for.
#[derive(Default)]
pub(super) struct Thinking(Option<(Seq, AbortOnDropHandle<Turn>)>);

impl Thinking {
    /// Starts, starts afresh or stops, as the game now needs.
    pub(super) fn follow(&mut self, play: &Play, games: &Games, now: Millis) {
        let Some(level) = play.computer_to_move() else { return self.0 = None };
        if self.0.as_ref().is_some_and(|(boards, _)| *boards == play.boards_changed) {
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
        let (computer, store, game) = (games.computer.clone(), games.store.clone(), play.id.to_string());
        let task = tokio::spawn(async move {
            while !store.lease(&game).await {
                sleep(STANDING_BY).await;
            }
            tokio::join!(computer.turn(assignment), sleep(pace)).0
        });
        self.0 = Some((play.boards_changed, AbortOnDropHandle::new(task)));
    }

    /// Waits for the turn, which may be for ever. `None` if the search has failed.
    pub(super) async fn turn(&mut self) -> Option<Turn> {
        let Some((_, task)) = &mut self.0 else { return std::future::pending().await };
        let turn = task.await.ok();
        self.0 = None;
        turn
    }
}
