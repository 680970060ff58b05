//! A data folder as the first release left it. It is never made again: see its README.

use std::{fs, path::Path};

use serde_json::Value;

use super::Server;

pub(crate) fn put_into(folder: &Path) {
    fs::write(folder.join("branchess.sqlite"), include_bytes!("../../format-1/branchess.sqlite")).unwrap();
}

pub(crate) async fn assert_is_whole(server: &Server) {
    for line in include_str!("../../format-1/answers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (path, token) = (case["path"].as_str().unwrap(), case["token"].as_str());
        let answer = match case.get("body") {
            Some(body) => server.post(path, token, body).await,
            None => server.get_as(path, token).await,
        };
        assert_holds(&answer.ok(), &case["answer"], path);
    }
}

/// A later version may say more, but not less and nothing else.
#[track_caller]
fn assert_holds(found: &Value, expected: &Value, path: &str) {
    match (found, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields
                .iter()
                .for_each(|(name, value)| assert_holds(&found[name], value, &format!("{path}.{name}")));
        }
        (Value::Array(found), Value::Array(items)) if found.len() == items.len() => {
            found.iter().zip(items).for_each(|(found, item)| assert_holds(found, item, &format!("{path}[]")));
        }
        _ => assert_eq!(found, expected, "{path}"),
    }
}
