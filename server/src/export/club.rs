//! The progress of a club's members.

use branchess_protocol::ClubProgress;
use branchess_rules::Words;

use super::sheet::{Sheet, cells, headings};

pub(crate) fn progress(progress: &ClubProgress, words: Words) -> Sheet {
    let headings = headings![
        words,
        "Name",
        "Events attended",
        "Events held",
        "Games",
        "Games won",
        "Games drawn",
        "Exercises tried",
        "Exercises solved",
        "Proposals",
        "Adopted",
        "Moves reviewed",
        "Mistakes",
        "Strength",
        "Uncertainty",
    ];
    let rows = progress.members.iter().map(|m| {
        let mut row =
            cells![&m.name, m.attended, progress.held, m.games, m.won, m.drawn, m.exercises, m.solved];
        row.extend(cells![m.proposals, m.adopted, m.moves, m.mistakes, m.strength, m.uncertainty]);
        row
    });
    Sheet::new(&headings, rows)
}
