use branchess_protocol::{ErrorCode, Procedure};
use branchess_rules::{Entry, Record, Side, json};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use super::*;
use crate::{
    store::{Fold, Stamp, Stamped},
    team::RoomFact,
};

const KEY: TurnKey = TurnKey { ply: 2, era: 0 };

/// White's room, with members numbered from 0, the captain. Boards 1 to 3 hold 4, 4 and 2 chips, and Black has
/// offered a draw on board 2.
struct Meeting {
    room: Room,
    game: Game,
    members: u32,
    away: Vec<u32>,
    first_hand: Option<Vec<SeatId>>,
    now: Millis,
}

impl Meeting {
    fn new(mode: Mode, members: u32) -> Meeting {
        let record = json!({"format": 1, "settings": {"boards": 4}, "log": [
            {"turn": {"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}}},
            {"turn": {"moves": {"1": "e5", "2": "d5"}, "split": {"board": 1, "move": "c5", "rating": 2}, "offer_draw": [2]}}]});
        let room = Room::new(Side::White, Procedure { mode, ..Procedure::default() });
        Meeting {
            room,
            game: Record::replay(&record.to_string()).unwrap(),
            members,
            away: Vec::new(),
            first_hand: None,
            now: 0,
        }
    }

    fn council(&self) -> Council<'_> {
        let members: Vec<SeatId> = (0..self.members).map(SeatId).collect();
        let present = members.iter().copied().filter(|seat| !self.away.contains(&seat.0)).collect();
        let team = Team {
            members,
            present,
            first_hand: self.first_hand.clone(),
            captain: Some(SeatId(0)),
            deputy: None,
        };
        Council::new(&self.room, &self.game, KEY, team, Some(Timing { began: 0, last_chance: Some(500_000) }))
    }

    fn note(&mut self, fact: RoundFact) {
        let stamp = Stamp { at: 0, uptime: self.now, by: None };
        self.room.apply(&Stamped { stamp, fact: RoomFact::Round(KEY, fact) }).unwrap();
    }

    fn step(&mut self, seat: u32, step: &Value) -> Result<(), ErrorCode> {
        let step = json::from_str(&step.to_string()).unwrap();
        let fact = self.council().decide(SeatId(seat), step).map_err(|problem| problem.code)?;
        self.note(fact);
        Ok(())
    }

    fn vote(&mut self, seats: &[u32], idea: &Value) {
        seats.iter().for_each(|&seat| self.step(seat, &json!({"do": "propose", "idea": idea})).unwrap());
    }

    fn draft(&self) -> Value {
        json!(self.council().draft())
    }

    /// Lets time pass with nobody doing anything, and returns the turn that goes, if one does, and when.
    fn wait(&mut self) -> Option<(Millis, Value)> {
        loop {
            let (at, chore) = self.council().next_chore()?;
            self.now = self.now.max(at);
            match chore {
                Chore::Note(fact) => self.note(fact),
                Chore::Send(turn, _) => return Some((self.now, json!(turn))),
            }
        }
    }
}

fn a_move(board: u8, san: &str) -> Value {
    json!({"kind": "move", "board": board, "move": san})
}

const FORBIDDEN: Result<(), ErrorCode> = Err(ErrorCode::Fault(Fault::Forbidden));

#[test]
fn a_move_needs_a_plurality_and_ties_go_to_the_captain_then_to_the_earliest() {
    let mut meeting = Meeting::new(Mode::Vote, 5);
    meeting.vote(&[1], &a_move(1, "f4"));
    meeting.vote(&[2], &a_move(1, "Nf3"));
    assert_eq!(meeting.draft(), json!({"moves": {"1": "f4"}}));
    meeting.vote(&[0], &a_move(1, "Bc4"));
    assert_eq!(meeting.draft(), json!({"moves": {"1": "Bc4"}}));
    meeting.vote(&[1], &a_move(1, "g1f3"));
    assert_eq!(meeting.draft(), json!({"moves": {"1": "Nf3"}}));
    assert_eq!(meeting.council().view().proposals.len(), 2);
}

#[test]
fn chips_and_draws_need_a_majority_and_resigning_two_thirds() {
    let mut meeting = Meeting::new(Mode::Vote, 5);
    let ideas = [
        json!({"kind": "draw", "board": 2}),
        json!({"kind": "split", "board": 1, "first": "Nf3", "second": "f4", "rating": 1}),
        json!({"kind": "resign", "board": 3}),
    ];
    let mut drafts = Vec::new();
    for voters in [&[1, 2][..], &[3], &[4]] {
        ideas.iter().for_each(|idea| meeting.vote(voters, idea));
        let draft = meeting.council().draft();
        drafts.push([!draft.draw.is_empty(), draft.split.is_some(), !draft.resign.is_empty()]);
    }
    assert_eq!(drafts, [[false, false, false], [true, true, false], [true, true, true]]);
}

#[test]
fn members_who_are_away_do_not_block_a_majority() {
    let mut meeting = Meeting::new(Mode::Vote, 5);
    meeting.vote(&[0, 1], &json!({"kind": "pass", "from": 1, "to": 2}));
    meeting.away = vec![1, 3, 4];
    assert_eq!(meeting.draft(), json!({"pass": {"from": 1, "to": 2}}));
}

#[test]
fn a_vote_about_a_board_never_passes_to_the_branch_that_takes_it_over() {
    let mut meeting = Meeting::new(Mode::Vote, 1);
    meeting.vote(&[0], &json!({"kind": "pass", "from": 1, "to": 2}));
    meeting.vote(&[0], &json!({"kind": "offer_draw", "board": 2}));
    meeting.vote(&[0], &json!({"kind": "draw", "board": 2}));
    meeting.vote(&[0], &json!({"kind": "split", "board": 1, "first": "Nf3", "second": "f4", "rating": 1}));
    let split = json!({"board": 1, "move": "f4", "rating": 1});
    assert_eq!(meeting.draft(), json!({"moves": {"1": "Nf3"}, "split": split, "draw": [2]}));
}

#[test]
fn a_split_vote_is_offered_as_a_branching_with_chips_in_proportion() {
    let mut meeting = Meeting::new(Mode::Captain, 4);
    meeting.vote(&[3], &a_move(1, "f4"));
    assert_eq!(meeting.council().view().branchings, []);
    meeting.vote(&[0, 1, 2], &a_move(1, "Nf3"));
    let offer =
        |rating| json!([{"kind": "split", "board": 1, "first": "Nf3", "second": "f4", "rating": rating}]);
    assert_eq!(json!(meeting.council().view().branchings), offer(1));
    meeting.vote(&[2], &a_move(1, "f4"));
    assert_eq!(json!(meeting.council().view().branchings), offer(2));
}

#[test]
fn nothing_goes_until_the_vote_has_been_opened_has_closed_and_has_a_move_for_every_board() {
    let mut meeting = Meeting::new(Mode::Vote, 2);
    meeting.vote(&[0, 1], &a_move(1, "Nf3"));
    meeting.vote(&[1], &a_move(2, "c4"));
    assert_eq!(meeting.wait(), None);
    assert_eq!(meeting.step(1, &json!({"do": "open_vote"})), FORBIDDEN);

    meeting.room.procedure.discussion_s = Some(60);
    assert_eq!(meeting.wait(), None);
    assert_eq!(meeting.council().view().vote_closes_at, Some(90_000));

    meeting.now = 100_000;
    meeting.vote(&[1], &a_move(3, "c3"));
    assert_eq!(meeting.wait(), Some((103_000, json!({"moves": {"1": "Nf3", "2": "c4", "3": "c3"}}))));
}

#[test]
fn in_boards_mode_each_drafts_their_own_and_the_turn_goes_when_all_are_ready() {
    let mut meeting = Meeting::new(Mode::Boards, 2);
    assert_eq!(
        json!(meeting.council().posts()),
        json!([{"board": 1, "seats": [0]}, {"board": 2, "seats": [1]}, {"board": 3, "seats": [0]}])
    );
    let draft = |to: Value| json!({"do": "draft", "from": {}, "to": to});
    assert_eq!(meeting.step(1, &draft(json!({"moves": {"1": "Nf3"}}))), FORBIDDEN);
    assert_eq!(meeting.step(1, &draft(json!({"pass": {"from": 1, "to": 2}}))), FORBIDDEN);
    meeting.step(1, &draft(json!({"moves": {"2": "h4"}}))).unwrap();
    meeting.step(1, &json!({"do": "ready", "ready": true})).unwrap();
    meeting.step(0, &draft(json!({"moves": {"1": "Nf3", "2": "c4", "3": "c3"}}))).unwrap();
    assert_eq!(meeting.wait(), None);

    meeting.step(0, &json!({"do": "ready", "ready": true})).unwrap();
    assert_eq!(meeting.wait(), Some((3_000, json!({"moves": {"1": "Nf3", "2": "c4", "3": "c3"}}))));
    meeting.step(1, &json!({"do": "ready", "ready": false})).unwrap();
    assert_eq!(meeting.wait(), None);
}

#[test]
fn a_node_that_is_unsure_who_is_present_leaves_the_countdown_to_those_who_know() {
    let mut meeting = Meeting::new(Mode::Boards, 2);
    meeting.step(0, &json!({"do": "draft", "to": {"moves": {"1": "Nf3", "2": "c4", "3": "c3"}}})).unwrap();
    meeting.step(0, &json!({"do": "ready", "ready": true})).unwrap();
    (meeting.away, meeting.first_hand) = (vec![1], Some(Vec::new()));
    assert!(meeting.council().next_chore().is_none());

    meeting.note(RoundFact::Countdown(true));
    meeting.away.clear();
    assert!(matches!(meeting.council().next_chore(), Some((3_000, Chore::Send(..)))));
    meeting.first_hand = Some(vec![SeatId(1)]);
    assert_eq!(meeting.wait(), None);
}

#[test]
fn a_deputy_leads_and_takes_the_boards_of_those_who_are_away() {
    let mut meeting = Meeting::new(Mode::Boards, 3);
    assert!(meeting.council().may_send(SeatId(2)).is_err());
    meeting.away = vec![0, 1];
    assert!(meeting.council().may_send(SeatId(2)).is_ok());
    assert!(meeting.council().posts().iter().all(|post| post.seats.contains(&SeatId(2))));
}

#[test]
fn two_people_drafting_at_once_keep_each_others_changes() {
    let mut meeting = Meeting::new(Mode::Anyone, 2);
    let seen = json!({"moves": {"1": "Nf3"}});
    meeting.step(0, &json!({"do": "draft", "to": seen})).unwrap();
    meeting.step(0, &json!({"do": "draft", "from": seen, "to": {"moves": {"1": "Bc4"}}})).unwrap();
    meeting
        .step(1, &json!({"do": "draft", "from": seen, "to": {"moves": {"1": "Nf3", "2": "c2c4"}}}))
        .unwrap();
    assert_eq!(meeting.draft(), json!({"moves": {"1": "Bc4", "2": "c4"}}));
}

#[test]
fn before_the_flag_the_draft_goes_with_its_gaps_filled() {
    let mut meeting = Meeting::new(Mode::Captain, 3);
    meeting.step(0, &json!({"do": "draft", "to": {"moves": {"1": "Nf3"}}})).unwrap();
    meeting.vote(&[1, 2], &a_move(1, "f4"));
    meeting.vote(&[1], &a_move(2, "c4"));
    assert_eq!(meeting.wait(), None);
    meeting.room.procedure.beat_the_flag = true;
    let turn = json!({"moves": {"1": "Nf3", "2": "c4", "3": "a3"}});
    assert_eq!(json!(meeting.council().view().rescue), json!({"at": 500_000, "turn": turn}));
    assert_eq!(meeting.wait(), Some((500_000, turn)));
}

fn any_idea() -> impl Strategy<Value = Value> {
    let board = || 1..=4u8;
    let san = || prop::sample::select(vec!["Nf3", "g1f3", "c4", "Nc3", "Qh5", "a3"]);
    prop_oneof![
        6 => (board(), san()).prop_map(|(board, san)| a_move(board, san)),
        3 => (board(), san(), san(), 1..4).prop_map(|(b, f, s, r)| json!({"kind": "split", "board": b, "first": f, "second": s, "rating": r})),
        3 => (board(), board(), 2..=4).prop_map(|(b, to, n)| json!({"kind": "select", "board": b, "to": {to.to_string(): n}})),
        3 => (board(), board()).prop_map(|(from, to)| json!({"kind": "pass", "from": from, "to": to})),
        4 => (prop::sample::select(vec!["draw", "offer_draw", "resign"]), board()).prop_map(|(k, b)| json!({"kind": k, "board": b})),
        1 => Just(json!({"kind": "resign_game"})),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(2005), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_the_votes_the_turn_is_legal(
        members in 1..=4u32,
        votes in vec((vec(0..4u32, 1..4), any_idea()), 0..14),
        ruling in prop::option::of(1..=3),
    ) {
        let mut meeting = Meeting::new(Mode::Vote, members);
        for (seats, idea) in &votes {
            for seat in seats {
                meeting.step(seat % members, &json!({"do": "propose", "idea": idea})).ok();
            }
        }
        if let Some(board) = ruling {
            let entry = json!({"adjudication": {"board": board, "result": "1-0"}});
            meeting.game.play(&json::from_str::<Entry>(&entry.to_string())?)?;
        }

        let council = meeting.council();
        let (shown, sent) = (council.draft(), council.filled());
        meeting.game.spell(&sent)?;
        prop_assert!(draft::ideas(&shown).iter().all(|idea| draft::ideas(&sent).contains(idea)));
        if draft::gaps(&meeting.game, &shown).is_empty() {
            prop_assert_eq!(meeting.game.spell(&shown)?, sent);
        }
    }
}
