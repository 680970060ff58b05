//! Cells without a header: a team, then its members, each perhaps with a captain's mark.

use std::collections::HashSet;

use branchess_protocol::Problem;

use super::{
    grid::{Row, quoted},
    names,
    table::is_total,
    teams::Teams,
    words::{captain_mark, is_team_title},
};

struct Line<'a> {
    row: &'a Row,
    team: &'a str,
    /// Each with whether it is marked as captain.
    members: Vec<(&'a str, bool)>,
}

pub(super) fn read(rows: &[Row], teams: &mut Teams) -> Result<(), Problem> {
    if let [titles, body @ ..] = rows
        && titles.cells.len() > 1
        && titles.texts().all(is_team_title)
    {
        return read_columns(titles, body, teams);
    }
    let team_column = rows.iter().filter_map(|row| row.cells.keys().next()).min().copied().unwrap_or(0);
    let mut lines: Vec<Line> = Vec::new();
    for row in rows.iter().filter(|row| !is_total(row)) {
        let team = row.get(team_column).or(lines.last().map(|line| line.team));
        let team = team.ok_or_else(|| unclear(row, "this member has no team"))?;
        teams.enter(row, team)?;
        lines.push(Line { row, team, members: members(row, team_column)? });
    }
    check(&lines)?;
    for Line { row, team, members } in lines {
        members.into_iter().try_for_each(|(name, captain)| teams.add(row, team, name, captain))?;
    }
    Ok(())
}

/// `Team 1, Team 2`, each above its members.
fn read_columns(titles: &Row, body: &[Row], teams: &mut Teams) -> Result<(), Problem> {
    titles.texts().try_for_each(|team| teams.enter(titles, team))?;
    for row in body {
        for (&at, name) in row.cells.iter().filter(|(_, text)| names::is_personal(text)) {
            let team =
                titles.get(at).ok_or_else(|| unclear(row, &format!("{} has no team", quoted(name))))?;
            teams.add(row, team, name, false)?;
        }
    }
    Ok(())
}

fn members(row: &Row, team_column: usize) -> Result<Vec<(&str, bool)>, Problem> {
    let mut members: Vec<(&str, bool)> = Vec::new();
    for (_, text) in row.cells.range(team_column + 1..) {
        match (captain_mark(text), &mut members[..]) {
            (Some(mark), [(_, captain)]) => *captain |= mark,
            (_, [_, ..]) if text.contains('@') => {}
            (None, []) if text.contains('\n') || names::list(text).len() > 2 => {
                members.extend(names::list(text).into_iter().map(|name| (name, false)));
            }
            (None, _) | (_, []) if names::is_personal(text) || text.starts_with('=') => {
                members.push((text, false));
            }
            _ => return Err(unclear(row, &format!("it is not clear what {} is", quoted(text)))),
        }
    }
    Ok(members)
}

/// Refuses the shapes that have a second reading.
fn check(lines: &[Line]) -> Result<(), Problem> {
    let Some((first, rest)) = lines.split_first() else { return Ok(()) };
    let later_teams: HashSet<&str> = rest.iter().map(|line| line.team).collect();
    let first_is_alone = !later_teams.contains(first.team);
    let row_a_team = first_is_alone && later_teams.len() == rest.len();
    let shown = quoted(first.team);

    if rest.is_empty() && first.members.len() > 1 {
        return Err(first.row.problem(
            "this could be several teams, or one team and its members. Write one team a line, or \"Team: Ana, Bo\".",
        ));
    }
    if !row_a_team && let Some(line) = lines.iter().find(|line| line.members.len() > 1) {
        return Err(unclear(line.row, &format!("it is not clear what {} is", quoted(line.members[1].0))));
    }
    if first_is_alone && first.members.is_empty() && rest.iter().all(|line| !line.members.is_empty()) {
        return Err(unclear(first.row, &format!("{shown} could be a team or a title")));
    }
    if first_is_alone && later_teams.len() > 1 && rest.len() >= 2 * later_teams.len() {
        return Err(unclear(first.row, &format!("{shown} could be a team or a heading")));
    }
    // With the columns the other way round, the same "member" comes again and again.
    for place in 0..3 {
        let column: Vec<&str> = lines.iter().filter_map(|line| Some(line.members.get(place)?.0)).collect();
        let different = column.iter().collect::<HashSet<_>>().len();
        if row_a_team && different < column.len() && 3 * different <= 2 * column.len() {
            return Err(unclear(first.row, &format!("{shown} could be a team or a member")));
        }
    }
    Ok(())
}

fn unclear(row: &Row, doubt: &str) -> Problem {
    row.problem(format!("{doubt}. Put a header above the teams, such as \"Team, Name, Captain\"."))
}
