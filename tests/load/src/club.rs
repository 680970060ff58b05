//! Opening a large club with a long past, on a server that has just started.

use std::time::Instant;

use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::{
    Outcome, RUNS,
    figures::{Table, millis},
    players::Api,
    process::Process,
};

const MEMBERS: usize = 500;
const EVENTS: usize = 200;
/// In each event, with five members each.
const TEAMS: usize = 20;

struct Club {
    path: String,
    organiser: String,
    /// Each member's seat and token.
    members: Vec<(Value, String)>,
}

pub(crate) async fn run() -> Outcome {
    let folder = tempfile::tempdir()?;
    let club = {
        let server = Process::branchess(folder.path())?;
        let api = Api::new(&server.address)?;
        let club = Club::found(&api).await?;
        for number in 0..EVENTS {
            club.play_event(&api, number).await?;
        }
        club
    };

    let mut table = Table::new(["first answer after a start, ms", "second answer, ms", "KB"]);
    let pages = [
        ("the organiser's desk", "", &club.organiser),
        ("everyone's progress", "/progress?from=0", &club.organiser),
        ("a member's page", "/home", &club.members[0].1),
    ];
    for (name, route, token) in pages.repeat(RUNS) {
        let server = Process::branchess(folder.path())?;
        let api = Api::new(&server.address)?;
        let timed = async || -> Outcome<(f64, f64)> {
            let began = Instant::now();
            let answer = api.get_as(&format!("{}{route}", club.path), token).await?;
            Ok((millis(began.elapsed()), answer.to_string().len() as f64 / 1e3))
        };
        let ((first, size), (second, _)) = (timed().await?, timed().await?);
        table.add(name.into(), [first, second, size]);
    }
    table.print();
    Ok(())
}

fn text(value: &Value) -> Outcome<String> {
    Ok(value.as_str().ok_or("no text")?.to_owned())
}

impl Club {
    async fn found(api: &Api) -> Outcome<Club> {
        let names: Vec<String> = (0..MEMBERS).map(|number| format!("Member {number}")).collect();
        let created = api.post("/api/v1/clubs", "", json!({"name": "School", "members": names})).await?;
        let (path, organiser) =
            (format!("/api/v1/clubs/{}", text(&created["id"])?), text(&created["token"])?);
        let mut members = Vec::new();
        for member in api.get_as(&path, &organiser).await?["members"].as_array().ok_or("no members")? {
            members.push((member["seat"].clone(), api.join(&path, &member["invite"], "").await?));
        }
        Ok(Club { path, organiser, members })
    }

    /// One round, with everyone in their seat, and a ruling on each game.
    async fn play_event(&self, api: &Api, number: usize) -> Outcome {
        let Club { path, organiser, members } = self;
        let here: Vec<_> = members.iter().cycle().skip(number * 37).take(TEAMS * 5).collect();
        let teams = here.chunks(5).enumerate().map(|(index, team)| {
            json!({"name": format!("Team {index}"), "members": Vec::from_iter(team.iter().map(|(seat, _)| seat))})
        });
        let plan = json!({"new": {"name": "Lesson", "format": "swiss", "rounds": 1}});
        let request = json!({"plan": plan, "teams": Vec::from_iter(teams)});
        let id = text(&api.post(&format!("{path}/events"), organiser, request).await?["id"])?;
        let (actions, event) = (format!("{path}/actions"), format!("/api/v1/events/{id}"));
        let enter = |token| api.post(&actions, token, json!({"do": "enter", "event": id}));
        try_join_all(here.iter().map(|(_, token)| enter(token))).await?;

        api.post(&format!("{event}/rounds"), organiser, json!({})).await?;
        let view = api.get_as(&event, organiser).await?;
        for pairing in view["rounds"][0]["matches"].as_array().ok_or("no matches")? {
            let ruling = json!({"type": "rule", "step": {"do": "adjudicate", "board": 1, "result": "1-0"}, "reason": "Time"});
            let game = text(&pairing["games"][0]["id"])?;
            api.post(&format!("/api/v1/games/{game}/actions"), organiser, ruling).await?;
        }
        Ok(())
    }
}
