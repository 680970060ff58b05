//! A blind vote, as one voter may see it.

use branchess_protocol::{AutoSend, Proposal, RoomView, SeatId};
use branchess_rules::Turn;

use super::draft::Question;

/// Without anything that follows from the others' votes.
pub(crate) fn seen_by(room: &RoomView, seat: SeatId) -> RoomView {
    let own =
        room.proposals.iter().filter(|proposal| proposal.votes.contains(&seat)).map(|proposal| Proposal {
            idea: proposal.idea.clone(),
            by: seat,
            // Even whether a voter's reason is kept would tell them who was first.
            reason: None,
            votes: vec![seat],
        });
    let mut proposals: Vec<Proposal> = own.collect();
    proposals.sort_by_key(|proposal| Question::of(&proposal.idea));
    let without_moves =
        |auto_send: &AutoSend| AutoSend { turn: Turn::default(), automatic: Vec::new(), ..*auto_send };
    RoomView {
        proposals,
        branchings: Vec::new(),
        draft: Turn::default(),
        votes_to_resign: false,
        auto_send: room.auto_send.as_ref().map(without_moves),
        ..room.clone()
    }
}
