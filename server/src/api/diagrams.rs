//! Pictures: diagrams, the preview of a link, and piece sprites.

use std::{net::SocketAddr, str::FromStr};

use axum::{
    extract::{ConnectInfo, Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use branchess_model::view::game::Export;
use branchess_protocol::{GameId, Problem};
use branchess_rules::Words;
use serde::{Deserialize, Deserializer, de};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    error::ApiError,
    extract::{Language, Options, Seen, Worded},
};
use crate::render::{self, Colours, Columns, Format, Position, Scene, Size, Style};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(draw_position))
        .routes(routes!(draw_game))
        .routes(routes!(draw_preview))
        .routes(routes!(get_piece))
}

/// The bytes of a PNG file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
struct Png(#[expect(dead_code, reason = "it only describes an answer")] Vec<u8>);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Looks {
    /// `svg` by default.
    #[param(inline)]
    format: Option<Format>,
    /// Puts Black at the bottom.
    #[serde(default, deserialize_with = "switch")]
    flip: Option<bool>,
    /// Leaves out all colour, for print.
    #[serde(default, deserialize_with = "switch")]
    mono: Option<bool>,
    /// The side of one board, in pixels.
    #[serde(default, deserialize_with = "parsed")]
    #[param(value_type = Option<u16>, minimum = 64, maximum = 1024, default = 400)]
    size: Option<Size>,
    /// A preset such as `green`, or a light and a dark colour such as `ffffdd-86a666`.
    #[serde(default, deserialize_with = "parsed")]
    #[param(value_type = Option<String>)]
    colours: Option<Colours>,
    /// By default, a board of 200 pixels or more has them.
    #[serde(default, deserialize_with = "switch")]
    coordinates: Option<bool>,
}

impl Looks {
    fn style(self, columns: Option<Columns>) -> Style {
        Style {
            format: self.format.unwrap_or_default(),
            flip: self.flip.unwrap_or_default(),
            mono: self.mono.unwrap_or_default(),
            size: self.size.unwrap_or_default(),
            colours: self.colours.unwrap_or_default(),
            coordinates: self.coordinates,
            columns,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Placement {
    /// A FEN, or just its first field. The position need not be legal.
    fen: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AtTurn {
    /// The game just after this many turns, instead of as it stands.
    turn: Option<u32>,
    /// With `turn`: and after this many of the resignations, timeouts and rulings that came before the next turn.
    endings: Option<usize>,
}

impl AtTurn {
    fn scene(self, export: Export, words: Words) -> Result<Scene, Problem> {
        let (names, Export { game, result, .. }) = (export.marked_names(words), export);
        let (Some(turn), Some(endings)) = (self.turn, self.endings) else {
            return Scene::of(game, &names, result, self.turn, words);
        };
        let no_such_turn = || Problem::NoSuchTurn { turn, latest: game.state().ply };
        let (log, before) = (&game.record().log, game.after_turns(turn).ok_or_else(no_such_turn)?);
        let start = before.record().log.len();
        let entries = start + log[start..].iter().take(endings).take_while(|entry| !entry.is_turn()).count();
        let then = game.after_entries(entries).ok_or_else(no_such_turn)?;
        Scene::of(then, &names, result.filter(|_| entries == log.len()), None, words)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Boards {
    /// This board alone.
    board: Option<u8>,
    /// How many boards stand in a row.
    #[serde(default, deserialize_with = "parsed")]
    #[param(value_type = Option<u16>, minimum = 1, maximum = 5)]
    columns: Option<Columns>,
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err = String>>(text: D) -> Result<Option<T>, D::Error> {
    String::deserialize(text)?.parse().map(Some).map_err(de::Error::custom)
}

/// Spelled as in a page's address.
fn switch<'de, D: Deserializer<'de>>(text: D) -> Result<Option<bool>, D::Error> {
    match String::deserialize(text)?.to_lowercase().as_str() {
        "true" | "1" | "on" | "" => Ok(Some(true)),
        "false" | "0" | "off" => Ok(Some(false)),
        _ => Err(de::Error::custom("give true or false")),
    }
}

/// A diagram of any position
#[utoipa::path(get, path = "/api/v1/diagram", params(Placement, Looks), responses(
    (status = 200, content((String = "image/svg+xml"), (Png = "image/png"), (String = "text/plain")))))]
async fn draw_position(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Options(Placement { fen }): Options<Placement>,
    Options(looks): Options<Looks>,
) -> Result<Response, ApiError> {
    let (position, style) = (Position::read(&fen)?, looks.style(None));
    let picture = draw(&app, peer, style.format, move || render::position(&position, &style)).await?;
    Ok(([(header::CACHE_CONTROL, "public, max-age=86400")], picture).into_response())
}

/// A diagram of a game's boards
///
/// With their numbers, chips and last moves, under the teams and the score.
#[utoipa::path(get, path = "/api/v1/games/{id}/diagram", params(("id" = GameId, Path), AtTurn, Boards, Looks, Language), responses(
    (status = 200, content((String = "image/svg+xml"), (Png = "image/png"), (String = "text/plain")))))]
async fn draw_game(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Seen(export): Seen,
    Options(at): Options<AtTurn>,
    Options(Boards { board, columns }): Options<Boards>,
    Options(looks): Options<Looks>,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    let style = looks.style(columns);
    let work = move || render::game(&at.scene(export, words)?.narrowed(board)?, &style);
    draw(&app, peer, style.format, work).await
}

/// The picture that goes with a link to a game
///
/// It has 1200 × 630 pixels.
#[utoipa::path(get, path = "/api/v1/games/{id}/preview", params(("id" = GameId, Path), AtTurn, Language),
    responses((status = 200, body = Png, content_type = "image/png")))]
async fn draw_preview(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Seen(export): Seen,
    Options(at): Options<AtTurn>,
    Worded(words): Worded,
) -> Result<Response, ApiError> {
    draw(&app, peer, Format::Png, move || render::preview(&at.scene(export, words)?)).await
}

async fn draw(
    app: &App,
    peer: SocketAddr,
    format: Format,
    work: impl FnOnce() -> Result<Vec<u8>, Problem> + Send + 'static,
) -> Result<Response, ApiError> {
    // A PNG takes far longer, so it has a limit and a queue of its own.
    let (limit, pool) = match format {
        Format::Png => (&app.limits.pngs, &app.png_pool),
        Format::Svg | Format::Text => (&app.limits.diagrams, &app.drawing_pool),
    };
    limit.check(peer.ip())?;
    Ok(([(header::CONTENT_TYPE, format.content_type())], pool.draw(work).await?).into_response())
}

/// One piece of the bitmap set
#[utoipa::path(get, path = "/api/v1/pieces/{name}", params(("name" = String, Path, example = "wK.png")), responses(
    (status = 200, body = Png, content_type = "image/png"), (status = 304)))]
async fn get_piece(
    State(app): State<App>,
    name: Result<Path<String>, PathRejection>,
    request: HeaderMap,
) -> Result<Response, ApiError> {
    let sprite = app.sprites.get(name.as_ref().map_or("", |name| name), &app.drawing_pool).await?;
    // The browser asks each time, so that a new set shows as soon as the server has it.
    let caching =
        [(header::ETAG, format!("\"{}\"", sprite.digest)), (header::CACHE_CONTROL, "no-cache".to_owned())];
    let held = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    Ok(if held.is_some_and(|tags| tags.contains(&sprite.digest)) {
        (StatusCode::NOT_MODIFIED, caching).into_response()
    } else {
        (caching, [(header::CONTENT_TYPE, "image/png")], sprite.png.clone()).into_response()
    })
}
