//! The colours of the squares, and the inks that show on them.

use std::{array, collections::BTreeMap, fmt, str::FromStr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rgb([u8; 3]);

const BLACK: Rgb = Rgb([0; 3]);
const WHITE: Rgb = Rgb([255; 3]);
/// For the last move, in order of preference.
const HIGHLIGHTS: [Rgb; 3] = [Rgb([155, 199, 0]), Rgb([255, 220, 0]), Rgb([0, 120, 255])];

impl Rgb {
    fn read(text: &str) -> Option<Rgb> {
        let mut bytes = [0; 3];
        hex::decode_to_slice(text.trim().trim_start_matches('#'), &mut bytes).ok().map(|()| Rgb(bytes))
    }

    fn mixed(self, other: Rgb, percent: u16) -> Rgb {
        Rgb(array::from_fn(|i| {
            let sum = u16::from(self.0[i]) * (100 - percent) + u16::from(other.0[i]) * percent;
            u8::try_from(sum / 100).unwrap_or(u8::MAX)
        }))
    }

    /// As WCAG defines it.
    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|byte| match f32::from(byte) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast(self, other: Rgb) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    fn distance(self, other: Rgb) -> u32 {
        self.0.iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>().isqrt()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", hex::encode(self.0))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Colours {
    light: Rgb,
    dark: Rgb,
}

impl Colours {
    pub(super) const MONO: Colours = Colours { light: WHITE, dark: Rgb([196; 3]) };

    pub(super) fn square(self, light: bool) -> Rgb {
        if light { self.light } else { self.dark }
    }

    /// For a coordinate: the other squares' colour, made darker or lighter until it can be read.
    pub(super) fn ink(self, light: bool) -> Rgb {
        let (ground, other) = (self.square(light), self.square(!light));
        let [near, far] =
            if other.luminance() > ground.luminance() { [WHITE, BLACK] } else { [BLACK, WHITE] };
        let pole = if near.contrast(ground) >= 3.0 { near } else { far };
        (0..10)
            .map(|step| other.mixed(pole, step * 10))
            .find(|ink| ink.contrast(ground) >= 4.5)
            .unwrap_or(pole)
    }

    /// A square of the last move.
    pub(super) fn highlighted(self, light: bool) -> Rgb {
        let shows = |tint: &Rgb| [self.light, self.dark].iter().all(|square| square.distance(*tint) >= 110);
        self.square(light).mixed(HIGHLIGHTS.into_iter().find(shows).unwrap_or(Rgb([255, 0, 160])), 41)
    }

    pub(super) fn hides_black_pieces(self) -> bool {
        [self.light, self.dark].iter().any(|square| square.contrast(BLACK) < 2.5)
    }
}

impl Default for Colours {
    fn default() -> Colours {
        "brown".parse().unwrap_or(Colours::MONO)
    }
}

/// A preset's name, or the light and the dark colour.
impl FromStr for Colours {
    type Err = String;

    fn from_str(text: &str) -> Result<Colours, String> {
        let presets: BTreeMap<&str, &str> =
            serde_json::from_str(branchess_web::BOARD_COLOURS).unwrap_or_default();
        let pair = presets.get(text.to_lowercase().as_str()).unwrap_or(&text).split_once(['-', ',']);
        pair.and_then(|(light, dark)| Some(Colours { light: Rgb::read(light)?, dark: Rgb::read(dark)? }))
            .ok_or_else(|| {
                let names = presets.into_keys().collect::<Vec<_>>().join(", ");
                format!("give one of {names}, or a light and a dark colour such as ffffdd-86a666")
            })
    }
}
