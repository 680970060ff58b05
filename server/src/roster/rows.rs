//! The rows below the headings, read by a layout.

use std::collections::HashSet;

use branchess_model::text::same_name;
use branchess_protocol::{RosterColumn as Column, RosterProblem, RosterTeam, Unplaced};

use super::{
    grid::{Row, excerpt},
    keywords::{Keyword, captain_mark, is_total, meaning},
    layout::{Choices, Reading},
    names,
    teams::Teams,
};

pub(super) fn read(
    rows: &[Row],
    Reading { layout, name_parts }: &Reading,
    choices: &Choices,
) -> Result<(Vec<RosterTeam>, Vec<Unplaced>), RosterProblem> {
    let (above, body) = rows.split_at(rows.partition_point(|row| row.number <= layout.header));
    let header = above.last().filter(|row| row.number == layout.header);
    let all = |wanted| (0..layout.columns.len()).filter(move |&at| layout.columns[at] == wanted);
    let team_column = all(Column::Team).next();
    let is_suggested = choices.columns.is_none() && choices.names.is_empty();
    if all(Column::Team).count() > 1 {
        return Err(RosterProblem::SeveralTeamColumns);
    }
    // Under a heading that is not known, names would be passed over in silence.
    let is_unknown = |at| header.and_then(|row| row.get(at)).is_some_and(|text| meaning(text).is_none());
    let has_people = layout.columns.iter().any(|column| !matches!(column, Column::Team | Column::Skip));
    if is_suggested && !has_people && all(Column::Skip).any(is_unknown) {
        return Err(RosterProblem::NoNameColumn);
    }

    let mut teams = Teams::default();
    for (row, heading) in all(Column::OwnTeam).filter_map(|at| Some((header?, header?.get(at)?))) {
        teams.team(row, heading)?;
    }
    // A long list may repeat its title and headings on each page.
    let repeated: HashSet<_> = above.iter().map(|row| &row.cells).collect();
    let (mut team, mut named_captains) = (None, Vec::new());
    for row in body.iter().filter(|row| !is_total(row) && !repeated.contains(&row.cells)) {
        let stray = header.and_then(|header| row.cells.range(header.width?..).next());
        if let Some((_, text)) = stray.filter(|&(&at, _)| is_suggested && layout.columns[at] == Column::Skip)
        {
            return Err(RosterProblem::CellWithoutHeading { row: row.number, text: excerpt(text) });
        }
        team = match team_column.and_then(|at| row.get(at)) {
            Some(text) if is_dash(text) || meaning(text) == Some(Keyword::NoTeam) => None,
            Some(text) => Some(teams.team(row, text)?),
            None => team.filter(|_| layout.fill_down),
        };

        let whole_name = name_parts.iter().filter_map(|&at| row.get(at)).collect::<Vec<_>>().join(" ");
        let mut members = Vec::from_iter(name_parts.first().map(|&at| (at, &*whole_name)));
        let mut captain = None;
        for (&at, text) in &row.cells {
            match layout.columns[at] {
                Column::Member => members.push((at, text)),
                Column::List => members.extend(names::list(text).into_iter().map(|name| (at, name))),
                Column::Captain if captain_mark(text) != Some(false) => captain = Some((at, text)),
                Column::OwnTeam if !is_dash(text) => {
                    let own = header.and_then(|header| header.get(at)).map(|name| teams.team(row, name));
                    let own = own.transpose()?;
                    teams.add(row, own, text, false)?;
                }
                _ => {}
            }
        }
        members.retain(|(_, name)| !is_dash(name));

        let is_marked = members.len() == 1 && captain.is_some_and(|(_, text)| captain_mark(text).is_some());
        if let Some((at, text)) = captain.filter(|_| !is_marked) {
            // In a row for a whole team, the captain may stand in that column alone.
            let is_listed = members.iter().any(|(_, name)| same_name(names::unmarked(name).0, text));
            if name_parts.is_empty() && !is_listed && captain_mark(text).is_none() {
                members.insert(members.partition_point(|&(other, _)| other < at), (at, text));
            }
            named_captains.extend(team.map(|team| (row, team, text)));
        }
        members.into_iter().try_for_each(|(_, name)| teams.add(row, team, name, is_marked))?;
    }
    named_captains.into_iter().try_for_each(|(row, team, name)| teams.name_captain(row, team, name))?;
    choices.deal.into_iter().try_for_each(|count| teams.deal(count))?;
    teams.finish()
}

/// What people write for "nobody".
fn is_dash(text: &str) -> bool {
    text.chars().all(|c| "-–—".contains(c))
}
