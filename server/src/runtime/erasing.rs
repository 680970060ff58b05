//! Writes an [`Erasure`] into stored logs. Whatever has those logs in memory, on any node, then loads them again.

use std::sync::Arc;

use branchess_model::{club::erasure::Erasure, log::Append};
use branchess_protocol::Problem;

use super::{Runtime, built_once::blocking, live_club::LiveClub, live_event::LiveEvent, locks::Scope};
use crate::{cluster::PeerMessage, store::Rewrite};

/// With its games, none of which is written to meanwhile on this node.
pub(super) async fn in_event(event: &Arc<LiveEvent>, erasure: Erasure) -> Result<(), Problem> {
    let (mut scope, store, id) = (Scope::of_event(event), &event.runtime.store, event.id.to_string());
    scope.make_exclusive();
    let _locked = scope.lock().await?;
    let (logs, reports) = (store.copy_event(&id).await?, store.reports(&id).await?);
    rewrite(&event.runtime, &event.head().owner, erasure, logs, reports).await?;
    event.close();
    Ok(())
}

pub(super) async fn in_club(club: &LiveClub, erasure: Erasure) -> Result<(), Problem> {
    let _locked = club.state.write().await;
    let logs = club.runtime.store.read_all(&club.head.owner).await?;
    rewrite(&club.runtime, &club.head.owner, erasure, logs, Vec::new()).await?;
    club.head.close();
    Ok(())
}

async fn rewrite(
    runtime: &Runtime,
    owner: &str,
    erasure: Erasure,
    logs: Vec<Append>,
    reports: Vec<(String, String)>,
) -> Result<(), Problem> {
    let rewrite = blocking(move || {
        let entries = logs.iter().flat_map(|Append { log, entries, .. }| {
            entries
                .iter()
                .enumerate()
                .filter_map(|(position, body)| Some((log.clone(), position, erasure.apply(body)?)))
        });
        let reports = reports.into_iter().filter_map(|(game, old)| Some((game, erasure.apply(&old)?, old)));
        Rewrite { entries: entries.collect(), reports: reports.collect() }
    });
    runtime.store.rewrite(&rewrite.await?).await?;
    runtime.relay.iter().for_each(|relay| relay.send(owner, PeerMessage::Rewritten.bytes()));
    Ok(())
}
