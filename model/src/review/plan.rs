//! What an engine has yet to find out about a game, in one pass over its record.

use std::{collections::BTreeMap, vec};

use branchess_rules::{Board, Branch, BySide, Entry, Game, Line, Points, Whole};

use super::{EngineResult, EngineResults, PlayedTurn, moves, turns};

/// Each takes in the ones before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Evaluation,
    Review,
    Debrief,
}

/// Each move is in SAN, with the board and the line that it is played from.
pub enum Job {
    Evaluate { ply: u32, score: BySide<Points>, lines: Vec<(Branch, Line)>, is_latest: bool },
    Check(Vec<(Board, Line, String)>),
    Compare(Vec<(Board, Line, String)>),
}

impl Job {
    pub fn evaluate(game: &Game, is_latest: bool) -> Job {
        let lines = game.lines().map(|(branch, line)| (branch.without_moves(), line.clone())).collect();
        Job::Evaluate { ply: game.state().ply, score: game.state().score, lines, is_latest }
    }
}

pub struct Plan {
    results: EngineResults,
    /// The present boards come first, with their step.
    latest: Option<(usize, Job)>,
    /// As far as the pass has come.
    game: Game,
    rest: vec::IntoIter<Entry>,
    /// The turn that has led there, and the lines before it.
    turn: Option<(PlayedTurn, Vec<(Board, Line)>)>,
    /// The ply from which moves are checked.
    judged_from: Option<u32>,
    /// By step, the moves that were proposed and not played.
    rivals: BTreeMap<usize, Vec<(Whole, String)>>,
}

impl Plan {
    /// For a whole review, from nothing.
    pub fn review(game: &Game) -> Plan {
        Plan::new(game, EngineResults::default(), Some(0), BTreeMap::new())
    }

    pub(crate) fn new(
        game: &Game,
        results: EngineResults,
        judged_from: Option<u32>,
        rivals: BTreeMap<usize, Vec<(Whole, String)>>,
    ) -> Plan {
        let log = game.record().log.clone();
        let latest =
            (!results.evaluations.contains_key(&log.len())).then(|| (log.len(), Job::evaluate(game, true)));
        Plan {
            results,
            latest,
            game: turns::start_of(game),
            rest: log.into_iter(),
            turn: None,
            judged_from,
            rivals,
        }
    }

    /// With its step. The same job comes again until its result has been noted.
    pub fn next_job(&mut self) -> Option<(usize, Job)> {
        if let Some(latest) = self.latest.take() {
            return Some(latest);
        }
        loop {
            let step = self.game.record().log.len();
            if let Some(job) = self.job_at(step) {
                return Some((step, job));
            }
            let entry = self.rest.next()?;
            let lines = self.game.lines().map(|(branch, line)| (branch.board, line.clone())).collect();
            self.turn = PlayedTurn::play(&mut self.game, &entry).map(|turn| (turn, lines));
        }
    }

    pub fn note(&mut self, step: usize, result: EngineResult) {
        self.results.add(step, result);
    }

    pub fn steps_done(&self) -> usize {
        self.game.record().log.len()
    }

    pub fn results(&self) -> &EngineResults {
        &self.results
    }

    fn job_at(&self, step: usize) -> Option<Job> {
        if !self.results.evaluations.contains_key(&step) {
            return Some(Job::evaluate(&self.game, false));
        }
        let (turn, lines) = self.turn.as_ref()?;
        let from = |board: Whole, san: String| {
            lines.iter().find(|(on, _)| Whole::from(*on) == board).map(|(on, line)| (*on, line.clone(), san))
        };
        let played = |branch: &Branch| from(turn.origin(branch)?.board.into(), branch.moves.concat());
        if self.judged_from.is_some_and(|first| turn.ply >= first) && !self.results.checks.contains_key(&step)
        {
            let suspects = turn.moved.iter().filter(|branch| moves::is_suspect(turn, &self.results, branch));
            return Some(Job::Check(suspects.filter_map(played).collect()));
        }
        let rivals = self.rivals.get(&step).filter(|_| !self.results.comparisons.contains_key(&step))?;
        let is_contested =
            |(board, ..): &(Board, Line, String)| rivals.iter().any(|(on, _)| *on == (*board).into());
        let contested = turn.moved.iter().filter_map(played).filter(is_contested);
        Some(Job::Compare(
            rivals.iter().cloned().filter_map(|(board, san)| from(board, san)).chain(contested).collect(),
        ))
    }
}
