//! A turn as a team writes it. Nothing here is known to be legal yet.

use std::{collections::BTreeMap, fmt, marker::PhantomData, ops::RangeInclusive};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, MapAccess, Unexpected, Visitor},
};

use crate::json;

/// What a team does with every live branch. All of it takes effect, or none.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Turn {
    /// A move for each board, in SAN or UCI.
    #[serde(default, skip_serializing_if = "ByBoard::is_empty")]
    #[cfg_attr(feature = "schema", schema(value_type = BTreeMap<String, String>))]
    pub moves: ByBoard<String>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::optional_object")]
    pub select: Option<Select>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::optional_object")]
    pub split: Option<Split>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::optional_object")]
    pub pass: Option<Pass>,
    /// Boards resigned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resign: Vec<Whole>,
    /// Boards where a draw is accepted or claimed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draw: Vec<Whole>,
    /// Boards, as they stand after the Branching, where the move comes with a draw offer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offer_draw: Vec<Whole>,
}

impl Turn {
    /// How many moves the turn makes, the second move of a Branching included.
    pub fn move_count(&self) -> usize {
        self.moves.0.len() + usize::from(self.split.is_some())
    }
}

/// Selection: the opponents score the branch on `board`, and its chips are dealt to the boards in `to`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Select {
    pub board: Whole,
    #[cfg_attr(feature = "schema", schema(value_type = BTreeMap<String, Whole>))]
    pub to: ByBoard<Whole>,
}

/// Branching: a second `move` on `board` goes to the lowest free board, with `rating` of the chips.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Split {
    pub board: Whole,
    pub r#move: String,
    pub rating: Whole,
}

/// Passing: one chip changes branch. The boards are named as they stand after the Branching.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Pass {
    pub from: Whole,
    pub to: Whole,
}

/// A whole number of any size: one that is out of range is for its rule to refuse, not for the parser.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Whole(pub i64);

impl Whole {
    /// The number, if it lies in `range`.
    pub fn within<T: TryFrom<i64> + PartialOrd>(self, range: RangeInclusive<T>) -> Option<T> {
        T::try_from(self.0).ok().filter(|number| range.contains(number))
    }

    /// Reads an object's key. Only the plain spelling counts, so that `"1"` and `"01"` cannot both name a board.
    fn from_key(key: &str) -> Option<Whole> {
        let digits = key.strip_prefix('-').unwrap_or(key);
        let plain =
            key == "0" || (digits.starts_with(|c| c != '0') && digits.bytes().all(|b| b.is_ascii_digit()));
        plain.then(|| Whole(key.parse().unwrap_or(i64::MAX)))
    }
}

impl fmt::Display for Whole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Whole, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)?.as_f64().unwrap_or(f64::NAN);
        if number.fract() != 0.0 {
            return Err(de::Error::invalid_value(Unexpected::Float(number), &"a whole number"));
        }
        #[expect(clippy::cast_possible_truncation, reason = "saturates, far outside any rule's range")]
        Ok(Whole(number as i64))
    }
}

/// An object whose keys are board numbers, each at most once.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct ByBoard<T>(pub BTreeMap<Whole, T>);

impl<T> ByBoard<T> {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ByBoard<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Boards<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Boards<T> {
            type Value = ByBoard<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object with board numbers as keys")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<ByBoard<T>, A::Error> {
                let mut boards = BTreeMap::new();
                while let Some((key, value)) = map.next_entry::<String, T>()? {
                    let board = Whole::from_key(&key)
                        .ok_or_else(|| de::Error::invalid_value(Unexpected::Str(&key), &"a board number"))?;
                    if boards.insert(board, value).is_some() {
                        return Err(de::Error::custom(format_args!("board {key} is named twice")));
                    }
                }
                Ok(ByBoard(boards))
            }
        }

        deserializer.deserialize_map(Boards(PhantomData))
    }
}
