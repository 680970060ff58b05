//! Bodies far larger than a message: few are held at once, and fewer are worked on.

use std::{sync::Arc, time::Duration};

use axum::{body::HttpBody, extract::Request};
use branchess_protocol::Problem;
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

const HELD_AT_ONCE: usize = 32;
const READ_AT_ONCE: usize = 1;
const TIME_TO_ARRIVE: Duration = Duration::from_secs(120);
const TIME_TO_DRAIN: Duration = Duration::from_secs(5);

pub(crate) struct Uploads {
    places: Arc<Semaphore>,
    readers: Arc<Semaphore>,
}

pub(super) struct Upload {
    bytes: Vec<u8>,
    place: OwnedSemaphorePermit,
    readers: Arc<Semaphore>,
}

impl Uploads {
    pub(crate) fn new() -> Uploads {
        Uploads {
            places: Arc::new(Semaphore::new(HELD_AT_ONCE)),
            readers: Arc::new(Semaphore::new(READ_AT_ONCE)),
        }
    }

    /// A body that declares itself too large is refused before any of it is read.
    pub(super) async fn receive(&self, request: Request, limit: usize) -> Result<Upload, Problem> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| Problem::UploadsAreBusy)?;
        let mut too_large = request.body().size_hint().lower() > limit as u64;
        let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
        let arriving = async {
            while !too_large && let Some(chunk) = chunks.next().await {
                bytes.extend_from_slice(&chunk.ok()?);
                too_large = bytes.len() > limit;
            }
            Some(())
        };
        let arrived = timeout(TIME_TO_ARRIVE, arriving).await.ok().flatten();
        arrived.ok_or(Problem::UploadTooSlow)?;

        if too_large {
            // A client that is still sending would see a reset connection instead of the answer.
            tokio::spawn(timeout(
                TIME_TO_DRAIN,
                async move { while let Some(Ok(_)) = chunks.next().await {} },
            ));
            return Err(Problem::UploadTooLarge { mib: limit >> 20 });
        }
        Ok(Upload { bytes, place, readers: self.readers.clone() })
    }
}

impl Upload {
    /// Runs `work` off the async workers. It keeps its turn to the end, even if the client leaves.
    pub(super) async fn read<T: Send + 'static>(
        self,
        work: impl FnOnce(&[u8]) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let Upload { bytes, place, readers } = self;
        let turn = readers.acquire_owned().await.map_err(|_| Problem::UploadsAreBusy)?;
        let working = tokio::task::spawn_blocking(move || {
            let _held = (place, turn);
            work(&bytes)
        });
        working.await.map_err(|_| Problem::Failed)?
    }
}

pub(super) fn json<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Problem> {
    let text = str::from_utf8(body).map_err(|_| Problem::RequestNotUtf8)?;
    Ok(branchess_rules::json::from_str(text.trim_start_matches('\u{feff}'))?)
}
