mod exports;
mod layouts;
mod refusals;
mod workbooks;

use super::{Choices, read};

const CLEAN: &str = "Red: Ana*, Bo / Blue: Cy, Di*";

/// The roster in one line, with a star for each captain and `?` for no team; or the message that refuses it.
fn brief(file: impl AsRef<[u8]>) -> String {
    brief_with(file, &Choices::default())
}

fn brief_as(file: &[u8], label: Option<&str>) -> String {
    brief_with(file, &Choices { encoding: label.map(|label| label.parse().unwrap()), ..Choices::default() })
}

fn brief_with(file: impl AsRef<[u8]>, choices: &Choices) -> String {
    let roster = match read(file.as_ref(), choices) {
        Ok(roster) => roster,
        Err(problem) => return problem.to_string(),
    };
    let teams = roster.teams.into_iter().map(|team| {
        let members =
            team.members.into_iter().map(|member| member.name + if member.captain { "*" } else { "" });
        format!("{}: {}", team.name, members.collect::<Vec<_>>().join(", ")).trim_end().to_owned()
    });
    let unplaced = roster.unplaced.into_iter().map(|person| format!("? {}", person.name));
    teams.chain(unplaced).collect::<Vec<_>>().join(" / ")
}

/// Reports every case that differs, and not just the first.
#[track_caller]
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>, agree: fn(&str, &str) -> bool) {
    let results = cases.into_iter().map(|(file, expected)| (file, brief(file), expected));
    let wrong: Vec<_> = results.filter(|(_, found, expected)| !agree(found, expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
