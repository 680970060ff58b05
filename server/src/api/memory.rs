//! How much memory large requests and answers may hold while they travel: so much for each address, and so much in all.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::{Request, State},
    http::Method,
    middleware::Next,
    response::Response,
};
use branchess_protocol::{MESSAGE_LIMIT, Problem};

use super::{App, client::Client, error::ApiError};

/// Enough for the largest upload.
const SHARE: usize = 132 << 20;
/// Whoever has the organiser's key has a share beside this.
const TOTAL: usize = 2 * SHARE;

#[derive(Clone, Default)]
pub(crate) struct MemoryBudget(Arc<Mutex<HashMap<Client, usize>>>);

/// Dropping it gives its bytes back.
pub(super) struct Reservation {
    budget: MemoryBudget,
    client: Client,
    bytes: usize,
}

/// Marks an answer whose bytes all its readers share, and so costs nothing.
#[derive(Clone, Copy)]
pub(super) struct IsShared;

impl MemoryBudget {
    pub(super) fn reservation(&self, client: Client) -> Reservation {
        Reservation { budget: self.clone(), client, bytes: 0 }
    }

    fn held(&self) -> MutexGuard<'_, HashMap<Client, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reservation {
    /// What is no larger than a message is never refused.
    pub(super) fn grow_to(&mut self, bytes: usize) -> Result<(), Problem> {
        if bytes <= MESSAGE_LIMIT {
            return Ok(());
        }
        let (mut held, more) = (self.budget.held(), bytes.min(SHARE) - self.bytes);
        let of_all: usize =
            held.iter().filter(|(client, _)| **client != Client::KeyHolder).map(|(_, bytes)| bytes).sum();
        let own = held.get(&self.client).copied().unwrap_or(0);
        if own + more > SHARE || (self.client != Client::KeyHolder && of_all + more > TOTAL) {
            return Err(Problem::UploadsAreBusy);
        }
        held.insert(self.client, own + more);
        self.bytes += more;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut held = self.budget.held();
        match held.remove(&self.client).unwrap_or(0) - self.bytes {
            0 => {}
            left => drop(held.insert(self.client, left)),
        }
    }
}

struct Reserved {
    bytes: Bytes,
    _reservation: Reservation,
}

impl AsRef<[u8]> for Reserved {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Counts a large answer until it has been sent. A request that may have changed something is answered in any case.
pub(super) async fn count_answer(
    State(app): State<App>,
    client: Client,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let only_reads = request.method() == Method::GET || request.uri().path() == "/api/v1/imports";
    let response = next.run(request).await;
    let is_small = response.body().size_hint().lower() <= MESSAGE_LIMIT as u64;
    if !only_reads || is_small || response.extensions().get::<IsShared>().is_some() {
        return Ok(response);
    }
    let (parts, body) = response.into_parts();
    let (bytes, mut reservation) =
        (to_bytes(body, usize::MAX).await.map_err(|_| Problem::Failed)?, app.memory.reservation(client));
    reservation.grow_to(bytes.len())?;
    Ok(Response::from_parts(
        parts,
        Body::from(Bytes::from_owner(Reserved { bytes, _reservation: reservation })),
    ))
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[test]
    fn each_address_has_a_share_of_a_total_and_the_key_holder_one_beside_it() {
        let budget = MemoryBudget::default();
        let reserve = |client, bytes| {
            let mut reservation = budget.reservation(client);
            reservation.grow_to(bytes).map(|()| reservation)
        };
        let [a, b, c] = [1, 2, 3].map(|last| Client::Address(Ipv4Addr::new(192, 0, 2, last).into()));
        let first = reserve(a, 127 << 20).unwrap();
        assert!(reserve(a, 10 << 20).is_err());
        let _second = reserve(b, usize::MAX).unwrap();
        assert!(reserve(c, 10 << 20).is_err());
        assert!(reserve(b, MESSAGE_LIMIT).is_ok() && reserve(Client::KeyHolder, SHARE).is_ok());
        drop(first);
        assert!(reserve(c, SHARE).is_ok());
    }
}
