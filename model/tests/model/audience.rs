//! What people are told of a large audience, and what the public is told of a team's members.

use std::collections::{BTreeMap, BTreeSet};

use branchess_model::{
    access::Digest,
    view::{
        coverage::{self, Viewer},
        index,
        people::People,
        room::Rooms,
    },
};
use branchess_protocol::Message;
use branchess_rules::Side;
use serde_json::json;

use crate::{
    room::{Room, join},
    world::{World, shown},
};

#[test]
fn the_news_of_people_keeps_each_list_right_and_only_the_arbiters_grows() {
    let (Room { mut world, id, members, black, invites }, mut random) =
        (Room::new("captain"), fastrand::Rng::with_seed(7));
    let mut audience: Vec<String> =
        (0..12).map(|_| join(&mut world, id, &invites.audience, "Lee").unwrap()).collect();
    let viewers = [&members[1], &black, &world.organiser, &audience.pop().unwrap()];
    let viewers = viewers.map(|token| Rooms::of(world.scope(id), &Digest::of(token)).unwrap());
    let mut online = BTreeSet::new();
    let mut people = People::of(world.scope(id), &online);
    let listed = |people: &People, viewer| {
        BTreeMap::from_iter(people.known_to(viewer).into_iter().map(|p| (p.seat, p)))
    };
    let mut lists = viewers.map(|viewer| listed(&people, viewer));
    for _ in 0..150 {
        let index = random.usize(..audience.len());
        let seat = world.seat(&audience[index]).unwrap();
        match random.u8(..4) {
            0 if audience.len() > 1 => {
                world.rule(id, &json!({"do": "remove", "seat": seat})).unwrap();
                audience.remove(index);
            }
            1 => drop(online.remove(&seat) || online.insert(seat)),
            _ => audience.push(join(&mut world, id, &invites.audience, "Lee").unwrap()),
        }
        let before = std::mem::replace(&mut people, People::of(world.scope(id), &online));
        for (viewer, list) in viewers.into_iter().zip(&mut lists) {
            for news in people.news_since(&before).into_iter().filter(|news| news.is_for(viewer)) {
                match news.message {
                    Message::Person(person) => {
                        assert_ne!(list.insert(person.seat, person.clone()), Some(person));
                    }
                    Message::Left { seat } => assert!(list.remove(&seat).is_some()),
                    other => panic!("{other:?}"),
                }
            }
            assert_eq!(*list, listed(&people, viewer));
        }
    }
    assert_eq!(lists.map(|list| list.len())[..3], [3 + 1 + 10, 1 + 1 + 10, 5 + 1 + audience.len()]);
    assert!(people.has_more_audience());
}

#[test]
fn a_showcase_names_members_only_if_its_event_does_and_a_newcomer_gets_the_latest_lines() {
    for (show_members, name) in [(true, "Ana"), (false, "Ants 1")] {
        let mut world =
            World::event(2, &json!({"format": "match", "showcase": 2, "show_members": show_members}));
        let id = world.open_round()[0];
        let captain = world.captain(id, Side::White);
        for line in 0..30 {
            world.act(id, &captain, &json!({"type": "chat", "text": line.to_string()})).unwrap();
        }
        let vote = json!({"do": "propose", "idea": {"kind": "move", "board": 1, "move": "e4"}});
        world.act(id, &captain, &json!({"type": "decide", "ply": 0, "step": vote})).unwrap();
        ["e4", "e5", "Nf3"].into_iter().for_each(|san| world.play(id, san).unwrap());

        let game = world.scope(id);
        let items = Viewer::Public.items(game, world.now);
        let latest = shown(Vec::from_iter(
            coverage::latest(&items).into_iter().map(|item| item.message(game, Viewer::Public)),
        ));
        assert_eq!((items.len(), &latest[0]["text"], &latest[0]["name"]), (31, &json!("10"), &json!(name)));
        assert_eq!(latest[20]["motions"][0]["voters"], json!([name]));
        assert_eq!(latest.to_string().contains("Ana"), show_members);
    }
}

#[test]
fn a_round_counts_as_played_only_with_people_in_it_and_not_for_a_stranger() {
    let is_running = |mut world: World, for_a_stranger| {
        let stamp = world.context().stamp;
        world.event.as_mut().unwrap().host(for_a_stranger, stamp).unwrap();
        let id = world.open_round()[0];
        index::game(world.scope(id), &world.context()).is_running
    };
    assert!(is_running(World::event(2, &json!({})), false));
    assert!(!is_running(World::unattended_event(2, &json!({})), false));
    assert!(!is_running(World::event(2, &json!({})), true));
}
