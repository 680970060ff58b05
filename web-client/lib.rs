//! The pages of Branchess. The build script bundles them with Vite, and they are compiled into this crate.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/pages/dist"]
struct Bundle;

/// One file of the bundle.
pub struct File {
    pub bytes: Cow<'static, [u8]>,
    pub content_type: String,
}

/// The file at `path`, such as `index.html`.
pub fn file(path: &str) -> Option<File> {
    let file = Bundle::get(path)?;
    let kind = file.metadata.mimetype();
    let content_type =
        if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() };
    Some(File { bytes: file.data, content_type })
}

macro_rules! from_package {
    ($path:literal) => {
        concat!(env!("OUT_DIR"), "/pages/node_modules/", $path)
    };
}

/// The style sheet that holds the pieces. A rule such as `piece.king.white` has a 45 × 45 SVG as a data URL.
pub const PIECE_ART: &str =
    include_str!(from_package!("@lichess-org/chessground/assets/chessground.cburnett.css"));

/// The preset board colours, as a JSON object such as `{"brown": "f0d9b5-b58863"}`.
pub const BOARD_COLOURS: &str = include_str!("src/features/board/colours.json");

/// DejaVu Sans, as TrueType.
pub static FONT: &[u8] = include_bytes!(from_package!("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"));
pub static BOLD_FONT: &[u8] = include_bytes!(from_package!("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"));
