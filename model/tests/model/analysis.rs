//! A team's analysis follows positions, and is sent step by step.

use std::collections::BTreeMap;

use branchess_model::view;
use branchess_protocol::{AnalysisBoard, Assessment, Message, Problem, SeatId};
use branchess_rules::{Line, Side};
use serde_json::{Value, json};
use shakmaty::Position;

use crate::{room::Room, world::shown};

type Moves = BTreeMap<Vec<String>, (SeatId, Option<Assessment>)>;

fn moves_of(board: &AnalysisBoard) -> Moves {
    let mut lines: Vec<Vec<String>> = Vec::new();
    for node in &board.nodes {
        let before = node.parent.map(|parent| lines[parent].clone()).unwrap_or_default();
        lines.push([before, vec![node.san.clone()]].concat());
    }
    lines.into_iter().zip(board.nodes.iter().map(|node| (node.by, node.assessment))).collect()
}

impl Room {
    pub(crate) fn boards(&self) -> Vec<AnalysisBoard> {
        view::room::analysis(self.world.scope(self.id), Side::White)
    }

    pub(crate) fn study(&mut self, member: usize, step: &Value) -> Result<(), Problem> {
        self.act(member, &json!({"type": "study", "step": step}))
    }

    /// With a branch as it stands.
    pub(crate) fn load(&mut self, board: u8, branch: u32) {
        let spot = json!({"branch": branch, "ply": self.ply()});
        self.study(0, &json!({"do": "load", "board": board, "spot": spot})).unwrap();
    }

    pub(crate) fn step(&mut self, member: usize, step: &str, board: u8, line: &str) -> Result<(), Problem> {
        let fen = self.boards().into_iter().find(|shown| shown.board == board).unwrap().root.fen;
        let at = json!({"board": board, "fen": fen, "line": Vec::from_iter(line.split_whitespace())});
        let assessment = (step == "assess").then(|| ("assessment".to_owned(), json!("=")));
        let fields = [("do".to_owned(), json!(step)), ("at".to_owned(), at)];
        self.study(member, &fields.into_iter().chain(assessment).collect())
    }

    /// A few moves from a board's root. Only a few of each position's are chosen from, so that lines meet.
    pub(crate) fn random_line(&self, board: u8, random: &mut fastrand::Rng) -> String {
        let root = self.boards().into_iter().find(|shown| shown.board == board).unwrap().root;
        let mut line = Line::from_fen(&root.fen).unwrap();
        let moves =
            (0..random.usize(1..5)).map(|_| line.play(line.position().legal_moves()[random.usize(..2)]).0);
        moves.collect::<Vec<_>>().join(" ")
    }

    /// Each move of a board, with the line that leads to it.
    pub(crate) fn lines(&self, board: u8) -> Vec<String> {
        let shown = self.boards().into_iter().find(|shown| shown.board == board).unwrap();
        moves_of(&shown).keys().map(|line| line.join(" ")).collect()
    }
}

#[test]
fn lines_follow_their_positions_to_each_child_of_a_branching() {
    let mut room = Room::new("captain");
    room.play(&["e4"]);
    room.load(1, 1);
    room.step(1, "explore", 1, "e5 Nf3").unwrap();
    room.step(2, "explore", 1, "c5 c3 d5").unwrap();
    room.step(2, "explore", 1, "d5 exd5").unwrap();
    room.send(&json!({"moves": {"1": "e5"}, "split": {"board": 1, "move": "c5", "rating": 4}}));

    room.load(1, 2);
    assert_eq!((room.lines(1), room.lines(2)), (vec!["Nf3".into()], vec!["c3".into(), "c3 d5".into()]));
    room.load(1, 3);
    room.load(3, 2);
    assert_eq!((room.lines(1), room.lines(3)), (room.lines(2), vec!["Nf3".into()]));
    room.study(0, &json!({"do": "load", "board": 1, "spot": {"branch": 1, "ply": 1}})).unwrap();
    assert!(room.lines(1).contains(&"d5 exd5".into()));
}

