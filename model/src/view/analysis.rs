//! What has changed on a team's analysis boards.

use std::collections::HashMap;

use branchess_protocol::{AnalysisBoard, AnalysisChange, ChangedMove, Message, Node};

/// For more than this many changes, the board itself is the shorter message.
const MOST_CHANGES: usize = 20;

/// The messages that bring a reader from `before` to `now`.
pub fn changes(before: &[AnalysisBoard], now: &[AnalysisBoard]) -> Vec<Message> {
    let changed = now.iter().filter(|board| !before.contains(board)).map(|board| {
        let old = before.iter().find(|old| old.board == board.board && old.root == board.root);
        let change = old.and_then(|old| change(&old.nodes, board));
        change.map_or_else(|| Message::Analysis(board.clone()), Message::AnalysisChange)
    });
    changed.collect()
}

fn change(old: &[Node], AnalysisBoard { side, board, nodes, .. }: &AnalysisBoard) -> Option<AnalysisChange> {
    let mut unmatched: HashMap<(Option<usize>, &str), usize> =
        old.iter().enumerate().map(|(index, node)| ((node.parent, node.san.as_str()), index)).collect();
    // For each node, its index among the old ones.
    let (mut was, mut changed) = (Vec::<Option<usize>>::new(), Vec::new());
    for (index, node) in nodes.iter().enumerate() {
        let old_parent = node.parent.map_or(Some(None), |parent| was[parent].map(Some));
        let found = old_parent.and_then(|parent| unmatched.remove(&(parent, node.san.as_str())));
        if found.is_none_or(|found| (old[found].by, old[found].assessment) != (node.by, node.assessment)) {
            changed.push(index);
        }
        was.push(found);
    }
    let is_gone = |index: usize| unmatched.contains_key(&(old[index].parent, old[index].san.as_str()));
    let removed: Vec<usize> =
        (0..old.len()).filter(|&at| is_gone(at) && !old[at].parent.is_some_and(is_gone)).collect();

    let describe = |index: usize| {
        let Node { by, assessment, .. } = nodes[index];
        ChangedMove { line: line_to(nodes, index), by, assessment }
    };
    (changed.len() + removed.len() <= MOST_CHANGES).then(|| AnalysisChange {
        side: *side,
        board: *board,
        removed: removed.into_iter().map(|index| line_to(old, index)).collect(),
        moves: changed.into_iter().map(describe).collect(),
    })
}

fn line_to(nodes: &[Node], end: usize) -> Vec<String> {
    let backwards = std::iter::successors(Some(end), |&index| nodes[index].parent);
    let mut line: Vec<String> = backwards.map(|index| nodes[index].san.clone()).collect();
    line.reverse();
    line
}
