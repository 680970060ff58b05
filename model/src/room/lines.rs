//! All the moves that a team has tried, by the position that each is played from. An analysis board only shows those
//! that follow from its root, so loading another position loses none.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

use branchess_protocol::{Assessment, Node, Problem, SeatId};
use branchess_rules::Line;

/// Positions are known by their FEN. That has the move number in it, so no line leads back into itself.
#[derive(Debug, Clone, Default)]
pub(super) struct Lines {
    moves: HashMap<String, Vec<Tried>>,
    /// How many moves lead to each position.
    ways_in: HashMap<String, usize>,
    /// How many moves have ever been added.
    added: usize,
}

#[derive(Debug, Clone)]
pub(super) struct Tried {
    pub(super) from: String,
    pub(super) to: String,
    san: String,
    by: SeatId,
    assessment: Option<Assessment>,
    order: usize,
}

impl Lines {
    /// Whoever first tried a move from this position.
    pub(super) fn author_at(&self, fen: &str) -> Option<SeatId> {
        self.moves_from(fen).first().map(|tried| tried.by)
    }

    /// The moves of a line, as far as they have been tried.
    pub(super) fn follow<'a>(&'a self, root: &'a str, line: &'a [String]) -> impl Iterator<Item = &'a Tried> {
        line.iter().scan(root, |fen, san| {
            let tried = self.moves_from(fen).iter().find(|tried| tried.san == *san)?;
            *fen = &tried.to;
            Some(tried)
        })
    }

    /// The first `most` moves under a root, the oldest first as far as parents must come before their children.
    pub(super) fn tree(&self, root: &str, most: usize) -> Vec<Node> {
        let children = |fen, parent: Option<usize>| {
            let moves = self.moves_from(fen).iter().enumerate();
            moves.map(move |(index, tried)| Reverse((tried.order, parent, tried.from.as_str(), index)))
        };
        let (mut waiting, mut nodes) = (BinaryHeap::from_iter(children(root, None)), Vec::new());
        while let Some(Reverse((_, parent, from, index))) = waiting.pop().filter(|_| nodes.len() < most) {
            let Tried { to, san, by, assessment, .. } = &self.moves_from(from)[index];
            waiting.extend(children(to, Some(nodes.len())));
            nodes.push(Node { parent, san: san.clone(), by: *by, assessment: *assessment });
        }
        nodes
    }

    /// Returns the moves that are new.
    pub(super) fn add(&mut self, root: &str, line: &[String], by: SeatId) -> Result<Vec<Tried>, Problem> {
        let (mut from, mut new) = (root.to_owned(), Vec::new());
        for san in line {
            if let Some(known) = self.moves_from(&from).iter().find(|tried| tried.san == *san) {
                from = known.to.clone();
                continue;
            }
            let mut position = Line::from_fen(&from).ok_or(Problem::BadAnalysisRoot)?;
            position.play(position.read(san).map_err(|_| Problem::LineIsGone)?);
            let to = position.fen();
            let tried = Tried { from, to: to.clone(), san: san.clone(), by, assessment: None, order: 0 };
            self.put(tried.clone());
            new.push(tried);
            from = to;
        }
        Ok(new)
    }

    /// Unless that move is there already.
    pub(super) fn put(&mut self, tried: Tried) {
        let siblings = self.moves.entry(tried.from.clone()).or_default();
        if siblings.iter().all(|other| other.san != tried.san) {
            *self.ways_in.entry(tried.to.clone()).or_default() += 1;
            self.added += 1;
            siblings.push(Tried { order: self.added, ..tried });
        }
    }

    pub(super) fn assess(&mut self, root: &str, line: &[String], assessment: Option<Assessment>) {
        if let Some((siblings, index)) = self.last_of(root, line) {
            siblings[index].assessment = assessment;
        }
    }

    /// Takes out a line's last move, and all that is reached by it alone. Returns those, parents first.
    pub(super) fn remove(
        &mut self,
        root: &str,
        line: &[String],
        is_a_root: impl Fn(&str) -> bool,
    ) -> Vec<Tried> {
        let mut removed =
            Vec::from_iter(self.last_of(root, line).map(|(siblings, index)| siblings.remove(index)));
        let mut next = 0;
        while let Some(to) = removed.get(next).map(|tried| tried.to.clone()) {
            let ways_in = self.ways_in.entry(to.clone()).or_default();
            *ways_in = ways_in.saturating_sub(1);
            if *ways_in == 0 && !is_a_root(&to) {
                removed.extend(self.moves.remove(&to).unwrap_or_default());
            }
            next += 1;
        }
        removed
    }

    fn moves_from(&self, fen: &str) -> &[Tried] {
        self.moves.get(fen).map_or(&[], Vec::as_slice)
    }

    /// A line's last move, among its siblings.
    fn last_of(&mut self, root: &str, line: &[String]) -> Option<(&mut Vec<Tried>, usize)> {
        let last = self.follow(root, line).nth(line.len().checked_sub(1)?)?.clone();
        let siblings = self.moves.get_mut(&last.from)?;
        let index = siblings.iter().position(|tried| tried.san == last.san)?;
        Some((siblings, index))
    }
}
