//! The commentators' work.

use branchess_protocol::{Fault, Problem, Scene, Spot};

use super::room::check_shapes;
use crate::{
    game::{booth::BoothFact, logs::Logs, seats::Seat, text},
    store::Stamp,
    team::{check_board, check_spot},
};

impl Logs {
    pub(super) fn comment(
        &mut self,
        actor: &Seat,
        text: &str,
        about: Option<&Spot>,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        onlooker(actor, "comment")?;
        let game = &self.play.game;
        let about = about.filter(|spot| check_spot(game, spot).is_ok()).cloned();
        let (name, ply) = (actor.name.clone(), game.state().ply);
        self.booth.push(stamp, BoothFact::Said { name, text: text::message(text)?, ply, about })
    }

    pub(super) fn steer(&mut self, actor: &Seat, scene: &Scene, stamp: Stamp) -> Result<(), Problem> {
        onlooker(actor, "steer the overlay")?;
        let mut scene = scene.clone();
        match &mut scene {
            Scene::Boards | Scene::Tree => {}
            Scene::Board { board } => check_board(*board)?,
            Scene::Analysis { spot, shapes } => {
                check_shapes(shapes)?;
                spot.line = check_spot(&self.play.game, spot)?.1;
            }
        }
        self.booth.push(stamp, BoothFact::Steered(scene))
    }
}

fn onlooker(actor: &Seat, deed: &str) -> Result<(), Problem> {
    match actor.door.side() {
        None => Ok(()),
        Some(_) => Err(Fault::Forbidden.because(format!("Only the audience and the arbiter can {deed}."))),
    }
}
