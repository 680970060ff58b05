//! The pages, from inside the binary.

use axum::{
    Router,
    extract::{Path, State},
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use branchess_protocol::Fault;

use super::{App, error::ApiError};

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/", get(async || shell(StatusCode::OK)))
        .route("/games/{id}", get(game))
        .fallback(anything_else)
}

async fn game(State(app): State<App>, Path(id): Path<String>) -> Response {
    let missing = match id.parse() {
        Ok(id) => {
            app.games.find(&[id]).await.is_ok_and(|found| found.live.is_empty() && found.recent.is_empty())
        }
        Err(_) => true,
    };
    shell(if missing { StatusCode::NOT_FOUND } else { StatusCode::OK })
}

async fn anything_else(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    if path.starts_with("api/") {
        return ApiError(
            Fault::NotFound.because("There is no such route. /api/v1/openapi.json lists them all."),
        )
        .into_response();
    }
    file(path).unwrap_or_else(|| shell(StatusCode::NOT_FOUND))
}

/// Every page is the same document; its script reads the address.
fn shell(status: StatusCode) -> Response {
    (status, file("index.html").unwrap_or_default()).into_response()
}

fn file(path: &str) -> Option<Response> {
    let file = branchess_web::file(path)?;
    // A name under assets/ has its content's hash in it.
    let caching =
        if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    Some(
        ([(header::CONTENT_TYPE, file.content_type.as_str()), (header::CACHE_CONTROL, caching)], file.bytes)
            .into_response(),
    )
}
