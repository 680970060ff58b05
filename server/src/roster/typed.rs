//! Lines as people type them: a team's name, `Red Rooks: Ana, Bo`, or `Red Rooks:` above its members.

use super::{
    grid::Row,
    keywords::{Keyword, is_total, meaning},
    names::without_bullet,
};

/// A table of teams and lists of members, if the rows are such lines.
pub(super) fn as_table(rows: &[Row]) -> Option<Vec<Row>> {
    let top = rows.first()?;
    let has_bullet = |row: &Row| without_bullet(row.first()) != row.first();
    let is_indented = |row: &Row| has_bullet(row) && !has_bullet(top);
    let lines = || rows.iter().filter(|row| !is_total(row));
    if rows.iter().any(|row| !row.cells.keys().eq(top.cells.keys().take(1)))
        || !lines().any(|row| row.first().contains(':') || is_indented(row))
    {
        return None;
    }

    // While `is_listing`, a plain line holds members of the team, and is not the next team.
    let (mut table, mut team, mut is_listing, mut previous) = (Vec::<Row>::new(), "", false, 0);
    for row in lines() {
        let follows_a_gap = row.number > std::mem::replace(&mut previous, row.number) + 1;
        is_listing &= !follows_a_gap || table.last().is_some_and(|last| last.cells.len() == 1);
        let line = without_bullet(row.first());
        let (label, rest) =
            line.split_once(':').map_or((line, None), |(label, rest)| (label.trim(), Some(rest.trim())));
        let word = meaning(label).filter(|_| label.chars().all(char::is_alphabetic));
        let members = match (word, rest) {
            (Some(Keyword::Team), None | Some("")) if table.is_empty() => continue,
            (Some(Keyword::Team), Some(name)) if !name.contains(',') => {
                (team, is_listing) = (name, true);
                String::new()
            }
            (Some(Keyword::Captain), Some(name)) => format!("{name} (c)"),
            (Some(Keyword::Members), Some(names)) => names.to_owned(),
            (_, None) if is_listing || is_indented(row) => line.to_owned(),
            _ => {
                (team, is_listing) = (label, rest == Some(""));
                rest.unwrap_or_default().to_owned()
            }
        };
        // Cut to one more than a name may have, so that an overlong one is not copied into every row.
        let cells =
            [(0, format!("{team:.81}")), (1, members)].into_iter().filter(|(_, text)| !text.is_empty());
        table.push(Row { number: row.number, cells: cells.collect(), width: None });
    }
    table.retain(|row| !row.cells.is_empty());
    Some(table)
}
