//! Writes an [`Erasure`] into stored logs. This node then loads them again.

use std::sync::Arc;

use branchess_model::{club::erasure::Erasure, log::Append};
use branchess_protocol::Problem;

use super::{Runtime, built_once::blocking, live_club::LiveClub, live_event::LiveEvent, locks::Scope};
use crate::store::Rewrite;

/// With its games, none of which is written to meanwhile on this node. Returns whether anything has changed.
pub(super) async fn in_event(event: &Arc<LiveEvent>, erasure: Erasure) -> Result<bool, Problem> {
    let (mut scope, store, id) = (Scope::of_event(event), &event.runtime.store, event.id.to_string());
    scope.make_exclusive();
    let _locked = scope.lock().await?;
    let (logs, reports) = (store.copy_event(&id).await?, store.reports(&id).await?);
    let has_changed = rewrite(&event.runtime, erasure, logs, reports).await?;
    if has_changed {
        event.close();
    }
    Ok(has_changed)
}

/// Other nodes need not be told: they show nothing of a member who has been removed.
pub(super) async fn in_club(club: &LiveClub, erasure: Erasure) -> Result<(), Problem> {
    let _locked = club.state.write().await;
    let logs = club.runtime.store.read_all(&club.head.owner).await?;
    rewrite(&club.runtime, erasure, logs, Vec::new()).await?;
    club.head.close();
    Ok(())
}

async fn rewrite(
    runtime: &Runtime,
    erasure: Erasure,
    logs: Vec<Append>,
    reports: Vec<(String, String)>,
) -> Result<bool, Problem> {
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
    let rewrite = rewrite.await?;
    let has_changes = !(rewrite.entries.is_empty() && rewrite.reports.is_empty());
    if has_changes {
        runtime.store.rewrite(&rewrite).await?;
    }
    Ok(has_changes)
}
