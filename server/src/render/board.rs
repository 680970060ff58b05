//! The squares and pieces of one board.

use shakmaty::{File, Rank, Square};

use super::{
    Position,
    art::SQUARE,
    canvas::{Canvas, Pen},
};

pub(super) const SIDE: f32 = 8.0 * SQUARE;

/// Columns and rows count from the top left.
pub(super) fn square_at(column: u8, row: u8, flip: bool) -> Square {
    let square = Square::from_coords(File::new(column.into()), Rank::new((7 - row).into()));
    if flip { square.rotate_180() } else { square }
}

pub(super) fn draw(canvas: &mut Canvas, position: &Position) {
    let style = canvas.style;
    let places = (0..8).flat_map(|row| (0..8).map(move |column| (column, row)));
    let squares = places.map(|(column, row)| {
        (square_at(column, row, style.flip), (f32::from(column) * SQUARE, f32::from(row) * SQUARE))
    });

    canvas.add(r#"<g shape-rendering="crispEdges">"#);
    for (square, at) in squares.clone() {
        if !style.mono && position.last_move.contains(&square) {
            fill(canvas, at, &style.colours.highlighted(square.is_light()).to_string());
        } else {
            fill(canvas, at, &style.colours.square(square.is_light()).to_string());
        }
    }
    if style.mono {
        outline(canvas, (0.0, 0.0), SIDE);
        for (_, at) in squares.clone().filter(|(square, _)| position.last_move.contains(square)) {
            outline(canvas, at, SQUARE);
        }
    }
    canvas.add("</g>");

    for (square, at) in squares {
        if !style.mono && position.checks().any(|king| king == square) {
            fill(canvas, at, "url(#check)");
        }
        if let Some(piece) = position.pieces.piece_at(square) {
            canvas.piece(at, piece);
        }
    }
    if style.has_coordinates() {
        coordinates(canvas);
    }
}

fn fill(canvas: &mut Canvas, (x, y): (f32, f32), paint: &str) {
    canvas.add(format_args!(r#"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{paint}"/>"#));
}

/// A black line just inside a square.
fn outline(canvas: &mut Canvas, (x, y): (f32, f32), side: f32) {
    let (x, y, side) = (x + 0.9, y + 0.9, side - 1.8);
    canvas.add(format_args!(
        r##"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="none" stroke="#000" stroke-width="1.8" shape-rendering="auto"/>"##
    ));
}

/// In the corners of the squares, as on the pages: files along the bottom, and ranks down the right.
fn coordinates(canvas: &mut Canvas) {
    let style = canvas.style;
    // Clear of the line round a board without colour.
    let inset = if style.mono { 2.6 } else { 1.2 };
    for step in 0..8 {
        let along = f32::from(step) * SQUARE;
        let (bottom, right) = (square_at(step, 7, style.flip), square_at(7, step, style.flip));
        for (square, name, at, anchor) in [
            (bottom, bottom.file().char(), (along + inset, SIDE - 4.2 - inset), "start"),
            (right, right.rank().char(), (SIDE - inset, along + 3.8 + inset), "end"),
        ] {
            let ink =
                if style.mono { "#000".to_owned() } else { style.colours.ink(square.is_light()).to_string() };
            canvas.text(at, Pen { size: 8.0, bold: true, anchor, ink: &ink }, &name.to_string());
        }
    }
}
