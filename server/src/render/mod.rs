//! Diagrams: a position, or a game's boards, as SVG, PNG or text. A PNG is the SVG, rasterised.

mod art;
mod board;
mod canvas;
mod caption;
mod colours;
mod layout;
mod lettering;
mod pool;
mod raster;
mod scene;
mod sprite_names;
mod sprites;
mod style;
mod text;

pub(crate) use self::{
    colours::Colours,
    layout::PREVIEW,
    lettering::escape,
    pool::DrawingPool,
    scene::{Heading, Position, Scene},
    sprites::Sprites,
    style::{Columns, Format, Size, Style},
};
use branchess_protocol::Problem;

pub(crate) fn position(position: &Position, style: &Style) -> Result<Vec<u8>, Problem> {
    finish(style, || layout::position(position, style), || text::position(position, style))
}

pub(crate) fn game(scene: &Scene, style: &Style) -> Result<Vec<u8>, Problem> {
    finish(style, || layout::game(scene, style), || text::game(scene, style))
}

/// The PNG that goes with a link to the game.
pub(crate) fn preview(scene: &Scene) -> Result<Vec<u8>, Problem> {
    raster::png(&layout::preview(scene))
}

fn finish(style: &Style, svg: impl Fn() -> String, text: impl Fn() -> String) -> Result<Vec<u8>, Problem> {
    match style.format {
        Format::Svg => Ok(svg().into()),
        Format::Png => raster::png(&svg()),
        Format::Text => Ok(text().into()),
    }
}
