//! The rules of Business Chess: one chess game that branches across up to five boards.
//!
//! Everything here is a pure function of its arguments: no files or sockets, no tasks, no wall clock.
//!
//! ```
//! use branchess_rules::{Entry, Game, Settings, json};
//!
//! let mut game = Game::new(Settings::default())?;
//! let turn = json::from_str(r#"{"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}}"#)?;
//! game.play(&Entry::Turn(turn))?;
//!
//! let ratings: Vec<u32> = game.live().map(|branch| branch.rating.chips()).collect();
//! assert_eq!(ratings, [6, 4]);
//! # Ok::<(), branchess_rules::Refusal>(())
//! ```

mod board;
mod branch;
mod clock;
mod game;
mod import;
pub mod json;
mod line;
mod pgn;
mod record;
mod refusal;
mod resolve;
mod score;
mod search;
mod settings;
mod side;
mod state;
mod table;
mod turn;
mod words;

pub use board::Board;
pub use branch::{Branch, BranchId, Status};
pub use clock::{Clock, Millis, TimeControl};
pub use game::{Checked, Game};
pub use import::{Alphabet, Encoding, GameFile, Imported, Note, WrittenGame, decode, mended_fen, plain_fen};
pub use line::{BadMove, Line};
pub use pgn::{Pgn, Ruled, Tags};
pub use record::{Adjudication, Entry, Record, RecordError};
pub use refusal::{Code, MoveNumber, PgnFlaw, PgnPlace, PositionEnding, PositionFlaw, Refusal};
pub use score::{Outcome, Points, Rating};
pub use search::{Basis, Verdict};
pub use settings::Settings;
pub use side::{BySide, Side};
pub use state::State;
pub use turn::{ByBoard, Pass, Select, Split, Turn, Whole};
pub use words::Words;
