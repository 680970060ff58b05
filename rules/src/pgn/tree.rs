//! A game's branches as one line with variations. The child that keeps the board continues the line, and the
//! other is a variation.

use super::{Mark, movetext::Token};
use crate::{Branch, BranchId, Entry, Game, Refusal, Status, Turn, Whole};

/// From this depth on, the child with more leaves continues the line. Each further level then halves the
/// leaves, so no game nests anywhere near what a reader refuses.
const DEEP: usize = 20;

/// A branch's part of the movetext.
#[derive(Default)]
struct Twig {
    tokens: Vec<Token>,
    children: Vec<BranchId>,
}

pub(super) fn tokens(start: Game, log: &[Entry]) -> Result<Vec<Token>, Refusal> {
    grow(start, log).map(flatten)
}

/// Plays the log again, noting what happens on each branch.
fn grow(mut game: Game, log: &[Entry]) -> Result<Vec<Twig>, Refusal> {
    let mut twigs = vec![Twig::default()];
    for entry in log {
        let side = game.state().to_move;
        let number = game.move_number();
        for branch in &game.play(entry)?.branches {
            let mut tokens = Vec::new();
            tokens.extend(branch.moves.iter().map(|san| Token::Move { number, side, san: san.clone() }));
            if let Some(parent) = branch.parent.filter(|_| branch.id.index() == twigs.len()) {
                twigs.push(Twig::default());
                twigs[parent.index()].children.push(branch.id);
                if let (Entry::Turn(Turn { split: Some(split), .. }), 2) =
                    (entry, twigs[parent.index()].children.len())
                {
                    tokens
                        .push(Token::Mark(Mark::Split { board: branch.board.into(), rating: split.rating }));
                }
            }
            tokens.extend(marks(entry, branch).into_iter().map(Token::Mark));
            twigs[branch.id.index()].tokens.extend(tokens);
        }
    }
    Ok(twigs)
}

/// What `entry` does to `branch`, beyond moving and splitting.
fn marks(entry: &Entry, branch: &Branch) -> Vec<Mark> {
    let &Branch { status, rating, .. } = branch;
    let board = Whole::from(branch.board);
    let mut marks = Vec::new();
    match entry {
        Entry::Turn(turn) if !branch.moves.is_empty() => {
            marks.extend(turn.pass.filter(|pass| pass.from == board).map(|pass| Mark::Pass(pass.to)));
            marks.extend(turn.offer_draw.contains(&board).then_some(Mark::Offer));
        }
        Entry::Turn(Turn { select: Some(select), .. }) if status == Status::Selected => {
            marks.push(Mark::Select(select.to.clone()));
        }
        Entry::Resignation(_) => marks.push(Mark::Resignation),
        _ => {}
    }
    marks.extend(branch.result.map(|result| Mark::End { status, result, rating }));
    marks
}

/// Lays the tree out in PGN's order: a variation follows the move that it is an alternative to.
fn flatten(mut twigs: Vec<Twig>) -> Vec<Token> {
    enum Next {
        Twig { id: BranchId, depth: usize },
        Close,
    }

    // Children are born after their parents, so counting backwards finds them counted.
    let mut leaves = vec![0; twigs.len()];
    for (index, twig) in twigs.iter().enumerate().rev() {
        leaves[index] = twig.children.iter().map(|child| leaves[child.index()]).sum::<usize>().max(1);
    }

    let mut flat = Vec::new();
    let mut stack = vec![Next::Twig { id: BranchId(1), depth: 0 }];
    while let Some(next) = stack.pop() {
        let Next::Twig { id, depth } = next else {
            flat.push(Token::Close);
            continue;
        };
        flat.append(&mut twigs[id.index()].tokens);
        if let [first, second] = twigs[id.index()].children[..] {
            let swap = depth >= DEEP && leaves[second.index()] > leaves[first.index()];
            let (main, variation) = if swap { (second, first) } else { (first, second) };
            let line = &mut twigs[main.index()].tokens;
            let marks = line[1..].iter().take_while(|token| matches!(token, Token::Mark(_))).count();
            flat.extend(line.drain(..=marks));
            flat.push(Token::Open);
            stack.extend([
                Next::Twig { id: main, depth },
                Next::Close,
                Next::Twig { id: variation, depth: depth + 1 },
            ]);
        }
    }
    flat
}
