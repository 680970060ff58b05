//! A file's bytes with `\n` for every line end, and with UTF-16 and UTF-32 turned into UTF-8. Other encodings
//! agree with ASCII, and are told apart later, game by game.

use std::io::{self, Read};

/// How many bytes are looked at to tell how wide the characters are.
const WINDOW: usize = 64;
const BLOCK: u64 = 16 * 1024;
pub(super) const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

pub(super) struct Source<R> {
    input: R,
    raw: Vec<u8>,
    raw_used: usize,
    drained: bool,
    /// Unknown before the first byte. It may change later, since files get joined.
    units: Option<Units>,
    after_return: bool,
    text: Vec<u8>,
    text_used: usize,
    /// A failure ends the text, and waits here.
    pub(super) failure: Option<io::Error>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Source<R> {
        Source {
            input,
            raw: Vec::new(),
            raw_used: 0,
            drained: false,
            units: None,
            after_return: false,
            text: Vec::new(),
            text_used: 0,
            failure: None,
        }
    }

    /// The byte that lies `offset` ahead.
    pub(super) fn at(&mut self, offset: usize) -> Option<u8> {
        while self.text_used + offset >= self.text.len() {
            self.convert()?;
        }
        Some(self.text[self.text_used + offset])
    }

    pub(super) fn has(&mut self, offset: usize, bytes: &[u8]) -> bool {
        (offset..).zip(bytes).all(|(offset, &byte)| self.at(offset) == Some(byte))
    }

    /// The first offset, from `offset` on, that holds a `wanted` byte or is the end.
    pub(super) fn find(&mut self, mut offset: usize, mut wanted: impl FnMut(u8) -> bool) -> usize {
        while self.at(offset).is_some_and(|byte| !wanted(byte)) {
            offset += 1;
        }
        offset
    }

    /// Uses up bytes that have been looked at.
    pub(super) fn take(&mut self, count: usize) -> &[u8] {
        let start = self.text_used;
        self.text_used = self.text.len().min(start + count);
        &self.text[start..self.text_used]
    }

    /// Converts a line, or as much of a long one as has been read. `None` at the end.
    fn convert(&mut self) -> Option<()> {
        self.refill();
        if self.text_used > self.text.len() / 2 {
            self.text.drain(..std::mem::take(&mut self.text_used));
        }
        let mut raw = &self.raw[self.raw_used..];
        raw.first()?;
        let units = Units::of(&raw[..raw.len().min(WINDOW)], self.units);
        self.units = Some(units);

        // The last few bytes wait for the next block, so that no character is cut in two.
        let reserve = if self.drained { 0 } else { 3 };
        while raw.len() > reserve {
            let code = units.read(&mut raw);
            let follows_return = std::mem::replace(&mut self.after_return, code == 0x0d);
            match u8::try_from(code) {
                Ok(b'\n') if follows_return => break,
                Ok(b'\n' | b'\r') => {
                    self.text.push(b'\n');
                    break;
                }
                Ok(byte) if units == Units::BYTES => self.text.push(byte),
                _ => {
                    let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
                    self.text.extend(character.encode_utf8(&mut [0; 4]).as_bytes());
                }
            }
            if matches!(raw, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0xef, 0xbb, 0xbf, ..]) {
                break;
            }
        }
        self.raw_used = self.raw.len() - raw.len();
        Some(())
    }

    fn refill(&mut self) {
        if self.drained || self.raw.len() - self.raw_used >= WINDOW {
            return;
        }
        self.raw.drain(..std::mem::take(&mut self.raw_used));
        let read = self.input.by_ref().take(BLOCK).read_to_end(&mut self.raw);
        self.drained = !matches!(read, Ok(1..));
        self.failure = read.err();
    }
}

/// How characters are laid out in bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Units {
    width: usize,
    big_endian: bool,
}

impl Units {
    const BYTES: Units = Units { width: 1, big_endian: false };

    /// The layout of the text that begins with `window`, and follows text in the layout `before`.
    fn of(window: &[u8], before: Option<Units>) -> Units {
        let wide = |width, big_endian| Units { width, big_endian };
        let narrow = before.is_none_or(|before| before == Units::BYTES);
        let text = window.trim_ascii_start();
        match *window {
            _ if [UTF8_MARK, b"[Event", b"{\"format"].iter().any(|start| text.starts_with(start)) => {
                Units::BYTES
            }
            // In Windows-1251 these two are letters, but then no zero byte is near.
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] if before == Some(Units::BYTES) && !window.contains(&0) => {
                Units::BYTES
            }
            [0xff, 0xfe, 0, 0, ..] => wide(4, false),
            [0, 0, 0xfe, 0xff, ..] => wide(4, true),
            [0xff, 0xfe, ..] => wide(2, false),
            [0xfe, 0xff, ..] => wide(2, true),
            // Without a mark, the zero bytes of ASCII characters tell.
            [1..=0xff, 0, 0, 0, 1..=0xff, 0, 0, 0, ..] if narrow => wide(4, false),
            [0, 0, 0, 1..=0xff, 0, 0, 0, 1..=0xff, ..] if narrow => wide(4, true),
            [1..=0xff, 0, 1..=0xff, 0, ..] if narrow => wide(2, false),
            [0, 1..=0xff, 0, 1..=0xff, ..] if narrow => wide(2, true),
            // A file may begin with a title in another script, whose high bytes are as rare in other text.
            [_, 0..=8, _, 0..=8, ..] if before.is_none() => wide(2, false),
            [0..=8, _, 0..=8, _, ..] if before.is_none() => wide(2, true),
            _ => before.unwrap_or(Units::BYTES),
        }
    }

    /// Takes a byte, or a whole character if the units are wider.
    fn read(self, raw: &mut &[u8]) -> u32 {
        let first = self.unit(raw);
        if self.width == 2 && (0xd800..0xdc00).contains(&first) && self.unit(&mut { *raw }) >> 10 == 0x37 {
            return 0x10000 + ((first & 0x3ff) << 10 | self.unit(raw) & 0x3ff);
        }
        first
    }

    fn unit(self, raw: &mut &[u8]) -> u32 {
        let (bytes, rest) = raw.split_at(self.width.min(raw.len()));
        *raw = rest;
        let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        if self.big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    }
}
