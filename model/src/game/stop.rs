//! Ending a game on time: at its turn limit, or once it is decided. What is left on the boards is ruled on.

use branchess_protocol::{BranchBasis, Stop, StopCause};
use branchess_rules::{Adjudication, Checked, Entry, Game};

use super::{Ending, GameFact, GameScope, PlayFact};

/// What must be stored with an entry: the rulings, if play stops after it, and the call of a match's next game.
pub(super) fn following(game: GameScope, checked: &Checked) -> Vec<GameFact> {
    if checked.ends_the_game() {
        return Vec::from_iter(next_game(game));
    }
    let cause = if game.play.last_ply().is_some_and(|last| checked.ply() >= last) {
        StopCause::TurnLimit
    } else if game.play.setup.stop_when_decided && checked.decided().is_some() {
        StopCause::Decided
    } else {
        return Vec::new();
    };
    let mut boards = game.play.game.clone();
    boards.commit(checked.clone());
    rule_on(game, &boards, cause)
}

/// Both captains have agreed to stop a decided game.
pub(super) fn by_agreement(game: GameScope) -> Vec<GameFact> {
    rule_on(game, &game.play.game, StopCause::Decided)
}

fn rule_on(game: GameScope, boards: &Game, cause: StopCause) -> Vec<GameFact> {
    let (bases, endings): (_, Vec<_>) = boards
        .lines()
        .map(|(branch, line)| {
            let verdict = line.verdict();
            let entry =
                Entry::Adjudication(Adjudication { board: branch.board.into(), result: verdict.result });
            (
                BranchBasis { branch: branch.id, basis: verdict.basis },
                PlayFact::Ending(Ending { entry, checked: None }),
            )
        })
        .unzip();
    let facts = [PlayFact::Stopped(Stop { cause, bases })].into_iter().chain(endings);
    facts.map(GameFact::Play).chain(next_game(game)).collect()
}

/// A match's next game is called in the same write that ends this one.
fn next_game(game: GameScope) -> Option<GameFact> {
    game.play.setup.event.as_ref()?.next.map(|next| GameFact::Play(PlayFact::Followed(next)))
}
