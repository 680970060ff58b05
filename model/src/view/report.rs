//! An event game by game, and over a range of dates.

use std::ops::RangeInclusive;

use branchess_protocol::{
    EventView, Incident, IncidentPlace, NoticeKind, Problem, ProgressReport, ResultRow,
};
use branchess_rules::Millis;

use super::event::EventViewer;
use crate::{access::Digest, event::Visibility, log::Stamp};

const FORTNIGHT: Millis = 14 * 24 * 3_600_000;

pub fn rows(event: &EventView) -> Vec<ResultRow> {
    let mut rows = Vec::new();
    for (round, view) in (1..).zip(&event.rounds) {
        for (table, played) in (1..).zip(&view.matches) {
            rows.extend((1..).zip(&played.games).map(|(number, game)| ResultRow {
                round,
                table,
                number,
                names: game.teams.map(|team| event.teams[team.0].name.clone()),
                forfeited: game.result.map(|result| result.forfeited).unwrap_or_default(),
                deadline: view.deadline,
                game: game.clone(),
            }));
        }
    }
    rows
}

/// By default the fortnight up to now.
pub(super) fn range(
    from: Option<Millis>,
    to: Option<Millis>,
    now: Stamp,
) -> Result<RangeInclusive<Millis>, Problem> {
    let to = to.unwrap_or(now.at);
    let from = from.unwrap_or(to.saturating_sub(FORTNIGHT));
    if from <= to { Ok(from..=to) } else { Err(Problem::BadRange) }
}

/// For officials.
pub fn progress(
    EventViewer(snapshot): EventViewer,
    token: &Digest,
    from: Option<Millis>,
    to: Option<Millis>,
) -> Result<ProgressReport, Problem> {
    snapshot.event.official(token)?;
    let (from, to) = range(from, to, snapshot.now)?.into_inner();
    let (then, log) = (EventViewer(snapshot.with(Visibility::AsOf(to))).view(), &snapshot.event.log);
    let mut rows = rows(&then);
    rows.iter_mut()
        .for_each(|row| row.game.ended = snapshot.with(Visibility::AsOf(to)).decided_at(row.game.id));

    let own = log.notices.iter().filter(|notice| notice.kind == NoticeKind::Ruling);
    let mut problems: Vec<Incident> = own.map(|notice| Incident::new(None, notice.clone())).collect();
    for row in &rows {
        let place = IncidentPlace { round: row.round, names: row.names.clone() };
        let incidents =
            snapshot.reports.by_game.get(&row.game.id).into_iter().flat_map(|report| report.incidents());
        // What was ruled for the whole event at once is in each game's log too.
        let of_its_own = incidents.filter(|notice| log.notices.iter().all(|other| other.at != notice.at));
        problems.extend(of_its_own.map(|notice| Incident::new(Some(place.clone()), notice)));
    }
    problems.retain(|incident| (from..=to).contains(&incident.notice.at));
    problems.sort_by_key(|incident| incident.notice.at);

    let (mut played, mut due): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.game.ended.is_some());
    played.retain(|row| row.game.ended >= Some(from));
    due.retain(|row| row.game.result.is_none());
    Ok(ProgressReport {
        name: log.setup.name.clone(),
        from,
        to,
        played,
        due,
        problems,
        standings: then.standings,
    })
}
