//! Looking back on what each member did.

use std::collections::HashMap;

use branchess_protocol::{Idea, MemberDebrief, Problem, SeatId};
use branchess_rules::{Turn, Whole};

use super::{
    DecisionRecord, RoomFact,
    analysis::{Analysis, StudyFact},
    draft,
};

/// A move that was tried on an analysis board, by whoever was first.
pub(crate) struct AnalysedMove {
    by: SeatId,
    /// The index of the move that first led to its position.
    after: Option<usize>,
}

/// Those that were deleted too.
pub(crate) fn analysed_moves(facts: &[RoomFact]) -> Result<Vec<AnalysedMove>, Problem> {
    let (mut analysis, mut reached_by, mut moves) = (Analysis::default(), HashMap::new(), Vec::new());
    for fact in facts {
        match *fact {
            RoomFact::Study(board, ref fact @ (StudyFact::Loaded(..) | StudyFact::Linked(..))) => {
                analysis.apply(board, fact.clone(), None)?;
            }
            RoomFact::Study(board, ref fact @ StudyFact::Explored(by, _)) => {
                for tried in analysis.apply(board, fact.clone(), None)? {
                    moves.push(AnalysedMove { by, after: reached_by.get(&tried.from).copied() });
                    reached_by.entry(tried.to).or_insert(moves.len() - 1);
                }
            }
            _ => {}
        }
    }
    Ok(moves)
}

/// `seats` are one person's, `facts` the room's, and `turns` those that stand, each with how it was reached. The name is
/// left blank.
pub(crate) fn of(
    seats: &[SeatId],
    facts: &[RoomFact],
    analysed: &[AnalysedMove],
    turns: &[(&DecisionRecord, &Turn)],
) -> MemberDebrief {
    let depths = depths(seats, analysed);
    let mut member = MemberDebrief {
        lines: depths.len(),
        mean_depth: depths.iter().sum::<usize>() as f64 / depths.len().max(1) as f64,
        greatest_depth: depths.iter().copied().max().unwrap_or(0),
        messages: facts
            .iter()
            .filter(|fact| matches!(fact, RoomFact::Said { seat, .. } if seats.contains(seat)))
            .count(),
        ..MemberDebrief::default()
    };
    for (record, turn) in turns {
        for (_, idea) in record.ideas().filter(|(by, _)| seats.contains(by)) {
            member.proposals += 1;
            member.adopted += usize::from(follows(turn, idea));
        }
        for proposal in record
            .proposals
            .iter()
            .filter(|proposal| proposal.votes.iter().any(|voter| seats.contains(voter)))
        {
            member.votes += 1;
            member.agreed += usize::from(follows(turn, &proposal.idea));
        }
    }
    member
}

/// The moves that were proposed for a board where another was played, each with whoever proposed it first.
pub(crate) fn rivals(record: &DecisionRecord, turn: &Turn) -> Vec<(SeatId, Whole, String)> {
    let mut rivals: Vec<(SeatId, Whole, String)> = Vec::new();
    for (by, board, san) in record.moves() {
        let is_played = follows(turn, &Idea::Move { board, r#move: san.clone() });
        if turn.moves.0.contains_key(&board)
            && !is_played
            && rivals.iter().all(|known| (known.1, &known.2) != (board, san))
        {
            rivals.push((by, board, san.clone()));
        }
    }
    rivals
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
        Idea::ResignGame => turn.moves.0.is_empty() && turn.draw.is_empty(),
        _ => draft::ideas(turn).contains(idea),
    }
}

/// For each of a member's moves that leads to no other of theirs, how many moves of its line are theirs.
fn depths(seats: &[SeatId], moves: &[AnalysedMove]) -> Vec<usize> {
    let (mut depths, mut goes_on) = (Vec::<usize>::new(), vec![false; moves.len()]);
    for AnalysedMove { by, after } in moves {
        depths.push(after.map_or(0, |after| depths[after]) + usize::from(seats.contains(by)));
    }
    let mut ends = Vec::new();
    for (index, AnalysedMove { by, after }) in moves.iter().enumerate().rev() {
        if seats.contains(by) && !goes_on[index] {
            ends.push(depths[index]);
        }
        if let Some(after) = *after {
            goes_on[after] |= goes_on[index] || seats.contains(by);
        }
    }
    ends
}
