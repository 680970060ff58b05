//! With an hour or more a turn: being away, the vote, reminders, what a member has seen, and several devices.

use branchess_model::{Command, access::Digest, game::GameCommand, view};
use branchess_protocol::{Message, Phase, Problem, Role};
use branchess_rules::{Millis, Side};
use serde_json::{Value, json};

use crate::{
    room::{Room, join},
    world::{World, shown},
};

const HOUR: Millis = 3_600_000;

/// After 1. e4 e5, with an hour a turn. Everyone has gone.
fn slow(mode: &str) -> Room {
    let mut room = Room::in_game("captain", &json!({"clock": {"per_turn_s": 3_600}}));
    room.play(&["e4", "e5"]);
    room.set_procedure(
        &json!({"mode": mode.trim_start_matches("blind "), "blind": mode.starts_with("blind")}),
    );
    room.members.clone().iter().for_each(|member| room.world.disconnect(member));
    room
}

fn push_on(name: &str) -> Value {
    let device = json!({"endpoint": format!("https://{name}"), "p256dh": "k".repeat(87), "auth": "a".repeat(22), "site": ""});
    json!({"type": "push_on", "device": device})
}

/// Since this was last asked, as in `ana turn`.
fn pushed(world: &mut World) -> Vec<String> {
    let pushes = world.pushes.drain(..);
    pushes
        .map(|push| format!("{} {:?}", &push.device.endpoint[8..], push.message.reminder).to_lowercase())
        .collect()
}

/// It is Black's turn, and all of White have switched pushes on.
fn subscribed(mode: &str) -> Room {
    let mut room = slow("captain");
    room.play(&["Nf3"]);
    room.set_procedure(
        &json!({"mode": mode.trim_start_matches("blind "), "blind": mode.starts_with("blind")}),
    );
    for (member, name) in ["ana", "bo", "cy"].into_iter().enumerate() {
        room.act(member, &push_on(name)).unwrap();
    }
    room
}

impl Room {
    /// Returns the token of the member's new device.
    fn second_device(&mut self, member: usize, keep: bool) -> Result<String, Problem> {
        self.act(member, &json!({"type": "move_seat", "keep": keep}))?;
        let seats =
            view::people::seats(self.world.scope(self.id), &Digest::of(&self.members[member]), false)?;
        join(&mut self.world, self.id, &seats.invites.own_seat, "")
    }

    fn steps_seen(&self, token: &str) -> Option<usize> {
        let game = self.world.scope(self.id);
        let rooms = view::room::Rooms::of(game, &Digest::of(token)).unwrap();
        match view::room::history(game, rooms, |_| Vec::new(), &self.world.context()).pop() {
            Some(Message::Seen { steps, .. }) => Some(steps),
            _ => None,
        }
    }
}

#[test]
fn an_absent_captain_keeps_the_lead_and_an_absent_member_their_board() {
    let mut room = slow("boards");
    room.world.connect(&room.members[1].clone());
    room.world.wait(600_000);
    assert_eq!((room.view().lead, room.view().awaited.len()), (room.world.seat(&room.members[0]), 3));
    assert_eq!(
        room.world.send(room.id, &room.members[1], &json!({"moves": {"1": "Nf3"}})),
        Err(Problem::ForLead)
    );
}

#[test]
fn a_namesake_neither_walks_into_a_closed_room_nor_takes_the_seat_of_someone_asleep() {
    let (mut world, id, invites) =
        World::standalone(&json!({"clock": {"per_turn_s": 86_400}, "challenge": "white"}));
    let invite = invites.white.or(invites.black);
    let [ana, bo] = ["Ana", "Bo"].map(|name| join(&mut world, id, &invite, name).unwrap());
    world.manage(id, &ana, &json!({"do": "close", "closed": true})).unwrap();
    world.wait(600_000);
    let other = join(&mut world, id, &invite, "Bo").unwrap();
    assert_eq!(world.people(id, &other)[0].role, Role::Applicant);
    world.manage(id, &ana, &json!({"do": "admit", "seat": world.seat(&other)})).unwrap();
    assert_eq!(world.people(id, &bo).len(), 3);
}

#[test]
fn a_restart_begins_no_pause_and_costs_no_time() {
    let mut room = slow("captain");
    room.world.now += HOUR - 60_000;
    room.world.restart_after(5 * HOUR);
    assert_eq!((room.world.game(room.id).phase(), room.world.clock(room.id).0), (Phase::Playing, 59_999));
}

