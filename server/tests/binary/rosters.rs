//! `branchess roster`, and the route that reads a roster.

use reqwest::Method;
use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::harness::{Server, run};

const FILE: &str = "Team;Name;Captain\nRed Rooks;Doe, Jo;yes\nRed Rooks;=1+1;\nKnights;<b>x</b>;\n";
const LIMIT: usize = 2 * 1024 * 1024;

fn expected(encoding: Option<&str>) -> Value {
    let sheet = encoding.is_none().then_some("Sheet1");
    let layout =
        json!({"sheet": sheet, "header": 1, "columns": ["team", "name", "captain"], "fill_down": false});
    json!({"encoding": encoding, "layout": layout, "unplaced": [], "teams": [
        {"name": "Red Rooks", "members": [{"name": "Doe, Jo", "captain": true}, {"name": "=1+1", "captain": false}]},
        {"name": "Knights", "members": [{"name": "<b>x</b>", "captain": false}]}]})
}

fn workbook() -> Vec<u8> {
    let mut book = Workbook::new();
    book.add_worksheet().write_row_matrix(0, 0, FILE.lines().map(|line| line.split(';'))).unwrap();
    book.save_to_buffer().unwrap()
}

async fn as_json(file: &str, input: &[u8]) -> (i32, Value) {
    let (code, text) = run(&["roster", file, "--json"], input).await;
    (code, serde_json::from_str(&text).unwrap())
}

#[tokio::test]
async fn the_command_goes_by_content() {
    assert_eq!(as_json("-", FILE.as_bytes()).await, (0, expected(Some("UTF-8"))));
    let misnamed = tempfile::Builder::new().suffix(".csv").tempfile().unwrap();
    std::fs::write(&misnamed, workbook()).unwrap();
    assert_eq!(as_json(misnamed.path().to_str().unwrap(), b"").await, (0, expected(None)));

    let listing = "Red Rooks\n  Doe, Jo (captain)\n  =1+1\nKnights\n  <b>x</b>\n\n2 teams, 3 members\n\
                   Read as with --header 1 --columns team,name,captain\n";
    assert_eq!(run(&["roster", "-"], FILE.as_bytes()).await, (0, listing.to_owned()));
}

#[tokio::test]
async fn the_command_says_what_is_wrong() {
    let file = b"Team,Name\nRed,#N/A";
    let message = "Row 2: \"#N/A\" cannot be a name. It is a formula's error. Type it again.";
    let (code, said) = run(&["roster", "-"], file).await;
    assert!(code == 1 && said.starts_with(message), "{said}");
    let error = json!({"code": "malformed", "message": message, "kind": "cell_is_formula_error", "row": 2, "text": "#N/A"});
    assert_eq!(as_json("-", file).await, (1, json!({"error": error})));
    for (file, input, error) in
        [("no-such.csv", vec![], "malformed"), ("-", vec![b'\n'; LIMIT + 1], "too_large")]
    {
        let (code, answer) = as_json(file, &input).await;
        assert_eq!((code, &answer["error"]["code"]), (1, &json!(error)));
    }
}

#[tokio::test]
async fn the_route_reads_up_to_two_mebibytes() {
    let server = Server::start().await;
    let upload = |file: Vec<u8>| server.request(Method::POST, "/api/v1/rosters", None, file);
    let padded = |length: usize| (FILE.to_owned() + &" ".repeat(length - FILE.len())).into_bytes();
    assert_eq!(upload(workbook()).await.ok(), expected(None));
    assert_eq!(upload(padded(LIMIT)).await.ok(), expected(Some("UTF-8")));
    upload(padded(LIMIT + 1)).await.is_refused(413, "too_large");
    upload(Vec::new()).await.is_refused(400, "malformed");
    assert!(server.get("/api/v1/openapi.json").await.ok()["paths"]["/api/v1/rosters"]["post"].is_object());
}

#[tokio::test]
async fn a_person_can_name_the_encoding() {
    let file = b"Team,Name\nRed,Chlo\x8e M\x9fller\n";
    let teams = json!([{"name": "Red", "members": [{"name": "Chloé Müller", "captain": false}]}]);
    let (code, text) = run(&["roster", "-", "--encoding", "mac"], file).await;
    assert!(code == 0 && text.contains("Chloé Müller") && text.contains("Read as macintosh."), "{text}");
    let (code, text) = run(&["roster", "-", "--encoding", "runes"], b"").await;
    assert!(code == 2 && text.contains("\"runes\" is not a known encoding."), "{text}");

    let server = Server::start().await;
    let upload = async |label: &str| {
        server.request(Method::POST, &format!("/api/v1/rosters?encoding={label}"), None, file.to_vec()).await
    };
    let read = upload("mac").await.ok();
    assert_eq!((&read["teams"], &read["encoding"]), (&teams, &json!("macintosh")));
    upload("runes").await.is_refused(400, "malformed");
}

#[tokio::test]
async fn the_flags_choose_columns_and_deal() {
    let file = b"Kin;Kid;Bus\nDoe;Ida;Red\nRoe;Jon;Red\nPoe;Kai;\n";
    let with = async |flags: &[&str]| {
        let chosen = ["roster", "-", "--json", "--team", "Bus", "--name", "2", "--name", "Kin"];
        serde_json::from_str::<Value>(&run(&[&chosen, flags].concat(), file).await.1).unwrap()
    };
    assert_eq!(with(&[]).await["unplaced"], json!([{"name": "Kai Poe"}]));
    let dealt = with(&["--deal", "2"]).await;
    let second = json!({"name": "Team 2", "members": [{"name": "Kai Poe", "captain": false}]});
    assert_eq!((&dealt["teams"][1], &dealt["unplaced"]), (&second, &json!([])));
}

#[tokio::test]
async fn the_preview_shows_the_table_even_where_it_gives_no_roster() {
    let server = Server::start().await;
    let preview = async |query: &str| {
        let path = format!("/api/v1/rosters/preview?{query}");
        server.request(Method::POST, &path, None, b"Team,Kid\n\nRed,Ida".to_vec()).await
    };
    let suggested = preview("").await.ok();
    assert_eq!(suggested["rows"][1], json!({"number": 3, "cells": ["Red", "Ida"]}));
    assert_eq!(suggested["error"]["kind"], "no_name_column");
    let chosen = preview("columns=team,name").await.ok();
    assert_eq!(
        (&chosen["error"], &chosen["roster"]["teams"][0]["members"][0]["name"]),
        (&Value::Null, &json!("Ida"))
    );
    preview("columns=team,kid").await.is_refused(400, "malformed");
}
