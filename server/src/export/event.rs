//! An event's standings and results.

use branchess_model::view::report;
use branchess_protocol::{EventView, ResultRow, Standing, TeamId, TieBreak, Walkover};
use branchess_rules::{Side, Words, say};

use super::sheet::{Cell, Sheet, cells, headings};

pub(crate) fn standings(standings: &[Standing], words: Words) -> Sheet {
    let extra = |standing: &Standing| {
        let values = standing.tie_breaks.iter().filter_map(|tie_break| match tie_break.kind {
            TieBreak::GamePoints => None,
            TieBreak::DirectEncounter => Some((say!(words, "Direct encounter"), tie_break.value)),
            TieBreak::SonnebornBerger => Some((say!(words, "Sonneborn-Berger"), tie_break.value)),
            TieBreak::Buchholz => Some((say!(words, "Buchholz"), tie_break.value)),
        });
        values.collect::<Vec<_>>()
    };
    let mut headings =
        headings![words, "Rank", "Team", "Match points", "Game points", "Won", "Drawn", "Lost", "Byes"];
    headings.extend(standings.iter().take(1).flat_map(extra).map(|(name, _)| name));
    headings.push(say!(words, "Note"));
    let rows = standings.iter().map(|s| {
        let mut row = cells![s.rank, &s.team, s.match_points, s.game_points, s.won, s.drawn, s.lost, s.byes];
        row.extend(extra(s).into_iter().map(|(_, value)| Cell::from(value)));
        row.push(s.withdrawn.then(|| say!(words, "withdrawn")).into());
        row
    });
    Sheet::new(&headings, rows)
}

/// Each score has a column of its own, since a spreadsheet takes "6:4" for a time and "1-0" for a date. Forfeits, walkovers
/// and byes that count have rows too, so each team's game points add up to those in the standings.
pub(crate) fn results(event: &EventView, words: Words) -> Sheet {
    let headings = headings![
        words,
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
    let (name, blank) = (|team: TeamId| &event.teams[team.0].name, None::<f64>);
    let mut rows: Vec<(Option<usize>, Vec<Cell>)> = Vec::new();
    for ResultRow { round, table, number, names, forfeited, game, .. } in report::rows(event) {
        let note = forfeit([forfeited.white, forfeited.black], words).or(match game.result {
            None => Some(say!(words, "not finished")),
            Some(result) => result.corrected.then(|| say!(words, "corrected")),
        });
        let score = game.result.map(|result| result.score.map(f64::from));
        let [white, black] = Side::BOTH.map(|side| score.map(|score| score[side]));
        let [to_white, to_black] =
            Side::BOTH.map(|side| game.game_points.or(score).map(|points| points[side]));
        let cells =
            cells![round, table, number, &names.white, &names.black, white, black, to_white, to_black, note];
        rows.push((Some(round), cells));
    }
    for Walkover { round, teams, forfeited, score } in &event.walkovers {
        let ([white, black], [to_white, to_black]) = (teams.map(name), score.game_points);
        let cells = cells![
            *round,
            blank,
            blank,
            white,
            black,
            blank,
            blank,
            to_white,
            to_black,
            forfeit(*forfeited, words)
        ];
        rows.push((*round, cells));
    }
    for (number, round) in (1_usize..).zip(&event.rounds).filter(|_| event.bye_game_points.is_some()) {
        let bye = |&team| {
            cells![
                number,
                blank,
                blank,
                name(team),
                blank,
                blank,
                blank,
                event.bye_game_points,
                blank,
                say!(words, "bye")
            ]
        };
        rows.extend(round.byes.iter().map(|team| (Some(number), bye(team))));
    }
    rows.sort_by_key(|(round, _)| round.unwrap_or(usize::MAX));
    Sheet::new(&headings, rows.into_iter().map(|(_, cells)| cells))
}

fn forfeit(forfeited: [bool; 2], words: Words) -> Option<String> {
    match forfeited {
        [true, true] => Some(say!(words, "both forfeited the match")),
        [true, false] => Some(say!(words, "White forfeited the match")),
        [false, true] => Some(say!(words, "Black forfeited the match")),
        [false, false] => None,
    }
}
