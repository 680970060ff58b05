//! Creating an event, following it, and running it.

mod files;
mod teams;

use axum::{
    Json,
    extract::{Request, State},
    http::StatusCode,
    response::Response,
};
use branchess_model::{access::Digest, event::EventCommand, view};
use branchess_protocol::{
    CreatedEvent, DeskView, EventAction, EventHealth, EventId, EventList, EventReceipt, EventStep, EventView,
    GameHealth, GameId, GameSummary, NewEvent, NewRound, OpenedRound, Problem, Standings,
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    client::{Client, Creator},
    error::{Answer, ApiError},
    extract::{Body, Options, TheEvent, Token, Viewer},
    negotiation::Asker,
    uploads,
};
use crate::{
    fanout::SharedAnswer,
    runtime::{EventHandle, Freshness},
};

/// Enough for the largest roster.
const NEW_EVENT_LIMIT: usize = 2 << 20;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_event, list_events))
        .routes(routes!(get_event, delete_event))
        .routes(routes!(get_standings))
        .routes(routes!(get_tables))
        .routes(routes!(get_desk))
        .routes(routes!(get_health))
        .routes(routes!(open_round))
        .routes(routes!(act_in_event))
        .merge(teams::routes())
        .merge(files::routes())
}

/// Create an event
#[utoipa::path(post, path = "/api/v1/events", request_body = NewEvent,
    responses((status = 201, body = CreatedEvent)))]
async fn create_event(
    State(app): State<App>,
    creator: Creator,
    request: Request,
) -> Result<(StatusCode, Json<CreatedEvent>), ApiError> {
    let (by_a_stranger, runtime) = (creator.0.is_a_stranger(), app.runtime.clone());
    let upload = uploads::receive_to_store(&app, creator, request, NEW_EVENT_LIMIT).await?;
    let prepared = upload
        .read(move |body| runtime.prepare_event(&uploads::json::<NewEvent>(body)?, by_a_stranger))
        .await?;
    Ok((StatusCode::CREATED, Json(app.runtime.keep_event(prepared).await?)))
}

/// List the newest events
#[utoipa::path(get, path = "/api/v1/events", responses((status = 200, body = EventList)))]
async fn list_events(State(app): State<App>) -> Answer<EventList> {
    Ok(Json(EventList { events: app.runtime.listed_events().await? }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Parts {
    /// With `false`, what changes all the time is left empty. It has a route of its own.
    live: Option<bool>,
}

/// The event as the public sees it
///
/// It may be 0.4 s old.
#[utoipa::path(get, path = "/api/v1/events/{id}", params(("id" = EventId, Path), Parts),
    responses((status = 200, body = EventView)))]
async fn get_event(
    TheEvent(event): TheEvent,
    Options(Parts { live }): Options<Parts>,
    asker: Asker,
) -> Result<Response, ApiError> {
    let public = event.public().await?;
    Ok(asker.answer(if live == Some(false) { public.without_tables() } else { public.whole() }))
}

/// Its `tables` alone
#[utoipa::path(get, path = "/api/v1/events/{id}/tables", params(("id" = EventId, Path)),
    responses((status = 200, body = Vec<GameSummary>)))]
async fn get_tables(TheEvent(event): TheEvent, asker: Asker) -> Result<Response, ApiError> {
    Ok(asker.answer(event.public().await?.tables()))
}

/// Delete the event and its games, for good
#[utoipa::path(delete, path = "/api/v1/events/{id}", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = EventReceipt)))]
async fn delete_event(TheEvent(event): TheEvent, Token(token): Token) -> Answer<EventReceipt> {
    event.delete(token).await?;
    Ok(Json(EventReceipt::default()))
}

/// The standings
///
/// An official's token lifts the broadcast delay.
#[utoipa::path(get, path = "/api/v1/events/{id}/standings", params(("id" = EventId, Path)),
    responses((status = 200, body = Standings)))]
