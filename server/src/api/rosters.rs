//! Reading an uploaded roster, so that it can be looked over before an event is made of it.

use axum::{
    Json,
    extract::{Request, State},
};
use branchess_protocol::{ErrorBody, Roster};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{App, client::Client, error::Answer, extract::Options, uploads};
use crate::roster;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(read_roster))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RosterOptions {
    /// A label such as `windows-1250` or `macintosh`. Without it, the encoding is guessed.
    encoding: Option<String>,
}

/// Read the teams in a roster
///
/// CSV, TSV, xlsx or typed lines, of up to 2 MiB. Nothing is stored.
#[utoipa::path(post, path = "/api/v1/rosters", params(RosterOptions),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = Roster), (status = "default", body = ErrorBody)))]
async fn read_roster(
    State(app): State<App>,
    client: Client,
    Options(options): Options<RosterOptions>,
    request: Request,
) -> Answer<Roster> {
    let upload = uploads::receive(&app, client, request, roster::LARGEST_FILE).await?;
    let encoding = options.encoding.as_deref().map(str::parse).transpose()?;
    Ok(Json(upload.read(move |file| Ok(roster::read(file, encoding)?)).await?))
}
