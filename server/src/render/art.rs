//! The pieces: the same drawings that the pages use.

use std::{collections::HashMap, sync::LazyLock};

use data_url::DataUrl;
use shakmaty::{Color, Piece, Role};

/// The side of a square, in the units that pieces and everything beside them are drawn in.
pub(super) const SQUARE: f32 = 45.0;

pub(super) fn pieces() -> impl Iterator<Item = Piece> {
    [Color::White, Color::Black]
        .into_iter()
        .flat_map(|color| Role::ALL.into_iter().rev().map(move |role| role.of(color)))
}

pub(super) fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// Such as `wK`.
pub(super) fn code(piece: Piece) -> String {
    format!("{}{}", piece.color.char(), piece.role.upper_char())
}

/// SVG elements that fill one square.
pub(super) fn drawing(piece: Piece) -> &'static str {
    static ALL: LazyLock<HashMap<Piece, String>> =
        LazyLock::new(|| pieces().filter_map(|piece| Some((piece, extract(piece)?))).collect());
    ALL.get(&piece).map_or("", String::as_str)
}

/// A white edge to put under a drawing.
pub(super) fn halo(piece: Piece) -> String {
    drawing(piece).replace(r##"stroke="#000" stroke-width="1.5""##, r##"stroke="#fff" stroke-width="3.5""##)
}

fn extract(piece: Piece) -> Option<String> {
    let selector = format!("piece.{}.{}", role_name(piece.role), piece.color);
    let url = branchess_web::PIECE_ART.split_once(&selector)?.1.split('\'').nth(1)?;
    let svg = String::from_utf8(DataUrl::process(url).ok()?.decode_to_vec().ok()?.0).ok()?;
    Some(svg.split_once('>')?.1.rsplit_once("</svg>")?.0.to_owned())
}
