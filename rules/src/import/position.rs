//! A position as people paste it.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;
use shakmaty::{CastlingMode, Chess, EnPassantMode, PositionError, fen::Fen};

use super::{
    Note,
    mend::{pattern, plain_characters},
};

/// The FEN in a FEN from a document, an EPD line, or the address of lichess's editor or analysis board. Only its
/// spelling changes, and it is not checked.
///
/// ```
/// let fen = branchess_rules::plain_fen("https://lichess.org/editor/4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1?color=white");
/// assert_eq!(fen, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
/// ```
pub fn plain_fen(pasted: &str) -> String {
    static ADDRESS: LazyLock<Regex> = pattern!(
        r"\A(?:https?://)?(?:www\.)?lichess\.org/(?:editor|analysis)(?:/standard|/fromPosition)?/?(?:\?fen=)?([^?&#]*)"
    );
    static OPERATIONS: LazyLock<Regex> = pattern!(r"\A((?:\S+ +){{4}}(?:[0-9]+ +){{0,2}})([A-Za-z].*)");
    static COUNTERS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        ["hmvc", "fmvn"]
            .map(|name| Regex::new(&format!("(?:^|;) *{name} +([0-9]+)")).expect("the pattern is valid"))
    });

    let mut text = plain_characters(pasted).trim_matches([' ', '"', '“', '”', ';']).to_owned();
    if let Some(address) = ADDRESS.captures(&text) {
        text = percent_decode_str(&address[1]).decode_utf8_lossy().replace(['_', '+'], " ");
    }
    if let Some(line) = OPERATIONS.captures(&text) {
        let counter = |index: usize, usual| {
            COUNTERS[index].captures(&line[2]).map_or(String::from(usual), |found| found[1].to_owned())
        };
        let fields = line[1].split_whitespace().map(str::to_owned);
        let counters = [counter(0, "0"), counter(1, "1")].into_iter().skip(fields.clone().count() - 4);
        text = fields.chain(counters).collect::<Vec<_>>().join(" ");
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// As [`plain_fen`], and without rights that the position cannot have, of which the note tells.
pub fn mended_fen(pasted: &str) -> (String, Option<Note>) {
    let fen = plain_fen(pasted);
    without_false_rights(&fen).map_or((fen, None), |mended| (mended, Some(Note::FalseRightsInFen)))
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
