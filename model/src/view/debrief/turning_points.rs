//! The three decisions that a team should talk about.

use std::cmp::Reverse;

use branchess_protocol::{ChatLine, Idea, MarkedMove, Quote, TurningPoint, VotedIdea};
use branchess_rules::{Branch, Whole};

use super::{Team, TeamTurn, contests::Contest};

const POINTS: usize = 3;
const PROPOSALS: usize = 4;
const CHAT_LINES: usize = 4;

/// The costliest mistakes, and then the disputes with the most at stake. No two are of one turn.
pub(super) fn of(team: &Team, contests: &[Contest]) -> Vec<TurningPoint> {
    let mut mistakes: Vec<&MarkedMove> = team.mistakes().collect();
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let mistakes = mistakes.into_iter().filter_map(|marked| {
        let turn = team.turns.iter().find(|turn| turn.played.ply == marked.ply)?;
        Some((turn, turn.played.was_on(marked.board.into())?, Some(marked)))
    });
    let mut disputes: Vec<&Contest> = contests.iter().filter(|contest| contest.is_dispute()).collect();
    disputes.sort_by_key(|contest| Reverse(contest.entries.len() * contest.branch.rating.chips() as usize));

    let mut points: Vec<TurningPoint> = Vec::new();
    for (turn, branch, marked) in
        mistakes.chain(disputes.iter().map(|contest| (contest.turn, contest.branch, None)))
    {
        if points.iter().all(|point| point.turn != turn.number) {
            points.push(point(team, turn, branch, marked));
        }
        if points.len() == POINTS {
            break;
        }
    }
    points.sort_by_key(|point| point.turn);
    points
}

fn point(team: &Team, turn: &TeamTurn, branch: &Branch, marked: Option<&MarkedMove>) -> TurningPoint {
    let is_about_it = |idea: &Idea| matches!(idea, Idea::Move { board, .. } | Idea::Split { board, .. } if *board == Whole::from(branch.board));
    let proposals = turn.record.into_iter().flat_map(|record| {
        record.ideas().filter(|(_, idea)| is_about_it(idea)).map(|(by, idea)| {
            let standing = record.proposals.iter().find(|proposal| proposal.idea == *idea);
            VotedIdea {
                idea: idea.clone(),
                by: team.people.name(*by),
                votes: standing.map_or(0, |proposal| proposal.votes.len()),
                reason: standing
                    .and_then(|proposal| proposal.reason.as_deref())
                    .map(|text| team.people.quote(text)),
            }
        })
    });
    let mut proposals: Vec<VotedIdea> = proposals.collect();
    proposals.sort_by_key(|proposal| Reverse(proposal.votes));
    proposals.truncate(PROPOSALS);

    // What is said in the opponents' time is about this turn too.
    let [from, until] =
        [turn.played.step.saturating_sub(2), turn.played.step].map(|step| team.game.play.milestones[step].at);
    let said = team.game.rooms[team.side].chat.iter().rev().filter(|line| (from..=until).contains(&line.at));
    let quote =
        |line: &ChatLine| Quote { name: team.people.name(line.seat), text: team.people.quote(&line.text) };
    let mut chat: Vec<Quote> = said.take(CHAT_LINES).map(quote).collect();
    chat.reverse();

    TurningPoint {
        turn: turn.number,
        board: branch.board,
        fen: branch.fen.clone(),
        played: turn.played.moved_from(branch).flat_map(|moved| moved.moves.clone()).collect(),
        marked: marked.cloned(),
        proposals,
        chat,
    }
}
