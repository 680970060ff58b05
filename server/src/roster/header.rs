//! Finding the header, and what each of its columns holds.

use std::collections::BTreeMap;

use branchess_protocol::RosterProblem;

use super::{
    grid::{Row, excerpt},
    keywords::{Keyword, meaning},
};

const TEAM_WORDS: [Keyword; 3] = [Keyword::Team, Keyword::Group, Keyword::Club];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Team,
    /// The row's one member.
    Name,
    FirstName,
    LastName,
    /// One of the row's several members, such as `Player 2`.
    Member,
    /// Any number of members.
    List,
    /// A mark, or the captain's name.
    Captain,
    Role,
    Other,
}

pub(super) struct Header {
    pub(super) columns: BTreeMap<usize, Column>,
    pub(super) team: usize,
    pub(super) width: Option<usize>,
}

/// The index of the header. A row that heads only teams or only people counts if there is no better one.
pub(super) fn find(rows: &[Row]) -> Option<usize> {
    rows.iter().position(Header::is_full).or_else(|| {
        let is_partial = |(index, row): (usize, &Row)| {
            let words: Vec<Keyword> = headings(row).into_values().collect();
            let heads_people = words.iter().any(|&word| is_about_people(word) && word != Keyword::Captain);
            let plain = !row.texts().any(|text| text.contains(':') || has_number(text));
            // `Squad`, in the middle of a list, is one more team.
            let stands_apart = index == 0 || row.cells.len() > 1 || rows[index - 1].number + 1 < row.number;
            plain
                && stands_apart
                && (words.contains(&Keyword::Team) || heads_people && (index == 0 || words.len() > 1))
        };
        rows.iter().take(10).enumerate().position(is_partial)
    })
}

/// The word that heads the teams.
pub(super) fn team_word(row: &Row) -> Option<Keyword> {
    let words = headings(row);
    TEAM_WORDS.into_iter().find(|wanted| words.values().any(|word| word == wanted))
}

impl Header {
    /// Whether the row heads both teams and people.
    pub(super) fn is_full(row: &Row) -> bool {
        let words = headings(row);
        words.values().any(|word| TEAM_WORDS.contains(word)) && words.into_values().any(is_about_people)
    }

    pub(super) fn read(row: &Row) -> Result<Header, RosterProblem> {
        let words = headings(row);
        let all = |wanted: Keyword| words.iter().filter(move |&(_, &word)| word == wanted).map(|(&at, _)| at);
        let has = |word: Keyword| all(word).next().is_some();
        let team_word = team_word(row).unwrap_or(Keyword::Team);
        let team = all(team_word).next().ok_or(RosterProblem::NoTeamColumn { row: row.number })?;
        let has_member_columns = all(Keyword::Member).count() > 1 || all(Keyword::Name).count() > 1;
        let by_team = has_member_columns
            || has(Keyword::Members)
            || all(Keyword::Member).filter_map(|at| row.get(at)).any(has_number);
        let name_parts = (has(Keyword::FirstName), has(Keyword::LastName));

        let column = |at: usize, text: &str| match words.get(&at) {
            Some(&word) if word == team_word => Column::Team,
            Some(Keyword::Name | Keyword::Member) if has_number(text) => Column::Member,
            // A lone `Board` numbers the members, and does not name them.
            Some(Keyword::Member) if is_board(text) => Column::Other,
            Some(Keyword::Name | Keyword::Member) => match name_parts {
                (true, true) => Column::Other,
                (true, false) => Column::LastName,
                (false, true) => Column::FirstName,
                _ if has_member_columns && row.texts().filter(|&other| other == text).nth(1).is_some() => {
                    Column::Member
                }
                _ => Column::Name,
            },
            Some(Keyword::Members) => Column::List,
            Some(Keyword::Deputy) if by_team => Column::Member,
            Some(Keyword::FirstName) => Column::FirstName,
            Some(Keyword::LastName) => Column::LastName,
            Some(Keyword::Captain) => Column::Captain,
            Some(Keyword::Role) => Column::Role,
            _ => Column::Other,
        };
        let columns = row.cells.iter().map(|(&at, text)| (at, column(at, text))).collect();
        let header = Header { columns, team, width: row.width };
        header.check(row)?;
        Ok(header)
    }

    pub(super) fn all(&self, wanted: Column) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |&(_, &column)| column == wanted).map(|(&at, _)| at)
    }

    pub(super) fn has_any(&self, wanted: &[Column]) -> bool {
        self.columns.values().any(|column| wanted.contains(column))
    }

    /// Whether a row stands for one person, rather than for a whole team.
    pub(super) fn is_by_person(&self) -> bool {
        self.has_any(&[Column::Name, Column::FirstName, Column::LastName])
    }

    fn check(&self, row: &Row) -> Result<(), RosterProblem> {
        let heading = |at: usize| row.get(at).unwrap_or_default();
        let first = |columns: &[Column]| columns.iter().find_map(|&column| self.all(column).next());
        let twice = |column: Column| self.all(column).next().zip(self.all(column).nth(1));
        let single = first(&[Column::Name, Column::FirstName, Column::LastName]);
        let several = first(&[Column::Member, Column::List]);
        let duplicates =
            [Column::Team, Column::Name, Column::FirstName, Column::Captain].into_iter().find_map(twice);
        if let Some((one, other)) = duplicates.or(single.zip(several)) {
            return Err(RosterProblem::ColumnsOverlap {
                row: row.number,
                first: excerpt(heading(one)),
                second: excerpt(heading(other)),
            });
        }
        let unknown = self
            .all(Column::Other)
            .map(heading)
            .find(|text| text.contains(char::is_alphabetic) && meaning(text).is_none());
        match unknown {
            Some(text) if single.or(several).is_none() => {
                Err(RosterProblem::NoNameColumn { row: row.number, heading: excerpt(text) })
            }
            _ => Ok(()),
        }
    }
}

/// `Team 1` is a team's name and no heading, unlike `Player 1`.
fn headings(row: &Row) -> BTreeMap<usize, Keyword> {
    let heading = |(&at, text): (&usize, &String)| {
        let word = meaning(text)?;
        let is_a_name = TEAM_WORDS.contains(&word)
            && (has_number(text) || ends_in_a_letter(text) || text.starts_with("The "));
        (!is_a_name).then_some((at, word))
    };
    row.cells.iter().take(256).filter_map(heading).collect()
}

fn is_about_people(word: Keyword) -> bool {
    matches!(
        word,
        Keyword::Name
            | Keyword::Member
            | Keyword::Members
            | Keyword::FirstName
            | Keyword::LastName
            | Keyword::Captain
    )
}

fn has_number(text: &str) -> bool {
    text.split('(').next().is_some_and(|text| text.contains(|c: char| c.is_ascii_digit()))
}

/// As `Team D` does.
fn ends_in_a_letter(text: &str) -> bool {
    text.rsplit_once(' ').is_some_and(|(_, last)| last.len() == 1 && last.contains(char::is_alphabetic))
}

fn is_board(text: &str) -> bool {
    ["board", "brett"].iter().any(|board| text.eq_ignore_ascii_case(board))
}
