//! `branchess replay`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use branchess_rules::{Branch, Outcome, State, Status};

use super::{
    Failure,
    input::{Input, complaint, json_complaint},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON a game: its state, or an error
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<ExitCode, Failure> {
    args.input.for_each_game(|out, number, imported| match (&imported.game, args.json) {
        (Ok(game), true) => writeln!(out, "{}", serde_json::to_string(game.state())?),
        (Err(error), true) => writeln!(out, "{}", json_complaint(number, error)),
        (Ok(game), false) => describe(out, number, game.state()),
        (Err(error), false) => writeln!(out, "{}\n", complaint(number, error)),
    })
}

fn describe(out: &mut dyn Write, number: usize, state: &State) -> io::Result<()> {
    let standing = match state.outcome() {
        None => format!("{} to move", state.to_move),
        Some(Outcome::WhiteWins) => "White wins".to_owned(),
        Some(Outcome::BlackWins) => "Black wins".to_owned(),
        Some(Outcome::Draw) => "drawn".to_owned(),
    };
    let turns = if state.ply == 1 { "turn" } else { "turns" };
    let State { ply, score, .. } = state;
    writeln!(
        out,
        "Game {number}: White {}, Black {} after {ply} {turns}; {standing}\n",
        score.white, score.black
    )?;

    for branch in state.branches.iter().filter(|branch| branch.status != Status::Split) {
        let result = branch.result.map(|result| format!(", {result}")).unwrap_or_default();
        let status = branch.status.to_string().replace('_', " ");
        writeln!(out, "Board {}, branch {}: {}, {status}{result}", branch.board, branch.id, branch.rating)?;
        draw(out, branch)?;
    }
    Ok(())
}

fn draw(out: &mut dyn Write, branch: &Branch) -> io::Result<()> {
    let placement = branch.fen.split(' ').next().unwrap_or_default();
    for (rank, row) in (1..=8).rev().zip(placement.split('/')) {
        let squares =
            row.chars().map(|c| c.to_digit(10).map_or(format!(" {c}"), |n| " .".repeat(n as usize)));
        writeln!(out, "  {rank}{}", squares.collect::<String>())?;
    }
    writeln!(out, "    a b c d e f g h\n")
}
