//! A team's analysis boards: each shows a position of the game, and the moves that the team has tried from it.

use std::collections::{BTreeMap, HashMap};

use branchess_protocol::{AnalysisBoard, Assessment, Problem, Root, SeatId, Spot, Study, Variation};
use branchess_rules::{Game, Line, Side};
use serde::{Deserialize, Serialize};
use shakmaty::Position;

use super::{
    lines::{Lines, Tried},
    spots::{self, BOARDS},
};

/// No move is added to a board that shows this many. It can show twice as many, since lines join up.
const MOST_MOVES: usize = 500;

/// A line is its moves from the root, in SAN.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyFact {
    /// With the line, if any, by which the game went from the old root to the new one.
    Loaded(Root, Option<Vec<String>>),
    Explored(SeatId, Vec<String>),
    /// A line that nobody has played here, and that leads to this member's.
    Linked(SeatId, Vec<String>),
    Assessed(Vec<String>, Option<Assessment>),
    Pruned(Vec<String>),
    /// What its author last pruned.
    Restored,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Analysis {
    roots: BTreeMap<u8, Root>,
    lines: Lines,
    last_pruned: HashMap<Option<SeatId>, Vec<Tried>>,
}

impl Analysis {
    pub(crate) fn boards(&self, side: Side) -> Vec<AnalysisBoard> {
        let boards = self.roots.iter().map(|(&board, root)| AnalysisBoard {
            side,
            board,
            root: root.clone(),
            nodes: self.lines.tree(&root.fen, 2 * MOST_MOVES),
        });
        boards.collect()
    }

    /// Checks a step, and returns its facts, each with its board. A step that changes nothing has none.
    pub(crate) fn decide(
        &self,
        game: &Game,
        seat: SeatId,
        step: &Study,
    ) -> Result<Vec<(u8, StudyFact)>, Problem> {
        let existing = |at| {
            let (root, line) = self.check_variation(at)?;
            let is_there = !line.is_empty() && self.lines.follow(&root.fen, &line).count() == line.len();
            if is_there { Ok(line) } else { Err(Problem::LineIsGone) }
        };
        Ok(match *step {
            Study::Load { board, ref spot } => self.load(game, seat, board, spot)?,
            Study::Explore { ref at } => {
                let (root, line) = self.check_variation(at)?;
                Vec::from_iter(self.explore(root, seat, line)?.map(|fact| (at.board, fact)))
            }
            Study::Assess { ref at, assessment } => {
                vec![(at.board, StudyFact::Assessed(existing(at)?, assessment))]
            }
            Study::Prune { ref at } => vec![(at.board, StudyFact::Pruned(existing(at)?))],
            Study::Restore => {
                Vec::from_iter(self.last_pruned.contains_key(&Some(seat)).then_some((1, StudyFact::Restored)))
            }
        })
    }

    /// Returns the moves that somebody has tried for the first time.
    pub(super) fn apply(
        &mut self,
        board: u8,
        fact: StudyFact,
        by: Option<SeatId>,
    ) -> Result<Vec<Tried>, Problem> {
        let Analysis { roots, lines, last_pruned } = self;
        let root = roots.get(&board).map(|root| root.fen.as_str()).ok_or(Problem::LineIsGone);
        match fact {
            StudyFact::Loaded(root, _) => drop(roots.insert(board, root)),
            StudyFact::Explored(by, line) => return lines.add(root?, &line, by),
            StudyFact::Linked(by, line) => drop(lines.add(root?, &line, by)?),
            StudyFact::Assessed(line, assessment) => lines.assess(root?, &line, assessment),
            StudyFact::Pruned(line) => {
                let is_a_root = |fen: &str| roots.values().any(|root| root.fen == fen);
                last_pruned.insert(by, lines.remove(root?, &line, is_a_root));
            }
            StudyFact::Restored => {
                last_pruned.remove(&by).into_iter().flatten().for_each(|tried| lines.put(tried));
            }
        }
        Ok(Vec::new())
    }

