//! The ready scenarios. A test has the engine check that each is about even.

use std::sync::LazyLock;

use branchess_model::game::scenario;
use branchess_protocol::{BoardSummary, Scenario, ScenarioView};

pub(crate) fn ready() -> &'static [ScenarioView] {
    static READY: LazyLock<Vec<ScenarioView>> = LazyLock::new(|| {
        let all: Vec<Scenario> =
            serde_json::from_str(include_str!("ready.json")).expect("it lists scenarios");
        all.into_iter().map(with_picture).collect()
    });
    &READY
}

fn with_picture(scenario: Scenario) -> ScenarioView {
    let (_, game) = scenario::read(&scenario, 1).expect("a ready scenario can be played");
    let boards = game.live().map(BoardSummary::from).collect();
    ScenarioView { scenario, to_move: game.state().to_move, score: game.state().score, boards }
}
