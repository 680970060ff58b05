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
