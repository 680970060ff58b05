//! Rows under a header: one for each member, or one for each team.

use std::collections::HashSet;

use branchess_protocol::RosterProblem;

use super::{
    grid::{Row, excerpt},
    header::{self, Column, Header},
    keywords::{Keyword, captain_mark, meaning},
    names,
    teams::{MOST_MEMBERS, Teams},
};

/// `start` is the index of the first header. Each later one begins a table of its own.
pub(super) fn read(rows: &[Row], start: usize, teams: &mut Teams) -> Result<(), RosterProblem> {
    let (titles, rows) = rows.split_at(start);
    let team_word = header::team_word(&rows[0]);
    let is_header =
        |row: &Row| row.cells == rows[0].cells || header::team_word(row) == team_word && Header::is_full(row);
    let repeated_titles: HashSet<_> = titles.iter().map(|row| &row.cells).collect();
    let mut above = None;
    for table in rows.chunk_by(|_, next| !is_header(next)) {
        let header = Header::read(&table[0])?;
        let is_content = |row: &&Row| !is_total(row) && !repeated_titles.contains(&row.cells);
        let body: Vec<&Row> = table[1..].iter().filter(is_content).collect();
        let body = with_teams(&header, &body, &mut above)?;
        read_body(&header, &body, teams)?;
    }

    let header = Header::read(&rows[0])?;
    let names_a_team = |row: &&Row| row.get(header.team).is_some_and(|team| teams.has(team));
    match titles.iter().filter(|row| row.cells.len() > 1).find(names_a_team) {
        Some(row) => Err(RosterProblem::MemberAboveHeader { row: row.number, header_row: rows[0].number }),
        None => Ok(()),
    }
}

/// A row such as `Total, 6` or `Total: 2 teams`. A team called Total has names in its row.
pub(super) fn is_total(row: &Row) -> bool {
    let says_total = |text: &str| meaning(text) == Some(Keyword::Total);
    let is_figure = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '=');
    row.texts().any(says_total) && row.texts().all(|text| says_total(text) || is_figure(text))
}

/// Gives each row its team. An empty cell means the team above, as a merged cell does, unless the table
/// repeats the team on other rows.
fn with_teams<'a>(
    header: &Header,
    body: &[&'a Row],
    above: &mut Option<&'a str>,
) -> Result<Vec<(&'a Row, &'a str)>, RosterProblem> {
    let team_of = |row: &'a Row| row.get(header.team);
    let repeats =
        body.array_windows().any(|&[one, next]| team_of(one).is_some() && team_of(one) == team_of(next));
    let mut placed = Vec::new();
    for &row in body {
        let says_something = |(at, text): (&usize, &String)| match header.columns.get(at) {
            None | Some(Column::Other) => false,
            Some(Column::Captain | Column::Role) => captain_mark(text) != Some(false),
            Some(_) => true,
        };
        if row.cells.iter().any(says_something) {
            *above = team_of(row).or(above.filter(|_| !repeats));
            let team = above.ok_or(RosterProblem::TeamCellEmpty { row: row.number })?;
            placed.push((row, team));
        }
    }
    Ok(placed)
}

fn read_body(header: &Header, body: &[(&Row, &str)], teams: &mut Teams) -> Result<(), RosterProblem> {
    // First, so that an overlong name is refused before it is hashed for every row.
    body.iter().try_for_each(|&(row, team)| teams.add_team(row, team))?;
    let one_row_per_team = body.iter().map(|&(_, team)| team).collect::<HashSet<_>>().len() == body.len();
    let by_person = header.is_by_person();
    let mut named_captains = Vec::new();
    for &(row, team) in body {
        let mut members = members(header, row, one_row_per_team)?;
        let (mut marked, mut denied) = (false, false);
        for (&at, text) in &row.cells {
            let Some(column @ (Column::Captain | Column::Role)) = header.columns.get(&at) else { continue };
            match captain_mark(text) {
                Some(true) => marked = true,
                Some(false) => denied |= *column == Column::Captain,
                None if *column == Column::Role => {
                    return Err(RosterProblem::UnknownRoleInRow { row: row.number, role: excerpt(text) });
                }
                None => {
                    let is_listed = members
                        .iter()
                        .any(|(_, name)| names::unmarked(name).0.to_lowercase() == text.to_lowercase());
                    if one_row_per_team && !by_person && !is_listed && names::could_be_name(text) {
                        members.insert(members.partition_point(|&(other, _)| other < at), (at, text.clone()));
                    }
                    named_captains.push((row, team, text));
                }
            }
        }
        if marked && members.len() != 1 {
            return Err(RosterProblem::CaptainMarkWithoutName { row: row.number });
        }
        for (_, name) in &members {
            if denied && (marked || names::unmarked(name).1) {
                return Err(RosterProblem::CaptainMarksDisagree { row: row.number });
            }
            teams.add_member(row, team, name, marked)?;
        }
    }
    named_captains.into_iter().try_for_each(|(row, team, name)| teams.set_captain(row, team, name))?;

    match body {
        [.., (before, _), (last, team)]
            if last.number > before.number + 1
                && before.cells.len() > 1
                && last.cells.len() == 1
                && last.first() == *team =>
        {
            Err(RosterProblem::TeamOrNote { row: last.number, text: excerpt(team) })
        }
        _ => Ok(()),
    }
}

/// The names in a row, each with its column.
fn members(
    header: &Header,
    row: &Row,
    one_row_per_team: bool,
) -> Result<Vec<(usize, String)>, RosterProblem> {
    let (mut members, mut given, mut family) = (Vec::new(), Vec::new(), Vec::new());
    for (&at, text) in &row.cells {
        match column_of(header, row, at, text)? {
            Column::FirstName => given.push(text.as_str()),
            Column::LastName => family.push(text.as_str()),
            Column::List if one_row_per_team || text.contains(['\n', ';']) => {
                members.extend(names::list(text).into_iter().map(|name| (at, name.to_owned())));
            }
            Column::Name if text.contains('\n') || one_row_per_team && names::list(text).len() > 2 => {
                return Err(RosterProblem::OneNameOrSeveral { row: row.number, text: excerpt(text) });
            }
            Column::Member if captain_mark(text) == Some(false) && !names::could_be_name(text) => {}
            Column::Name | Column::Member | Column::List => members.push((at, text.clone())),
            Column::Team | Column::Captain | Column::Role | Column::Other => {}
        }
    }
    given.append(&mut family);
    members.extend((!given.is_empty()).then(|| (0, given.join(" "))));
    Ok(members)
}

/// A cell without a heading continues a run of members. Elsewhere it is a note, or a sign of a stray comma.
fn column_of(header: &Header, row: &Row, at: usize, text: &str) -> Result<Column, RosterProblem> {
    let Some((&headed, &column)) = header.columns.range(..=at).next_back() else { return Ok(Column::Other) };
    let could_be_a_member = at - headed <= MOST_MEMBERS && names::could_be_name(text);
    let is_past_the_end = header.width.is_some_and(|width| at >= width);
    match column {
        _ if headed == at => Ok(column),
        Column::List | Column::Member if could_be_a_member => Ok(Column::Member),
        _ if is_past_the_end || could_be_a_member && matches!(column, Column::Name | Column::Team) => {
            Err(RosterProblem::CellWithoutHeading { row: row.number, text: excerpt(text) })
        }
        _ => Ok(Column::Other),
    }
}
