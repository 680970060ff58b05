//! The layout that a table most likely has. It is only a suggestion, which a person sees and can correct.

use std::collections::HashSet;

use branchess_protocol::RosterColumn as Column;

use super::{
    grid::Row,
    keywords::{Keyword, captain_mark, is_also_a_name, meaning, mention},
    names,
};

/// The likeliest first.
const TEAMS: [Keyword; 3] = [Keyword::Team, Keyword::Group, Keyword::Club];
const PEOPLE: [Keyword; 6] =
    [Keyword::Name, Keyword::Member, Keyword::Members, Keyword::FirstName, Keyword::LastName, Keyword::Email];

/// The keywords of a row by column, each with whether it is the whole heading.
fn headings(row: &Row) -> impl Iterator<Item = (usize, Keyword, bool)> {
    let named = row.cells.iter().filter(|(_, text)| !is_team_title(text) && !text.contains('@'));
    named.filter_map(|(&at, text)| mention(text).map(|(word, is_all)| (at, word, is_all)))
}

/// `Team 1` and `Group D` are names and no headings, unlike `Player 1`.
fn is_team_title(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(first, rest)| {
        let is_label = rest.chars().count() == 1 && rest != "#" || rest.parse::<u32>().is_ok();
        first == "The" || is_label && meaning(first).is_some_and(|word| TEAMS.contains(&word))
    })
}

fn heads(row: &Row, wanted: &[Keyword], loosely: bool) -> bool {
    headings(row).any(|(_, word, is_all)| wanted.contains(&word) && (is_all || loosely))
}

pub(super) fn is_full_header(row: &Row) -> bool {
    heads(row, &TEAMS, false) && (heads(row, &PEOPLE, false) || heads(row, &[Keyword::Captain], false))
}

fn heads_own_teams(row: &Row) -> bool {
    row.cells.len() > 1 && row.texts().all(is_team_title)
}

/// The rows among which the headings are looked for, and the index of the first that is no title.
fn top(rows: &[Row]) -> (&[Row], usize) {
    let top = &rows[..rows.len().min(100)];
    // A title has fewer cells than the table below it.
    let widest = top.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let first = top.iter().position(|row| 2 * row.cells.len() > widest && !row.first().starts_with("# "));
    (top, first.unwrap_or(0))
}

/// The number of the row whose words are known to be headings, among those that `may_be` such.
fn known_header(rows: &[Row], may_be: impl Fn(&&Row) -> bool) -> Option<usize> {
    let (top, first) = top(rows);
    let has_known_words = |row: &&Row| {
        let is_plain = !row.texts().any(|text| text.contains(|c: char| c.is_ascii_digit()));
        heads(row, &TEAMS, true) && heads(row, &PEOPLE, true) && is_plain
            || heads(row, &[Keyword::Team], false)
            || heads(row, &PEOPLE, false) && (is_plain || headings(row).count() > 1)
            || heads_own_teams(row)
    };
    let found = top.iter().filter(&may_be).find(|row| is_full_header(row));
    found.or_else(|| top[..=first].iter().filter(&may_be).rfind(has_known_words)).map(|row| row.number)
}

/// In a list of people, a row that is taken for headings is someone lost. So it needs a word that is nobody's name.
pub(super) fn header_of_people(rows: &[Row]) -> usize {
    let is_sure =
        |text: &str| !is_also_a_name(text) && meaning(text).is_some_and(|word| PEOPLE.contains(&word));
    known_header(rows, |row| heads_own_teams(row) || row.texts().any(is_sure)).unwrap_or(0)
}

/// The number of the row of headings, or 0.
pub(super) fn header(rows: &[Row], team: Option<usize>) -> usize {
    let (top, first) = top(rows);
    // In any language, a heading stands once above teams that repeat.
    let stands_alone = |row: &&Row| {
        let (below, team) = (&rows[first + 1..], team.unwrap_or_else(|| likeliest_team(&rows[first..])));
        let is_new = |(&at, text): (&usize, &String)| {
            names::could_be_name(text) && below.iter().all(|other| other.get(at) != Some(text))
        };
        row.cells.len() > 1 && repeats(below, team) && row.cells.iter().all(is_new)
    };
    known_header(rows, |_| true)
        .or_else(|| top.get(first).filter(stands_alone).map(|row| row.number))
        .unwrap_or(0)
}

fn texts(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().filter_map(move |row| row.get(column))
}

fn repeats(rows: &[Row], column: usize) -> bool {
    let mut seen = HashSet::new();
    !texts(rows, column).all(|text| seen.insert(text.to_lowercase()))
}

/// The first column, unless only the second repeats.
fn likeliest_team(rows: &[Row]) -> usize {
    let first = rows.iter().filter_map(|row| row.cells.keys().next()).min().copied().unwrap_or(0);
    let is_second = !repeats(rows, first)
        && repeats(rows, first + 1)
        && rows
            .iter()
            .all(|row| row.get(first).is_some() && row.get(first + 1).and_then(captain_mark).is_none());
    first + usize::from(is_second)
}