#[test]
fn after_a_takeback_the_lines_hang_under_the_move_that_was_taken_back() {
    let mut room = Room::new("captain");
    room.play(&["e4", "e5"]);
    room.load(1, 1);
    room.step(1, "explore", 1, "Nf3 Nc6").unwrap();
    room.world.rule(room.id, &json!({"do": "take_back", "seq": 2})).unwrap();
    room.load(1, 1);
    assert_eq!(room.lines(1), ["e5", "e5 Nf3", "e5 Nf3 Nc6"]);
}

#[test]
fn a_deletion_is_undone_by_whoever_made_it_with_authors_and_assessments() {
    let mut room = Room::new("captain");
    room.load(1, 1);
    room.step(0, "explore", 1, "e4").unwrap();
    room.step(1, "explore", 1, "e4 c5 Nf3").unwrap();
    room.step(1, "assess", 1, "e4 c5").unwrap();
    let before = moves_of(&room.boards()[0]);
    room.step(0, "prune", 1, "e4").unwrap();
    room.study(1, &json!({"do": "restore"})).unwrap();
    room.step(0, "explore", 1, "e4").unwrap();
    assert_eq!(room.lines(1), ["e4"]);

    room.world.restart_after(0);
    room.study(0, &json!({"do": "restore"})).unwrap();
    assert_eq!(moves_of(&room.boards()[0]), before);
}

#[test]
fn a_step_that_changes_nothing_is_not_stored_and_a_full_board_takes_no_more() {
    let mut room = Room::new("captain");
    room.load(1, 1);
    room.step(0, "explore", 1, "e4 e5").unwrap();
    let stored = room.world.stored_entries();
    room.load(1, 1);
    room.step(1, "explore", 1, "e4").unwrap();
    assert_eq!(room.world.stored_entries(), stored);

    let firsts = ["a3", "b3", "c3", "d3", "e3"];
    let fill = |first: &str| {
        format!("{first} {}", "Nf6 Nf3 Ng8 Ng1 ".repeat(25)).rsplitn(3, ' ').last().unwrap().to_owned()
    };
    let outcomes = firsts.map(|first| room.step(0, "explore", 1, &fill(first)));
    assert_eq!(outcomes[3..], [Ok(()), Err(Problem::AnalysisIsFull { most: 500 })]);
}

#[test]
fn the_changes_that_are_sent_bring_a_reader_to_the_same_boards() {
    let (mut room, mut random) = (Room::new("captain"), fastrand::Rng::with_seed(2005));
    room.load(1, 1);
    room.load(2, 1);
    let mut reader: BTreeMap<u8, Moves> =
        room.boards().iter().map(|board| (board.board, Moves::new())).collect();
    for _ in 0..300 {
        let (before, board, member) = (room.boards(), random.u8(1..=2), random.usize(..3));
        match random.choice(["explore", "explore", "explore", "assess", "prune", "restore"]).unwrap() {
            "restore" => room.study(member, &json!({"do": "restore"})).unwrap(),
            step => drop(room.step(member, step, board, &room.random_line(board, &mut random))),
        }
        for message in view::analysis::changes(&before, &room.boards()) {
            match message {
                Message::Analysis(board) => drop(reader.insert(board.board, moves_of(&board))),
                Message::AnalysisChange(change) => {
                    let moves = reader.get_mut(&change.board).unwrap();
                    moves.retain(|line, _| !change.removed.iter().any(|removed| line.starts_with(removed)));
                    moves.extend(change.moves.into_iter().map(|one| (one.line, (one.by, one.assessment))));
                }
                other => panic!("{other:?}"),
            }
        }
        assert!(room.boards().iter().all(|board| reader[&board.board] == moves_of(board)));
    }

    let before = room.boards();
    room.step(1, "explore", 1, "h4").unwrap();
    let change = shown(&view::analysis::changes(&before, &room.boards())[0]);
    assert_eq!((&change["removed"], &change["moves"].as_array().unwrap().len()), (&json!([]), &1));
}
