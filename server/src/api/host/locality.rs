//! Telling requests from this computer from those of other devices, of proxies and of other sites' pages.

use std::net::{IpAddr, SocketAddr};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{Version, header, request::Parts, uri::Authority},
};

use crate::api::{App, listener::Arrival};

/// Any of them shows a proxy.
const FORWARDING: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// As far as the request itself shows. A proxy that adds nothing is not seen, which is why there is a key too.
pub(in crate::api) fn is_local(request: &Parts) -> bool {
    let text = |name: &str| request.headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let own_origin = format!("http://{}", text("host").unwrap_or_default());
    is_direct(request)
        && text("origin").is_none_or(|origin| origin == own_origin)
        && text("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none")
}

/// It has come over loopback, and for a loopback name. Another site can point a name of its own at that address.
pub(super) fn is_direct(request: &Parts) -> bool {
    let is_loopback =
        |name: &str| name == "localhost" || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    request.extensions.get::<Arrival>().is_some_and(|arrival| !arrival.is_from_the_network)
        && asked_host(request).is_some_and(|host| is_loopback(host.host()))
        && request.version == Version::HTTP_11
        && !FORWARDING.iter().any(|&name| request.headers.contains_key(name))
}

pub(super) fn asked_host(request: &Parts) -> Option<Authority> {
    request.headers.get(header::HOST)?.to_str().ok()?.parse().ok()
}

pub(in crate::api) async fn count_device(State(app): State<App>, request: Request) -> Request {
    let extensions = request.extensions();
    if let (
        Some(host),
        Some(Arrival { is_from_the_network: true, .. }),
        Some(ConnectInfo::<SocketAddr>(peer)),
    ) = (&app.host, extensions.get(), extensions.get())
    {
        host.note_device(peer.ip());
    }
    request
}
