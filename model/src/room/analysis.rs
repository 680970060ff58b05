//! A team's analysis boards: each a position of the game, with a tree of the moves tried from it.

use branchess_protocol::{AnalysisBoard, Assessment, Node, Problem, Root, SeatId, Spot, Study, Variation};
use branchess_rules::{Game, Line};
use serde::{Deserialize, Serialize};

use super::{Room, RoomFact};

const BOARDS: u8 = 5;
const MOST_MOVES: usize = 500;
const LONGEST_LINE: usize = 100;

/// A line is its moves from the root, in SAN.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyFact {
    /// With the line, if any, that leads from the old root to the new one. What follows it is kept.
    Loaded(Root, Option<Vec<String>>),
    Explored(SeatId, Vec<String>),
    Assessed(Vec<String>, Option<Assessment>),
    Pruned(Vec<String>),
}

pub(crate) fn check_board(board: u8) -> Result<(), Problem> {
    match board {
        1..=BOARDS => Ok(()),
        _ => Err(Problem::BadBoardNumber { most: BOARDS }),
    }
}

/// The position of the game that a spot starts from, and its line in SAN.
pub(crate) fn check_spot(game: &Game, spot: &Spot) -> Result<(Root, Vec<String>), Problem> {
    let Spot { branch, ply, .. } = *spot;
    let moves = game.moves_to(branch);
    let moves = moves
        .as_ref()
        .and_then(|moves| moves.get(..ply as usize))
        .ok_or(Problem::NoSuchSpot { branch, ply })?;
    let start = Game::new(game.record().settings.clone())?;
    let (fen, _) = walk(&start.state().branches[0].fen, moves)?;
    let line = spell(&fen, &spot.line)?;
    Ok((Root { branch, ply, fen }, line))
}

/// Whether a line is of a size to keep. Its moves are not looked at.
pub(crate) fn check_line(line: &[String]) -> Result<(), Problem> {
    if line.len() > LONGEST_LINE || line.iter().any(|san| san.len() > "Qa1xh8=Q#".len()) {
        return Err(Problem::LineTooLong { most: LONGEST_LINE });
    }
    Ok(())
}

fn spell(fen: &str, line: &[String]) -> Result<Vec<String>, Problem> {
    check_line(line)?;
    Ok(walk(fen, line)?.1)
}

/// The position after some moves, and the moves in SAN.
fn walk(fen: &str, moves: &[impl AsRef<str>]) -> Result<(String, Vec<String>), Problem> {
    let mut line = Line::from_fen(fen).ok_or(Problem::BadAnalysisRoot)?;
    let mut spelled = Vec::new();
    for text in moves.iter().map(AsRef::as_ref) {
        let legal = line
            .read(text)
            .map_err(|cause| Problem::BadLineMove { text: text.chars().take(20).collect(), cause })?;
        spelled.push(line.play(legal).0);
    }
    Ok((line.fen(), spelled))
}

/// Checks a step, and returns what it adds to the room's log.
pub(crate) fn decide(room: &Room, game: &Game, seat: SeatId, step: &Study) -> Result<Vec<RoomFact>, Problem> {
    let one = |at: &Variation, fact: &dyn Fn(Vec<String>) -> StudyFact| {
        let shown = room.analysis.get(&at.board).filter(|board| board.root.fen == at.fen);
        let shown = shown.ok_or(Problem::AnalysisMovedOn { board: at.board })?;
        Ok::<_, Problem>((at.board, vec![fact(spell(&shown.root.fen, &at.line)?)]))
    };
    let (board, facts) = match *step {
        Study::Load { board, ref spot } => {
            check_board(board)?;
            let (root, line) = check_spot(game, spot)?;
            let path = room.analysis.get(&board).and_then(|old| path_between(game, &old.root, &root));
            (board, vec![StudyFact::Loaded(root, path), StudyFact::Explored(seat, line)])
        }
        Study::Explore { ref at } => one(at, &|line| StudyFact::Explored(seat, line))?,
        Study::Assess { ref at, assessment } => one(at, &|line| StudyFact::Assessed(line, assessment))?,
        Study::Prune { ref at } => one(at, &StudyFact::Pruned)?,
    };
    let before = room.analysis.get(&board).map(|shown| shown.nodes.clone()).unwrap_or_default();
    facts.iter().try_fold(before, |nodes, fact| changed(&nodes, fact))?;
    Ok(facts.into_iter().map(|fact| RoomFact::Study(board, fact)).collect())
}

