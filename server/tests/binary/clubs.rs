//! A club through the API: its members' devices, its events, its progress, and moving and erasing.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Club, Event, Server, eventually, run};

const CLASS: [&str; 5] = ["Ana", "Zacarías Quintanilla", "Cy", "Dara", "Eli"];
const ZAC: &str = CLASS[1];

/// Ana and Zacarías lose a short game to Cy and Dara. Returns the tokens of the first two, and the game.
async fn play<'a>(club: &Club<'a>) -> (Event<'a>, [String; 2], Value) {
    let event = club.start(&[&["Ana", ZAC], &["Cy", "Dara"]]).await;
    let tokens = [club.sign_in("Ana").await, club.sign_in(ZAC).await, club.sign_in("Cy").await];
    for token in &tokens {
        club.enter(&event, token).await.ok();
    }
    let opened = event.open_round().await.ok();
    let game = opened["matches"][0]["games"][0].clone();
    assert_eq!(opened["matches"][0]["teams"], json!(["A", "B"]));
    let [ana, zac, cy] = tokens.each_ref().map(|token| event.at(&game, token));
    zac.say("my secret plan").await;
    ana.say("Quintanilla has a plan").await;
    zac.vote(0, 1, "f3").await.ok();
    ana.play(0, "f3").await.ok();
    cy.play(1, "e5").await.ok();
    zac.vote(2, 1, "e4").await.ok();
    ana.play(2, "g4").await.ok();
    cy.play(3, "Qh4").await.ok();
    let [ana, zac, _] = tokens;
    (event, [ana, zac], game)
}

#[tokio::test]
async fn a_card_its_code_and_a_second_device_all_work_in_every_event_until_the_card_is_replaced() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let (first, card) = (club.start(&[&["Ana"], &["Cy"]]).await, club.member("Ana").await);
    let typed = json!({"code": card["code"].as_str().unwrap().to_lowercase()});
    assert_eq!(
        server.post("/api/v1/codes", None, &typed).await.ok(),
        json!({"club": club.id, "invite": card["invite"]})
    );

    let phone = club.sign_in("Ana").await;
    let offer = club.post("/actions", &phone, json!({"do": "add_device"})).await.ok()["invite"].clone();
    let tablet = club.try_join(&offer, "").await.ok()["token"].as_str().unwrap().to_owned();
    club.try_join(&offer, "").await.is_refused(403, "bad_invite");
    server.kill().await;
    server.launch().await;

    let second = club.start(&[&["Cy"], &["Dara", "Ana"]]).await;
    for (event, team) in [(&first, 0), (&second, 1)] {
        for token in [&phone, &tablet] {
            assert_eq!(club.enter(event, token).await.ok()["team"], team);
            assert_eq!(event.get("/team", token).await.ok()["team"], team);
        }
    }
    club.act(json!({"do": "new_card", "member": card["seat"]})).await.ok();
    club.try_join(&card["invite"], "").await.is_refused(403, "bad_invite");
    server.post("/api/v1/codes", None, &json!({"code": card["code"]})).await.is_refused(403, "bad_invite");
    for token in [&phone, &tablet] {
        club.get("/home", token).await.is_refused(401, "unauthorized");
        first.get("/team", token).await.is_refused(401, "unauthorized");
        second.get("/team", token).await.is_refused(401, "unauthorized");
    }
}

