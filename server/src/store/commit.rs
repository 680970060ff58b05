//! Writing. The writes that arrive while one commit is on its way to disk share the next.

use std::{sync::Arc, time::Instant};

use branchess_rules::Millis;
use sqlx::{SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use super::{
    Shelf, Store, StoreError, Write,
    uptime::{self, Uptime},
};

/// The most writes in one commit, and the most that wait for the next.
const GROUP: usize = 256;

pub(super) struct Pending {
    write: Write,
    reply: oneshot::Sender<Result<(), StoreError>>,
}

impl Pending {
    /// Its caller may have gone.
    fn answer(self, outcome: Result<(), StoreError>) {
        self.reply.send(outcome).ok();
    }
}

impl Store {
    /// Returns once the write is on disk.
    pub(crate) async fn write(&self, write: Write) -> Result<(), StoreError> {
        let (reply, answer) = oneshot::channel();
        self.commits.send(Pending { write, reply }).await.ok();
        answer.await.unwrap_or_else(|_| Err(sqlx::Error::PoolClosed.into()))
    }
}

/// The task ends when the last sender is dropped.
pub(super) fn spawn(writer: SqlitePool, uptime: Arc<Uptime>) -> mpsc::Sender<Pending> {
    let (sender, mut queue) = mpsc::channel(GROUP);
    tokio::spawn(async move {
        let mut group = Vec::new();
        while queue.recv_many(&mut group, GROUP).await > 0 {
            while !group.is_empty() {
                settle(&writer, &uptime, &mut group).await;
            }
        }
    });
    sender
}

/// Answers the whole group, or else the one write that has failed and so undone the others.
async fn settle(writer: &SqlitePool, uptime: &Uptime, group: &mut Vec<Pending>) {
    let began = Instant::now();
    match commit(writer, uptime, group).await {
        Ok(accepted) => {
            metrics::counter!("branchess_commits_total").increment(1);
            metrics::counter!("branchess_writes_total").increment(accepted.len() as u64);
            metrics::histogram!("branchess_commit_seconds").record(began.elapsed());
            for (pending, accepted) in group.drain(..).zip(accepted) {
                pending.answer(if accepted { Ok(()) } else { Err(StoreError::Conflict) });
            }
        }
        Err((culprit, error)) => {
            let (failed, error) = (culprit.map_or(0..group.len(), |one| one..one + 1), Arc::new(error));
            metrics::counter!("branchess_write_failures_total").increment(failed.len() as u64);
            group.drain(failed).for_each(|pending| pending.answer(Err(StoreError::Database(error.clone()))));
        }
    }
}

/// Whether each write was accepted. A failure names the write that it came from, if it was one.
async fn commit(
    writer: &SqlitePool,
    uptime: &Uptime,
    group: &[Pending],
) -> Result<Vec<bool>, (Option<usize>, sqlx::Error)> {
    let of_all = |error| (None, error);
    let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await.map_err(of_all)?;
    let mut accepted = Vec::with_capacity(group.len());
    for (index, Pending { write, .. }) in group.iter().enumerate() {
        accepted.push(write.run(&mut transaction).await.map_err(|error| (Some(index), error))?);
    }
    // After a crash, time must not go on from before an entry that is already stored.
    uptime::save(&mut *transaction, uptime.now()).await.map_err(of_all)?;
    transaction.commit().await.map_err(of_all)?;
    Ok(accepted)
}

impl Write {
    /// Returns false, having changed nothing, if one of its logs has grown.
    async fn run(&self, connection: &mut SqliteConnection) -> sqlx::Result<bool> {
        let guards: Vec<_> = self.appends.iter().map(|append| (&append.log, append.len)).collect();
        let moved: bool = sqlx::query_scalar(
            "SELECT count(*) FROM json_each(?) \
             WHERE value ->> 1 != (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE log = value ->> 0)",
        )
        .bind(serde_json::json!(guards).to_string())
        .fetch_one(&mut *connection)
        .await?;
        if moved {
            return Ok(false);
        }
        for append in &self.appends {
            for (position, body) in (append.len as i64..).zip(&append.entries) {
                sqlx::query("INSERT INTO entries (log, position, body) VALUES (?, ?, ?)")
                    .bind(&append.log)
                    .bind(position)
                    .bind(body)
                    .execute(&mut *connection)
                    .await?;
            }
        }
        for game in &self.games {
            sqlx::query("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
                .bind(&game.id)
                .bind(game.shelf.map(Shelf::name))
                .bind(game.updated_at.cast_signed())
                .bind(game.due.map(Millis::cast_signed))
                .bind(&game.summary)
                .bind(game.fixture.as_ref().map(|fixture| &fixture.event))
                .bind(game.fixture.as_ref().map(|fixture| &fixture.report))
                .bind(game.fixture.as_ref().is_some_and(|fixture| fixture.running))
                .execute(&mut *connection)
                .await?;
        }
        for event in &self.events {
            event.save(connection).await?;
        }
        Ok(true)
    }
}
