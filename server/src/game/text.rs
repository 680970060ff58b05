//! Limits on what people type. The text itself is kept as it was written.

use branchess_protocol::Problem;

const LONGEST_NAME: usize = 80;
const LONGEST_MESSAGE: usize = 2_000;
const LONGEST_REASON: usize = 200;
const LONGEST_LINK: usize = 500;

/// A person's or a team's name: one line.
pub(crate) fn name(text: &str) -> Result<String, Problem> {
    let name = trimmed("A name", text, LONGEST_NAME)?;
    if name.contains(char::is_control) {
        return Err(Problem::malformed("A name is one line, without control characters."));
    }
    // Spaces of no width, direction marks and fillers.
    let shows_nothing = |c: char| {
        c.is_whitespace()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}')
    };
    if name.chars().all(shows_nothing) {
        return Err(Problem::malformed("A name needs at least one visible character."));
    }
    Ok(name)
}

pub(crate) fn message(text: &str) -> Result<String, Problem> {
    trimmed("A message", text, LONGEST_MESSAGE)
}

/// A blank one is none.
pub(crate) fn reason(text: Option<&str>) -> Result<Option<String>, Problem> {
    text.filter(|text| !text.trim().is_empty())
        .map(|text| trimmed("A reason", text, LONGEST_REASON))
        .transpose()
}

/// A web address, and so nothing that would run when it is clicked.
pub(crate) fn link(text: &str) -> Result<String, Problem> {
    let link = trimmed("A link", text, LONGEST_LINK)?;
    let rest = link.strip_prefix("https://").or_else(|| link.strip_prefix("http://")).unwrap_or_default();
    if rest.is_empty() || rest.contains(|c: char| c.is_whitespace() || c.is_control()) {
        return Err(Problem::malformed("A link starts with https:// and has no spaces."));
    }
    Ok(link)
}

fn trimmed(what: &str, text: &str, longest: usize) -> Result<String, Problem> {
    match text.trim() {
        "" => Err(Problem::malformed(format!("{what} cannot be empty."))),
        text if text.chars().count() > longest => {
            Err(Problem::malformed(format!("{what} may have at most {longest} characters.")))
        }
        text => Ok(text.to_owned()),
    }
}

/// Whether two names are the same to a person.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    a.to_lowercase().split_whitespace().eq(b.to_lowercase().split_whitespace())
}
