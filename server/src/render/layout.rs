//! Where the boards go. Each starts on a whole pixel, and has squares of whole pixels.

use super::{
    Format, Position, Scene, Size, Style,
    art::SQUARE,
    board,
    canvas::{Canvas, Inks, Pen},
    caption,
    scene::Panel,
};

/// The width and height that sites expect of a link's picture.
pub(crate) const PREVIEW: (u16, u16) = (1200, 630);

/// Rows of boards, each under its caption, measured in pixels.
#[derive(Clone, Copy)]
struct Grid {
    square: u16,
    columns: u16,
}

impl Grid {
    fn gap(self) -> u16 {
        self.square / 2
    }

    fn width(self, boards: u16) -> u16 {
        boards * (8 * self.square + self.gap()) - self.gap()
    }

    /// A caption takes the height of a square.
    fn row_height(self) -> u16 {
        9 * self.square + self.gap() / 2
    }

    /// Each row is centred in `width`.
    fn draw(self, canvas: &mut Canvas, panels: &[Panel], width: u16, top: u16) {
        for (row, panels) in (0..).zip(panels.chunks(self.columns.into())) {
            let left = (width - self.width(count(panels))) / 2;
            for (column, panel) in (0..).zip(panels) {
                let x = left + column * (8 * self.square + self.gap());
                canvas.at((x, top + row * self.row_height() + self.square), self.square, |canvas| {
                    caption::panel(canvas, panel);
                    board::draw(canvas, &panel.position);
                });
            }
        }
    }
}

/// The board alone. Pixels that eight squares cannot share are left clear around it.
pub(super) fn position(position: &Position, style: &Style) -> String {
    let (mut canvas, Size(size)) = (Canvas::new(style), style.size);
    let margin = size % 8 / 2;
    canvas.at((margin, margin), size / 8, |canvas| board::draw(canvas, position));
    canvas.finish((size, size), &format!("Chess position {}", position.pieces))
}

pub(super) fn game(scene: &Scene, style: &Style) -> String {
    let boards = count(&scene.panels);
    let columns = style.columns.map_or(if boards == 4 { 2 } else { 3 }, |columns| columns.0).min(boards);
    let grid = Grid { square: style.size.0 / 8, columns };
    let margin = grid.gap();
    let top = match scene.heading {
        None => 0,
        Some(_) if columns == 1 => margin + 2 * grid.square,
        Some(_) => margin + grid.square * 14 / 9,
    };
    let width = grid.width(columns) + 2 * margin;
    let height = top + boards.div_ceil(columns) * grid.row_height() + margin / 2;

    let mut canvas = Canvas::new(style);
    paper(&mut canvas);
    if let Some(heading) = &scene.heading {
        canvas.at((margin, margin), grid.square, |canvas| match columns {
            1 => caption::narrow_heading(canvas, heading),
            _ => caption::wide_heading(canvas, heading, units(grid.width(columns), grid.square)),
        });
    }
    grid.draw(&mut canvas, &scene.panels, width, top);
    canvas.finish((width, height), &title(scene))
}

/// One row in the middle, where it survives the crop that some sites make.
pub(super) fn preview(scene: &Scene) -> String {
    const MARGIN: u16 = 30;
    /// The heading is drawn at the scale of a square of this size.
    const HEADING: u16 = 68;
    /// The top and the height of the space for boards.
    const STAGE: (u16, u16) = (132, 450);
    let (width, height) = PREVIEW;
    let columns = count(&scene.panels);
    let square = (2 * (width - 2 * MARGIN) / (17 * columns - 1)).min(STAGE.1 / 9);

    let mut canvas =
        Canvas::new(&Style { format: Format::Png, coordinates: Some(false), ..Style::default() });
    canvas.inks = Inks::DARK;
    paper(&mut canvas);
    // Small boards leave room, which goes above the heading as well as below them.
    let spare = STAGE.1 - 9 * square;
    if let Some(heading) = &scene.heading {
        let room = units(width - 2 * MARGIN, HEADING);
        canvas.at((MARGIN, 26 + spare / 3), HEADING, |canvas| caption::wide_heading(canvas, heading, room));
    }
    Grid { square, columns }.draw(&mut canvas, &scene.panels, width, STAGE.0 + spare / 2);
    let pen = Pen { size: 20.0, bold: false, anchor: "middle", ink: Inks::DARK.muted };
    canvas.text((f32::from(width / 2), f32::from(height - 25)), pen, "Business Chess on Branchess");
    canvas.finish(PREVIEW, &title(scene))
}

fn paper(canvas: &mut Canvas) {
    let paper = canvas.inks.paper;
    canvas.add(format_args!(r#"<rect width="100%" height="100%" fill="{paper}"/>"#));
}

fn title(scene: &Scene) -> String {
    let heading =
        scene.heading.iter().map(|heading| format!("{}. {}.", heading.scoreline(), heading.standing));
    let boards = scene.panels.iter().map(|panel| format!("Board {}: {}.", panel.board, panel.rating));
    heading.chain(boards).collect::<Vec<_>>().join(" ")
}

fn count(panels: &[Panel]) -> u16 {
    panels.iter().map(|_| 1).sum()
}

fn units(pixels: u16, square: u16) -> f32 {
    f32::from(pixels) * SQUARE / f32::from(square)
}
