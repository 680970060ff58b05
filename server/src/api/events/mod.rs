//! Creating an event, following it, and running it.

mod files;
mod teams;

use axum::{
    Json,
    extract::{Request, State},
    http::StatusCode,
};
use branchess_model::{event::EventCommand, view};
use branchess_protocol::{
    CreatedEvent, DeskView, ErrorBody, EventAction, EventId, EventList, EventReceipt, EventView, NewEvent,
    NewRound, OpenedRound, Standings,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    error::{Answer, ApiError},
    extract::{Body, Creator, TheEvent, Token, Viewer},
    uploads,
};
use crate::runtime::Freshness;

/// Enough for the largest roster.
const NEW_EVENT_LIMIT: usize = 2 << 20;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_event, list_events))
        .routes(routes!(get_event, delete_event))
        .routes(routes!(get_standings))
        .routes(routes!(get_desk))
        .routes(routes!(open_round))
        .routes(routes!(act_in_event))
        .merge(teams::routes())
        .merge(files::routes())
}

/// Create an event
#[utoipa::path(post, path = "/api/v1/events", request_body = NewEvent,
    responses((status = 201, body = CreatedEvent), (status = "default", body = ErrorBody)))]
async fn create_event(
    State(app): State<App>,
    _: Creator,
    request: Request,
) -> Result<(StatusCode, Json<CreatedEvent>), ApiError> {
    let (upload, runtime) = (app.uploads.receive(request, NEW_EVENT_LIMIT).await?, app.runtime.clone());
    let prepared = upload.read(move |body| runtime.prepare_event(&uploads::json::<NewEvent>(body)?)).await?;
    Ok((StatusCode::CREATED, Json(app.runtime.keep_event(prepared).await?)))
}

/// List the newest events
#[utoipa::path(get, path = "/api/v1/events", responses((status = 200, body = EventList), (status = "default", body = ErrorBody)))]
async fn list_events(State(app): State<App>) -> Answer<EventList> {
    Ok(Json(EventList { events: app.runtime.listed_events().await? }))
}

/// The event as the public sees it
///
/// It may be 0.4 s old.
#[utoipa::path(get, path = "/api/v1/events/{id}", params(("id" = EventId, Path)),
    responses((status = 200, body = EventView), (status = "default", body = ErrorBody)))]
async fn get_event(State(app): State<App>, TheEvent(event): TheEvent) -> Answer<EventView> {
    let (view, shown) =
        event.view(None, Freshness::Recent, |event| Ok((event.view(), event.games_on_show()))).await?;
    Ok(Json(EventView { tables: app.runtime.summaries(&shown).await?, ..view }))
}

/// Delete the event and its games, for good
#[utoipa::path(delete, path = "/api/v1/events/{id}", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = EventReceipt), (status = "default", body = ErrorBody)))]
async fn delete_event(TheEvent(event): TheEvent, Token(token): Token) -> Answer<EventReceipt> {
    event.delete(token).await?;
    Ok(Json(EventReceipt::default()))
}

/// The standings
///
/// An official's token lifts the broadcast delay.
#[utoipa::path(get, path = "/api/v1/events/{id}/standings", params(("id" = EventId, Path)),
    responses((status = 200, body = Standings), (status = "default", body = ErrorBody)))]
async fn get_standings(TheEvent(event): TheEvent, Viewer(token): Viewer) -> Answer<Standings> {
    let standings = event.view(token.as_ref(), Freshness::Exact, |event| Ok(event.standings())).await?;
    Ok(Json(Standings { standings }))
}

/// The event as its organiser and arbiters see it
#[utoipa::path(get, path = "/api/v1/events/{id}/desk", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = DeskView), (status = "default", body = ErrorBody)))]
async fn get_desk(
    State(app): State<App>,
    TheEvent(event): TheEvent,
    Token(token): Token,
) -> Answer<DeskView> {
    let viewing =
        event.view(Some(&token), Freshness::Exact, |event| Ok((event.desk(&token)?, event.games_on_show())));
    let (mut desk, games) = viewing.await?;
    for game in games {
        // One game that cannot be read must not take the whole desk with it.
        desk.health.extend(async { app.runtime.game(game).await?.health().await }.await);
    }
    Ok(Json(desk))
}

/// Open the next round
///
/// As drafted, or else paired now.
#[utoipa::path(post, path = "/api/v1/events/{id}/rounds", params(("id" = EventId, Path)), security(("token" = [])),
    request_body = NewRound, responses((status = 201, body = OpenedRound), (status = "default", body = ErrorBody)))]
async fn open_round(
    TheEvent(event): TheEvent,
    Token(token): Token,
    Body(request): Body<NewRound>,
) -> Result<(StatusCode, Json<OpenedRound>), ApiError> {
    let opened =
        event.command(EventCommand::OpenRound(token, request), |event, _| view::event::latest_round(event));
    Ok((StatusCode::CREATED, Json(opened.await?)))
}

/// Do anything else that running an event takes
#[utoipa::path(post, path = "/api/v1/events/{id}/actions", params(("id" = EventId, Path)), security(("token" = [])),
    request_body = EventAction, responses((status = 200, body = EventReceipt), (status = "default", body = ErrorBody)))]
async fn act_in_event(
    TheEvent(event): TheEvent,
    Token(token): Token,
    Body(action): Body<EventAction>,
) -> Answer<EventReceipt> {
    Ok(Json(event.command(EventCommand::Act(token, action), |_, token| Ok(EventReceipt { token })).await?))
}
