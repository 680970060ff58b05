//! `branchess pgn`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use branchess_rules::Pgn;

use super::{Failure, input, replay::complaint};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A record, or records one a line; `-` is standard input
    file: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<ExitCode, Failure> {
    let mut out = io::stdout().lock();
    input::for_each_game(&args.file, |number, game| match game {
        Ok(game) => writeln!(out, "{}", Pgn { game: &game, date: None, white: None, black: None }),
        Err(error) => writeln!(io::stderr(), "{}", complaint(number, &error)),
    })
}
