//! What the tags say about how a game starts.

use shakmaty::{CastlingMode, Chess, EnPassantMode, PositionError, fen::Fen};

use super::{Note, mend};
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
    let fen = tags
        .known("FEN")
        .map(|fen| mend::plain_characters(fen).split_whitespace().collect::<Vec<_>>().join(" "));
    let mended = fen.as_deref().and_then(without_false_rights);
    notes.extend(mended.is_some().then_some(Note::FalseRightsInFen));
    Ok(Settings { fen: mended.or(fen), ..Settings::default() })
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

/// Position editors often leave `KQkq` standing. `None` unless that is all that is wrong.
fn without_false_rights(fen: &str) -> Option<String> {
    let fen: Fen = fen.parse().ok()?;
    if fen.clone().into_position::<Chess>(CastlingMode::Chess960).is_ok() {
        return None;
    }
    let error = fen.into_position::<Chess>(CastlingMode::Standard).err()?;
    let position =
        error.ignore_invalid_castling_rights().or_else(PositionError::ignore_invalid_ep_square).ok()?;
    Some(Fen::from_position(&position, EnPassantMode::Legal).to_string())
}