pub(super) fn apply(room: &mut Room, board: u8, fact: StudyFact) -> Result<(), Problem> {
    let nodes = changed(room.analysis.get(&board).map_or(&[], |shown| &shown.nodes), &fact)?;
    match fact {
        StudyFact::Loaded(root, _) => {
            room.analysis.insert(board, AnalysisBoard { side: room.side, board, root, nodes });
        }
        _ => room.analysis.get_mut(&board).ok_or(Problem::LineIsGone)?.nodes = nodes,
    }
    Ok(())
}

/// A board's tree after a fact.
fn changed(nodes: &[Node], fact: &StudyFact) -> Result<Vec<Node>, Problem> {
    let end_of = |line| find(nodes, line).flatten().ok_or(Problem::LineIsGone);
    match fact {
        StudyFact::Loaded(_, path) => {
            let from = path.as_ref().and_then(|path| find(nodes, path));
            Ok(from.map(|from| copy(nodes, from, None)).unwrap_or_default())
        }
        StudyFact::Explored(by, line) => grown(nodes, *by, line),
        StudyFact::Assessed(line, assessment) => {
            let mut assessed = nodes.to_vec();
            assessed[end_of(line)?].assessment = *assessment;
            Ok(assessed)
        }
        StudyFact::Pruned(line) => Ok(copy(nodes, None, Some(end_of(line)?))),
    }
}

/// The moves by which the game went from one root to the other, if it did.
fn path_between(game: &Game, old: &Root, new: &Root) -> Option<Vec<String>> {
    let moves = game.moves_to(new.branch)?;
    let (fen, path) = walk(&old.fen, moves.get(old.ply as usize..new.ply as usize)?).ok()?;
    (fen == new.fen).then_some(path)
}

fn child(nodes: &[Node], parent: Option<usize>, san: &str) -> Option<usize> {
    nodes.iter().position(|node| node.parent == parent && node.san == san)
}

/// Where a line ends: at a node, or with `Some(None)` at the root.
fn find(nodes: &[Node], line: &[String]) -> Option<Option<usize>> {
    line.iter().try_fold(None, |parent, san| child(nodes, parent, san).map(Some))
}

fn grown(nodes: &[Node], by: SeatId, line: &[String]) -> Result<Vec<Node>, Problem> {
    let (mut nodes, mut parent) = (nodes.to_vec(), None);
    for san in line {
        parent = Some(child(&nodes, parent, san).unwrap_or_else(|| {
            nodes.push(Node { parent, san: san.clone(), by, assessment: None });
            nodes.len() - 1
        }));
    }
    if nodes.len() > MOST_MOVES {
        return Err(Problem::AnalysisIsFull { most: MOST_MOVES });
    }
    Ok(nodes)
}

/// The tree under `from`, without the part under `cut`.
fn copy(nodes: &[Node], from: Option<usize>, cut: Option<usize>) -> Vec<Node> {
    let mut kept = Vec::new();
    let mut new_index = vec![None; nodes.len()];
    for (index, node) in nodes.iter().enumerate().filter(|&(index, _)| Some(index) != cut) {
        let parent = node.parent.and_then(|parent| new_index[parent]);
        if node.parent == from || parent.is_some() {
            new_index[index] = Some(kept.len());
            kept.push(Node { parent, ..node.clone() });
        }
    }
    kept
}