#[tokio::test]
async fn the_clubs_link_gives_each_listed_name_once_and_no_other() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let link = club.get("", &club.token).await.ok()["invite"].clone();
    let token = club.try_join(&link, " ana ").await.ok()["token"].as_str().unwrap().to_owned();
    club.try_join(&link, "Ana").await.is_refused(403, "bad_invite");
    club.try_join(&link, "A stranger").await.is_refused(403, "bad_invite");
    let free = server.post(&club.path("/invite"), None, &json!({"invite": link})).await.ok()["free"].clone();
    assert_eq!(free, json!(CLASS[1..]));

    assert_eq!(club.get("/home", &token).await.ok()["name"], "Ana");
    eventually(async || (club.member("Ana").await["is_here"] == true).then_some(())).await;
    assert_eq!(club.member("Cy").await["is_here"], false);
    club.act(json!({"do": "sign_out", "members": [club.member("Ana").await["seat"]]})).await.ok();
    club.get("/home", &token).await.is_refused(401, "unauthorized");
    club.try_join(&link, "Ana").await.ok();

    club.act(json!({"do": "add_members", "names": ["ANA", "Flo"]})).await.ok();
    club.act(json!({"do": "add_members", "names": ["Gus", "gus"]})).await.is_refused(400, "malformed");
    assert_eq!(club.get("", &club.token).await.ok()["members"].as_array().unwrap().len(), 6);
}

#[tokio::test]
async fn a_member_may_do_nothing_of_the_organisers_and_nothing_of_a_club_is_listed() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let (event, [ana, _], _) = play(&club).await;
    let (cy, eli) = (club.member("Cy").await["seat"].clone(), club.sign_in("Eli").await);
    let description = server.get("/api/v1/openapi.json").await.ok();
    let for_members = ["enter", "add_device", "share", "leave"];
    let steps = [
        json!({"do": "rename", "name": "8C"}),
        json!({"do": "add_members", "names": ["Flo"]}),
        json!({"do": "rename_member", "member": cy, "name": "Flo"}),
        json!({"do": "new_card", "member": cy}),
        json!({"do": "new_invite"}),
        json!({"do": "sign_out", "members": [cy]}),
        json!({"do": "erase", "member": cy}),
        json!({"do": "archive", "archived": true}),
        json!({"do": "place", "event": event.id, "member": cy}),
    ];
    let described = description["components"]["schemas"]["ClubStep"]["oneOf"].as_array().unwrap().len();
    assert_eq!(steps.len() + for_members.len(), described);
    for step in steps {
        club.post("/actions", &ana, step).await.is_refused(403, "forbidden");
    }
    club.get("", &ana).await.is_refused(403, "forbidden");
    club.get("/archive", &ana).await.is_refused(403, "forbidden");
    club.post("/deals", &ana, json!({"here": [], "teams": 2, "by": "random"}))
        .await
        .is_refused(403, "forbidden");
    club.post("/events", &ana, json!({"plan": {"again": {"name": "X"}}, "teams": []}))
        .await
        .is_refused(403, "forbidden");
    server.request(Method::DELETE, &club.path(""), Some(&ana), Vec::new()).await.is_refused(403, "forbidden");
    club.enter(&event, &eli).await.is_refused(404, "not_found");
    let others = server.event("match", 2, json!({"listed": false})).await;
    club.enter(&others, &club.token).await.is_refused(404, "not_found");

    assert_eq!(Vec::from_iter(club.progress(&ana).await.as_object().unwrap().keys()), ["Ana"]);
    let sheet = club.get("/progress.csv", &ana).await.ok();
    assert_eq!(sheet.as_str().unwrap().lines().count(), 2);
    assert_eq!(server.get("/api/v1/events").await.ok()["events"], json!([]));
    assert_eq!(server.get("/api/v1/games").await.ok()["recent"], json!([]));
    assert!(!server.get(&event.path("")).await.ok().to_string().contains("Ana"));
}

