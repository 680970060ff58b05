//! Drafts: turns that may still lack moves. Every draft is built here, one idea at a time, and an idea gets in only if
//! the rules would take the result. That is why a draft with all its moves is always a legal turn.

use branchess_protocol::Idea;
use branchess_rules::{Game, Line, Pass, Refusal, Split, Turn, Whole};
use shakmaty::{CastlingMode, Position};

/// What an idea answers. A draft has one answer to each question, and a member one vote on each. The order is
/// the one in which the rules resolve a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Question {
    ResignGame,
    Resign(Whole),
    Draw(Whole),
    Select,
    Split,
    Move(Whole),
    Pass,
    OfferDraw(Whole),
}

impl Question {
    pub(super) fn of(idea: &Idea) -> Question {
        match *idea {
            Idea::ResignGame => Question::ResignGame,
            Idea::Resign { board } => Question::Resign(board),
            Idea::Draw { board } => Question::Draw(board),
            Idea::Select(_) => Question::Select,
            Idea::Split { .. } => Question::Split,
            Idea::Move { board, .. } => Question::Move(board),
            Idea::Pass { .. } => Question::Pass,
            Idea::OfferDraw { board } => Question::OfferDraw(board),
        }
    }
}

/// Whether an idea says what becomes of a board.
pub(super) fn settles(idea: &Idea, on: Whole) -> bool {
    match *idea {
        Idea::Move { board, .. }
        | Idea::Split { board, .. }
        | Idea::Draw { board }
        | Idea::Resign { board } => board == on,
        Idea::Select(ref select) => select.board == on,
        Idea::Pass { .. } | Idea::OfferDraw { .. } | Idea::ResignGame => false,
    }
}

/// The parts of a draft.
pub(super) fn ideas(draft: &Turn) -> Vec<Idea> {
    let mut ideas = Vec::new();
    ideas.extend(draft.resign.iter().map(|&board| Idea::Resign { board }));
    ideas.extend(draft.draw.iter().map(|&board| Idea::Draw { board }));
    ideas.extend(draft.select.clone().map(Idea::Select));
    ideas.extend(draft.split.clone().and_then(|Split { board, r#move: second, rating }| {
        Some(Idea::Split { board, first: draft.moves.0.get(&board)?.clone(), second, rating })
    }));
    ideas.extend(draft.moves.0.iter().map(|(&board, san)| Idea::Move { board, r#move: san.clone() }));
    ideas.extend(draft.pass.map(|Pass { from, to }| Idea::Pass { from, to }));
    ideas.extend(draft.offer_draw.iter().map(|&board| Idea::OfferDraw { board }));
    ideas
}

/// The draft that has as many of `ideas` as go together. Of two answers to one question, the first that fits stands.
pub(super) fn assemble(game: &Game, mut ideas: Vec<Idea>) -> Turn {
    ideas.sort_by_key(Question::of);
    ideas
        .into_iter()
        .fold(Turn::default(), |draft, idea| check(game, &with(game, &draft, idea)).unwrap_or(draft))
}

/// Checks one idea on its own, and spells its moves in SAN.
pub(super) fn spell(game: &Game, idea: &Idea) -> Result<Idea, Refusal> {
    spell_after(game, &Turn::default(), idea)
}

/// The same, after the draft's resignations, draws and Selection: they free boards and deal chips to a Branching.
pub(super) fn spell_after(game: &Game, draft: &Turn, idea: &Idea) -> Result<Idea, Refusal> {
    let Turn { resign, draw, select, .. } = draft.clone();
    let draft = check(game, &with(game, &Turn { resign, draw, select, ..Turn::default() }, idea.clone()))?;
    let spelled = ideas(&draft).into_iter().find(|part| Question::of(part) == Question::of(idea));
    Ok(spelled.unwrap_or_else(|| idea.clone()))
}

/// Checks that a draft lacks nothing but moves, and spells its moves in SAN.
pub(super) fn check(game: &Game, draft: &Turn) -> Result<Turn, Refusal> {
    if let Some(Split { board, .. }) =
        draft.split.as_ref().filter(|split| gaps(game, draft).contains(&split.board))
    {
        return Err(Refusal::SplitNeedsFirstMove { board: *board });
    }
    let mut spelled = game.spell(&completed(game, draft, any_move))?;
    spelled.moves.0.retain(|board, _| draft.moves.0.contains_key(board));
    // So that one deal has one spelling.
    spelled.select.iter_mut().for_each(|select| select.to.0.retain(|_, share| share.0 != 0));
    Ok(spelled)
}

/// The live boards that a draft does nothing with.
pub(super) fn gaps(game: &Game, draft: &Turn) -> Vec<Whole> {
    let boards = game.live().map(|branch| Whole::from(branch.board));
    boards.filter(|board| !draft.moves.0.contains_key(board) && !leaves(draft, *board)).collect()
}

/// Whether the branch on `board` is resigned, drawn or selected.
pub(super) fn leaves(draft: &Turn, board: Whole) -> bool {
    let selected = draft.select.as_ref().is_some_and(|select| select.board == board);
    selected || draft.resign.contains(&board) || draft.draw.contains(&board)
}

/// The draft with a move from `choose` in each gap.
pub(super) fn completed(game: &Game, draft: &Turn, choose: fn(&Line) -> Option<String>) -> Turn {
    let (gaps, mut turn) = (gaps(game, draft), draft.clone());
    for (branch, line) in game.lines().filter(|(branch, _)| gaps.contains(&branch.board.into())) {
        turn.moves.0.extend(choose(line).map(|san| (branch.board.into(), san)));
    }
    turn
}

fn any_move(line: &Line) -> Option<String> {
    line.position().legal_moves().first().map(|legal| legal.to_uci(CastlingMode::Standard).to_string())
}

/// Adds an idea, unless its question has an answer. Whether it fits is not checked.
fn with(game: &Game, draft: &Turn, idea: Idea) -> Turn {
    let mut draft = draft.clone();
    if ideas(&draft).iter().any(|part| Question::of(part) == Question::of(&idea)) {
        return draft;
    }
    match idea {
        Idea::ResignGame => draft.resign = game.live().map(|branch| branch.board.into()).collect(),
        Idea::Resign { board } => draft.resign.push(board),
        Idea::Draw { board } => draft.draw.push(board),
        Idea::Select(select) => draft.select = Some(select),
        Idea::Split { board, first, second, rating } => {
            draft.moves.0.insert(board, first);
            draft.split = Some(Split { board, r#move: second, rating });
        }
        Idea::Move { board, r#move } => drop(draft.moves.0.insert(board, r#move)),
        Idea::Pass { from, to } => draft.pass = Some(Pass { from, to }),
        Idea::OfferDraw { board } => draft.offer_draw.push(board),
    }
    draft
}
