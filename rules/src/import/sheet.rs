//! One PGN game as it is written: its tags, its words and its result.

use std::ops::ControlFlow;

use super::{
    charset::{self, Sample},
    words::Word,
};
use crate::{Outcome, PgnFlaw, Tags, pgn::Mark};

const DEEPEST: usize = 200;

#[derive(Default)]
pub(super) struct Sheet {
    /// Each value with its quotes, in an encoding that only the whole game can tell.
    tags: Vec<(String, Vec<u8>)>,
    sample: Sample,
    /// Moves, marks and brackets, as far as the first fault.
    pub(super) words: Vec<Word>,
    /// As it stands after the moves.
    pub(super) result: Option<Outcome>,
    /// What is wrong with the text itself.
    pub(super) fault: Option<PgnFlaw>,
    /// The first number in the main line that is ahead of its moves.
    pub(super) jump: Option<u32>,
    /// The main line's latest number, and how many moves came before it.
    numbered: Option<(u32, usize)>,
    has_movetext: bool,
    depth: usize,
    main_moves: usize,
    /// A number without a dot, which numbers a move only if one follows.
    bare_number: Option<u32>,
}

impl Sheet {
    pub(super) fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|(found, _)| found == name)
    }

    pub(super) fn has_movetext(&self) -> bool {
        self.has_movetext
    }

    /// How many moves the main line has, unless a variation is open.
    pub(super) fn main_line(&self) -> Option<usize> {
        (self.depth == 0).then_some(self.main_moves)
    }

    pub(super) fn add_tag(&mut self, name: String, value: Vec<u8>) {
        self.sample.add(&value);
        self.tags.push((name, value));
    }

    /// Keeps this project's commands, however another program has wrapped or merged them.
    pub(super) fn add_comment(&mut self, text: &[u8]) {
        self.sample.add(text);
        for command in String::from_utf8_lossy(text).split("[%").skip(1) {
            let words: Vec<&str> = command.split(']').next().unwrap_or_default().split_whitespace().collect();
            if words.first().is_some_and(|name| Mark::is_name(name)) {
                self.keep(Word::Mark(words.join(" ")));
            }
        }
    }

    /// Breaks at the result that ends the game.
    pub(super) fn add(&mut self, word: Word) -> ControlFlow<()> {
        let is_first = !std::mem::replace(&mut self.has_movetext, true);
        match word {
            Word::Move(_) => self.bare_number = None,
            _ => self.keep_bare_number(),
        }
        match word {
            Word::Number { number: number @ 2.., .. } if is_first && self.tags.is_empty() => {
                self.spoil(PgnFlaw::LateFirstMove { number });
            }
            Word::Number { number, dots } => {
                self.bare_number = (dots == 0).then_some(number);
                self.count(number);
            }
            Word::Result(result) if self.depth == 0 => {
                self.result = result;
                return ControlFlow::Break(());
            }
            Word::Result(_) => {}
            Word::Close if self.depth == 0 => self.spoil(PgnFlaw::UnopenedVariation),
            Word::Close => {
                self.depth -= 1;
                self.keep(word);
            }
            Word::Open => {
                self.depth += 1;
                if self.depth > DEEPEST && self.fault.is_none() {
                    self.spoil(PgnFlaw::NestedTooDeep { most: DEEPEST });
                }
                self.keep(word);
            }
            Word::Move(_) | Word::Mark(_) => {
                self.main_moves += usize::from(self.depth == 0);
                self.keep(word);
            }
        }
        ControlFlow::Continue(())
    }

    pub(super) fn spoil(&mut self, fault: PgnFlaw) {
        self.fault.get_or_insert(fault);
    }

    pub(super) fn finish(mut self) -> Sheet {
        self.keep_bare_number();
        if self.depth > 0 {
            self.spoil(PgnFlaw::UnclosedVariation);
        }
        // Where both players forfeit, the result looks like castling.
        let forfeited = self.tags.iter().any(|(name, value)| name == "Result" && value == b"\"0-0\"");
        self.words.pop_if(|last| forfeited && matches!(last, Word::Move(text) if text == "0-0"));
        self
    }

    /// A stray `;` or `{` swallows moves, and what is left may still be legal.
    fn count(&mut self, number: u32) {
        if self.depth == 0
            && let Some((last, moves_then)) = self.numbered.replace((number, self.main_moves))
            && 2 * u64::from(number.saturating_sub(last)) > (self.main_moves - moves_then) as u64 + 1
        {
            self.jump.get_or_insert(number);
        }
    }

    fn keep(&mut self, word: Word) {
        if self.fault.is_none() {
            self.words.push(word);
        }
    }

    fn keep_bare_number(&mut self) {
        if let Some(number) = self.bare_number.take() {
            self.keep(Word::Move(number.to_string()));
        }
    }

    pub(super) fn tags(&self) -> Tags {
        let encoding = self.sample.encoding();
        self.tags
            .iter()
            .map(|(name, value)| (name, unquote(charset::decode(value, encoding).trim())))
            .collect()
    }
}

/// `pgn-reader` has this too, but loses a backslash that stands before a quote.
fn unquote(value: &str) -> String {
    const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '«', '»'];
    let value = value.strip_prefix(QUOTES).map_or(value, |rest| rest.strip_suffix(QUOTES).unwrap_or(rest));
    let mut characters = value.chars().peekable();
    let unescaped = std::iter::from_fn(|| {
        let character = characters.next()?;
        characters.next_if(|next| character == '\\' && matches!(next, '\\' | '"')).or(Some(character))
    });
    unescaped.collect()
}
