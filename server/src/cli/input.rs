//! Reading games from a file, one at a time, so that its size does not matter.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
    process::ExitCode,
};

use branchess_rules::{Game, Record, RecordError};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Failure;

/// Calls `each` with every game in the file and its number, from 1. The exit code says whether all were good.
pub(super) fn for_each_game(
    path: &Path,
    mut each: impl FnMut(usize, Result<Game, RecordError>) -> io::Result<()>,
) -> Result<ExitCode, Failure> {
    let unreadable = |error: io::Error| Failure::Said(format!("Cannot read {}: {error}.", path.display()));
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    // A byte-order mark picks the encoding: Windows tools write UTF-16 with one.
    let text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(source));

    let (mut count, mut code) = (0, ExitCode::SUCCESS);
    let mut report = |record: String| {
        let game = Record::replay(&record);
        count += 1;
        if game.is_err() {
            code = ExitCode::FAILURE;
        }
        each(count, game)
    };
    let mut splitter = Splitter::default();
    for line in text.split(b'\n') {
        let line = line.map_err(unreadable)?;
        splitter.take(&String::from_utf8_lossy(&line)).into_iter().try_for_each(&mut report)?;
    }
    splitter.finish().map(report).transpose()?;
    if count == 0 {
        return Err(Failure::Said(format!("There is no game in {}.", path.display())));
    }
    Ok(code)
}

/// Cuts text into records, whether one fills many lines or each has its own. A record that is cut off
/// spoils only itself.
#[derive(Default)]
struct Splitter {
    record: String,
    /// Brackets open, outside strings.
    depth: usize,
}

impl Splitter {
    /// Takes a line, and returns the records that end in it.
    fn take(&mut self, line: &str) -> Vec<String> {
        // Files joined with `cat` have a byte-order mark at each seam.
        let line = line.trim_start_matches('\u{feff}');
        let mut records = Vec::new();
        if line.starts_with('{') && line.contains("\"format\"") {
            records.extend(self.finish());
        }

        let (mut in_string, mut escaped) = (false, false);
        for character in line.chars() {
            if character == '{' && self.depth == 0 && self.record.trim_end().ends_with('}') {
                records.extend(self.finish());
            }
            self.record.push(character);
            match character {
                _ if escaped => escaped = false,
                '\\' => escaped = in_string,
                '"' => in_string = !in_string,
                '{' | '[' if !in_string => self.depth += 1,
                '}' | ']' if !in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        if self.depth == 0 {
            records.extend(self.finish());
        } else {
            self.record.push('\n');
        }
        records
    }

    fn finish(&mut self) -> Option<String> {
        let Splitter { record, .. } = std::mem::take(self);
        (!record.trim().is_empty()).then_some(record)
    }
}
