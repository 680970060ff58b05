//! How fast one person may act. Each allowance may be spent at once, and comes back over a minute.

use std::{collections::HashMap, num::NonZeroU32};

use branchess_protocol::{Action, Problem, SeatId};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

/// Two reminders to a full team with all its devices.
const PUSHES: u32 = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Messages,
    Analysis,
    Other,
}

impl Kind {
    fn of(action: &Action) -> Kind {
        match action {
            Action::Chat { .. } | Action::Commentary { .. } | Action::CallArbiter { .. } => Kind::Messages,
            Action::Study { .. } | Action::Draw { .. } | Action::Look(_) | Action::Steer { .. } => {
                Kind::Analysis
            }
            _ => Kind::Other,
        }
    }

    /// Kept apart, so that a team that talks too much can still move.
    fn limit(self) -> (u32, Problem) {
        match self {
            Kind::Messages => (120, Problem::TooManyMessages),
            Kind::Analysis => (1_800, Problem::TooManyAnalysisSteps),
            Kind::Other => (1_200, Problem::TooManyActions),
        }
    }
}

/// The allowances in one game. Its pushes have one that is no seat's.
pub(super) struct RateLimits(Option<HashMap<Option<(SeatId, Kind)>, Allowance>>);

impl RateLimits {
    pub(super) fn new(enforced: bool) -> RateLimits {
        RateLimits(enforced.then(HashMap::new))
    }

    pub(super) fn spend(&mut self, seat: SeatId, action: &Action) -> Result<(), Problem> {
        let kind = Kind::of(action);
        self.spend_of(Some((seat, kind)), kind.limit())
    }

    pub(super) fn spend_on_a_push(&mut self) -> Result<(), Problem> {
        self.spend_of(None, (PUSHES, Problem::TooManyActions))
    }

    fn spend_of(
        &mut self,
        owner: Option<(SeatId, Kind)>,
        (a_minute, problem): (u32, Problem),
    ) -> Result<(), Problem> {
        let Some(allowances) = &mut self.0 else { return Ok(()) };
        allowances.entry(owner).or_insert_with(|| Allowance::new(Some(a_minute))).spend(problem)
    }
}

pub(crate) struct Allowance(Option<DefaultDirectRateLimiter>);

impl Allowance {
    pub(crate) fn new(a_minute: Option<u32>) -> Allowance {
        Allowance(
            a_minute.and_then(NonZeroU32::new).map(|count| RateLimiter::direct(Quota::per_minute(count))),
        )
    }

    pub(crate) fn spend(&self, problem: Problem) -> Result<(), Problem> {
        if self.0.as_ref().is_none_or(|limiter| limiter.check().is_ok()) {
            return Ok(());
        }
        metrics::counter!("branchess_rate_limited_total").increment(1);
        Err(problem)
    }
}
