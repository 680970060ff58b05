//! How a turn resolves, step by step. This is the one place where a written [`Turn`] is found legal.

use std::collections::{BTreeMap, BTreeSet};

use shakmaty::Move;

use crate::{
    Board, ByBoard, Outcome, Pass, Rating, Refusal, Select, Split, Status, Turn, Whole, line::Line,
    table::Table,
};

/// Plays `turn` on `table` and returns it with its moves in SAN. After a refusal `table` is half changed.
pub(crate) fn resolve(table: &mut Table, turn: &Turn) -> Result<Turn, Refusal> {
    one_action_each(table, turn)?;
    let mut moves = read_moves(table, turn)?;
    table.ply += 1;

    for &number in &turn.resign {
        let (board, _) = table.find(number)?;
        table.end(board, Status::Resigned, Some(Outcome::won_by(!table.to_move)));
    }
    for &number in &turn.draw {
        draw(table, number)?;
    }
    if let Some(selection) = &turn.select {
        select(table, selection)?;
    }
    let child = turn.split.as_ref().map(|branching| split(table, branching, &mut moves)).transpose()?;
    if let Some(passing) = turn.pass {
        pass(table, passing)?;
    }
    let offers = turn.offer_draw.iter().map(|&number| Ok(table.find(number)?.0));
    let offers = offers.collect::<Result<BTreeSet<Board>, Refusal>>()?;

    let mut stored = Turn { moves: ByBoard::default(), ..turn.clone() };
    for (board, legal) in moves {
        let san = play(table, board, legal, offers.contains(&board))?;
        if let Some(split) = stored.split.as_mut().filter(|_| child == Some(board)) {
            split.r#move = san;
        } else {
            stored.moves.0.insert(board.into(), san);
        }
    }
    table.to_move = !table.to_move;
    Ok(stored)
}

/// Each live branch gets exactly one of: a move, the Selection, a resignation, a draw.
fn one_action_each(table: &mut Table, turn: &Turn) -> Result<(), Refusal> {
    let selected = turn.select.as_ref().map(|select| &select.board);
    let mut actions = BTreeSet::new();
    for &number in turn.moves.0.keys().chain(selected).chain(&turn.resign).chain(&turn.draw) {
        if !actions.insert(table.find(number)?.0) {
            return Err(Refusal::BoardHasTwoActions { board: number });
        }
    }
    match table.live.keys().find(|board| !actions.contains(board)) {
        Some(&board) => Err(Refusal::BoardNeedsMove { board }),
        None => Ok(()),
    }
}

fn read_moves(table: &mut Table, turn: &Turn) -> Result<BTreeMap<Board, Move>, Refusal> {
    let moves = turn.moves.0.iter().map(|(&number, text)| {
        let (board, live) = table.find(number)?;
        Ok((board, read_move(&live.line, board, text)?))
    });
    moves.collect()
}

fn read_move(line: &Line, board: Board, text: &str) -> Result<Move, Refusal> {
    line.read(text).map_err(|cause| Refusal::BadMoveOnBoard { board, text: format!("{text:.20}"), cause })
}

fn draw(table: &mut Table, number: Whole) -> Result<(), Refusal> {
    let (board, live) = table.find(number)?;
    let status = live
        .draw_offer
        .then_some(Status::Agreed)
        .or_else(|| live.line.claim())
        .ok_or(Refusal::NoDrawOnBoard { board })?;
    table.end(board, status, Some(Outcome::Draw));
    Ok(())
}

fn select(table: &mut Table, select: &Select) -> Result<(), Refusal> {
    let (board, live) = table.find(select.board)?;
    let rating = live.rating;
    let miscounted = || Refusal::SelectionSharesWrong { board, rating };

    table.end(board, Status::Selected, Some(Outcome::won_by(!table.to_move)));
    if table.live.is_empty() {
        return Err(Refusal::SelectionOfLastBranch { board });
    }
    let mut undealt = rating.0;
    for (&number, share) in &select.to.0 {
        let (_, sibling) = table.find(number)?;
        let share = share.within(0..=undealt).ok_or_else(miscounted)?;
        sibling.rating.0 += share;
        undealt -= share;
    }
    if undealt == 0 { Ok(()) } else { Err(miscounted()) }
}

/// Returns the second child's board, and adds its move to `moves`.
fn split(table: &mut Table, split: &Split, moves: &mut BTreeMap<Board, Move>) -> Result<Board, Refusal> {
    let (board, parent) = table.find(split.board)?;
    let (id, line, rating) = (parent.id, parent.line.clone(), parent.rating);

    let free = table.lowest_free_board().ok_or(Refusal::SplitWithoutFreeBoard { board })?;
    let taken = split.rating.within(1..=rating.0 - 1).ok_or(Refusal::SplitLeavesNoChip { board, rating })?;
    let second = read_move(&line, board, &split.r#move)?;
    if moves.get(&board) == Some(&second) {
        return Err(Refusal::SplitRepeatsMove { board });
    }

    table.end(board, Status::Split, None);
    table.place(board, Some(id), line.clone(), Rating(rating.0 - taken));
    table.place(free, Some(id), line, Rating(taken));
    moves.insert(free, second);
    Ok(free)
}

fn pass(table: &mut Table, Pass { from, to }: Pass) -> Result<(), Refusal> {
    table.find(to)?;
    let (_, giver) = table.find(from)?;
    if from == to {
        return Err(Refusal::PassToSameBoard { board: from });
    }
    if giver.rating.0 == 1 {
        return Err(Refusal::PassOfLastChip { board: from });
    }
    giver.rating.0 -= 1;
    table.find(to)?.1.rating.0 += 1;
    Ok(())
}

/// Plays one move, ends the branch if it should, and returns the move in SAN.
fn play(table: &mut Table, board: Board, legal: Move, offer: bool) -> Result<String, Refusal> {
    let (_, live) = table.find(board.into())?;
    let (san, uci) = live.line.play(legal);
    live.new_move = Some(san.clone());
    live.last_move = Some(uci);
    live.draw_offer = offer;

    let claimed = || live.line.claim().filter(|_| offer).map(|status| (status, Outcome::Draw));
    if let Some((status, result)) = live.line.ending().or_else(claimed) {
        table.end(board, status, Some(result));
    }
    Ok(san)
}