    /// The board's root, and the line in SAN.
    fn check_variation(&self, at: &Variation) -> Result<(&Root, Vec<String>), Problem> {
        let root = self.roots.get(&at.board).filter(|root| root.fen == at.fen);
        let root = root.ok_or(Problem::AnalysisMovedOn { board: at.board })?;
        Ok((root, spots::spell(&root.fen, &at.line)?))
    }

    fn explore(&self, root: &Root, seat: SeatId, line: Vec<String>) -> Result<Option<StudyFact>, Problem> {
        match line.len() - self.lines.follow(&root.fen, &line).count() {
            0 => Ok(None),
            new if self.lines.tree(&root.fen, MOST_MOVES).len() + new > MOST_MOVES => {
                Err(Problem::AnalysisIsFull { most: MOST_MOVES })
            }
            _ => Ok(Some(StudyFact::Explored(seat, line))),
        }
    }

    fn load(
        &self,
        game: &Game,
        seat: SeatId,
        board: u8,
        spot: &Spot,
    ) -> Result<Vec<(u8, StudyFact)>, Problem> {
        spots::check_board(board)?;
        let ((root, line), old) = (spots::check_spot(game, spot)?, self.roots.get(&board));
        let (explored, mut facts) = (self.explore(&root, seat, line)?, Vec::new());
        if old != Some(&root) {
            let path = old.and_then(|old| path_between(game, old, &root));
            let others =
                old.filter(|_| path.is_some()).map(|old| self.other_children(game, board, old, &root));
            let links = self.links(game, &root, old);
            facts.extend([StudyFact::Loaded(root, path)].into_iter().chain(links).map(|fact| (board, fact)));
            facts.extend(others.unwrap_or_default());
        }
        facts.extend(explored.map(|fact| (board, fact)));
        Ok(facts)
    }

    /// A board that goes back, as after a takeback, still shows the lines of its old root and of any position one move on.
    fn links(&self, game: &Game, root: &Root, old: Option<&Root>) -> Vec<StudyFact> {
        let Some(start) = Line::from_fen(&root.fen) else { return Vec::new() };
        let one_move_on = start.position().legal_moves().into_iter().map(|legal| {
            let mut line = start.clone();
            (vec![line.play(legal).0], line.fen())
        });
        let to_old_root = old.and_then(|old| Some((path_between(game, root, old)?, old.fen.clone())));
        let links = one_move_on.chain(to_old_root).filter_map(|(line, fen)| {
            let by = self.lines.author_at(&fen)?;
            let is_missing = self.lines.follow(&root.fen, &line).count() < line.len();
            (is_missing && spots::check_line(&line).is_ok()).then_some(StudyFact::Linked(by, line))
        });
        links.collect()
    }

    /// When a board catches up after a Branching, each other child that has lines gets a board that has none.
    fn other_children(&self, game: &Game, board: u8, old: &Root, new: &Root) -> Vec<(u8, StudyFact)> {
        let has_lines = |root: &Root| self.lines.author_at(&root.fen).is_some();
        let is_shown =
            |child: &Root| child.fen == new.fen || self.roots.values().any(|root| root.fen == child.fen);
        let live = game.live().map(|branch| Root {
            branch: branch.id,
            ply: game.state().ply,
            fen: branch.fen.clone(),
        });
        let children = live
            .filter(|child| has_lines(child) && !is_shown(child) && path_between(game, old, child).is_some());
        let mut vacant: Vec<u8> = (1..=BOARDS)
            .filter(|other| *other != board && !self.roots.get(other).is_some_and(has_lines))
            .collect();
        vacant.sort_by_key(|other| self.roots.contains_key(other));
        vacant.into_iter().zip(children.map(|child| StudyFact::Loaded(child, None))).collect()
    }
}

/// The moves by which the game went from one root to the other, if it did.
fn path_between(game: &Game, old: &Root, new: &Root) -> Option<Vec<String>> {
    let moves = game.moves_to(new.branch)?;
    let (fen, path) = spots::walk(&old.fen, moves.get(old.ply as usize..new.ply as usize)?).ok()?;
    (fen == new.fen).then_some(path)
}
