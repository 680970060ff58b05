//! Bodies far larger than a message: they count against the memory budget as they arrive, and one is worked on at a time.

use std::{sync::Arc, time::Duration};

use axum::{body::HttpBody, extract::Request};
use branchess_protocol::{MESSAGE_LIMIT, Problem};
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::{sync::Semaphore, time::timeout};

use super::{
    App,
    client::{Client, Creator},
    memory::Reservation,
};

pub(super) const ARCHIVE_LIMIT: usize = 128 << 20;
const READ_AT_ONCE: usize = 1;
const TIME_TO_ARRIVE: Duration = Duration::from_secs(120);
const TIME_TO_DRAIN: Duration = Duration::from_secs(5);

pub(crate) struct Uploads {
    readers: Arc<Semaphore>,
}

pub(super) struct Upload {
    bytes: Vec<u8>,
    reservation: Reservation,
    readers: Arc<Semaphore>,
}

impl Uploads {
    pub(crate) fn new() -> Uploads {
        Uploads { readers: Arc::new(Semaphore::new(READ_AT_ONCE)) }
    }
}

/// For a file that is only read, which counts as a new game does.
pub(super) async fn receive(
    app: &App,
    client: Client,
    request: Request,
    limit: usize,
) -> Result<Upload, Problem> {
    client.spend(&app.limits.new_games, 1)?;
    arrive(app, client, request, limit).await
}

/// For one that is to be stored.
pub(super) async fn receive_to_store(
    app: &App,
    Creator(client): Creator,
    request: Request,
    limit: usize,
) -> Result<Upload, Problem> {
    let upload = arrive(app, client, request, limit).await?;
    client.spend(&app.limits.stored_kib, upload.bytes.len() >> 10)?;
    Ok(upload)
}

/// A body that declares itself too large is refused before any of it is read.
async fn arrive(app: &App, client: Client, request: Request, limit: usize) -> Result<Upload, Problem> {
    let declared = usize::try_from(request.body().size_hint().lower()).unwrap_or(usize::MAX);
    let check = |size| if size > limit { Err(Problem::UploadTooLarge { mib: limit >> 20 }) } else { Ok(()) };
    let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
    let mut reservation = app.memory.reservation(client);
    let arriving = async {
        check(declared)?;
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| Problem::UploadTooSlow)?;
            check(bytes.len() + chunk.len())?;
            reservation.grow_to(bytes.len() + chunk.len())?;
            if bytes.len() > MESSAGE_LIMIT {
                bytes.reserve_exact(declared.saturating_sub(bytes.len()));
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(())
    };
    if let Err(problem) = timeout(TIME_TO_ARRIVE, arriving).await.unwrap_or(Err(Problem::UploadTooSlow)) {
        // A client that is still sending would see a reset connection instead of the answer.
        tokio::spawn(timeout(TIME_TO_DRAIN, async move { while let Some(Ok(_)) = chunks.next().await {} }));
        return Err(problem);
    }
    Ok(Upload { bytes, reservation, readers: app.uploads.readers.clone() })
}

impl Upload {
    /// Runs `work` off the async workers. It keeps its turn to the end, even if the client leaves.
    pub(super) async fn read<T: Send + 'static>(
        self,
        work: impl FnOnce(&[u8]) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let Upload { bytes, reservation, readers } = self;
        let turn = readers.acquire_owned().await.map_err(|_| Problem::UploadsAreBusy)?;
        let working = tokio::task::spawn_blocking(move || {
            let _held = (reservation, turn);
            work(&bytes)
        });
        working.await.map_err(|_| Problem::Failed)?
    }
}

pub(super) fn json<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Problem> {
    let text = str::from_utf8(body).map_err(|_| Problem::RequestNotUtf8)?;
    Ok(branchess_rules::json::from_str(text.trim_start_matches('\u{feff}'))?)
}
