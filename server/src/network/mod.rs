//! How this machine is found on its network.

mod addresses;
mod local_name;

use std::{
    net::SocketAddr,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use self::addresses::origins;
pub(crate) use self::local_name::LocalName;

/// A laptop that is carried to another room gets other addresses, so they are looked up again after this long.
const FRESH_FOR: Duration = Duration::from_secs(2);

/// The answer of [`origins`], for however many ask.
#[derive(Default)]
pub(crate) struct Origins(Mutex<Option<(Instant, SocketAddr, Vec<String>)>>);

impl Origins {
    pub(crate) fn of(&self, bound: SocketAddr) -> Vec<String> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.take_if(|(at, address, _)| at.elapsed() > FRESH_FOR || *address != bound);
        known.get_or_insert_with(|| (Instant::now(), bound, origins(bound))).2.clone()
    }
}
