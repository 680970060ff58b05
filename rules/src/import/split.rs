//! Where one game of a file ends and the next begins.
//!
//! `pgn-reader` cannot be asked: it ends a game at any blank line and not at its result, lets an unclosed comment
//! run through the later games, and knows nothing of records.

use std::sync::LazyLock;

use regex::Regex;

use super::mend::{self, Movetext, RESULT, pattern};
use crate::{Outcome, PgnFlaw, Tags};

/// How far past the end of a game the text must be known, for that end to be certain.
pub(super) const LOOKAHEAD: usize = 16 * 1024;

/// The fence that a chat puts around pasted text, or a comment that ends with its line.
const IGNORED: &str = r"```[a-z]*|;[^\n\u{85}\u{2028}\u{2029}]*";
const QUOTED_TAG: &str = r#"\[[ \t]*[A-Za-z][A-Za-z0-9_-]{0,63}[ \t]*""#;
/// An object with a short, plain key, which no comment looks like.
const RECORD: &str = r#"\{\s*"(?:format"|[A-Za-z0-9_$-]*"\s*:\s*(?:[^A-Za-z\s]|[tfn]|\z))"#;

pub(super) enum Part {
    Record(String),
    Pgn(PgnGame),
    /// A line or a comment that belongs to no game.
    Other,
}

#[derive(Default)]
pub(super) struct PgnGame {
    pub(super) tags: Vec<(String, String)>,
    /// As far as the first flaw.
    pub(super) movetext: Movetext,
    /// As it stands after the moves.
    pub(super) result: Option<Outcome>,
    pub(super) flaw: Option<PgnFlaw>,
}

/// The part of `text` that begins at `start`, and where it ends. `None` for blanks. Among records, a line that is
/// not PGN is a bad record.
pub(super) fn next_part(text: &str, start: usize, among_records: bool) -> (Option<Part>, usize) {
    static BLANKS: LazyLock<Regex> = pattern!(r"\A(?:[\s\x00-\x1f\u{{feff}}]+|{IGNORED}|%.*)");
    static RECORDS: LazyLock<Regex> = pattern!(r"\A(?:\[\s*)?{RECORD}");
    static LINE: LazyLock<Regex> = pattern!(r"\A.[^\n{{;\[]*");
    let rest = &text[start..];
    if let Some(blank) = BLANKS.find(rest) {
        return (None, start + blank.end());
    }
    let is_tag = tag(text, start).is_some();
    if RECORDS.is_match(rest) || among_records && !is_tag && !rest.starts_with("1.") {
        let length = record_length(rest);
        return (Some(Part::Record(rest[..length].to_owned())), start + length);
    }
    if rest.starts_with('{') {
        return (Some(Part::Other), start + comment_length(rest));
    }
    let line = LINE.find(&rest[..rest.floor_char_boundary(1024)]).map_or("", |line| line.as_str());
    if is_tag || mend::has_moves(line) {
        let (game, end) = pgn_game(text, start);
        return (Some(Part::Pgn(game)), end);
    }
    (Some(Part::Other), start + line.len())
}

/// A game ends with its result, or else where the next one begins.
fn pgn_game(text: &str, start: usize) -> (PgnGame, usize) {
    static DELIMITER: LazyLock<Regex> = pattern!(r"[\[{{}}()*]|{IGNORED}|\n[ \t]*(?:%.*|1 *\.)|{RESULT}");
    static RECORDS: LazyLock<Regex> = pattern!(r"\A{RECORD}");
    let mut game = PgnGame::default();
    // The text before `copied` is in the game, and that before `at` has been searched.
    let (mut copied, mut at, mut depth) = (start, start, 0_usize);
    loop {
        let found = DELIMITER.find_at(text, at).map_or(text.len()..text.len(), |found| found.range());
        let (delimiter, before, rest) = (&text[found.clone()], &text[..found.start], &text[found.start..]);
        let tag = tag(text, found.start);
        at = found.end;
        // These stay in the moves: a promotion may be written `e8(Q)`.
        match delimiter {
            "(" => depth += 1,
            ")" => depth = depth.saturating_sub(1),
            _ => {}
        }
        let is_result = delimiter.starts_with(['0', '1', '½']);
        let is_part_of_word =
            is_result && (before.ends_with(mend::joins_word) || text[at..].starts_with(mend::joins_word));
        if matches!(delimiter, "(" | ")") || delimiter == "[" && tag.is_none() || is_part_of_word {
            continue;
        }
        game.movetext.push_words(&before[copied..]);
        let after_blank_line = || text[before.trim_end().len()..at].matches('\n').nth(1).is_some();

        if let Some((name, value, end)) = tag {
            let heads_game = name == "Event" || Tags::is_in_roster(name) && after_blank_line();
            if game.movetext.words() > 0 || heads_game && game.tags.iter().any(|(found, _)| found == name) {
                return (game, found.start);
            }
            match value {
                Some(value) => game.tags.push((name.replace('-', "_"), unquote(value))),
                None => game.fail(PgnFlaw::UnclosedTag),
            }
            at = end;
        } else if rest.is_empty() || RECORDS.is_match(rest) {
            return (game, found.start);
        } else if delimiter == "{" {
            at = found.start + comment_length(rest);
            match text[found.end..at].strip_suffix('}') {
                Some(comment) => game.movetext.push_comment(comment),
                None => game.fail(PgnFlaw::UnclosedComment),
            }
        } else if delimiter == "}" {
            game.fail(PgnFlaw::UnopenedComment);
        } else if (is_result || delimiter == "*") && depth == 0 {
            game.result = mend::result(delimiter);
            return (game, at);
        } else if delimiter.starts_with('\n') && !delimiter.contains('%') {
            // Black's first move, too, is sometimes numbered with one dot.
            let is_whites = depth == 0 && !text[at..].trim_start_matches(' ').starts_with(['.', '…']);
            if is_whites && game.movetext.words() >= if after_blank_line() { 1 } else { 2 } {
                return (game, found.start);
            }
            game.movetext.push_words(delimiter);
        }
        copied = at;
    }
}

