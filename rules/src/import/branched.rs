//! A game in this project's own notation: its marked variations are branches, and the others commentary.
//!
//! Every live branch has one move for each turn, so walking all of them in step gives the log back.

use std::collections::BTreeMap;

use super::{
    Alphabet, moves, start,
    tree::{Node, Tree},
};
use crate::{
    Adjudication, Branch, BranchId, Entry, Game, Line, Outcome, Pass, PgnPlace, RecordError, Refusal, Select,
    Side, Split, Status, Tags, Turn, Whole,
    pgn::{self, Mark},
};

pub(super) fn play(tree: &Tree, tags: &Tags) -> Result<Game, RecordError> {
    let game = Game::new(start::branched(tags)?)?;

    let mut replay = Replay { game, tree, at: BTreeMap::from([(BranchId(1), &tree.nodes[0])]) };
    let played = replay.play_all();
    let (place, entry) = (replay.place(), Some(replay.game.record().log.len()));
    let checked = match tree.flaw {
        // Whatever else is wrong may only follow from this.
        Some(flaw) => Err(Refusal::BrokenPgn { place, flaw }),
        None => played.and_then(|()| check_totals(&replay.game, tags)),
    };
    checked.map(|()| replay.game).map_err(|refusal| RecordError { refusal, entry })
}

struct Replay<'a> {
    game: Game,
    tree: &'a Tree,
    /// Each branch's latest move.
    at: BTreeMap<BranchId, &'a Node>,
}

/// A turn being put together, and the move that it plays on each board.
#[derive(Default)]
struct PendingTurn<'a> {
    turn: Turn,
    nodes: BTreeMap<Whole, &'a Node>,
}

impl<'a> Replay<'a> {
    fn play_all(&mut self) -> Result<(), Refusal> {
        while !self.game.state().over {
            let mut pending = PendingTurn::default();
            let entry = match self.between_turns()? {
                Some(entry) => entry,
                None => {
                    self.game.lines().try_for_each(|(branch, line)| self.add(&mut pending, branch, line))?;
                    if pending.turn == Turn::default() {
                        break;
                    }
                    Entry::Turn(pending.turn)
                }
            };
            let place = self.place();
            let locate = |refusal| Refusal::InPgn { place: place.clone(), refusal: Box::new(refusal) };
            for branch in self.game.play(&entry).map_err(locate)?.branches {
                self.follow(&branch, &pending.nodes).map_err(locate)?;
            }
        }
        Ok(())
    }

    fn place(&self) -> PgnPlace {
        let number = self.game.lines().next().map(|(_, line)| line.move_number());
        number.map_or(PgnPlace::AfterLastMove, |number| PgnPlace::AtMove { number })
    }

    /// The adjudications come first, since a resignation or a timeout ends every branch.
    fn between_turns(&self) -> Result<Option<Entry>, Refusal> {
        let mut last = None;
        for branch in self.game.live() {
            let marks = marks(self.at[&branch.id])?;
            match ending(&marks) {
                Some((Status::Adjudicated, result)) => {
                    return Ok(Some(Entry::Adjudication(Adjudication {
                        board: branch.board.into(),
                        result,
                    })));
                }
                Some((Status::Timeout, _)) => last = Some(Entry::Timeout(self.game.state().to_move)),
                Some((Status::Resigned, result)) if marks.contains(&Mark::Resignation) => {
                    let loser = if result == Outcome::WhiteWins { Side::Black } else { Side::White };
                    last = Some(Entry::Resignation(loser));
                }
                _ => {}
            }
        }
        Ok(last)
    }

    /// Adds what the next turn does with one branch.
    fn add(&self, pending: &mut PendingTurn<'a>, branch: &Branch, line: &Line) -> Result<(), Refusal> {
        let (node, board) = (self.at[&branch.id], Whole::from(branch.board));
        let own = marks(node)?;
        for mark in &own {
            if let Mark::Select(to) = mark {
                return self.set_once(
                    &mut pending.turn.select,
                    Select { board, to: to.clone() },
                    Refusal::SecondSelectionMark,
                );
            }
        }
        match ending(&own) {
            Some((Status::Resigned, _)) => pending.turn.resign.push(board),
            Some(_) => pending.turn.draw.push(board),
            None => {
                for child in node.children.iter().map(|&child| &self.tree.nodes[child]) {
                    self.add_move(pending, child, board, line)?;
                }
            }
        }
        Ok(())
    }

