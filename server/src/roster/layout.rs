//! How a table is read: what a person has chosen, and suggestions for the rest.

use branchess_model::text::same_name;
use branchess_protocol::{RosterColumn as Column, RosterLayout, RosterProblem};
use branchess_rules::Encoding;

use super::{
    grid::{Row, Sheet, excerpt},
    suggest,
};

#[derive(Default)]
pub(crate) struct Choices {
    pub(crate) encoding: Option<Encoding>,
    pub(crate) sheet: Option<String>,
    pub(crate) header: Option<usize>,
    /// From the first column on. Those beyond are skipped.
    pub(crate) columns: Option<Vec<Column>>,
    /// A heading, a number from 1, or `none`.
    pub(crate) team: Option<String>,
    /// The parts of a name, in the order in which they are joined.
    pub(crate) names: Vec<String>,
    pub(crate) fill_down: Option<bool>,
    /// How many teams there are to be, once those without one have been dealt out.
    pub(crate) deal: Option<usize>,
    /// Only the people are wanted, as for a club. Without headings, each row is then one person.
    pub(crate) people: bool,
}

pub(super) struct Reading {
    pub(super) layout: RosterLayout,
    /// The columns that are joined into one name, in order.
    pub(super) name_parts: Vec<usize>,
}

/// The sheet that was chosen or looks most like a roster, and the doubt if another roster is as likely.
pub(super) fn sheet<'a>(
    sheets: &'a [Sheet],
    choices: &Choices,
) -> Result<(&'a Sheet, Option<RosterProblem>), RosterProblem> {
    if let Some(name) = &choices.sheet {
        let found = sheets.iter().find(|sheet| sheet.name.as_ref().is_some_and(|own| same_name(own, name)));
        return Ok((found.ok_or_else(|| RosterProblem::NoSuchSheet { text: excerpt(name) })?, None));
    }
    let likeness = |sheet: &Sheet| {
        let body = sheet.rows.iter().skip_while(|row| !suggest::is_full_header(row)).count();
        (body > 1, suggest::header(&sheet.rows, None) > 0)
    };
    let best = sheets.iter().map(likeness).max();
    let mut likely = sheets.iter().filter(|sheet| Some(likeness(sheet)) == best);
    let first = likely.next().ok_or(RosterProblem::RosterHasNoTeam)?;
    let other = likely
        .find(|other| !other.rows.iter().flat_map(Row::texts).eq(first.rows.iter().flat_map(Row::texts)));
    let name = |sheet: &Sheet| excerpt(sheet.name.as_deref().unwrap_or_default());
    Ok((first, other.map(|other| RosterProblem::SheetsDisagree { first: name(first), second: name(other) })))
}

pub(super) fn of(sheet: &Sheet, choices: &Choices) -> Result<Reading, RosterProblem> {
    let rows = &sheet.rows;
    let width = rows.iter().filter_map(|row| row.cells.keys().last()).max().map_or(0, |last| last + 1);
    // A column, and the number of the row in which it was found by its heading.
    let find = |wanted: &String| {
        let numbered = wanted.parse().ok().filter(|number| (1..=width).contains(number));
        let headed = |row: &Row| {
            Some((*row.cells.iter().find(|(_, text)| same_name(text, wanted))?.0, Some(row.number)))
        };
        let found = numbered
            .map(|number: usize| (number - 1, None))
            .or_else(|| rows.iter().take(100).find_map(headed));
        found.ok_or_else(|| RosterProblem::NoSuchColumn { text: excerpt(wanted), columns: width })
    };
    let team = choices.team.as_ref().filter(|team| *team != "none").map(find).transpose()?;
    let names: Vec<_> = choices.names.iter().map(find).collect::<Result<_, _>>()?;
    let named_header = team.iter().chain(&names).filter_map(|&(_, row)| row).max();
    let (team, mut name_parts) = (team.map(|(at, _)| at), Vec::from_iter(names.iter().map(|&(at, _)| at)));

    let header = choices.header.or(named_header);
    let header = header.unwrap_or_else(|| match (sheet.is_typed, choices.people) {
        (true, _) => 0,
        (_, true) => suggest::header_of_people(rows),
        _ => suggest::header(rows, team),
    });
    let (above, body) = rows.split_at(rows.partition_point(|row| row.number <= header));
    let headings = above.last().filter(|row| row.number == header);
    let mut columns = match &choices.columns {
        Some(chosen) => chosen.clone(),
        None if sheet.is_typed => vec![Column::Team, Column::List],
        None if choices.people => suggest::columns_of_people(headings, body, width),
        None => suggest::columns(headings, body, width, team),
    };
    columns.resize(width, Column::Skip);

    // A bare list is one of teams, unless it is to be dealt into teams or has none.
    let is_bare = columns.iter().all(|column| matches!(column, Column::Team | Column::Skip));
    let wants_people = choices.people || choices.deal.is_some() || choices.team.is_some();
    let is_of_people = is_bare && team.is_none() && names.is_empty() && wants_people;
    for (at, column) in columns.iter_mut().enumerate() {
        *column = match *column {
            _ if team == Some(at) => Column::Team,
            _ if name_parts.contains(&at) => Column::Name,
            Column::Team if is_of_people => Column::Name,
            Column::Team if choices.team.is_some() => Column::Skip,
            Column::Team | Column::Captain => *column,
            _ if !names.is_empty() => Column::Skip,
            other => other,
        };
    }
    let all =
        |wanted| columns.iter().enumerate().filter(move |&(_, &column)| column == wanted).map(|(at, _)| at);
    if names.is_empty() {
        name_parts = all(Column::Name).chain(all(Column::Surname)).collect();
    }
    // A table that repeats a team from one row to the next would not leave it out.
    let names_each_team_once = |team| {
        body.iter().any(|row| row.get(team).is_none())
            && !body
                .array_windows()
                .any(|[one, next]| one.get(team).is_some() && one.get(team) == next.get(team))
    };
    let fill_down =
        choices.fill_down.unwrap_or_else(|| all(Column::Team).next().is_some_and(names_each_team_once));
    Ok(Reading { layout: RosterLayout { sheet: sheet.name.clone(), header, columns, fill_down }, name_parts })
}
