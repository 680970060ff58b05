//! Answers that are files.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use branchess_protocol::Problem;

use super::error::ApiError;
use crate::export::Sheet;

pub(super) fn csv(sheet: Sheet) -> Response {
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], sheet.into_csv()).into_response()
}

pub(super) const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// Packing is kept off the async workers.
pub(super) async fn xlsx(sheet: Sheet) -> Result<Response, ApiError> {
    let file = tokio::task::spawn_blocking(|| sheet.into_xlsx().ok()).await.ok().flatten();
    Ok(([(header::CONTENT_TYPE, XLSX)], file.ok_or(Problem::Failed)?).into_response())
}

pub(super) fn pgn(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], text).into_response()
}

pub(super) fn archive(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/x-ndjson")], text).into_response()
}
