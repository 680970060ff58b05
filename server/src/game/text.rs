//! Limits on what people type. The text itself is kept as it was written.

use branchess_protocol::Problem;

const LONGEST_NAME: usize = 80;
const LONGEST_MESSAGE: usize = 2_000;

/// A person's or a team's name: one line.
pub(super) fn name(text: &str) -> Result<String, Problem> {
    let name = trimmed("A name", text, LONGEST_NAME)?;
    if name.contains(char::is_control) {
        return Err(Problem::malformed("A name is one line, without control characters."));
    }
    Ok(name)
}

pub(super) fn message(text: &str) -> Result<String, Problem> {
    trimmed("A message", text, LONGEST_MESSAGE)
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
