//! `branchess pgn`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use branchess_rules::Pgn;

use super::{
    Failure,
    input::{Input, complaint},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Write one ordinary game for each leaf, instead of one game with variations
    #[arg(long)]
    leaves: bool,
}

pub(super) fn run(args: &Args) -> Result<ExitCode, Failure> {
    args.input.for_each_game(|out, number, imported| match &imported.game {
        Ok(game) => writeln!(out, "{}", Pgn { game, tags: &imported.tags, ruled: None, leaves: args.leaves }),
        Err(error) => writeln!(io::stderr(), "{}", complaint(number, error)),
    })
}
