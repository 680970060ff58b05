//! Text as rows: which character separates its cells, if any does.

use std::sync::LazyLock;

use branchess_protocol::RosterProblem;
use regex::{Captures, Regex};

use super::{
    grid::{Grid, Row},
    suggest::is_full_header,
};

/// Those least likely to be part of a name come first.
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub(super) fn rows(text: &str) -> Result<Vec<Row>, RosterProblem> {
    let text = text.trim_start_matches('\u{feff}');
    if let Some((separator, rest)) = declared(text) {
        // A spreadsheet does not show that line, so it is not counted.
        return split(rest, separator);
    }
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("# ")).collect();
    match of_header(&lines).or_else(|| commonest(&lines)) {
        Some(separator) => split(text, separator),
        None => {
            let mut grid = Grid::default();
            (1..).zip(text.lines()).try_for_each(|(number, line)| grid.put((number, 0), Some(1), line))?;
            Ok(grid.take_rows())
        }
    }
}

/// A first line such as `sep=;`.
fn declared(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let (key, value) = first.trim_matches(['"', ' ']).split_once('=')?;
    let &separator = value.as_bytes().first()?;
    let is_one = key.eq_ignore_ascii_case("sep") && !separator.is_ascii_alphanumeric();
    (is_one && separator.is_ascii()).then_some((separator, rest))
}

/// The separator that makes a header of one of the first lines.
fn of_header(lines: &[&str]) -> Option<u8> {
    lines.iter().take(100).filter(|line| line.len() < 10_000).find_map(|line| {
        let makes_header =
            |&separator: &u8| split(line, separator).is_ok_and(|rows| rows.iter().any(is_full_header));
        SEPARATORS.into_iter().find(makes_header)
    })
}

/// `None` for lines such as `Red Rooks: Ana, Bo`, whose commas separate no cells.
fn commonest(lines: &[&str]) -> Option<u8> {
    let count = |separator: u8| lines.iter().filter(|line| line.contains(char::from(separator))).count();
    // A colon between digits is that of a time.
    let is_labelled = |line: &&&str| {
        line.split_once(':').is_some_and(|(label, rest)| {
            let is_time = label.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
            !is_time && !label.bytes().any(|byte| SEPARATORS.contains(&byte))
        })
    };
    let labelled = lines.iter().filter(is_labelled).count();
    let most = SEPARATORS.into_iter().map(count).max().unwrap_or(0);
    if labelled > 0 && 2 * labelled >= most {
        return None;
    }
    SEPARATORS.into_iter().find(|&separator| 2 * count(separator) > most).or(Some(b','))
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>, RosterProblem> {
    let text = without_spaces_before_quotes(text, separator) + "\n";
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut grid, mut record) = (Grid::default(), csv::StringRecord::new());
    let (mut row, mut start) = (0, 0);
    while reader.read_record(&mut record).map_err(|_| RosterProblem::NotARoster)? {
        let end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
        let written = &text[std::mem::replace(&mut start, end)..end];
        // The reader skips empty lines, which a spreadsheet counts.
        row += 1 + written.bytes().take_while(|&byte| byte == b'\n').count();
        if record.as_slice().contains('\n') && !quotes_close(written, separator) {
            return Err(RosterProblem::UnclosedQuote { row });
        }
        for (column, cell) in record.iter().enumerate() {
            grid.put((row, column), Some(record.len()), cell)?;
        }
    }
    Ok(grid.take_rows())
}

/// People type `Red, "Doe, Jo"`, but the reader takes a quote after a space for text.
fn without_spaces_before_quotes(text: &str, separator: u8) -> String {
    static QUOTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?m)(^|[\t;|,]) *("(?:[^"]|"")*"?)"#).expect("the pattern is valid"));
    let joined = |found: &Captures| match found[1].as_bytes() {
        &[other] if other != separator => found[0].to_owned(),
        _ => [&found[1], &found[2]].concat(),
    };
    QUOTED.replace_all(text, joined).into_owned()
}

/// The reader lets an unclosed quote run on, to the end or to the opening quote of a later row, which text follows.
fn quotes_close(row: &str, separator: u8) -> bool {
    let ends_cell = |after: &str| {
        after.bytes().find(|&byte| byte != b' ').is_none_or(|next| [separator, b'\n'].contains(&next))
    };
    row.matches('"').count().is_multiple_of(2) && row.split('"').step_by(2).skip(1).all(ends_cell)
}
