//! Reading an uploaded file, and making a game of a record.

use axum::{
    Json,
    extract::{Request, State},
    http::{StatusCode, header},
    response::IntoResponse,
};
use branchess_protocol::{
    CreatedGame, FileContent, FileGame, FileGames, GameFromRecord, Problem, UPLOAD_LIMIT,
};
use branchess_rules::{BySide, Encoding, GameFile, Imported, Record, Refusal, Words};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    client::{Client, Creator},
    error::ApiError,
    extract::{Language, Options, Worded},
    uploads,
};

/// An answer ends with the game that reaches either of these.
const MOST_GAMES: usize = 500;
const MOST_ENTRIES: usize = 60_000;
/// As long as a team's name may be.
const LONGEST_TAG: usize = 80;
/// A record can grow on its way through, as its moves are respelled, and the request adds to it.
const RECORD_LIMIT: usize = UPLOAD_LIMIT + 1024 * 1024;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(read_file)).routes(routes!(create_from_record))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct FileOptions {
    /// How many games at the start of the file to pass over.
    skip: Option<usize>,
    /// A label such as `windows-1250` or `macintosh`. Without it, the encoding is guessed.
    encoding: Option<String>,
}

/// Read the games in a file
///
/// A record, records one a line, or PGN, of up to 10 MiB. Nothing is stored.
#[utoipa::path(post, path = "/api/v1/imports", params(FileOptions, Language),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = FileGames)))]
async fn read_file(
    State(app): State<App>,
    client: Client,
    Options(options): Options<FileOptions>,
    Worded(words): Worded,
    request: Request,
) -> Result<impl IntoResponse, ApiError> {
    let upload = uploads::receive(&app, client, request, UPLOAD_LIMIT).await?;
    let encoding = options.encoding.as_deref().map(str::parse).transpose()?;
    let answer = upload.read(move |file| {
        let games = list(file, options.skip.unwrap_or(0), encoding, words)?;
        Ok(serde_json::to_string(&games).expect("a list of games has a JSON form"))
    });
    Ok(([(header::CONTENT_TYPE, "application/json")], answer.await?))
}

/// Create a game that goes on from a record
#[utoipa::path(post, path = "/api/v1/imports/games", request_body = GameFromRecord,
    responses((status = 201, body = CreatedGame)))]
async fn create_from_record(
    State(app): State<App>,
    creator: Creator,
    request: Request,
) -> Result<(StatusCode, Json<CreatedGame>), ApiError> {
    let upload = uploads::receive_to_store(&app, creator, request, RECORD_LIMIT).await?;
    let runtime = app.runtime.clone();
    runtime.note_rounds().await?;
    let prepared = upload.read(move |body| {
        let GameFromRecord { record, game } = uploads::json(body)?;
        runtime.prepare_game(&game, Some(&Record::replay(record.get()).map_err(Refusal::from)?))
    });
    Ok((StatusCode::CREATED, Json(app.runtime.keep_game(prepared.await?).await?)))
}

fn list(file: &[u8], skip: usize, encoding: Option<Encoding>, words: Words) -> Result<FileGames, Problem> {
    let (mut games, mut total, mut entries) = (Vec::new(), 0, 0);
    let mut file = GameFile::new(file, encoding);
    // Reading from memory cannot fail.
    for written in file.by_ref().flatten() {
        total += 1;
        if total > skip && games.len() < MOST_GAMES && entries < MOST_ENTRIES {
            let game = describe(total, written.read(), words);
            entries +=
                game.content.as_ref().map(|content| content.record.log.len()).or(game.entry).unwrap_or(0);
            games.push(game);
        }
    }
    if total == 0 {
        return Err(Problem::NoGameInFile);
    }
    Ok(FileGames { games, total, encoding: file.encoding().name().to_owned() })
}

fn describe(number: usize, Imported { game, tags, ordinary, notes }: Imported, words: Words) -> FileGame {
    let tag = |name: &str| {
        let text = tags.known(name)?.chars().take(LONGEST_TAG);
        Some(text.map(|c| if c.is_control() { ' ' } else { c }).collect())
    };
    let content = game.as_ref().ok().map(|game| FileContent {
        record: game.record().clone(),
        ordinary,
        ply: game.state().ply,
        score: game.state().score,
        result: game.state().outcome(),
    });
    let (error, entry) = game.err().map_or((None, None), |error| (Some(error.refusal.into()), error.entry));
    FileGame {
        number,
        names: BySide::from_fn(|side| tag(&side.to_string())),
        event: tag("Event"),
        date: tag("Date"),
        round: tag("Round"),
        content,
        error,
        entry,
        notes: notes.iter().map(|note| note.text(words)).collect(),
    }
}
