//! Text that is put into a file, a picture or a note, in the language of whoever asked for it.

use std::{collections::HashMap, fmt::Display};

use crate::Side;

/// Translations by their English. The default is English itself.
#[derive(Debug, Clone, Copy, Default)]
pub struct Words(Option<&'static HashMap<String, String>>);

/// A text in the language of some [`Words`]. The catalogues are made from the calls of this macro.
///
/// ```
/// use branchess_rules::{Words, say};
///
/// assert_eq!(say!(Words::default(), "After turn {turn}", turn = 4), "After turn 4");
/// ```
#[macro_export]
macro_rules! say {
    ($words:expr, $english:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $words.fill($english, &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*])
    };
}

impl Words {
    pub fn new(translations: &'static HashMap<String, String>) -> Words {
        Words(Some(translations))
    }

    pub fn is_english(self) -> bool {
        self.0.is_none()
    }

    pub fn side(self, side: Side) -> String {
        match side {
            Side::White => say!(self, "White"),
            Side::Black => say!(self, "Black"),
        }
    }

    /// For [`say!`]. Braces in a value stay as they are.
    #[doc(hidden)]
    pub fn fill(self, english: &'static str, values: &[(&str, &dyn Display)]) -> String {
        let text = self.0.and_then(|all| all.get(english)).map_or(english, String::as_str);
        let parts = text.split(['{', '}']).enumerate().map(|(index, part)| {
            let value = values.iter().find(|(name, _)| index % 2 == 1 && *name == part);
            value.map_or_else(|| part.to_owned(), |(_, value)| value.to_string())
        });
        parts.collect()
    }
}
