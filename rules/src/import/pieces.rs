//! Cutting text into records, tags, comments and runs of moves.

use std::{collections::VecDeque, io::Read};

use super::{
    charset,
    source::{Source, UTF8_MARK},
    words::{self, Word},
};

/// How far to look for what settles a doubt.
const LOOK: usize = 64 * 1024;
/// A longer line of moves is taken in parts.
const RUN: usize = 4 * 1024;
const LONGEST_NAME: usize = 64;

pub(super) enum Piece {
    Record(Vec<u8>),
    Tag { name: String, value: Vec<u8> },
    Comment(Vec<u8>),
    Words(VecDeque<Word>),
    Broken(crate::PgnFlaw),
}

pub(super) struct Pieces<R> {
    pub(super) source: Source<R>,
    /// The line ends before the latest piece: 1 if it begins a line, and more after a blank one.
    pub(super) breaks: usize,
    started: bool,
    /// Among records, a line that is nothing else is a bad record.
    among_records: bool,
}

impl<R: Read> Pieces<R> {
    pub(super) fn new(input: R) -> Pieces<R> {
        Pieces { source: Source::new(input), breaks: 0, started: false, among_records: false }
    }

    pub(super) fn next(&mut self) -> Option<Piece> {
        self.breaks = usize::from(!std::mem::replace(&mut self.started, true));
        let first = self.skip_space()?;
        if let Some(name_end) = self.tag_name(0, self.breaks > 0) {
            self.among_records = false;
            return Some(self.tag(name_end));
        }
        self.among_records =
            self.among_records && !self.source.has(0, b"1.") || self.record_begins(0) || self.list_begins();
        Some(match first {
            _ if self.among_records => Piece::Record(self.record()),
            b'{' => self.comment(),
            b'}' => {
                self.source.take(1);
                Piece::Broken(crate::PgnFlaw::UnopenedComment)
            }
            _ => Piece::Words(self.run()),
        })
    }

    /// Passes over white space, and comments that end with their line. Returns the byte that follows.
    fn skip_space(&mut self) -> Option<u8> {
        loop {
            let count = match self.source.at(0)? {
                b'\n' => {
                    self.breaks += 1;
                    1
                }
                // DOS ends a file with 0x1a.
                ..=b' ' | 0xa0 => 1,
                0xc2 if self.source.at(1) == Some(0xa0) => 2,
                0xef if self.source.has(0, UTF8_MARK) => UTF8_MARK.len(),
                // The fence that a chat puts around pasted text.
                b'`' if self.source.has(0, b"```") => self.source.find(3, |byte| !byte.is_ascii_alphabetic()),
                b';' => self.line_end(0),
                b'%' if self.breaks > 0 => self.line_end(0),
                byte => return Some(byte),
            };
            self.source.take(count);
        }
    }

    fn line_end(&mut self, mut offset: usize) -> usize {
        loop {
            offset = self.source.find(offset, |byte| matches!(byte, b'\n' | 0xc2 | 0xe2));
            let unicode = ["\u{85}", "\u{2028}", "\u{2029}"].map(str::as_bytes);
            if self.source.at(offset).is_none_or(|byte| byte == b'\n')
                || unicode.iter().any(|end| self.source.has(offset, end))
            {
                return offset;
            }
            offset += 1;
        }
    }

    fn past_blanks(&mut self, offset: usize) -> usize {
        self.source.find(offset, |byte| !matches!(byte, b' ' | b'\t'))
    }

    /// Where the name ends, if a tag begins at `offset`. On a line of its own it may lack the quotes.
    fn tag_name(&mut self, offset: usize, own_line: bool) -> Option<usize> {
        self.source.at(offset).filter(|&byte| byte == b'[')?;
        let start = self.past_blanks(offset + 1);
        self.source.at(start).filter(u8::is_ascii_alphabetic)?;
        let end = self.source.find(start, |byte| !byte.is_ascii_alphanumeric() && !b"_-".contains(&byte));
        let value = self.past_blanks(end);
        let plain = own_line && self.source.find(start, |byte| !byte.is_ascii_alphabetic()) == end;
        (end - start <= LONGEST_NAME && (plain || self.source.at(value) == Some(b'"'))).then_some(end)
    }

    fn tag(&mut self, name_end: usize) -> Piece {
        let name = String::from_utf8_lossy(&self.source.take(name_end)[1..]).trim().replace('-', "_");
        let length = self.tag_length();
        match self.source.take(length).trim_ascii() {
            [value @ .., b']'] | value @ [.., b'"'] => {
                Piece::Tag { name, value: value.trim_ascii().to_vec() }
            }
            _ => Piece::Broken(crate::PgnFlaw::UnclosedTag),
        }
    }

