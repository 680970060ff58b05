//! The pages, from inside the binary.

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use branchess_protocol::Problem;
use fly_accept_encoding::Encoding;

use super::{
    App, POLICY,
    error::ApiError,
    extract::{Seen, TheEvent, Worded},
    link_preview,
    negotiation::accepted_encodings,
};

/// What may follow `/games/{id}`.
const GAME_PAGES: [&str; 11] = [
    "", "/hall", "/overlay", "/embed", "/desk", "/tree", "/replay", "/review", "/debrief", "/sheet", "/vote",
];
/// What may follow `/events/{id}`.
const EVENT_PAGES: [&str; 7] = ["", "/projector", "/team", "/register", "/desk", "/cards", "/report"];
/// What may follow `/clubs/{id}`.
const CLUB_PAGES: [&str; 4] = ["", "/desk", "/cards", "/progress"];
/// Other sites may frame these, since there is nothing on them to be tricked into pressing.
const READ_ONLY: [&str; 3] = ["/hall", "/overlay", "/embed"];

pub(super) fn routes() -> Router<App> {
    let lobby = ["/", "/join", "/exercises", "/events/new", "/clubs/new", "/computer"]
        .into_iter()
        .fold(Router::new(), |pages, path| pages.route(path, get(async || shell(StatusCode::OK, ""))));
    let lobby = EVENT_PAGES
        .into_iter()
        .fold(lobby, |pages, page| pages.route(&format!("/events/{{id}}{page}"), get(event_page)));
    let lobby = CLUB_PAGES.into_iter().fold(lobby, |pages, page| {
        pages.route(&format!("/clubs/{{id}}{page}"), get(async || shell(StatusCode::OK, "")))
    });
    let pages = GAME_PAGES.into_iter().fold(lobby, |pages, page| {
        let serve =
            move |app, game, language, uri, request| game_page(page, app, game, language, uri, request);
        pages.route(&format!("/games/{{id}}{page}"), get(serve))
    });
    pages.fallback(anything_else)
}

async fn game_page(
    page: &str,
    State(app): State<App>,
    game: Result<Seen, ApiError>,
    language: Result<Worded, ApiError>,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let words = language.map(|Worded(words)| words).unwrap_or_default();
    let shell = match game {
        Ok(Seen(export)) => {
            let (origin, path) = (link_preview::origin(&app, &request), uri.path());
            let game = path.strip_suffix(page).unwrap_or(path);
            shell(
                StatusCode::OK,
                &link_preview::tags(&export, origin.as_deref(), path, game, page == "/replay", words),
            )
        }
        Err(ApiError(Problem::NoSuchGame)) => shell(StatusCode::NOT_FOUND, ""),
        // The page keeps trying by itself.
        Err(_) => shell(StatusCode::OK, ""),
    };
    let framing = READ_ONLY.contains(&page).then(|| {
        let policy = POLICY.replace("frame-ancestors 'none'", "frame-ancestors *");
        // OBS adds its Custom CSS as a `<style>` element.
        let styles = if page == "/overlay" { "; style-src 'self' 'unsafe-inline'" } else { "" };
        [(header::CONTENT_SECURITY_POLICY, policy + styles)]
    });
    (framing, shell).into_response()
}

async fn event_page(event: Result<TheEvent, ApiError>) -> Response {
    let missing = matches!(event, Err(ApiError(Problem::NoSuchEvent)));
    shell(if missing { StatusCode::NOT_FOUND } else { StatusCode::OK }, "")
}

async fn anything_else(uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    if path.starts_with("api/") {
        return ApiError(Problem::NoSuchRoute).into_response();
    }
    match file(path, &request) {
        Some(file) => file,
        // As for a page of another build.
        None if path.starts_with("assets/") => StatusCode::NOT_FOUND.into_response(),
        None => shell(StatusCode::NOT_FOUND, ""),
    }
}

/// Every page is the same document; its script reads the address.
fn shell(status: StatusCode, tags: &str) -> Response {
    let bytes = branchess_web::file("index.html").map(|file| file.bytes).unwrap_or_default();
    let document = String::from_utf8_lossy(&bytes).replacen("</head>", &format!("{tags}</head>"), 1);
    (status, [(header::CACHE_CONTROL, "private, no-cache")], Html(document)).into_response()
}

fn file(path: &str, request: &HeaderMap) -> Option<Response> {
    let file = branchess_web::file(path)?;
    let accepted = accepted_encodings(request);
    let packed = [(Encoding::Brotli, "br"), (Encoding::Gzip, "gz")]
        .into_iter()
        .filter(|(coding, _)| accepted.contains(coding));
    let (coding, bytes) = packed
        .filter_map(|(coding, ending)| {
            Some((coding.to_header_value(), branchess_web::file(&format!("{path}.{ending}"))?.bytes))
        })
        .next()
        .unzip();
    // A name under assets/ has its content's hash in it.
    let caching =
        if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, file.content_type.as_str()),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    let coding = coding.map(|coding| [(header::CONTENT_ENCODING, coding)]);
    Some((headers, coding, bytes.unwrap_or(file.bytes)).into_response())
}
