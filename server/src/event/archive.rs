//! A whole event as one file, for another server. It is JSON, a value a line: a header, and then every stored entry.

use std::collections::HashMap;

use branchess_protocol::{CreatedEvent, EventId, Fault, Problem, TeamInvite};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Events, Freshness,
    state::{Event, Fact, log_name},
    tournament::check_scheme,
};
use crate::{
    game::secret::{self, Digest},
    store::{Stamped, StoreError, Write},
};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    branchess_event: u32,
    id: EventId,
    /// Of the server that wrote it, at that moment.
    uptime: Millis,
    /// So that a file that has been cut short is known.
    entries: usize,
}

#[derive(Deserialize)]
struct Line<'a> {
    log: String,
    #[serde(borrow)]
    entry: Stamped<&'a RawValue>,
}

/// An archive that has been checked, and is not stored yet.
pub(crate) struct Unpacked {
    write: Write,
    created: CreatedEvent,
}

impl Events {
    pub(crate) async fn archive(&self, id: EventId, token: &str) -> Result<String, Problem> {
        self.read(id, Freshness::Exact, |reading| reading.organiser(token).map(drop)).await?;
        let entries = self.store.copy_event(&id.to_string()).await?;
        let header =
            Header { branchess_event: FORMAT, id, uptime: self.store.uptime(), entries: entries.len() };
        let lines =
            entries.into_iter().map(|(log, entry)| format!("{{\"log\":\"{log}\",\"entry\":{entry}}}\n"));
        Ok([serde_json::to_string(&header).expect("a header has a JSON form") + "\n"]
            .into_iter()
            .chain(lines)
            .collect())
    }

    /// Plays everything through again, which may take a while. Ids, links and codes stay, but for the organiser's.
    pub(crate) fn unpack(&self, file: &[u8]) -> Result<Unpacked, Problem> {
        let stamp = self.store.stamp();
        let (id, mut logs) = read(file, stamp.uptime)?;
        let mut log = Event::read(id, &logs.remove(&log_name(id)).unwrap_or_default())
            .map_err(|cause| damaged(&cause))?;
        check_scheme(&log.setup.scheme)?;
        let mut write = Write::default();
        for (game, _) in log.games() {
            write.absorb(self.games.restore(game, id, &mut logs)?);
        }
        if let Some(stray) = logs.keys().next() {
            return Err(damaged(&format!("{stray:.80} is no part of the event")));
        }

        let token = secret::fresh();
        log.push(stamp, Fact::Recovered(Some(Digest::of(&token))))?;
        write.absorb(log.write());
        let teams = log
            .people
            .teams
            .iter()
            .map(|team| TeamInvite { name: team.name.clone(), invite: team.invite.clone() });
        Ok(Unpacked { write, created: CreatedEvent { id, token, teams: teams.collect() } })
    }

    pub(crate) async fn keep(&self, Unpacked { write, created }: Unpacked) -> Result<CreatedEvent, Problem> {
        match self.store.write(write).await {
            Err(StoreError::Conflict) => {
                return Err(Fault::NotNow.because("This server has the event already. Delete it here first."));
            }
            stored => stored?,
        }
        // Any sitting takes the new token up.
        self.change(created.id, |_| Ok(())).await?;
        Ok(created)
    }
}

/// The entries by the name of their log, moved onto this server's uptime so that no clock has run meanwhile.
fn read(file: &[u8], now: Millis) -> Result<(EventId, HashMap<String, Vec<String>>), Problem> {
    let not_one =
        || Problem::malformed("This is not an event's archive. Download one from the event's desk.");
    let text = str::from_utf8(file).map_err(|_| not_one())?.trim_start_matches('\u{feff}');
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let header: Header =
        lines.next().and_then(|(_, line)| serde_json::from_str(line).ok()).ok_or_else(not_one)?;
    if header.branchess_event != FORMAT {
        return Err(Problem::malformed("The archive is from a newer Branchess than this one."));
    }

    let mut logs: HashMap<String, Vec<String>> = HashMap::new();
    for (number, line) in lines {
        let Line { log, mut entry } =
            serde_json::from_str(line).map_err(|_| damaged(&format!("line {number} cannot be read")))?;
        entry.stamp.uptime = now.saturating_sub(header.uptime.saturating_sub(entry.stamp.uptime));
        logs.entry(log).or_default().push(serde_json::to_string(&entry).expect("an entry has a JSON form"));
    }
    match logs.values().map(Vec::len).sum::<usize>() {
        found if found == header.entries => Ok((header.id, logs)),
        found => Err(damaged(&format!("it has {found} entries of {}", header.entries))),
    }
}

fn damaged(cause: &str) -> Problem {
    Problem::malformed(format!("The archive is damaged: {cause}."))
}
