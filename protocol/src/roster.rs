//! A roster from a file: how its table is read, what that gives, and why it may be refused.

use std::str::FromStr;

use branchess_rules::Code;
use serde::{Deserialize, Serialize, de::value::StrDeserializer};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ErrorCode, Fault, ProblemView, RosterTeam};

const LONGEST_NAME: usize = 80;
const MAKE_SMALLER: &str = "Copy the teams into a file of their own.";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Roster {
    pub teams: Vec<RosterTeam>,
    /// The people without a team.
    pub unplaced: Vec<Unplaced>,
    /// The encoding that the file was read in, such as `UTF-8` or `windows-1252`. A workbook has none.
    pub encoding: Option<String>,
    pub layout: RosterLayout,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Unplaced {
    pub name: String,
}

/// How a table is read: as a person has chosen, or else as suggested.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct RosterLayout {
    /// Of a workbook.
    pub sheet: Option<String>,
    /// The number of the row of headings, or 0 if there is none. Only the rows below it are read.
    pub header: usize,
    pub columns: Vec<RosterColumn>,
    /// An empty team cell means the team above, as a merged cell does. Otherwise it means no team.
    pub fill_down: bool,
}

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterColumn {
    Skip,
    Team,
    /// The name of the row's one person, or a part of it.
    Name,
    /// A part that goes after those.
    Surname,
    /// One of the row's several members.
    Member,
    /// Any number of members.
    List,
    /// A mark, a role, or the captain's name.
    Captain,
    /// The members of the team that its heading names.
    OwnTeam,
}

impl FromStr for RosterColumn {
    type Err = RosterProblem;

    fn from_str(word: &str) -> Result<RosterColumn, RosterProblem> {
        RosterColumn::deserialize(StrDeserializer::<serde::de::value::Error>::new(word))
            .map_err(|_| RosterProblem::UnknownColumnKind { text: format!("{word:.40}") })
    }
}

/// The top of a file's table, and what it gives. With an `error` the roster holds nobody, and another layout may help.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct RosterPreview {
    pub sheets: Vec<String>,
    pub rows: Vec<RosterRow>,
    pub roster: Roster,
    pub error: Option<ProblemView>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct RosterRow {
    /// As a spreadsheet numbers it.
    pub number: usize,
    /// One for each column, shortened.
    pub cells: Vec<String>,
}

/// Why a roster is refused. A `row` is numbered as a spreadsheet numbers it, and text from the file is shortened.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RosterProblem {
    // The file.
    #[error("Cannot read {path}: {detail}.")]
    RosterUnreadable { path: String, detail: String },
    #[error("A roster may hold at most {most_mib} MiB. {MAKE_SMALLER}")]
    RosterTooLarge { most_mib: usize },
    #[error("This file is not a roster. Use a CSV or .xlsx file with the columns Team, Name and Captain.")]
    NotARoster,
    #[error(
        "There is no team or person in this roster. Write one team a line, or rows under \"Team, Name, Captain\"."
    )]
    RosterHasNoTeam,
    #[error("Row {row}: this is far more than a roster holds. {MAKE_SMALLER}")]
    TooManyCells { row: usize },
    #[error("Row {row}: a quote (\") is opened and not closed. Close it, or delete it.")]
    UnclosedQuote { row: usize },

    // Workbooks.
    #[error(
        "This is an old Office file, or one with a password. Save it as .xlsx or CSV, without a password."
    )]
    OldOfficeFile,
    #[error("This file is damaged, or is not an .xlsx workbook. Save the roster as .xlsx or CSV.")]
    WorkbookDamaged,
    #[error("This workbook holds far more than a roster. {MAKE_SMALLER}")]
    WorkbookTooLarge,
    #[error("The roster could be on sheet \"{first}\" or on sheet \"{second}\". Choose the sheet.")]
    SheetsDisagree { first: String, second: String },

    // The layout.
    #[error("There is no sheet \"{text}\".")]
    NoSuchSheet { text: String },
    #[error("There is no column \"{text}\". Give a heading, or a number from 1 to {columns}.")]
    NoSuchColumn { text: String, columns: usize },
    #[error(
        "A column cannot hold \"{text}\". Write skip, team, name, surname, member, list, captain or own_team."
    )]
    UnknownColumnKind { text: String },
    #[error("Only one column can hold the team.")]
    SeveralTeamColumns,
    #[error("No column holds the members. Choose the one that does.")]
    NoNameColumn,
    #[error(
        "Row {row}: \"{text}\" is in a column without a heading. Choose what that column holds, or put quotes \
         around a name that has a comma."
    )]
    CellWithoutHeading { row: usize, text: String },
    #[error(
        "Row {row}: \"{text}\" does not say who is captain. Write \"yes\" or a member's name, or skip that column."
    )]
    UnknownCaptainMark { row: usize, text: String },
    #[error(
        "The people without a team can be dealt into {least} to {most} teams, with those that there are."
    )]
    CannotDeal { least: usize, most: usize },

    // Names and limits, in any layout.
    #[error("Row {row}: \"{text}\" cannot be a name. {flaw} Type it again.")]
    CellIsNoName { row: usize, text: String, flaw: NameFlaw },
    #[error("Row {row}: \"{text}\" cannot be a name. It is a formula's error. Type it again.")]
    CellIsFormulaError { row: usize, text: String },
    #[error(
        "Row {row}: \"{text}\" cannot be a name. A letter was lost when the file was saved. Type it again."
    )]
    CellLostLetter { row: usize, text: String },
    #[error("Row {row}: a name has become a date. Format the cell as text, and type it again.")]
    CellIsDate { row: usize },
    #[error(
        "Row {row}: \"{team}\" already has a captain, \"{captain}\" in row {earlier_row}. Mark only one."
    )]
    SecondCaptainInRow { row: usize, team: String, captain: String, earlier_row: usize },
    #[error("Row {row}: \"{team}\" has more than {most} members. Split the team.")]
    RosterHasTooManyMembers { row: usize, team: String, most: usize },
    #[error("Row {row}: there are more than {most} teams. Split the event.")]
    RosterHasTooManyTeams { row: usize, most: usize },
    #[error("Row {row}: more than {most} people have no team. Split the event.")]
    TooManyUnplaced { row: usize, most: usize },
}

impl RosterProblem {
    pub fn code(&self) -> ErrorCode {
        match self {
            RosterProblem::RosterTooLarge { .. } => ErrorCode::Fault(Fault::TooLarge),
            _ => ErrorCode::Rule(Code::Malformed),
        }
    }
}

/// Why a text cannot be a person's or a team's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NameFlaw {
    #[error("A name cannot be empty.")]
    Empty,
    #[error("A name may have at most {most} characters.")]
    TooLong { most: usize },
    #[error("A name is one line, without control characters.")]
    ControlCharacter,
    #[error("A name needs at least one visible character.")]
    Invisible,
}

/// The name without the spaces around it.
pub fn check_name(text: &str) -> Result<&str, NameFlaw> {
    // Spaces of no width, direction marks and fillers.
    let is_invisible = |c: char| {
        c.is_whitespace()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}')
    };
    match text.trim() {
        "" => Err(NameFlaw::Empty),
        name if name.chars().count() > LONGEST_NAME => Err(NameFlaw::TooLong { most: LONGEST_NAME }),
        name if name.contains(char::is_control) => Err(NameFlaw::ControlCharacter),
        name if name.chars().all(is_invisible) => Err(NameFlaw::Invisible),
        name => Ok(name),
    }
}
