//! The log of the commentators' booth: what they say, what they put on the overlay, and what the engine has found.

use std::collections::HashMap;

use branchess_protocol::{Commentary, Evaluation, Problem, Scene, Seq, Spot};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};

use crate::store::{Fold, Stamped};

/// The engine's findings go by the `seq` of the event that set the boards, which no takeback can reuse.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum BoothFact {
    Said {
        name: String,
        text: String,
        ply: u32,
        about: Option<Spot>,
    },
    Steered(Scene),
    Evaluated(Seq, Evaluation),
    /// White's chances after each move that the turn overruled, in the order of their proposals.
    Weighed(Seq, Vec<f64>),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Booth {
    pub(super) commentary: Vec<Commentary>,
    /// Each with the uptime at which it was chosen.
    pub(super) scenes: Vec<(Millis, Scene)>,
    pub(super) evaluations: HashMap<Seq, Evaluation>,
    pub(super) rivals: HashMap<Seq, Vec<f64>>,
}

impl Booth {
    /// Whether the engine has found this already.
    pub(super) fn has(&self, fact: &BoothFact) -> bool {
        match fact {
            BoothFact::Evaluated(seq, _) => self.evaluations.contains_key(seq),
            BoothFact::Weighed(seq, _) => self.rivals.contains_key(seq),
            BoothFact::Said { .. } | BoothFact::Steered(_) => false,
        }
    }
}

impl Fold for Booth {
    type Fact = BoothFact;
    type News = ();

    fn apply(&mut self, Stamped { stamp, fact }: &Stamped<BoothFact>) -> Result<(), Problem> {
        match fact.clone() {
            BoothFact::Said { name, text, ply, about } => {
                let line = self.commentary.len();
                self.commentary.push(Commentary { line, name, text, at: stamp.at, ply, about });
            }
            BoothFact::Steered(scene) => self.scenes.push((stamp.uptime, scene)),
            BoothFact::Evaluated(seq, evaluation) => drop(self.evaluations.insert(seq, evaluation)),
            BoothFact::Weighed(seq, chances) => drop(self.rivals.insert(seq, chances)),
        }
        Ok(())
    }
}
