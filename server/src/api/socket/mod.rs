//! Opening a WebSocket. The handshake is done here and not by axum, which would keep the TCP stream to itself: the
//! broadcaster writes straight to it.

mod connection;
mod heartbeat;

use std::net::SocketAddr;

use axum::{
    Extension,
    body::Body,
    extract::{ConnectInfo, Request, State},
    response::Response,
};
use branchess_protocol::{GameId, Problem};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use self::connection::Connection;
use super::{
    App,
    error::ApiError,
    extract::{Options, TheGame},
    listener::Arrival,
};
use crate::runtime::SubscribeOptions;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(connect))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Resume {
    /// The last `seq` seen. The events after it come instead of a snapshot, unless they are too many.
    since: Option<u64>,
    /// Also send the commentary, the evaluation and the overlay's scene, as far as this viewer may have them.
    #[serde(default)]
    coverage: bool,
    /// For a screen in front of the teams: without a seat, it gets no more in a showcase than in any other game.
    #[serde(default)]
    hall: bool,
}

/// Watch or play over a WebSocket
///
/// The server sends `Message`s. A client sends a `Control` or an `Action`, with an `id` beside its fields.
#[utoipa::path(get, path = "/api/v1/games/{id}/ws", params(("id" = GameId, Path), Resume),
    responses((status = 101, description = "The socket is open")))]
async fn connect(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Extension(arrival): Extension<Arrival>,
    TheGame(game): TheGame,
    Options(Resume { since, coverage, hall }): Options<Resume>,
    mut request: Request,
) -> Result<Response, ApiError> {
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|error| Problem::NotAWebSocket { detail: error.to_string() })?;
    let options = SubscribeOptions { since, coverage, hall };
    let subscription = game.watch(options).await?;
    let upgrade = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        // Copied, so that HTTP's buffer is freed.
        let (stream, read_ahead) = (parts.io.into_inner(), parts.read_buf.to_vec());
        let connection =
            Connection::open(stream, read_ahead, game, options, subscription, &app, peer.ip()).await;
        // A task of its own, so that all that the opening needed is freed too.
        Some(app.sockets.spawn(connection.serve(arrival.closing)))
    });
    Ok(response)
}
