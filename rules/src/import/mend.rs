//! Movetext as people write it, rewritten for `pgn-reader`.
//!
//! That parser reports no move numbers, and silently skips a word that is not SAN. So numbers and such words reach
//! it inside comments, which begin with [`NUMBER`] and [`WORD`].

use std::{fmt::Write, sync::LazyLock};

use regex::Regex;
use shakmaty::san::San;

use super::spelling::could_be_move;
use crate::Outcome;

pub(super) const NUMBER: char = '#';
pub(super) const WORD: char = '?';

/// `1-0`, `0:1`, `½–½`, `1/2`, `0.5 - 0.5` and the like.
pub(super) const RESULT: &str = r"(?x: (?-u:\b) (?: 1 \ * [-:‐-―−][-\ ]* 0 | 0 \ * [-:‐-―−][-\ ]* 1 )
    | (?: (?-u:\b) (?: 1[/⁄]2 | 0[.,]5 ) | ½ ) (?: \ * [-:‐-―−][-\ ]* (?: 1[/⁄]2 | 0[.,]5 | ½ ) )? )";
/// Signs of check and of what the annotator thinks.
const GLYPHS: &str = "+#!?†‡‼⁇⁈⁉=±∓∞⩲⩱□⨀⊙○⟳↑→⇆⇄∆Δ⊕~/-_";
/// Words that say what the board shows anyway.
const REMARKS: [&str; 7] = ["ep", "ch", "check", "mate", "checkmate", "stalemate", "TN"];

/// A regular expression that is compiled on first use. Its text is a format string.
macro_rules! pattern {
    ($text:literal) => {
        LazyLock::new(|| Regex::new(&format!($text)).expect("the pattern is valid"))
    };
}
pub(super) use pattern;

/// One game's moves, variations and comments.
#[derive(Default)]
pub(super) struct Movetext {
    text: String,
    words: usize,
    closed_at: Option<usize>,
}

impl Movetext {
    pub(super) fn as_str(&self) -> &str {
        &self.text[..self.closed_at.unwrap_or(self.text.len())]
    }

    /// How many words stand where moves should.
    pub(super) fn words(&self) -> usize {
        self.words
    }

    /// What is added from now on is counted, but not read.
    pub(super) fn close(&mut self) {
        self.closed_at.get_or_insert(self.text.len());
    }

    /// Only a comment with a command such as `[%split 2 4]` matters.
    pub(super) fn push_comment(&mut self, comment: &str) {
        if comment.contains("[%") {
            self.text.extend(["{ ", comment, "}"]);
        }
    }

    /// Adds text that holds no comment and no result.
    pub(super) fn push_words(&mut self, written: &str) {
        static WORDS: LazyLock<Regex> =
            pattern!(r"[()]|\$[0-9]*|[1-9][0-9]*[ .]*|[^ .,!?()$]*[18]\([A-Za-zА-я♔-♟]\)|[^ .,!?()$]+");
        let text = plain_characters(written);
        for found in WORDS.find_iter(&text) {
            let (word, rest) = (found.as_str(), text[found.end()..].trim_start());
            let bare =
                if matches!(word, "-" | "--") { word } else { word.trim_end_matches(|c| GLYPHS.contains(c)) };
            // N marks a novelty, but before a square it may be a knight.
            let novelty = bare == "N" && !rest.starts_with(|c| matches!(c, 'a'..='h' | 'x' | ':'));
            let number = word.trim_end_matches([' ', '.']).parse::<u32>().ok().filter(|&number| number > 0);
            // Without a dot, it numbers a move only if one follows.
            let before_move = word.contains('.') || rest.starts_with(|c| !matches!(c, '1'..='9' | '(' | ')'));
            let _ = match number {
                Some(number) if before_move && !word.starts_with(['+', '0']) => {
                    write!(self.text, "{{{NUMBER}{number}}}")
                }
                _ if matches!(word, "(" | ")") => write!(self.text, "{word}"),
                _ if bare.is_empty() || novelty || word.starts_with('$') || REMARKS.contains(&bare) => {
                    continue;
                }
                _ => {
                    self.words += 1;
                    if San::from_ascii(bare.as_bytes())
                        .is_ok_and(|san| san != San::Null && san.to_string() == bare)
                    {
                        write!(self.text, "{bare} ")
                    } else {
                        write!(
                            self.text,
                            "{{{WORD}{:.40}}}",
                            bare.trim_end().replace('(', "=").replace([')', '}'], "")
                        )
                    }
                }
            };
        }
    }
}

/// Whether a line without tags before it is movetext, rather than a title that may name a move.
pub(super) fn has_moves(line: &str) -> bool {
    static WORDS: LazyLock<Regex> = pattern!(r"[1-9][0-9]*(?: *\.)*|[^ .,!?()$]+");
    static ENDS: LazyLock<Regex> = pattern!(r"\A1 *\. *(?:\S+ +){{0,2}}(?:{RESULT}|\*) *\z");
    let line = plain_characters(line);
    let is_move = |word: &str| could_be_move(word.trim_end_matches(|c| GLYPHS.contains(c)));
    let mut words = WORDS.find_iter(&line).map(|word| word.as_str());
    let Some(mut previous) = words.next() else { return false };
    let from_one = previous.trim_end_matches([' ', '.']) == "1";
    is_move(previous)
        || ENDS.is_match(&line)
        || words.any(|word| {
            let previous = std::mem::replace(&mut previous, word);
            is_move(word) && (from_one || previous.ends_with('.') || is_move(previous))
        })
}

/// The result that `text` begins with, or a forfeit as a tag states it.
pub(super) fn result(text: &str) -> Option<Outcome> {
    static START: LazyLock<Regex> = pattern!(r"\A{RESULT}");
    match plain_characters(text).trim() {
        "+/-" | "+:-" | "+--" => Some(Outcome::WhiteWins),
        "-/+" | "-:+" | "--+" => Some(Outcome::BlackWins),
        text => match START.find(text).filter(|found| !text[found.end()..].starts_with(joins_word))? {
            found if found.as_str().ends_with('0') => Some(Outcome::WhiteWins),
            found if found.as_str().ends_with('1') => Some(Outcome::BlackWins),
            _ => Some(Outcome::Draw),
        },
    }
}

/// Whether this character, next to what looks like a result, makes it part of a longer word.
pub(super) fn joins_word(neighbour: char) -> bool {
    neighbour.is_alphanumeric() || "-–/".contains(neighbour)
}

/// Undoes what word processors and typesetters do.
pub(super) fn plain_characters(written: &str) -> String {
    static SPACED: LazyLock<Regex> = pattern!(r"e\. ?p|[O0](?: - [O0]){{1,2}}");
    let mut text = String::with_capacity(written.len());
    for character in written.chars() {
        match character {
            '!'..='~' => text.push(character),
            '‐'..='―' | '−' => text.push('-'),
            '×' | '✕' | '⨯' => text.push('x'),
            '…' => text.push_str("..."),
            // Soft hyphens, marks of no width, and the selectors that follow figurines.
            '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '\u{200b}' | '\u{feff}' => text.push(' '),
            '！'..='ｚ' => text.extend(char::from_u32(u32::from(character) - 0xfee0)),
            _ if character.is_whitespace() || character.is_control() => text.push(' '),
            _ => text.push(character),
        }
    }
    let joined = |found: &regex::Captures| {
        if found[0].starts_with('e') { " ".to_owned() } else { found[0].replace(' ', "") }
    };
    SPACED.replace_all(&text, joined).into_owned()
}
