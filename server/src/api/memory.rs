//! How much memory large requests and answers may hold while they travel: so much for each address, and so much in all.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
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
pub(crate) struct MemoryBudget {
    held: Arc<Mutex<HashMap<Client, usize>>>,
    /// The answers that are being sent, by their place in memory.
    answers: Arc<Mutex<HashMap<usize, Weak<Answer>>>>,
}

/// Dropping it gives its bytes back.
pub(super) struct Reservation {
    budget: MemoryBudget,
    client: Client,
    bytes: usize,
}

impl MemoryBudget {
    pub(super) fn reservation(&self, client: Client) -> Reservation {
        Reservation { budget: self.clone(), client, bytes: 0 }
    }

    fn held(&self) -> MutexGuard<'_, HashMap<Client, usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The same bytes, counted for as long as they live. Those that many readers share are counted for the first.
    fn count(&self, client: Client, bytes: Bytes) -> Result<Bytes, Problem> {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let place = bytes.as_ptr().addr();
        if let Some(answer) = answers.get(&place).and_then(Weak::upgrade) {
            return Ok(Bytes::from_owner(Reader(answer)));
        }
        let mut reservation = self.reservation(client);
        reservation.grow_to(bytes.len())?;
        let answer = Arc::new(Answer { bytes, _reservation: reservation });
        answers.retain(|_, other| other.strong_count() > 0);
        answers.insert(place, Arc::downgrade(&answer));
        Ok(Bytes::from_owner(Reader(answer)))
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

struct Answer {
    bytes: Bytes,
    _reservation: Reservation,
}

struct Reader(Arc<Answer>);

impl AsRef<[u8]> for Reader {
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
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
    if !only_reads || is_small {
        return Ok(response);
    }
    let (parts, body) = response.into_parts();
    let bytes = to_bytes(body, usize::MAX).await.map_err(|_| Problem::Failed)?;
    Ok(Response::from_parts(parts, Body::from(app.memory.count(client, bytes)?)))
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

    #[test]
    fn an_answer_that_many_read_is_counted_once_and_until_the_last_has_it() {
        let (budget, client) = (MemoryBudget::default(), Client::KeyHolder);
        let large = || Bytes::from(vec![0; 100 << 20]);
        let shared = large();
        let [first, last] = [(); 2].map(|()| budget.count(client, shared.clone()).unwrap());
        drop(first);
        assert!(budget.count(client, large()).is_err());
        drop(last);
        assert!(budget.count(client, large()).is_ok());
    }
}
