//! The debrief's four tables.

use std::collections::BTreeSet;

use branchess_protocol::{
    HowDecided, MemberDebrief, Operation, OperationDebrief, Overruled, Problem, TurnDebrief,
};
use branchess_rules::{Board, Entry, Turn};

use super::{Team, TeamTurn};
use crate::{game::turn_key, room::contribution};

/// One for each of the team's people, in their order.
pub(super) fn members(team: &Team) -> Result<Vec<MemberDebrief>, Problem> {
    let (game, side) = (team.game, team.side);
    let ended = game.play.milestones.last().map_or(0, |milestone| milestone.at);
    let during_play = game.rooms[side].entries(0).filter(|entry| entry.stamp.at <= ended);
    let facts: Vec<_> = during_play.map(|entry| entry.fact).collect();
    let analysed = contribution::analysed_moves(&facts)?;
    let has_resigned = game.play.game.record().log.last() == Some(&Entry::Resignation(side));
    let (resignation, no_moves) =
        (has_resigned.then(|| game.rooms[side].resignation(turn_key(game))), Turn::default());
    let turns = team.turns.iter().filter_map(|turn| Some((turn.record?, &turn.played.turn)));
    let turns: Vec<_> = turns.chain(resignation.iter().map(|record| (record, &no_moves))).collect();
    let members = team.people.all.iter().map(|person| MemberDebrief {
        name: person.name.clone(),
        ..contribution::of(&person.seats, &facts, &analysed, &turns)
    });
    Ok(members.collect())
}

pub(super) fn turns(team: &Team) -> Vec<TurnDebrief> {
    let summaries = team.turns.iter().map(|turn| {
        let decision = turn.record.map(|record| HowDecided {
            mode: record.mode,
            cause: record.cause,
            by: record.sender().map(|seat| team.people.name(seat)),
            proposals: record.ideas().count(),
            voters: BTreeSet::from_iter(record.proposals.iter().flat_map(|proposal| &proposal.votes)).len(),
        });
        TurnDebrief { turn: turn.number, time_ms: turn.took, boards: turn.played.before.len(), decision }
    });
    summaries.collect()
}

pub(super) fn operations(team: &Team) -> Vec<OperationDebrief> {
    let judged = team.engine.map_or(&[][..], |(review, _)| &review.operations);
    let of_turn = |turn: &TeamTurn| {
        let Turn { select, split, pass, .. } = &turn.played.turn;
        let made = [
            select.as_ref().map(|select| {
                (Operation::Select, select.board, select.to.0.values().map(|share| share.0).sum())
            }),
            split.as_ref().map(|split| (Operation::Split, split.board, split.rating.0)),
            pass.map(|pass| (Operation::Pass, pass.from, 1)),
        ];
        let (ply, number) = (turn.played.ply, turn.number);
        let judged = &judged[judged.partition_point(|judged| judged.ply < ply)..];
        made.into_iter().flatten().filter_map(move |(kind, board, chips)| {
            let judged =
                judged.iter().take_while(|judged| judged.ply == ply).find(|judged| judged.kind == kind);
            let gain = judged.map(|judged| in_lead(judged.choices[judged.played].gain));
            Some(OperationDebrief {
                turn: number,
                kind,
                board: Board::named(board)?,
                chips: chips.try_into().ok()?,
                gain,
            })
        })
    };
    team.turns.iter().flat_map(of_turn).collect()
}

pub(super) fn overruled(team: &Team) -> Vec<Overruled> {
    let rivals = team.turns.iter().flat_map(|turn| {
        let rivals = turn.record.map(|record| contribution::rivals(record, &turn.played.turn));
        rivals.into_iter().flatten().filter_map(move |(by, board, proposed)| {
            let origin = turn.played.was_on(board)?;
            team.advantage_of(turn, origin.board, &proposed).filter(|&rise| rise > 0.0)?;
            let branch = turn.played.moved_from(origin).next()?;
            let chances = |san: &str| team.chances_with(turn, origin.board, san);
            let rise = chances(&proposed)? - chances(&branch.moves.concat())?;
            let (by, gain) = (team.people.name(by), in_lead(f64::from(branch.rating.chips()) * rise));
            Some(Overruled {
                turn: turn.number,
                board: origin.board,
                proposed,
                by,
                played: branch.moves.concat(),
                gain,
            })
        })
    });
    let mut overruled: Vec<Overruled> = rivals.collect();
    overruled.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    overruled
}

/// A chip that a team gains is also one that its opponents lose. Adding zero turns a negative zero into a plain one.
fn in_lead(chips: f64) -> f64 {
    (200.0 * chips).round() / 100.0 + 0.0
}
