//! The key by which push services know this server (RFC 8292).

use std::time::{Duration, SystemTime};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::json;
use sha2::{Digest, Sha256};
use web_push_native::p256::ecdsa::{self, Signature, signature::Signer};

/// Services take a signature that lasts up to a day.
const LASTS: Duration = Duration::from_secs(12 * 3600);

pub(crate) struct SigningKey(ecdsa::SigningKey);

impl SigningKey {
    pub(crate) fn from_secret(secret: &str) -> SigningKey {
        let mut bytes = Sha256::digest(secret);
        // So that it is below the order of the curve.
        bytes[0] >>= 1;
        SigningKey(ecdsa::SigningKey::from_slice(&bytes).expect("it is in range"))
    }

    /// In base64url.
    pub(crate) fn public(&self) -> String {
        BASE64.encode(self.0.verifying_key().to_encoded_point(false))
    }

    /// The header for a request to the service at an origin.
    pub(super) fn authorization(&self, service: &str, sender: &str) -> String {
        let expires = (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + LASTS).as_secs();
        let parts =
            [json!({"typ": "JWT", "alg": "ES256"}), json!({"aud": service, "exp": expires, "sub": sender})];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.0.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public())
    }
}