    /// People leave quotes unescaped, so a value ends only at a `"]` that something fitting follows.
    fn tag_length(&mut self) -> usize {
        let mut offset = 0;
        loop {
            offset = self.source.find(offset, |byte| matches!(byte, b'\n' | b'\\' | b'"'));
            match self.source.at(offset) {
                Some(b'\\') => {
                    offset += 1 + usize::from(matches!(self.source.at(offset + 1), Some(b'\\' | b'"')));
                }
                Some(b'"') => {
                    offset = self.past_blanks(offset + 1);
                    if self.source.at(offset) == Some(b']') {
                        let next = self.past_blanks(offset + 1);
                        let is_word = |byte: Option<u8>| byte.is_some_and(|byte| byte.is_ascii_alphabetic());
                        let is_move =
                            (1..=2).any(|ahead| matches!(self.source.at(next + ahead), Some(b'1'..=b'8')));
                        let next = self.source.at(next);
                        if next != Some(b'"') && (!is_word(next) || is_move) {
                            return offset + 1;
                        }
                    }
                }
                _ => return offset,
            }
        }
    }

    /// A comment that is never closed ends where the next game begins.
    fn comment(&mut self) -> Piece {
        let mut offset = 0;
        loop {
            offset = self.source.find(offset + 1, |byte| matches!(byte, b'}' | b'\n'));
            if self.source.at(offset) == Some(b'\n') {
                if self.tag_name(offset + 1, false).is_none() && !self.record_begins(offset + 1) {
                    continue;
                }
                // A comment may quote tags, but then its end comes before the next one's beginning.
                let mut seen = 0..LOOK;
                let brace = self.source.find(offset, |byte| b"{}".contains(&byte) || seen.next().is_none());
                if self.source.at(brace) == Some(b'}') {
                    offset = brace;
                }
            }
            if self.source.at(offset) == Some(b'}') {
                return Piece::Comment(self.source.take(offset + 1)[1..offset].to_vec());
            }
            self.source.take(offset);
            return Piece::Broken(crate::PgnFlaw::UnclosedComment);
        }
    }

    fn run(&mut self) -> VecDeque<Word> {
        let (mut length, mut last) = (0, 0);
        let end = self.source.find(1, |byte| {
            // After a move's number, no word is cut in two.
            let enough = length > if last == b'.' { RUN } else { LOOK };
            (length, last) = (length + 1, byte);
            b"\n{};[".contains(&byte) || (enough && byte == b' ')
        });
        words::read(&charset::decode_moves(self.source.take(end)))
    }

    /// Whether an object with a key begins at `offset`, and not a comment. Its key is short and plain.
    fn record_begins(&mut self, offset: usize) -> bool {
        let visible = |byte: u8| !byte.is_ascii_whitespace();
        if self.source.at(offset) != Some(b'{') {
            return false;
        }
        let key = self.source.find(offset + 1, visible);
        if self.source.at(key) != Some(b'"') {
            return false;
        }
        if self.source.has(key, b"\"format\"") {
            return true;
        }
        let key_end =
            self.source.find(key + 1, |byte| !byte.is_ascii_alphanumeric() && !b"_-$".contains(&byte));
        let colon = self.source.find(key_end + 1, visible);
        let value = self.source.find(colon + 1, visible);
        self.source.at(key_end) == Some(b'"')
            && self.source.at(colon) == Some(b':')
            && self.source.at(value).is_none_or(|byte| !byte.is_ascii_alphabetic() || b"tfn".contains(&byte))
    }

    /// A JSON array of records, which is refused as a whole.
    fn list_begins(&mut self) -> bool {
        self.source.at(0) == Some(b'[') && {
            let first = self.source.find(1, |byte| !byte.is_ascii_whitespace());
            self.record_begins(first)
        }
    }

    /// One record, whether it fills many lines or shares one. One that is cut off ends where the next begins.
    fn record(&mut self) -> Vec<u8> {
        let (mut depth, mut in_string, mut escaped, mut closed) = (0_usize, false, false, false);
        let mut offset = 0;
        while let Some(byte) = self.source.at(offset) {
            match byte {
                b'\n' if depth == 0 || self.game_begins(offset + 1) => break,
                b'\n' => (in_string, escaped) = (false, false),
                _ if escaped => escaped = false,
                b'\\' => escaped = in_string,
                b'"' => in_string = !in_string,
                _ if in_string => {}
                b'{' | 0xef if depth == 0 && closed => break,
                b'{' | b'[' => depth += 1,
                b'}' | b']' => (depth, closed) = (depth.saturating_sub(1), true),
                _ => {}
            }
            offset += 1;
        }
        self.source.take(offset).to_vec()
    }

    /// Whether the line at `offset` begins a game, rather than going on with a record.
    fn game_begins(&mut self, offset: usize) -> bool {
        if self.source.has(offset, UTF8_MARK) || self.tag_name(offset, false).is_some() {
            return true;
        }
        self.source.at(offset) == Some(b'{') && {
            let end = self.source.find(offset, |byte| byte == b'\n');
            (offset..end).any(|offset| self.source.has(offset, b"\"format\""))
        }
    }
}
