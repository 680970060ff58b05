//! Reading a roster as people really save, paste and type it.
//!
//! A file becomes numbered rows of cells ([`delimited`], [`workbook`], [`grid`]). Rows under a header
//! ([`header`]) are a [`table`]; without one they are [`pasted`] cells or [`typed`] lines. All three fill
//! [`teams`], which checks names and limits. What could mean two things is refused, with its row.

mod delimited;
mod grid;
mod header;
mod keywords;
mod names;
mod pasted;
mod table;
mod teams;
#[cfg(test)]
mod tests;
mod typed;
mod workbook;

use branchess_protocol::{Roster, RosterProblem, RosterTeam};
use branchess_rules::Encoding;

use self::{
    grid::{Row, excerpt},
    header::Header,
    teams::Teams,
    workbook::Sheet,
};

/// In bytes.
pub(crate) const LARGEST_FILE: usize = 2 << 20;

/// Reads CSV, TSV, xlsx or typed lines, told apart by content. Without an `encoding`, that of text is guessed.
pub(crate) fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Roster, RosterProblem> {
    match bytes {
        _ if bytes.len() > LARGEST_FILE => {
            Err(RosterProblem::RosterTooLarge { most_mib: LARGEST_FILE >> 20 })
        }
        [b'P', b'K', 3, 4, ..] => {
            Ok(Roster { teams: from_sheets(&workbook::sheets(bytes)?)?, encoding: None })
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(RosterProblem::OldOfficeFile),
        _ => {
            let (text, encoding) = branchess_rules::decode(bytes, encoding);
            if !could_be_a_roster(&text) {
                return Err(RosterProblem::NotARoster);
            }
            Ok(Roster {
                teams: from_rows(&delimited::rows(&text)?)?,
                encoding: Some(encoding.name().to_owned()),
            })
        }
    }
}

fn from_rows(rows: &[Row]) -> Result<Vec<RosterTeam>, RosterProblem> {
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
fn from_sheets(sheets: &[Sheet]) -> Result<Vec<RosterTeam>, RosterProblem> {
    let likeness = |sheet: &Sheet| {
        let start = header::find(&sheet.rows)?;
        Some((start + 1 < sheet.rows.len(), Header::is_full(&sheet.rows[start])))
    };
    let best = sheets.iter().map(likeness).max();
    let mut likely = sheets.iter().filter(|sheet| Some(likeness(sheet)) == best);
    let Some(first) = likely.next() else { return Teams::default().finish() };
    let roster = from_rows(&first.rows);
    if let Some(other) = likely.find(|other| from_rows(&other.rows) != roster) {
        return Err(RosterProblem::SheetsDisagree {
            first: excerpt(&first.name),
            second: excerpt(&other.name),
        });
    }
    roster.map_err(|problem| match sheets {
        [_] => problem,
        _ => RosterProblem::OnSheet { sheet: excerpt(&first.name), problem: Box::new(problem) },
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
