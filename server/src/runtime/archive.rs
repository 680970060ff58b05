//! A whole event as one file, for another server. It is JSON, a value a line: a header, and then every stored entry.

use std::collections::BTreeMap;

use branchess_model::{
    Attendance, Command, State,
    event::{EventCommand, EventState, Undecided},
    format_1,
    game::GameState,
    log::{Append, LogSet, Stamped},
    view,
};
use branchess_protocol::{CreatedEvent, EventId, Problem};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::{Prepared, Runtime, rows, upgrade};
use crate::store::Store;

const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Header {
    branchess_event: u32,
    id: EventId,
    /// Of the server that wrote it, at that moment.
    uptime: Millis,
    /// So that a file that has been cut short is known.
    entries: usize,
    /// See [`checksum`]. An archive of format 1 has none.
    sha256: Option<String>,
}

#[derive(Deserialize)]
struct Row<'a> {
    log: String,
    #[serde(borrow)]
    entry: Stamped<&'a RawValue>,
}

pub(super) async fn write(store: &Store, id: EventId) -> Result<String, Problem> {
    let entries = store.copy_event(&id.to_string()).await?;
    let rows: Vec<String> =
        entries.into_iter().map(|(log, entry)| format!("{{\"log\":\"{log}\",\"entry\":{entry}}}")).collect();
    let (uptime, sha256) = (store.uptime(), Some(String::new()));
    let mut header = Header { branchess_event: FORMAT, id, uptime, entries: rows.len(), sha256 };
    let json = |header: &Header| serde_json::to_string(header).expect("a header has a JSON form");
    header.sha256 = Some(checksum(&json(&header), rows.iter().map(String::as_str)));
    Ok([json(&header)].into_iter().chain(rows).map(|line| line + "\n").collect())
}

/// Plays everything through again, which may take a while. Ids, links and codes stay, but for the organiser's.
pub(crate) fn unpack(
    runtime: &Runtime,
    file: &[u8],
    by_a_stranger: bool,
) -> Result<Prepared<CreatedEvent>, Problem> {
    let context = runtime.context(Attendance::default());
    let (header, mut logs) = read(file, context.stamp.uptime)?;
    if header.branchess_event == 1 {
        logs = format_1::upgrade(logs).map_err(damaged)?;
    }
    let (mut event, mut games) = fold(header.id, logs).map_err(damaged)?;

    let state = State { event: Some(&event), games: &Vec::from_iter(&games), reports: None };
    let change = match branchess_model::decide(state, &Command::Event(EventCommand::Restore), &context) {
        Ok(change) => change,
        Err(Undecided::Refused(problem)) => return Err(problem),
        Err(Undecided::NeedsGames(_) | Undecided::NeedsReports) => return Err(Problem::Failed),
    };
    let token = change.answer.clone().and_then(|answer| answer.token).unwrap_or_default();
    branchess_model::apply(Some(&mut event), &mut Vec::from_iter(&mut games), change)?;
    event.host(by_a_stranger, context.stamp)?;
    Ok(Prepared {
        write: rows::of_new(Some(&event), &mut games, &context),
        created: view::event::created(&event, token),
    })
}

/// An event and its games from their logs, of which there must be no others. All of it is pending.
fn fold(id: EventId, logs: Vec<Append>) -> Result<(EventState, Vec<GameState>), String> {
    let mut by_owner = upgrade::by_owner(logs);
    let mut take = |owner: String| by_owner.remove(&owner).unwrap_or_default();

    let own = take(EventState::log_name(id));
    let event = EventState::read(id, &own).map_err(|error| error.to_string())?;
    check_all_taken(&event, &own)?;
    let mut games = Vec::new();
    for game_id in event.log.all_games() {
        let own = take(GameState::log_name(game_id));
        let game = GameState::read(game_id, &own).map_err(|error| error.to_string())?;
        check_all_taken(&game, &own)?;
        if game.play.setup.event.as_ref().is_none_or(|fixture| fixture.id != id) {
            return Err(format!("game {game_id} is not of its event"));
        }
        games.push(game);
    }
    by_owner.keys().next().map_or(Ok((event, games)), |stray| Err(is_stray(stray)))
}

fn check_all_taken(state: &impl LogSet, logs: &[Append]) -> Result<(), String> {
    let known = state.logs();
    let stray = logs.iter().find(|append| known.iter().all(|log| log.head().0 != append.log));
    stray.map_or(Ok(()), |stray| Err(is_stray(&stray.log)))
}

fn is_stray(log: &str) -> String {
    format!("{log:.80} is no part of the event")
}

/// The entries are moved onto this server's uptime, so that no clock has run meanwhile.
fn read(file: &[u8], now: Millis) -> Result<(Header, Vec<Append>), Problem> {
    let text = str::from_utf8(file).map_err(|_| Problem::NotAnArchive)?.trim_start_matches('\u{feff}');
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (_, first) = lines.next().ok_or(Problem::NotAnArchive)?;
    let header: Header = serde_json::from_str(first).map_err(|_| Problem::NotAnArchive)?;
    if !(1..=FORMAT).contains(&header.branchess_event) {
        return Err(Problem::NewerArchive);
    }

    let mut logs: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (number, line) in lines.clone() {
        let Row { log, mut entry } =
            serde_json::from_str(line).map_err(|_| damaged(format!("line {number} cannot be read")))?;
        entry.stamp.uptime = now.saturating_sub(header.uptime.saturating_sub(entry.stamp.uptime));
        logs.entry(log).or_default().push(serde_json::to_string(&entry).expect("an entry has a JSON form"));
    }
    let found: usize = logs.values().map(Vec::len).sum();
    if found != header.entries {
        return Err(damaged(format!("it has {found} entries of {}", header.entries)));
    }
    let is_wrong = |stated: &str| stated != checksum(&first.replace(stated, ""), lines.map(|(_, line)| line));
    if header.sha256.as_deref().map_or(header.branchess_event != 1, is_wrong) {
        return Err(damaged("it is not as it was written".to_owned()));
    }
    Ok((header, logs.into_iter().map(|(log, entries)| Append { log, len: 0, entries }).collect()))
}

/// Of the header, with an empty `sha256`, and of the rows, whatever ends their lines.
fn checksum<'a>(header: &str, rows: impl Iterator<Item = &'a str>) -> String {
    let start = Sha256::new_with_prefix(header);
    hex::encode(rows.fold(start, |sum, row| sum.chain_update("\n").chain_update(row)).finalize())
}

fn damaged(detail: String) -> Problem {
    Problem::DamagedArchive { detail }
}
