//! The adviser: three playable moves of different kinds for each board. It always uses the built-in search, so every node
//! gives the same advice, and none needs to be stored.

mod facts;

use std::hash::{DefaultHasher, Hash, Hasher};

use branchess_protocol::{Advice, AdvisedMove, Aim, BoardAdvice, Forecast};
use branchess_rules::{Game, Line};
use branchess_search::{Candidate, Limits, MATES, search};

use super::in_the_background;

const OFFERED: usize = 3;
const LIMITS: Limits = Limits { depth: 8, nodes: 120_000, moves: 7 };
/// In centipawns behind the best move: how far a move may be to be offered for its kind, and to be offered at all.
const NEAR: i32 = 30;
const PLAYABLE: i32 = 110;

pub(crate) async fn advise(game: Game) -> Advice {
    let mut boards = Vec::new();
    for (branch, line) in game.lines().map(|(branch, line)| (branch, line.clone())).collect::<Vec<_>>() {
        let moves = in_the_background(move || moves_for(&line)).await;
        boards.push(BoardAdvice { board: branch.board, fen: branch.fen.clone(), moves });
    }
    Advice { ply: game.state().ply, boards }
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

fn moves_for(line: &Line) -> Vec<AdvisedMove> {
    let found = search(line, LIMITS);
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
