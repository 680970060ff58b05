//! An SVG being written. It uses attributes and no styles, which the server's content policy would block.

use std::fmt::Display;

use shakmaty::Piece;

use super::{
    Colours, Format, Style,
    art::{self, SQUARE},
    lettering::{self, escape},
};

pub(super) struct Canvas {
    pub(super) style: Style,
    pub(super) inks: Inks,
    body: String,
    /// Those that the body refers to.
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) paper: &'static str,
    pub(super) text: &'static str,
    pub(super) muted: &'static str,
}

impl Inks {
    pub(super) const DARK: Inks = Inks { paper: "#262421", text: "#f2f0ed", muted: "#bab6af" };
    const LIGHT: Inks = Inks { paper: "#fff", text: "#2b2a28", muted: "#64615c" };
    const MONO: Inks = Inks { paper: "#fff", text: "#000", muted: "#000" };
}

/// How a line of text is set.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub(super) size: f32,
    pub(super) bold: bool,
    /// `start`, `middle` or `end`.
    pub(super) anchor: &'a str,
    pub(super) ink: &'a str,
}

impl Canvas {
    pub(super) fn new(style: &Style) -> Canvas {
        let (colours, inks) =
            if style.mono { (Colours::MONO, Inks::MONO) } else { (style.colours, Inks::LIGHT) };
        Canvas { style: Style { colours, ..*style }, inks, body: String::new(), pieces: Vec::new() }
    }

    pub(super) fn add(&mut self, element: impl Display) {
        self.body += &format!("{element}\n");
    }

    /// Draws from the pixel `(x, y)`, in units that make a square `square` pixels wide.
    pub(super) fn at(&mut self, (x, y): (u16, u16), square: u16, draw: impl FnOnce(&mut Canvas)) {
        self.add(format_args!(r#"<g transform="translate({x} {y}) scale({})">"#, f32::from(square) / SQUARE));
        draw(self);
        self.add("</g>");
    }

    pub(super) fn piece(&mut self, (x, y): (f32, f32), piece: Piece) {
        self.pieces.push(piece);
        self.add(format_args!(r##"<use xlink:href="#{}" x="{x}" y="{y}"/>"##, art::code(piece)));
    }

    /// `y` is the middle of a capital letter.
    pub(super) fn text(&mut self, (x, y): (f32, f32), pen: Pen, text: &str) {
        let Pen { size, bold, anchor, ink } = pen;
        let (y, weight) = (y + 0.365 * size, if bold { "bold" } else { "normal" });
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" font-weight="{weight}" text-anchor="{anchor}" fill="{ink}">{}</text>"#,
            escape(text)
        ));
    }

    /// Text that is set smaller, and then cut, to fit in `room`.
    pub(super) fn fitted(&mut self, at: (f32, f32), pen: Pen, room: f32, text: &str) {
        // A little short of the room, so that rounding cuts nothing that was made to fit.
        let size = ((room - 0.5) / lettering::width(text, pen.bold)).clamp(0.7 * pen.size, pen.size);
        self.text(at, Pen { size, ..pen }, &lettering::cut(text, pen.bold, room / size));
    }

    /// An SVG is shown with the viewer's fonts, but a PNG has only ours.
    pub(super) fn showable(&self, name: &str) -> Option<String> {
        let name = lettering::tidy(name);
        if self.style.format == Format::Png { lettering::drawable(&name) } else { Some(name) }
    }

    pub(super) fn finish(self, (width, height): (u16, u16), title: &str) -> String {
        let haloed = self.style.colours.hides_black_pieces();
        let pieces = art::pieces().filter(|piece| self.pieces.contains(piece)).map(|piece| {
            let halo = if haloed && piece.color.is_black() { art::halo(piece) } else { String::new() };
            format!("<g id=\"{}\">{halo}{}</g>\n", art::code(piece), art::drawing(piece))
        });
        let (title, pieces, body) = (escape(title), pieces.collect::<String>(), self.body);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="'DejaVu Sans', Verdana, sans-serif">
<title>{title}</title>
<defs>
<radialGradient id="check"><stop stop-color="#f00"/><stop offset="0.45" stop-color="#e60000" stop-opacity="0.8"/><stop offset="1" stop-color="#e60000" stop-opacity="0"/></radialGradient>
{pieces}</defs>
{body}</svg>
"##
        )
    }
}