#[tokio::test]
async fn progress_counts_games_proposals_exercises_and_mistakes_within_its_dates() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let (_, [_, zac], _) = play(&club).await;
    // An event that never began is nobody's attendance.
    club.start(&[&["Eli"], &["Cy"]]).await;
    let course = server.get("/api/v1/exercises").await.ok();
    let right = |index: usize| course[index]["answer"].as_u64().unwrap();
    for (index, choice) in [(0, right(0)), (1, u64::from(right(1) == 0)), (1, right(1))] {
        club.post("/answers", &zac, json!({"exercise": course[index]["title"], "choice": choice})).await.ok();
    }
    club.post("/answers", &zac, json!({"exercise": "None", "choice": 0})).await.is_refused(404, "not_found");

    eventually(async || (club.get("/progress", &club.token).await.ok()["unreviewed"] == 0).then_some(()))
        .await;
    let rows = club.progress(&club.token).await;
    let counts = |name: &str| {
        let fields = ["attended", "games", "won", "exercises", "solved", "proposals", "adopted", "moves"];
        fields.map(|field| rows[name][field].as_u64().unwrap())
    };
    assert_eq!(counts(ZAC), [1, 1, 0, 2, 1, 2, 1, 2]);
    assert_eq!(counts("Dara"), [1, 1, 1, 0, 0, 0, 0, 2], "she played without a device");
    assert_eq!(counts("Eli"), [0; 8]);
    assert!(rows["Ana"]["mistakes"].as_u64() >= Some(1) && rows["Dara"]["mistakes"] == 0, "{rows}");
    let [lost, idle, won] = ["Ana", "Eli", "Dara"].map(|name| &rows[name]);
    assert!(lost["strength"].as_f64().unwrap() < 1000.0 && won["strength"].as_f64() > Some(1000.0));
    assert!(won["uncertainty"].as_f64().unwrap() < 333.0);
    assert_eq!((&idle["strength"], &idle["uncertainty"]), (&Value::Null, &Value::Null));

    let long_ago = club.get("/progress?to=1000000000000", &club.token).await.ok();
    assert_eq!((&long_ago["held"], &long_ago["members"][0]["games"]), (&json!(0), &json!(0)));
    club.get("/progress?from=2&to=1", &club.token).await.is_refused(400, "malformed");
}

#[tokio::test]
async fn a_latecomer_joins_the_smallest_team_once_and_a_bye_is_a_draw() {
    let server = Server::start().await;
    let club = server.club(&["Ana", "Bo", "Cy", "Dara", "Eli", "Flo"]).await;
    let event = club.start(&[&["Ana", "Bo"], &["Cy"], &["Dara", "Flo"]]).await;
    let (eli, seat) = (club.sign_in("Eli").await, club.member("Eli").await["seat"].clone());
    let bye = event.open_round().await.ok()["bye"].clone();
    assert!(event.standings().await.contains(&format!("{} 1 5", bye.as_str().unwrap())));

    let place = json!({"do": "place", "event": event.id, "member": seat});
    for _ in 0..2 {
        club.post("/actions", &eli, place.clone()).await.ok();
    }
    assert_eq!(club.enter(&event, &eli).await.ok()["team"], 1);
    assert_eq!(event.get("/team", &eli).await.ok()["members"].as_array().unwrap().len(), 2);

    club.act(json!({"do": "place", "event": event.id, "member": seat, "team": 0})).await.ok();
    assert_eq!(club.enter(&event, &eli).await.ok()["team"], 0);
    let seat_in_event = event.get("/team", &eli).await.ok()["you"].clone();
    event.act(json!({"do": "remove", "seat": seat_in_event})).await.ok();
    club.post("/actions", &eli, place).await.is_refused(403, "forbidden");

    let again = json!({"plan": {"again": {"name": "Tuesday"}}, "teams": [], "after": 1});
    let repeated = club.post("/events", &club.token, again.clone()).await.ok();
    let setup =
        server.get(&format!("/api/v1/events/{}", repeated["id"].as_str().unwrap())).await.ok()["setup"]
            .clone();
    assert_eq!((&setup["name"], &setup["scheme"]["rounds"]), (&json!("Tuesday"), &json!(1)));
    club.post("/events", &club.token, again).await.is_refused(409, "not_now");
}

