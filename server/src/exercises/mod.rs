//! The course of exercises. It stores an engine's score for each position, and the sums follow from those and the
//! rules. A test has the engine check the scores and the answers.

use branchess_model::review::{chances, rounded};
use branchess_protocol::{BoardSummary, Exercise, ExerciseChoice, Stake};
use branchess_rules::{Entry, Game, Record, Turn};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct Written {
    chapter: String,
    title: String,
    question: String,
    explanation: String,
    record: Box<RawValue>,
    choices: Vec<WrittenChoice>,
}

#[derive(Deserialize)]
struct WrittenChoice {
    turn: Turn,
    /// For the team that decides, on each board that is live after the turn.
    centipawns: Vec<i32>,
}

pub(crate) fn course() -> Vec<Exercise> {
    let written: Vec<Written> =
        serde_json::from_str(include_str!("course.json")).expect("it lists exercises");
    written.into_iter().map(with_sums).collect()
}

fn with_sums(Written { chapter, title, question, explanation, record, choices }: Written) -> Exercise {
    let game = Record::replay(record.get()).expect("an exercise's record can be played");
    let (to_move, score) = (game.state().to_move, game.state().score);
    let choices: Vec<ExerciseChoice> =
        choices.into_iter().map(|choice| played(game.clone(), choice)).collect();
    let lead = |index: usize| choices[index].expected[to_move] - choices[index].expected[!to_move];
    let answer = (0..choices.len()).max_by(|&a, &b| lead(a).total_cmp(&lead(b))).unwrap_or(0);
    let (record, boards) = (game.record().clone(), game.live().map(BoardSummary::from).collect());
    Exercise { chapter, title, question, explanation, record, to_move, score, boards, choices, answer }
}

/// Chances are in whole twentieths, so that a class can do the sums.
fn played(mut game: Game, WrittenChoice { turn, centipawns }: WrittenChoice) -> ExerciseChoice {
    let side = game.state().to_move;
    game.play(&Entry::Turn(turn.clone())).expect("an exercise's choices are legal");
    let stake = |(branch, score)| Stake {
        board: BoardSummary::from(branch),
        chances: (20.0 * chances(score)).round() / 20.0,
    };
    let (stakes, score) = (Vec::from_iter(game.live().zip(centipawns).map(stake)), game.state().score);
    let mut expected = score.map(f64::from);
    for Stake { board, chances } in &stakes {
        expected[side] += f64::from(board.rating.chips()) * chances;
        expected[!side] += f64::from(board.rating.chips()) * (1.0 - chances);
    }
    ExerciseChoice { turn, score, stakes, expected: expected.map(rounded) }
}
