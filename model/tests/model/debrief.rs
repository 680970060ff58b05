//! What the debrief counts for each member.

use std::collections::HashMap;

use branchess_protocol::MemberDebrief;
use branchess_rules::Line;
use serde_json::json;
use shakmaty::Position;

use crate::room::{Room, join};

impl Room {
    /// Black resigns, if the game is still going on.
    fn debrief(&mut self) -> Vec<MemberDebrief> {
        self.world.act(self.id, &self.black, &json!({"type": "resign"})).ok();
        self.world.debrief(self.id, &self.members[0]).unwrap().teams.remove(0).members
    }
}

#[test]
fn a_line_counts_once_across_catching_up_and_each_move_for_whoever_played_it() {
    let mut room = Room::new("captain");
    room.load(1, 1);
    room.step(1, "explore", 1, "e4 e5 Nf3 Nc6").unwrap();
    room.play(&["e4", "e5"]);
    room.load(1, 1);
    room.step(1, "explore", 1, "Nf3 Nc6 Bb5 a6").unwrap();
    room.play(&["Nf3", "Nc6"]);
    room.load(1, 1);
    room.step(1, "explore", 1, "Bb5 a6 Ba4 Nf6").unwrap();
    room.step(2, "explore", 1, "Bb5 a6 Ba4 Nf6 O-O").unwrap();
    let counts: Vec<_> = room.debrief().iter().map(|member| (member.lines, member.greatest_depth)).collect();
    assert_eq!(counts, [(0, 0), (1, 8), (1, 1)]);
}

#[test]
fn a_vote_to_resign_that_is_followed_counts_as_adopted() {
    for by_the_turn in [true, false] {
        let mut room = Room::new("vote");
        (1..3).for_each(|member| {
            room.decide(member, &json!({"do": "propose", "idea": {"kind": "resign_game"}}));
        });
        if by_the_turn {
            room.decide(0, &json!({"do": "open_vote"}));
            room.world.wait(34_000);
        } else {
            room.act(0, &json!({"type": "resign"})).unwrap();
        }
        let counts: Vec<_> = room.debrief().iter().map(|member| (member.adopted, member.agreed)).collect();
        assert_eq!(counts, [(0, 0), (1, 1), (0, 1)]);
    }
}

#[test]
fn a_member_who_is_removed_and_joins_again_has_one_row() {
    let mut room = Room::new("captain");
    let chat = json!({"type": "chat", "text": "hello"});
    room.act(1, &chat).unwrap();
    let seat = room.world.seat(&room.members[1]);
    room.act(0, &json!({"type": "manage", "step": {"do": "remove", "seat": seat}})).unwrap();
    room.members[1] = join(&mut room.world, room.id, &room.invites.white, "bo").unwrap();
    room.act(1, &chat).unwrap();
    let rows: Vec<_> = room.debrief().into_iter().map(|member| (member.name, member.messages)).collect();
    assert_eq!(rows, [("Ana".into(), 0), ("Bo".into(), 2), ("Cy".into(), 0)]);
}

/// The moves tried, each by its position and SAN: who was first, and the move that first led to that position.
#[derive(Default)]
struct Tried {
    moves: Vec<(String, String, usize, Option<usize>)>,
    reached_by: HashMap<String, usize>,
}

impl Tried {
    /// What the board `showed` already is nobody's new move.
    fn add(&mut self, member: usize, root: &str, line: &str, showed: &[String]) {
        let mut position = Line::from_fen(root).unwrap();
        for (index, san) in line.split(' ').enumerate() {
            let from = position.fen();
            position.play(position.read(san).unwrap());
            let was_shown = showed.contains(&Vec::from_iter(line.split(' ').take(index + 1)).join(" "));
            if !was_shown && !self.moves.iter().any(|(fen, other, ..)| (fen, other.as_str()) == (&from, san))
            {
                self.moves.push((from.clone(), san.to_owned(), member, self.reached_by.get(&from).copied()));
                self.reached_by.entry(position.fen()).or_insert(self.moves.len() - 1);
            }
        }
    }

    fn depths(&self, member: usize) -> Vec<usize> {
        let own = |&index: &usize| self.moves[index].2 == member;
        let line =
            |end: usize| std::iter::successors(Some(end), |&index| self.moves[index].3).filter(own).collect();
        let lines: Vec<Vec<usize>> = (0..self.moves.len()).filter(own).map(line).collect();
        let ends = lines.iter().filter(|line| !lines.iter().any(|other| other[1..].contains(&line[0])));
        ends.map(Vec::len).collect()
    }
}

#[test]
fn the_counts_equal_a_plain_recount_of_what_was_done() {
    for (seed, mode) in (0..8).zip(["anyone", "captain"].into_iter().cycle()) {
        let (mut room, mut random) = (Room::new(mode), fastrand::Rng::with_seed(seed));
        let (mut expected, mut tried) = (vec![MemberDebrief::default(); 3], Tried::default());
        for _ in 0..5 {
            room.load(1, 1);
            let root = room.boards()[0].root.fen.clone();
            let (mut firsts, mut votes) = (HashMap::new(), HashMap::<usize, String>::new());
            let some_move = |random: &mut fastrand::Rng, room: &Room| {
                let mut line = room.world.game(room.id).game.lines().next().unwrap().1.clone();
                line.play(line.position().legal_moves()[random.usize(..3)]).0
            };
            for _ in 0..12 {
                let (member, san) = (random.usize(..3), some_move(&mut random, &room));
                let idea = json!({"kind": "move", "board": 1, "move": san});
                match random.u8(..6) {
                    0 => {
                        room.act(member, &json!({"type": "chat", "text": san})).unwrap();
                        expected[member].messages += 1;
                    }
                    1 => {
                        room.decide(member, &json!({"do": "propose", "idea": idea}));
                        firsts.entry(san.clone()).or_insert(member);
                        votes.insert(member, san);
                    }
                    2 => {
                        room.decide(member, &json!({"do": "withdraw", "idea": idea}));
                        votes.retain(|voter, vote| (*voter, &*vote) != (member, &san));
                    }
                    3 if mode == "anyone" => {
                        room.decide(member, &json!({"do": "draft", "to": {"moves": {"1": san}}}));
                        firsts.entry(san).or_insert(member);
                    }
                    4 => drop(room.step(member, "prune", 1, &room.random_line(1, &mut random))),
                    _ => {
                        let line = room.random_line(1, &mut random);
                        tried.add(member, &root, &line, &room.lines(1));
                        room.step(member, "explore", 1, &line).unwrap();
                    }
                }
            }
            let played = some_move(&mut random, &room);
            room.play(&[&played]);
            room.play(&[&some_move(&mut random, &room)]);
            for (san, member) in firsts {
                expected[member].proposals += 1;
                expected[member].adopted += usize::from(san == played);
            }
            for (member, san) in votes {
                expected[member].votes += 1;
                expected[member].agreed += usize::from(san == played);
            }
        }
        for (member, found) in room.debrief().into_iter().enumerate() {
            let depths = tried.depths(member);
            let recount = MemberDebrief {
                name: found.name.clone(),
                lines: depths.len(),
                mean_depth: depths.iter().sum::<usize>() as f64 / depths.len().max(1) as f64,
                greatest_depth: depths.into_iter().max().unwrap_or(0),
                ..expected[member].clone()
            };
            assert_eq!(found, recount, "seed {seed}");
        }
    }
}
