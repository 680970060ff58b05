//! Names within one cell or line: lists of them, and a captain's mark beside one.

use super::keywords::{Keyword, meaning};

/// Where a list has line breaks or semicolons, its commas belong to names such as `Doe, Jo`.
pub(super) fn list(text: &str) -> Vec<&str> {
    const STRONG: [char; 3] = ['\n', ';', '|'];
    let mut names: Vec<&str> =
        if text.contains(STRONG) { text.split(STRONG).collect() } else { text.split(',').collect() };
    if let Some(last) = names.pop() {
        let pair = [" and ", " & ", " und ", " et ", " и "].into_iter().find_map(|and| last.split_once(and));
        names.extend(pair.map_or([last, ""], Into::into));
    }
    names.into_iter().map(|name| without_bullet(name.trim())).filter(|name| !name.is_empty()).collect()
}

pub(super) fn without_bullet(line: &str) -> &str {
    ["- ", "* ", "• ", "– "].into_iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line)
}

/// The name in `Ana (c)` or `[captain] Ana`, and whether it had such a mark.
pub(super) fn unmarked(text: &str) -> (&str, bool) {
    let after = text.strip_suffix([')', ']']).and_then(|text| text.rsplit_once(['(', '[']));
    let before = text.strip_prefix(['(', '[']).and_then(|text| text.split_once([')', ']']));
    // Word processors turn `(c)` into `©`.
    let corrected = text.strip_suffix('©').map(|name| (name, "c"));
    let is_mark = |mark: &str| {
        ["c", "k", "к"].contains(&mark.trim().to_lowercase().as_str())
            || meaning(mark) == Some(Keyword::Captain)
    };
    let mut readings = [after, before.map(|(mark, name)| (name, mark)), corrected].into_iter().flatten();
    readings.find(|&(_, mark)| is_mark(mark)).map_or((text, false), |(name, _)| (name.trim(), true))
}

/// Whether a cell could be a person's name, and is no number or e-mail address.
pub(super) fn could_be_name(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !text.contains('@')
}

/// An e-mail address stands in for a name by its first part. Names are shown to others, and addresses must not be.
pub(super) fn without_domain(text: &str) -> &str {
    let address = text.split_once('@').filter(|(own, domain)| !own.is_empty() && domain.contains('.'));
    // As in `Ana Example <ana@example.org>`.
    address.map_or(text, |(own, _)| own.split_once(['<', '(']).map_or(own, |(name, _)| name.trim_end()))
}
