//! From SVG to PNG, with no font but the one inside the binary.

use branchess_protocol::Problem;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree},
};

use super::lettering::faces;

/// A key is an index into [`faces`].
struct BundledFont;

impl FontResolver for BundledFont {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey((font.weight() > 500).into()))
    }

    fn select_fallback(&self, _: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        [FontKey(0), FontKey(1)].into_iter().find(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(*faces().get(usize::try_from(key.0).ok()?)?, 0))
    }
}

pub(super) fn png(svg: &str) -> Result<Vec<u8>, Problem> {
    let drawn = || {
        let resolvers = Resolvers { font: &BundledFont, ..Resolvers::default() };
        let tree = Tree::from_str(svg, &Options::default(), &resolvers).ok()?;
        let size = tree.size().to_int_size();
        let mut pixels = Pixmap::new(size.width(), size.height())?;
        resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
        pixels.encode_png().ok()
    };
    drawn().ok_or(Problem::CannotDraw)
}
