//! Getting into a club, and what a member does there alone.

use std::sync::LazyLock;

use axum::{Json, extract::State};
use branchess_model::{club::ClubCommand, view};
use branchess_protocol::{
    ClubHome, ClubId, ClubInviteView, ClubReceipt, ClubSeat, Exercise, ExerciseAnswer, InviteQuery,
    JoinRequest, Problem,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    api::{
        App,
        client::Client,
        error::Answer,
        extract::{Body, TheClub, Token},
    },
    exercises,
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(check_club_invite))
        .routes(routes!(join_club))
        .routes(routes!(get_club_home))
        .routes(routes!(answer_exercise))
}

/// See what the club's link or a card leads to, without using it
#[utoipa::path(post, path = "/api/v1/clubs/{id}/invite", params(("id" = ClubId, Path)), request_body = InviteQuery,
    responses((status = 200, body = ClubInviteView)))]
async fn check_club_invite(
    State(app): State<App>,
    client: Client,
    TheClub(club): TheClub,
    Body(query): Body<InviteQuery>,
) -> Answer<ClubInviteView> {
    client.spend(&app.limits.joins, 1)?;
    Ok(Json(club.state(|club, context| view::club::invite(club, &query.invite, context)).await?))
}

/// Sign a device in
///
/// With a member's own invite, the name does not matter.
#[utoipa::path(post, path = "/api/v1/clubs/{id}/join", params(("id" = ClubId, Path)), request_body = JoinRequest,
    responses((status = 200, body = ClubSeat)))]
async fn join_club(
    State(app): State<App>,
    client: Client,
    TheClub(club): TheClub,
    Body(request): Body<JoinRequest>,
) -> Answer<ClubSeat> {
    client.spend(&app.limits.joins, 1)?;
    Ok(Json(club.command(ClubCommand::Join(request), view::club::joined).await?))
}

/// The club as a member sees it
///
/// Asking tells the organiser that the member is here.
#[utoipa::path(get, path = "/api/v1/clubs/{id}/home", params(("id" = ClubId, Path)), security(("token" = [])),
    responses((status = 200, body = ClubHome)))]
async fn get_club_home(TheClub(club): TheClub, Token(token): Token) -> Answer<ClubHome> {
    Ok(Json(club.home(&token).await?))
}

/// Count an exercise towards a member's progress
#[utoipa::path(post, path = "/api/v1/clubs/{id}/answers", params(("id" = ClubId, Path)), security(("token" = [])),
    request_body = ExerciseAnswer, responses((status = 200, body = ClubReceipt)))]
async fn answer_exercise(
    TheClub(club): TheClub,
    Token(token): Token,
    Body(ExerciseAnswer { exercise, choice }): Body<ExerciseAnswer>,
) -> Answer<ClubReceipt> {
    static COURSE: LazyLock<Vec<Exercise>> = LazyLock::new(exercises::course);
    club.home(&token).await?;
    let found = COURSE.iter().find(|known| known.title == exercise && choice < known.choices.len());
    let is_right = found.ok_or(Problem::NoSuchExercise)?.answer == choice;
    Ok(Json(
        club.command(ClubCommand::Answer { token, exercise, is_right }, |_, _| Ok(ClubReceipt::default()))
            .await?,
    ))
}
