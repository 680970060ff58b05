//! When each kind of viewer gets the teams' discussion, the commentary and the evaluation.

use branchess_protocol::{CoverageRule, CoverageRules, Setup, Timing};

pub(crate) fn coverage_rules(setup: &Setup) -> CoverageRules {
    let all = |timing| CoverageRule { discussion: timing, commentary: timing, evaluation: timing };
    let hall = CoverageRule { evaluation: Timing::AfterGame, ..all(Timing::Never) };
    CoverageRules {
        audience: all(Timing::Live),
        team: CoverageRule { commentary: Timing::AfterGame, ..hall },
        public: setup.showcase.map_or(hall, |turns| all(Timing::Late { turns })),
        hall,
    }
}
