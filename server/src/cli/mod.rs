//! The command line.

mod backup;
mod data;
mod demo;
mod desktop;
mod diagram;
mod engine;
mod input;
mod logging;
mod migrate;
mod nats;
mod pgn;
mod recover;
mod replay;
mod review;
mod roster;
mod self_play;
mod serve;
mod welcome;

use std::{io, process::ExitCode};

use branchess_protocol::Problem;
use clap::{Parser, Subcommand};

/// Business Chess: two teams play one game that branches across up to five boards.
#[derive(Parser)]
#[command(name = "branchess", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the pages and the API (the default)
    Serve(serve::Args),
    /// Play through records or PGN, and print where each game stands
    Replay(replay::Args),
    /// Mark the mistakes in records or PGN
    Review(review::Args),
    /// Write records or PGN as standard PGN
    Pgn(pgn::Args),
    /// Draw a position, or the boards of a game, as SVG, PNG or text
    Diagram(diagram::Args),
    /// Copy the data folder, while a server is using it or not
    Backup(backup::Args),
    /// Move a data folder into PostgreSQL, and check the copy
    Migrate(migrate::Args),
    /// Make a new organiser's link for an event or a club, in place of a lost one
    Recover(recover::Args),
    /// Read a roster, and print its teams
    Roster(roster::Args),
    /// Watch the computer play itself on several boards
    Demo(demo::Args),
    /// Measure what the three operations are worth to the computer
    SelfPlay(self_play::Args),
}

/// What stops a command, as one line for the person who ran it.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Said(String),
    #[error("Cannot write the output: {0}.")]
    Output(#[from] io::Error),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        Failure::Said(problem.to_string())
    }
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args, false),
        Command::Backup(args) => backup::run(&args),
        Command::Migrate(args) => migrate::run(&args),
        Command::Recover(args) => recover::run(&args),
        Command::Demo(args) => demo::run(args),
        Command::Diagram(args) => diagram::run(&args),
        Command::SelfPlay(args) => self_play::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Pgn(args) => pgn::run(&args),
        Command::Roster(args) => roster::run(&args),
    };
    match outcome {
        Ok(code) => code,
        // Whoever reads the output, such as `head`, has had enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            ExitCode::FAILURE
        }
    }
}
