//! Which piece a file of a piece set is, going by its name.

use shakmaty::Piece;

use super::art::{pieces, role_name};

/// `stem` is the name without `.png`: `wK`, `white-king`, `KingW`, `w_king_2x`, `Chess_klt60`, or `K` as in a FEN.
pub(super) fn piece_named(stem: &str) -> Option<Piece> {
    if let Ok(letter) = stem.parse::<char>() {
        return Piece::from_char(letter);
    }
    let stem = stem.to_lowercase();
    let words: Vec<&str> = stem.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let phrases = words.windows(1).chain(words.windows(2)).map(<[&str]>::concat);
    let found =
        phrases.filter_map(|phrase| Some((phrase.len(), pieces().find(|&piece| spells(&phrase, piece))?)));
    // In `set-b-white-king`, the king is likelier than a white bishop.
    found.max_by_key(|&(length, _)| length).map(|(_, piece)| piece)
}

fn spells(phrase: &str, piece: Piece) -> bool {
    // Wikimedia's `lt` and `dt` are light and dark, on a transparent ground.
    let colours = piece.color.fold_wb(["w", "white", "l", "light", "lt"], ["b", "black", "d", "dark", "dt"]);
    let roles = [piece.role.char().to_string(), role_name(piece.role).to_owned()];
    let mut rests =
        colours.iter().flat_map(|colour| [phrase.strip_prefix(colour), phrase.strip_suffix(colour)]);
    rests.any(|rest| roles.iter().any(|role| rest == Some(role)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_namings_are_understood() {
        let letters = |names: &str| -> String {
            names.split(',').map(|name| piece_named(name).map_or('-', Piece::char)).collect()
        };
        assert_eq!(
            letters("wK,wk,WK,kw,K,white-king,King White,whiteKing,w_king_png_128px,Chess_klt60"),
            "K".repeat(10)
        );
        assert_eq!(letters("bN,n,knight_b,black knight (1),Chess_ndt45.svg,DarkKnight"), "n".repeat(6));
        assert_eq!(letters("bb,wb,bw,bk,kb,Chess_blt60,Chess_bdt60,set-b-white-king"), "bBBkkBbK");
        assert_eq!(letters("board,preview,king,white,x,"), "------");
    }
}
