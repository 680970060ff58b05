//! The file that a command reads, one game at a time, so that its size does not matter.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use branchess_rules::{Encoding, GameFile, Imported, RecordError, WrittenGame};
use serde_json::{Value, json};

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Input {
    /// A record, records one a line, or PGN; `-` is standard input
    file: PathBuf,
    /// The file's encoding, such as `windows-1250`, `macintosh` or `utf-16le` [default: a guess]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl Input {
    /// Has `each` write every game, given its number from 1. The exit code says whether all were good.
    pub(super) fn for_each_game(
        &self,
        mut each: impl FnMut(&mut dyn Write, usize, &Imported) -> io::Result<()>,
    ) -> Result<ExitCode, Failure> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let mut all_good = None;
        for (number, written) in (1..).zip(games(&self.file, self.encoding)?) {
            let imported = written?.read();
            all_good = Some(all_good.unwrap_or(true) && imported.game.is_ok());
            each(&mut out, number, &imported)?;
            out.flush()?;
            imported
                .notes
                .iter()
                .try_for_each(|note| writeln!(io::stderr(), "Game {number}, note: {note}"))?;
        }
        match all_good {
            None => Err(Failure::Said(format!("There is no game in {}.", self.file.display()))),
            Some(true) => Ok(ExitCode::SUCCESS),
            Some(false) => Ok(ExitCode::FAILURE),
        }
    }
}

pub(super) fn games(
    path: &Path,
    encoding: Option<Encoding>,
) -> Result<impl Iterator<Item = Result<WrittenGame, Failure>>, Failure> {
    let unreadable =
        move |error: io::Error| Failure::Said(format!("Cannot read {}: {error}.", path.display()));
    let source = open(path).map_err(unreadable)?;
    Ok(GameFile::new(source, encoding).map(move |written| written.map_err(unreadable)))
}

/// `-` is standard input.
pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub(super) fn json_complaint(number: usize, error: &RecordError) -> Value {
    let mut error = json!(error);
    error["game"] = number.into();
    json!({ "error": error })
}

pub(super) fn complaint(number: usize, error: &RecordError) -> String {
    match error.entry {
        Some(entry) => format!("Game {number}, log entry {entry} (counting from 0): {error}"),
        None => format!("Game {number}: {error}"),
    }
}
