//! Who gets the review of a game, and who the adviser's moves.

use branchess_protocol::{Phase, Problem, Review};
use branchess_rules::Game;

use super::game::exported;
use crate::{
    access::Digest,
    game::GameScope,
    review::{self, EngineResults},
};

/// Anyone, once the game has ended as they see it: the public is not spared the delay.
pub fn check_reader(game: GameScope, token: Option<&Digest>) -> Result<(), Problem> {
    let has_ended = exported(game, token)?.phase().has_ended() && game.play.phase().has_ended();
    if has_ended { Ok(()) } else { Err(Problem::ReviewComesLater) }
}

/// All that a review is made from, so that the game need not wait for that.
pub struct Material(Game, u32, EngineResults);

impl Material {
    pub fn of(game: GameScope) -> Material {
        Material(game.play.game.clone(), game.unjudged_turns(), game.engine_results())
    }

    pub fn review(&self) -> Review {
        review::of(&self.0, self.1, &self.2)
    }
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
