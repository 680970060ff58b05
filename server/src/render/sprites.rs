//! The pieces as PNG files, for pages that show bitmaps: an organiser's own, or the built-in art rasterised.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use axum::body::Bytes;
use branchess_protocol::Problem;
use resvg::tiny_skia::Pixmap;
use sha2::{Digest, Sha256};
use shakmaty::Piece;
use tokio::sync::OnceCell;

use super::{
    DrawingPool,
    art::{self, SQUARE},
    raster,
    sprite_names::piece_named,
};

const BUILT_IN_SIDE: u32 = 256;
const LONGEST_SIDE: u32 = 2048;
const MOST_MEBIBYTES: u64 = 2;

pub(crate) struct Sprite {
    pub(crate) png: Bytes,
    /// Changes with the picture.
    pub(crate) digest: String,
}

impl Sprite {
    fn new(png: Vec<u8>) -> Sprite {
        Sprite { digest: hex::encode(&Sha256::digest(&png)[..12]), png: png.into() }
    }
}

/// By default the built-in set, which is drawn when it is first asked for.
#[derive(Default)]
pub(crate) struct Sprites(OnceCell<HashMap<Piece, Sprite>>);

impl Sprites {
    /// Reads and checks all twelve. The error is a phrase that names the file at fault.
    pub(crate) fn from_folder(folder: &Path) -> Result<Sprites, String> {
        let names = file_names(folder).map_err(|error| error.to_string())?;
        let sprites = art::pieces().map(|piece| {
            let what = format!("{} {}", piece.color, art::role_name(piece.role));
            let mut files = names.iter().filter(|name| is_png_of(name, piece));
            match (files.next(), files.next()) {
                (None, _) => {
                    Err(format!("there is no PNG file for the {what}, such as {}.png", art::code(piece)))
                }
                (Some(one), Some(other)) => Err(format!("both {one} and {other} are the {what}")),
                (Some(name), None) => match read(&folder.join(name)) {
                    Ok(png) => Ok((piece, Sprite::new(png))),
                    Err(flaw) => Err(format!("{name} {flaw}")),
                },
            }
        });
        Ok(Sprites(OnceCell::new_with(Some(sprites.collect::<Result<_, _>>()?))))
    }

    /// `name` is such as `wK.png`.
    pub(crate) async fn get(&self, name: &str, pool: &DrawingPool) -> Result<&Sprite, Problem> {
        let all = self.0.get_or_try_init(|| pool.draw(built_in)).await?;
        let found = all.iter().find(|&(&piece, _)| name.strip_suffix(".png") == Some(&art::code(piece)));
        found.map(|(_, sprite)| sprite).ok_or(Problem::NoSuchPiece)
    }
}

fn built_in() -> Result<HashMap<Piece, Sprite>, Problem> {
    let sprites = art::pieces().map(|piece| {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{BUILT_IN_SIDE}" height="{BUILT_IN_SIDE}" viewBox="0 0 {SQUARE} {SQUARE}">{}</svg>"#,
            art::drawing(piece)
        );
        Ok((piece, Sprite::new(raster::png(&svg)?)))
    });
    sprites.collect()
}

fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

/// Hidden files do not count: macOS leaves a `._wK.png` beside each `wK.png` on a memory stick.
fn is_png_of(name: &str, piece: Piece) -> bool {
    name.rsplit_once('.').is_some_and(|(stem, ending)| {
        !name.starts_with('.') && ending.eq_ignore_ascii_case("png") && piece_named(stem) == Some(piece)
    })
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let (mut png, most) = (Vec::new(), MOST_MEBIBYTES << 20);
    let length = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut png));
    if length.map_err(|error| format!("cannot be read: {error}"))? as u64 > most {
        return Err(format!("is larger than {MOST_MEBIBYTES} MiB"));
    }
    // The size is checked first, since decoding sets memory aside for whatever the header claims.
    let header = png.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR").ok_or("is not a PNG image")?;
    if header.as_chunks().0.iter().take(2).any(|&side| u32::from_be_bytes(side) > LONGEST_SIDE) {
        return Err(format!("is more than {LONGEST_SIDE} pixels wide or high"));
    }
    Pixmap::decode_png(&png).map_err(|_| "is damaged or cut short")?;
    Ok(png)
}
