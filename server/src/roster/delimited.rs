//! Text as rows: which character separates its cells, if any does.

use branchess_protocol::Problem;

use super::{
    grid::{Grid, Row, problem_at},
    header::Header,
};

/// Those least likely to be part of a name come first.
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub(super) fn rows(text: &str) -> Result<Vec<Row>, Problem> {
    let text = text.trim_start_matches('\u{feff}');
    if let Some((separator, rest)) = declared(text) {
        // A spreadsheet does not show that line, so it is not counted.
        return split(rest, separator);
    }
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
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
            |&separator: &u8| split(line, separator).is_ok_and(|rows| rows.iter().any(Header::is_full));
        SEPARATORS.into_iter().find(makes_header)
    })
}

/// `None` for lines such as `Red Rooks: Ana, Bo`, whose commas separate no cells.
fn commonest(lines: &[&str]) -> Option<u8> {
    let count = |separator: u8| lines.iter().filter(|line| line.contains(char::from(separator))).count();
    let is_labelled = |line: &&&str| {
        line.split_once(':').is_some_and(|(label, _)| !label.bytes().any(|byte| SEPARATORS.contains(&byte)))
    };
    let labelled = lines.iter().filter(is_labelled).count();
    let most = SEPARATORS.into_iter().map(count).max().unwrap_or(0);
    if labelled > 0 && 2 * labelled >= most {
        return None;
    }
    SEPARATORS.into_iter().find(|&separator| 2 * count(separator) > most).or(Some(b','))
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>, Problem> {
    let text = straighten(text, separator)?;
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).flexible(true).delimiter(separator).from_reader(&text[..]);
    let mut grid = Grid::default();
    for (number, record) in (1..).zip(reader.records()) {
        let record =
            record.map_err(|_| problem_at(number, "this is not text. Save the file as CSV UTF-8."))?;
        for (column, cell) in record.iter().enumerate() {
            grid.put((number, column), Some(record.len()), cell)?;
        }
    }
    Ok(grid.take_rows())
}

/// Makes up for three habits of the CSV reader: it skips empty lines, which a spreadsheet counts; it takes a
/// quote after a space for text; and it lets an unclosed quote swallow the rows below.
fn straighten(text: &str, separator: u8) -> Result<Vec<u8>, Problem> {
    let (mut straight, mut rest, mut row) = (Vec::new(), text.as_bytes(), 1);
    while !rest.is_empty() {
        let unclosed = || problem_at(row, "a quote (\") is opened and not closed. Close it, or delete it.");
        rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
        let quoted = if rest.starts_with(b"\"") { quoted_length(rest).ok_or_else(unclosed)? } else { 0 };
        let tail = rest[quoted..].iter().take_while(|&&byte| byte != separator && byte != b'\n').count();
        let (cell, after) = rest.split_at(quoted + tail);
        // Text after the closing quote means that it was really the opening quote of a later row.
        if cell.contains(&b'\n') && !cell[quoted..].trim_ascii().is_empty() {
            return Err(unclosed());
        }
        straight.extend(if cell.is_empty() { b"\"\"" } else { cell });
        straight.extend(after.first());
        row += usize::from(after.starts_with(b"\n"));
        rest = after.get(1..).unwrap_or_default();
    }
    Ok(straight)
}

/// From the opening quote to the closing one. A doubled quote is neither.
fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut length = 0;
    while text.get(length) == Some(&b'"') {
        length += 2 + text[length + 1..].iter().position(|&byte| byte == b'"')?;
    }
    Some(length)
}
