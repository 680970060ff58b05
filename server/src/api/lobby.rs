//! Creating games, finding them, and getting in.

use std::{net::SocketAddr, sync::LazyLock};

use axum::{
    Json,
    extract::{ConnectInfo, State},
    http::StatusCode,
    response::Response,
};
use branchess_protocol::{
    CreatedGame, Exercise, GameId, GameList, InviteQuery, InviteView, JoinRequest, Joined, NewGame, Problem,
    ScenarioView,
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    client::Creator,
    error::{Answer, ApiError},
    extract::{Body, Options, TheGame},
    negotiation::Asker,
};
use crate::{exercises, fanout::SharedAnswer, scenarios};

const MOST_IDS: usize = 50;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_game, list_games))
        .routes(routes!(list_scenarios))
        .routes(routes!(list_exercises))
        .routes(routes!(check_invite))
        .routes(routes!(join))
}

/// Create a game
#[utoipa::path(post, path = "/api/v1/games", request_body = NewGame,
    responses((status = 201, body = CreatedGame)))]
async fn create_game(
    State(app): State<App>,
    Creator(client): Creator,
    Body(request): Body<NewGame>,
) -> Result<(StatusCode, Json<CreatedGame>), ApiError> {
    let scenario_bytes = request.scenario.as_ref().map_or(0, |scenario| scenario.record.get().len());
    client.spend(&app.limits.stored_kib, scenario_bytes >> 10)?;
    Ok((StatusCode::CREATED, Json(app.runtime.create_game(&request).await?)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Listing {
    /// Up to 50 ids, separated by commas: these games, listed or not, instead of the lobby's.
    ids: Option<String>,
}

/// List live and recent games
#[utoipa::path(get, path = "/api/v1/games", params(Listing),
    responses((status = 200, body = GameList)))]
async fn list_games(State(app): State<App>, Options(listing): Options<Listing>) -> Answer<GameList> {
    let Some(ids) = listing.ids else { return Ok(Json(app.runtime.lobby().await?)) };
    let ids = ids.split_terminator(',').map(str::parse).collect::<Result<Vec<GameId>, _>>();
    let ids = ids.ok().filter(|ids| ids.len() <= MOST_IDS).ok_or(Problem::BadIds { most: MOST_IDS })?;
    let (recent, live) =
        app.runtime.summaries(&ids).await?.into_iter().partition(|game| game.phase.has_ended());
    Ok(Json(GameList { live, recent, challenges: Vec::new() }))
}

/// List the ready scenarios
#[utoipa::path(get, path = "/api/v1/scenarios", responses((status = 200, body = Vec<ScenarioView>)))]
async fn list_scenarios() -> Json<&'static [ScenarioView]> {
    Json(scenarios::ready())
}

/// List the exercises, in the order of the course
#[utoipa::path(get, path = "/api/v1/exercises", responses((status = 200, body = Vec<Exercise>)))]
async fn list_exercises(asker: Asker) -> Response {
    static COURSE: LazyLock<SharedAnswer> = LazyLock::new(|| SharedAnswer::of(&exercises::course()));
    asker.answer(&COURSE)
}

/// See what an invite would give, without using it
#[utoipa::path(post, path = "/api/v1/games/{id}/invite", params(("id" = GameId, Path)), request_body = InviteQuery,
    responses((status = 200, body = InviteView)))]
async fn check_invite(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheGame(game): TheGame,
    Body(query): Body<InviteQuery>,
) -> Answer<InviteView> {
    app.limits.joins.check(peer.ip())?;
    Ok(Json(game.invite(&query.invite).await?))
}

/// Take a seat
#[utoipa::path(post, path = "/api/v1/games/{id}/join", params(("id" = GameId, Path)), request_body = JoinRequest,
    responses((status = 200, body = Joined)))]
async fn join(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheGame(game): TheGame,
    Body(request): Body<JoinRequest>,
) -> Answer<Joined> {
    app.limits.joins.check(peer.ip())?;
    Ok(Json(game.join(request).await?))
}
