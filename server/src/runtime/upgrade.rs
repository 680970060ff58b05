//! What the store writes in place of logs of format 1.

use std::collections::BTreeMap;

use branchess_model::{
    Attendance, Context, CrowdVotes,
    event::EventState,
    format_1,
    game::GameState,
    log::{Append, Stamp},
};
use branchess_rules::Millis;

use super::{loading, random, rows};
use crate::store::Write;

/// For a standalone game, or for an event and its games. A game of an event that cannot be read is refused alone.
pub(crate) fn upgrade(logs: Vec<Append>, uptime: Millis) -> Result<Write, String> {
    let (mut event, mut games, mut damaged) = (None, Vec::new(), Vec::new());
    for (owner, logs) in by_owner(format_1::upgrade(logs)?) {
        match owner.split_once('/') {
            Some(("event", id)) => {
                let id = id.parse().map_err(|_| format!("{owner} has no id"))?;
                event = Some(EventState::read(id, &logs).map_err(|error| error.to_string())?);
            }
            other => match other.and_then(|(_, id)| id.parse().ok()).map(|id| GameState::read(id, &logs)) {
                Some(Ok(game)) if game.play.setup.event.is_some() == event.is_some() => games.push(game),
                _ => {
                    loading::damaged(&owner);
                    damaged.extend(logs);
                }
            },
        }
    }
    let stamp = Stamp { uptime, ..Stamp::default() };
    let context = Context {
        stamp,
        waited_ms: 0,
        attendance: Attendance::default(),
        last_outage: None,
        votes: CrowdVotes::default(),
        computer_levels: 0,
        random,
    };
    let mut write = rows::of_new(event.as_ref(), &mut games, &context);
    write.appends.extend(damaged);
    Ok(write)
}

/// An event comes before games.
pub(super) fn by_owner(logs: Vec<Append>) -> BTreeMap<String, Vec<Append>> {
    let mut owners: BTreeMap<String, Vec<Append>> = BTreeMap::new();
    logs.into_iter().for_each(|log| owners.entry(log.owner().to_owned()).or_default().push(log));
    owners
}