#[tokio::test]
async fn the_club_follows_a_removal_from_its_latest_event_and_that_events_deletion() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let (first, cy) = (club.start(&[&["Ana"], &["Dara", "Cy"]]).await, club.sign_in("Cy").await);
    let second = club.start(&[&["Ana"], &["Dara"]]).await;
    server.request(Method::DELETE, &second.path(""), Some(&club.token), Vec::new()).await.ok();
    eventually(async || (club.get("/home", &cy).await.ok()["latest"]["id"] == first.id).then_some(())).await;

    club.enter(&first, &cy).await.ok();
    first.act(json!({"do": "remove", "seat": first.get("/team", &cy).await.ok()["you"]})).await.ok();
    eventually(async || (club.member("Cy").await["is_placed"] == false).then_some(())).await;
    let place = json!({"do": "place", "event": first.id, "member": club.member("Cy").await["seat"]});
    club.post("/actions", &cy, place.clone()).await.is_refused(403, "forbidden");
    club.act(place).await.ok();
    assert_eq!(club.get("/home", &cy).await.ok()["is_placed"], true);
}

#[tokio::test]
async fn an_erased_member_is_in_no_answer_and_no_file_and_the_games_stay_whole() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let (event, [ana, zac], game) = play(&club).await;
    let seat = event.get("/team", &zac).await.ok()["you"].clone();
    event
        .at(&game, &club.token)
        .act(json!({"type": "rule", "step": {"do": "mute", "seat": seat, "muted": true}}))
        .await
        .ok();
    // In the next event he is first missed, and then added at its own desk.
    let next = club.start(&[&["Ana"], &["Cy"]]).await;
    next.act(json!({"do": "announce", "text": "Quintanilla is ill"})).await.ok();
    next.act(json!({"do": "add_member", "team": 0, "name": "Zac Quintanilla"})).await.ok();
    let member = club.member(ZAC).await;
    club.act(json!({"do": "rename_member", "member": member["seat"], "name": "Zac Quintanilla"})).await.ok();
    let (standings, strength) =
        (event.standings().await, club.progress(&ana).await["Ana"]["strength"].clone());

    club.act(json!({"do": "erase", "member": member["seat"]})).await.ok();
    let archive = club.get("/archive", &club.token).await.ok().to_string();
    for gone in ["Quintanilla", "Zac", "secret plan"] {
        assert!(!archive.contains(gone), "{gone}");
        assert_eq!(server.files_with(gone), 0, "{gone}");
    }
    let chat = async || {
        let room = event.at(&game, &ana).try_private().await.body.to_string();
        (room.contains("— has a plan") && !room.contains("Quintanilla")).then_some(())
    };
    eventually(chat).await;
    assert!(!event.get("/report", &club.token).await.ok().to_string().contains("Quintanilla"));
    club.get("/home", &zac).await.is_refused(401, "unauthorized");
    event.get("/team", &zac).await.is_refused(401, "unauthorized");
    assert_eq!(club.progress(&club.token).await.as_object().unwrap().len(), 4);
    assert_eq!(
        (event.standings().await, club.progress(&ana).await["Ana"]["strength"].clone()),
        (standings, strength)
    );
}

#[tokio::test]
async fn a_latecomer_joins_no_team_that_is_out_and_stays_with_their_device() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let event = club.start(&[&["Ana"], &["Cy"], &["Dara"]]).await;
    event.act(json!({"do": "withdraw", "team": 2})).await.ok();
    let (zac, eli) = (club.sign_in(ZAC).await, club.sign_in("Eli").await);
    club.post("/actions", &zac, json!({"do": "share", "tokens": [eli]})).await.ok();
    let place = async |name: &str, team: usize| {
        let member = club.member(name).await["seat"].clone();
        club.act(json!({"do": "place", "event": event.id, "member": member, "team": team})).await
    };
    place(ZAC, 2).await.is_refused(409, "not_now");
    assert_eq!(place(ZAC, 1).await.ok()["team"], 1);
    assert_eq!(place("Eli", 0).await.ok()["team"], 1);
}

