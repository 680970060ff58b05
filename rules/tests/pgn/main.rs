//! Writing PGN, and reading files.

// Clippy exempts only the functions marked as tests, and their helpers are test code too.
#![allow(clippy::unwrap_used)]

mod encodings;
mod faults;
mod other_programs;
mod positions;
mod round_trip;
mod spellings;
mod writing;

use branchess_rules::{Game, GameFile, Imported, Pgn, Tags};

fn read(file: impl AsRef<[u8]>) -> Vec<Imported> {
    GameFile::new(file.as_ref(), None).map(|written| written.unwrap().read()).collect()
}

fn write(game: &Game, leaves: bool) -> String {
    Pgn { game, tags: &Tags::default(), ruled: None, leaves }.to_string()
}

/// For each game, its first branch's moves and result, or its refusal.
fn briefly(file: impl AsRef<[u8]>) -> Vec<String> {
    let brief = |imported: Imported| match imported.game {
        Ok(game) => {
            let root = &game.state().branches[0];
            let result = root.result.map_or("*".to_owned(), |result| result.to_string());
            [&root.moves[..], &[result]].concat().join(" ")
        }
        Err(error) => error.to_string(),
    };
    read(file).into_iter().map(brief).collect()
}