/// `team` is the column that a person has chosen for it.
pub(super) fn columns(header: Option<&Row>, body: &[Row], width: usize, team: Option<usize>) -> Vec<Column> {
    let mut columns = vec![Column::Skip; width];
    match header {
        Some(row) if heads_own_teams(row) => row.cells.keys().for_each(|&at| columns[at] = Column::OwnTeam),
        Some(row) if heads(row, &TEAMS, true) || heads(row, &PEOPLE, true) => {
            by_headings(row, body, team, &mut columns);
        }
        _ => by_content(body, team.unwrap_or_else(|| likeliest_team(body)), &mut columns),
    }
    columns
}

/// Where no heading says otherwise, a name is all of a row but its numbers, dates, classes and addresses.
pub(super) fn columns_of_people(header: Option<&Row>, body: &[Row], width: usize) -> Vec<Column> {
    if header.is_some_and(|row| heads_own_teams(row) || heads(row, &PEOPLE, true)) {
        return columns(header, body, width, None);
    }
    let mostly = |test: fn(&str) -> bool| -> Vec<Column> {
        let holds = |at| 2 * texts(body, at).filter(|text| test(text)).count() > texts(body, at).count();
        (0..width).map(|at| if holds(at) { Column::Name } else { Column::Skip }).collect()
    };
    let plain = mostly(|text| names::could_be_name(text) && !text.contains(|c: char| c.is_ascii_digit()));
    if plain.contains(&Column::Name) { plain } else { mostly(|text| text.contains(char::is_alphabetic)) }
}

fn by_headings(row: &Row, body: &[Row], team: Option<usize>, columns: &mut [Column]) {
    let mut words: Vec<_> = headings(row).filter(|&(at, ..)| Some(at) != team).collect();
    words.sort_by_key(|&(_, _, is_all)| !is_all);
    let find = |wanted: &[Keyword], loosely: bool| -> Vec<usize> {
        let found = words.iter().filter(|&&(_, word, is_all)| wanted.contains(&word) && (is_all || loosely));
        found.map(|&(at, ..)| at).collect()
    };
    let tiers =
        [(Keyword::Team, false), (Keyword::Group, false), (Keyword::Team, true), (Keyword::Group, true)];
    let mut teams =
        tiers.into_iter().chain([(Keyword::Club, false)]).flat_map(|(word, loosely)| find(&[word], loosely));
    let team = team.or_else(|| teams.next());
    let is_by_person = team.is_none_or(|team| repeats(body, team));

    // A lone `Board` numbers the members, and does not name them.
    let has_names = |at: &usize| texts(body, *at).any(|text| text.contains(char::is_alphabetic));
    let people: Vec<usize> =
        find(&[Keyword::Name, Keyword::Member], false).into_iter().filter(has_names).collect();
    let (given, family) = (find(&[Keyword::FirstName], false), find(&[Keyword::LastName], false));
    let is_numbered =
        |at: &usize| row.get(*at).is_some_and(|text| text.ends_with(|c: char| c.is_ascii_digit()));
    let is_wide =
        people.iter().any(is_numbered) || people.len() > 1 && row.get(people[0]) == row.get(people[1]);
    let mut set = |at: &[usize], column| at.iter().for_each(|&at| columns[at] = column);
    let one = &people[..people.len().min(1)];
    match (&given[..], &family[..], &find(&[Keyword::Members], false)[..]) {
        _ if is_wide => set(&[people.clone(), find(&[Keyword::Deputy], false)].concat(), Column::Member),
        ([], [], [list, ..]) if one.is_empty() => {
            let has_lists = !is_by_person || texts(body, *list).any(|text| text.contains(['\n', ';']));
            set(&[*list], if has_lists { Column::List } else { Column::Name });
        }
        ([], [], _) => {
            let others =
                [find(&[Keyword::Name, Keyword::Member], true), find(&[Keyword::Email], true)].concat();
            set(Vec::from_iter(one.iter().copied().chain(others).find(has_names)).as_slice(), Column::Name);
        }
        _ => {
            set(if given.is_empty() { one } else { &given }, Column::Name);
            set(if family.is_empty() { one } else { &family }, Column::Surname);
        }
    }
    set(&find(&[Keyword::Captain, Keyword::Role], false), Column::Captain);
    set(team.as_slice(), Column::Team);
    // Members may run on past the last heading.
    for at in 1..columns.len() {
        if row.get(at).is_none() && matches!(columns[at - 1], Column::Member | Column::List) {
            columns[at] = Column::Member;
        }
    }
}

fn by_content(body: &[Row], team: usize, columns: &mut [Column]) {
    let is_by_person = repeats(body, team);
    for (at, column) in columns.iter_mut().enumerate() {
        let all = |test: fn(&str) -> bool| texts(body, at).all(test);
        *column = match at {
            _ if at == team => Column::Team,
            _ if texts(body, at).next().is_some() && all(|text| captain_mark(text).is_some()) => {
                Column::Captain
            }
            _ if all(|text| !names::could_be_name(text)) => Column::Skip,
            // The same remark in every row is no part of a name.
            _ if is_by_person && at > team + 1 && texts(body, at).collect::<HashSet<_>>().len() == 1 => {
                Column::Skip
            }
            _ if is_by_person => Column::Name,
            _ if !all(|text| !text.contains('\n') && names::list(text).len() <= 2) => Column::List,
            _ => Column::Member,
        };
    }
}