    /// Of the moves from one position, the marked one branches off, and the first other one keeps the board.
    fn add_move(
        &self,
        pending: &mut PendingTurn<'a>,
        node: &'a Node,
        from: Whole,
        line: &Line,
    ) -> Result<(), Refusal> {
        let marks = marks(node)?;
        let split = marks.iter().find_map(|mark| match *mark {
            Mark::Split { board, rating } => Some((board, rating)),
            _ => None,
        });
        if split.is_none() && pending.turn.moves.0.contains_key(&from) {
            return Ok(());
        }
        let uci = moves::find(line, &node.written, Alphabet::English)?;
        let board = if let Some((board, rating)) = split {
            self.set_once(
                &mut pending.turn.split,
                Split { board: from, r#move: uci, rating },
                Refusal::SecondSplitMark,
            )?;
            board
        } else {
            pending.turn.moves.0.insert(from, uci);
            from
        };
        pending.nodes.insert(board, node);
        for mark in marks {
            match mark {
                Mark::Pass(to) => {
                    self.set_once(&mut pending.turn.pass, Pass { from: board, to }, Refusal::SecondPassMark)?;
                }
                Mark::Offer => pending.turn.offer_draw.push(board),
                _ => {}
            }
        }
        Ok(())
    }

    fn set_once<T>(&self, slot: &mut Option<T>, operation: T, if_taken: Refusal) -> Result<(), Refusal> {
        match slot.replace(operation) {
            None => Ok(()),
            Some(_) => Err(Refusal::InPgn { place: self.place(), refusal: Box::new(if_taken) }),
        }
    }

    /// Moves on with a branch that an entry has touched, and checks its ending against its mark.
    fn follow(&mut self, branch: &Branch, moved: &BTreeMap<Whole, &'a Node>) -> Result<(), Refusal> {
        let &Branch { id, board, status, rating, .. } = branch;
        if !branch.moves.is_empty() {
            let node = moved.get(&board.into()).ok_or(Refusal::SplitMarkDisagrees { board })?;
            self.at.insert(id, node);
        }
        let Some(result) = branch.result else { return Ok(()) };
        let (node, actual) = (self.at[&id], Mark::End { status, result, rating });
        if let Some(stated) =
            marks(node)?.iter().find(|&mark| matches!(mark, Mark::End { .. }) && *mark != actual)
        {
            return Err(Refusal::EndMarkDisagrees {
                board,
                stated: stated.to_string(),
                actual: actual.to_string(),
            });
        }
        if !node.children.is_empty() {
            return Err(Refusal::MovesAfterEnd { board });
        }
        Ok(())
    }
}

fn marks(node: &Node) -> Result<Vec<Mark>, Refusal> {
    let unreadable =
        |text: &str| Refusal::UnreadableMark { after: node.written.clone(), mark: format!("{text:.50}") };
    node.marks.iter().map(|text| Mark::read(text).ok_or_else(|| unreadable(text))).collect()
}

fn ending(marks: &[Mark]) -> Option<(Status, Outcome)> {
    marks.iter().find_map(|mark| match *mark {
        Mark::End { status, result, .. } => Some((status, result)),
        _ => None,
    })
}

/// A program that drops comments or variations leaves a legal game, but another one.
fn check_totals(game: &Game, tags: &Tags) -> Result<(), Refusal> {
    for (name, actual) in pgn::totals(game) {
        // Where an organiser has ruled on the score, that of the moves has a tag of its own.
        let name =
            if name == "Score" && tags.known(pgn::BOARD_SCORE).is_some() { pgn::BOARD_SCORE } else { name };
        if let Some(stated) = tags.known(name).filter(|&stated| stated != actual) {
            let (tag, stated) = (name.to_owned(), format!("{stated:.20}"));
            return Err(Refusal::TagDisagreesWithMoves { tag, stated, actual });
        }
    }
    Ok(())
}
