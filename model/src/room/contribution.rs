//! Looking back on what each member did.

use std::collections::{BTreeSet, HashMap};

use branchess_protocol::{Idea, MemberDebrief, SeatId};
use branchess_rules::{Turn, Whole};

use super::{DecisionRecord, RoomFact, analysis::StudyFact, draft};

/// `facts` are the room's, and `turns` those that stand, each with how it was reached. The name is left blank.
pub(crate) fn of(seat: SeatId, facts: &[RoomFact], turns: &[(&DecisionRecord, &Turn)]) -> MemberDebrief {
    let depths = depths(seat, facts);
    let mut member = MemberDebrief {
        lines: depths.len(),
        mean_depth: depths.iter().sum::<usize>() as f64 / depths.len().max(1) as f64,
        greatest_depth: depths.iter().copied().max().unwrap_or(0),
        messages: facts
            .iter()
            .filter(|fact| matches!(fact, RoomFact::Said { seat: by, .. } if *by == seat))
            .count(),
        ..MemberDebrief::default()
    };
    for (record, turn) in turns {
        for (_, idea) in record.raised.iter().filter(|(by, _)| *by == seat) {
            member.proposals += 1;
            member.adopted += usize::from(follows(turn, idea));
        }
        for proposal in record.proposals.iter().filter(|proposal| proposal.votes.contains(&seat)) {
            member.votes += 1;
            member.agreed += usize::from(follows(turn, &proposal.idea));
        }
    }
    member
}

/// The moves that were proposed for a board where another was played, each with whoever proposed it first.
pub(crate) fn rivals(record: &DecisionRecord, turn: &Turn) -> Vec<(SeatId, Whole, String)> {
    let rivals = record.raised.iter().filter_map(|(by, idea)| match idea {
        Idea::Move { board, r#move } if turn.moves.0.contains_key(board) && !follows(turn, idea) => {
            Some((*by, *board, r#move.clone()))
        }
        _ => None,
    });
    rivals.collect()
}

/// Both moves of a Branching count as played. How the chips were shared out does not matter.
fn follows(turn: &Turn, idea: &Idea) -> bool {
    let plays = |board: &Whole, san: &String| {
        turn.moves.0.get(board) == Some(san)
            || turn.split.as_ref().is_some_and(|split| split.board == *board && split.r#move == *san)
    };
    match idea {
        Idea::Move { board, r#move } => plays(board, r#move),
        Idea::Split { board, first, second, .. } => plays(board, first) && plays(board, second),
        Idea::Select(select) => turn.select.as_ref().is_some_and(|played| played.board == select.board),
        _ => draft::ideas(turn).contains(idea),
    }
}

/// The length of each line that a member has explored to its end.
fn depths(seat: SeatId, facts: &[RoomFact]) -> Vec<usize> {
    let (mut roots, mut lines) = (HashMap::new(), BTreeSet::new());
    for fact in facts {
        match fact {
            RoomFact::Study(board, StudyFact::Loaded(root, _)) => drop(roots.insert(board, &root.fen)),
            RoomFact::Study(board, StudyFact::Explored(by, line)) if *by == seat && !line.is_empty() => {
                lines.insert((roots.get(board).copied(), line));
            }
            _ => {}
        }
    }
    // In this order, a line that goes on is followed at once by a continuation.
    let next = lines.iter().skip(1).map(Some).chain([None]);
    let ends = lines.iter().zip(next).filter(|((root, line), next)| {
        !next.is_some_and(|(next_root, longer)| next_root == root && longer.starts_with(line))
    });
    ends.map(|((_, line), _)| line.len()).collect()
}
