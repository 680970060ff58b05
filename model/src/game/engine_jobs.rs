//! A game's logs, as the review and the engine need them.

use std::collections::BTreeMap;

use branchess_protocol::{EngineWork, Seq};
use branchess_rules::{Entry, Whole};

use super::GameState;
use crate::{
    review::{Depth, EngineResult, EngineResults, Plan},
    room::contribution,
};

impl GameState {
    /// With the `seq` of each step, by which a result is stored.
    pub fn engine_plan(&self, depth: Depth) -> (Plan, Vec<Seq>) {
        let judged_from = (depth >= Depth::Review).then(|| self.unjudged_turns());
        let plan = Plan::new(&self.play.game, self.engine_results(), judged_from, self.rivals(depth));
        (plan, self.play.milestones.iter().map(|milestone| milestone.seq).collect())
    }

    /// `Working` or `Done`.
    pub fn engine_work(&self, depth: Depth) -> EngineWork {
        let (log, milestones) = (&self.commentary, &self.play.milestones);
        let evaluated = milestones.iter().map(|milestone| log.evaluations.contains_key(&milestone.seq));
        let turns = milestones.array_windows().filter(|[before, after]| {
            depth >= Depth::Review && after.ply > before.ply && before.ply >= self.unjudged_turns()
        });
        let checked = turns.map(|[_, after]| log.checks.contains_key(&after.seq));
        let compared =
            self.rivals(depth).into_keys().map(|step| log.comparisons.contains_key(&milestones[step].seq));
        let jobs: Vec<bool> = evaluated.chain(checked).chain(compared).collect();
        let (done, total) = (jobs.iter().filter(|&&is_done| is_done).count(), jobs.len());
        if done < total { EngineWork::Working { done, total } } else { EngineWork::Done }
    }

    /// Those about the standing line.
    pub(crate) fn engine_results(&self) -> EngineResults {
        let (log, mut results) = (&self.commentary, EngineResults::default());
        for (step, seq) in self.play.milestones.iter().map(|milestone| milestone.seq).enumerate() {
            let found = [
                log.evaluations.get(&seq).cloned().map(EngineResult::Evaluated),
                log.checks.get(&seq).cloned().map(|(by, moves)| EngineResult::Checked(by, moves)),
                log.comparisons.get(&seq).cloned().map(|(by, moves)| EngineResult::Compared(by, moves)),
            ];
            found.into_iter().flatten().for_each(|result| results.add(step, result));
        }
        results
    }

    /// A scenario's turns are nobody's. Those of an imported game are reviewed like any others.
    pub(crate) fn unjudged_turns(&self) -> u32 {
        if self.play.setup.scenario.is_some() { self.play.setup.imported_turns } else { 0 }
    }

    /// By step, the moves that were proposed and not played.
    fn rivals(&self, depth: Depth) -> BTreeMap<usize, Vec<(Whole, String)>> {
        let play = &self.play;
        let entries = (1..).zip(&play.game.record().log).filter(|_| depth == Depth::Debrief);
        let rivals = entries.filter_map(|(step, entry)| {
            let (Entry::Turn(turn), ply) = (entry, play.milestones[step - 1].ply) else { return None };
            let rivals = contribution::rivals(self.rooms[play.turns[ply as usize].side].record(ply)?, turn);
            (!rivals.is_empty())
                .then(|| (step, rivals.into_iter().map(|(_, board, san)| (board, san)).collect()))
        });
        rivals.collect()
    }
}
