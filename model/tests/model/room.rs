//! A team's room in a standalone game: messages, votes to resign, totals, and who may delete the game.

use branchess_model::{access::Digest, view};
use branchess_protocol::{GameId, Invites, JoinRequest, Problem, RoomView};
use branchess_rules::Side;
use serde_json::{Value, json};

use crate::world::World;

/// White has Ana, Bo and Cy, all connected. The arbiter is the world's organiser.
pub(crate) struct Room {
    pub(crate) world: World,
    pub(crate) id: GameId,
    pub(crate) members: Vec<String>,
    pub(crate) black: String,
    pub(crate) invites: Invites,
}

pub(crate) fn join(
    world: &mut World,
    game: GameId,
    invite: &Option<String>,
    name: &str,
) -> Result<String, Problem> {
    world.join_at(
        Some(game),
        JoinRequest { invite: invite.clone().unwrap(), name: name.to_owned(), ..JoinRequest::default() },
    )
}

impl Room {
    pub(crate) fn new(mode: &str) -> Room {
        Room::in_game(mode, &json!({}))
    }

    pub(crate) fn in_game(mode: &str, request: &Value) -> Room {
        let (mut world, id, invites) = World::standalone(request);
        let members = ["Ana", "Bo", "Cy"].map(|name| join(&mut world, id, &invites.white, name).unwrap());
        members.iter().for_each(|member| world.connect(member));
        let black = join(&mut world, id, &invites.black, "Dara").unwrap();
        world.organiser = join(&mut world, id, &invites.arbiter, "Eli").unwrap();
        world.manage(id, &members[0], &json!({"do": "procedure", "procedure": {"mode": mode}})).unwrap();
        Room { world, id, members: members.into(), black, invites }
    }

    pub(crate) fn ply(&self) -> u32 {
        self.world.game(self.id).game.state().ply
    }

    pub(crate) fn act(&mut self, member: usize, action: &Value) -> Result<(), Problem> {
        self.world.act(self.id, &self.members[member], action).map(drop)
    }

    pub(crate) fn decide(&mut self, member: usize, step: &Value) {
        self.act(member, &json!({"type": "decide", "ply": self.ply(), "step": step})).unwrap();
    }

    /// By the captain of the team to move.
    pub(crate) fn send(&mut self, turn: &Value) {
        let captain = if self.ply().is_multiple_of(2) { &self.members[0] } else { &self.black };
        self.world.send(self.id, captain, turn).unwrap();
    }

    pub(crate) fn play(&mut self, moves: &[&str]) {
        moves.iter().for_each(|san| self.send(&json!({"moves": {"1": san}})));
    }

    pub(crate) fn view(&self) -> RoomView {
        view::room::decision(self.world.scope(self.id), Side::White, &self.world.context())
    }
}

#[test]
fn a_message_that_is_sent_again_with_its_key_is_stored_once() {
    let mut room = Room::new("captain");
    let (bo, arbiter) = (room.members[1].clone(), room.world.organiser.clone());
    for (token, kind) in [(&bo, "chat"), (&bo, "call_arbiter"), (&arbiter, "commentary")] {
        let message = json!({"type": kind, "text": format!("one {kind}"), "key": "k"});
        room.world.act(room.id, token, &message).unwrap();
        room.world.rule(room.id, &json!({"do": "answer", "side": "white"})).unwrap();
        room.world.restart_after(0);
        room.world.act(room.id, token, &message).unwrap();
        assert_eq!(room.world.stored_text().matches(&format!("one {kind}")).count(), 1);
    }
    room.act(2, &json!({"type": "chat", "text": "one chat", "key": "k"})).unwrap();
    assert_eq!(room.world.stored_text().matches("one chat").count(), 2);
    let long = json!({"type": "chat", "text": "hello", "key": "k".repeat(65)});
    assert_eq!(room.act(0, &long), Err(Problem::KeyTooLong { most: 64 }));
}

#[test]
fn a_vote_to_resign_that_carries_in_the_opponents_turn_is_shown_and_stays() {
    let mut room = Room::new("captain");
    room.play(&["e4"]);
    let carried = [1, 2].map(|member| {
        room.decide(member, &json!({"do": "propose", "idea": {"kind": "resign_game"}}));
        room.view().votes_to_resign
    });
    assert_eq!(carried, [false, true]);
    room.play(&["e5"]);
    assert!(room.view().votes_to_resign);
    room.play(&["Nf3"]);
    assert_eq!(room.view().proposals, []);
}

#[test]
fn a_room_that_is_full_of_talk_still_decides_and_plays() {
    let mut room = Room::new("captain");
    let chat = json!({"type": "chat", "text": "𝄞".repeat(2_000)});
    let taken = (0..2_000).take_while(|_| room.act(1, &chat).is_ok()).count();
    assert!((1_000..1_049).contains(&taken), "{taken}");
    assert_eq!(room.act(0, &chat), Err(Problem::LogIsFull { mib: 8 }));
    room.decide(1, &json!({"do": "propose", "idea": {"kind": "move", "board": 1, "move": "e4"}}));
    room.play(&["e4"]);
    room.world.act(room.id, &room.black, &chat).unwrap();
}

#[test]
fn a_game_is_its_hosts_to_delete_and_a_challenge_its_creators() {
    let may = |world: &World, id, secret: &str| world.scope(id).check_is_host(&Digest::of(secret));
    let Room { world, id, members, invites, .. } = Room::new("captain");
    assert_eq!(
        [&world.organiser, &invites.arbiter.unwrap()].map(|secret| may(&world, id, secret)),
        [Ok(()), Ok(())]
    );
    assert_eq!(may(&world, id, &members[0]), Err(Problem::ForHost));
    assert_eq!(may(&world, id, &invites.white.unwrap()), Err(Problem::NoSeatInGame));

    let (mut world, id, invites) = World::standalone(&json!({"challenge": "black"}));
    let people = [(&invites.challenge, "Ana"), (&invites.black, "Dara"), (&invites.black, "Eli")];
    let tokens = people.map(|(invite, name)| join(&mut world, id, invite, name).unwrap());
    assert_eq!(tokens.map(|token| may(&world, id, &token).is_ok()), [false, true, false]);

    let mut world = World::event(2, &json!({}));
    let id = world.open_round()[0];
    assert_eq!(may(&world, id, &world.organiser), Err(Problem::DeletedWithItsEvent));
}

#[test]
fn a_challenge_that_was_aborted_is_gone_and_has_no_rematch() {
    let (mut world, id, invites) = World::standalone(&json!({"challenge": "white"}));
    let creator = join(&mut world, id, &invites.white, "Ana").unwrap();
    world.act(id, &creator, &json!({"type": "abort"})).unwrap();
    let looked_up =
        view::game::invite(world.scope(id), invites.challenge.as_ref().unwrap(), &world.context());
    assert_eq!(looked_up.err(), Some(Problem::ChallengeIsGone));
    assert_eq!(join(&mut world, id, &invites.challenge, "Dara"), Err(Problem::ChallengeIsGone));
    assert_eq!(world.agree(id, &creator, "rematch"), Err(Problem::NoRematch));
}
