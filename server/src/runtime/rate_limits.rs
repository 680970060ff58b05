//! How fast one person may act. Each allowance may be spent at once, and comes back over a minute.

use std::{collections::HashMap, num::NonZeroU32};

use branchess_protocol::{Action, Problem, SeatId};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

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

/// The allowances of the seats in one game.
pub(super) struct RateLimits(Option<HashMap<(SeatId, Kind), Allowance>>);

impl RateLimits {
    pub(super) fn new(enforced: bool) -> RateLimits {
        RateLimits(enforced.then(HashMap::new))
    }

    pub(super) fn spend(&mut self, seat: SeatId, action: &Action) -> Result<(), Problem> {
        let Some(allowances) = &mut self.0 else { return Ok(()) };
        let kind = Kind::of(action);
        let (a_minute, problem) = kind.limit();
        allowances.entry((seat, kind)).or_insert_with(|| Allowance::new(Some(a_minute))).spend(problem)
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
