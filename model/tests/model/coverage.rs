//! What screens and exports get of a game.

use branchess_model::{
    Command,
    access::Digest,
    game::GameCommand,
    review::EngineResult,
    view::{self, coverage::Viewer},
};
use branchess_protocol::{Evaluation, Evaluator, GameId, Invites, JoinRequest, Timing};
use branchess_rules::{BySide, Record};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::world::{World, shown};

const MOVES: [&str; 8] = ["e4", "e5", "Nf3", "Nc6", "Bb5", "d6", "d3", "Nf6"];

/// The tokens of White's captain, Black's, and the arbiter.
fn seats(world: &mut World, id: GameId, invites: &Invites) -> [String; 3] {
    [(&invites.white, "Ana"), (&invites.black, "Bo"), (&invites.arbiter, "Kim")].map(|(invite, name)| {
        let request =
            JoinRequest { invite: invite.clone().unwrap(), name: name.to_owned(), ..JoinRequest::default() };
        world.join_at(Some(id), request).unwrap()
    })
}

/// The messages of one type that a viewer's socket gets.
fn sent(world: &World, id: GameId, viewer: Viewer, kind: &str) -> Vec<Value> {
    let game = world.scope(id);
    let messages = viewer.items(game, world.now).into_iter().map(|item| shown(item.message(game, viewer)));
    messages.filter(|message| message["type"] == kind).collect()
}

/// `made` has the type and the ply of everything that has been said or found.
fn assert_rules_are_kept(world: &World, id: GameId, made: &[(&str, u32)]) {
    let view = world.game(id).view(world.now);
    let (rules, now, ended) = (view.coverage, view.state.ply, view.state.over);
    for (viewer, rule) in [
        (Viewer::Commentator, rules.audience),
        (Viewer::Player, rules.team),
        (Viewer::Public, rules.public),
        (Viewer::Hall, rules.hall),
    ] {
        // Whoever has the chat live gets it with the rooms.
        let chat = if rule.discussion == Timing::Live { Timing::Never } else { rule.discussion };
        for (kind, timing) in [
            ("chat", chat),
            ("ballot", rule.discussion),
            ("commentary", rule.commentary),
            ("evaluation", rule.evaluation),
        ] {
            let is_promised = |ply: u32| match timing {
                Timing::Live => true,
                Timing::Late { turns } => ended || now - ply >= turns,
                Timing::AfterGame => ended,
                Timing::Never => false,
            };
            let promised = made.iter().filter(|made| made.0 == kind && is_promised(made.1));
            let promised: Vec<u64> = promised.map(|made| u64::from(made.1)).collect();
            let mut got: Vec<u64> =
                sent(world, id, viewer, kind).iter().map(|sent| sent["ply"].as_u64().unwrap()).collect();
            got.sort_unstable();
            assert_eq!(got, promised, "{kind} for {viewer:?} at ply {now}");
        }
    }
    assert!(ended || Viewer::Hall.items(world.scope(id), world.now).is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn each_screen_gets_just_what_its_label_says(
        showcase in proptest::option::of(2..6u32),
        turns in proptest::collection::vec(any::<[bool; 4]>(), 1..=MOVES.len()),
    ) {
        let (mut world, id, invites) = World::standalone(&json!({"showcase": showcase}));
        let [white, black, arbiter] = seats(&mut world, id, &invites);
        let mut made = Vec::new();
        for (ply, [chats, comments, evaluates, proposes]) in (0_u32..).zip(turns) {
            let (mover, other, idle) =
                if ply.is_multiple_of(2) { (&white, &black, "h3") } else { (&black, &white, "h6") };
            if chats {
                world.act(id, other, &json!({"type": "chat", "text": "Our plan"})).unwrap();
                made.push(("chat", ply));
            }
            if comments {
                world.act(id, &arbiter, &json!({"type": "commentary", "text": "A trap"})).unwrap();
                made.push(("commentary", ply));
            }
            if evaluates {
                let expected = BySide { white: 5.0, black: 5.0 };
                let found = Evaluation { step: ply as usize, ply, branches: Vec::new(), expected, by: Evaluator::BuiltIn };
                let result = GameCommand::EngineResult(world.game(id).boards_changed, EngineResult::Evaluated(found));
                world.run(&Command::Game(id, result)).unwrap();
                made.push(("evaluation", ply));
            }
            assert_rules_are_kept(&world, id, &made);
            if proposes {
                let step = json!({"do": "propose", "idea": {"kind": "move", "board": 1, "move": idle}});
                world.act(id, mover, &json!({"type": "decide", "ply": ply, "step": step})).unwrap();
                made.push(("ballot", ply));
            }
            world.send(id, mover, &json!({"moves": {"1": MOVES[ply as usize]}})).unwrap();
            assert_rules_are_kept(&world, id, &made);
        }
        world.act(id, &white, &json!({"type": "resign"})).unwrap();
        assert_rules_are_kept(&world, id, &made);
    }
}

#[test]
fn a_scene_keeps_its_branch_and_its_position() {
    let (mut world, id, invites) = World::standalone(&json!({}));
    let [white, _, arbiter] = seats(&mut world, id, &invites);
    let steer = |world: &mut World, scene: Value| {
        world.act(id, &arbiter, &json!({"type": "steer", "scene": scene})).map(drop)
    };
    let scene = |world: &World| sent(world, id, Viewer::Commentator, "scene")[0]["scene"].clone();
    let branching = json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}});
    world.send(id, &white, &branching).unwrap();

    steer(&mut world, json!({"show": "board", "board": 2})).unwrap();
    assert_eq!(scene(&world), json!({"show": "board", "board": 2, "branch": 3}));
    steer(&mut world, json!({"show": "board", "board": 2, "branch": 9})).unwrap_err();

    let spot = json!({"branch": 3, "ply": 1, "line": ["d5"]});
    steer(&mut world, json!({"show": "analysis", "spot": spot, "shapes": []})).unwrap();
    let seq = world.game(id).seq;
    world.act(id, &arbiter, &json!({"type": "take_back", "seq": seq})).unwrap();
    assert_eq!(scene(&world)["fen"], "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1");
}

#[test]
fn under_a_delay_a_file_is_public_at_once_and_the_host_exports_everything() {
    let file =
        r#"{"format": 1, "log": [{"turn": {"moves": {"1": "e4"}}}, {"turn": {"moves": {"1": "e5"}}}]}"#;
    let earlier = Record::replay(file).unwrap();
    let (mut world, id, invites) = World::resumed(&json!({"delay_s": 600}), Some(&earlier));
    let [white, ..] = seats(&mut world, id, &invites);
    world.send(id, &white, &json!({"moves": {"1": "Nf3"}})).unwrap();
    let exported = |world: &World, key: Option<&str>| {
        let export = view::game::export(world.scope(id), key.map(Digest::of).as_ref());
        export.ok().map(|export| export.game.state().ply)
    };
    assert_eq!(exported(&world, None), Some(2));
    assert_eq!(exported(&world, invites.arbiter.as_deref()), Some(3));
    assert_eq!(exported(&world, invites.black.as_deref()), None);
    world.wait(600_000);
    assert_eq!(exported(&world, None), Some(3));
}
