//! Scripted teams with planted habits, and what their debriefs say. A scripted engine knows which moves are bad.

use std::collections::BTreeSet;

use branchess_model::{
    Command,
    game::GameCommand,
    review::{CheckedMove, Depth, EngineResult, Job, ScoredMove},
};
use branchess_protocol::{BranchEvaluation, Debrief, EngineWork, Evaluation, Evaluator, Problem};
use branchess_rules::{Board, BySide};
use serde_json::{Value, json};
use shakmaty::Position;

use crate::{
    room::{Room, join},
    world::shown,
};

const TURNS: usize = 12;
const ENGINE: Evaluator = Evaluator::Engine { name: None };

struct Script {
    room: Room,
    /// Each by the `ply` before it.
    bad: BTreeSet<(u32, String)>,
    /// By the `ply`, the board on which White stands far better than on the other.
    good_board: fn(u32) -> usize,
}

impl Script {
    fn new(procedure: &Value, request: &Value) -> Script {
        let mut room = Room::in_game("captain", request);
        room.set_procedure(procedure);
        Script { room, bad: BTreeSet::new(), good_board: |_| 0 }
    }

    fn with_a_captain() -> Script {
        Script::new(&json!({"mode": "captain"}), &json!({"settings": {"boards": 1}}))
    }

    /// For each live board, three moves that take nothing and repeat nothing.
    fn choices(&self) -> Vec<[String; 3]> {
        let lines = self.room.world.game(self.room.id).game.lines();
        let quiet = lines.map(|(_, line)| {
            let moves = line.position().legal_moves().into_iter().filter(|&legal| {
                let after = line.after(legal);
                !legal.is_capture() && !after.position().is_check() && after.occurrences() == 1
            });
            Vec::from_iter(moves.take(3).map(|legal| line.spell(&[legal]).concat())).try_into().unwrap()
        });
        quiet.collect()
    }

    fn spoil(&mut self, san: &str) {
        self.bad.insert((self.room.ply(), san.to_owned()));
    }

    /// With the first choice on each other board.
    fn send(&mut self, san: &str, mut turn: Value) {
        turn["moves"] =
            (1..).zip(self.choices()).map(|(board, [first, ..])| (board.to_string(), first)).collect();
        turn["moves"]["1"] = san.into();
        self.room.send(&turn);
    }

    /// `white` gets the turn's number and the three choices on board 1, and plays the turn.
    fn play(mut self, mut white: impl FnMut(&mut Script, usize, &[String; 3])) -> Script {
        for turn in 0..TURNS {
            let choices = self.choices().remove(0);
            white(&mut self, turn, &choices);
            self.send(&self.choices()[0][0].clone(), json!({}));
        }
        self
    }

    /// Each member proposes a move of their own, and after so long the captain plays that of one.
    fn debate(&mut self, choices: &[String; 3], winner: usize, seconds: u64, turn: Value) {
        (0..3).for_each(|member| self.room.vote(member, 1, &choices[member]));
        self.room.world.wait(1000 * seconds);
        self.send(&choices[winner], turn);
    }

