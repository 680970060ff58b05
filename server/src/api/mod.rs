//! HTTP and WebSocket: parse, authenticate, call, answer. No game logic lives here.

mod client;
mod crowd;
mod description;
mod diagrams;
mod download;
mod error;
mod events;
mod extract;
mod games;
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

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{HeaderValue, header},
    middleware,
    response::Response,
};
use branchess_model::access::Digest;
use branchess_protocol::{MESSAGE_LIMIT, Problem, ServerInfo};
use metrics_exporter_prometheus::PrometheusHandle;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use utoipa_axum::router::OpenApiRouter;

use self::error::ApiError;
pub(crate) use self::{limits::AddressLimits, memory::MemoryBudget, uploads::Uploads};
use crate::{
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
    pub(crate) info: ServerInfo,
    pub(crate) public_url: Option<String>,
    pub(crate) drawing_pool: DrawingPool,
    pub(crate) png_pool: DrawingPool,
    pub(crate) sprites: Sprites,
    pub(crate) metrics: PrometheusHandle,
    /// Tells the sockets to close: axum's own shutdown neither closes nor awaits them.
    pub(crate) stopping: CancellationToken,
    pub(crate) sockets: TaskTracker,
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
        .merge(review::routes())
        .merge(diagrams::routes())
        .merge(seat_backup::routes())
        .merge(socket::routes())
        .merge(operations::routes())
}

pub(crate) fn router(services: Services) -> Router {
    let app = Arc::new(services);
    Router::from(described_routes())
        .route_layer(middleware::from_fn_with_state(app.clone(), memory::count_answer))
        .merge(pages::routes())
        .method_not_allowed_fallback(async || ApiError(Problem::WrongMethod))
        .layer(DefaultBodyLimit::max(MESSAGE_LIMIT))
        .layer(middleware::map_response(add_safety_headers))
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
