use std::{cmp::Ordering, fmt, ops::AddAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{BySide, Side};

/// The chips on a branch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Rating(pub(crate) u32);

impl Rating {
    pub fn chips(self) -> u32 {
        self.0
    }
}

/// Reads as "1 chip" or "4 chips".
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} chip{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

/// Points, such as `6.5`: always a whole number of halves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(value_type = f64))]
pub struct Points(u32);

impl Points {
    pub fn halves(self) -> u32 {
        self.0
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        f64::from(points.0) / 2.0
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        self.0 += other.0;
    }
}

/// `6.5`, or with `{:#}` as the pages have it: `6½`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 2, self.0.is_multiple_of(2), f.alternate()) {
            (whole, true, _) => write!(f, "{whole}"),
            (whole, false, false) => write!(f, "{whole}.5"),
            (0, false, true) => f.write_str("½"),
            (whole, false, true) => write!(f, "{whole}½"),
        }
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(2) {
            serializer.serialize_u32(self.0 / 2)
        } else {
            serializer.serialize_f64((*self).into())
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Points, D::Error> {
        let halves = f64::deserialize(deserializer)? * 2.0;
        // A number that does not fit becomes the largest, which whoever takes a score refuses in plain words.
        if halves > f64::from(u32::MAX) {
            return Ok(Points(u32::MAX));
        }
        halves.to_string().parse().map(Points).map_err(|_| de::Error::custom("points come in halves"))
    }
}

/// The chess result of one branch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub enum Outcome {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
}

impl Outcome {
    /// Who has the higher sum.
    pub fn of(score: BySide<Points>) -> Outcome {
        match score.white.cmp(&score.black) {
            Ordering::Greater => Outcome::WhiteWins,
            Ordering::Less => Outcome::BlackWins,
            Ordering::Equal => Outcome::Draw,
        }
    }

    pub(crate) fn won_by(side: Side) -> Outcome {
        match side {
            Side::White => Outcome::WhiteWins,
            Side::Black => Outcome::BlackWins,
        }
    }

    /// Result times rating.
    pub fn points(self, side: Side, rating: Rating) -> Points {
        match self {
            Outcome::Draw => Points(rating.0),
            won if won == Outcome::won_by(side) => Points(2 * rating.0),
            _ => Points(0),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
