//! Games whose first turns were played somewhere else. Those are facts like any others.

use branchess_protocol::{NewGame, Problem};
use branchess_rules::{Entry, Game};

use super::{logs::Logs, play::PlayFact, referee::Moment};
use crate::store::Stamp;

impl Logs {
    /// A new game that has got as far as `earlier`, all of it pending.
    pub(super) fn import(request: NewGame, earlier: &Game, moment: &Moment) -> Result<Logs, Problem> {
        if request.settings.is_some() {
            return Err(Problem::malformed("The settings are the record's. Leave them out of `game`."));
        }
        let request = NewGame { settings: Some(earlier.record().settings.clone()), ..request };
        let mut logs = Logs::create(&request, earlier.state().ply, moment)?;
        logs.catch_up_with(earlier, moment.stamp)?;
        Ok(logs)
    }

    /// What a rematch starts from as well: imported turns that never branched, and so only set a position.
    pub(super) fn opening(&self) -> Option<Game> {
        let (game, turns) = (&self.play.game, self.play.setup.imported_turns);
        game.after_turns(turns).filter(|opening| opening.state().branches.len() == 1 && !opening.state().over)
    }

    pub(super) fn catch_up_with(&mut self, earlier: &Game, stamp: Stamp) -> Result<(), Problem> {
        earlier.record().log.iter().cloned().try_for_each(|entry| {
            let fact = match entry {
                Entry::Turn(turn) => PlayFact::Turn { turn, sent: None, refund_ms: 0 },
                ending => PlayFact::Ending(ending),
            };
            self.play.push(stamp, fact)
        })
    }
}
