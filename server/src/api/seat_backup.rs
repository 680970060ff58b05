//! Keeps a page's copy of its seats in a cookie, which Safari leaves alone when it empties the site's storage.
//!
//! The text means nothing to the server and admits nobody. No other site can read or write it: no answer has
//! CORS headers, a `PUT` needs a preflight, and the cookie is `SameSite=Strict`.

use axum::{
    Json,
    http::{HeaderMap, header, uri::Authority},
    response::{IntoResponse, Response},
};
use branchess_protocol::Problem;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    error::{Answer, ApiError},
    extract::Body,
};

/// A browser keeps 4,096 bytes of a cookie, with its name and attributes.
const MOST_CHARACTERS: usize = 3_800;
/// The longest that browsers allow.
const LIFETIME_S: u32 = 400 * 24 * 60 * 60;

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SeatBackup {
    /// Up to 3,800 characters of base64. It is empty if there is no copy.
    text: String,
}

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(read_seat_backup, write_seat_backup))
}

/// Read this browser's copy of its seats
#[utoipa::path(get, path = "/api/v1/seat-backup",
    responses((status = 200, body = SeatBackup)))]
async fn read_seat_backup(request: HeaderMap) -> Answer<SeatBackup> {
    check_same_origin(&request)?;
    let start = format!("{}=", cookie_name(&request));
    let text = request
        .get_all(header::COOKIE)
        .iter()
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'))
        .filter_map(|cookie| std::str::from_utf8(cookie).ok()?.trim().strip_prefix(start.as_str()))
        .find(|text| is_valid(text))
        .unwrap_or_default()
        .to_owned();
    Ok(Json(SeatBackup { text }))
}

/// Replace this browser's copy of its seats
#[utoipa::path(put, path = "/api/v1/seat-backup", request_body = SeatBackup,
    responses((status = 200, body = SeatBackup)))]
async fn write_seat_backup(request: HeaderMap, Body(backup): Body<SeatBackup>) -> Result<Response, ApiError> {
    check_same_origin(&request)?;
    if !is_valid(&backup.text) {
        let detail = format!("`text` holds up to {MOST_CHARACTERS} characters of base64.");
        return Err(Problem::BadRequest { detail }.into());
    }
    let (name, text) = (cookie_name(&request), &backup.text);
    let age = if text.is_empty() { 0 } else { LIFETIME_S };
    let secure = if text_of(&request, "origin").starts_with("https://") { "; Secure" } else { "" };
    let cookie =
        format!("{name}={text}; Path=/api/v1/seat-backup; Max-Age={age}; HttpOnly; SameSite=Strict{secure}");
    Ok(([(header::SET_COOKIE, cookie)], Json(backup)).into_response())
}

fn text_of<'a>(request: &'a HeaderMap, name: &str) -> &'a str {
    request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn is_valid(text: &str) -> bool {
    text.len() <= MOST_CHARACTERS && text.chars().all(|c| c.is_ascii_alphanumeric() || "+/=".contains(c))
}

/// Storage belongs to one port, but a cookie to the whole host.
fn cookie_name(request: &HeaderMap) -> String {
    let port = text_of(request, "host").parse::<Authority>().ok().and_then(|host| host.port_u16());
    port.map_or_else(|| "seats".to_owned(), |port| format!("seats-{port}"))
}

/// Browsers say where a request comes from only over HTTPS.
fn check_same_origin(request: &HeaderMap) -> Result<(), Problem> {
    match text_of(request, "sec-fetch-site") {
        "" | "same-origin" => Ok(()),
        _ => Err(Problem::BadRequest { detail: "This route is for this server's own pages.".to_owned() }),
    }
}
