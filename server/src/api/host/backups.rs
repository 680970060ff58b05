//! All the data as one file, out and in. Neither is ever held in memory.

use std::{fmt::Display, io};

use axum::{
    Json,
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};
use branchess_protocol::Problem;
use futures_util::{StreamExt, TryStreamExt};
use serde_json::{Value, json};
use tokio::{fs::File, io::AsyncWriteExt, runtime::Handle, task::spawn_blocking};
use tokio_util::io::{ReaderStream, StreamReader};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Ending, key::TheHost};
use crate::{
    api::{
        App,
        error::{Answer, ApiError},
    },
    runtime::upgrade,
    store::{self, BackupFolder, OpenError},
};

const SQLITE: &str = "application/vnd.sqlite3";

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(back_up, restore))
}

/// All the data as of one moment, checked
#[utoipa::path(get, path = "/api/v1/host/backup", security(("token" = [])),
    responses((status = 200, body = String, content_type = SQLITE)))]
async fn back_up(TheHost(host): TheHost) -> Result<Response, ApiError> {
    let backup = BackupFolder::inside(&host.options.folder).map_err(cannot_write)?;
    store::back_up(&host.options.folder, backup.path()).await.map_err(cannot_write)?;
    let file = File::open(backup.file()).await.map_err(cannot_write)?;
    // The folder is deleted when the stream is dropped.
    let chunks = ReaderStream::new(file).inspect(move |_| _ = &backup);
    Ok(([(header::CONTENT_TYPE, SQLITE)], Body::from_stream(chunks)).into_response())
}

/// Replace all the data with a backup
///
/// Once the file has been checked, the server answers and starts again.
#[utoipa::path(put, path = "/api/v1/host/backup", security(("token" = [])),
    request_body(content = String, content_type = SQLITE), responses((status = 200, body = Object)))]
async fn restore(TheHost(host): TheHost, body: Body) -> Answer<Value> {
    let backup = BackupFolder::inside(&host.options.folder).map_err(cannot_write)?;
    let saving = async {
        let mut file = File::create(backup.file()).await?;
        tokio::io::copy(&mut StreamReader::new(body.into_data_stream().map_err(io::Error::other)), &mut file)
            .await?;
        file.flush().await
    };
    saving.await.map_err(cannot_write)?;
    // The migrator's future cannot move between threads.
    let tasks = Handle::current();
    // The restart follows even if the browser has gone. Otherwise the file would replace later data, at the next start.
    let restoring = move || {
        tasks.block_on(backup.restore_to(&host.options.folder, upgrade)).map(|()| host.end(Ending::Restart))
    };
    let checked = spawn_blocking(restoring).await;
    checked.map_err(|_| Problem::Failed)?.map_err(|error| match error {
        OpenError::Newer(_) => Problem::NewerBackup,
        OpenError::Folder(error) => cannot_write(error),
        _ => Problem::NotABackup,
    })?;
    Ok(Json(json!({})))
}

fn cannot_write(error: impl Display) -> Problem {
    Problem::CannotWriteFiles { detail: error.to_string() }
}
