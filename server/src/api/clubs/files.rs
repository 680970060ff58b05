//! A club on paper and in files.

use axum::{
    Json,
    extract::{Request, State},
    http::StatusCode,
    response::Response,
};
use branchess_protocol::{ClubId, ClubProgress, CreatedClub, Problem};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    api::{
        App,
        client::Creator,
        download,
        error::{Answer, ApiError},
        extract::{Language, Options, Range, TheClub, Token, Worded},
        uploads,
    },
    export, runtime,
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_progress))
        .routes(routes!(get_progress_csv))
        .routes(routes!(get_progress_xlsx))
        .routes(routes!(get_club_archive))
        .routes(routes!(import_club))
}

/// What the members have done over a range of dates
///
/// A member gets only their own.
#[utoipa::path(get, path = "/api/v1/clubs/{id}/progress", params(("id" = ClubId, Path), Range), security(("token" = [])),
    responses((status = 200, body = ClubProgress)))]
async fn get_progress(
    TheClub(club): TheClub,
    Token(token): Token,
    Options(Range { from, to }): Options<Range>,
) -> Answer<ClubProgress> {
    Ok(Json(club.progress(token, (from, to)).await?))
}

/// The same, for a spreadsheet
#[utoipa::path(get, path = "/api/v1/clubs/{id}/progress.csv", params(("id" = ClubId, Path), Range, Language), security(("token" = [])),
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn get_progress_csv(
    club: TheClub,
    token: Token,
    range: Options<Range>,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    Ok(download::csv(export::progress(&get_progress(club, token, range).await?.0, words)))
}

/// The same, as a workbook
#[utoipa::path(get, path = "/api/v1/clubs/{id}/progress.xlsx", params(("id" = ClubId, Path), Range, Language), security(("token" = [])),
    responses((status = 200, body = String, content_type = download::XLSX)))]
async fn get_progress_xlsx(
    club: TheClub,
    token: Token,
    range: Options<Range>,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    download::xlsx(export::progress(&get_progress(club, token, range).await?.0, words)).await
}

/// The whole club with its events, for another server
#[utoipa::path(get, path = "/api/v1/clubs/{id}/archive", params(("id" = ClubId, Path)), security(("token" = [])),
    responses((status = 200, body = String, content_type = "application/x-ndjson")))]
async fn get_club_archive(TheClub(club): TheClub, Token(token): Token) -> Result<Response, ApiError> {
    let archive = club.archive(&token).await?;
    if archive.len() > uploads::ARCHIVE_LIMIT {
        return Err(Problem::ClubTooLargeToMove { mib: uploads::ARCHIVE_LIMIT >> 20 }.into());
    }
    Ok(download::archive(archive))
}

/// Take in a club's archive, of up to 128 MiB
#[utoipa::path(post, path = "/api/v1/club-archives", request_body(content = String, content_type = "application/x-ndjson"),
    responses((status = 201, body = CreatedClub)))]
async fn import_club(
    State(app): State<App>,
    creator: Creator,
    request: Request,
) -> Result<(StatusCode, Json<CreatedClub>), ApiError> {
    let (by_a_stranger, runtime) = (creator.0.is_a_stranger(), app.runtime.clone());
    let upload = uploads::receive_to_store(&app, creator, request, uploads::ARCHIVE_LIMIT).await?;
    let prepared = upload.read(move |file| runtime::unpack_club(&runtime, file, by_a_stranger)).await?;
    Ok((StatusCode::CREATED, Json(app.runtime.keep_club(prepared).await?)))
}
