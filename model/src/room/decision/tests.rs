use branchess_protocol::{ErrorCode, Fault, Procedure};
use branchess_rules::{Entry, Record, Side, json};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use super::*;
use crate::{
    log::{Fold, Stamp},
    room::RoomFact,
};

const KEY: TurnKey = TurnKey { ply: 2, last_takeback: 0 };

/// White's room, with members numbered from 0, the captain. Boards 1 to 3 hold 4, 4 and 2 chips, and Black has
/// offered a draw on board 2.
struct Team {
    room: Room,
    game: Game,
    members: u32,
    away: Vec<u32>,
    first_hand: Option<Vec<SeatId>>,
    now: Millis,
}

impl Team {
    fn new(mode: Mode, members: u32) -> Team {
        let record = json!({"format": 1, "settings": {"boards": 4}, "log": [
            {"turn": {"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 4}}},
            {"turn": {"moves": {"1": "e5", "2": "d5"}, "split": {"board": 1, "move": "c5", "rating": 2}, "offer_draw": [2]}}]});
        let room = Room::new(Side::White, Procedure { mode, ..Procedure::default() });
        Team {
            room,
            game: Record::replay(&record.to_string()).unwrap(),
            members,
            away: Vec::new(),
            first_hand: None,
            now: 0,
        }
    }

    fn decision(&self) -> TurnDecision<'_> {
        let members: Vec<SeatId> = (0..self.members).map(SeatId).collect();
        let present = members.iter().copied().filter(|seat| !self.away.contains(&seat.0)).collect();
        let lineup = Lineup {
            members,
            present,
            first_hand: self.first_hand.clone(),
            captain: Some(SeatId(0)),
            deputy: None,
        };
        TurnDecision::new(
            &self.room,
            &self.game,
            KEY,
            lineup,
            Some(Timing { began: 0, deadline: Some(Deadline::LastChance(500_000)), slow_turn: None }),
        )
    }

    fn note(&mut self, fact: WorkFact) {
        let stamp = Stamp { at: 0, uptime: self.now, by: None };
        self.room.apply(stamp, RoomFact::Work(KEY, fact)).unwrap();
    }

    fn step(&mut self, seat: u32, step: &Value) -> Result<(), ErrorCode> {
        let step = json::from_str(&step.to_string()).unwrap();
        let fact = self.decision().decide(SeatId(seat), step).map_err(|problem| problem.code())?;
        self.note(fact);
        Ok(())
    }

    fn vote(&mut self, seats: &[u32], idea: &Value) {
        seats.iter().for_each(|&seat| self.step(seat, &json!({"do": "propose", "idea": idea})).unwrap());
    }

    fn draft(&self) -> Value {
        json!(self.decision().draft())
    }

    /// Lets time pass with nobody doing anything, and returns the turn that goes, if one does, and when.
    fn wait(&mut self) -> Option<(Millis, Value)> {
        loop {
            let (at, action) = self.decision().next_action()?;
            self.now = self.now.max(at);
            match action {
                TimedAction::Note(fact) => self.note(fact),
                TimedAction::Send(turn) => return Some((self.now, json!(turn))),
                TimedAction::BeatTheFlag => return Some((self.now, json!(self.decision().filled().0))),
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
    let mut team = Team::new(Mode::Vote, 5);
    team.vote(&[1], &a_move(1, "f4"));
    team.vote(&[2], &a_move(1, "Nf3"));
    assert_eq!(team.draft(), json!({"moves": {"1": "f4"}}));
    team.vote(&[0], &a_move(1, "Bc4"));
    assert_eq!(team.draft(), json!({"moves": {"1": "Bc4"}}));
    team.vote(&[1], &a_move(1, "g1f3"));
    assert_eq!(team.draft(), json!({"moves": {"1": "Nf3"}}));
    assert_eq!(team.decision().view().proposals.len(), 2);
}

#[test]
fn chips_and_draws_need_a_majority_and_resigning_two_thirds() {
    let mut team = Team::new(Mode::Vote, 5);
    let ideas = [
        json!({"kind": "draw", "board": 2}),
        json!({"kind": "split", "board": 1, "first": "Nf3", "second": "f4", "rating": 1}),
        json!({"kind": "resign", "board": 3}),
    ];
    let mut drafts = Vec::new();
    for voters in [&[1, 2][..], &[3], &[4]] {
        ideas.iter().for_each(|idea| team.vote(voters, idea));
        let draft = team.decision().draft();
        drafts.push([!draft.draw.is_empty(), draft.split.is_some(), !draft.resign.is_empty()]);
    }
    assert_eq!(drafts, [[false, false, false], [true, true, false], [true, true, true]]);
}

#[test]
fn members_who_are_away_do_not_block_a_majority() {
    let mut team = Team::new(Mode::Vote, 5);
    team.vote(&[0, 1], &json!({"kind": "pass", "from": 1, "to": 2}));
    team.away = vec![1, 3, 4];
    assert_eq!(team.draft(), json!({"pass": {"from": 1, "to": 2}}));
}

#[test]
fn a_vote_about_a_board_never_passes_to_the_branch_that_takes_it_over() {
    let mut team = Team::new(Mode::Vote, 1);
    team.vote(&[0], &json!({"kind": "pass", "from": 1, "to": 2}));
    team.vote(&[0], &json!({"kind": "offer_draw", "board": 2}));
    team.vote(&[0], &json!({"kind": "draw", "board": 2}));
    team.vote(&[0], &json!({"kind": "split", "board": 1, "first": "Nf3", "second": "f4", "rating": 1}));
    let split = json!({"board": 1, "move": "f4", "rating": 1});
    assert_eq!(team.draft(), json!({"moves": {"1": "Nf3"}, "split": split, "draw": [2]}));
}

#[test]
fn a_split_vote_is_offered_as_a_branching_with_chips_in_proportion() {
    let mut team = Team::new(Mode::Captain, 4);
    team.vote(&[3], &a_move(1, "f4"));
    assert_eq!(team.decision().view().branchings, []);
    team.vote(&[0, 1, 2], &a_move(1, "Nf3"));
    let offer =
        |rating| json!([{"kind": "split", "board": 1, "first": "Nf3", "second": "f4", "rating": rating}]);
    assert_eq!(json!(team.decision().view().branchings), offer(1));
    team.vote(&[2], &a_move(1, "f4"));
    assert_eq!(json!(team.decision().view().branchings), offer(2));
}

#[test]
fn nothing_goes_until_the_vote_has_been_opened_has_closed_and_has_a_move_for_every_board() {
    let mut team = Team::new(Mode::Vote, 2);
    team.vote(&[0, 1], &a_move(1, "Nf3"));
    team.vote(&[1], &a_move(2, "c4"));
    assert_eq!(team.wait(), None);
    assert_eq!(team.step(1, &json!({"do": "open_vote"})), FORBIDDEN);

    team.room.procedure.discussion_s = Some(60);
    assert_eq!(team.wait(), None);
    assert_eq!(team.decision().view().vote_closes_at, Some(90_000));

    team.now = 100_000;
    team.vote(&[1], &a_move(3, "c3"));
    assert_eq!(team.wait(), Some((103_000, json!({"moves": {"1": "Nf3", "2": "c4", "3": "c3"}}))));
}

#[test]
fn in_boards_mode_each_drafts_their_own_and_the_turn_goes_when_all_are_ready() {
    let mut team = Team::new(Mode::Boards, 2);
    assert_eq!(
        json!(team.decision().assignments()),
        json!([{"board": 1, "seats": [0]}, {"board": 2, "seats": [1]}, {"board": 3, "seats": [0]}])
    );
    let draft = |to: Value| json!({"do": "draft", "from": {}, "to": to});
    assert_eq!(team.step(1, &draft(json!({"moves": {"1": "Nf3"}}))), FORBIDDEN);
    assert_eq!(team.step(1, &draft(json!({"pass": {"from": 1, "to": 2}}))), FORBIDDEN);
    team.step(1, &draft(json!({"moves": {"2": "h4"}}))).unwrap();
    team.step(1, &json!({"do": "ready", "ready": true})).unwrap();
    team.step(0, &draft(json!({"moves": {"1": "Nf3", "2": "c4", "3": "c3"}}))).unwrap();
    assert_eq!(team.wait(), None);

    team.step(0, &json!({"do": "ready", "ready": true})).unwrap();
    assert_eq!(team.wait(), None);
    team.step(1, &json!({"do": "ready", "ready": true})).unwrap();
    assert_eq!(team.wait(), Some((3_000, json!({"moves": {"1": "Nf3", "2": "c4", "3": "c3"}}))));
    team.step(1, &json!({"do": "ready", "ready": false})).unwrap();
    assert_eq!(team.wait(), None);
}

#[test]
fn a_node_that_is_unsure_who_is_present_leaves_the_countdown_to_those_who_know() {
    let mut team = Team::new(Mode::Boards, 2);
    team.step(0, &json!({"do": "draft", "to": {"moves": {"1": "Nf3", "2": "c4", "3": "c3"}}})).unwrap();
    team.step(0, &json!({"do": "ready", "ready": true})).unwrap();
    (team.away, team.first_hand) = (vec![1], Some(Vec::new()));
    assert!(team.decision().next_action().is_none());

    team.note(WorkFact::Countdown(true));
    team.away.clear();
    assert!(matches!(team.decision().next_action(), Some((3_000, TimedAction::Send(..)))));
    team.first_hand = Some(vec![SeatId(1)]);
    assert_eq!(team.wait(), None);
}

#[test]
fn a_deputy_leads_and_takes_the_boards_of_those_who_are_away() {
    let mut team = Team::new(Mode::Boards, 3);
    assert!(team.decision().may_send(SeatId(2)).is_err());
    team.away = vec![0, 1];
    assert!(team.decision().may_send(SeatId(2)).is_ok());
    assert!(team.decision().assignments().iter().all(|assignment| assignment.seats.contains(&SeatId(2))));
}

#[test]
fn two_people_drafting_at_once_keep_each_others_changes() {
    let mut team = Team::new(Mode::Anyone, 2);
    let seen = json!({"moves": {"1": "Nf3"}});
    team.step(0, &json!({"do": "draft", "to": seen})).unwrap();
    team.step(0, &json!({"do": "draft", "from": seen, "to": {"moves": {"1": "Bc4"}}})).unwrap();
    team.step(1, &json!({"do": "draft", "from": seen, "to": {"moves": {"1": "Nf3", "2": "c2c4"}}})).unwrap();
    assert_eq!(team.draft(), json!({"moves": {"1": "Bc4", "2": "c4"}}));
}

#[test]
fn before_the_flag_the_draft_goes_with_its_gaps_filled() {
    let mut team = Team::new(Mode::Captain, 3);
    team.step(0, &json!({"do": "draft", "to": {"moves": {"1": "Nf3"}}})).unwrap();
    team.vote(&[1, 2], &a_move(1, "f4"));
    team.vote(&[1], &a_move(2, "c4"));
    assert_eq!(team.wait(), None);
    team.room.procedure.beat_the_flag = true;
    let turn = json!({"moves": {"1": "Nf3", "2": "c4", "3": "a3"}});
    assert_eq!(
        json!(team.decision().view().auto_send),
        json!({"at": 500_000, "turn": turn, "automatic": [3], "times_out": false})
    );
    assert_eq!(team.wait(), Some((500_000, turn)));
}

#[test]
fn an_offer_shares_the_chips_that_a_selection_deals_to_its_board() {
    let mut team = Team::new(Mode::Vote, 2);
    team.vote(&[0, 1], &json!({"kind": "select", "board": 1, "to": {"2": 4}}));
    team.vote(&[0], &a_move(2, "c4"));
    team.vote(&[1], &a_move(2, "Nf3"));
    let offer = json!({"kind": "split", "board": 2, "first": "c4", "second": "Nf3", "rating": 4});
    assert_eq!(json!(team.decision().view().branchings), json!([offer]));
    team.vote(&[0, 1], &offer);
    assert_eq!(team.draft()["split"], json!({"board": 2, "move": "Nf3", "rating": 4}));
}

#[test]
fn a_draft_that_a_vote_changes_is_shown_for_the_whole_countdown() {
    let mut team = Team::new(Mode::Vote, 2);
    [(1, "Nf3"), (2, "c4"), (3, "c3")]
        .into_iter()
        .for_each(|(board, san)| team.vote(&[0], &a_move(board, san)));
    team.step(0, &json!({"do": "open_vote"})).unwrap();
    assert_eq!(team.wait().unwrap().0, 33_000);
    team.now = 32_600;
    team.vote(&[1], &a_move(1, "Nf3"));
    assert_eq!(team.wait().unwrap().0, 33_000);
    team.now = 32_600;
    team.vote(&[0, 1], &a_move(1, "f4"));
    assert_eq!(team.wait(), Some((35_600, json!({"moves": {"1": "f4", "2": "c4", "3": "c3"}}))));
}

#[test]
fn the_room_knows_whose_move_a_draft_has_and_whoever_is_overruled_is_not_ready() {
    let mut team = Team::new(Mode::Boards, 2);
    team.step(1, &json!({"do": "draft", "to": {"moves": {"2": "h4"}}})).unwrap();
    team.step(1, &json!({"do": "ready", "ready": true})).unwrap();
    let mut redraft = |moves: Value| {
        team.step(0, &json!({"do": "draft", "to": {"moves": moves}})).unwrap();
        let view = team.decision().view();
        json!([view.drafters.iter().map(|drafter| drafter.seat).collect::<Vec<_>>(), view.ready])
    };
    assert_eq!(redraft(json!({"1": "Nf3", "2": "h4"})), json!([[0, 1], [1]]));
    assert_eq!(redraft(json!({"1": "Nf3", "2": "c4"})), json!([[0, 0], []]));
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
        let mut team = Team::new(Mode::Vote, members);
        for (seats, idea) in &votes {
            for seat in seats {
                team.step(seat % members, &json!({"do": "propose", "idea": idea})).ok();
            }
        }
        if let Some(board) = ruling {
            let entry = json!({"adjudication": {"board": board, "result": "1-0"}});
            team.game.play(&json::from_str::<Entry>(&entry.to_string())?)?;
        }

        let decision = team.decision();
        let (shown, sent) = (decision.draft(), decision.filled().0);
        team.game.spell(&sent)?;
        prop_assert!(draft::ideas(&shown).iter().all(|idea| draft::ideas(&sent).contains(idea)));
        if draft::gaps(&team.game, &shown).is_empty() {
            prop_assert_eq!(team.game.spell(&shown)?, sent);
        }
    }

    #[test]
    fn a_branching_that_is_offered_is_the_one_that_is_played(
        moves in vec(prop::sample::select(vec!["Nf3", "c4", "a3"]), 4),
        board in 1..=3u8,
        ideas in vec(any_idea(), 0..8),
    ) {
        let mut team = Team::new(Mode::Vote, 4);
        for idea in ideas.iter().filter(|idea| ["select", "draw", "resign"].contains(&idea["kind"].as_str().unwrap())) {
            for seat in 0..4 {
                team.step(seat, &json!({"do": "propose", "idea": idea})).ok();
            }
        }
        (0..).zip(&moves).for_each(|(seat, san)| team.vote(&[seat], &a_move(board, san)));
        for offer in team.decision().view().branchings {
            team.vote(&[0, 1, 2], &json!(offer));
            let Idea::Split { first, second, rating, .. } = offer else { unreachable!() };
            let born = team.game.clone().play(&Entry::Turn(team.decision().filled().0))?.branches;
            let [.., kept, new] = &born[..] else { unreachable!() };
            prop_assert_eq!((&kept.moves[0], &new.moves[0], i64::from(new.rating.chips())), (&first, &second, rating.0));
            let votes = |san: &str| moves.iter().filter(|other| **other == san).count() as f64;
            let fair = f64::from(kept.rating.chips() + new.rating.chips()) * votes(&second) / (votes(&first) + votes(&second));
            prop_assert!((rating.0 as f64 - fair.max(1.0)).abs() <= 0.5);
        }
    }
}
