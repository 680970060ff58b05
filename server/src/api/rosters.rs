//! Reading an uploaded roster, so that it can be looked over before an event is made of it.

use axum::{
    Json,
    extract::{Request, State},
};
use branchess_protocol::{Problem, Roster, RosterPreview};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{App, client::Client, error::Answer, extract::Options, uploads};
use crate::roster::{self, Choices};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(read_roster)).routes(routes!(preview_roster))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RosterOptions {
    /// A label such as `windows-1250` or `macintosh`. Without it, the encoding is guessed.
    encoding: Option<String>,
    /// A workbook's, by name.
    sheet: Option<String>,
    /// The number of the row of headings, or 0 if there is none.
    header: Option<usize>,
    /// What each column holds, such as `skip,team,name`.
    columns: Option<String>,
    /// Whether an empty team cell means the team above.
    fill_down: Option<bool>,
    /// Deals the people without a team out, so that there are this many teams.
    deal: Option<usize>,
    /// Only people are wanted, as for a club. Without headings, each row is then one person.
    #[serde(default)]
    people: bool,
}

impl RosterOptions {
    fn choices(self) -> Result<Choices, Problem> {
        let RosterOptions { encoding, sheet, header, columns, fill_down, deal, people } = self;
        let encoding = encoding.as_deref().map(str::parse).transpose()?;
        let columns = columns.map(|list| list.split(',').map(str::parse).collect()).transpose()?;
        Ok(Choices { encoding, sheet, header, columns, fill_down, deal, people, ..Choices::default() })
    }
}

/// Read the teams in a roster
///
/// CSV, TSV, xlsx or typed lines, of up to 2 MiB. Nothing is stored.
#[utoipa::path(post, path = "/api/v1/rosters", params(RosterOptions),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = Roster)))]
async fn read_roster(
    State(app): State<App>,
    client: Client,
    Options(options): Options<RosterOptions>,
    request: Request,
) -> Answer<Roster> {
    let upload = uploads::receive(&app, client, request, roster::LARGEST_FILE).await?;
    let choices = options.choices()?;
    Ok(Json(upload.read(move |file| Ok(roster::read(file, &choices)?)).await?))
}

/// Show a roster's table, how it is read, and what that gives
#[utoipa::path(post, path = "/api/v1/rosters/preview", params(RosterOptions),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = RosterPreview)))]
async fn preview_roster(
    State(app): State<App>,
    client: Client,
    Options(options): Options<RosterOptions>,
    request: Request,
) -> Answer<RosterPreview> {
    let upload = uploads::receive(&app, client, request, roster::LARGEST_FILE).await?;
    let choices = options.choices()?;
    Ok(Json(upload.read(move |file| Ok(roster::preview(file, &choices)?)).await?))
}
