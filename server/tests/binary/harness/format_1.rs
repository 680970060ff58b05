//! A data folder as the first release left it. It is never made again: see its README.

use std::{fs, path::Path};

use serde_json::{Value, json};

use super::Server;

pub(crate) fn put_into(folder: &Path) {
    fs::write(folder.join("branchess.sqlite"), include_bytes!("../../format-1/branchess.sqlite")).unwrap();
}

pub(crate) async fn assert_is_whole(server: &Server) {
    for line in include_str!("../../format-1/answers.jsonl").lines() {
        let mut case: Value = serde_json::from_str(line).unwrap();
        correct_scores(&mut case["answer"]);
        if case["path"].as_str().unwrap().ends_with("/debrief") {
            correct_debrief(&mut case["answer"]);
        }
        let (path, token) = (case["path"].as_str().unwrap(), case["token"].as_str());
        let answer = match case.get("body") {
            Some(body) => server.post(path, token, body).await,
            None => server.get_as(path, token).await,
        };
        assert_holds(&answer.ok(), &case["answer"], path);
    }
}

/// The first release listed a corrected game with the score on its boards.
fn correct_scores(answer: &mut Value) {
    const CORRECTED: &str = "fa0669ea-a27c-423a-8d52-55d009d8e6d3";
    let listed = answer.get_mut("recent").and_then(Value::as_array_mut).into_iter().flatten();
    for game in listed.filter(|game| game["id"] == CORRECTED) {
        game["score"] = json!({"white": 7.5, "black": 2.5});
    }
}

/// The first release told the arbiter the members' names unasked, and had no gains without an engine.
fn correct_debrief(answer: &mut Value) {
    for team in answer["teams"].as_array_mut().unwrap() {
        team["members"][0]["name"] = "Member 1".into();
        team["turns"][0]["decision"]["by"] = "Member 1".into();
        team["operations"][0].as_object_mut().unwrap().remove("gain");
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
