//! The commentators' log: what they say, what they put on the overlay, and what the engine has found.

use std::collections::HashMap;

use branchess_protocol::{Commentary, Evaluation, Evaluator, Problem, Scene, Seq, Spot};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};

use crate::{
    access::author,
    log::{Fold, Stamp},
    review::{CheckedMove, EngineResult, ScoredMove},
    text::MessageKeys,
};

/// The engine's results go by the `seq` of the event that set the boards, which no takeback can reuse.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CommentaryFact {
    Said {
        name: String,
        text: String,
        ply: u32,
        about: Option<Spot>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<String>,
    },
    Steered(Scene),
    Evaluated(Seq, Evaluation),
    Checked(Seq, Evaluator, Vec<CheckedMove>),
    Compared(Seq, Evaluator, Vec<ScoredMove>),
    /// What format 1 has in place of that. The engine finds it again when a debrief is asked for.
    Weighed(Seq, Vec<f64>),
}

#[derive(Debug, Clone, Default)]
pub struct CommentaryLog {
    pub(crate) lines: Vec<Commentary>,
    pub(super) keys: MessageKeys,
    /// Each with the uptime at which it was chosen.
    pub(crate) scenes: Vec<(Millis, Scene)>,
    pub(crate) evaluations: HashMap<Seq, Evaluation>,
    pub(super) checks: HashMap<Seq, (Evaluator, Vec<CheckedMove>)>,
    pub(super) comparisons: HashMap<Seq, (Evaluator, Vec<ScoredMove>)>,
}

impl CommentaryLog {
    /// Two nodes may have found the same.
    pub(super) fn fact_if_new(&self, seq: Seq, result: &EngineResult) -> Option<CommentaryFact> {
        let (is_known, fact) = match result.clone() {
            EngineResult::Evaluated(found) => {
                (self.evaluations.contains_key(&seq), CommentaryFact::Evaluated(seq, found))
            }
            EngineResult::Checked(by, moves) => {
                (self.checks.contains_key(&seq), CommentaryFact::Checked(seq, by, moves))
            }
            EngineResult::Compared(by, moves) => {
                (self.comparisons.contains_key(&seq), CommentaryFact::Compared(seq, by, moves))
            }
        };
        (!is_known).then_some(fact)
    }
}

impl Fold for CommentaryLog {
    type Fact = CommentaryFact;
    type News = ();

    fn apply(&mut self, stamp: Stamp, fact: CommentaryFact) -> Result<(), Problem> {
        match fact {
            CommentaryFact::Said { name, text, ply, about, key } => {
                self.keys.add(stamp.by, key);
                let (line, name) = (self.lines.len(), author(&name).to_string());
                self.lines.push(Commentary { line, name, text, at: stamp.at, ply, about });
            }
            CommentaryFact::Steered(scene) => self.scenes.push((stamp.uptime, scene)),
            CommentaryFact::Evaluated(seq, evaluation) => drop(self.evaluations.insert(seq, evaluation)),
            CommentaryFact::Checked(seq, by, moves) => drop(self.checks.insert(seq, (by, moves))),
            CommentaryFact::Compared(seq, by, moves) => drop(self.comparisons.insert(seq, (by, moves))),
            CommentaryFact::Weighed(..) => {}
        }
        Ok(())
    }
}
