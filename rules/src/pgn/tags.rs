use std::{collections::HashSet, fmt};

use super::result_text;
use crate::Outcome;

/// The tags that every game begins with, before `Result`, and what stands for one that is not known.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "Business Chess"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "-"),
    ("White", "?"),
    ("Black", "?"),
];

/// Tags that describe the moves, and so are never copied from the input.
const DERIVED: [&str; 12] = [
    "Result",
    "SetUp",
    "FEN",
    "Variant",
    "PlyCount",
    "Branchess",
    "Chips",
    "Boards",
    "Branches",
    "Score",
    "Ruling",
    super::BOARD_SCORE,
];

/// The names and values at the head of a PGN game. The case of a name does not matter.
#[derive(Debug, Clone, Default)]
pub struct Tags(Vec<(String, String)>);

impl<N: Into<String>> FromIterator<(N, String)> for Tags {
    fn from_iter<I: IntoIterator<Item = (N, String)>>(tags: I) -> Tags {
        Tags(tags.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }
}

impl Tags {
    /// A tag's value, unless it is empty or only says that it is not known.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| !value.chars().all(|c| "?.-".contains(c)))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub(crate) fn is_in_roster(name: &str) -> bool {
        ROSTER.iter().any(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    /// The standard seven, then the writer's `own`, then the rest; each name once.
    pub(super) fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        result: Option<Outcome>,
        own: impl Iterator<Item = (&'static str, String)>,
    ) -> fmt::Result {
        let mut written: HashSet<String> = DERIVED.iter().map(|name| name.to_lowercase()).collect();
        let roster =
            ROSTER.iter().map(|&(name, unknown)| (name, self.get(name).unwrap_or(unknown).to_owned()));
        for (name, value) in roster.chain([("Result", result_text(result))]).chain(own) {
            written.insert(name.to_lowercase());
            tag(f, name, &value)?;
        }
        for (name, value) in self.0.iter().filter(|(name, _)| written.insert(name.to_lowercase())) {
            tag(f, name, value)?;
        }
        writeln!(f)
    }
}

fn tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    writeln!(f, "[{name} \"{value}\"]")
}
