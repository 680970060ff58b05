//! The debrief's four tables.

use branchess_protocol::{Cause, Debrief, Mode, Operation, TeamDebrief};
use branchess_rules::{Words, say};
use serde::Deserialize;
use utoipa::ToSchema;

use super::sheet::{Cell, Sheet, cells, headings};

#[derive(Debug, Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DebriefTable {
    #[default]
    Members,
    Turns,
    Operations,
    Overruled,
}

pub(crate) fn debrief(debrief: &Debrief, table: DebriefTable, words: Words) -> Sheet {
    let sheet = |headings: Vec<String>, rows: fn(&TeamDebrief, Words) -> Vec<Vec<Cell>>| {
        Sheet::new(&headings, debrief.teams.iter().flat_map(|team| rows(team, words)))
    };
    match table {
        DebriefTable::Members => sheet(
            headings![
                words,
                "Team",
                "Member",
                "Proposals",
                "Adopted",
                "Lines",
                "Mean depth",
                "Greatest depth",
                "Messages",
                "Votes",
                "Agreed",
            ],
            members,
        ),
        DebriefTable::Turns => sheet(
            headings![words, "Team", "Turn", "Seconds", "Boards", "Mode", "Sent by", "Proposals", "Voters"],
            turns,
        ),
        DebriefTable::Operations => {
            sheet(headings![words, "Team", "Turn", "Operation", "Board", "Chips", "Gain"], operations)
        }
        DebriefTable::Overruled => {
            sheet(headings![words, "Team", "Turn", "Board", "Proposed", "By", "Played", "Gain"], overruled)
        }
    }
}

fn members(team: &TeamDebrief, _: Words) -> Vec<Vec<Cell>> {
    let rows = team.members.iter().map(|m| {
        cells![
            &team.name,
            &m.name,
            m.proposals,
            m.adopted,
            m.lines,
            m.mean_depth,
            m.greatest_depth,
            m.messages,
            m.votes,
            m.agreed
        ]
    });
    rows.collect()
}

fn turns(team: &TeamDebrief, words: Words) -> Vec<Vec<Cell>> {
    let rows = team.turns.iter().map(|turn| {
        let how = turn.decision.as_ref();
        let mode = how.map(|how| match how.mode {
            Mode::Captain => say!(words, "captain"),
            Mode::Vote => say!(words, "vote"),
            Mode::Boards => say!(words, "boards"),
            Mode::Anyone => say!(words, "anyone"),
        });
        let by = how.and_then(|how| match how.cause {
            Cause::Person => how.by.clone(),
            Cause::Countdown => Some(say!(words, "(the countdown)")),
            Cause::TimeUp => Some(say!(words, "(the time was up)")),
            Cause::Flag => Some(say!(words, "(just before the flag)")),
        });
        let (seconds, proposals, voters) =
            (turn.time_ms as f64 / 1000.0, how.map(|h| h.proposals), how.map(|h| h.voters));
        cells![&team.name, turn.turn, seconds, turn.boards, mode, by, proposals, voters]
    });
    rows.collect()
}

fn operations(team: &TeamDebrief, words: Words) -> Vec<Vec<Cell>> {
    let rows = team.operations.iter().map(|operation| {
        let kind = match operation.kind {
            Operation::Select => say!(words, "Selection"),
            Operation::Split => say!(words, "Branching"),
            Operation::Pass => say!(words, "Pass"),
        };
        cells![
            &team.name,
            operation.turn,
            kind,
            &operation.board.to_string(),
            operation.chips,
            operation.gain
        ]
    });
    rows.collect()
}

fn overruled(team: &TeamDebrief, _: Words) -> Vec<Vec<Cell>> {
    let rows = team.overruled.iter();
    rows.map(|o| cells![&team.name, o.turn, &o.board.to_string(), &o.proposed, &o.by, &o.played, o.gain])
        .collect()
}
