//! About the server itself.

use std::sync::LazyLock;

use axum::{
    Json,
    extract::State,
    http::{header, request::Parts},
    response::IntoResponse,
};
use branchess_protocol::{Problem, PushKey, ServerInfo};
use utoipa::openapi::OpenApi;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    client::may_create,
    error::{Answer, ApiError},
    host::is_local,
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(health))
        .routes(routes!(readiness))
        .routes(routes!(get_metrics))
        .routes(routes!(get_server))
        .routes(routes!(get_push_key))
        .routes(routes!(get_openapi))
}

/// Whether the server is ready
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
async fn health(State(app): State<App>) -> Result<&'static str, ApiError> {
    if app.runtime.store.is_healthy() { Ok("ok\n") } else { Err(Problem::DatabaseTakesNoWrites.into()) }
}

/// Whether a load balancer should send requests here
///
/// Without the database, a node still shows the boards. This fails only if other nodes may have it.
#[utoipa::path(get, path = "/readyz", responses((status = 200, body = String)))]
async fn readiness(State(app): State<App>) -> Result<&'static str, ApiError> {
    if app.runtime.partition.is_cut_off() { Err(Problem::NodeIsPartitioned.into()) } else { Ok("ok\n") }
}

/// Counters and gauges, as Prometheus text
#[utoipa::path(get, path = "/metrics", responses((status = 200, body = String)))]
async fn get_metrics(State(app): State<App>) -> impl IntoResponse {
    metrics::gauge!("branchess_sockets").set(app.sockets.len() as f64);
    if app.runtime.store.cluster().is_some() {
        metrics::gauge!("branchess_nats_away").set(u8::from(app.runtime.has_lost_nats()));
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], app.metrics.render())
}

/// The server's version, and how other devices reach it
#[utoipa::path(get, path = "/api/v1/server", responses((status = 200, body = ServerInfo)))]
async fn get_server(State(app): State<App>, request: Parts) -> Json<ServerInfo> {
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        origins: app.origins(),
        computer_levels: app.runtime.computer.levels(),
        engine: app.runtime.computer.has_engine(),
        needs_key: app.organiser_key.is_some(),
        may_create: may_create(&request, &app),
        host_port: app.host.as_ref().filter(|_| is_local(&request)).map(|host| host.key_port()),
    })
}

/// The key that a browser subscribes to Web Push with
#[utoipa::path(get, path = "/api/v1/push-key", responses((status = 200, body = PushKey)))]
async fn get_push_key(State(app): State<App>) -> Answer<PushKey> {
    Ok(Json(PushKey { key: app.runtime.push_key().await?.public() }))
}

/// This document
#[utoipa::path(get, path = "/api/v1/openapi.json", responses((status = 200, body = Object)))]
async fn get_openapi() -> Json<&'static OpenApi> {
    static DESCRIPTION: LazyLock<OpenApi> =
        LazyLock::new(|| super::description::of(super::described_routes().into_openapi()));
    Json(&DESCRIPTION)
}