    fn run_engine(&mut self) {
        let (id, good_board) = (self.room.id, self.good_board);
        let (mut plan, seqs) = self.room.world.scope(id).engine_plan(Depth::Debrief);
        while let Some((step, job)) = plan.next_job() {
            let ply = u32::try_from(step).unwrap().saturating_sub(1);
            let scored = |board: Board, san: String| ScoredMove {
                board,
                score: if self.bad.contains(&(ply, san.clone())) { -300 } else { 0 },
                san,
                then: Vec::new(),
            };
            let result = match job {
                Job::Evaluate { ply, lines, .. } => {
                    let branches = lines.iter().map(|(branch, _)| {
                        let lead =
                            if branch.board.to_string() == good_board(ply).to_string() { 500 } else { -500 };
                        let centipawns = if lines.len() > 1 && good_board(ply) > 0 { lead } else { 0 };
                        BranchEvaluation {
                            branch: branch.id,
                            centipawns,
                            mate: None,
                            chances: 0.5,
                            best: String::new(),
                        }
                    });
                    let (branches, expected) = (branches.collect(), BySide::default());
                    EngineResult::Evaluated(Evaluation { step, ply, branches, expected, by: ENGINE })
                }
                Job::Check(_) => {
                    let board = self.room.world.game(id).game.state().branches[0].board;
                    let bad = self.bad.iter().filter(|(at, _)| *at == ply);
                    let checked = bad.map(|(_, san)| CheckedMove {
                        played: scored(board, san.clone()),
                        best: scored(board, "?".into()),
                    });
                    EngineResult::Checked(ENGINE, checked.collect())
                }
                Job::Compare(moves) => EngineResult::Compared(
                    ENGINE,
                    moves.into_iter().map(|(board, _, san)| scored(board, san)).collect(),
                ),
            };
            plan.note(step, result.clone());
            self.room.world.run(&Command::Game(id, GameCommand::EngineResult(seqs[step], result))).unwrap();
        }
    }

    fn read(&self, token: &str) -> Result<Debrief, Problem> {
        self.room.world.debrief(self.room.id, token)
    }

    /// White's own, after Black has resigned.
    fn debrief(&mut self) -> Value {
        self.room.world.act(self.room.id, &self.room.black, &json!({"type": "resign"})).ok();
        self.run_engine();
        let debrief = self.read(&self.room.members[0]).unwrap();
        assert_eq!(debrief.engine, EngineWork::Done);
        shown(&debrief.teams[0])
    }

    /// Each finding's kind, and whom it names.
    fn findings(mut self) -> Vec<String> {
        let debrief = self.debrief();
        let brief = debrief["findings"].as_array().unwrap().iter().map(|finding| {
            assert!(!finding["turns"].as_array().unwrap().is_empty());
            let words = [&finding["kind"], &finding["sender"], &finding["member"], &finding["members"][0]];
            Vec::from_iter(words.into_iter().filter_map(Value::as_str)).join(" ")
        });
        brief.collect()
    }
}

fn fair(script: &mut Script, turn: usize, choices: &[String; 3]) {
    script.debate(choices, turn % 3, 20, json!({}));
}

fn deaf(script: &mut Script, turn: usize, choices: &[String; 3]) {
    if turn % 4 == 1 {
        script.spoil(&choices[0]);
        script.spoil(&choices[2]);
        script.room.act(1, &json!({"type": "chat", "text": "ANA, Cy's banana is wrong"})).unwrap();
    }
    script.debate(choices, 0, 20, json!({}));
}

#[test]
fn a_captain_who_listens_and_one_who_never_does_get_different_debriefs() {
    assert_eq!(Script::with_a_captain().play(fair).findings(), ["listened Ana", "many_voices"]);
    let mut script = Script::with_a_captain().play(deaf);
    let debrief = script.debrief();
    assert_eq!(
        debrief["findings"][1],
        json!({"kind": "right_and_overruled", "member": "Bo", "times": 3, "cost": 7.53, "turns": [3, 11, 19]})
    );
    let point = &debrief["turning_points"][0];
    assert_eq!(
        (&point["turn"], &point["marked"]["mark"], &point["proposals"][1]["by"]),
        (&json!(3), &json!("??"), &json!("Bo"))
    );
    assert_eq!(point["chat"], json!([{"name": "Bo", "text": "ANA, Cy's banana is wrong"}]));
    assert_eq!(
        script.findings(),
        ["decided_alone Ana", "right_and_overruled Bo", "never_heard Bo", "never_heard Cy"]
    );
}

#[test]
fn teams_that_choose_by_lot_are_accused_of_nothing() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let script = Script::with_a_captain().play(|script, _, choices| {
            script.debate(choices, random.usize(..3), random.u64(5..60), json!({}));
        });
        let findings = script.findings();
        assert!(
            findings.iter().all(|found| ["listened Ana", "many_voices"].contains(&found.as_str())),
            "seed {seed}: {findings:?}"
        );
    }
    let aloud = Script::with_a_captain().play(|script, _, [first, ..]| script.send(first, json!({})));
    assert_eq!(aloud.findings(), [""; 0]);
}

