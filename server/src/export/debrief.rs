//! The debrief's four tables.

use branchess_protocol::{Cause, Debrief, Mode, Operation, TeamDebrief};
use serde::Deserialize;
use utoipa::ToSchema;

use super::sheet::{Cell, Sheet, cells};

#[derive(Debug, Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DebriefTable {
    #[default]
    Members,
    Turns,
    Operations,
    Overruled,
}

pub(crate) fn debrief(debrief: &Debrief, table: DebriefTable) -> Sheet {
    let sheet = |headings: &[&str], rows: fn(&TeamDebrief) -> Vec<Vec<Cell>>| {
        Sheet::new(headings, debrief.teams.iter().flat_map(rows))
    };
    match table {
        DebriefTable::Members => sheet(
            &[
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
        DebriefTable::Turns => {
            sheet(&["Team", "Turn", "Seconds", "Boards", "Mode", "Sent by", "Proposals", "Voters"], turns)
        }
        DebriefTable::Operations => {
            sheet(&["Team", "Turn", "Operation", "Board", "Chips", "Gain"], operations)
        }
        DebriefTable::Overruled => {
            sheet(&["Team", "Turn", "Board", "Proposed", "By", "Played", "Gain"], overruled)
        }
    }
}

fn members(team: &TeamDebrief) -> Vec<Vec<Cell>> {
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

fn turns(team: &TeamDebrief) -> Vec<Vec<Cell>> {
    let rows = team.turns.iter().map(|turn| {
        let how = turn.decision.as_ref();
        let mode = how.map(|how| match how.mode {
            Mode::Captain => "captain",
            Mode::Vote => "vote",
            Mode::Boards => "boards",
            Mode::Anyone => "anyone",
        });
        let by = how.and_then(|how| match how.cause {
            Cause::Person => how.by.as_deref(),
            Cause::Countdown => Some("(the countdown)"),
            Cause::TimeUp => Some("(the time was up)"),
            Cause::Flag => Some("(just before the flag)"),
        });
        let (seconds, proposals, voters) =
            (turn.time_ms as f64 / 1000.0, how.map(|h| h.proposals), how.map(|h| h.voters));
        cells![&team.name, turn.turn, seconds, turn.boards, mode, by, proposals, voters]
    });
    rows.collect()
}

fn operations(team: &TeamDebrief) -> Vec<Vec<Cell>> {
    let rows = team.operations.iter().map(|operation| {
        let kind = match operation.kind {
            Operation::Select => "Selection",
            Operation::Split => "Branching",
            Operation::Pass => "Pass",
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

fn overruled(team: &TeamDebrief) -> Vec<Vec<Cell>> {
    let rows = team.overruled.iter();
    rows.map(|o| cells![&team.name, o.turn, &o.board.to_string(), &o.proposed, &o.by, &o.played, o.gain])
        .collect()
}
