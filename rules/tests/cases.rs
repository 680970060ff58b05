//! The rule cases in `cases/`, which come from a separate model of the rules built on python-chess.

use branchess_rules::Record;
use serde_json::{Value, json};

/// Whether `actual` has everything in `expected`. Objects may have more fields.
fn covers(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| actual.get(key).is_some_and(|found| covers(found, value)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, e)| covers(a, e))
        }
        (Value::Number(actual), Value::Number(expected)) => actual.as_f64() == expected.as_f64(),
        _ => actual == expected,
    }
}

fn run(cases: &str) -> usize {
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).expect("a case is JSON");
        let actual = match Record::replay(&case["record"].to_string()) {
            Ok(game) => json!(game.state()),
            Err(error) => json!({ "error": error }),
        };
        assert!(
            covers(&actual, &case["expect"]),
            "{}\n  got {actual}\n  not {}",
            case["name"],
            case["expect"]
        );
    }
    cases.lines().count()
}

#[test]
fn named_cases() {
    assert_eq!(run(include_str!("cases/rules-named.jsonl")), 67);
}

#[test]
fn random_cases() {
    assert_eq!(run(include_str!("cases/rules-random.jsonl")), 40);
}
