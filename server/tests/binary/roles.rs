//! Every route and every command against every role. The API's description says what "every" is.

use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Event, Server};

/// Nobody, a token from elsewhere, a team's applicant, member and captain, the audience, an arbiter, the organiser.
const ROLES: &str = "-xpmcuao";
const ALL: &str = ROLES;
/// Where a token is optional, a wrong one is still refused.
const PUBLIC: &str = "-pmcuao";

const ROUTES: &[(&str, &str)] = &[
    ("GET /healthz", ALL),
    ("GET /readyz", ALL),
    ("GET /metrics", ALL),
    ("GET /api/v1/openapi.json", ALL),
    ("GET /api/v1/server", ALL),
    ("GET /api/v1/push-key", ALL),
    ("GET /api/v1/diagram", ALL),
    ("GET /api/v1/pieces/{name}", ALL),
    ("GET /api/v1/seat-backup", ALL),
    ("PUT /api/v1/seat-backup", ALL),
    ("GET /api/v1/position", ALL),
    ("GET /api/v1/scenarios", ALL),
    ("GET /api/v1/exercises", ALL),
    ("POST /api/v1/rosters", ALL),
    ("POST /api/v1/rosters/preview", ALL),
    ("POST /api/v1/imports", ALL),
    ("POST /api/v1/imports/games", ALL),
    ("POST /api/v1/archives", ALL),
    ("POST /api/v1/codes", ALL),
    ("GET /api/v1/games", ALL),
    ("POST /api/v1/games", ALL),
    ("GET /api/v1/games/{id}", PUBLIC),
    ("DELETE /api/v1/games/{id}", ""),
    ("GET /api/v1/games/{id}/coverage", PUBLIC),
    ("GET /api/v1/games/{id}/diagram", PUBLIC),
    ("GET /api/v1/games/{id}/history", PUBLIC),
    ("GET /api/v1/games/{id}/pgn", PUBLIC),
    ("GET /api/v1/games/{id}/preview", PUBLIC),
    ("GET /api/v1/games/{id}/record", PUBLIC),
    ("GET /api/v1/games/{id}/review", PUBLIC),
    ("POST /api/v1/games/{id}/review/attempts", PUBLIC),
    ("GET /api/v1/games/{id}/ws", ALL),
    ("POST /api/v1/games/{id}/invite", ALL),
    ("POST /api/v1/games/{id}/join", ALL),
    ("GET /api/v1/games/{id}/room", "pmcuao"),
    ("GET /api/v1/games/{id}/advice", "mcuao"),
    ("GET /api/v1/games/{id}/debrief", "mcao"),
    ("GET /api/v1/games/{id}/debrief.csv", "mcao"),
    ("GET /api/v1/games/{id}/debrief.xlsx", "mcao"),
    ("GET /api/v1/games/{id}/suggestions", "ao"),
    ("POST /api/v1/games/{id}/turns", "c"),
    ("POST /api/v1/games/{id}/actions", "mc"),
    ("POST /api/v1/games/{id}/adjudications", "ao"),
    ("POST /api/v1/games/{id}/votes", ""),
    ("GET /api/v1/events", ALL),
    ("POST /api/v1/events", ALL),
    ("GET /api/v1/events/{id}", ALL),
    ("GET /api/v1/events/{id}/pgn", PUBLIC),
    ("GET /api/v1/events/{id}/results.csv", PUBLIC),
    ("GET /api/v1/events/{id}/results.xlsx", PUBLIC),
    ("GET /api/v1/events/{id}/standings", PUBLIC),
    ("GET /api/v1/events/{id}/standings.csv", PUBLIC),
    ("GET /api/v1/events/{id}/standings.xlsx", PUBLIC),
    ("POST /api/v1/events/{id}/invite", ALL),
    ("POST /api/v1/events/{id}/join", ALL),
    ("POST /api/v1/events/{id}/teams", ""),
    ("GET /api/v1/events/{id}/team", "pmc"),
    ("GET /api/v1/events/{id}/desk", "ao"),
    ("GET /api/v1/events/{id}/health", "ao"),
    ("GET /api/v1/events/{id}/tables", ALL),
    ("GET /api/v1/events/{id}/report", "ao"),
    ("POST /api/v1/events/{id}/actions", "ao"),
    ("POST /api/v1/events/{id}/rounds", "o"),
    ("GET /api/v1/events/{id}/archive", "o"),
    ("DELETE /api/v1/events/{id}", "o"),
    // No role in an event is one in a club or at the server's computer. `clubs.rs` and `host.rs` try those that are.
    ("POST /api/v1/clubs", ALL),
    ("POST /api/v1/club-archives", ALL),
    ("GET /api/v1/clubs/{id}", ""),
    ("DELETE /api/v1/clubs/{id}", ""),
    ("POST /api/v1/clubs/{id}/actions", ""),
    ("POST /api/v1/clubs/{id}/answers", ""),
    ("POST /api/v1/clubs/{id}/deals", ""),
    ("POST /api/v1/clubs/{id}/events", ""),
    ("POST /api/v1/clubs/{id}/invite", ""),
    ("POST /api/v1/clubs/{id}/join", ""),
    ("GET /api/v1/clubs/{id}/archive", ""),
    ("GET /api/v1/clubs/{id}/home", ""),
    ("GET /api/v1/clubs/{id}/progress", ""),
    ("GET /api/v1/clubs/{id}/progress.csv", ""),
    ("GET /api/v1/clubs/{id}/progress.xlsx", ""),
    ("GET /api/v1/host", ""),
    ("PUT /api/v1/host", ""),
    ("GET /api/v1/host/backup", ""),
    ("PUT /api/v1/host/backup", ""),
    ("POST /api/v1/host/clubs/{id}", ""),
    ("POST /api/v1/host/stop", ""),
];

