mod layouts;
mod refusals;
mod workbooks;

use super::read;

const CLEAN: &str = "Red: Ana*, Bo / Blue: Cy, Di*";

/// The roster in one line, with a star for each captain, or the message that refuses it.
fn brief(file: impl AsRef<[u8]>) -> String {
    brief_as(file.as_ref(), None)
}

fn brief_as(file: &[u8], label: Option<&str>) -> String {
    let teams = match read(file, label.map(|label| label.parse().unwrap())) {
        Ok(roster) => roster.teams,
        Err(problem) => return problem.to_string(),
    };
    let teams = teams.into_iter().map(|team| {
        let members =
            team.members.into_iter().map(|member| member.name + if member.captain { "*" } else { "" });
        format!("{}: {}", team.name, members.collect::<Vec<_>>().join(", ")).trim_end().to_owned()
    });
    teams.collect::<Vec<_>>().join(" / ")
}

/// Reports every case that differs, and not just the first.
#[track_caller]
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>, agree: fn(&str, &str) -> bool) {
    let results = cases.into_iter().map(|(file, expected)| (file, brief(file), expected));
    let wrong: Vec<_> = results.filter(|(_, found, expected)| !agree(found, expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
