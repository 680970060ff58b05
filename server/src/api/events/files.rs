//! An event on paper and in files. Where a token is optional, an official's lifts the broadcast delay.

use axum::{
    Json,
    extract::{Request, State},
    http::StatusCode,
    response::Response,
};
use branchess_model::view::report;
use branchess_protocol::{CreatedEvent, EventId, ProgressReport};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    api::{
        App,
        client::Creator,
        download,
        error::{Answer, ApiError},
        extract::{Language, Options, Range, TheEvent, Token, Viewer, Worded},
        pgn::{self, Layout},
        uploads,
    },
    export,
    runtime::{self, Freshness},
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_standings_csv))
        .routes(routes!(get_standings_xlsx))
        .routes(routes!(get_results_csv))
        .routes(routes!(get_results_xlsx))
        .routes(routes!(get_event_pgn))
        .routes(routes!(get_report))
        .routes(routes!(get_archive))
        .routes(routes!(import_archive))
}

/// The standings, for a spreadsheet
#[utoipa::path(get, path = "/api/v1/events/{id}/standings.csv", params(("id" = EventId, Path), Language),
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn get_standings_csv(
    TheEvent(event): TheEvent,
    Viewer(token): Viewer,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    let standings = event.view(token.as_ref(), Freshness::Exact, |event| Ok(event.standings())).await?;
    Ok(download::csv(export::standings(&standings, words)))
}

/// The standings, as a workbook
#[utoipa::path(get, path = "/api/v1/events/{id}/standings.xlsx", params(("id" = EventId, Path), Language),
    responses((status = 200, body = String, content_type = download::XLSX)))]
async fn get_standings_xlsx(
    TheEvent(event): TheEvent,
    Viewer(token): Viewer,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    let standings = event.view(token.as_ref(), Freshness::Exact, |event| Ok(event.standings())).await?;
    download::xlsx(export::standings(&standings, words)).await
}

/// Every game's result, for a spreadsheet
#[utoipa::path(get, path = "/api/v1/events/{id}/results.csv", params(("id" = EventId, Path), Language),
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn get_results_csv(
    TheEvent(event): TheEvent,
    Viewer(token): Viewer,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    let view = event.view(token.as_ref(), Freshness::Exact, |event| Ok(event.view())).await?;
    Ok(download::csv(export::results(&view, words)))
}

/// Every game's result, as a workbook
#[utoipa::path(get, path = "/api/v1/events/{id}/results.xlsx", params(("id" = EventId, Path), Language),
    responses((status = 200, body = String, content_type = download::XLSX)))]
async fn get_results_xlsx(
    TheEvent(event): TheEvent,
    Viewer(token): Viewer,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    let view = event.view(token.as_ref(), Freshness::Exact, |event| Ok(event.view())).await?;
    download::xlsx(export::results(&view, words)).await
}

/// All games that have begun, as PGN
#[utoipa::path(get, path = "/api/v1/events/{id}/pgn", params(("id" = EventId, Path), Layout),
    responses((status = 200, body = String, content_type = "application/x-chess-pgn")))]
async fn get_event_pgn(
    State(app): State<App>,
    TheEvent(event): TheEvent,
    Viewer(token): Viewer,
    Options(layout): Options<Layout>,
) -> Result<Response, ApiError> {
    let viewing = event
        .view(token.as_ref(), Freshness::Exact, |event| Ok((report::rows(&event.view()), event.is_live())));
    let ((rows, is_live), mut games) = (viewing.await?, Vec::new());
    for row in rows {
        let export = app.runtime.game(row.game.id).await?.export(token.as_ref().filter(|_| is_live)).await?;
        if !export.game.record().log.is_empty() || export.result.is_some_and(|result| result.corrected) {
            games.push(pgn::write(export, layout).await?);
        }
    }
    Ok(download::pgn(games.join("\n")))
}

/// Games played and due, problems and standings, over a range of dates
#[utoipa::path(get, path = "/api/v1/events/{id}/report", params(("id" = EventId, Path), Range), security(("token" = [])),
    responses((status = 200, body = ProgressReport)))]
async fn get_report(
    TheEvent(event): TheEvent,
    Token(token): Token,
    Options(Range { from, to }): Options<Range>,
) -> Answer<ProgressReport> {
    Ok(Json(
        event.view(Some(&token), Freshness::Exact, |event| report::progress(event, &token, from, to)).await?,
    ))
}

/// The whole event, for another server
///
/// It holds the teams' rooms and links, so it is for the organiser.
#[utoipa::path(get, path = "/api/v1/events/{id}/archive", params(("id" = EventId, Path)), security(("token" = [])),
    responses((status = 200, body = String, content_type = "application/x-ndjson")))]
async fn get_archive(TheEvent(event): TheEvent, Token(token): Token) -> Result<Response, ApiError> {
    Ok(download::archive(event.archive(&token).await?))
}

/// Take in an event's archive, of up to 128 MiB
#[utoipa::path(post, path = "/api/v1/archives", request_body(content = String, content_type = "application/x-ndjson"),
    responses((status = 201, body = CreatedEvent)))]
async fn import_archive(
    State(app): State<App>,
    creator: Creator,
    request: Request,
) -> Result<(StatusCode, Json<CreatedEvent>), ApiError> {
    let (by_a_stranger, runtime) = (creator.0.is_a_stranger(), app.runtime.clone());
    let upload = uploads::receive_to_store(&app, creator, request, uploads::ARCHIVE_LIMIT).await?;
    let prepared = upload.read(move |file| runtime::unpack_event(&runtime, file, by_a_stranger)).await?;
    Ok((StatusCode::CREATED, Json(app.runtime.keep_event(prepared).await?)))
}