#[test]
fn a_captain_who_proposes_first_and_has_the_majority_has_not_decided_alone() {
    let mut script = Script::with_a_captain();
    let eve = join(&mut script.room.world, script.room.id, &script.room.invites.white, "Eve").unwrap();
    script.room.members.push(eve);
    let script = script.play(|script, _, choices| {
        (0..4).for_each(|member| script.room.vote(member, 1, &choices[usize::from(member == 3)]));
        script.send(&choices[0], json!({}));
    });
    assert_eq!(script.findings()[0], "listened Ana");
}

#[test]
fn a_few_turns_are_not_evidence() {
    let script = Script::with_a_captain().play(|script, turn, choices| match turn {
        0..4 => deaf(script, turn, choices),
        _ => script.send(&choices[0], json!({})),
    });
    assert_eq!(script.findings(), [""; 0]);
}

#[test]
fn one_voice_the_unheard_and_the_silent_are_named_but_not_a_latecomer() {
    let script = Script::with_a_captain().play(|script, _, choices| script.debate(choices, 1, 20, json!({})));
    assert_eq!(script.findings(), ["listened Ana", "one_voice Bo", "never_heard Ana", "never_heard Cy"]);
    let mut script = Script::with_a_captain().play(|script, turn, choices| {
        if turn == TURNS - 2 {
            join(&mut script.room.world, script.room.id, &script.room.invites.white, "Eve").unwrap();
        }
        script.room.vote(1, 1, &choices[1]);
        script.send(&choices[turn % 2], json!({}));
    });
    assert_eq!(script.debrief()["findings"][0]["members"], json!(["Cy"]));
    assert_eq!(script.findings(), ["silent Cy"]);
}

#[test]
fn to_second_the_captain_blind_is_not_to_have_ones_idea_adopted() {
    let script = Script::new(&json!({"mode": "vote", "blind": true}), &json!({"settings": {"boards": 1}}));
    let script = script.play(|script, turn, choices| {
        (0..3).for_each(|member| script.room.vote(member, 1, &choices[usize::from(member == 1 && turn > 0)]));
        script.room.decide(0, &json!({"do": "open_vote"}));
        script.send(&choices[0], json!({}));
    });
    assert_eq!(script.findings(), ["never_heard Bo", "talk_was_neutral"]);
}

#[test]
fn talk_is_weighed_against_the_blind_vote() {
    for (spoiled, expected) in [(0, "talk_helped"), (1, "talk_hurt"), (2, "talk_was_neutral")] {
        let script =
            Script::new(&json!({"mode": "vote", "blind": true}), &json!({"settings": {"boards": 1}}));
        let script = script.play(|script, turn, choices| {
            (0..3).for_each(|member| script.room.vote(member, 1, &choices[usize::from(member == turn % 3)]));
            let outcome = usize::from(turn % 4 == 0);
            if outcome == 1 {
                script.spoil(&choices[spoiled]);
            }
            (0..3).for_each(|member| script.room.vote(member, 1, &choices[outcome]));
            script.room.decide(0, &json!({"do": "open_vote"}));
            script.send(&choices[outcome], json!({}));
        });
        assert_eq!(script.findings(), ["many_voices", expected]);
    }
}

