//! Why a file is not taken as a roster.

use branchess_rules::Code;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ErrorCode, Fault};

const LONGEST_NAME: usize = 80;
const ADD_HEADER: &str = "Put a header above the teams, such as \"Team, Name, Captain\".";
const MAKE_SMALLER: &str = "Copy the teams into a file of their own.";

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
    #[error("There is no team in this roster. Write one team a line, or rows under \"Team, Name, Captain\".")]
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
    #[error(
        "The roster could be on sheet \"{first}\" or on sheet \"{second}\". Put all teams on one sheet, and \
         delete or hide the other."
    )]
    SheetsDisagree { first: String, second: String },
    #[error("Sheet \"{sheet}\": {problem}")]
    OnSheet {
        sheet: String,
        #[schema(no_recursion)]
        problem: Box<RosterProblem>,
    },

    // Under a header.
    #[error("Row {row}: no column is headed \"Team\". Add one that gives each member's team.")]
    NoTeamColumn { row: usize },
    #[error(
        "Row {row}: no column is headed \"Name\". If \"{heading}\" holds the members, rename it; if not, delete it."
    )]
    NoNameColumn { row: usize, heading: String },
    #[error(
        "Row {row}: the columns \"{first}\" and \"{second}\" seem to hold the same thing. Rename or delete one \
         of them."
    )]
    ColumnsOverlap { row: usize, first: String, second: String },
    #[error("Row {row}: this member is above the header. Move row {header_row} to the top.")]
    MemberAboveHeader { row: usize, header_row: usize },
    #[error("Row {row}: this member has no team. Fill in the team, or delete the row.")]
    TeamCellEmpty { row: usize },
    #[error(
        "Row {row}: \"{text}\" is in a column without a heading. Head that column, or put quotes around a name \
         that has a comma."
    )]
    CellWithoutHeading { row: usize, text: String },
    #[error(
        "Row {row}: \"{text}\" could be one name or several. Write one name on one line, or head the column \
         \"Members\"."
    )]
    OneNameOrSeveral { row: usize, text: String },
    #[error("Row {row}: \"{text}\" could be a team or a note. Delete it, or the empty row above it.")]
    TeamOrNote { row: usize, text: String },
    #[error(
        "Row {row}: the role \"{role}\" is not known. Write \"captain\" or \"member\", or leave it empty."
    )]
    UnknownRoleInRow { row: usize, role: String },
    #[error("Row {row}: a captain is marked, but not who it is. Give the captain's name.")]
    CaptainMarkWithoutName { row: usize },
    #[error("Row {row}: this member is marked both as captain and as not. Delete one mark.")]
    CaptainMarksDisagree { row: usize },
    #[error(
        "Row {row}: \"{text}\" does not say who is captain. Write \"yes\" or a member's name, or leave it empty."
    )]
    UnknownCaptainMark { row: usize, text: String },

    // Without a header.
    #[error("Row {row}: this member has no team. {ADD_HEADER}")]
    RowWithoutTeam { row: usize },
    #[error("Row {row}: \"{text}\" has no team. {ADD_HEADER}")]
    CellWithoutTeam { row: usize, text: String },
    #[error("Row {row}: it is not clear what \"{text}\" is. {ADD_HEADER}")]
    UnclearCell { row: usize, text: String },
    #[error("Row {row}: \"{text}\" could be a team or a title. {ADD_HEADER}")]
    TeamOrTitle { row: usize, text: String },
    #[error("Row {row}: \"{text}\" could be a team or a heading. {ADD_HEADER}")]
    TeamOrHeading { row: usize, text: String },
    #[error("Row {row}: \"{text}\" could be a team or a member. {ADD_HEADER}")]
    TeamOrMemberColumn { row: usize, text: String },
    #[error(
        "Row {row}: this could be several teams, or one team and its members. Write one team a line, or \
         \"Team: Ana, Bo\"."
    )]
    OneTeamOrSeveral { row: usize },
    #[error(
        "Row {row}: this could be a team or a member. End a team's name with a colon, or delete the empty line \
         above."
    )]
    TeamOrMemberAfterGap { row: usize },
    #[error(
        "Row {row}: this could be a team or a member. End each team's name with a colon, or delete the empty \
         lines."
    )]
    TeamOrMemberInParagraph { row: usize },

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
        "Row {row}: \"{name}\" is already in \"{team}\", in row {earlier_row}. Delete one, or add an initial to \
         tell them apart."
    )]
    MemberListedTwice { row: usize, name: String, team: String, earlier_row: usize },
    #[error(
        "Row {row}: \"{team}\" already has a captain, \"{captain}\" in row {earlier_row}. Mark only one."
    )]
    SecondCaptainInRow { row: usize, team: String, captain: String, earlier_row: usize },
    #[error(
        "Row {row}: \"{team}\" differs only in case from \"{earlier}\" in row {earlier_row}. Spell them alike, \
         or rename one team."
    )]
    TeamsDifferInCase { row: usize, team: String, earlier: String, earlier_row: usize },
    #[error("Row {row}: \"{team}\" has more than {most} members. Split the team.")]
    RosterHasTooManyMembers { row: usize, team: String, most: usize },
    #[error("Row {row}: there are more than {most} teams. Split the event.")]
    RosterHasTooManyTeams { row: usize, most: usize },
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
