//! Getting into an event.

use std::net::SocketAddr;

use axum::{
    Json,
    extract::{ConnectInfo, State},
    http::StatusCode,
};
use branchess_model::{event::EventCommand, view};
use branchess_protocol::{
    CodeAnswer, CodeQuery, EventId, EventSeat, InviteQuery, JoinRequest, Registration, TeamHome, TeamInvite,
    TeamRoster,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::api::{
    App,
    error::{Answer, ApiError},
    extract::{Body, TheEvent, Token},
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(redeem_code))
        .routes(routes!(register_team))
        .routes(routes!(check_team_invite))
        .routes(routes!(join_team))
        .routes(routes!(get_team))
}

/// Find a team's or a club member's invite by the code on its card
#[utoipa::path(post, path = "/api/v1/codes", request_body = CodeQuery,
    responses((status = 200, body = CodeAnswer)))]
async fn redeem_code(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(query): Body<CodeQuery>,
) -> Answer<CodeAnswer> {
    app.limits.codes.check(peer.ip())?;
    Ok(Json(app.runtime.invite_of_code(&query.code).await?))
}

/// Enter a team through the registration link
#[utoipa::path(post, path = "/api/v1/events/{id}/teams", params(("id" = EventId, Path)), request_body = Registration,
    responses((status = 201, body = TeamInvite)))]
async fn register_team(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheEvent(event): TheEvent,
    Body(request): Body<Registration>,
) -> Result<(StatusCode, Json<TeamInvite>), ApiError> {
    app.limits.joins.check(peer.ip())?;
    let entered = event.command(EventCommand::Register(request), |event, _| view::team::latest_entry(event));
    Ok((StatusCode::CREATED, Json(entered.await?)))
}

/// See the roster behind a team's invite
#[utoipa::path(post, path = "/api/v1/events/{id}/invite", params(("id" = EventId, Path)), request_body = InviteQuery,
    responses((status = 200, body = TeamRoster)))]
async fn check_team_invite(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheEvent(event): TheEvent,
    Body(query): Body<InviteQuery>,
) -> Answer<TeamRoster> {
    app.limits.joins.check(peer.ip())?;
    Ok(Json(event.state(|event| view::team::roster(event, &query.invite)).await?))
}

/// Take a seat in a team, for all its games
#[utoipa::path(post, path = "/api/v1/events/{id}/join", params(("id" = EventId, Path)), request_body = JoinRequest,
    responses((status = 200, body = EventSeat)))]
async fn join_team(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    TheEvent(event): TheEvent,
    Body(request): Body<JoinRequest>,
) -> Answer<EventSeat> {
    app.limits.joins.check(peer.ip())?;
    let joined = event.command(EventCommand::Join(request), |event, token| {
        view::team::joined(event, token.unwrap_or_default())
    });
    Ok(Json(joined.await?))
}

/// A member's team, and where they should be now
#[utoipa::path(get, path = "/api/v1/events/{id}/team", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = TeamHome)))]
async fn get_team(TheEvent(event): TheEvent, Token(token): Token) -> Answer<TeamHome> {
    Ok(Json(event.team_home(&token).await?))
}
