//! Reading games from a file as people really save them: records, this project's PGN and ordinary PGN.
//!
//! Bytes become text with plain line ends ([`source`]), the text becomes pieces ([`pieces`], [`words`]), and
//! the pieces are gathered into one game at a time ([`gather`], [`sheet`]). Its moves are respelled in
//! standard form ([`spelling`]), parsed ([`tree`]), and played ([`ordinary`], [`branched`]).

mod branched;
mod charset;
mod gather;
mod head;
mod moves;
mod note;
mod ordinary;
mod pieces;
mod plain;
mod sheet;
mod source;
mod spelling;
mod tree;
mod words;

use std::io::{self, Read};

use self::{gather::Gatherer, sheet::Sheet};
pub use self::{
    note::{Alphabet, Note},
    plain::plain_text,
};
use crate::{Game, Record, RecordError, Refusal, Tags};

/// The games in a file, one at a time, so that its size does not matter. A bad game spoils only itself.
///
/// ```
/// use branchess_rules::GameFile;
///
/// let file = b"[White \"R\xe9ti\"]\r\n\r\n1.Nf3!? d5 \xbd-\xbd";
/// for written in GameFile::new(&file[..]) {
///     let imported = written?.read();
///     assert_eq!(imported.tags.known("White"), Some("Réti"));
///     assert_eq!(imported.game?.state().score.white.to_string(), "5");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GameFile<R>(Gatherer<R>);

/// One game of a file, not yet played through.
pub struct WrittenGame(Written);

enum Written {
    Record(Vec<u8>),
    Pgn(Sheet),
    /// Text that belongs to no PGN game.
    Stray,
}

/// What a game in a file turned out to be.
#[derive(Debug)]
pub struct Imported {
    pub game: Result<Game, RecordError>,
    pub tags: Tags,
    /// It is PGN of ordinary chess: one branch, whose variations are commentary.
    pub ordinary: bool,
    /// Where the game differs from what the file says.
    pub notes: Vec<Note>,
}

impl<R: Read> GameFile<R> {
    pub fn new(input: R) -> GameFile<R> {
        GameFile(Gatherer::new(input))
    }
}

impl<R: Read> Iterator for GameFile<R> {
    type Item = io::Result<WrittenGame>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next_game().map(|written| written.map(WrittenGame)).transpose()
    }
}

impl WrittenGame {
    pub fn read(self) -> Imported {
        let game = match self.0 {
            Written::Pgn(sheet) => return read_pgn(&sheet),
            Written::Record(text) => Record::replay(&String::from_utf8_lossy(&text)),
            Written::Stray => Err(Refusal::NeitherRecordNorPgn.into()),
        };
        Imported { game, tags: Tags::default(), ordinary: false, notes: Vec::new() }
    }
}

fn read_pgn(sheet: &Sheet) -> Imported {
    let (tags, mut notes) = (sheet.tags(), Vec::new());
    let ordinary = tags.known("Branchess").is_none();
    let game = if ordinary { ordinary::play(sheet, &tags, &mut notes) } else { branched::play(sheet, &tags) };
    Imported { game, tags, ordinary, notes }
}