async fn get_standings(TheEvent(event): TheEvent, Viewer(token): Viewer) -> Answer<Standings> {
    let standings = event.view(token.as_ref(), Freshness::Exact, |event| Ok(event.standings())).await?;
    Ok(Json(Standings { standings }))
}

/// The event as its organiser and arbiters see it
#[utoipa::path(get, path = "/api/v1/events/{id}/desk", params(("id" = EventId, Path), Parts), security(("token" = [])),
    responses((status = 200, body = DeskView)))]
async fn get_desk(
    State(app): State<App>,
    TheEvent(event): TheEvent,
    Token(token): Token,
    Options(Parts { live }): Options<Parts>,
    asker: Asker,
) -> Result<Response, ApiError> {
    let viewing =
        event.view(Some(&token), Freshness::Exact, |event| Ok((event.desk(&token)?, event.games_on_show())));
    let (desk, games) = viewing.await?;
    let desk = match live {
        Some(false) => DeskView { now: 0, ..desk },
        _ => DeskView { health: health(&app, games).await, ..desk },
    };
    Ok(asker.answer(&SharedAnswer::of(&desk)))
}

/// The desk's `health` and `now` alone
#[utoipa::path(get, path = "/api/v1/events/{id}/health", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = EventHealth)))]
async fn get_health(
    State(app): State<App>,
    TheEvent(event): TheEvent,
    Token(token): Token,
    asker: Asker,
) -> Result<Response, ApiError> {
    let viewing = event.view(Some(&token), Freshness::Exact, |event| {
        event.is_live().then(|| event.games_on_show()).ok_or(Problem::ForOfficials)
    });
    let health = health(&app, viewing.await?).await;
    Ok(asker.answer(&SharedAnswer::of(&EventHealth { health, now: app.runtime.store.stamp().at })))
}

async fn health(app: &App, games: Vec<GameId>) -> Vec<GameHealth> {
    let mut health = Vec::new();
    for game in games {
        // One game that cannot be read must not take the whole desk with it.
        health.extend(async { app.runtime.game(game).await?.health().await }.await);
    }
    health
}

/// Open the next round
///
/// As drafted, or else paired now.
#[utoipa::path(post, path = "/api/v1/events/{id}/rounds", params(("id" = EventId, Path)), security(("token" = [])),
    request_body = NewRound, responses((status = 201, body = OpenedRound)))]
async fn open_round(
    State(app): State<App>,
    client: Client,
    TheEvent(event): TheEvent,
    Token(token): Token,
    Body(request): Body<NewRound>,
) -> Result<(StatusCode, Json<OpenedRound>), ApiError> {
    spend_on_a_round(&app, client, &event, &token).await?;
    let opened =
        event.command(EventCommand::OpenRound(token, request), |event, _| view::event::latest_round(event));
    Ok((StatusCode::CREATED, Json(opened.await?)))
}

/// Do anything else that running an event takes
#[utoipa::path(post, path = "/api/v1/events/{id}/actions", params(("id" = EventId, Path)), security(("token" = [])),
    request_body = EventAction, responses((status = 200, body = EventReceipt)))]
async fn act_in_event(
    State(app): State<App>,
    client: Client,
    TheEvent(event): TheEvent,
    Token(token): Token,
    Body(action): Body<EventAction>,
) -> Answer<EventReceipt> {
    if matches!(action.step, EventStep::Schedule { at: Some(_) }) {
        spend_on_a_round(&app, client, &event, &token).await?;
    }
    Ok(Json(event.command(EventCommand::Act(token, action), |_, token| Ok(EventReceipt { token })).await?))
}

async fn spend_on_a_round(
    app: &App,
    client: Client,
    event: &EventHandle,
    token: &Digest,
) -> Result<(), Problem> {
    let size = event
        .view(Some(token), Freshness::Exact, |event| Ok((event.games_to_open(token), event.opening_bytes())));
    let (games, bytes_each) = size.await?;
    client.spend(&app.limits.round_games, games)?;
    client.spend(&app.limits.stored_kib, (games * bytes_each) >> 10)
}
