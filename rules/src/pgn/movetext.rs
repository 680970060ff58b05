//! Moves, marks and brackets, numbered and wrapped.

use std::fmt::{self, Write};

use super::{Mark, result_text};
use crate::{Outcome, Side};

const LINE_WIDTH: usize = 79;

pub(super) enum Token {
    Move { number: u32, side: Side, san: String },
    Mark(Mark),
    Open,
    Close,
}

pub(super) fn write(
    f: &mut fmt::Formatter<'_>,
    tokens: impl IntoIterator<Item = Token>,
    result: Option<Outcome>,
) -> fmt::Result {
    let mut column = 0;
    for word in spell(tokens).chain([result_text(result)]) {
        if column > 0 {
            let fits = column + 1 + word.len() <= LINE_WIDTH;
            f.write_char(if fits { ' ' } else { '\n' })?;
            column = if fits { column + 1 } else { 0 };
        }
        f.write_str(&word)?;
        column += word.len();
    }
    writeln!(f)
}

/// The movetext in pieces that a line break may separate.
fn spell(tokens: impl IntoIterator<Item = Token>) -> impl Iterator<Item = String> {
    let mut after_a_move = false;
    tokens.into_iter().map(move |token| {
        let numbered = !std::mem::replace(&mut after_a_move, matches!(token, Token::Move { .. }));
        match token {
            Token::Move { number, side: Side::White, san } => format!("{number}. {san}"),
            Token::Move { number, san, .. } if numbered => format!("{number}... {san}"),
            Token::Move { san, .. } => san,
            Token::Mark(mark) => format!("{{[%{mark}]}}"),
            Token::Open => "(".to_owned(),
            Token::Close => ")".to_owned(),
        }
    })
}