impl PgnGame {
    fn fail(&mut self, flaw: PgnFlaw) {
        self.flaw.get_or_insert(flaw);
        self.movetext.close();
    }
}

fn starts_line(text: &str, at: usize) -> bool {
    text[..at].chars().rfind(|c| !" \t\u{feff}".contains(*c)).is_none_or(|c| c == '\n')
}

/// The name, the value with its quotes and the end of the tag at `at`. On a line of its own a tag may lack its
/// quotes or its bracket.
fn tag(text: &str, at: usize) -> Option<(&str, Option<&str>, usize)> {
    static START: LazyLock<Regex> = pattern!(r"\A(?:{QUOTED_TAG}|\[[ \t]*[A-Za-z]{{1,64}}[^A-Za-z0-9_-])");
    // People leave quotes unescaped, so a value ends only at a `"]` that no more of it seems to follow.
    static TAG: LazyLock<Regex> = pattern!(
        r#"(?mx) \A \[ [\ \t]* ([A-Za-z0-9_-]+) [\ \t]*
           (?: (" (?: \\. | [^\\\n] )*? ") [\ \t]* (\]) [\ \t]* (?: $ | [^"A-Za-z\ \t] | [A-Za-z].?[1-8] ) | (.*) )"#
    );
    let rest = &text[at..];
    START.find(rest).filter(|start| start.as_str().ends_with('"') || starts_line(text, at))?;
    let found = TAG.captures(rest)?;
    let name = found.get(1)?.as_str();
    if let Some((value, bracket)) = found.get(2).zip(found.get(3)) {
        return Some((name, Some(value.as_str()), at + bracket.end()));
    }
    let line = found.get(4)?;
    let value = line.as_str().trim_end();
    Some((name, value.strip_suffix(']').or(value.ends_with('"').then_some(value)), at + line.end()))
}

/// `pgn-reader` has this too, but loses a backslash that stands before a quote.
fn unquote(value: &str) -> String {
    const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '«', '»'];
    static ESCAPE: LazyLock<Regex> = pattern!(r#"\\([\\"])"#);
    let value = value.trim();
    let value = value.strip_prefix(QUOTES).map_or(value, |rest| rest.strip_suffix(QUOTES).unwrap_or(rest));
    ESCAPE.replace_all(value, "$1").into_owned()
}

/// With its braces. A comment that is never closed ends where the next game begins.
fn comment_length(text: &str) -> usize {
    static END: LazyLock<Regex> = pattern!(r"\}}|\n(?:{QUOTED_TAG}|{RECORD})");
    let Some(end) = END.find(text).map(|end| end.start()) else { return text.len() };
    // A comment may quote tags, but then it closes before the next one opens.
    let brace = text[end..].bytes().take(LOOKAHEAD).position(|byte| b"{}".contains(&byte));
    brace.filter(|brace| text[end + brace..].starts_with('}')).map_or(end, |brace| end + brace + 1)
}

/// One record, whether it fills many lines or shares one. One that is cut off ends where the next game begins.
fn record_length(text: &str) -> usize {
    static NEXT_GAME: LazyLock<Regex> = pattern!(r#"\A\n(?:\u{{feff}}|{QUOTED_TAG}|\{{.*"format")"#);
    let (mut depth, mut in_string, mut escaped, mut closed) = (0_usize, false, false, false);
    for (at, character) in text.char_indices() {
        match character {
            '\n' if depth == 0 || NEXT_GAME.is_match(&text[at..]) => return at,
            '\n' => (in_string, escaped) = (false, false),
            _ if escaped => escaped = false,
            '\\' => escaped = in_string,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '{' | '\u{feff}' if depth == 0 && closed => return at,
            '{' | '[' => depth += 1,
            '}' | ']' => (depth, closed) = (depth.saturating_sub(1), true),
            _ => {}
        }
    }
    text.len()
}