#[test]
fn a_vote_opens_by_itself_and_closes_a_minute_after_most_agree() {
    let mut room = slow("vote");
    room.vote(0, 1, "Nf3");
    room.world.wait(600_000);
    assert_eq!(
        (room.view().vote_closes_at, room.view().sends_at, room.view().majority),
        (Some(HOUR), None, 2)
    );
    room.vote(1, 1, "Nf3");
    assert_eq!(room.view().sends_at, Some(660_000));

    room.vote(1, 1, "Nc3");
    assert_eq!(room.view().sends_at, None);
    room.vote(2, 1, "d4");
    room.world.wait(59_999);
    assert_eq!(room.ply(), 2);
    room.world.wait(1);
    assert_eq!(shown(room.world.game(room.id).view(0).last_turn), json!({"moves": {"1": "Nf3"}}));
}

#[test]
fn a_vote_of_too_few_is_played_when_the_time_is_up() {
    let mut room = slow("vote");
    room.vote(2, 1, "Bc4");
    room.world.wait(HOUR - 1);
    assert_eq!(room.ply(), 2);
    room.world.wait(1);
    assert_eq!(shown(room.world.game(room.id).view(0).last_turn), json!({"moves": {"1": "Bc4"}}));
}

#[test]
fn a_blind_vote_waits_for_the_absent_and_then_for_agreement() {
    let mut room = subscribed("blind vote");
    room.play(&["Nc6"]);
    room.vote(0, 1, "Bb5");
    room.vote(1, 1, "Bb5");
    assert_eq!(room.view().blind_vote.unwrap().ends_at, Some(HOUR / 2));
    pushed(&mut room.world);
    room.vote(2, 1, "Bc4");
    assert_eq!(pushed(&mut room.world), ["ana secondvote", "bo secondvote", "cy secondvote"]);
    assert_eq!(room.view().sends_at, None);
    room.vote(2, 1, "Bb5");
    assert_eq!(room.view().sends_at, Some(60_000));
}

#[test]
fn members_are_told_once_of_their_turn_of_a_vote_and_of_the_deadline() {
    let mut room = subscribed("vote");
    room.world.wait(1_000);
    assert!(pushed(&mut room.world).is_empty());
    room.play(&["Nc6"]);
    assert_eq!(pushed(&mut room.world), ["ana turn", "bo turn", "cy turn"]);
    room.vote(1, 1, "Bb5");
    assert_eq!(pushed(&mut room.world), ["ana vote", "cy vote"]);
    room.vote(0, 1, "Bc4");
    room.world.restart_after(1_000);
    room.world.wait(50 * 60_000 - 2);
    assert!(pushed(&mut room.world).is_empty());
    room.world.wait(1);
    assert_eq!(pushed(&mut room.world), ["ana deadline", "cy deadline"]);
    room.world.wait(HOUR / 2);
    assert_eq!((room.ply(), pushed(&mut room.world).len()), (5, 0));
}

#[test]
fn a_pause_has_no_reminder_and_its_end_and_a_takeback_have_one() {
    let mut room = subscribed("captain");
    let seq = room.world.game(room.id).seq;
    room.world.rule(room.id, &json!({"do": "take_back", "seq": seq})).unwrap();
    assert_eq!(pushed(&mut room.world).len(), 3);
    room.world.rule(room.id, &json!({"do": "pause"})).unwrap();
    room.world.wait(HOUR);
    assert!(pushed(&mut room.world).is_empty());
    room.world.rule(room.id, &json!({"do": "resume"})).unwrap();
    assert_eq!(pushed(&mut room.world).len(), 3);
}

#[test]
fn a_member_who_waits_for_the_captains_first_turn_starts_the_clocks() {
    let mut room = Room::in_game("captain", &json!({"clock": {"per_turn_s": 3_600}}));
    room.world.wait(2 * HOUR);
    let idea = json!({"kind": "move", "board": 1, "move": "h4"});
    room.act(1, &json!({"type": "decide", "ply": 0, "step": {"do": "propose", "idea": idea}})).unwrap();
    room.world.wait(HOUR + 5_000);
    assert_eq!(room.world.game(room.id).game.state().branches[0].moves, ["h4"]);
}

