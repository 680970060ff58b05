//! A table as CSV or xlsx, in which nobody's text is ever a formula.

use csv::{Terminator, WriterBuilder};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

/// Without it, Excel reads UTF-8 as its local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) struct Sheet(Vec<Vec<Cell>>);

pub(super) enum Cell {
    Text(String),
    Number(f64),
    Blank,
}

/// The cells of a row, from values of mixed types.
macro_rules! cells {
    ($($value:expr),* $(,)?) => { vec![$($crate::export::sheet::Cell::from($value)),*] };
}
pub(super) use cells;

/// A row of headings, in the language of some words. The catalogues are made from the calls of this macro too.
macro_rules! headings {
    ($words:expr, $($english:literal),* $(,)?) => { vec![$(branchess_rules::say!($words, $english)),*] };
}
pub(super) use headings;

impl Sheet {
    pub(super) fn new(headings: &[String], rows: impl IntoIterator<Item = Vec<Cell>>) -> Sheet {
        let headings = headings.iter().map(Cell::from).collect();
        Sheet([headings].into_iter().chain(rows).collect())
    }

    pub(crate) fn into_csv(self) -> Vec<u8> {
        let mut writer =
            WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in self.0 {
            writer.write_record(row.into_iter().map(Cell::spell)).expect("a row is as long as the headings");
        }
        writer.into_inner().expect("memory takes writes")
    }

    pub(crate) fn into_xlsx(self) -> Result<Vec<u8>, XlsxError> {
        // With this format a cell stays text when someone edits it.
        let (mut book, as_text) = (Workbook::new(), Format::new().set_num_format("@"));
        let sheet = book.add_worksheet().set_freeze_panes(1, 0)?;
        for (row, cells) in (0..).zip(self.0) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string_with_format(row, column, text, &as_text)?,
                    Cell::Number(number) => sheet.write_number(row, column, rounded(number))?,
                    Cell::Blank => continue,
                };
            }
        }
        sheet.autofit();
        book.save_to_buffer()
    }
}

impl Cell {
    fn spell(self) -> String {
        match self {
            Cell::Text(text) => defused(&text),
            Cell::Number(number) => rounded(number).to_string(),
            Cell::Blank => String::new(),
        }
    }
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// An apostrophe marks what follows as text. Where the list separator is a semicolon, a spreadsheet starts a new
/// cell after one, quoted or not; so that place needs the mark too.
fn defused(text: &str) -> String {
    let is_formula = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts = text.split_inclusive([';', '\t', '\r', '\n']);
    parts.flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect()
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell::Text(text.to_owned())
    }
}

impl From<&String> for Cell {
    fn from(text: &String) -> Cell {
        Cell::Text(text.clone())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Cell {
        Cell::Text(text)
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Cell {
        Cell::Number(number)
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Cell {
        Cell::Number(number.into())
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Cell {
        Cell::Number(number as f64)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Cell {
        value.map_or(Cell::Blank, Into::into)
    }
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader, Xlsx};

    use super::*;

    #[test]
    fn a_workbook_holds_each_text_as_it_is() {
        let texts = ["=1+1", "1-0", "007", "<r><t>x</t></r>", "<r>&</r>", "_x0041_", "https://example.org"];
        let file = Sheet::new(&texts.map(String::from), []).into_xlsx().unwrap();
        let sheet = Xlsx::new(std::io::Cursor::new(file)).unwrap().worksheet_range_at(0).unwrap().unwrap();
        assert_eq!(sheet.rows().next().unwrap(), texts.map(|text| Data::String(text.into())));
    }

    #[test]
    fn text_is_never_a_formula_and_numbers_stay_numbers() {
        let rows = [cells!["=1+1", -0.256], cells!["Doe, \"Jo\"", 3_u32], cells![" @x;=y", None::<f64>]];
        let csv = String::from_utf8(Sheet::new(&["Name".into(), "Gain".into()], rows).into_csv()).unwrap();
        assert_eq!(csv, "\u{feff}Name,Gain\r\n'=1+1,-0.26\r\n\"Doe, \"\"Jo\"\"\",3\r\n' @x;'=y,\r\n");
    }
}
