//! Reading a pasted position, so that it can be looked over before a game starts from it.

use axum::Json;
use branchess_protocol::{Problem, StartPosition};
use branchess_rules::{Game, Settings, mended_fen};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    error::Answer,
    extract::{Language, Options, Worded},
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(read_position))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Pasted {
    /// A FEN, an EPD line, or the address of lichess's editor or analysis board.
    text: String,
}

/// Read a starting position
///
/// Rights to castle or to capture en passant that it cannot have are dropped, with a note.
#[utoipa::path(get, path = "/api/v1/position", params(Pasted, Language),
    responses((status = 200, body = StartPosition)))]
async fn read_position(
    Options(Pasted { text }): Options<Pasted>,
    Worded(words): Worded,
) -> Answer<StartPosition> {
    let (fen, note) = mended_fen(&text);
    Game::new(Settings { fen: Some(fen.clone()), ..Settings::default() }).map_err(Problem::from)?;
    Ok(Json(StartPosition { fen, note: note.map(|note| note.text(words)) }))
}
