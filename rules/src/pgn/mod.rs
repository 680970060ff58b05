//! Writing PGN. Reading it is in [`crate::import`].

mod mark;
mod movetext;
mod tags;
mod tree;

use std::fmt;

pub(crate) use self::mark::Mark;
use self::movetext::Token;
pub use self::tags::Tags;
use crate::{Board, Branch, BySide, Game, Outcome, Points, Side, Status};

/// The version of the notation, in the `Branchess` tag.
pub(crate) const VERSION: &str = "1";

/// After a ruling, the tag that has what `Score` would have had.
pub(crate) const BOARD_SCORE: &str = "BoardScore";

/// Writes a game as PGN through [`fmt::Display`].
#[derive(Debug, Clone, Copy)]
pub struct Pgn<'a> {
    pub game: &'a Game,
    /// Those that follow from the game, such as `Result` and `FEN`, are written afresh.
    pub tags: &'a Tags,
    /// A score that an official has put in the place of the one on the boards.
    pub ruled: Option<(Ruled, BySide<Points>)>,
    /// One ordinary game for each leaf, instead of one game whose variations are the branches.
    pub leaves: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Ruled {
    Corrected,
    Forfeit,
}

impl fmt::Display for Pgn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = Game::new(self.game.record().settings.clone()).map_err(|_| fmt::Error)?;
        if !self.leaves {
            return self.whole(f, start);
        }
        let leaves = self.game.state().branches.iter().filter(|branch| branch.status != Status::Split);
        for (index, leaf) in leaves.enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            self.leaf(f, &start, leaf)?;
        }
        Ok(())
    }
}

impl Pgn<'_> {
    fn whole(&self, f: &mut fmt::Formatter<'_>, start: Game) -> fmt::Result {
        let (settings, result) = (&self.game.record().settings, self.result());
        let mut own = vec![
            ("Branchess", VERSION.to_owned()),
            ("Chips", settings.chips.to_string()),
            ("Boards", settings.boards.to_string()),
        ];
        let [branches, (name, on_the_boards)] = totals(self.game);
        own.push(branches);
        match self.ruled {
            None => own.push((name, on_the_boards)),
            Some((how, score)) => {
                let how = if matches!(how, Ruled::Corrected) { "corrected" } else { "forfeit" };
                own.extend([(name, score_text(score)), ("Ruling", how.into()), (BOARD_SCORE, on_the_boards)]);
            }
        }
        self.tags.write(f, result, own.into_iter().chain(position(&start)))?;
        movetext::write(f, tree::tokens(start, &self.game.record().log).map_err(|_| fmt::Error)?, result)
    }

    fn leaf(&self, f: &mut fmt::Formatter<'_>, start: &Game, leaf: &Branch) -> fmt::Result {
        let own = [
            ("Branch", leaf.id.to_string()),
            ("Board", leaf.board.to_string()),
            ("Chips", leaf.rating.chips().to_string()),
            ("Status", leaf.status.to_string()),
        ];
        self.tags.write(f, leaf.result, own.into_iter().chain(position(start)))?;

        let first = (start.move_number(), start.state().to_move);
        let turns = std::iter::successors(Some(first), |&(number, side)| {
            Some((number.saturating_add(u32::from(side == Side::Black)), !side))
        });
        let moves = turns.zip(self.game.moves_to(leaf.id).unwrap_or_default());
        let tokens = moves.map(|((number, side), san)| Token::Move { number, side, san: san.to_owned() });
        movetext::write(f, tokens, leaf.result)
    }

    /// The game's result, unless the main line ends in mate or stalemate: chess programs take any result
    /// but that one for an error. The `Score` tag holds the sums either way.
    fn result(&self) -> Option<Outcome> {
        let state = self.game.state();
        let main = state.branches.iter().find(|b| b.board == Board::FIRST && b.status != Status::Split)?;
        if matches!(main.status, Status::Checkmate | Status::Stalemate) {
            main.result
        } else {
            self.ruled.map(|(_, score)| Outcome::of(score)).or(state.outcome())
        }
    }
}

/// The tags by which a reader can tell that no branch or ending has been lost on the way.
pub(crate) fn totals(game: &Game) -> [(&'static str, String); 2] {
    let state = game.state();
    [("Branches", state.branches.len().to_string()), ("Score", score_text(state.score))]
}

fn score_text(score: BySide<Points>) -> String {
    format!("{}:{}", score.white, score.black)
}

fn position(start: &Game) -> impl Iterator<Item = (&'static str, String)> {
    let fen = start.record().settings.fen.as_ref().map(|_| start.state().branches[0].fen.clone());
    fen.into_iter().flat_map(|fen| [("SetUp", "1".to_owned()), ("FEN", fen)])
}

fn result_text(result: Option<Outcome>) -> String {
    result.map_or_else(|| "*".to_owned(), |outcome| outcome.to_string())
}