#[test]
fn an_open_challenge_waits_for_a_turns_time() {
    let request = json!({"clock": {"per_turn_s": 3_600}, "challenge": "white", "open": true});
    let (mut world, id, invites) = World::standalone(&request);
    let ana = join(&mut world, id, &invites.white, "Ana").unwrap();
    world.disconnect(&ana);
    world.wait(HOUR - 1);
    assert_eq!(world.game(id).phase(), Phase::Waiting);
    world.wait(2);
    assert_eq!(world.game(id).phase(), Phase::Aborted);
}

#[test]
fn pushes_end_with_the_switch_the_subscription_the_device_or_the_seat() {
    let mut room = subscribed("captain");
    for name in ["off", "expired"] {
        room.act(0, &push_on(name)).unwrap();
    }
    room.act(0, &json!({"type": "push_off", "endpoint": "https://off"})).unwrap();
    let [ana, cy] = [0, 2].map(|member| room.world.seat(&room.members[member]).unwrap());
    room.world
        .run(&Command::Game(room.id, GameCommand::PushExpired(ana, "https://expired".to_owned())))
        .unwrap();
    room.second_device(0, true).unwrap();
    room.second_device(1, false).unwrap();
    room.act(0, &json!({"type": "manage", "step": {"do": "remove", "seat": cy}})).unwrap();
    room.play(&["Nc6"]);
    assert_eq!(pushed(&mut room.world), ["ana turn"]);
}

#[test]
fn a_subscription_is_stored_once_five_at_most_and_in_slow_games_only() {
    let mut room = subscribed("captain");
    let stored = room.world.stored_entries();
    room.act(0, &push_on("ana")).unwrap();
    assert_eq!(room.world.stored_entries(), stored);
    (1..=5).for_each(|number| room.act(0, &push_on(&number.to_string())).unwrap());
    room.play(&["Nc6"]);
    assert_eq!(pushed(&mut room.world)[..6], ["1 turn", "2 turn", "3 turn", "4 turn", "5 turn", "bo turn"]);
    assert_eq!(room.act(0, &push_on("two words")), Err(Problem::BadPushDevice));
    assert_eq!(Room::new("captain").act(0, &push_on("ana")), Err(Problem::PushNeedsSlowGame));
}

#[test]
fn in_an_event_one_subscription_serves_every_round() {
    let mut world =
        World::event(2, &json!({"format": "match", "games_per_match": 2, "clock": {"per_turn_s": 3_600}}));
    let games = world.open_round();
    world.act(games[0], &world.captain(games[0], Side::Black), &push_on("ana")).unwrap();
    world.adjudicate(games[0], "1-0");
    assert_eq!(Vec::from_iter(world.pushes.iter().map(|push| push.message.game)), [games[1]]);
}

#[test]
fn what_a_member_has_seen_holds_on_both_devices_and_through_a_restart() {
    let mut room = slow("captain");
    let laptop = room.second_device(1, true).unwrap();
    assert_eq!(room.steps_seen(&laptop), Some(0));
    room.act(1, &json!({"type": "seen"})).unwrap();
    let stored = room.world.stored_entries();
    room.act(1, &json!({"type": "seen"})).unwrap();
    assert_eq!(room.world.stored_entries(), stored);
    room.play(&["Nf3"]);
    room.world.restart_after(1_000);
    let seen = [&laptop, &room.members[1], &room.members[2], &room.world.organiser]
        .map(|token| room.steps_seen(token));
    assert_eq!(seen, [Some(2), Some(2), Some(0), None]);
}

#[test]
fn two_devices_have_one_vote_and_moving_the_seat_signs_all_out() {
    let mut room = slow("vote");
    let laptop = room.second_device(1, true).unwrap();
    room.vote(1, 1, "Nf3");
    let phone = std::mem::replace(&mut room.members[1], laptop.clone());
    room.vote(1, 1, "Nc3");
    assert_eq!(room.view().proposals.len(), 1);

    (0..3).for_each(|_| drop(room.second_device(1, true).unwrap()));
    assert_eq!(room.second_device(1, true), Err(Problem::TooManyDevices { most: 5 }));
    let only = room.second_device(1, false).unwrap();
    assert_eq!([phone, laptop, only].map(|token| room.world.seat(&token).is_some()), [false, false, true]);
}
