//! Creating a club and running it.

mod files;
mod members;

use axum::{
    Json,
    extract::{Request, State},
    http::StatusCode,
    response::Response,
};
use branchess_model::{club::ClubCommand, view};
use branchess_protocol::{
    ClubDesk, ClubEvent, ClubId, ClubReceipt, ClubStep, CreatedClub, Deal, DealRequest, NewClub, NewClubEvent,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    client::{Client, Creator},
    error::{Answer, ApiError},
    extract::{Body, TheClub, Token},
    negotiation::Asker,
    uploads,
};
use crate::fanout::SharedAnswer;

/// Enough for the longest list of names, or for teams with a scenario.
const REQUEST_LIMIT: usize = 2 << 20;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_club))
        .routes(routes!(get_club, delete_club))
        .routes(routes!(act_in_club))
        .routes(routes!(deal_teams))
        .routes(routes!(start_club_event))
        .merge(members::routes())
        .merge(files::routes())
}

/// Create a club
#[utoipa::path(post, path = "/api/v1/clubs", request_body = NewClub, responses((status = 201, body = CreatedClub)))]
async fn create_club(
    State(app): State<App>,
    creator: Creator,
    request: Request,
) -> Result<(StatusCode, Json<CreatedClub>), ApiError> {
    let (upload, runtime) =
        (uploads::receive_to_store(&app, creator, request, REQUEST_LIMIT).await?, app.runtime.clone());
    let prepared = upload.read(move |body| runtime.prepare_club(&uploads::json::<NewClub>(body)?)).await?;
    Ok((StatusCode::CREATED, Json(app.runtime.keep_club(prepared).await?)))
}

/// The club as its organiser sees it
#[utoipa::path(get, path = "/api/v1/clubs/{id}", params(("id" = ClubId, Path)), security(("token" = [])),
    responses((status = 200, body = ClubDesk)))]
async fn get_club(TheClub(club): TheClub, Token(token): Token, asker: Asker) -> Result<Response, ApiError> {
    Ok(asker.answer(&SharedAnswer::of(&club.desk(&token).await?)))
}

/// Delete the club with its events and their games, for good
#[utoipa::path(delete, path = "/api/v1/clubs/{id}", params(("id" = ClubId, Path)), security(("token" = [])),
    responses((status = 200, body = ClubReceipt)))]
async fn delete_club(TheClub(club): TheClub, Token(token): Token) -> Answer<ClubReceipt> {
    club.delete(token).await?;
    Ok(Json(ClubReceipt::default()))
}

/// Do anything else that the organiser or a member can
#[utoipa::path(post, path = "/api/v1/clubs/{id}/actions", params(("id" = ClubId, Path)), security(("token" = [])),
    request_body = ClubStep, responses((status = 200, body = ClubReceipt)))]
async fn act_in_club(
    State(app): State<App>,
    client: Client,
    TheClub(club): TheClub,
    Token(token): Token,
    Body(step): Body<ClubStep>,
) -> Answer<ClubReceipt> {
    client.spend(&app.limits.joins, 1)?;
    Ok(Json(club.act(token, step).await?))
}

/// Split members into teams
///
/// Nothing is stored.
#[utoipa::path(post, path = "/api/v1/clubs/{id}/deals", params(("id" = ClubId, Path)), security(("token" = [])),
    request_body = DealRequest, responses((status = 200, body = Deal)))]
async fn deal_teams(
    State(app): State<App>,
    client: Client,
    TheClub(club): TheClub,
    Token(token): Token,
    Body(request): Body<DealRequest>,
) -> Answer<Deal> {
    client.spend(&app.limits.suggestions, 1)?;
    Ok(Json(club.deal(token, request).await?))
}

/// Create an event of the club
///
/// The organiser's token is the event's too.
#[utoipa::path(post, path = "/api/v1/clubs/{id}/events", params(("id" = ClubId, Path)), security(("token" = [])),
    request_body = NewClubEvent, responses((status = 201, body = ClubEvent)))]
async fn start_club_event(
    State(app): State<App>,
    client: Client,
    TheClub(club): TheClub,
    Token(token): Token,
    request: Request,
) -> Result<(StatusCode, Json<ClubEvent>), ApiError> {
    // Whoever was allowed to create the club may create its events, from any device.
    club.state(|club, _| club.check_organiser(&token)).await?;
    client.spend(&app.limits.new_games, 1)?;
    let upload = uploads::receive_to_store(&app, Creator(client), request, REQUEST_LIMIT).await?;
    let request: NewClubEvent = upload.read(|body| uploads::json(body)).await?;
    let start = ClubCommand::Start { token, request, by_a_stranger: client.is_a_stranger() };
    Ok((StatusCode::CREATED, Json(club.command(start, |club, _| view::club::latest_event(club)).await?)))
}
