//! A team's analysis boards: each a position of the game, with a tree of the moves tried from it.

use branchess_protocol::{
    AnalysisBoard, Assessment, Fault, Node, Problem, Root, SeatId, Spot, Study, Variation,
};
use branchess_rules::{Code, Game, Line};
use serde::{Deserialize, Serialize};

use super::{Room, RoomFact};

const BOARDS: u8 = 5;
const MOST_MOVES: usize = 500;
const LONGEST_LINE: usize = 100;

/// A line is its moves from the root, in SAN.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StudyFact {
    /// With the line, if any, that leads from the old root to the new one. What follows it is kept.
    Loaded(Root, Option<Vec<String>>),
    Explored(SeatId, Vec<String>),
    Assessed(Vec<String>, Option<Assessment>),
    Pruned(Vec<String>),
}

pub(crate) fn check_board(board: u8) -> Result<(), Problem> {
    match board {
        1..=BOARDS => Ok(()),
        _ => Err(Problem::malformed(format!("Boards are numbered from 1 to {BOARDS}."))),
    }
}

/// The position of the game that a spot starts from, and its line in SAN.
pub(crate) fn check_spot(game: &Game, spot: &Spot) -> Result<(Root, Vec<String>), Problem> {
    let Spot { branch, ply, .. } = *spot;
    let moves = game.moves_to(branch);
    let moves = moves.as_ref().and_then(|moves| moves.get(..ply as usize)).ok_or_else(|| {
        Problem::rule(Code::NoSuchBranch, format!("The game has no branch {branch} at ply {ply}."))
    })?;
    let start = Game::new(game.record().settings.clone())?;
    let (fen, _) = walk(&start.state().branches[0].fen, moves)?;
    let line = spell(&fen, &spot.line)?;
    Ok((Root { branch, ply, fen }, line))
}

/// Whether a line is of a size to keep. Its moves are not looked at.
pub(crate) fn check_line(line: &[String]) -> Result<(), Problem> {
    if line.len() > LONGEST_LINE || line.iter().any(|san| san.len() > "Qa1xh8=Q#".len()) {
        return Err(Problem::malformed(format!("A line is a list of at most {LONGEST_LINE} moves.")));
    }
    Ok(())
}

fn spell(fen: &str, line: &[String]) -> Result<Vec<String>, Problem> {
    check_line(line)?;
    Ok(walk(fen, line)?.1)
}

/// The position after some moves, and the moves in SAN.
fn walk(fen: &str, moves: &[impl AsRef<str>]) -> Result<(String, Vec<String>), Problem> {
    let mut line = Line::from_fen(fen).ok_or_else(|| Problem::malformed("The position is not legal."))?;
    let mut spelled = Vec::new();
    for text in moves.iter().map(AsRef::as_ref) {
        let legal = line
            .read(text)
            .map_err(|cause| Problem::rule(Code::IllegalMove, format!("\"{text:.20}\" {cause}.")))?;
        spelled.push(line.play(legal).0);
    }
    Ok((line.fen(), spelled))
}

impl Room {
    pub(crate) fn study(&self, game: &Game, seat: SeatId, step: &Study) -> Result<Vec<RoomFact>, Problem> {
        let one = |at: &Variation, fact: &dyn Fn(Vec<String>) -> StudyFact| {
            let shown =
                self.analysis.get(&at.board).filter(|board| board.root.fen == at.fen).ok_or_else(|| {
                    Fault::StaleTurn
                        .because(format!("Analysis board {} holds another position now.", at.board))
                })?;
            Ok(vec![RoomFact::Study(at.board, fact(spell(&shown.root.fen, &at.line)?))])
        };
        match *step {
            Study::Load { board, ref spot } => {
                check_board(board)?;
                let (root, line) = check_spot(game, spot)?;
                let path = self.analysis.get(&board).and_then(|old| path_between(game, &old.root, &root));
                let facts = [StudyFact::Loaded(root, path), StudyFact::Explored(seat, line)];
                Ok(facts.map(|fact| RoomFact::Study(board, fact)).into())
            }
            Study::Explore { ref at } => one(at, &|line| StudyFact::Explored(seat, line)),
            Study::Assess { ref at, assessment } => one(at, &|line| StudyFact::Assessed(line, assessment)),
            Study::Prune { ref at } => one(at, &StudyFact::Pruned),
        }
    }

    pub(super) fn record_study(&mut self, board: u8, fact: StudyFact) -> Result<(), Problem> {
        let nodes = self.analysis.get(&board).map_or(&[][..], |shown| &shown.nodes);
        let gone = || Fault::StaleTurn.because("That line is no longer on the board.");
        let nodes = match fact {
            StudyFact::Loaded(root, path) => {
                let from = path.and_then(|path| find(nodes, &path));
                let nodes = from.map(|from| copy(nodes, from, None)).unwrap_or_default();
                self.analysis.insert(board, AnalysisBoard { side: self.side, board, root, nodes });
                return Ok(());
            }
            StudyFact::Explored(by, line) => grown(nodes, by, line)?,
            StudyFact::Assessed(line, assessment) => {
                let (index, mut nodes) = (find(nodes, &line).flatten().ok_or_else(gone)?, nodes.to_vec());
                nodes[index].assessment = assessment;
                nodes
            }
            StudyFact::Pruned(line) => {
                copy(nodes, None, Some(find(nodes, &line).flatten().ok_or_else(gone)?))
            }
        };
        self.analysis.get_mut(&board).ok_or_else(gone)?.nodes = nodes;
        Ok(())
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

fn grown(nodes: &[Node], by: SeatId, line: Vec<String>) -> Result<Vec<Node>, Problem> {
    let (mut nodes, mut parent) = (nodes.to_vec(), None);
    for san in line {
        parent = Some(child(&nodes, parent, &san).unwrap_or_else(|| {
            nodes.push(Node { parent, san, by, assessment: None });
            nodes.len() - 1
        }));
    }
    if nodes.len() > MOST_MOVES {
        return Err(
            Fault::Full.because(format!("An analysis board holds {MOST_MOVES} moves. Delete a line first."))
        );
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
