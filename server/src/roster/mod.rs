//! Reading a roster as people really save, paste and type it.
//!
//! A file becomes numbered rows of cells ([`delimited`], [`workbook`], [`grid`]). Rows under a header
//! ([`header`]) are a [`table`]; without one they are [`pasted`] cells or [`typed`] lines. All three fill
//! [`teams`], which checks names and limits. What could mean two things is refused, with its row.

mod delimited;
mod grid;
mod header;
mod names;
mod pasted;
mod table;
mod teams;
#[cfg(test)]
mod tests;
mod typed;
mod words;
mod workbook;

use branchess_protocol::{Fault, Problem, Roster};

use self::{
    grid::{Row, quoted},
    header::Header,
    teams::Teams,
    workbook::Sheet,
};

/// In bytes.
pub(crate) const LARGEST_FILE: usize = 2 << 20;

/// Reads CSV, TSV, xlsx or typed lines, told apart by content.
pub(crate) fn read(bytes: &[u8]) -> Result<Roster, Problem> {
    match bytes {
        _ if bytes.len() > LARGEST_FILE => Err(Fault::TooLarge.because(format!(
            "A roster may hold at most {} MiB. Copy the teams into a file of their own.",
            LARGEST_FILE >> 20
        ))),
        [b'P', b'K', 3, 4, ..] => from_sheets(&workbook::sheets(bytes)?),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Problem::malformed(
            "This is an old Office file, or one with a password. Save it as .xlsx or CSV, without a password.",
        )),
        _ => {
            let text = branchess_rules::plain_text(bytes);
            if !could_be_a_roster(&text) {
                return Err(no_roster());
            }
            from_rows(&delimited::rows(&text)?)
        }
    }
}

fn from_rows(rows: &[Row]) -> Result<Roster, Problem> {
    let mut teams = Teams::default();
    match header::find(rows) {
        Some(start) if typed::fits(rows) && header::team_word(&rows[start]).is_some() => {
            typed::read(&rows[start + 1..], &mut teams)?;
        }
        Some(start) => table::read(rows, start, &mut teams)?,
        None if typed::fits(rows) => typed::read(rows, &mut teams)?,
        None => pasted::read(rows, &mut teams)?,
    }
    teams.finish()
}

/// The roster is on the sheet that looks most like one. Sheets that look equally so have to agree.
fn from_sheets(sheets: &[Sheet]) -> Result<Roster, Problem> {
    let likeness = |sheet: &Sheet| {
        let start = header::find(&sheet.rows)?;
        Some((start + 1 < sheet.rows.len(), Header::is_full(&sheet.rows[start])))
    };
    let best = sheets.iter().map(likeness).max();
    let mut likely = sheets.iter().filter(|sheet| Some(likeness(sheet)) == best);
    let Some(first) = likely.next() else { return Teams::default().finish() };
    let roster = from_rows(&first.rows);
    if let Some(other) = likely.find(|other| from_rows(&other.rows) != roster) {
        return Err(Problem::malformed(format!(
            "The roster could be on sheet {} or on sheet {}. Put all teams on one sheet, and delete or \
             hide the other.",
            quoted(&first.name),
            quoted(&other.name)
        )));
    }
    roster.map_err(|problem| match sheets {
        [_] => problem,
        _ => Problem::malformed(format!("Sheet {}: {problem}", quoted(&first.name))),
    })
}

/// Tells pictures, documents, JSON and PGN from a list of names.
fn could_be_a_roster(text: &str) -> bool {
    const OTHER_FORMATS: [&str; 11] =
        ["%pdf", "{", "[{", "[\"", "[event\"", "[white\"", "1.e4", "1.d4", "<?xml", "<!doctype", "<html"];
    let visible = text.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}');
    let start = visible.take(16).collect::<String>().to_lowercase();
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    controls <= 1 + text.len() / 32 && !OTHER_FORMATS.iter().any(|other| start.starts_with(other))
}

fn no_roster() -> Problem {
    Problem::malformed(
        "This file is not a roster. Use a CSV or .xlsx file with the columns Team, Name and Captain.",
    )
}
