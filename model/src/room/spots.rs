//! Checking the positions and lines that people point at.

use branchess_protocol::{Problem, Root, Spot};
use branchess_rules::{Game, Line};

pub(super) const BOARDS: u8 = 5;
const LONGEST_LINE: usize = 100;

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

pub(super) fn spell(fen: &str, line: &[String]) -> Result<Vec<String>, Problem> {
    check_line(line)?;
    Ok(walk(fen, line)?.1)
}

/// The position after some moves, and the moves in SAN.
pub(super) fn walk(fen: &str, moves: &[impl AsRef<str>]) -> Result<(String, Vec<String>), Problem> {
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
