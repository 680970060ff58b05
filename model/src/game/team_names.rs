//! What a team without a name of its own is called. The pages know these names, and translate them.

use branchess_protocol::Setup;
use branchess_rules::{BySide, Side, Words, say};

/// With a name for each computer team and each crowd that was given none.
pub(crate) fn shown_names(
    Setup { names, computer, crowd, .. }: &Setup,
    words: Words,
) -> BySide<Option<String>> {
    let given = |side: Side| match (side, computer[side]) {
        (_, Some(level)) if computer[!side].is_none() => {
            Some(say!(words, "Computer, level {level}", level = level))
        }
        (Side::White, Some(_)) => Some(say!(words, "White computer")),
        (Side::Black, Some(_)) => Some(say!(words, "Black computer")),
        _ if !crowd[side] => None,
        _ if !crowd[!side] => Some(say!(words, "The crowd")),
        (Side::White, None) => Some(say!(words, "White crowd")),
        (Side::Black, None) => Some(say!(words, "Black crowd")),
    };
    BySide::from_fn(|side| names[side].clone().or_else(|| given(side)))
}
