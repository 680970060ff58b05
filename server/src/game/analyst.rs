//! Has the engine go through a game while someone wants to see its findings, on a task of its own.

use std::{sync::Arc, time::Duration};

use branchess_protocol::{EngineWork, SeatId, Seq};
use branchess_rules::{Entry, Game, Whole};
use tokio::time::{Instant, sleep};
use tokio_util::task::AbortOnDropHandle;

use super::{booth::BoothFact, logs::Logs};
use crate::{engine::Computer, team};

/// How long the engine goes on after a debrief was last asked for.
const DEBRIEFING: Duration = Duration::from_secs(30);
/// How long it rests after a failure.
const REST: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Analyst {
    search: Option<AbortOnDropHandle<Option<BoothFact>>>,
    debrief_asked: Option<Instant>,
    resting_since: Option<Instant>,
}

/// Each is about the record's first `step` entries, the last of which had that `seq`.
enum Job {
    Evaluate { step: usize, seq: Seq },
    Weigh { step: usize, seq: Seq, rivals: Vec<(SeatId, Whole, String)> },
}

impl Analyst {
    /// Says how far the engine is with a debrief, and has it go on.
    pub(super) fn debrief(&mut self, logs: &Logs, computer: &Computer) -> EngineWork {
        self.debrief_asked = Some(Instant::now());
        let done = logs.booth.evaluations.len() + logs.booth.rivals.len();
        match evaluations(logs).chain(weighings(logs)).count() {
            0 => EngineWork::Done,
            _ if !computer.has_engine() => EngineWork::Absent,
            left => EngineWork::Working { done, total: done + left },
        }
    }

    /// Starts the next job, if one is wanted and none is under way.
    pub(super) fn follow(&mut self, logs: &Logs, computer: &Arc<Computer>, watched: bool) {
        let debriefing = self.debrief_asked.is_some_and(|asked| asked.elapsed() < DEBRIEFING);
        let withheld = computer.is_withheld() && logs.play.setup.event.is_none();
        if self.search.is_some() || !computer.has_engine() || withheld || !(watched || debriefing) {
            return;
        }
        let Some(job) = evaluations(logs).next().or_else(|| weighings(logs).find(|_| debriefing)) else {
            return;
        };
        let rest =
            self.resting_since.take().map_or(Duration::ZERO, |since| REST.saturating_sub(since.elapsed()));
        let (game, computer) = (logs.play.game.clone(), computer.clone());
        self.search = Some(AbortOnDropHandle::new(tokio::spawn(async move {
            sleep(rest).await;
            job.run(game, &computer).await
        })));
    }

    /// Waits for the job under way, which may be for ever. `None` if it has failed.
    pub(super) async fn finding(&mut self) -> Option<BoothFact> {
        let Some(search) = &mut self.search else { return std::future::pending().await };
        let finding = search.await.ok().flatten();
        self.search = None;
        finding
    }

    pub(super) fn rest(&mut self) {
        self.resting_since = Some(Instant::now());
    }
}

/// The present boards first, and then backwards.
fn evaluations(logs: &Logs) -> impl Iterator<Item = Job> {
    let milestones = logs.play.milestones.iter().enumerate().rev();
    let missing = milestones.filter(|(_, milestone)| !logs.booth.evaluations.contains_key(&milestone.seq));
    missing.map(|(step, milestone)| Job::Evaluate { step, seq: milestone.seq })
}

fn weighings(logs: &Logs) -> impl Iterator<Item = Job> {
    let play = &logs.play;
    (1..).zip(&play.game.record().log).filter_map(move |(step, entry)| {
        let (Entry::Turn(turn), milestone) = (entry, play.milestones[step]) else { return None };
        let side = play.turns[milestone.ply as usize - 1].side;
        let rivals = team::rivals(logs.rooms[side].minute(milestone.ply - 1)?, turn);
        let wanted = !rivals.is_empty() && !logs.booth.rivals.contains_key(&milestone.seq);
        wanted.then_some(Job::Weigh { step, seq: milestone.seq, rivals })
    })
}

impl Job {
    async fn run(self, game: Game, computer: &Computer) -> Option<BoothFact> {
        let wound_back =
            async |step| tokio::task::spawn_blocking(move || game.after_entries(step)).await.ok()?;
        match self {
            Job::Evaluate { step, seq } => {
                Some(BoothFact::Evaluated(seq, computer.evaluate(wound_back(step).await?).await?))
            }
            Job::Weigh { step, seq, rivals } => {
                let (before, mut chances) = (wound_back(step - 1).await?, Vec::new());
                for (_, board, san) in rivals {
                    let mut line =
                        before.lines().find(|(branch, _)| Whole::from(branch.board) == board)?.1.clone();
                    line.play(line.read(&san).ok()?);
                    chances.push(computer.chances(&line).await?);
                }
                Some(BoothFact::Weighed(seq, chances))
            }
        }
    }
}
