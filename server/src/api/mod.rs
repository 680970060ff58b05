//! HTTP and WebSocket: parse, authenticate, call, answer. No game logic lives here.

mod client;
mod clubs;
mod crowd;
mod description;
mod diagrams;
mod download;
mod error;
mod events;
mod extract;
mod games;
pub(crate) mod host;
mod imports;
mod limits;
mod link_preview;
pub(crate) mod listener;
mod lobby;
mod memory;
mod negotiation;
mod operations;
mod pages;
mod pgn;
mod positions;
mod review;
mod rosters;
mod seat_backup;
mod socket;
mod uploads;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{HeaderValue, header},
    middleware,
    response::Response,
};
use branchess_model::access::Digest;
use branchess_protocol::{MESSAGE_LIMIT, Problem};
use metrics_exporter_prometheus::PrometheusHandle;
use tokio_util::task::TaskTracker;
use utoipa_axum::router::OpenApiRouter;

use self::{error::ApiError, host::Host};
pub(crate) use self::{limits::AddressLimits, memory::MemoryBudget, uploads::Uploads};
use crate::{
    network::Origins,
    render::{DrawingPool, Sprites},
    runtime::Runtime,
};

/// What every route can reach.
pub(crate) struct Services {
    pub(crate) runtime: Runtime,
    pub(crate) organiser_key: Option<Digest>,
    pub(crate) limits: AddressLimits,
    pub(crate) uploads: Uploads,
    pub(crate) memory: MemoryBudget,
    pub(crate) address: SocketAddr,
    pub(crate) known_origins: Origins,
    /// Unless the server has been set up by an operator.
    pub(crate) host: Option<Arc<Host>>,
    pub(crate) public_url: Option<String>,
    pub(crate) drawing_pool: DrawingPool,
    pub(crate) png_pool: DrawingPool,
    pub(crate) sprites: Sprites,
    pub(crate) metrics: PrometheusHandle,
    /// They outlive the connections that they came from.
    pub(crate) sockets: TaskTracker,
}

impl Services {
    /// Where other devices reach the server now, the likeliest first.
    pub(crate) fn origins(&self) -> Vec<String> {
        match (&self.public_url, &self.host) {
            (Some(url), _) => vec![url.clone()],
            (None, Some(host)) => host.origins(),
            (None, None) => self.known_origins.of(self.address),
        }
    }
}

type App = Arc<Services>;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";

fn described_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .merge(lobby::routes())
        .merge(imports::routes())
        .merge(positions::routes())
        .merge(rosters::routes())
        .merge(games::routes())
        .merge(crowd::routes())
        .merge(events::routes())
        .merge(clubs::routes())
        .merge(host::routes())
        .merge(review::routes())
        .merge(diagrams::routes())
        .merge(seat_backup::routes())
        .merge(socket::routes())
        .merge(operations::routes())
}

pub(crate) fn router(app: App) -> Router {
    Router::from(described_routes())
        .route_layer(middleware::from_fn_with_state(app.clone(), memory::count_answer))
        .merge(pages::routes())
        .method_not_allowed_fallback(async || ApiError(Problem::WrongMethod))
        .layer(DefaultBodyLimit::max(MESSAGE_LIMIT))
        .layer(middleware::map_response(add_safety_headers))
        .layer(middleware::map_request_with_state(app.clone(), host::count_device))
        .with_state(app)
}

async fn add_safety_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
