//! The one way in which a game, an event or a club changes: lock, decide, apply, store, publish; and if another node was
//! first, catch up and decide again.

use branchess_model::{Answer, Command, event::Undecided, game::GameCommand};
use branchess_protocol::{Action, Problem};
use branchess_rules::Millis;

use super::locks::{Locked, Scope};
use crate::store::StoreError;

/// How often a command is decided: again after each timer that comes before it, and after each lost race.
const ATTEMPTS: usize = 50;

/// `view` makes the answer, from the state that the command has left. It all goes on even if the caller goes away.
pub(super) fn transact<T: Send + 'static>(
    scope: Scope,
    command: Command,
    view: impl FnOnce(&mut Locked, Answer) -> Result<T, Problem> + Send + 'static,
) -> impl Future<Output = Result<T, Problem>> + Send {
    let is_a_turn = matches!(command, Command::Game(_, GameCommand::Act(_, Action::Turn(_))));
    // A node that has just woken does not know how far the others have let time run.
    let store = &scope.runtime().store;
    let arrived = (is_a_turn && !store.is_stalled()).then(|| store.uptime());
    detached(async move {
        let (mut locked, answer) = run(scope, &command, arrived).await?;
        let viewed = answer.and_then(|answer| view(&mut locked, answer));
        // Even a refused command shows that its sender is there.
        locked.refresh();
        viewed
    })
}

/// The work goes on to its end even if its caller goes away.
pub(super) fn detached<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> impl Future<Output = Result<T, Problem>> + Send {
    let task = tokio::spawn(work);
    async { task.await.unwrap_or(Err(Problem::Failed)) }
}

/// A turn is timed from when it `arrived`.
async fn run(
    mut scope: Scope,
    command: &Command,
    arrived: Option<Millis>,
) -> Result<(Locked, Result<Answer, Problem>), Problem> {
    let runtime = scope.runtime().clone();
    for attempt in 0..ATTEMPTS {
        let mut locked = scope.lock().await?;
        if attempt == 0 {
            locked.spend_allowance(command)?;
        }
        let mut context = locked.context_for(command);
        context.waited_ms = arrived.map_or(0, |arrived| context.stamp.uptime.saturating_sub(arrived));

        let change = match locked.decide(command, &context) {
            Ok(change) if change.touches_the_event() && !scope.is_exclusive() => {
                scope.make_exclusive();
                continue;
            }
            Ok(change) => change,
            Err(Undecided::NeedsGames(ids)) => {
                drop(locked);
                scope.add_games(ids).await?;
                continue;
            }
            Err(Undecided::NeedsReports) => {
                scope.add_reports();
                continue;
            }
            Err(Undecided::Refused(problem)) if runtime.store.cluster().is_none() => {
                return Ok((locked, Err(problem)));
            }
            // It may be for want of another node's news.
            Err(Undecided::Refused(problem)) => {
                let before = scope.stored();
                drop(locked);
                scope.freshen().await?;
                if scope.stored() == before {
                    return Ok((scope.lock().await?, Err(problem)));
                }
                continue;
            }
        };

        // The facts are applied before they are stored, since the rows that are stored with them follow from the new
        // state. The locks keep anyone from seeing that, and dropping them undoes it.
        let answer = change.answer.clone();
        let stored = match locked.apply(change, &context)? {
            Some(write) => runtime.write(write).await.map(|()| locked.publish()),
            None => Ok(()),
        };
        match (stored, answer) {
            (Ok(()), Some(answer)) => return Ok((locked, Ok(answer))),
            (Ok(()), None) => continue,
            (Err(StoreError::Conflict), _) => {
                drop(locked);
                scope.catch_up().await?;
            }
            (Err(StoreError::Late), _) => runtime.store.beat().await,
            (Err(error), _) => return Err(error.into()),
        }
        metrics::counter!("branchess_writes_retried_total").increment(1);
    }
    Err(StoreError::Conflict.into())
}
