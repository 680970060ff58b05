//! `branchess roster`, and the route that reads a roster.

use reqwest::Method;
use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::harness::{Server, run};

const FILE: &str = "Team;Name;Captain\nRed Rooks;Doe, Jo;yes\nRed Rooks;=1+1;\nKnights;<b>x</b>;\n";
const LIMIT: usize = 2 * 1024 * 1024;

fn expected() -> Value {
    json!({"teams": [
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
    assert_eq!(as_json("-", FILE.as_bytes()).await, (0, expected()));
    let misnamed = tempfile::Builder::new().suffix(".csv").tempfile().unwrap();
    std::fs::write(&misnamed, workbook()).unwrap();
    assert_eq!(as_json(misnamed.path().to_str().unwrap(), b"").await, (0, expected()));

    let listing = "Red Rooks\n  Doe, Jo (captain)\n  =1+1\nKnights\n  <b>x</b>\n\n2 teams, 3 members\n";
    assert_eq!(run(&["roster", "-"], FILE.as_bytes()).await, (0, listing.to_owned()));
}

#[tokio::test]
async fn the_command_says_what_is_wrong() {
    let file = b"Team,Name\n,Ana";
    let message = "Row 2: this member has no team. Fill in the team, or delete the row.";
    assert_eq!(run(&["roster", "-"], file).await, (1, format!("{message}\n")));
    assert_eq!(as_json("-", file).await, (1, json!({"error": {"code": "malformed", "message": message}})));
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
    assert_eq!(upload(workbook()).await.ok(), expected());
    assert_eq!(upload(padded(LIMIT)).await.ok(), expected());
    upload(padded(LIMIT + 1)).await.is_refused(413, "too_large");
    upload(Vec::new()).await.is_refused(400, "malformed");
    assert!(server.get("/api/v1/openapi.json").await.ok()["paths"]["/api/v1/rosters"]["post"].is_object());
}
