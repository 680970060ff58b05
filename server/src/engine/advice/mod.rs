//! The adviser: up to three playable moves of different kinds for each board. Its searches go to a fixed depth, so a
//! position gets the same advice on every node, and none needs to be stored.

mod facts;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use branchess_protocol::{Advice, AdvisedMove, Aim, BoardAdvice, Evaluator, Forecast};
use branchess_rules::{Game, Line};
use branchess_search::{Candidate, Limits, MATES, search};
use tokio::time::{Instant, timeout_at};

use super::{Computer, FOR_ADVICE, in_the_background, uci::Search};

const OFFERED: usize = 3;
const LIMITS: Limits = Limits { depth: 8, nodes: 150_000, moves: 5 };
/// After this, the built-in search stands in for a busy engine.
const LONGEST_WAIT: Duration = Duration::from_secs(4);
/// In centipawns behind the best move: how far a move may be to be offered for its kind, and to be offered at all.
const NEAR: i32 = 30;
const PLAYABLE: i32 = 80;

impl Computer {
    pub(crate) async fn advise(&self, game: Game) -> Advice {
        let (mut boards, deadline) = (Vec::new(), Instant::now() + LONGEST_WAIT);
        for (branch, line) in game.lines().collect::<Vec<_>>() {
            let by_engine = async {
                let (pool, Limits { depth, moves, .. }) = (self.working_pool()?, LIMITS);
                let search = Search { line, depth, time: Duration::from_secs(1), moves, afresh: true };
                Some((timeout_at(deadline, pool.search(search)).await.ok()??, pool.evaluator()))
            };
            let (found, by) = match by_engine.await {
                Some(answer) => answer,
                None => {
                    let line = line.clone();
                    (in_the_background(&FOR_ADVICE, move || search(&line, LIMITS)).await, Evaluator::BuiltIn)
                }
            };
            boards.push(BoardAdvice {
                board: branch.board,
                fen: branch.fen.clone(),
                moves: offers(line, &found),
                by,
            });
        }
        Advice { ply: game.state().ply, boards }
    }
}

#[derive(PartialEq)]
enum Character {
    Forcing,
    Attacking,
    Defending,
    Developing,
    Other,
}

fn character(advised: &AdvisedMove) -> Character {
    match advised.aim {
        _ if advised.takes.is_some() || advised.r#move.ends_with(['+', '#']) => Character::Forcing,
        Some(Aim::Attacks(_)) => Character::Attacking,
        Some(Aim::AnswersCheck | Aim::Saves(_)) => Character::Defending,
        Some(Aim::Develops | Aim::TakesOpenFile) => Character::Developing,
        _ => Character::Other,
    }
}

fn forecast(score: i32) -> Forecast {
    match score {
        ..=-400 => Forecast::FarBehind,
        -399..=-150 => Forecast::Behind,
        -149..=149 => Forecast::Level,
        150..=399 => Forecast::Ahead,
        400.. => Forecast::FarAhead,
    }
}

/// Where all moves lose to a mate, or several give one, they are as good as each other.
fn behind(best: &Candidate, other: &Candidate) -> i32 {
    best.score.clamp(-MATES, MATES) - other.score.clamp(-MATES, MATES)
}

/// `found` has the best move first.
fn offers(line: &Line, found: &[Candidate]) -> Vec<AdvisedMove> {
    let playable = found.iter().map(|candidate| (behind(&found[0], candidate), candidate));
    let playable = playable.filter(|&(behind, _)| behind <= PLAYABLE);
    let describe =
        |candidate: &Candidate| facts::describe(line, candidate.legal(), forecast(candidate.score));
    let mut playable: Vec<_> = playable.map(|(behind, candidate)| (behind, describe(candidate))).collect();

    let mut offered: Vec<AdvisedMove> = Vec::new();
    while offered.len() < OFFERED {
        let likeness = |&index: &usize| {
            let (behind, advised) = &playable[index];
            let shares_character = offered.iter().any(|other| character(other) == character(advised));
            (*behind > NEAR, shares_character, offered.iter().any(|other| other.piece == advised.piece))
        };
        let Some(next) = (0..playable.len()).min_by_key(likeness) else { break };
        offered.push(playable.remove(next).1);
    }
    offered.sort_by_cached_key(|advised| {
        let mut hasher = DefaultHasher::new();
        (line.fen(), &advised.r#move).hash(&mut hasher);
        hasher.finish()
    });
    offered
}

#[cfg(test)]
mod tests;
