//! The key to the host's routes. A browser gets it from a loopback port of its own, which no proxy has been told of.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, FromRequestParts, State},
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use branchess_model::access::Digest;
use branchess_protocol::Problem;

use super::{
    Host,
    locality::{asked_host, is_direct, is_local},
};
use crate::api::{App, error::ApiError, extract::Token};

/// A request from this computer that has the key.
pub(super) struct TheHost(pub(super) Arc<Host>);

impl FromRequestParts<App> for TheHost {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let Token(token) = Token::from_request_parts(parts, app).await?;
        let host = app.host.clone().filter(|host| is_local(parts) && token == Digest::of(&host.options.key));
        Ok(TheHost(host.ok_or(Problem::NotTheHost)?))
    }
}

/// All that the key's port serves.
pub(crate) fn router(host: Arc<Host>) -> Router {
    Router::new().route("/", get(hand_over)).with_state(host)
}

/// The key goes into the fragment of this server's own page, where another site that opens the port cannot read it.
async fn hand_over(
    State(host): State<Arc<Host>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Parts,
) -> Response {
    let Some(asked) =
        asked_host(&request).filter(|_| is_direct(&request) && !is_another_users(peer, host.key_port()))
    else {
        return (StatusCode::FORBIDDEN, Problem::NotTheHost.to_string()).into_response();
    };
    let page =
        format!("http://{}:{}/computer#key={}", asked.host(), host.options.home.port(), host.options.key);
    ([(header::CACHE_CONTROL, "no-store")], Redirect::to(&page)).into_response()
}

/// On Linux, where many may be logged in at once, the kernel says whose a connection is. Root may read the data anyway.
#[cfg(target_os = "linux")]
fn is_another_users(peer: SocketAddr, port: u16) -> bool {
    use std::{fs, os::unix::fs::MetadataExt};
    let Ok(own) = fs::metadata("/proc/self").map(|process| process.uid().to_string()) else { return false };
    let tables =
        ["/proc/net/tcp", "/proc/net/tcp6"].map(|table| fs::read_to_string(table).unwrap_or_default());
    let [from, to] = [peer.port(), port].map(|port| format!(":{port:04X}"));
    tables.iter().flat_map(|table| table.lines()).any(|line| {
        match Vec::from_iter(line.split_whitespace())[..] {
            [_, local, remote, _, _, _, _, user, ..] => {
                local.ends_with(&from) && remote.ends_with(&to) && user != own && user != "0"
            }
            _ => false,
        }
    })
}

#[cfg(not(target_os = "linux"))]
fn is_another_users(_: SocketAddr, _: u16) -> bool {
    false
}
