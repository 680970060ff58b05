//! Reading an uploaded roster, so that it can be looked over before an event is made of it.

use std::net::SocketAddr;

use axum::{
    Json,
    extract::{ConnectInfo, Request, State},
};
use branchess_protocol::{ErrorBody, Roster};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{App, error::Answer};
use crate::roster;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(read_roster))
}

/// Read the teams in a roster
///
/// CSV, TSV, xlsx or typed lines, of up to 2 MiB. Nothing is stored.
#[utoipa::path(post, path = "/api/v1/rosters",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = Roster), (status = "default", body = ErrorBody)))]
async fn read_roster(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Answer<Roster> {
    app.limits.new_games.check(peer.ip())?;
    let upload = app.uploads.receive(request, roster::LARGEST_FILE).await?;
    Ok(Json(upload.read(roster::read).await?))
}
