//! What only the person at the server's own computer may do: let other devices in, back up, restore and stop.

mod backups;
pub(crate) mod key;
mod locality;
mod state;

use axum::{Json, extract::State};
use branchess_protocol::{ClubId, CreatedClub, HostChoices, HostView};
use serde_json::{Value, json};
use utoipa_axum::{router::OpenApiRouter, routes};

use self::key::TheHost;
pub(super) use self::locality::{count_device, is_local};
pub(crate) use self::state::{Ending, Host, HostOptions};
use super::{
    App,
    error::Answer,
    extract::{Body, TheClub},
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_host, set_host))
        .routes(routes!(open_club))
        .routes(routes!(stop))
        .merge(backups::routes())
}

/// The server as the person at its computer sees it
#[utoipa::path(get, path = "/api/v1/host", security(("token" = [])), responses((status = 200, body = HostView)))]
async fn get_host(State(app): State<App>, TheHost(host): TheHost) -> Answer<HostView> {
    Ok(Json(host.view(app.runtime.all_clubs().await?)))
}

/// Let other devices in, or shut them out
#[utoipa::path(put, path = "/api/v1/host", security(("token" = [])), request_body = HostChoices,
    responses((status = 200, body = HostView)))]
async fn set_host(
    app: State<App>,
    TheHost(host): TheHost,
    Body(choices): Body<HostChoices>,
) -> Answer<HostView> {
    host.choose(choices).await?;
    get_host(app, TheHost(host)).await
}

/// Get one more token for a club's organiser
#[utoipa::path(post, path = "/api/v1/host/clubs/{id}", params(("id" = ClubId, Path)), security(("token" = [])),
    responses((status = 200, body = CreatedClub)))]
async fn open_club(_: TheHost, TheClub(club): TheClub) -> Answer<CreatedClub> {
    let id = club.state(|club, _| Ok(club.log.id)).await?;
    Ok(Json(CreatedClub { id, token: club.recover(true).await? }))
}

/// Stop the server
#[utoipa::path(post, path = "/api/v1/host/stop", security(("token" = [])), responses((status = 200, body = Object)))]
async fn stop(TheHost(host): TheHost) -> Json<Value> {
    host.end(Ending::Stop);
    Json(json!({}))
}
