//! The parts of a request. Each fails with the API's own error, never with axum's plain text.

use std::{error::Error, time::Duration};

use axum::{
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::{StatusCode, header, request::Parts},
};
use branchess_model::{access::Digest, view::game::Export};
use branchess_protocol::{MESSAGE_LIMIT, Problem};
use branchess_rules::{Words, json};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::time::timeout;
use utoipa::IntoParams;

use super::{App, error::ApiError};
use crate::{
    languages,
    runtime::{ClubHandle, EventHandle, GameHandle},
};

const BODY: Duration = Duration::from_secs(20);

/// A JSON object, whatever the request's content type says. An empty body counts as `{}`.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> Result<Self, ApiError> {
        let arrived = timeout(BODY, String::from_request(request, app)).await;
        let arrived = arrived.map_err(|_| Problem::BodyTooSlow)?;
        let text = arrived.map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Problem::MessageTooLarge { kib: MESSAGE_LIMIT >> 10 },
            _ => Problem::BadRequest { detail: rejection.body_text() },
        })?;
        let text = text.trim_start_matches('\u{feff}');
        Ok(Body(json::from_str(if text.is_empty() { "{}" } else { text })?))
    }
}

/// The query string.
pub(super) struct Options<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequestParts<App> for Options<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, ApiError> {
        let Query(options) = Query::try_from_uri(&parts.uri).map_err(|error| Problem::BadRequest {
            detail: error.source().map_or_else(|| error.body_text(), ToString::to_string),
        })?;
        Ok(Options(options))
    }
}

/// The language of a file, a picture or a note.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Language {
    /// `es`, `hy` or `ru`. Anything else gets English.
    lang: Option<String>,
}

/// The words of that [`Language`].
pub(super) struct Worded(pub(super) Words);

impl FromRequestParts<App> for Worded {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let Options(Language { lang }) = Options::from_request_parts(parts, app).await?;
        Ok(Worded(lang.as_deref().map(languages::words).unwrap_or_default()))
    }
}

/// The dates of a report.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Range {
    /// Unix time in milliseconds. A fortnight before `to` by default.
    pub(super) from: Option<u64>,
    /// Now by default.
    pub(super) to: Option<u64>,
}

/// The personal token in `Authorization: Bearer`. Whether it holds a seat is for the game to say.
pub(super) struct Token(pub(super) Digest);

impl FromRequestParts<App> for Token {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, ApiError> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Token(Digest::of(token.trim())))
            }
            _ => Err(Problem::NoToken.into()),
        }
    }
}

/// The token, where it is optional. Without one the answer is the public's.
pub(super) struct Viewer(pub(super) Option<Digest>);

impl FromRequestParts<App> for Viewer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        Ok(Viewer(Token::from_request_parts(parts, app).await.ok().map(|Token(token)| token)))
    }
}

/// The game that the path names.
pub(super) struct TheGame(pub(super) GameHandle);

impl FromRequestParts<App> for TheGame {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let Path(id) = Path::from_request_parts(parts, app).await.map_err(|_| Problem::NoSuchGame)?;
        Ok(TheGame(app.runtime.game(id).await?))
    }
}

/// A copy of that game, as far as the viewer may see it.
pub(super) struct Seen(pub(super) Export);

impl FromRequestParts<App> for Seen {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let TheGame(game) = TheGame::from_request_parts(parts, app).await?;
        let Viewer(token) = Viewer::from_request_parts(parts, app).await?;
        Ok(Seen(game.export(token.as_ref()).await?))
    }
}

/// The event that the path names.
pub(super) struct TheEvent(pub(super) EventHandle);

impl FromRequestParts<App> for TheEvent {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let Path(id) = Path::from_request_parts(parts, app).await.map_err(|_| Problem::NoSuchEvent)?;
        Ok(TheEvent(app.runtime.event(id).await?))
    }
}

/// The club that the path names.
pub(super) struct TheClub(pub(super) ClubHandle);

impl FromRequestParts<App> for TheClub {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let Path(id) = Path::from_request_parts(parts, app).await.map_err(|_| Problem::NoSuchClub)?;
        Ok(TheClub(app.runtime.club(id).await?))
    }
}
