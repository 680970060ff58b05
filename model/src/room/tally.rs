//! Counting votes.

use std::cmp::Reverse;

use branchess_protocol::{Idea, Proposal, SeatId};
use branchess_rules::{Game, Turn, Whole};

use super::draft::{self, Question};

pub(super) struct Tally<'a> {
    game: &'a Game,
    /// The best supported first. A tie goes to the captain's vote, and then to the earlier proposal.
    ranked: Vec<&'a Proposal>,
    voters: usize,
}

impl<'a> Tally<'a> {
    /// `proposals` come the earliest first, and `voters` is the number who could vote.
    pub(super) fn new(
        game: &'a Game,
        proposals: &'a [Proposal],
        captain: Option<SeatId>,
        voters: usize,
    ) -> Tally<'a> {
        let mut ranked: Vec<&Proposal> = proposals.iter().collect();
        ranked.sort_by_key(|p| {
            Reverse((p.votes.len(), captain.is_some_and(|captain| p.votes.contains(&captain))))
        });
        Tally { game, ranked, voters }
    }

    pub(super) fn majority(&self) -> usize {
        self.voters / 2 + 1
    }

    pub(super) fn two_thirds(&self) -> usize {
        (2 * self.voters).div_ceil(3).max(1)
    }

    /// The ideas that have the votes they need, the best supported first.
    pub(super) fn carried(&self) -> impl Iterator<Item = &'a Idea> {
        let needed = |idea: &Idea| match idea {
            Idea::Move { .. } => 1,
            Idea::Resign { .. } | Idea::ResignGame => self.two_thirds(),
            _ => self.majority(),
        };
        self.ranked.iter().filter(move |p| p.votes.len() >= needed(&p.idea)).map(|proposal| &proposal.idea)
    }

    /// The draft that the votes make.
    pub(super) fn draft(&self) -> Turn {
        let carried: Vec<Idea> = self.carried().cloned().collect();
        let first = draft::assemble(self.game, carried.clone());
        // A board that is left may go to the Branching's new branch, which nobody was voting about.
        let stays = |board| !draft::leaves(&first, board);
        let meant = carried.into_iter().filter(|idea| match *idea {
            Idea::Pass { from, to } => stays(from) && stays(to),
            Idea::OfferDraw { board } => stays(board),
            _ => true,
        });
        draft::assemble(self.game, meant.chain(self.moves()).collect())
    }

    /// Every move proposed, the leading ones first. Those of a Branching that has not carried come last.
    pub(super) fn moves(&self) -> impl Iterator<Item = Idea> {
        let plain =
            self.ranked.iter().map(|p| p.idea.clone()).filter(|idea| matches!(idea, Idea::Move { .. }));
        plain.chain(self.ranked.iter().filter_map(|proposal| match proposal.idea {
            Idea::Split { board, ref first, .. } => Some(Idea::Move { board, r#move: first.clone() }),
            _ => None,
        }))
    }

    /// For each board where two moves have support and a Branching can go into the draft, that Branching.
    pub(super) fn branchings(&self, draft: &Turn) -> Vec<Idea> {
        let offers = self.game.live().filter_map(|branch| {
            let board = Whole::from(branch.board);
            let mut moves = self.ranked.iter().filter_map(|proposal| match &proposal.idea {
                idea @ Idea::Move { r#move, .. } if Question::of(idea) == Question::Move(board) => {
                    Some((r#move.clone(), proposal.votes.len() as i64))
                }
                _ => None,
            });
            branching(self.game, draft, board, [moves.next()?, moves.next()?])
        });
        offers.collect()
    }
}

/// Both moves, with the branch's chips in proportion to their votes, if that can go into the draft.
pub(super) fn branching(game: &Game, draft: &Turn, board: Whole, moves: [(String, i64); 2]) -> Option<Idea> {
    let [(first, more), (second, fewer)] = moves;
    let branch = game.live().find(|branch| Whole::from(branch.board) == board)?;
    let dealt = draft.select.as_ref().and_then(|select| select.to.0.get(&board)).map_or(0, |share| share.0);
    let (chips, votes) = (i64::from(branch.rating.chips()) + dealt, more + fewer);
    // To the nearest chip; half a chip goes to the leading move.
    let rating = Whole(((2 * chips * fewer + votes - 1) / (2 * votes)).max(1));
    draft::spell_after(game, draft, &Idea::Split { board, first, second, rating }).ok()
}
