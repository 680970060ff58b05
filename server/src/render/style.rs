//! What can be chosen about a diagram. The command line and the routes read it the same way.

use std::{ops::RangeInclusive, str::FromStr};

use serde::Deserialize;
use utoipa::ToSchema;

use super::Colours;

/// Below this size, coordinates are too small to read.
const LEGIBLE: u16 = 200;

#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    pub(crate) format: Format,
    /// Black is at the bottom.
    pub(crate) flip: bool,
    /// Without colour, for print.
    pub(crate) mono: bool,
    pub(crate) size: Size,
    pub(crate) colours: Colours,
    pub(crate) coordinates: Option<bool>,
    pub(crate) columns: Option<Columns>,
}

impl Style {
    pub(super) fn has_coordinates(&self) -> bool {
        self.coordinates.unwrap_or(self.size.0 >= LEGIBLE || self.format == Format::Text)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    #[default]
    Svg,
    Png,
    Text,
}

impl Format {
    pub(crate) fn content_type(self) -> &'static str {
        match self {
            Format::Svg => "image/svg+xml",
            Format::Png => "image/png",
            Format::Text => "text/plain; charset=utf-8",
        }
    }
}

/// The side of one board, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Size(pub(super) u16);

impl Default for Size {
    fn default() -> Size {
        Size(400)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Size, String> {
        within(text, &(64..=1024)).map(Size)
    }
}

/// How many boards stand in a row.
#[derive(Clone, Copy)]
pub(crate) struct Columns(pub(super) u16);

impl FromStr for Columns {
    type Err = String;

    fn from_str(text: &str) -> Result<Columns, String> {
        within(text, &(1..=5)).map(Columns)
    }
}

fn within(text: &str, range: &RangeInclusive<u16>) -> Result<u16, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
}
