//! An HTTP answer that many ask for: serialised once, and compressed once.

use std::{
    hash::{DefaultHasher, Hasher},
    io::Write,
    sync::{Arc, OnceLock},
};

use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use serde::Serialize;

/// Clones share all of it.
#[derive(Clone)]
pub(crate) struct SharedAnswer {
    pub(crate) json: Bytes,
    /// The same for the same JSON, on any node.
    pub(crate) hash: u64,
    gzipped: Arc<OnceLock<Bytes>>,
}

impl SharedAnswer {
    pub(crate) fn of(value: &impl Serialize) -> SharedAnswer {
        let (json, mut hasher) =
            (serde_json::to_vec(value).expect("an answer has a JSON form"), DefaultHasher::new());
        hasher.write(&json);
        SharedAnswer { json: json.into(), hash: hasher.finish(), gzipped: Arc::default() }
    }

    pub(crate) fn gzipped(&self) -> Bytes {
        let compress = || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::new(4));
            encoder.write_all(&self.json).and_then(|()| encoder.finish()).expect("memory takes writes").into()
        };
        self.gzipped.get_or_init(compress).clone()
    }
}
