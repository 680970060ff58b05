//! Reading games from a file as people really save them: records, this project's PGN and ordinary PGN.
//!
//! Bytes become [`text`], which is [`split`] into games. A PGN game's movetext is rewritten ([`mend`]), parsed by
//! `pgn-reader` ([`tree`]) and played ([`ordinary`], [`branched`]), each move found by its [`spelling`].

mod branched;
mod mend;
mod moves;
mod note;
mod ordinary;
mod position;
mod spelling;
mod split;
mod start;
mod text;
mod tree;

use std::io::{self, Read};

use serde::Deserialize;

pub use self::{
    note::{Alphabet, Note},
    position::{mended_fen, plain_fen},
    text::{Encoding, decode},
};
use self::{
    split::{LOOKAHEAD, Part, PgnGame},
    text::TextReader,
    tree::Tree,
};
use crate::{BySide, Game, Record, RecordError, Refusal, Tags};

/// The games in a file, one at a time, so that its size does not matter. A bad game does not affect the others.
///
/// ```
/// use branchess_rules::GameFile;
///
/// let file = b"[White \"R\xe9ti\"]\r\n\r\n1.Nf3!? d5 1/2";
/// for written in GameFile::new(&file[..], None) {
///     let imported = written?.read();
///     assert_eq!(imported.tags.known("White"), Some("Réti"));
///     assert_eq!(imported.game?.state().score.white.to_string(), "5");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GameFile<R> {
    reader: TextReader<R>,
    /// Decoded text, of which the first `used` bytes have been split.
    buffer: String,
    used: usize,
    latest: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Record,
    Pgn,
}

/// One game of a file, not yet played through.
pub struct WrittenGame(Part);

/// What a game in a file turned out to be.
#[derive(Debug)]
pub struct Imported {
    pub game: Result<Game, RecordError>,
    pub tags: Tags,
    /// It is PGN of ordinary chess: one branch, whose variations are commentary.
    pub ordinary: bool,
    pub notes: Vec<Note>,
}

impl<R: Read> GameFile<R> {
    /// Without an `encoding`, it is guessed. A byte-order mark overrides both.
    pub fn new(input: R, encoding: Option<Encoding>) -> GameFile<R> {
        GameFile { reader: TextReader::new(input, encoding), buffer: String::new(), used: 0, latest: None }
    }

    /// The encoding used so far. ASCII counts as UTF-8.
    pub fn encoding(&self) -> Encoding {
        self.reader.encoding()
    }

    /// Titles and remarks around PGN games are skipped. Anywhere else they count as one bad game.
    fn next_game(&mut self) -> io::Result<Option<Part>> {
        let mut other = false;
        while let Some((part, end)) = self.peek()? {
            if other && matches!(part, Some(Part::Record(_))) {
                break;
            }
            self.used = end;
            match part {
                None => continue,
                Some(Part::Other) => {
                    other = self.latest != Some(Format::Pgn);
                    continue;
                }
                Some(Part::Record(_)) => self.latest = Some(Format::Record),
                Some(Part::Pgn(_)) => self.latest = Some(Format::Pgn),
            }
            return Ok(part);
        }
        Ok(other.then_some(Part::Other))
    }

    /// Reads on until the next part lies wholly in the buffer. `None` at the end of the file.
    fn peek(&mut self) -> io::Result<Option<(Option<Part>, usize)>> {
        loop {
            let (buffer, at_end) = (&self.buffer, self.reader.at_end);
            if self.used < buffer.len() {
                let (part, end) = split::next_part(buffer, self.used, self.latest == Some(Format::Record));
                if at_end || end + LOOKAHEAD < buffer.len() {
                    return Ok(Some((part, end)));
                }
            } else if at_end {
                return Ok(None);
            }
            // One character stays, to tell whether the next part starts a line.
            let kept = buffer[..self.used].trim_end_matches([' ', '\t']).char_indices().next_back();
            self.used -= self.buffer.drain(..kept.map_or(0, |(at, _)| at)).as_str().len();
            // Doubling keeps the time linear in the length of a long game.
            let wanted = 2 * self.buffer.len().max(LOOKAHEAD);
            while self.buffer.len() < wanted && !self.reader.at_end {
                self.buffer += &self.reader.read_block()?;
            }
        }
    }
}

impl<R: Read> Iterator for GameFile<R> {
    type Item = io::Result<WrittenGame>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().map(|part| part.map(WrittenGame)).transpose()
    }
}

impl WrittenGame {
    pub fn read(self) -> Imported {
        let (game, tags) = match self.0 {
            Part::Pgn(game) => return read_pgn(game),
            Part::Record(text) => (Record::replay(&text), names_in(&text).unwrap_or_default()),
            Part::Other => (Err(Refusal::NeitherRecordNorPgn.into()), Tags::default()),
        };
        Imported { game, tags, ordinary: false, notes: Vec::new() }
    }
}

/// The teams of a record that names them beside its `log`.
fn names_in(record: &str) -> Option<Tags> {
    #[derive(Deserialize)]
    struct Named {
        names: BySide<Option<String>>,
    }

    // Most records have none, and are not read a second time.
    if !record.contains("\"names\"") {
        return None;
    }
    let Named { names } = serde_json::from_str(record).ok()?;
    let tags = [("White", names.white), ("Black", names.black)];
    Some(tags.into_iter().filter_map(|(tag, name)| Some((tag, name?))).collect())
}

fn read_pgn(written: PgnGame) -> Imported {
    let tree = Tree::parse(&written);
    let undecoded = written.tags.iter().find(|(_, value)| value.contains(char::REPLACEMENT_CHARACTER));
    let mut notes = Vec::from_iter(undecoded.map(|(tag, _)| Note::UndecodedTag { tag: tag.clone() }));
    let tags: Tags = written.tags.into_iter().collect();
    let ordinary = tags.known("Branchess").is_none();
    let game = if ordinary {
        ordinary::play(&tree, &tags, written.result, &mut notes)
    } else {
        branched::play(&tree, &tags)
    };
    Imported { game, tags, ordinary, notes }
}
