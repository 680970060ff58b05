//! Tokens and invites.

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// Bytes from the operating system's generator.
pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

/// 128 random bits, in hexadecimal.
pub(crate) fn fresh() -> String {
    hex::encode(random::<16>())
}

/// A secret's SHA-256. Secrets are compared in this form, so the time that a comparison takes gives nothing away.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Digest(String);

impl Digest {
    pub(crate) fn of(secret: &str) -> Digest {
        Digest(hex::encode(Sha256::digest(secret)))
    }
}
