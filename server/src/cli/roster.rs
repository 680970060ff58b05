//! `branchess roster`

use std::{
    io::{self, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use branchess_protocol::{ErrorBody, Roster, RosterColumn, RosterLayout, RosterProblem};
use branchess_rules::Encoding;

use super::{Failure, input};
use crate::roster::{self, Choices, LARGEST_FILE};

#[derive(clap::Args)]
pub(super) struct Args {
    /// CSV, TSV, xlsx, or one team a line; `-` is standard input
    file: PathBuf,
    /// The column of the teams: a heading, a number from 1, or `none` [default: a suggestion]
    #[arg(long, value_name = "COLUMN")]
    team: Option<String>,
    /// The column of the names; several are joined [default: a suggestion]
    #[arg(long, value_name = "COLUMN")]
    name: Vec<String>,
    /// Deal the people without a team out, so that there are this many even teams
    #[arg(long, value_name = "N")]
    deal: Option<usize>,
    /// What each column holds: skip, team, name, surname, member, list, captain or own_team
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    columns: Option<Vec<RosterColumn>>,
    /// The number of the row of headings, or 0 if there is none
    #[arg(long, value_name = "ROW")]
    header: Option<usize>,
    /// Whether an empty team cell means the team above
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    fill_down: Option<bool>,
    /// The sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The file's encoding, such as `windows-1250`, `macintosh` or `utf-16le` [default: a guess]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
    /// Print one line of JSON: the teams, or an error
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<ExitCode, Failure> {
    let Args { encoding, header, fill_down, deal, .. } = *args;
    let (team, names, columns, sheet) =
        (args.team.clone(), args.name.clone(), args.columns.clone(), args.sheet.clone());
    let choices = Choices { encoding, sheet, header, columns, team, names, fill_down, deal, people: false };
    let mut bytes = Vec::new();
    // One byte more than the limit is enough to be refused.
    let roster = input::open(&args.file)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| RosterProblem::RosterUnreadable {
            path: args.file.display().to_string(),
            detail: error.to_string(),
        })
        .and_then(|_| roster::read(&bytes, &choices));
    let code = if roster.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };

    let mut out = io::stdout().lock();
    match (roster, args.json) {
        (Ok(roster), true) => print_json(&mut out, &roster)?,
        (Err(problem), true) => print_json(&mut out, &ErrorBody { error: problem.into() })?,
        (Ok(roster), false) => list(&mut out, &roster)?,
        (Err(problem), false) => {
            return Err(Failure::Said(format!("{problem} `branchess roster --help` has the choices.")));
        }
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
    if !roster.unplaced.is_empty() {
        writeln!(out, "\n{} without a team; --deal N makes even teams of them:", roster.unplaced.len())?;
        roster.unplaced.iter().try_for_each(|person| writeln!(out, "  {}", person.name))?;
    }
    let count = |number: usize, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
    let members = roster.teams.iter().map(|team| team.members.len()).sum();
    writeln!(out, "\n{}, {}", count(roster.teams.len(), "team"), count(members, "member"))?;
    let RosterLayout { header, columns, fill_down, .. } = &roster.layout;
    let columns = serde_json::to_string(columns)?.replace(['[', ']', '"'], "");
    let fill_down = if *fill_down { " --fill-down true" } else { "" };
    writeln!(out, "Read as with --header {header} --columns {columns}{fill_down}")?;
    match roster.encoding.as_deref().filter(|name| !name.starts_with("UTF-")) {
        Some(name) => writeln!(
            out,
            "Read as {name}. If letters look wrong, name another with --encoding, such as macintosh."
        ),
        None => Ok(()),
    }
}
