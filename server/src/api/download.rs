//! Answers that are files.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};

use crate::export::Sheet;

pub(super) fn csv(sheet: Sheet) -> Response {
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], sheet.into_csv()).into_response()
}

pub(super) fn pgn(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], text).into_response()
}
