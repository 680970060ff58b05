//! A vote in which members see only their own, until it is over.

use branchess_model::{access::Digest, view};
use branchess_protocol::{Message, Problem, RoomView};
use serde_json::{Value, json};

use crate::{
    room::{Room, join},
    world::{World, shown},
};

impl Room {
    pub(crate) fn set_procedure(&mut self, procedure: &Value) {
        self.act(0, &json!({"type": "manage", "step": {"do": "procedure", "procedure": procedure}})).unwrap();
    }

    pub(crate) fn vote(&mut self, member: usize, board: usize, san: &str) {
        self.decide(member, &json!({"do": "propose", "idea": {"kind": "move", "board": board, "move": san}}));
    }

    /// White's room, as it is sent to the holder of a token.
    fn sent_to(&self, token: &str) -> RoomView {
        let game = self.world.scope(self.id);
        let rooms = view::room::Rooms::of(game, &Digest::of(token)).unwrap();
        let messages = view::room::history(game, rooms, |_| Vec::new(), &self.world.context());
        messages
            .into_iter()
            .find_map(|message| if let Message::Room { room, .. } = message { Some(*room) } else { None })
            .unwrap()
    }

    fn is_blind(&self) -> bool {
        self.view().blind_vote.is_some()
    }
}

fn blind(request: &Value) -> Room {
    let mut room = Room::in_game("vote", request);
    room.set_procedure(&json!({"mode": "vote", "blind": true, "discussion_s": 20, "vote_s": 30}));
    room
}

#[test]
fn what_a_voter_is_sent_does_not_depend_on_what_the_others_chose() {
    let seen = |others: Value| {
        let mut room = blind(&json!({"clock": {"per_turn_s": 600}}));
        room.world.rule(room.id, &json!({"do": "start"})).unwrap();
        room.decide(1, &json!({"do": "propose", "idea": others, "reason": "because"}));
        room.vote(0, 1, "e4");
        assert_eq!(room.sent_to(&room.world.organiser), room.view());
        let ana = shown(room.world.seat(&room.members[0])).to_string();
        shown(room.sent_to(&room.members[0])).to_string().replace(&ana, "Ana")
    };
    let alone = seen(json!({"kind": "move", "board": 1, "move": "e4"}));
    assert_eq!(alone, seen(json!({"kind": "move", "board": 1, "move": "d4"})));
    assert_eq!(alone, seen(json!({"kind": "split", "board": 1, "first": "c4", "second": "d4", "rating": 3})));
    assert!(alone.contains(r#""voted":2"#) && alone.matches("e4").count() == 1, "{alone}");
}

#[test]
fn the_votes_are_shown_when_all_have_voted_and_then_come_talk_and_the_open_vote() {
    let mut room = blind(&json!({}));
    let arrow =
        json!({"type": "draw", "spot": {"branch": 1, "ply": 0}, "shapes": [{"from": "e2", "to": "e4"}]});
    assert_eq!(room.act(1, &arrow), Err(Problem::VotesAreHidden));
    assert_eq!(
        room.act(0, &json!({"type": "decide", "ply": 0, "step": {"do": "open_vote"}})),
        Err(Problem::VotesAreHidden)
    );
    room.world.wait(100_000);
    for (member, san) in ["e4", "d4", "d4"].into_iter().enumerate() {
        assert!(room.is_blind());
        room.vote(member, 1, san);
    }
    assert_eq!(room.sent_to(&room.members[0]).proposals.len(), 2);
    room.act(1, &arrow).unwrap();
    assert_eq!(room.view().vote_opens_at, Some(120_000));
    room.vote(1, 1, "e4");
    room.world.wait(53_000);
    assert_eq!(room.world.game(room.id).game.state().branches[0].moves, ["e4"]);
    room.play(&["e5"]);
    assert!(room.is_blind());
}

#[test]
fn it_ends_by_time_or_at_the_leads_word_and_outlasts_a_restart() {
    for (request, lasts) in [(json!({}), 30_000), (json!({"clock": {"per_turn_s": 40}}), 20_000)] {
        let mut room = blind(&request);
        room.world.rule(room.id, &json!({"do": "start"})).ok();
        room.vote(1, 1, "e4");
        room.world.wait(lasts - 1);
        assert!(room.is_blind());
        room.world.wait(1);
        assert!(!room.is_blind());
    }
    let mut room = blind(&json!({}));
    room.vote(1, 1, "e4");
    room.world.restart_after(1_000);
    room.members.clone().iter().for_each(|member| room.world.connect(member));
    assert_eq!(room.sent_to(&room.members[2]).proposals, []);
    let show = json!({"type": "decide", "ply": 0, "step": {"do": "show_votes"}});
    assert_eq!(
        [1, 0, 0].map(|member| room.act(member, &show)),
        [Err(Problem::ForLead), Ok(()), Err(Problem::VotesAreShown)]
    );
}

#[test]
fn no_refusal_depends_on_the_hidden_votes() {
    let mut room = Room::in_game("captain", &json!({"settings": {"boards": 2}}));
    room.send(&json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}}));
    room.send(&json!({"moves": {"1": "e5", "2": "d5"}}));
    room.set_procedure(&json!({"mode": "vote", "blind": true}));
    let select = json!({"do": "propose", "idea": {"kind": "select", "board": 2, "to": {"1": 4}}});
    (0..2).for_each(|member| room.decide(member, &select));
    let split = json!({"do": "propose", "idea": {"kind": "split", "board": 1, "first": "a3", "second": "h3", "rating": 2}});
    assert!(room.act(2, &json!({"type": "decide", "ply": 2, "step": split})).is_err());
    room.decide(0, &json!({"do": "show_votes"}));
    room.decide(2, &split);
}

#[test]
fn a_captain_cannot_switch_off_what_the_host_has_fixed() {
    let (mut world, id, invites) = World::standalone(&json!({"mode": "vote", "blind_votes": true}));
    let captain = join(&mut world, id, &invites.white, "Ana").unwrap();
    let choose = |blind| json!({"do": "procedure", "procedure": {"mode": "vote", "blind": blind}});
    assert_eq!(
        [false, true].map(|blind| world.manage(id, &captain, &choose(blind))),
        [Err(Problem::ModeIsFixed), Ok(())]
    );
}

#[test]
fn votes_that_have_been_seen_do_not_become_blind() {
    let mut room = blind(&json!({}));
    room.vote(1, 1, "e4");
    room.set_procedure(&json!({"mode": "vote"}));
    room.set_procedure(&json!({"mode": "vote", "blind": true}));
    assert!(!room.is_blind());
}
