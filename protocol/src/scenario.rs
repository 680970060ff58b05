//! Starts other than the usual one.

use branchess_rules::{BySide, Points, Record, Side};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::BoardSummary;

/// A record to play on from.
#[derive(Debug, Clone, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub title: String,
    /// What is at stake, in up to 200 characters.
    #[serde(default)]
    pub text: String,
    #[ts(as = "Record")]
    #[schema(value_type = Record)]
    pub record: Box<RawValue>,
}

/// What a game that started from a scenario says of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ScenarioCaption {
    pub title: String,
    pub text: String,
}

/// A scenario with its picture.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct ScenarioView {
    pub scenario: Scenario,
    pub to_move: Side,
    pub score: BySide<Points>,
    pub boards: Vec<BoardSummary>,
}