#[tokio::test]
async fn a_proposal_whose_turn_was_taken_back_is_not_adopted() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let event = club.start(&[&["Ana", ZAC], &["Cy"]]).await;
    let tokens = [club.sign_in("Ana").await, club.sign_in(ZAC).await, club.token.clone()];
    for token in &tokens {
        club.enter(&event, token).await.ok();
    }
    let game = event.open_round().await.ok()["matches"][0]["games"][0].clone();
    let [ana, zac, organiser] = tokens.each_ref().map(|token| event.at(&game, token));
    let rule = async |step: Value| organiser.act(json!({"type": "rule", "step": step})).await.ok();
    zac.vote(0, 1, "f3").await.ok();
    rule(json!({"do": "take_back", "seq": ana.play(0, "f3").await.ok()["seq"]})).await;
    ana.play(0, "e4").await.ok();
    rule(json!({"do": "adjudicate", "board": 1, "result": "1-0"})).await;

    let row = &club.progress(&club.token).await[ZAC];
    assert_eq!(["games", "won", "adopted"].map(|field| row[field].as_u64()), [1, 1, 0].map(Some));
}

#[tokio::test]
async fn a_club_is_archived_moved_with_its_cards_and_results_and_deleted_with_its_events() {
    let (server, other) = tokio::join!(Server::start(), Server::start());
    let club = server.club(&CLASS).await;
    let (event, [ana, _], _) = play(&club).await;
    let deleted = club.start(&[&["Ana"], &["Cy"]]).await;
    server.request(Method::DELETE, &deleted.path(""), Some(&club.token), Vec::new()).await.ok();

    club.act(json!({"do": "archive", "archived": true})).await.ok();
    club.try_join(&club.member("Eli").await["invite"], "").await.is_refused(409, "not_now");
    let before = club.progress(&ana).await["Ana"].clone();
    let file = club.get("/archive", &club.token).await.ok().as_str().unwrap().as_bytes().to_vec();
    let import = async |route: &str, file: &[u8]| other.request(Method::POST, route, None, file.into()).await;
    import("/api/v1/archives", &file).await.is_refused(400, "malformed");
    import("/api/v1/club-archives", &file[..file.len() / 2]).await.is_refused(400, "malformed");
    let moved = Club::from(&other, import("/api/v1/club-archives", &file).await);
    import("/api/v1/club-archives", &file).await.is_refused(409, "not_now");

    moved.get("", &club.token).await.is_refused(401, "unauthorized");
    moved.act(json!({"do": "archive", "archived": false})).await.ok();
    let after = moved.progress(&ana).await["Ana"].clone();
    assert_eq!((&after["games"], &after["strength"]), (&json!(1), &before["strength"]));
    other.post("/api/v1/codes", None, &json!({"code": club.member("Eli").await["code"]})).await.ok();
    moved.enter(&event, &moved.token).await.ok();
    other.get_as(&event.path("/desk"), Some(&moved.token)).await.ok();

    server.request(Method::DELETE, &club.path(""), Some(&club.token), Vec::new()).await.ok();
    club.get("/home", &ana).await.is_refused(404, "not_found");
    eventually(async || (server.get(&event.path("")).await.status == 404).then_some(())).await;
    assert_eq!(server.files_with("Quintanilla"), 0);
}

#[tokio::test]
async fn recover_replaces_the_organisers_link_to_a_club_in_its_events_too() {
    let server = Server::start().await;
    let club = server.club(&CLASS).await;
    let event = club.start(&[&["Ana"], &["Cy"]]).await;
    let (code, said) = run(&["recover", "7b", "--data", server.folder().to_str().unwrap()], b"").await;
    assert_eq!(code, 0, "{said}");
    let token = said.trim().rsplit_once("#token=").unwrap().1;
    eventually(async || (club.get("", token).await.status == 200).then_some(())).await;
    eventually(async || (event.get("/desk", token).await.status == 200).then_some(())).await;
    club.get("", &club.token).await.is_refused(401, "unauthorized");
    event.get("/desk", &club.token).await.is_refused(401, "unauthorized");
}
