//! Reading a game and acting in it.

use std::net::SocketAddr;

use axum::{
    Json,
    extract::{ConnectInfo, State},
    response::Response,
};
use branchess_model::view::game::Export;
use branchess_protocol::{
    Action, AdjudicationRequest, GameId, GameView, Message, Receipt, Suggestion, TurnRequest,
};
use branchess_rules::Record;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App, download,
    error::{Answer, ApiError},
    extract::{Body, Language, Options, Seen, TheGame, Token, Viewer, Worded},
    pgn::{self, Layout},
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_game, delete_game))
        .routes(routes!(get_record))
        .routes(routes!(get_pgn))
        .routes(routes!(send_turn))
        .routes(routes!(adjudicate))
        .routes(routes!(suggest))
        .routes(routes!(act))
        .routes(routes!(get_room))
}

/// The game as it stands
///
/// Here and wherever else a game is read, a token lifts the broadcast delay.
#[utoipa::path(get, path = "/api/v1/games/{id}", params(("id" = GameId, Path)),
    responses((status = 200, body = GameView)))]
async fn get_game(TheGame(game): TheGame, Viewer(token): Viewer) -> Answer<GameView> {
    Ok(Json(game.view(token.as_ref()).await?))
}

/// Delete the game, with its names and chat, for good
///
/// For its host, by the arbiter's invite or an arbiter's token; or for the captain of the team that made the challenge.
#[utoipa::path(delete, path = "/api/v1/games/{id}", params(("id" = GameId, Path)), security(("token" = [])),
    responses((status = 200, body = Object)))]
async fn delete_game(TheGame(game): TheGame, Token(secret): Token) -> Answer<serde_json::Value> {
    game.delete(secret).await?;
    Ok(Json(serde_json::json!({})))
}

/// The game so far, as a record
#[utoipa::path(get, path = "/api/v1/games/{id}/record", params(("id" = GameId, Path)),
    responses((status = 200, body = Record)))]
async fn get_record(Seen(export): Seen) -> Answer<Record> {
    Ok(Json(export.game.record().clone()))
}

/// The game so far, as PGN
#[utoipa::path(get, path = "/api/v1/games/{id}/pgn", params(("id" = GameId, Path), Layout),
    responses((status = 200, body = String, content_type = "application/x-chess-pgn")))]
async fn get_pgn(Seen(export): Seen, Options(layout): Options<Layout>) -> Result<Response, ApiError> {
    Ok(download::pgn(pgn::write(export, layout).await?))
}

/// Play a turn
///
/// The answer comes once the turn is on disk. Sending it again unchanged is harmless.
#[utoipa::path(post, path = "/api/v1/games/{id}/turns", params(("id" = GameId, Path)), security(("token" = [])),
    request_body = TurnRequest, responses((status = 200, body = Receipt)))]
async fn send_turn(
    TheGame(game): TheGame,
    Token(token): Token,
    Body(request): Body<TurnRequest>,
) -> Answer<Receipt> {
    Ok(Json(game.act(token, Action::Turn(request)).await?))
}

/// End one branch, as the arbiter
#[utoipa::path(post, path = "/api/v1/games/{id}/adjudications", params(("id" = GameId, Path)), security(("token" = [])),
    request_body = AdjudicationRequest, responses((status = 200, body = Receipt)))]
async fn adjudicate(
    TheGame(game): TheGame,
    Token(token): Token,
    Body(request): Body<AdjudicationRequest>,
) -> Answer<Receipt> {
    Ok(Json(game.act(token, Action::Adjudicate(request)).await?))
}

/// A result to suggest for each live branch, for the arbiter
///
/// By the engine, and without one, by the built-in search. That also serves a game which stops when it is decided, since
/// one ruling there may have it rule on the other boards.
#[utoipa::path(get, path = "/api/v1/games/{id}/suggestions", params(("id" = GameId, Path), Language), security(("token" = [])),
    responses((status = 200, body = Vec<Suggestion>)))]
async fn suggest(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheGame(game): TheGame,
    Token(token): Token,
    Worded(words): Worded,
) -> Answer<Vec<Suggestion>> {
    let Export { game, setup, .. } = game.for_arbiter(&token).await?;
    app.limits.suggestions.check(peer.ip())?;
    Ok(Json(app.runtime.computer.suggest(game, !setup.stop_when_decided, words).await?))
}

/// Do anything that the socket can
#[utoipa::path(post, path = "/api/v1/games/{id}/actions", params(("id" = GameId, Path)), security(("token" = [])),
    request_body = Action, responses((status = 200, body = Receipt)))]
async fn act(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheGame(game): TheGame,
    Token(token): Token,
    Body(action): Body<Action>,
) -> Answer<Receipt> {
    app.limits.check_action(peer.ip(), &action)?;
    Ok(Json(game.act(token, action).await?))
}

/// The rooms that a seat may see
///
/// As the private messages that a socket gets first.
#[utoipa::path(get, path = "/api/v1/games/{id}/room", params(("id" = GameId, Path)), security(("token" = [])),
    responses((status = 200, body = Vec<Message>)))]
async fn get_room(TheGame(game): TheGame, Token(token): Token) -> Answer<Vec<Message>> {
    Ok(Json(game.private(&token).await?))
}
