//! Lines as people type them: a team's name, `Red Rooks: Ana, Bo`, or `Red Rooks:` above its members.

use branchess_protocol::RosterProblem;

use super::{
    grid::Row,
    keywords::{Keyword, meaning},
    names,
    table::is_total,
    teams::Teams,
};

/// Whether everything is in one column.
pub(super) fn fits(rows: &[Row]) -> bool {
    let mut columns = rows.iter().flat_map(|row| row.cells.keys());
    columns.next().is_none_or(|first| columns.all(|column| column == first))
}

pub(super) fn read(rows: &[Row], teams: &mut Teams) -> Result<(), RosterProblem> {
    check_paragraphs(rows)?;
    let mut team: Option<&str> = None;
    // Whether a plain line is a member of that team, rather than the next team.
    let mut listing = false;
    let mut previous = 0;
    let is_a_count = |row: &Row| is_total(row) && row.first().contains(|c: char| c.is_ascii_digit());
    for row in rows.iter().filter(|row| !is_a_count(row)) {
        let line = names::without_bullet(row.first());
        let is_indented = line != row.first() && rows[0].first() == names::without_bullet(rows[0].first());
        let follows_a_gap = row.number > std::mem::replace(&mut previous, row.number) + 1;
        let (label, rest) =
            line.split_once(':').map_or((line, None), |(label, rest)| (label.trim(), Some(rest.trim())));
        let word = meaning(label).filter(|_| !label.contains(|c: char| c.is_ascii_digit()));
        let mut members = rest.map(names::list).unwrap_or_default();

        match (team, word, rest) {
            (None, Some(Keyword::Team), Some("")) if !label.contains(' ') => continue,
            (Some(_), Some(Keyword::Captain | Keyword::Members), Some(_)) => {}
            (Some(team), _, None) if listing && follows_a_gap && teams.has_members(team) => {
                return Err(RosterProblem::TeamOrMemberAfterGap { row: row.number });
            }
            (Some(_), _, None) if listing || is_indented => members = names::list(line),
            (_, Some(Keyword::Team), Some(_)) if members.len() == 1 && !label.contains(' ') => {
                (team, listing) = (members.pop(), true);
            }
            _ => (team, listing) = (Some(label), rest == Some("")),
        }
        let Some(team) = team else { continue };
        teams.add_team(row, team)?;
        let captain = word == Some(Keyword::Captain) && rest.is_some();
        members.into_iter().try_for_each(|name| teams.add_member(row, team, name, captain))?;
    }
    Ok(())
}

/// Paragraphs of plain lines are more likely teams with their members than a list of teams.
fn check_paragraphs(rows: &[Row]) -> Result<(), RosterProblem> {
    let paragraphs: Vec<&[Row]> = rows.chunk_by(|one, next| next.number == one.number + 1).collect();
    let is_plain =
        |row: &Row| !row.first().contains(':') && names::without_bullet(row.first()) == row.first();
    if paragraphs.len() > 1 && paragraphs.iter().all(|lines| lines.len() > 2) && rows.iter().all(is_plain) {
        return Err(RosterProblem::TeamOrMemberInParagraph { row: rows[1].number });
    }
    Ok(())
}