#[test]
fn where_the_time_went_is_named() {
    let with_times = |seconds: fn(usize) -> u64, errs: fn(usize) -> bool| {
        let script = Script::with_a_captain().play(|script, turn, choices| {
            choices.iter().filter(|_| errs(turn)).for_each(|san| script.spoil(san));
            script.debate(choices, turn % 3, seconds(turn), json!({}));
        });
        script.findings().split_off(2)
    };
    assert_eq!(with_times(|turn| if turn % 6 == 5 { 200 } else { 10 }, |_| false), ["time_went_to_a_few"]);
    assert_eq!(with_times(|turn| if turn % 4 == 1 { 3 } else { 30 }, |turn| turn % 4 == 1), ["rushed"]);
    assert_eq!(with_times(|_| 30, |turn| turn % 4 == 1), [""; 0]);

    let script = Script::new(&json!({}), &json!({"clock": {"per_turn_s": 30}}));
    let script = script.play(|script, turn, [first, ..]| {
        script.room.decide(0, &json!({"do": "draft", "to": {"moves": {"1": first}}}));
        if turn % 2 == 0 { script.send(first, json!({})) } else { script.room.world.wait(30_000) }
    });
    assert_eq!(script.findings(), ["time_ran_out"]);
}

#[test]
fn how_the_team_spread_its_risk_is_named() {
    let free_boards = || Script::new(&json!({}), &json!({"settings": {"chips": 40}}));
    let split = |choices: &[String; 3]| json!({"split": {"board": 1, "move": choices[2], "rating": 15}});
    assert_eq!(free_boards().play(fair).findings().split_off(2), ["never_branched"]);
    let branching = free_boards().play(|script, turn, choices| {
        script.debate(choices, turn % 2, 20, if turn < 2 { split(choices) } else { json!({}) });
    });
    assert!(branching.findings().contains(&"branched_on_disputes".into()));

    let passing = |pass: Value, good_board: fn(u32) -> usize| {
        let script = Script { good_board, ..free_boards() }.play(|script, turn, choices| {
            script.send(&choices[0], if turn == 0 { split(choices) } else { json!({"pass": pass}) });
        });
        script.findings()
    };
    assert_eq!(passing(json!({"from": 1, "to": 2}), |_| 2), ["chips_moved_well"]);
    assert_eq!(passing(json!({"from": 1, "to": 2}), |_| 1), ["chips_moved_badly"]);
    assert_eq!(passing(Value::Null, |ply| 1 + ply as usize / 8 % 2), ["chips_left_standing"]);
    assert_eq!(passing(Value::Null, |_| 0), [""; 0]);
    assert_eq!(passing(Value::Null, |_| 1), [""; 0]);
}

#[test]
fn the_arbiter_gets_no_name_until_most_of_the_team_agree() {
    let mut script = Script::with_a_captain().play(deaf);
    script.debrief();
    let named = |script: &Script| {
        let text = shown(script.read(&script.room.world.organiser).unwrap()).to_string();
        let words: BTreeSet<String> =
            text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect();
        assert!(words.contains("banana"));
        ["ana", "bo", "cy", "dara"].map(|name| words.contains(name))
    };
    let allow = |allowed| json!({"type": "allow_names", "allowed": allowed});
    script.room.act(0, &allow(true)).unwrap();
    script.room.act(0, &allow(true)).unwrap();
    assert_eq!(named(&script), [false; 4]);
    script.room.act(2, &allow(true)).unwrap();
    script.room.world.restart_after(0);
    assert_eq!(named(&script), [true, true, true, false]);
    script.room.act(2, &allow(false)).unwrap();
    assert_eq!(named(&script), [false; 4]);
}

#[test]
fn in_a_pause_nobody_gets_anything_from_the_engine() {
    let mut script = Script::with_a_captain().play(deaf);
    assert_eq!(script.read(&script.room.members[1]).unwrap_err(), Problem::DebriefComesLater);
    script.room.world.rule(script.room.id, &json!({"do": "pause"})).unwrap();
    let read = |script: &Script| {
        [&script.room.members[1], &script.room.world.organiser]
            .map(|token| shown(script.read(token).unwrap()))
    };
    let before = read(&script);
    script.run_engine();
    assert_eq!(read(&script), before);
    let team = &before[0]["teams"][0];
    assert_eq!(
        (&before[0]["engine"]["state"], &team["findings"][0]["kind"]),
        (&json!("after_game"), &json!("decided_alone"))
    );
    assert_eq!(team["turning_points"].as_array().unwrap().len(), 3);
}
