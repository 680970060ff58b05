//! `branchess roster`

use std::{
    io::{self, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use branchess_protocol::{ErrorBody, Roster, RosterProblem};
use branchess_rules::Encoding;

use super::{Failure, input};
use crate::roster::{self, LARGEST_FILE};

#[derive(clap::Args)]
pub(super) struct Args {
    /// CSV, TSV, xlsx, or one team a line; `-` is standard input
    file: PathBuf,
    /// The file's encoding, such as `windows-1250`, `macintosh` or `utf-16le` [default: a guess]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
    /// Print one line of JSON: the teams, or an error
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<ExitCode, Failure> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough to be refused.
    let roster = input::open(&args.file)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| RosterProblem::RosterUnreadable {
            path: args.file.display().to_string(),
            detail: error.to_string(),
        })
        .and_then(|_| roster::read(&bytes, args.encoding));
    let code = if roster.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };

    let mut out = io::stdout().lock();
    match (roster, args.json) {
        (Ok(roster), true) => print_json(&mut out, &roster)?,
        (Err(problem), true) => print_json(&mut out, &ErrorBody { error: problem.into() })?,
        (Ok(roster), false) => list(&mut out, &roster)?,
        (Err(problem), false) => return Err(Failure::Said(problem.to_string())),
    }
    Ok(code)
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}

fn list(out: &mut impl Write, roster: &Roster) -> io::Result<()> {
    for team in &roster.teams {
        writeln!(out, "{}", team.name)?;
        for member in &team.members {
            writeln!(out, "  {}{}", member.name, if member.captain { " (captain)" } else { "" })?;
        }
    }
    let count = |number: usize, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
    let members = roster.teams.iter().map(|team| team.members.len()).sum();
    writeln!(out, "\n{}, {}", count(roster.teams.len(), "team"), count(members, "member"))?;
    match roster.encoding.as_deref().filter(|name| !name.starts_with("UTF-")) {
        Some(name) => writeln!(
            out,
            "Read as {name}. If letters look wrong, name another with --encoding, such as macintosh."
        ),
        None => Ok(()),
    }
}
