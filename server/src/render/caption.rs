//! The words around the boards: the teams and the score, and each board's number, chips and last move.

use branchess_rules::Side;

use super::{
    Heading,
    board::SIDE,
    canvas::{Canvas, Pen},
    lettering::width,
    scene::Panel,
};

/// More chips than this are only counted.
const MOST_DISCS: u16 = 10;

/// Above a board, whose top left corner is the origin.
pub(super) fn panel(canvas: &mut Canvas, panel: &Panel) {
    const MIDDLE: f32 = -20.0;
    let inks = canvas.inks;
    let pen = Pen { size: 20.0, bold: true, anchor: "start", ink: inks.text };
    canvas.add(format_args!(r#"<rect y="-34" width="28" height="28" rx="5" fill="{}"/>"#, inks.text));
    canvas.text((14.0, MIDDLE), Pen { anchor: "middle", ink: inks.paper, ..pen }, &panel.board.to_string());

    let chips = panel.rating.chips();
    let mut x = 41.0;
    for _ in 0..chips.min(if panel.ended { 1 } else { MOST_DISCS.into() }) {
        x += 9.0;
        chip(canvas, (x, MIDDLE), panel.ended);
    }
    let count = chips.to_string();
    canvas.text((x + 17.0, MIDDLE), pen, &count);

    let room = SIDE - x - 29.0 - pen.size * width(&count, true);
    let (bold, ink) = if panel.ended { (true, inks.text) } else { (false, inks.muted) };
    canvas.fitted((SIDE, MIDDLE), Pen { size: 19.0, bold, anchor: "end", ink }, room, &panel.note);
}

fn chip(canvas: &mut Canvas, (x, y): (f32, f32), spent: bool) {
    let (face, marks, rim) = match (canvas.style.mono, spent) {
        (true, _) => ("#fff", "#000", "#000"),
        (false, true) => ("#999", "#eee", "#666"),
        (false, false) => ("#d9452f", "#fff4ee", "#7a2014"),
    };
    canvas.add(format_args!(
        r#"<g transform="translate({x} {y})" fill="none" stroke="{marks}"><circle r="11.5" fill="{face}" stroke="{rim}"/><circle r="9.5" stroke-width="3" stroke-dasharray="3.6 6.35"/><circle r="6" stroke-width="0.8"/></g>"#
    ));
}

/// The teams on either side of the score, across `room`. It is 70 units high.
pub(super) fn wide_heading(canvas: &mut Canvas, heading: &Heading, room: f32) {
    const MIDDLE: f32 = 18.0;
    let inks = canvas.inks;
    let pen = Pen { size: 30.0, bold: true, anchor: "middle", ink: inks.text };
    let score = format!("{} – {}", heading.score.white, heading.score.black);
    let centre = room / 2.0;
    canvas.text((centre, MIDDLE), pen, &score);
    let mark = pen.size * width(&score, true) / 2.0 + 28.0;
    for (side, way, anchor) in [(Side::White, -1.0, "end"), (Side::Black, 1.0, "start")] {
        side_mark(canvas, (centre + way * mark, MIDDLE), side);
        let (name, start) = (name(canvas, heading, side), mark + 18.0);
        canvas.fitted(
            (centre + way * start, MIDDLE),
            Pen { size: 24.0, anchor, ..pen },
            centre - start,
            &name,
        );
    }
    canvas.text((centre, 54.0), Pen { size: 18.0, bold: false, ink: inks.muted, ..pen }, &heading.standing);
}

/// A line for each team, as wide as one board. It is 90 units high.
pub(super) fn narrow_heading(canvas: &mut Canvas, heading: &Heading) {
    let inks = canvas.inks;
    let pen = Pen { size: 20.0, bold: true, anchor: "start", ink: inks.text };
    for (side, y) in [(Side::White, 12.0), (Side::Black, 42.0)] {
        let (name, score) = (name(canvas, heading, side), &heading.score[side]);
        side_mark(canvas, (14.0, y), side);
        canvas.fitted((38.0, y), pen, SIDE - 50.0 - pen.size * width(score, true), &name);
        canvas.text((SIDE, y), Pen { anchor: "end", ..pen }, score);
    }
    canvas.text((38.0, 71.0), Pen { size: 16.0, bold: false, ink: inks.muted, ..pen }, &heading.standing);
}

fn name(canvas: &Canvas, heading: &Heading, side: Side) -> String {
    canvas.showable(&heading.names[side]).unwrap_or_else(|| side.to_string())
}

fn side_mark(canvas: &mut Canvas, (x, y): (f32, f32), side: Side) {
    let (fill, rim) = (if side == Side::White { "#fff" } else { "#000" }, canvas.inks.muted);
    canvas.add(format_args!(
        r#"<circle cx="{x:.1}" cy="{y}" r="9" fill="{fill}" stroke="{rim}" stroke-width="1.5"/>"#
    ));
}
