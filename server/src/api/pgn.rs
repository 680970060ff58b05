//! A game as a PGN file.

use std::fmt::{self, Write};

use branchess_model::view::game::Export;
use branchess_protocol::{Problem, UPLOAD_LIMIT};
use branchess_rules::{BySide, Pgn, Ruled, Tags};
use jiff::{Timestamp, tz::TimeZone};
use serde::Deserialize;
use utoipa::IntoParams;

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Layout {
    /// One ordinary game for each leaf, instead of one game whose variations are the branches.
    leaves: Option<bool>,
}

/// Writing plays the whole game again, so it is kept off the async workers.
pub(super) async fn write(export: Export, layout: Layout) -> Result<String, Problem> {
    let writing = tokio::task::spawn_blocking(move || {
        let Export { game, setup, result, began_at, .. } = export;
        let date = Timestamp::from_millisecond(began_at.cast_signed()).ok();
        let date = date.map(|at| at.to_zoned(TimeZone::system()).strftime("%Y.%m.%d").to_string());
        let round = setup
            .event
            .as_ref()
            .map(|event| format!("{}.{}.{}", event.round, event.table, setup.earlier.len() + 1));
        let kind =
            |side| (setup.programs[side] || setup.computer[side].is_some()).then(|| "program".to_owned());
        let kinds = BySide::from_fn(kind);
        let tags = [
            ("Event", setup.event.map(|event| event.name)),
            ("Round", round),
            ("Date", date),
            ("White", setup.names.white),
            ("Black", setup.names.black),
            ("WhiteType", kinds.white),
            ("BlackType", kinds.black),
        ];
        let tags: Tags = tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();

        let mut file = Bounded(String::new());
        let ruled = result.and_then(|result| match result {
            _ if result.is_forfeit() => Some((Ruled::Forfeit, result.score)),
            _ => result.corrected.then_some((Ruled::Corrected, result.score)),
        });
        let pgn = Pgn { game: &game, tags: &tags, ruled, leaves: layout.leaves.unwrap_or(false) };
        write!(file, "{pgn}").map_err(|_| Problem::LeavesTooLarge)?;
        Ok(file.0)
    });
    writing.await.map_err(|_| Problem::Failed)?
}

/// Every leaf repeats the moves before it, so a long game's leaves can be of any size.
struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > UPLOAD_LIMIT { Err(fmt::Error) } else { Ok(()) }
    }
}
