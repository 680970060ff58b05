use crate::{
    Branch, BranchId, Entry, Outcome, Record, Refusal, Settings, Side, State, Status, Turn, line::Line,
    resolve::resolve, table::Table,
};

/// A game of Business Chess: its settings, its log, and the state that they lead to.
#[derive(Debug, Clone)]
pub struct Game {
    record: Record,
    state: State,
    table: Table,
}

/// An entry that the rules have accepted for a game as it stands, with the boards that it leads to.
#[derive(Debug, Clone)]
pub struct Checked {
    entry: Entry,
    table: Table,
}

impl Checked {
    /// As it is stored: with its moves in SAN.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn ends_the_game(&self) -> bool {
        self.table.live.is_empty()
    }

    /// The number of turns played, with this entry.
    pub fn ply(&self) -> u32 {
        self.table.ply
    }

    /// As [`Game::decided`], after this entry.
    pub fn decided(&self) -> Option<Side> {
        self.table.decided()
    }
}

impl Game {
    pub fn new(settings: Settings) -> Result<Game, Refusal> {
        let mut table = settings.lay_table()?;
        Ok(Game { record: Record::new(settings), state: table.take_changes(), table })
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The branches in play, in board order.
    pub fn live(&self) -> impl Iterator<Item = &Branch> {
        self.table.live.values().map(|live| &self.state.branches[live.id.index()])
    }

    /// The same branches, each with its position.
    pub fn lines(&self) -> impl Iterator<Item = (&Branch, &Line)> {
        self.live().zip(self.table.live.values().map(|live| &live.line))
    }

    pub fn has_free_board(&self) -> bool {
        self.table.lowest_free_board().is_some()
    }

    /// The team that leads by more than all the chips on live branches, and so cannot be caught.
    pub fn decided(&self) -> Option<Side> {
        self.table.decided()
    }

    /// The moves that lead from the start of the game to the end of a branch, one for each ply.
    pub fn moves_to(&self, id: BranchId) -> Option<Vec<&str>> {
        let branches = &self.state.branches;
        let last = branches.iter().find(|branch| branch.id == id)?;
        let ancestry =
            std::iter::successors(Some(last), |branch| branch.parent.map(|id| &branches[id.index()]));
        let mut moves: Vec<&str> =
            ancestry.flat_map(|branch| branch.moves.iter().rev()).map(String::as_str).collect();
        moves.reverse();
        Some(moves)
    }

    /// The number that the next move has in chess notation.
    pub(crate) fn move_number(&self) -> u32 {
        self.table.live.values().next().map_or(1, |live| live.line.move_number())
    }

    /// Checks a turn without playing it, and returns it as it would be stored: with its moves in SAN.
    pub fn spell(&self, turn: &Turn) -> Result<Turn, Refusal> {
        resolve(&mut self.spare_table()?, turn)
    }

    /// Plays an entry, and returns what changed: the branches that it touched, with only their new moves.
    pub fn play(&mut self, entry: &Entry) -> Result<State, Refusal> {
        let checked = self.check(entry)?;
        Ok(self.commit(checked))
    }

    /// The first half of [`Game::play`], which changes nothing.
    pub fn check(&self, entry: &Entry) -> Result<Checked, Refusal> {
        let mut table = self.spare_table()?;
        let mut entry = entry.clone();
        match entry {
            Entry::Turn(ref mut turn) => *turn = resolve(&mut table, turn)?,
            Entry::Resignation(side) => table.end_all(Status::Resigned, |_| Outcome::won_by(!side)),
            Entry::Timeout(side) if side != table.to_move => {
                return Err(Refusal::TimeoutOutOfTurn { side });
            }
            Entry::Timeout(_) => table.end_all(Status::Timeout, Line::on_timeout),
            Entry::Adjudication(ruling) => {
                let (board, _) = table.find(ruling.board)?;
                table.end(board, Status::Adjudicated, Some(ruling.result));
            }
        }
        Ok(Checked { entry, table })
    }

    /// The second half of [`Game::play`]. The game must not have changed since the entry was checked.
    pub fn commit(&mut self, Checked { entry, mut table }: Checked) -> State {
        let changes = table.take_changes();
        self.record.log.push(entry);
        self.state.merge(changes.clone());
        self.table = table;
        changes
    }

    /// The game as it stood before its last turn, or `None` if no turn has been played.
    pub fn before_last_turn(&self) -> Option<Game> {
        self.after_entries(self.record.log.iter().rposition(Entry::is_turn)?)
    }

    /// The game as it stood just after its first `ply` turns, or `None` if fewer have been played.
    pub fn after_turns(&self, ply: u32) -> Option<Game> {
        let turns = (1..).zip(&self.record.log).filter(|(_, entry)| entry.is_turn()).map(|(count, _)| count);
        self.after_entries(std::iter::once(0).chain(turns).nth(ply as usize)?)
    }

    /// The game as it stood when its log had `count` entries.
    pub fn after_entries(&self, count: usize) -> Option<Game> {
        let mut game = Game::new(self.record.settings.clone()).ok()?;
        for entry in self.record.log.get(..count)? {
            game.play(entry).ok()?;
        }
        Some(game)
    }

    /// A copy of the table to try an entry on.
    fn spare_table(&self) -> Result<Table, Refusal> {
        if self.state.over {
            return Err(Refusal::GameIsOver);
        }
        Ok(self.table.clone())
    }
}
