//! Creating an event, following it, and running it.

mod files;
mod teams;

use axum::{
    Json,
    extract::{Request, State},
    http::StatusCode,
};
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
use crate::event::Freshness;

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
    let event = app
        .uploads
        .receive(request, NEW_EVENT_LIMIT)
        .await?
        .read(|body| uploads::json::<NewEvent>(body))
        .await?;
    Ok((StatusCode::CREATED, Json(app.events.create(&event).await?)))
}

/// List the newest events
#[utoipa::path(get, path = "/api/v1/events", responses((status = 200, body = EventList), (status = "default", body = ErrorBody)))]
async fn list_events(State(app): State<App>) -> Answer<EventList> {
    Ok(Json(EventList { events: app.events.listed().await? }))
}

/// The event as the public sees it
///
/// It may be 0.4 s old.
#[utoipa::path(get, path = "/api/v1/events/{id}", params(("id" = EventId, Path)),
    responses((status = 200, body = EventView), (status = "default", body = ErrorBody)))]
async fn get_event(State(app): State<App>, TheEvent(id): TheEvent) -> Answer<EventView> {
    let (view, shown) =
        app.events.read(id, Freshness::Recent, |event| Ok((event.view(), event.games_on_show()))).await?;
    Ok(Json(EventView { tables: app.games.summaries(&shown).await?, ..view }))
}

/// Delete the event and its games, for good
#[utoipa::path(delete, path = "/api/v1/events/{id}", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = EventReceipt), (status = "default", body = ErrorBody)))]
async fn delete_event(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Token(token): Token,
) -> Answer<EventReceipt> {
    app.events.delete(id, token).await?;
    Ok(Json(EventReceipt::default()))
}

/// The standings
///
/// An official's token lifts the broadcast delay.
#[utoipa::path(get, path = "/api/v1/events/{id}/standings", params(("id" = EventId, Path)),
    responses((status = 200, body = Standings), (status = "default", body = ErrorBody)))]
async fn get_standings(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Viewer(token): Viewer,
) -> Answer<Standings> {
    let standings =
        app.events.read(id, Freshness::Exact, |event| Ok(event.with(token.as_deref())?.standings()));
    Ok(Json(Standings { standings: standings.await? }))
}

/// The event as its organiser and arbiters see it
#[utoipa::path(get, path = "/api/v1/events/{id}/desk", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = DeskView), (status = "default", body = ErrorBody)))]
async fn get_desk(State(app): State<App>, TheEvent(id): TheEvent, Token(token): Token) -> Answer<DeskView> {
    let reading = app.events.read(id, Freshness::Exact, |event| {
        Ok((event.desk(&token)?, event.with(Some(&token))?.games_on_show()))
    });
    let (mut desk, games) = reading.await?;
    for game in games {
        // One game that cannot be read must not take the whole desk with it.
        desk.health.extend(async { app.games.get(game).await?.health().await }.await);
    }
    Ok(Json(desk))
}

/// Open the next round
///
/// As drafted, or else paired now.
#[utoipa::path(post, path = "/api/v1/events/{id}/rounds", params(("id" = EventId, Path)), security(("token" = [])),
    request_body = NewRound, responses((status = 201, body = OpenedRound), (status = "default", body = ErrorBody)))]
async fn open_round(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Token(token): Token,
    Body(request): Body<NewRound>,
) -> Result<(StatusCode, Json<OpenedRound>), ApiError> {
    Ok((
        StatusCode::CREATED,
        Json(app.events.change(id, move |sitting| sitting.open_round(&token, &request)).await?),
    ))
}

/// Do anything else that running an event takes
#[utoipa::path(post, path = "/api/v1/events/{id}/actions", params(("id" = EventId, Path)), security(("token" = [])),
    request_body = EventAction, responses((status = 200, body = EventReceipt), (status = "default", body = ErrorBody)))]
async fn act_in_event(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Token(token): Token,
    Body(action): Body<EventAction>,
) -> Answer<EventReceipt> {
    Ok(Json(app.events.change(id, move |sitting| sitting.act(&token, &action)).await?))
}
