//! Rows of cells, numbered as a spreadsheet numbers them. Empty cells and rows take no room.

use std::collections::BTreeMap;

use branchess_protocol::RosterProblem;
use unicode_normalization::UnicodeNormalization;

use super::typed;

/// Enough for the largest roster, with a dozen other columns beside it.
const MOST_CELLS: usize = 200_000;
const MOST_TEXT: usize = 8 << 20;
/// Those further to the right are not read.
const MOST_COLUMNS: usize = 256;

pub(super) struct Sheet {
    /// In a workbook.
    pub(super) name: Option<String>,
    /// At least one.
    pub(super) rows: Vec<Row>,
    /// It was made from lines such as `Red: Ana, Bo`.
    pub(super) is_typed: bool,
}

impl Sheet {
    pub(super) fn of(name: Option<String>, rows: Vec<Row>) -> Option<Sheet> {
        let typed = typed::as_table(&rows);
        Some(Sheet { name, is_typed: typed.is_some(), rows: typed.unwrap_or(rows) })
            .filter(|sheet| !sheet.rows.is_empty())
    }
}

pub(super) struct Row {
    /// From 1.
    pub(super) number: usize,
    /// By column, from 0. There is at least one.
    pub(super) cells: BTreeMap<usize, String>,
    /// How many cells the line was written with, empty ones too. A workbook does not say.
    pub(super) width: Option<usize>,
}

impl Row {
    pub(super) fn get(&self, column: usize) -> Option<&str> {
        self.cells.get(&column).map(String::as_str)
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.values().map(String::as_str)
    }

    pub(super) fn first(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    /// A ruled line, or the fence around text copied from a chat.
    fn is_decoration(&self) -> bool {
        let is_rule = |text: &str| text.len() >= 3 && text.chars().all(|c| "-=_:+ ".contains(c));
        self.first().starts_with("```") || self.texts().all(is_rule)
    }
}

/// A cell's text for a message: short, and harmless on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    let mut shown = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = shown.by_ref().take(40).collect();
    start + if shown.next().is_some() { "…" } else { "" }
}

/// Gathers a file's cells, up to a limit that all its sheets share.
#[derive(Default)]
pub(super) struct Grid {
    rows: BTreeMap<usize, Row>,
    cells: usize,
    text: usize,
}

impl Grid {
    pub(super) fn put(
        &mut self,
        (number, column): (usize, usize),
        width: Option<usize>,
        text: &str,
    ) -> Result<(), RosterProblem> {
        self.cells += usize::from(!text.is_empty());
        self.text += text.len();
        if self.cells > MOST_CELLS || self.text > MOST_TEXT {
            return Err(RosterProblem::TooManyCells { row: number });
        }
        let text = tidy(text);
        if !text.is_empty() && column < MOST_COLUMNS {
            let row = self.rows.entry(number).or_insert(Row { number, cells: BTreeMap::new(), width });
            row.cells.insert(column, text);
        }
        Ok(())
    }

    /// The rows put since the last call.
    pub(super) fn take_rows(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.rows).into_values().filter(|row| !row.is_decoration()).collect()
    }
}

/// Composed accents and single plain spaces. Line breaks stay, since they may separate names.
fn tidy(text: &str) -> String {
    // Joiners are not among these: some scripts and emoji need them.
    let is_invisible = |c: &char| {
        matches!(
            c,
            '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'
                ..='\u{202e}' | '\u{2060}' | '\u{feff}'
        )
    };
    let text: String = text.chars().filter(|c| !is_invisible(c)).nfc().collect();
    let lines = text.split(['\n', '\r']).map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
