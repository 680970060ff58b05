//! Cells without a header: a team, then its members, each perhaps with a captain's mark.

use std::collections::HashSet;

use branchess_protocol::RosterProblem;

use super::{
    grid::{Row, excerpt},
    keywords::{captain_mark, is_team_title},
    names,
    table::is_total,
    teams::Teams,
};

struct TeamRow<'a> {
    row: &'a Row,
    team: &'a str,
    /// Each with whether it is marked as captain.
    members: Vec<(&'a str, bool)>,
}

pub(super) fn read(rows: &[Row], teams: &mut Teams) -> Result<(), RosterProblem> {
    if let [titles, body @ ..] = rows
        && titles.cells.len() > 1
        && titles.texts().all(is_team_title)
    {
        return read_columns(titles, body, teams);
    }
    let team_column = rows.iter().filter_map(|row| row.cells.keys().next()).min().copied().unwrap_or(0);
    let mut lines: Vec<TeamRow> = Vec::new();
    for row in rows.iter().filter(|row| !is_total(row)) {
        let team = row.get(team_column).or(lines.last().map(|line| line.team));
        let team = team.ok_or(RosterProblem::RowWithoutTeam { row: row.number })?;
        teams.add_team(row, team)?;
        lines.push(TeamRow { row, team, members: members(row, team_column)? });
    }
    check(&lines)?;
    for TeamRow { row, team, members } in lines {
        members.into_iter().try_for_each(|(name, captain)| teams.add_member(row, team, name, captain))?;
    }
    Ok(())
}

/// `Team 1, Team 2`, each above its members.
fn read_columns(titles: &Row, body: &[Row], teams: &mut Teams) -> Result<(), RosterProblem> {
    titles.texts().try_for_each(|team| teams.add_team(titles, team))?;
    for row in body {
        for (&at, name) in row.cells.iter().filter(|(_, text)| names::could_be_name(text)) {
            let team = titles
                .get(at)
                .ok_or_else(|| RosterProblem::CellWithoutTeam { row: row.number, text: excerpt(name) })?;
            teams.add_member(row, team, name, false)?;
        }
    }
    Ok(())
}

fn members(row: &Row, team_column: usize) -> Result<Vec<(&str, bool)>, RosterProblem> {
    let mut members: Vec<(&str, bool)> = Vec::new();
    for (_, text) in row.cells.range(team_column + 1..) {
        match (captain_mark(text), &mut members[..]) {
            (Some(mark), [(_, captain)]) => *captain |= mark,
            (_, [_, ..]) if text.contains('@') => {}
            (None, []) if text.contains('\n') || names::list(text).len() > 2 => {
                members.extend(names::list(text).into_iter().map(|name| (name, false)));
            }
            (None, _) | (_, []) if names::could_be_name(text) || text.starts_with('=') => {
                members.push((text, false));
            }
            _ => return Err(RosterProblem::UnclearCell { row: row.number, text: excerpt(text) }),
        }
    }
    Ok(members)
}

/// Refuses the shapes that have a second reading.
fn check(lines: &[TeamRow]) -> Result<(), RosterProblem> {
    let Some((first, rest)) = lines.split_first() else { return Ok(()) };
    let later_teams: HashSet<&str> = rest.iter().map(|line| line.team).collect();
    let first_is_alone = !later_teams.contains(first.team);
    let one_row_per_team = first_is_alone && later_teams.len() == rest.len();
    let (row, text) = (first.row.number, excerpt(first.team));

    if rest.is_empty() && first.members.len() > 1 {
        return Err(RosterProblem::OneTeamOrSeveral { row });
    }
    if !one_row_per_team && let Some(line) = lines.iter().find(|line| line.members.len() > 1) {
        return Err(RosterProblem::UnclearCell { row: line.row.number, text: excerpt(line.members[1].0) });
    }
    if first_is_alone && first.members.is_empty() && rest.iter().all(|line| !line.members.is_empty()) {
        return Err(RosterProblem::TeamOrTitle { row, text });
    }
    if first_is_alone && later_teams.len() > 1 && rest.len() >= 2 * later_teams.len() {
        return Err(RosterProblem::TeamOrHeading { row, text });
    }
    // With the columns the other way round, the same "member" comes again and again.
    for place in 0..3 {
        let column: Vec<&str> = lines.iter().filter_map(|line| Some(line.members.get(place)?.0)).collect();
        let different = column.iter().collect::<HashSet<_>>().len();
        if one_row_per_team && different < column.len() && 3 * different <= 2 * column.len() {
            return Err(RosterProblem::TeamOrMemberColumn { row, text });
        }
    }
    Ok(())
}
