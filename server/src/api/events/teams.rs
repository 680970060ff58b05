//! Getting into an event.

use std::net::SocketAddr;

use axum::{
    Json,
    extract::{ConnectInfo, State},
    http::StatusCode,
};
use branchess_protocol::{
    CodeAnswer, CodeQuery, ErrorBody, EventId, EventSeat, InviteQuery, JoinRequest, Lodge, Registration,
    TeamDoor, TeamInvite,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    api::{
        App,
        error::{Answer, ApiError},
        extract::{Body, TheEvent, Token},
    },
    event::Freshness,
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(redeem_code))
        .routes(routes!(register_team))
        .routes(routes!(check_team_invite))
        .routes(routes!(join_team))
        .routes(routes!(get_team))
}

/// Find a team's invite by the code on its card
#[utoipa::path(post, path = "/api/v1/codes", request_body = CodeQuery,
    responses((status = 200, body = CodeAnswer), (status = "default", body = ErrorBody)))]
async fn redeem_code(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(query): Body<CodeQuery>,
) -> Answer<CodeAnswer> {
    app.limits.codes.check(peer.ip())?;
    Ok(Json(app.events.redeem(&query.code).await?))
}

/// Enter a team through the registration link
#[utoipa::path(post, path = "/api/v1/events/{id}/teams", params(("id" = EventId, Path)), request_body = Registration,
    responses((status = 201, body = TeamInvite), (status = "default", body = ErrorBody)))]
async fn register_team(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheEvent(id): TheEvent,
    Body(request): Body<Registration>,
) -> Result<(StatusCode, Json<TeamInvite>), ApiError> {
    app.limits.joins.check(peer.ip())?;
    Ok((StatusCode::CREATED, Json(app.events.change(id, move |sitting| sitting.register(&request)).await?)))
}

/// See the roster behind a team's invite
#[utoipa::path(post, path = "/api/v1/events/{id}/invite", params(("id" = EventId, Path)), request_body = InviteQuery,
    responses((status = 200, body = TeamDoor), (status = "default", body = ErrorBody)))]
async fn check_team_invite(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheEvent(id): TheEvent,
    Body(query): Body<InviteQuery>,
) -> Answer<TeamDoor> {
    app.limits.joins.check(peer.ip())?;
    Ok(Json(app.events.read(id, Freshness::Recent, |event| event.door(&query.invite)).await?))
}

/// Take a seat in a team, for all its games
#[utoipa::path(post, path = "/api/v1/events/{id}/join", params(("id" = EventId, Path)), request_body = JoinRequest,
    responses((status = 200, body = EventSeat), (status = "default", body = ErrorBody)))]
async fn join_team(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheEvent(id): TheEvent,
    Body(request): Body<JoinRequest>,
) -> Answer<EventSeat> {
    app.limits.joins.check(peer.ip())?;
    Ok(Json(app.events.change(id, move |sitting| sitting.join(&request)).await?))
}

/// A member's team, and the game to be at
#[utoipa::path(get, path = "/api/v1/events/{id}/team", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = Lodge), (status = "default", body = ErrorBody)))]
async fn get_team(State(app): State<App>, TheEvent(id): TheEvent, Token(token): Token) -> Answer<Lodge> {
    Ok(Json(app.events.read(id, Freshness::Recent, |event| event.lodge(&token)).await?))
}
