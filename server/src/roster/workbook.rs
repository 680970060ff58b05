//! The visible sheets of an xlsx file.

use std::{
    borrow::Cow,
    io::{Cursor, Read, Write},
};

use branchess_protocol::RosterProblem;
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::{CompressionMethod, ZipArchive, ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::grid::{Grid, Sheet};

const MOST_SHEETS: usize = 32;
const MOST_UNPACKED: usize = 16 << 20;
/// Cell formats × bytes of styles.
const MOST_STYLE_BYTES: usize = 256 << 20;
/// Stands for any date. None is a name, but a spreadsheet turns a name such as `1-2` into one.
pub(super) const DATE: &str = "#DATE!";

pub(super) fn sheets(file: &[u8]) -> Result<Vec<Sheet>, RosterProblem> {
    let unpacked =
        unpack(file).map_err(|_| RosterProblem::WorkbookDamaged)?.ok_or(RosterProblem::WorkbookTooLarge)?;
    let mut book = Xlsx::new(Cursor::new(unpacked)).map_err(|_| RosterProblem::WorkbookDamaged)?;
    let shown = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> =
        shown.filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect();
    if names.len() > MOST_SHEETS {
        return Err(RosterProblem::WorkbookTooLarge);
    }

    let (mut grid, mut sheets) = (Grid::default(), Vec::new());
    for name in names {
        // Cell by cell: a range would allocate the whole rectangle up to the farthest cell.
        let mut cells = book.worksheet_cells_reader(&name).map_err(|_| RosterProblem::WorkbookDamaged)?;
        while let Some(cell) = cells.next_cell().map_err(|_| RosterProblem::WorkbookDamaged)? {
            let (row, column) = cell.get_position();
            grid.put((row as usize + 1, column as usize), None, &text_of(cell.get_value()))?;
        }
        sheets.extend(Sheet::of(Some(name), grid.take_rows()));
    }
    Ok(sheets)
}

fn text_of<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::String(text) => text.into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(ticked) => if *ticked { "TRUE" } else { "FALSE" }.into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => DATE.into(),
    }
}

/// The same archive without compression or pictures, or `None` if it grows too large. The sizes that an
/// archive states may be false, so the bytes are counted as they come.
fn unpack(file: &[u8]) -> ZipResult<Option<Vec<u8>>> {
    let mut packed = ZipArchive::new(Cursor::new(file))?;
    let mut unpacked = ZipWriter::new(Cursor::new(Vec::new()));
    let mut allowed = MOST_UNPACKED;
    for index in 0..packed.len() {
        let part = packed.by_index(index)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let is_called = |ending: &str| name.to_lowercase().ends_with(ending);
        if !is_called(".xml") && !is_called(".rels") {
            continue;
        }
        let mut content = Vec::new();
        part.take(allowed as u64 + 1).read_to_end(&mut content)?;
        let Some(left) = allowed.checked_sub(content.len()) else { return Ok(None) };
        allowed = left;
        if !(is_called("styles.xml") && styles_too_large(&content)) {
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            unpacked.start_file(&name, stored)?;
            unpacked.write_all(&content)?;
        }
    }
    Ok(Some(unpacked.finish()?.into_inner()))
}

/// Each cell format (`xf`) gets its own copy of a font and a number format, however long those are. Styles
/// only tell dates from numbers here, so large ones can be left out.
fn styles_too_large(styles: &[u8]) -> bool {
    let most_formats = styles.iter().filter(|&&byte| byte == b'x').count();
    most_formats.saturating_mul(styles.len()) > MOST_STYLE_BYTES
}
