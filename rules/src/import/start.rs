//! What the tags say about how a game starts.

use super::{Note, mended_fen};
use crate::{Refusal, Settings, Tags, Whole, pgn};

/// What programs call ordinary chess in the `Variant` tag.
const CHESS: [&str; 7] =
    ["standard", "chess", "normal", "classical", "fromposition", "standardchess", "none"];

/// The settings of an ordinary game.
pub(super) fn ordinary(tags: &Tags, notes: &mut Vec<Note>) -> Result<Settings, Refusal> {
    if let Some(variant) = tags.known("Variant") {
        let name = variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        if !CHESS.contains(&name.as_str()) {
            return Err(Refusal::ChessVariant { variant: format!("{variant:.40}") });
        }
    }
    let (fen, note) = tags.known("FEN").map(mended_fen).unzip();
    notes.extend(note.flatten());
    Ok(Settings { fen, ..Settings::default() })
}

/// The settings of a game in this project's notation.
pub(super) fn branched(tags: &Tags) -> Result<Settings, Refusal> {
    if let Some(version) = tags.known("Branchess").filter(|&version| version != pgn::VERSION) {
        let (version, supported) = (format!("{version:.20}"), pgn::VERSION.to_owned());
        return Err(Refusal::UnknownPgnNotation { version, supported });
    }
    let whole = |name: &str, default: Whole| match tags.known(name).map(str::parse) {
        None => Ok(default),
        Some(Ok(number)) => Ok(Whole(number)),
        Some(Err(_)) => Err(Refusal::TagIsNotNumber { tag: name.to_owned() }),
    };
    let Settings { chips, boards, fen } = ordinary(tags, &mut Vec::new())?;
    Ok(Settings { chips: whole("Chips", chips)?, boards: whole("Boards", boards)?, fen })
}
