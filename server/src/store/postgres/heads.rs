//! How long logs are. Every request asks that, so those who ask while one query is under way share the next.

use std::collections::HashMap;

use tokio::sync::{mpsc, oneshot};

use super::pool::Pool;

const TOGETHER: usize = 4_096;

type Question = (Vec<String>, oneshot::Sender<Vec<usize>>);

#[derive(Clone)]
pub(in crate::store) struct Heads(mpsc::Sender<Question>);

impl Heads {
    /// The task ends when the last clone is dropped.
    pub(super) fn spawn(readers: Pool) -> Heads {
        let (sender, mut queue) = mpsc::channel::<Question>(TOGETHER);
        tokio::spawn(async move {
            let mut questions = Vec::new();
            while queue.recv_many(&mut questions, TOGETHER).await > 0 {
                let owners: Vec<&str> =
                    questions.iter().flat_map(|(owners, _)| owners).map(String::as_str).collect();
                let query =
                    sqlx::query_as("SELECT owner, entries FROM heads WHERE owner = ANY ($1)").bind(owners);
                let Ok(found) = readers.ask::<(String, i64)>(query).await.map(HashMap::<_, _>::from_iter)
                else {
                    questions.clear();
                    continue;
                };
                let length =
                    |owner| found.get(&owner).and_then(|&entries| entries.try_into().ok()).unwrap_or(0);
                for (owners, reply) in questions.drain(..) {
                    reply.send(owners.into_iter().map(length).collect()).ok();
                }
            }
        });
        Heads(sender)
    }

    pub(in crate::store) async fn lengths(&self, owners: Vec<String>) -> Option<Vec<usize>> {
        let (reply, answer) = oneshot::channel();
        self.0.send((owners, reply)).await.ok()?;
        answer.await.ok()
    }
}
