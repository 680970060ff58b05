//! Who gets the review of a game, and who the adviser's moves.

use branchess_protocol::{Phase, Problem, Review};
use branchess_rules::Game;

use super::game::exported;
use crate::{access::Digest, game::GameScope, review};

/// Anyone, once the game has ended as they see it: the public is not spared the delay.
pub fn check_reader(game: GameScope, token: Option<&Digest>) -> Result<(), Problem> {
    let has_ended = exported(game, token)?.phase().has_ended() && game.play.phase().has_ended();
    if has_ended { Ok(()) } else { Err(Problem::ReviewComesLater) }
}

/// The work of making it, to be done without the game.
pub fn prepare(game: GameScope) -> impl FnOnce() -> Review + use<> {
    let (boards, unjudged, results) = (game.play.game.clone(), game.unjudged_turns(), game.engine_results());
    move || review::of(&boards, unjudged, &results)
}

/// The boards to advise on: for the team to move, and for those who see its room.
pub fn for_adviser<'a>(game: GameScope<'a>, token: &Digest) -> Result<&'a Game, Problem> {
    let (viewer, play) = (game.holder(token)?, &game.state.play);
    let side = play.game.state().to_move;
    match play.phase() {
        _ if viewer.is_applicant() => Err(Problem::ForMembers),
        _ if !play.setup.adviser => Err(Problem::NoAdviser),
        Phase::Waiting => Err(Problem::WaitingForCaptains),
        Phase::Paused => Err(Problem::GameIsPaused),
        _ if viewer.side().is_some_and(|own| own != side) => Err(Problem::OtherTeamToMove { side }),
        _ => game.check_not_ended().map(|()| &play.game),
    }
}
