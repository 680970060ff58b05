//! Limits on what people type. The text itself is kept as it was written.

use std::collections::BTreeSet;

use branchess_protocol::{Problem, SeatId, TextKind, check_name};

const LONGEST_KEY: usize = 64;

/// The keys that messages were sent with, so that one which is sent again is stored once.
#[derive(Debug, Clone, Default)]
pub(crate) struct MessageKeys(BTreeSet<(SeatId, String)>);

impl MessageKeys {
    pub(crate) fn add(&mut self, seat: Option<SeatId>, key: Option<String>) {
        self.0.extend(seat.zip(key));
    }

    pub(crate) fn has(&self, seat: SeatId, key: &str) -> bool {
        self.0.contains(&(seat, key.to_owned()))
    }
}

pub(crate) fn key(key: Option<&str>) -> Result<Option<String>, Problem> {
    match key {
        Some(key) if key.len() > LONGEST_KEY => Err(Problem::KeyTooLong { most: LONGEST_KEY }),
        key => Ok(key.map(str::to_owned)),
    }
}

/// A person's or a team's name: one line.
pub(crate) fn name(text: &str) -> Result<String, Problem> {
    check_name(text).map(str::to_owned).map_err(|flaw| Problem::BadName { flaw })
}

pub(crate) fn message(text: &str) -> Result<String, Problem> {
    trimmed(TextKind::Message, text)
}

/// A blank one is none.
pub(crate) fn reason(text: Option<&str>) -> Result<Option<String>, Problem> {
    text.filter(|text| !text.trim().is_empty()).map(|text| trimmed(TextKind::Reason, text)).transpose()
}

/// A web address, and so nothing that would run when it is clicked.
pub(crate) fn link(text: &str) -> Result<String, Problem> {
    let link = trimmed(TextKind::Link, text)?;
    let rest = link.strip_prefix("https://").or_else(|| link.strip_prefix("http://")).unwrap_or_default();
    if rest.is_empty() || rest.contains(|c: char| c.is_whitespace() || c.is_control()) {
        return Err(Problem::NotALink);
    }
    Ok(link)
}

fn trimmed(of: TextKind, text: &str) -> Result<String, Problem> {
    let most = match of {
        TextKind::Message => 2_000,
        TextKind::Reason => 200,
        TextKind::Link => 500,
    };
    match text.trim() {
        "" => Err(Problem::EmptyText { of }),
        text if text.chars().count() > most => Err(Problem::TextTooLong { of, most }),
        text => Ok(text.to_owned()),
    }
}

/// Whether two names are the same to a person.
pub fn same_name(a: &str, b: &str) -> bool {
    name_key(a) == name_key(b)
}

/// The same for such names.
pub(crate) fn name_key(name: &str) -> String {
    Vec::from_iter(name.to_lowercase().split_whitespace()).join(" ")
}
