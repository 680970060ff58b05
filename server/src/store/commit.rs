//! Writing. The writes that arrive while one commit is on its way to disk share the next.

use std::{sync::Arc, time::Instant};

use tokio::sync::{mpsc, oneshot};

use super::{Database, Store, StoreError, Write, uptime::Uptime};

/// The most writes in one commit, and the most that wait for the next.
const GROUP: usize = 256;
/// A write of more entries is an import, or a large event's.
const LARGE: usize = 500;

pub(super) type WriteResult = Result<(), StoreError>;
pub(super) type Pending = (Write, oneshot::Sender<WriteResult>);

impl Store {
    /// Returns once the write is on disk.
    pub(crate) async fn write(&self, write: Write) -> WriteResult {
        let entries: usize = write.appends.iter().map(|append| append.entries.len()).sum();
        if let Some(postgres) = self.shared().filter(|_| entries > LARGE) {
            return postgres.commit_aside(write).await;
        }
        let (reply, answer) = oneshot::channel();
        self.commits.send((write, reply)).await.ok();
        answer.await.unwrap_or_else(|_| Err(StoreError::Away))
    }
}

/// The task ends when the last sender is dropped.
pub(super) fn spawn(database: Database, uptime: Arc<Uptime>) -> mpsc::Sender<Pending> {
    let (sender, mut queue) = mpsc::channel::<Pending>(GROUP);
    tokio::spawn(async move {
        let mut group = Vec::new();
        while queue.recv_many(&mut group, GROUP).await > 0 {
            let (writes, replies): (Vec<_>, Vec<_>) = group.drain(..).unzip();
            for (reply, result) in replies.into_iter().zip(commit_group(&database, &uptime, &writes).await) {
                if matches!(result, Err(StoreError::Database(_) | StoreError::Away)) {
                    metrics::counter!("branchess_write_failures_total").increment(1);
                }
                // Its caller may have gone.
                reply.send(result).ok();
            }
        }
    });
    sender
}

async fn commit_group(database: &Database, uptime: &Uptime, writes: &[Write]) -> Vec<WriteResult> {
    match commit(database, uptime, writes).await {
        Ok(results) => results,
        // One write that is wrong in itself must not take the others with it.
        Err(error) if writes.len() > 1 && is_about_the_data(&error) => {
            let mut results = Vec::new();
            for one in writes.chunks(1) {
                let outcome = commit(database, uptime, one).await;
                results.extend(outcome.unwrap_or_else(|error| vec![Err(error.into())]));
            }
            results
        }
        Err(error) => vec![Err(error.into()); writes.len()],
    }
}

/// As opposed to the database's being busy or away, which trying one by one would only wait for again and again.
fn is_about_the_data(error: &sqlx::Error) -> bool {
    // SQLite's code, and PostgreSQL's.
    const LOCKED: [&str; 2] = ["5", "55P03"];
    error.as_database_error().is_some_and(|error| error.code().is_none_or(|code| !LOCKED.contains(&&*code)))
}

async fn commit(database: &Database, uptime: &Uptime, writes: &[Write]) -> sqlx::Result<Vec<WriteResult>> {
    let began = Instant::now();
    let results = match database {
        Database::Sqlite(sqlite) => sqlite.commit(writes, uptime).await,
        Database::Postgres(postgres) => postgres.commit(writes).await,
    }?;
    metrics::counter!("branchess_commits_total").increment(1);
    metrics::counter!("branchess_writes_total").increment(results.len() as u64);
    metrics::histogram!("branchess_commit_seconds").record(began.elapsed());
    Ok(results)
}
