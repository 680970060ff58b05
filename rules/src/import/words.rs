//! The words of movetext, without the annotations that cling to them.

use std::collections::VecDeque;

use crate::Outcome;

/// Signs of check and of what the annotator thinks.
const GLYPHS: &str = "+#!?†‡‼⁇⁈⁉=±∓∞⩲⩱□⨀⊙○⟳↑→⇆⇄∆Δ⊕~/-_";
/// Words that say what the board shows anyway.
const REMARKS: [&str; 7] = ["ep", "ch", "check", "mate", "checkmate", "stalemate", "TN"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Word {
    /// A move's number, with how many dots follow it.
    Number {
        number: u32,
        dots: usize,
    },
    /// Whatever is nothing else. It is for the board to say whether it is a move.
    Move(String),
    /// `None` is `*`.
    Result(Option<Outcome>),
    Open,
    Close,
    /// One of this project's comment commands.
    Mark(String),
}

pub(super) fn read(run: &str) -> VecDeque<Word> {
    let text = tidy(run);
    let (mut words, mut rest) = (VecDeque::new(), text.as_str());
    loop {
        rest = rest.trim_start_matches([' ', '.', ',', '!', '?']);
        let Some(first) = rest.chars().next() else { return words };
        let (word, after) = match (first, result(rest)) {
            (_, Some((outcome, after))) => (Some(Word::Result(Some(outcome))), after),
            ('*', _) => (Some(Word::Result(None)), &rest[1..]),
            ('(', _) => (Some(Word::Open), &rest[1..]),
            (')', _) => (Some(Word::Close), &rest[1..]),
            ('$', _) => (None, digits(&rest[1..]).1),
            ('1'..='9', _) => number(rest),
            _ => other(rest),
        };
        words.extend(word);
        rest = after;
    }
}

/// The result that a tag states.
pub(super) fn stated_result(value: &str) -> Option<Outcome> {
    match tidy(value).trim() {
        "+/-" | "+:-" | "+--" => Some(Outcome::WhiteWins),
        "-/+" | "-:+" | "--+" => Some(Outcome::BlackWins),
        text => result(text).map(|(outcome, _)| outcome),
    }
}

/// Undoes what word processors and typesetters do.
pub(super) fn tidy(run: &str) -> String {
    let mut text = String::with_capacity(run.len());
    for character in run.chars() {
        match character {
            '!'..='~' => text.push(character),
            '‐'..='―' | '−' => text.push('-'),
            '×' | '✕' | '⨯' => text.push('x'),
            '⁄' => text.push('/'),
            '…' => text.push_str("..."),
            '½' => text.push_str("1/2"),
            // Soft hyphens, marks of no width, and the selectors that follow figurines.
            '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '\u{200b}' | '\u{feff}' => text.push(' '),
            '！'..='ｚ' => text.extend(char::from_u32(u32::from(character) - 0xfee0)),
            _ if character.is_whitespace() || character.is_control() => text.push(' '),
            _ => text.push(character),
        }
    }
    let spaced = [
        ("e.p", " "),
        ("e. p", " "),
        ("O - O - O", "O-O-O"),
        ("O - O", "O-O"),
        ("0 - 0 - 0", "0-0-0"),
        ("0 - 0", "0-0"),
    ];
    spaced
        .into_iter()
        .fold(text, |text, (from, to)| if text.contains(from) { text.replace(from, to) } else { text })
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// The result that `text` begins with, and what follows it.
fn result(text: &str) -> Option<(Outcome, &str)> {
    fn halves(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(score, halves)| Some((halves, text.strip_prefix(score)?)))
    }

    let (white, rest) = halves(text)?;
    let dashed = rest.trim_start().strip_prefix(['-', ':']);
    let (outcome, rest) = match (white, dashed.and_then(|rest| halves(rest.trim_start_matches(['-', ' '])))) {
        (2, Some((0, rest))) => (Outcome::WhiteWins, rest),
        (0, Some((2, rest))) => (Outcome::BlackWins, rest),
        (1, Some((1, rest))) => (Outcome::Draw, rest),
        (1, None) => (Outcome::Draw, rest),
        _ => return None,
    };
    (!rest.starts_with(|c: char| c.is_alphanumeric() || "-/".contains(c))).then_some((outcome, rest))
}

fn number(text: &str) -> (Option<Word>, &str) {
    let (number, after) = digits(text);
    let rest = after.trim_start_matches([' ', '.']);
    let dots = after[..after.len() - rest.len()].matches('.').count();
    (Some(Word::Number { number: number.parse().unwrap_or(u32::MAX), dots }), rest)
}

fn other(text: &str) -> (Option<Word>, &str) {
    let (word, rest) =
        text.split_at(text.find([' ', '.', ',', '!', '?', '(', ')', '$', '*']).unwrap_or(text.len()));
    let mut ahead = rest.chars();
    if let (Some('('), Some(piece), Some(')')) = (ahead.next(), ahead.next(), ahead.next())
        && word.ends_with(['1', '8'])
        && !GLYPHS.contains(piece)
    {
        return (Some(Word::Move(format!("{word}={piece}"))), ahead.as_str());
    }

    let bare = match word {
        // A null move, which is no annotation.
        "-" | "--" => word,
        _ => word.trim_end_matches(|c| GLYPHS.contains(c)),
    };
    // N marks a novelty, but before a square it may be a knight.
    let novelty = bare == "N" && !rest.trim_start().starts_with(|c| matches!(c, 'a'..='h' | 'x' | ':'));
    let annotation = bare.is_empty() || novelty || REMARKS.contains(&bare);
    ((!annotation).then(|| Word::Move(bare.to_owned())), rest)
}
