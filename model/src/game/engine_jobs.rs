//! What the engine has yet to find out about a game.

use branchess_protocol::Seq;
use branchess_rules::{Entry, Whole};

use super::GameState;
use crate::room::contribution;

/// Each is about the record's first `step` entries, the last of which had that `seq`.
pub enum EngineJob {
    Evaluate {
        step: usize,
        seq: Seq,
    },
    /// The moves that were proposed for that turn and not played, each with its board.
    EvaluateAlternatives {
        step: usize,
        seq: Seq,
        moves: Vec<(Whole, String)>,
    },
}

impl EngineJob {
    /// The present boards first, and then backwards.
    pub fn evaluations(game: &GameState) -> impl Iterator<Item = EngineJob> {
        let milestones = game.play.milestones.iter().enumerate().rev();
        let missing =
            milestones.filter(|(_, milestone)| !game.commentary.evaluations.contains_key(&milestone.seq));
        missing.map(|(step, milestone)| EngineJob::Evaluate { step, seq: milestone.seq })
    }

    /// Only a debrief needs these.
    pub fn alternatives(game: &GameState) -> impl Iterator<Item = EngineJob> {
        let play = &game.play;
        (1..).zip(&play.game.record().log).filter_map(move |(step, entry)| {
            let (Entry::Turn(turn), milestone) = (entry, play.milestones[step]) else { return None };
            let side = play.turns[milestone.ply as usize - 1].side;
            let rivals = contribution::rivals(game.rooms[side].record(milestone.ply - 1)?, turn);
            let moves: Vec<_> = rivals.into_iter().map(|(_, board, san)| (board, san)).collect();
            let is_wanted = !moves.is_empty() && !game.commentary.alternatives.contains_key(&milestone.seq);
            is_wanted.then_some(EngineJob::EvaluateAlternatives { step, seq: milestone.seq, moves })
        })
    }

    pub fn count_done(game: &GameState) -> usize {
        game.commentary.evaluations.len() + game.commentary.alternatives.len()
    }
}
