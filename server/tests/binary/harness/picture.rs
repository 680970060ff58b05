use resvg::{tiny_skia::Pixmap, usvg::roxmltree::Document};

use super::Server;

#[derive(PartialEq)]
pub(crate) struct Png(Pixmap);

impl Png {
    pub(crate) fn decode(bytes: &[u8]) -> Png {
        Png(Pixmap::decode_png(bytes).unwrap())
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        (self.0.width(), self.0.height())
    }

    /// As `rrggbbaa`.
    pub(crate) fn at(&self, x: u32, y: u32) -> String {
        let pixel = self.0.pixel(x, y).unwrap();
        hex::encode([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.0.pixels().iter().any(|pixel| pixel.red() != pixel.green() || pixel.green() != pixel.blue())
    }
}

/// What is in a well-formed SVG.
#[derive(Debug)]
pub(crate) struct Svg {
    pub(crate) texts: Vec<String>,
    /// Each board's pieces as they are seen, row by row, in the letters of a FEN with a dot for none.
    pub(crate) boards: Vec<String>,
}

impl Svg {
    pub(crate) fn parse(text: &str) -> Svg {
        let document = Document::parse(text).unwrap();
        let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
        let boards =
            named("g").filter(|group| group.children().any(|node| node.has_tag_name("use"))).map(|group| {
                let mut squares = ['.'; 64];
                for piece in group.children().filter(|node| node.has_tag_name("use")) {
                    let id = &piece.attribute(("http://www.w3.org/1999/xlink", "href")).unwrap()[1..];
                    assert!(
                        named("g").any(|art| art.attribute("id") == Some(id) && art.has_children()),
                        "{id}"
                    );
                    let [column, row] =
                        ["x", "y"].map(|axis| piece.attribute(axis).unwrap().parse::<usize>().unwrap() / 45);
                    let letter = id.chars().last().unwrap();
                    squares[8 * row + column] =
                        if id.starts_with('w') { letter } else { letter.to_ascii_lowercase() };
                }
                squares.chunks(8).map(String::from_iter).collect::<Vec<_>>().join("/")
            });
        Svg {
            texts: named("text").filter_map(|node| node.text()).map(str::to_owned).collect(),
            boards: boards.collect(),
        }
    }
}

impl Server {
    pub(crate) async fn png(&self, path: &str) -> Png {
        Png::decode(&self.picture(path, "image/png").await)
    }

    pub(crate) async fn svg(&self, path: &str) -> Svg {
        Svg::parse(str::from_utf8(&self.picture(path, "image/svg+xml").await).unwrap())
    }

    async fn picture(&self, path: &str, kind: &str) -> Vec<u8> {
        let answer = self.fetch(path, &[]).await;
        assert_eq!(
            (answer.status().as_u16(), answer.headers()["content-type"].to_str().unwrap()),
            (200, kind)
        );
        answer.bytes().await.unwrap().into()
    }
}
