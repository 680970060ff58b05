use crate::{Code, Entry, Outcome, Record, Refusal, Settings, State, Status, resolve::resolve, table::Table};

/// A game of Business Chess: its settings, its log, and the state that they lead to.
#[derive(Debug, Clone)]
pub struct Game {
    record: Record,
    state: State,
    table: Table,
}

/// An entry found legal, with its effect worked out but not yet applied.
#[derive(Debug, Clone)]
pub struct Step {
    entry: Entry,
    changes: State,
    table: Table,
    /// The length of the log that it was checked against.
    follows: usize,
}

impl Step {
    /// The entry as it is stored, with its moves in SAN.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The branches that the entry touches, with only their new moves.
    pub fn changes(&self) -> &State {
        &self.changes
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

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// Checks an entry without changing the game, so that a server can store it before applying it.
    pub fn check(&self, entry: &Entry) -> Result<Step, Refusal> {
        if self.state.over {
            return Err(Code::GameOver.because("The game is over."));
        }
        let mut table = self.table.clone();
        let entry = match *entry {
            Entry::Turn(ref turn) => Entry::Turn(resolve(&mut table, turn)?),
            Entry::Resignation(side) => {
                table.end_all(Status::Resigned, |_| Outcome::won_by(!side));
                entry.clone()
            }
            Entry::Timeout(side) if side != table.to_move => {
                return Err(Code::NotYourTurn.because(format!("{side} is not to move, so its clock stands.")));
            }
            Entry::Timeout(_) => {
                table.end_all(Status::Timeout, |line| line.on_timeout());
                entry.clone()
            }
            Entry::Adjudication(ruling) => {
                let (board, _) = table.find(ruling.board)?;
                table.end(board, Status::Adjudicated, Some(ruling.result));
                entry.clone()
            }
        };
        Ok(Step { entry, changes: table.take_changes(), table, follows: self.record.log.len() })
    }

    /// Applies what [`Game::check`] found legal.
    ///
    /// # Panics
    /// If the game has moved on since the check.
    pub fn apply(&mut self, step: Step) {
        assert_eq!(step.follows, self.record.log.len(), "the step was checked against another state");
        self.record.log.push(step.entry);
        self.state.merge(step.changes);
        self.table = step.table;
    }

    /// Checks an entry and applies it.
    pub fn play(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.check(entry).map(|step| self.apply(step))
    }

    /// The game as it stood before its last turn, or `None` if no turn has been played.
    pub fn before_last_turn(&self) -> Option<Game> {
        let Record { settings, log, .. } = &self.record;
        let last = log.iter().rposition(|entry| matches!(entry, Entry::Turn(_)))?;
        let mut game = Game::new(settings.clone()).ok()?;
        log[..last].iter().try_for_each(|entry| game.play(entry)).ok()?;
        Some(game)
    }
}