/// A match under way, with White to move.
struct Scene<'a> {
    event: Event<'a>,
    game: String,
    /// In the order of [`ROLES`].
    tokens: [Option<String>; 8],
}

impl Scene<'_> {
    async fn set(server: &Server) -> Scene<'_> {
        let event = server.event("match", 2, json!({"clock": {"base_s": 600}})).await;
        let (captain, member) = (event.join("A", "A1").await, event.join("A", "A2").await);
        let arbiter = event.act(json!({"do": "add_arbiter", "name": "Kim"})).await.ok()["token"].clone();
        let game = event.at(&event.open_round().await.ok()["matches"][0]["games"][0], "").game;
        let audience = json!({"invite": event.desk().await["audience_invite"], "name": "Lee"});
        let audience = game.try_join(audience).await.ok()["token"].clone();
        let stranger = server.create(json!({})).await.join("arbiter", "Eli").await.token;
        let (applicant, text) =
            (event.join("A", "Bo").await, |token: Value| token.as_str().map(String::from));
        let organiser = Some(event.token.clone());
        let tokens = [
            None,
            Some(stranger),
            Some(applicant),
            Some(member),
            Some(captain),
            text(audience),
            text(arbiter),
            organiser,
        ];
        Scene { event, game: game.id, tokens }
    }

    fn path(&self, route: &str) -> String {
        let path = route.replace("games/{id}", &format!("games/{}", self.game));
        path.replace("{id}", &self.event.id)
            .replace("{name}", "wK.png")
            .replace("debrief.csv", "debrief.csv?table=members")
    }

    fn body(&self, route: &str) -> Value {
        match route.rsplit('/').next().unwrap() {
            "turns" => json!({"ply": 0, "turn": {"moves": {"1": "e4"}}}),
            "attempts" => json!({"ply": 0, "board": 1, "move": "e4"}),
            "votes" => json!({"votes": []}),
            "adjudications" => json!({"board": 1, "result": "1-0"}),
            "actions" if route.contains("games") => json!({"type": "chat", "text": "Hello"}),
            "actions" if route.contains("clubs") => json!({"do": "new_invite"}),
            "answers" => json!({"exercise": "", "choice": 0}),
            "deals" => json!({"here": [], "teams": 2, "by": "random"}),
            "actions" => json!({"step": {"do": "pause"}}),
            "invite" => json!({"invite": self.event.invite("B")}),
            "join" => json!({"invite": self.event.invite("B"), "name": "B1"}),
            // A team's invite is not the registration's.
            "teams" => json!({"invite": self.event.invite("B"), "team": {"name": "C", "members": []}}),
            _ => json!({}),
        }
    }
}

