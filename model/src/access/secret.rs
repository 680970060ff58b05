//! Tokens, invites and the codes on team cards.

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::context::Context;

/// No two of them look alike.
const CODE_LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 8;

/// A secret's SHA-256. Secrets are compared in this form, so the time that a comparison takes gives nothing away.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(secret: &str) -> Digest {
        Digest(hex::encode(Sha256::digest(secret)))
    }
}

/// 128 random bits, in hexadecimal.
pub(crate) fn fresh(context: &Context) -> String {
    format!("{:032x}", (context.random)())
}

/// A secret of the same form, which only those who know all of `parts` can work out.
pub(super) fn derived(parts: &[&str]) -> String {
    hex::encode(&Sha256::digest(parts.join("\n"))[..16])
}

/// A number that stands for `parts`, and does not give them away.
pub(crate) fn number(parts: &[&str]) -> u64 {
    Sha256::digest(parts.join("\n")).iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
}

pub(crate) fn fresh_code(context: &Context) -> String {
    let base = CODE_LETTERS.len() as u128;
    let digits = std::iter::successors(Some((context.random)()), |rest| Some(rest / base));
    let letter = |rest: u128| char::from(CODE_LETTERS[usize::try_from(rest % base).unwrap_or_default()]);
    digits.take(CODE_LENGTH).map(letter).collect()
}
