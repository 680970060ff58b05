//! The boards in play: all that an entry is checked against. Its size is bounded, so an entry is tried
//! on a copy, and a refusal just drops the copy.

use std::collections::BTreeMap;

use crate::{
    Board, Branch, BranchId, BySide, Outcome, Points, Rating, Refusal, Side, State, Status, Whole, line::Line,
};

#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub(crate) ply: u32,
    pub(crate) to_move: Side,
    pub(crate) live: BTreeMap<Board, Live>,
    score: BySide<Points>,
    boards: u8,
    born: u32,
    /// Branches that the entry being tried has ended.
    ended: Vec<Branch>,
}

/// A branch in play.
#[derive(Debug, Clone)]
pub(crate) struct Live {
    pub(crate) id: BranchId,
    parent: Option<BranchId>,
    pub(crate) rating: Rating,
    pub(crate) line: Line,
    pub(crate) draw_offer: bool,
    pub(crate) last_move: Option<String>,
    /// The move, in SAN, that the entry being tried has played here.
    pub(crate) new_move: Option<String>,
}

impl Table {
    pub(crate) fn new(line: Line, rating: Rating, boards: u8) -> Table {
        let mut table = Table {
            ply: 0,
            to_move: line.to_move(),
            live: BTreeMap::new(),
            score: BySide::default(),
            boards,
            born: 0,
            ended: Vec::new(),
        };
        table.place(Board::FIRST, None, line, rating);
        table
    }

    /// The live branch on the board that an entry names.
    pub(crate) fn find(&mut self, number: Whole) -> Result<(Board, &mut Live), Refusal> {
        Board::named(number)
            .and_then(|board| Some((board, self.live.get_mut(&board)?)))
            .ok_or(Refusal::BoardIsEmpty { board: number })
    }

    pub(crate) fn lowest_free_board(&self) -> Option<Board> {
        Board::first(self.boards).find(|board| !self.live.contains_key(board))
    }

    pub(crate) fn decided(&self) -> Option<Side> {
        let live: u32 = self.live.values().map(|live| live.rating.chips()).sum();
        Side::BOTH.into_iter().find(|&side| self.score[side].halves() > self.score[!side].halves() + 2 * live)
    }

    /// Starts a branch on a free board.
    pub(crate) fn place(&mut self, board: Board, parent: Option<BranchId>, line: Line, rating: Rating) {
        self.born += 1;
        let id = BranchId(self.born);
        let live = Live { id, parent, rating, line, draw_offer: false, last_move: None, new_move: None };
        self.live.insert(board, live);
    }

    /// Ends the branch on `board`, scores it if it has a result, and frees the board.
    pub(crate) fn end(&mut self, board: Board, status: Status, result: Option<Outcome>) {
        let Some(mut live) = self.live.remove(&board) else { return };
        if let Some(result) = result {
            for side in Side::BOTH {
                self.score[side] += result.points(side, live.rating);
            }
        }
        let ended_ply = Some(self.ply);
        let branch = live.report(board);
        self.ended.push(Branch { status, result, draw_offer: false, draw_claim: None, ended_ply, ..branch });
    }

    /// Ends every live branch, each with its own result.
    pub(crate) fn end_all(&mut self, status: Status, result: impl Fn(&Line) -> Outcome) {
        while let Some((&board, live)) = self.live.first_key_value() {
            self.end(board, status, Some(result(&live.line)));
        }
    }

    /// What has changed since this was last called, with every live branch.
    pub(crate) fn take_changes(&mut self) -> State {
        let mut branches = std::mem::take(&mut self.ended);
        branches.extend(self.live.iter_mut().map(|(&board, live)| live.report(board)));
        branches.sort_by_key(|branch| branch.id);
        State {
            ply: self.ply,
            to_move: self.to_move,
            over: self.live.is_empty(),
            score: self.score,
            branches,
        }
    }
}

impl Live {
    fn report(&mut self, board: Board) -> Branch {
        Branch {
            id: self.id,
            parent: self.parent,
            board,
            rating: self.rating,
            moves: self.new_move.take().into_iter().collect(),
            fen: self.line.fen(),
            status: Status::Live,
            result: None,
            draw_offer: self.draw_offer,
            draw_claim: self.line.claim(),
            last_move: self.last_move.clone(),
            ended_ply: None,
        }
    }
}
