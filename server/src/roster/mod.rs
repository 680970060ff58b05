//! Reading a roster as people really save, paste and type it.
//!
//! A file becomes numbered rows of cells ([`delimited`], [`typed`], [`workbook`], [`grid`]). A [`layout`] says what
//! each column holds: as a person has chosen, or else as we [`suggest`]. By it the [`rows`] fill the [`teams`].

mod delimited;
mod grid;
mod keywords;
mod layout;
mod names;
mod rows;
mod suggest;
mod teams;
#[cfg(test)]
mod tests;
mod typed;
mod workbook;

use branchess_protocol::{Roster, RosterPreview, RosterProblem, RosterRow};

use self::grid::{Sheet, excerpt};
pub(crate) use self::layout::Choices;

/// In bytes.
pub(crate) const LARGEST_FILE: usize = 2 << 20;
/// How many rows a preview has below the headings, and at most above them.
const ROWS_SHOWN: usize = 5;

/// Reads CSV, TSV, xlsx or typed lines, told apart by content.
pub(crate) fn read(bytes: &[u8], choices: &Choices) -> Result<Roster, RosterProblem> {
    let (preview, problem) = look_at(bytes, choices)?;
    problem.map_or(Ok(preview.roster), Err)
}

/// Fails only where there is no table to show.
pub(crate) fn preview(bytes: &[u8], choices: &Choices) -> Result<RosterPreview, RosterProblem> {
    let (preview, problem) = look_at(bytes, choices)?;
    Ok(RosterPreview { error: problem.map(Into::into), ..preview })
}

fn look_at(bytes: &[u8], choices: &Choices) -> Result<(RosterPreview, Option<RosterProblem>), RosterProblem> {
    let (sheets, encoding) = open(bytes, choices)?;
    let (sheet, doubt) = layout::sheet(&sheets, choices)?;
    let reading = layout::of(sheet, choices)?;
    let found = doubt.map_or_else(|| rows::read(&sheet.rows, &reading, choices), Err);
    let (problem, (teams, unplaced)) = (found.as_ref().err().cloned(), found.unwrap_or_default());

    let layout = reading.layout;
    let body = sheet.rows.partition_point(|row| row.number <= layout.header);
    let shown = sheet.rows.iter().take(body + ROWS_SHOWN).skip(body.saturating_sub(ROWS_SHOWN)).map(|row| {
        let cells = (0..layout.columns.len()).map(|column| excerpt(row.get(column).unwrap_or_default()));
        RosterRow { number: row.number, cells: cells.collect() }
    });
    let (rows, sheets) = (shown.collect(), sheets.iter().filter_map(|sheet| sheet.name.clone()).collect());
    Ok((
        RosterPreview { sheets, rows, roster: Roster { teams, unplaced, encoding, layout }, error: None },
        problem,
    ))
}

/// The tables in a file, and the encoding if it is text.
fn open(bytes: &[u8], choices: &Choices) -> Result<(Vec<Sheet>, Option<String>), RosterProblem> {
    match bytes {
        _ if bytes.len() > LARGEST_FILE => {
            Err(RosterProblem::RosterTooLarge { most_mib: LARGEST_FILE >> 20 })
        }
        [b'P', b'K', 3, 4, ..] => Ok((workbook::sheets(bytes)?, None)),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(RosterProblem::OldOfficeFile),
        _ => {
            let (text, encoding) = branchess_rules::decode(bytes, choices.encoding);
            if !could_be_a_roster(&text) {
                return Err(RosterProblem::NotARoster);
            }
            Ok((Vec::from_iter(Sheet::of(None, delimited::rows(&text)?)), Some(encoding.name().to_owned())))
        }
    }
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
