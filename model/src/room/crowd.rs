//! What a crowd may vote for, and the turn that its votes make.

use std::cmp::Reverse;

use branchess_protocol::{CrowdVote, Idea, Problem, Tally, VoteCount};
use branchess_rules::{Game, Line, Turn, Whole};

use super::{
    draft::{self, Question},
    tally::branching,
};

/// How many answers to one question a tally has.
const SHOWN: usize = 5;

/// What a vote is for, if that is legal, in its one spelling.
pub(crate) fn idea_of(game: &Game, vote: &CrowdVote) -> Result<Idea, Problem> {
    let idea = match (vote.board, &vote.r#move, &vote.idea) {
        (Some(board), Some(text), None) => Idea::Move { board, r#move: text.clone() },
        (None, None, Some(idea)) => idea.clone(),
        _ => return Err(Problem::BadCrowdVote),
    };
    match &idea {
        // Nearly every vote is one of these, and needs no whole turn to be checked.
        &Idea::Move { board, ref r#move } if let Some(san) = spelled(game, board, r#move) => {
            Ok(Idea::Move { board, r#move: san })
        }
        Idea::Move { .. } | Idea::Pass { .. } => Ok(draft::spell(game, &idea)?),
        Idea::Select(select) if select.to.0.len() == 1 => Ok(draft::spell(game, &idea)?),
        _ => Err(Problem::BadCrowdVote),
    }
}

fn spelled(game: &Game, board: Whole, text: &str) -> Option<String> {
    let (_, line) = game.lines().find(|(branch, _)| Whole::from(branch.board) == board)?;
    line.spell(&[line.read(text).ok()?]).pop()
}

pub(crate) fn answer_one_question(one: &Idea, other: &Idea) -> bool {
    Question::of(one) == Question::of(other)
}

/// `votes` come the earliest first.
pub(crate) fn tally(game: &Game, mut votes: Vec<(&Idea, u32)>, voters: u32) -> Tally {
    // The arbiter may have ruled on a board since.
    votes.retain(|(idea, _)| match **idea {
        Idea::Move { board, .. } => game.live().any(|branch| Whole::from(branch.board) == board),
        _ => draft::spell(game, idea).is_ok(),
    });
    votes.sort_by_key(|&(idea, votes)| (Question::of(idea), Reverse(votes)));
    let questions = votes.chunk_by(|one, other| answer_one_question(one.0, other.0));
    let counts = Vec::from_iter(questions.flat_map(|answers| {
        let is_a_move = matches!(answers[0].0, Idea::Move { .. });
        let of = if is_a_move { answers.iter().map(|answer| answer.1).sum() } else { voters };
        answers.iter().take(SHOWN).map(move |&(idea, votes)| VoteCount { idea: idea.clone(), votes, of })
    }));
    Tally { ply: game.state().ply, voters, turn: turn_of(game, &counts), counts }
}

/// The tally's turn with a waiting move on each board that has no votes, and those boards.
pub(crate) fn filled(game: &Game, tally: &Tally) -> (Turn, Vec<Whole>) {
    (draft::completed(game, &tally.turn, Line::waiting_move), draft::gaps(game, &tally.turn))
}

fn turn_of(game: &Game, counts: &[VoteCount]) -> Turn {
    let questions = || counts.chunk_by(|one, other| answer_one_question(&one.idea, &other.idea));
    let leading = questions().map(|answers| &answers[0]);
    let carried =
        leading.filter(|count| matches!(count.idea, Idea::Move { .. }) || 2 * count.votes > count.of);
    let mut ideas: Vec<Idea> = carried.map(|count| count.idea.clone()).collect();
    let plain = draft::assemble(game, ideas.clone());

    let offers = questions().filter_map(|answers| {
        let [first, second, ..] = answers else { return None };
        let (Idea::Move { board, r#move: one }, Idea::Move { r#move: other, .. }) =
            (&first.idea, &second.idea)
        else {
            return None;
        };
        let moves = [(one.clone(), first.votes.into()), (other.clone(), second.votes.into())];
        (4 * second.votes >= second.of).then(|| branching(game, &plain, *board, moves))?
    });
    let in_dispute = |idea: &Idea| if let Idea::Split { rating, .. } = idea { rating.0 } else { 0 };
    ideas.extend(offers.min_by_key(|idea| Reverse(in_dispute(idea))));
    // A board that is given up may go to the Branching's new branch, which nobody was voting about.
    let stays = |board| !draft::leaves(&plain, board);
    ideas.retain(|idea| if let Idea::Pass { from, to } = *idea { stays(from) && stays(to) } else { true });
    draft::assemble(game, ideas)
}
