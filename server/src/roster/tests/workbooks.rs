use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook, Worksheet};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{CLEAN, Choices, brief, brief_with};

const ROSTER: &str = "Team,Name,Captain\nRed,Ana,x\nRed,Bo\nBlue,Cy\nBlue,Di,x";

fn sheet(name: &str, cells: &str) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).unwrap();
    for (row, line) in (0..).zip(cells.lines()) {
        sheet.write_row(row, 0, line.split(',')).unwrap();
    }
    sheet
}

fn book(sheets: impl IntoIterator<Item = Worksheet>) -> String {
    let mut book = Workbook::new();
    sheets.into_iter().for_each(|sheet| book.push_worksheet(sheet));
    brief(book.save_to_buffer().unwrap())
}

#[test]
fn merged_cells_numbers_and_ticks_read_as_they_show() {
    let mut teams = sheet("Teams", "Chess day\n\n,Team,Name,Captain\n,,=1+1\n,,Bo\n,,Cy");
    teams.merge_range(3, 1, 4, 1, "Red", &Format::new()).unwrap();
    teams
        .write(5, 1, 7)
        .unwrap()
        .write(3, 3, true)
        .unwrap()
        .write(4, 3, false)
        .unwrap()
        .write(5, 3, 1)
        .unwrap();
    assert_eq!(book([teams]), "Red: =1+1*, Bo / 7: Cy*");
}

#[test]
fn a_name_that_became_a_date_is_refused() {
    let mut teams = sheet("Teams", "\nTeam,Name\n,Ana");
    teams.write_with_format(2, 0, 45_293, &Format::new().set_num_format("d-mmm")).unwrap();
    assert!(book([teams]).starts_with("Row 3: a name has become a date."));
}

#[test]
fn the_sheet_with_the_roster_is_found() {
    let (notes, other) = (|| sheet("Notes", "Bring a laptop"), || sheet("Old", "Team,Name\nGreen,Ed"));
    let mut hidden = other();
    hidden.set_hidden(true);
    assert_eq!(
        book([notes(), hidden, sheet("Empty", ""), sheet("Teams", ROSTER), sheet("Copy", ROSTER)]),
        CLEAN
    );
    assert!(book([other(), sheet("New", ROSTER)]).contains("on sheet \"Old\" or on sheet \"New\""));
    let mut two = Workbook::new();
    [other(), sheet("New", ROSTER)].into_iter().for_each(|sheet| two.push_worksheet(sheet));
    let choices = Choices { sheet: Some("new".into()), ..Choices::default() };
    assert_eq!(brief_with(two.save_to_buffer().unwrap(), &choices), CLEAN);
}

#[test]
fn the_last_cell_of_a_sheet_costs_nothing() {
    let mut teams = sheet("Teams", ROSTER);
    teams.write(1_048_575, 16_383, "far").unwrap();
    assert_eq!(book([teams]), CLEAN);
}

#[test]
fn a_small_file_cannot_grow_without_bound() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("xl/sharedStrings.xml", SimpleFileOptions::default()).unwrap();
    archive.write_all(&vec![b' '; 17 << 20]).unwrap();
    assert!(brief(archive.finish().unwrap().into_inner()).contains("far more than a roster"));

    // The file holds the text once, and each cell refers to it.
    let repeated = format!("{}\n", " ".repeat(30_000)).repeat(300);
    assert!(book([sheet("Teams", &repeated)]).contains("far more than a roster"));
}
