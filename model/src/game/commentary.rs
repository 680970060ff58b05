//! The commentators' log: what they say, what they put on the overlay, and what the engine has found.

use std::collections::HashMap;

use branchess_protocol::{Commentary, Evaluation, Problem, Scene, Seq, Spot};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};

use crate::{
    access::author,
    log::{Fold, Stamp},
    text::MessageKeys,
};

/// The engine's findings go by the `seq` of the event that set the boards, which no takeback can reuse.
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
    /// White's chances after each move that the turn overruled, in the order of their proposals.
    #[serde(rename = "weighed")]
    AlternativesEvaluated(Seq, Vec<f64>),
}

#[derive(Debug, Clone, Default)]
pub struct CommentaryLog {
    pub(crate) lines: Vec<Commentary>,
    pub(super) keys: MessageKeys,
    /// Each with the uptime at which it was chosen.
    pub(crate) scenes: Vec<(Millis, Scene)>,
    pub(crate) evaluations: HashMap<Seq, Evaluation>,
    pub(crate) alternatives: HashMap<Seq, Vec<f64>>,
}

impl CommentaryLog {
    /// Whether the engine has found this already.
    pub(super) fn has(&self, fact: &CommentaryFact) -> bool {
        match fact {
            CommentaryFact::Evaluated(seq, _) => self.evaluations.contains_key(seq),
            CommentaryFact::AlternativesEvaluated(seq, _) => self.alternatives.contains_key(seq),
            CommentaryFact::Said { .. } | CommentaryFact::Steered(_) => false,
        }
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
            CommentaryFact::AlternativesEvaluated(seq, chances) => {
                self.alternatives.insert(seq, chances);
            }
        }
        Ok(())
    }
}
