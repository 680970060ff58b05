//! An event's standings and results.

use branchess_protocol::{GameLine, Phase, Standing, TieBreak};

use super::sheet::{Cell, Sheet, cells};

pub(crate) fn standings(standings: &[Standing]) -> Sheet {
    let extra = |standing: &Standing| {
        let values = standing.tie_breaks.iter().filter_map(|tie_break| match tie_break.kind {
            TieBreak::GamePoints => None,
            TieBreak::DirectEncounter => Some(("Direct encounter", tie_break.value)),
            TieBreak::SonnebornBerger => Some(("Sonneborn-Berger", tie_break.value)),
            TieBreak::Buchholz => Some(("Buchholz", tie_break.value)),
        });
        values.collect::<Vec<_>>()
    };
    let mut headings = vec!["Rank", "Team", "Match points", "Game points", "Won", "Drawn", "Lost", "Byes"];
    headings.extend(standings.iter().take(1).flat_map(extra).map(|(name, _)| name));
    headings.push("Note");
    let rows = standings.iter().map(|s| {
        let mut row = cells![s.rank, &s.team, s.match_points, s.game_points, s.won, s.drawn, s.lost, s.byes];
        row.extend(extra(s).into_iter().map(|(_, value)| Cell::from(value)));
        row.push(s.withdrawn.then_some("withdrawn").into());
        row
    });
    Sheet::new(&headings, rows)
}

/// Each score has a column of its own, since a spreadsheet takes "6:4" for a time and "1-0" for a date.
pub(crate) fn results(lines: &[GameLine]) -> Sheet {
    let headings = [
        "Round",
        "Table",
        "Game",
        "White",
        "Black",
        "White score",
        "Black score",
        "White game points",
        "Black game points",
        "Note",
    ];
    let rows = lines.iter().map(|GameLine { round, table, number, names, forfeited, game, .. }| {
        let note = match (forfeited.white, forfeited.black) {
            (true, true) => Some("both forfeited the match"),
            (true, false) => Some("White forfeited the match"),
            (false, true) => Some("Black forfeited the match"),
            _ if game.corrected => Some("corrected"),
            _ => (game.phase != Phase::Over).then_some("not finished"),
        };
        let (score, points) = (game.score.map(|score| score.map(f64::from)), game.game_points);
        let [white, black] = [score.map(|s| s.white), score.map(|s| s.black)];
        cells![
            *round,
            *table,
            *number,
            &names.white,
            &names.black,
            white,
            black,
            points.map(|p| p.white),
            points.map(|p| p.black),
            note
        ]
    });
    Sheet::new(&headings, rows)
}