/// The roles that are not turned away for who they are. Whoever gets through may change the scene, so it is set again.
async fn admitted(server: &Server, attempt: impl AsyncFn(&Scene<'_>, Option<&str>) -> Value) -> String {
    let (mut scene, mut admitted) = (Scene::set(server).await, String::new());
    for (index, role) in ROLES.chars().enumerate() {
        let answer = attempt(&scene, scene.tokens[index].as_deref()).await;
        let code = answer["error"]["code"].as_str().unwrap_or_default();
        assert_ne!(code, "unavailable");
        if !["unauthorized", "forbidden", "bad_invite"].contains(&code) {
            admitted.push(role);
            if answer.get("seq").or(answer.get("token")).is_some() {
                scene = Scene::set(server).await;
            }
        }
    }
    admitted
}

async fn start() -> (Server, Value) {
    let server = Server::start_with(&["--rate-limits", "off", "--engine", "none"]).await;
    let description = server.get("/api/v1/openapi.json").await.ok();
    (server, description)
}

/// Each try gives what was tried, the roles expected and those found.
async fn assert_no_difference(
    tries: impl Iterator<Item = impl Future<Output = (String, &'static str, String)>>,
) {
    let found: Vec<_> = stream::iter(tries).buffered(8).collect().await;
    let wrong: Vec<_> = found.into_iter().filter(|(_, expected, found)| expected != found).collect();
    assert!(wrong.is_empty(), "what, expected, found: {wrong:#?}");
}

#[tokio::test]
async fn every_route_admits_only_its_roles() {
    let (server, description) = start().await;
    let described = description["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    assert_eq!(
        described.collect::<BTreeSet<_>>(),
        ROUTES.iter().map(|(route, _)| route.to_string()).collect()
    );

    let club = format!("clubs/{}", server.club(&[]).await.id);
    let try_route = async |&(route, expected): &(&str, &'static str)| {
        let (method, path) = route.split_once(' ').unwrap();
        let method: Method = method.parse().unwrap();
        let attempt = async |scene: &Scene<'_>, token: Option<&str>| {
            let body = if method == Method::POST { scene.body(path).to_string() } else { String::new() };
            server
                .request(method.clone(), &scene.path(&path.replace("clubs/{id}", &club)), token, body.into())
                .await
                .body
        };
        (route.to_owned(), expected, admitted(&server, attempt).await)
    };
    assert_no_difference(ROUTES.iter().map(try_route)).await;
}

/// The values of a field that tells a schema's variants apart.
fn variants(schema: &Value, field: &str) -> BTreeSet<String> {
    let own = schema["properties"][field]["enum"][0].as_str().map(String::from);
    let parts = ["oneOf", "allOf"].into_iter().filter_map(|list| schema[list].as_array()).flatten();
    parts.flat_map(|part| variants(part, field)).chain(own).collect()
}

fn named<'a>(commands: impl Iterator<Item = &'a Value>, field: &str) -> BTreeSet<String> {
    commands.map(|command| command[field].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn every_command_of_a_game_admits_only_its_roles() {
    let (server, description) = start().await;
    let (spot, idea) = (json!({"branch": 1, "ply": 0}), json!({"kind": "move", "board": 1, "move": "e4"}));
    let at = json!({"board": 1, "fen": "", "line": ["e4"]});
    let with = |kind: &str, step: Value| json!({"type": kind, "step": step});
    let decide = |step: Value| json!({"type": "decide", "ply": 0, "step": step});
    // Those that nobody may give belong to games outside events.
    let mut commands = vec![
        (json!({"type": "turn", "ply": 0, "turn": {"moves": {"1": "e4"}}}), "c"),
        (json!({"type": "resign"}), "c"),
        (json!({"type": "abort"}), ""),
        (json!({"type": "agree", "to": "pause"}), "cao"),
        (json!({"type": "decline", "to": "pause"}), "c"),
        (json!({"type": "adjudicate", "board": 1, "result": "1-0"}), "ao"),
        (json!({"type": "take_back", "seq": 0}), "ao"),
        (json!({"type": "call_arbiter", "text": ""}), "mc"),
        (json!({"type": "chat", "text": "Hello"}), "mc"),
        (json!({"type": "look", "board": 1}), "mc"),
        (json!({"type": "draw", "spot": spot, "shapes": []}), "mc"),
        (json!({"type": "voice_link", "link": null}), "mc"),
        (json!({"type": "allow_names", "allowed": true}), "mc"),
        (json!({"type": "move_seat"}), ""),
        (json!({"type": "seen"}), "mc"),
        (json!({"type": "push_on", "device": {"endpoint": "", "p256dh": "", "auth": "", "site": ""}}), "mc"),
        (json!({"type": "push_off", "endpoint": ""}), "mc"),
        (json!({"type": "commentary", "text": "Hello"}), "uao"),
        (json!({"type": "steer", "scene": {"show": "tree"}}), "uao"),
        (decide(json!({"do": "propose", "idea": idea})), "mc"),
        (decide(json!({"do": "withdraw", "idea": idea})), "mc"),
        (decide(json!({"do": "draft", "to": {"moves": {"1": "e4"}}})), "c"),
        (decide(json!({"do": "open_vote"})), "c"),
        (decide(json!({"do": "show_votes"})), "c"),
        (decide(json!({"do": "ready", "ready": true})), "mc"),
        (with("study", json!({"do": "restore"})), "mc"),
        (with("study", json!({"do": "load", "board": 1, "spot": spot})), "mc"),
        (with("manage", json!({"do": "procedure", "procedure": {"mode": "vote"}})), "c"),
        (with("manage", json!({"do": "hand_over", "seat": 99})), "cao"),
        (with("manage", json!({"do": "admit", "seat": 99})), "cao"),
        (with("manage", json!({"do": "renew_invite"})), ""),
        (with("manage", json!({"do": "close", "closed": true})), "c"),
        (with("manage", json!({"do": "ask_for_people", "asking": true})), "c"),
        (with("rule", json!({"do": "set_clock", "side": "white", "ms": 1000})), "ao"),
        (with("rule", json!({"do": "take_back", "seq": 0})), "ao"),
        (with("rule", json!({"do": "adjudicate", "board": 1, "result": "1-0"})), "ao"),
        (with("rule", json!({"do": "mute", "seat": 99, "muted": true})), "ao"),
        (with("rule", json!({"do": "announce", "text": "Hello"})), "ao"),
        (with("rule", json!({"do": "answer", "side": "white"})), "ao"),
    ];
    commands.extend(
        ["explore", "assess", "prune"].map(|step| (with("study", json!({"do": step, "at": at})), "mc")),
    );
    commands.extend(["appoint", "remove"].map(|step| (with("manage", json!({"do": step, "seat": 99})), "c")));
    commands.extend(["start", "pause", "resume"].map(|step| (with("rule", json!({"do": step})), "ao")));
    commands.extend(["captain", "remove"].map(|step| (with("rule", json!({"do": step, "seat": 99})), "ao")));

    let (schemas, all) =
        (&description["components"]["schemas"], || commands.iter().map(|(command, _)| command));
    assert_eq!(named(all(), "type"), variants(&schemas["Action"], "type"));
    for (kind, schema) in
        [("decide", "Decision"), ("study", "Study"), ("manage", "Management"), ("rule", "Ruling")]
    {
        let steps = all().filter(|command| command["type"] == kind).map(|command| &command["step"]);
        assert_eq!(named(steps, "do"), variants(&schemas[schema], "do"));
    }

    let try_command = async |(command, expected): &(Value, &'static str)| {
        let attempt = async |scene: &Scene<'_>, token: Option<&str>| {
            let captain = scene.event.at(&json!(scene.game), scene.tokens[4].as_ref().unwrap());
            if command["step"]["do"] == "open_vote" {
                captain.manage(json!({"do": "procedure", "procedure": {"mode": "vote"}})).await.ok();
            }
            let mut socket = captain.game.watch("").await;
            socket.ask(json!({"type": "auth", "token": token})).await;
            socket.ask(command.clone()).await
        };
        (command.to_string(), *expected, admitted(&server, attempt).await)
    };
    assert_no_difference(commands.iter().map(try_command)).await;
}

#[tokio::test]
async fn the_commands_of_games_outside_events_admit_only_their_roles() {
    let (server, _) = start().await;
    for (command, expected) in [
        (json!({"type": "abort"}), "ca"),
        (json!({"type": "move_seat"}), "pmcua"),
        (json!({"type": "manage", "step": {"do": "renew_invite"}}), "c"),
    ] {
        let mut admitted = String::new();
        for role in "-xpmcua".chars() {
            let game = server.create(json!({})).await;
            let (captain, member) = (game.join("white", "Ana").await, game.join("white", "Bo").await);
            captain.manage(json!({"do": "close", "closed": true})).await.ok();
            let person = match role {
                'x' => Some(server.create(json!({})).await.join("arbiter", "Eli").await),
                'p' => Some(game.join("white", "Cy").await),
                'm' => Some(member),
                'c' => Some(captain),
                'u' => Some(game.join("audience", "Lee").await),
                'a' => Some(game.join("arbiter", "Kim").await),
                _ => None,
            };
            let token = person.map(|person| person.token);
            let status = server.post(&game.path("/actions"), token.as_deref(), &command).await.status;
            assert!([200, 401, 403].contains(&status));
            admitted.extend((status == 200).then_some(role));
        }
        assert_eq!(admitted, expected, "{command}");
    }
}

#[tokio::test]
async fn every_step_of_an_event_admits_only_its_roles() {
    let (server, description) = start().await;
    let score = json!({"white": 5, "black": 5});
    let steps = [
        (json!({"do": "add_teams", "teams": []}), "o"),
        (json!({"do": "rename_team", "team": 0, "name": "C"}), "o"),
        (json!({"do": "add_member", "team": 0, "name": "A3"}), "o"),
        (json!({"do": "withdraw", "team": 1}), "o"),
        (json!({"do": "pair"}), "o"),
        (json!({"do": "pair_again", "round": 1}), "o"),
        (json!({"do": "amend", "pairing": {"matches": [[0, 1]], "byes": []}}), "o"),
        (json!({"do": "schedule", "at": null}), "o"),
        (json!({"do": "set_format", "format": "swiss"}), "o"),
        (json!({"do": "end"}), "o"),
        (json!({"do": "add_arbiter", "name": "Eli"}), "o"),
        (json!({"do": "registration", "open": true}), "o"),
        (json!({"do": "revoke", "link": {"of": "audience"}}), "o"),
        (json!({"do": "pause"}), "ao"),
        (json!({"do": "resume"}), "ao"),
        (json!({"do": "announce", "text": "Hello"}), "ao"),
        (json!({"do": "deadline", "at": null}), "ao"),
        (json!({"do": "correct", "game": "00000000-0000-0000-0000-000000000000", "score": score}), "ao"),
        (json!({"do": "forfeit", "round": 1, "table": 1, "teams": [true, false]}), "ao"),
        // `A2` stands for that member's seat.
        (json!({"do": "captain", "seat": "A2"}), "ao"),
        (json!({"do": "admit", "seats": ["A2"]}), "cao"),
        (json!({"do": "remove", "seat": "A2"}), "cao"),
        (json!({"do": "leave"}), "pmc"),
    ];
    let described = variants(&description["components"]["schemas"]["EventStep"], "do");
    assert_eq!(named(steps.iter().map(|(step, _)| step), "do"), described);

    let try_step = async |(step, expected): &(Value, &'static str)| {
        let attempt = async |scene: &Scene<'_>, token: Option<&str>| {
            let seat = scene.event.desk().await["teams"][0]["members"][1]["seat"].to_string();
            let body = json!({"step": step}).to_string().replace(r#""A2""#, &seat);
            server.request(Method::POST, &scene.event.path("/actions"), token, body.into()).await.body
        };
        (step.to_string(), *expected, admitted(&server, attempt).await)
    };
    assert_no_difference(steps.iter().map(try_step)).await;
}
