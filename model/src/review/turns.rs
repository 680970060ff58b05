//! A record's turns, each with the boards before and after it.

use branchess_rules::{Branch, Entry, Game, Side, Turn, Whole};

pub(crate) struct PlayedTurn {
    /// The number of entries, with this one.
    pub(crate) step: usize,
    /// The number of turns before it.
    pub(crate) ply: u32,
    pub(crate) side: Side,
    pub(crate) turn: Turn,
    pub(crate) had_free_board: bool,
    /// The branches that were live, without their moves.
    pub(crate) before: Vec<Branch>,
    /// Those that it has moved on, each with that move alone.
    pub(crate) moved: Vec<Branch>,
}

impl PlayedTurn {
    /// Plays an entry that is known to be legal there. Only a turn gives something.
    pub(super) fn play(game: &mut Game, entry: &Entry) -> Option<PlayedTurn> {
        let (ply, side, had_free_board) = (game.state().ply, game.state().to_move, game.has_free_board());
        let before = game.live().map(Branch::without_moves).collect();
        let mut moved = game.play(entry).expect("a record holds legal entries").branches;
        moved.retain(|branch| !branch.moves.is_empty());
        let Entry::Turn(turn) = entry.clone() else { return None };
        Some(PlayedTurn { step: game.record().log.len(), ply, side, turn, had_free_board, before, moved })
    }

    /// The branch that had the position from which one of `moved` went on.
    pub(crate) fn origin(&self, moved: &Branch) -> Option<&Branch> {
        self.before.iter().find(|branch| branch.id == moved.id || Some(branch.id) == moved.parent)
    }

    /// What has come of a branch of `before`: after a Branching, both children.
    pub(crate) fn moved_from<'a>(&'a self, origin: &'a Branch) -> impl Iterator<Item = &'a Branch> {
        self.moved.iter().filter(|branch| branch.id == origin.id || branch.parent == Some(origin.id))
    }

    pub(crate) fn was_on(&self, board: Whole) -> Option<&Branch> {
        self.before.iter().find(|branch| Whole::from(branch.board) == board)
    }

    pub(super) fn moved_on(&self, board: Whole) -> Option<&Branch> {
        self.moved.iter().find(|branch| Whole::from(branch.board) == board)
    }
}

pub(super) fn start_of(game: &Game) -> Game {
    game.after_entries(0).expect("a game's settings are legal")
}

/// All but the first `skipped` turns.
pub(crate) fn replay(game: &Game, skipped: u32) -> Vec<PlayedTurn> {
    let mut again = start_of(game);
    let turns = game.record().log.iter().filter_map(|entry| PlayedTurn::play(&mut again, entry));
    turns.filter(|turn| turn.ply >= skipped).collect()
}
