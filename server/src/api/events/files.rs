//! An event on paper and in files. Where a token is optional, an official's lifts the broadcast delay.

use axum::{
    Json,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use branchess_protocol::{CreatedEvent, ErrorBody, EventId, ProgressReport};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    api::{
        App, download,
        error::{Answer, ApiError},
        extract::{Creator, Options, TheEvent, Token, Viewer},
        pgn::{self, Layout},
    },
    event::Freshness,
    report,
};

const ARCHIVE_LIMIT: usize = 128 << 20;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_standings_csv))
        .routes(routes!(get_results_csv))
        .routes(routes!(get_event_pgn))
        .routes(routes!(get_report))
        .routes(routes!(get_archive))
        .routes(routes!(import_archive))
}

/// The standings, for a spreadsheet
#[utoipa::path(get, path = "/api/v1/events/{id}/standings.csv", params(("id" = EventId, Path)),
    responses((status = 200, body = String, content_type = "text/csv"), (status = "default", body = ErrorBody)))]
async fn get_standings_csv(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Viewer(token): Viewer,
) -> Result<Response, ApiError> {
    let standings =
        app.events.read(id, Freshness::Exact, |event| Ok(event.with(token.as_deref())?.standings()));
    Ok(download::csv(report::standings(&standings.await?)))
}

/// Every game's result, for a spreadsheet
#[utoipa::path(get, path = "/api/v1/events/{id}/results.csv", params(("id" = EventId, Path)),
    responses((status = 200, body = String, content_type = "text/csv"), (status = "default", body = ErrorBody)))]
async fn get_results_csv(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Viewer(token): Viewer,
) -> Result<Response, ApiError> {
    let lines = app.events.read(id, Freshness::Exact, |event| Ok(event.with(token.as_deref())?.lines()));
    Ok(download::csv(report::results(&lines.await?)))
}

/// All games that have begun, as PGN
#[utoipa::path(get, path = "/api/v1/events/{id}/pgn", params(("id" = EventId, Path), Layout),
    responses((status = 200, body = String, content_type = "application/x-chess-pgn"), (status = "default", body = ErrorBody)))]
async fn get_event_pgn(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Viewer(token): Viewer,
    Options(layout): Options<Layout>,
) -> Result<Response, ApiError> {
    let reading = app.events.read(id, Freshness::Exact, |event| {
        event.with(token.as_deref()).map(|event| (event.lines(), event.is_live()))
    });
    let ((lines, is_live), mut games) = (reading.await?, Vec::new());
    for line in lines {
        let export = app.games.get(line.game.id).await?.export(token.as_deref().filter(|_| is_live)).await?;
        if !export.game.record().log.is_empty() {
            games.push(pgn::write(export, layout).await?);
        }
    }
    Ok(download::pgn(games.join("\n")))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Range {
    /// Unix time in milliseconds. A fortnight before `to` by default.
    from: Option<u64>,
    /// Now by default.
    to: Option<u64>,
}

/// Games played and due, problems and standings, over a range of dates
#[utoipa::path(get, path = "/api/v1/events/{id}/report", params(("id" = EventId, Path), Range), security(("token" = [])),
    responses((status = 200, body = ProgressReport), (status = "default", body = ErrorBody)))]
async fn get_report(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Token(token): Token,
    Options(range): Options<Range>,
) -> Answer<ProgressReport> {
    Ok(Json(app.events.read(id, Freshness::Exact, |event| event.report(&token, range.from, range.to)).await?))
}

/// The whole event, for another server
///
/// It holds the teams' rooms and links, so it is for the organiser.
#[utoipa::path(get, path = "/api/v1/events/{id}/archive", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = String, content_type = "application/x-ndjson"), (status = "default", body = ErrorBody)))]
async fn get_archive(
    State(app): State<App>,
    TheEvent(id): TheEvent,
    Token(token): Token,
) -> Result<Response, ApiError> {
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], app.events.archive(id, &token).await?)
        .into_response())
}

/// Take in an event's archive, of up to 128 MiB
#[utoipa::path(post, path = "/api/v1/archives", request_body(content = String, content_type = "application/x-ndjson"),
    responses((status = 201, body = CreatedEvent), (status = "default", body = ErrorBody)))]
async fn import_archive(
    State(app): State<App>,
    _: Creator,
    request: Request,
) -> Result<(StatusCode, Json<CreatedEvent>), ApiError> {
    let events = app.events.clone();
    let unpacked =
        app.uploads.receive(request, ARCHIVE_LIMIT).await?.read(move |file| events.unpack(file)).await?;
    Ok((StatusCode::CREATED, Json(app.events.keep(unpacked).await?)))
}
