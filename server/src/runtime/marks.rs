//! Where each member is looking, and what they have drawn. None of it is stored.

use std::collections::BTreeMap;

use branchess_model::{game::GameScope, view};
use branchess_protocol::{Drawing, Focus, Message, SeatId, Shape, Spot};
use branchess_rules::Side;

use crate::cluster::Mark;

/// How many positions one person's drawings are kept for.
const DRAWINGS: usize = 16;

#[derive(Default)]
pub(super) struct Marks {
    looks: BTreeMap<SeatId, Focus>,
    /// The oldest first.
    drawings: Vec<(SeatId, Spot, Vec<Shape>)>,
}

impl Marks {
    /// Returns the room that is to be told, and what.
    pub(super) fn put(&mut self, game: GameScope, mark: Mark) -> Option<(Side, Message)> {
        match mark.clone() {
            Mark::Look(seat, focus) => drop(self.looks.insert(seat, focus)),
            Mark::Draw(seat, spot, shapes) => {
                self.drawings.retain(|old| (old.0, &old.1) != (seat, &spot));
                if self.drawings.iter().filter(|old| old.0 == seat).count() >= DRAWINGS {
                    self.drawings.extract_if(.., |old| old.0 == seat).next();
                }
                self.drawings.extend((!shapes.is_empty()).then_some((seat, spot, shapes)));
            }
        }
        message(game, mark)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Mark> {
        let looks = self.looks.iter().map(|(&seat, focus)| Mark::Look(seat, focus.clone()));
        looks.chain(self.drawings.iter().cloned().map(|(seat, spot, shapes)| Mark::Draw(seat, spot, shapes)))
    }

    pub(super) fn of_side(&self, game: GameScope, side: Side) -> Vec<Message> {
        let all = self.all().filter_map(|mark| message(game, mark));
        all.filter(|&(room, _)| room == side).map(|(_, message)| message).collect()
    }

    /// The marks that would remove every drawing.
    pub(super) fn erasers(&self) -> Vec<Mark> {
        self.drawings.iter().map(|(seat, spot, _)| Mark::Draw(*seat, spot.clone(), Vec::new())).collect()
    }
}

fn message(game: GameScope, mark: Mark) -> Option<(Side, Message)> {
    let (Mark::Look(seat, _) | Mark::Draw(seat, ..)) = mark;
    let side = view::room::side_of(game, seat)?;
    let message = match mark {
        Mark::Look(_, focus) => Message::Look { side, seat, focus },
        Mark::Draw(_, spot, shapes) => Message::Drawing(Drawing { side, seat, spot, shapes }),
    };
    Some((side, message))
}
