//! The form of an archive. It is JSON, a value a line: a header, and then every stored entry.

use std::collections::BTreeMap;

use branchess_model::log::{Append, Stamped};
use branchess_protocol::{ClubId, EventId, Problem};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

pub(super) const FORMAT: u32 = 2;

/// What an archive is of. The first field is its format.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Subject {
    Event { branchess_event: u32, id: EventId },
    Club { branchess_club: u32, id: ClubId },
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(flatten)]
    subject: Subject,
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

pub(super) fn write(subject: Subject, logs: &[Append], uptime: Millis) -> String {
    let rows = Vec::from_iter(logs.iter().flat_map(|Append { log, entries, .. }| {
        entries.iter().map(move |entry| format!("{{\"log\":\"{log}\",\"entry\":{entry}}}"))
    }));
    let mut header = Header { subject, uptime, entries: rows.len(), sha256: Some(String::new()) };
    let json = |header: &Header| serde_json::to_string(header).expect("a header has a JSON form");
    header.sha256 = Some(checksum(&json(&header), rows.iter().map(String::as_str)));
    [json(&header)].into_iter().chain(rows).map(|line| line + "\n").collect()
}

/// `None` for a file that is no archive. The entries are moved onto this server's uptime, so that no clock has run
/// meanwhile.
pub(super) fn read(file: &[u8], now: Millis) -> Result<Option<(Subject, Vec<Append>)>, Problem> {
    let text = str::from_utf8(file).unwrap_or_default().trim_start_matches('\u{feff}');
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (_, first) = lines.next().unwrap_or_default();
    let Ok(header) = serde_json::from_str::<Header>(first) else { return Ok(None) };
    let (Subject::Event { branchess_event: format, .. } | Subject::Club { branchess_club: format, .. }) =
        header.subject;
    if !(1..=FORMAT).contains(&format) {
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
    if header.sha256.as_deref().map_or(format != 1, is_wrong) {
        return Err(damaged("it is not as it was written".to_owned()));
    }
    Ok(Some((
        header.subject,
        logs.into_iter().map(|(log, entries)| Append { log, len: 0, entries }).collect(),
    )))
}

/// Of the header, with an empty `sha256`, and of the rows, whatever ends their lines.
fn checksum<'a>(header: &str, rows: impl Iterator<Item = &'a str>) -> String {
    let start = Sha256::new_with_prefix(header);
    hex::encode(rows.fold(start, |sum, row| sum.chain_update("\n").chain_update(row)).finalize())
}

pub(super) fn damaged(detail: impl std::fmt::Display) -> Problem {
    Problem::DamagedArchive { detail: detail.to_string() }
}
