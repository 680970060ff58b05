//! Looking back on a game, and advice during it.

use std::net::SocketAddr;

use axum::{
    Json,
    extract::{ConnectInfo, State},
    response::Response,
};
use branchess_protocol::{Advice, Attempt, AttemptResult, Debrief, GameHistory, GameId, Message, Review};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App, download,
    error::{Answer, ApiError},
    extract::{Body, Language, Options, TheGame, Token, Viewer, Worded},
    negotiation::Asker,
};
use crate::export::{self, DebriefTable};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_history))
        .routes(routes!(get_coverage))
        .routes(routes!(get_review))
        .routes(routes!(try_again))
        .routes(routes!(get_advice))
        .routes(routes!(get_debrief))
        .routes(routes!(get_debrief_csv))
        .routes(routes!(get_debrief_xlsx))
}

/// Every moment of the game so far
#[utoipa::path(get, path = "/api/v1/games/{id}/history", params(("id" = GameId, Path)),
    responses((status = 200, body = GameHistory)))]
async fn get_history(
    TheGame(game): TheGame,
    Viewer(token): Viewer,
    asker: Asker,
) -> Result<Response, ApiError> {
    Ok(asker.answer(&game.history(token.as_ref()).await?))
}

/// All the coverage so far
///
/// As the messages that a socket would have had. One that connects gets only the latest.
#[utoipa::path(get, path = "/api/v1/games/{id}/coverage", params(("id" = GameId, Path)),
    responses((status = 200, body = Vec<Message>)))]
async fn get_coverage(
    TheGame(game): TheGame,
    Viewer(token): Viewer,
    asker: Asker,
) -> Result<Response, ApiError> {
    Ok(asker.answer(&game.coverage(token.as_ref()).await?))
}

/// The mistakes of a game that has ended
///
/// Asking starts the engine. Ask again until it is done.
#[utoipa::path(get, path = "/api/v1/games/{id}/review", params(("id" = GameId, Path)),
    responses((status = 200, body = Review)))]
async fn get_review(
    TheGame(game): TheGame,
    Viewer(token): Viewer,
    asker: Asker,
) -> Result<Response, ApiError> {
    Ok(asker.answer(&game.coach().review(token.as_ref()).await?.1))
}

/// Try another move in place of a marked one
#[utoipa::path(post, path = "/api/v1/games/{id}/review/attempts", params(("id" = GameId, Path)),
    request_body = Attempt, responses((status = 200, body = AttemptResult)))]
async fn try_again(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheGame(game): TheGame,
    Viewer(token): Viewer,
    Body(attempt): Body<Attempt>,
) -> Answer<AttemptResult> {
    app.limits.suggestions.check(peer.ip())?;
    Ok(Json(game.coach().attempt(token.as_ref(), &attempt).await?))
}

/// The adviser's moves for the team to move
#[utoipa::path(get, path = "/api/v1/games/{id}/advice", params(("id" = GameId, Path)), security(("token" = [])),
    responses((status = 200, body = Advice)))]
async fn get_advice(TheGame(game): TheGame, Token(token): Token, asker: Asker) -> Result<Response, ApiError> {
    Ok(asker.answer(&game.coach().advice(&token).await?))
}

/// How the teams worked
///
/// After the game, or in a pause. A team gets its own, and the arbiter both. Asking starts the engine on its part.
#[utoipa::path(get, path = "/api/v1/games/{id}/debrief", params(("id" = GameId, Path), Language), security(("token" = [])),
    responses((status = 200, body = Debrief)))]
async fn get_debrief(TheGame(game): TheGame, Token(token): Token, Worded(words): Worded) -> Answer<Debrief> {
    Ok(Json(game.coach().debrief(&token, words).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Which {
    /// `members` by default.
    #[serde(default)]
    #[param(inline)]
    table: DebriefTable,
}

/// One table of the debrief, for a spreadsheet
#[utoipa::path(get, path = "/api/v1/games/{id}/debrief.csv", params(("id" = GameId, Path), Which, Language), security(("token" = [])),
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn get_debrief_csv(
    TheGame(game): TheGame,
    Token(token): Token,
    Options(Which { table }): Options<Which>,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    Ok(download::csv(export::debrief(&game.coach().debrief(&token, words).await?, table, words)))
}

/// One table of the debrief, as a workbook
#[utoipa::path(get, path = "/api/v1/games/{id}/debrief.xlsx", params(("id" = GameId, Path), Which, Language), security(("token" = [])),
    responses((status = 200, body = String, content_type = download::XLSX)))]
async fn get_debrief_xlsx(
    TheGame(game): TheGame,
    Token(token): Token,
    Options(Which { table }): Options<Which>,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    download::xlsx(export::debrief(&game.coach().debrief(&token, words).await?, table, words)).await
}
