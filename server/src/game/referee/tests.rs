//! Clocks and agreements, at times of the tests' choosing.

use branchess_protocol::{ClockView, ErrorCode, JoinRequest, Matter};
use branchess_rules::json;
use serde_json::{Value, json};

use super::*;
use crate::game::{secret::Digest, view};

struct Table {
    logs: Logs,
    white: Seat,
    black: Seat,
    arbiter: Seat,
}

fn at(uptime: Millis) -> Moment {
    Moment {
        stamp: Stamp { at: 0, uptime, by: None },
        lag: 0,
        present: Vec::new(),
        first_hand: None,
        computer_levels: 0,
    }
}

impl Table {
    /// A game with a minute for each team and two seconds a move.
    fn new() -> Table {
        let request = json::from_str(r#"{"clock": {"base_s": 60, "increment_s": 2}}"#).unwrap();
        let mut logs = Logs::create(&request, 0, &at(0)).unwrap();
        let invites = view::invites(&logs.seats, |_| true);
        let [white, black, arbiter] = [invites.white, invites.black, invites.arbiter].map(|invite| {
            let request = JoinRequest { invite: invite.unwrap(), name: "Ana".to_owned(), key: None };
            let token = logs.seats.join(&request, at(0).stamp).unwrap();
            logs.seats.holder(&Digest::of(&token)).unwrap().clone()
        });
        Table { logs, white, black, arbiter }
    }

    /// After 1. e4 e5 at second 10, with White's clock running.
    fn started() -> Table {
        let mut table = Table::new();
        table.play(&json!({"moves": {"1": "e4"}}), &at(5_000)).unwrap();
        table.play(&json!({"moves": {"1": "e5"}}), &at(10_000)).unwrap();
        table
    }

    fn act(&mut self, door: Door, action: &Value, moment: &Moment) -> Result<Seq, ErrorCode> {
        let actor =
            [&self.white, &self.black, &self.arbiter].into_iter().find(|seat| seat.door == door).unwrap();
        self.logs.attend(moment).unwrap();
        self.logs
            .act(actor, &json::from_str(&action.to_string()).unwrap(), moment)
            .map_err(|problem| problem.code)
    }

    fn play(&mut self, turn: &Value, moment: &Moment) -> Result<Seq, ErrorCode> {
        let state = self.logs.play.game.state();
        self.act(state.to_move.into(), &json!({"type": "turn", "ply": state.ply, "turn": turn}), moment)
    }

    fn agree(&mut self, door: Door, matter: &str, uptime: Millis) -> Result<Seq, ErrorCode> {
        self.act(door, &json!({"type": "agree", "to": matter}), &at(uptime))
    }

    fn clock(&self, uptime: Millis) -> (Millis, Millis, bool) {
        let ClockView { white_ms, black_ms, running } = self.logs.play.clock_view(uptime).unwrap();
        (white_ms, black_ms, running)
    }
}

#[test]
fn clocks_start_once_each_team_has_played() {
    let mut table = Table::new();
    table.play(&json!({"moves": {"1": "e4"}}), &at(500_000)).unwrap();
    assert_eq!(table.clock(900_000), (60_000, 60_000, false));
    table.play(&json!({"moves": {"1": "e5"}}), &at(900_000)).unwrap();
    assert_eq!(table.clock(901_000), (59_000, 60_000, true));
}

#[test]
fn the_arbiter_can_start_them_earlier() {
    let mut table = Table::new();
    table.agree(Door::Arbiter, "start", 1_000).unwrap();
    assert_eq!(table.logs.due(&at(0)), Some(61_000));
}

#[test]
fn each_move_of_a_turn_earns_the_increment() {
    let mut table = Table::started();
    table
        .play(&json!({"moves": {"1": "Nf3"}, "split": {"board": 1, "move": "f4", "rating": 4}}), &at(20_000))
        .unwrap();
    table.play(&json!({"moves": {"1": "Nc6"}, "resign": [2]}), &at(21_000)).unwrap();
    assert_eq!(table.clock(21_000), (54_000, 61_000, true));
}

#[test]
fn the_flag_falls_at_zero_and_not_before() {
    let mut table = Table::started();
    table.logs.attend(&at(69_999)).unwrap();
    assert_eq!(table.logs.play.phase(), Phase::Playing);
    assert_eq!(
        table.play(&json!({"moves": {"1": "Nf3"}}), &at(70_000)),
        Err(ErrorCode::Rule(Code::GameOver))
    );
    assert_eq!(table.clock(99_000), (0, 60_000, false));
}

#[test]
fn measured_lag_saves_a_turn_sent_in_time_but_only_up_to_a_second() {
    let turn = json!({"moves": {"1": "Nf3"}});
    let mut table = Table::started();
    table.play(&turn, &Moment { lag: 300, ..at(70_200) }).unwrap();
    assert_eq!(table.clock(70_200).0, 2_100);

    let late = Table::started().play(&turn, &Moment { lag: 9_000, ..at(71_000) });
    assert_eq!(late, Err(ErrorCode::Rule(Code::GameOver)));
}

#[test]
fn a_pause_needs_both_captains_and_stops_the_clock() {
    let mut table = Table::started();
    table.agree(Door::White, "pause", 11_000).unwrap();
    table.agree(Door::White, "pause", 12_000).unwrap();
    table.agree(Door::Black, "pause", 15_000).unwrap();
    assert_eq!(
        table.play(&json!({"moves": {"1": "Nf3"}}), &at(500_000)),
        Err(ErrorCode::Fault(Fault::Paused))
    );

    table.agree(Door::Black, "resume", 600_000).unwrap();
    table.agree(Door::White, "resume", 601_000).unwrap();
    assert_eq!(table.clock(602_000), (54_000, 60_000, true));
    table.play(&json!({"moves": {"1": "Nf3"}}), &at(603_000)).unwrap();
    assert_eq!(table.logs.play.turns[2].took, 7_000);
}

#[test]
fn playing_on_declines_a_pause() {
    let mut table = Table::started();
    table.agree(Door::Black, "pause", 11_000).unwrap();
    table.play(&json!({"moves": {"1": "Nf3"}}), &at(12_000)).unwrap();
    assert_eq!(table.logs.play.offered_by(Matter::Pause), None);
}

#[test]
fn one_team_cannot_hold_a_pause_for_ever() {
    let mut table = Table::started();
    table.agree(Door::White, "pause", 10_000).unwrap();
    table.agree(Door::Black, "pause", 10_000).unwrap();
    table.agree(Door::Black, "resume", 20_000).unwrap();
    let refusal = table.act(Door::White, &json!({"type": "decline", "to": "resume"}), &at(21_000));
    assert_eq!(refusal, Err(ErrorCode::Fault(Fault::Forbidden)));

    assert_eq!(table.logs.due(&at(0)), Some(80_000));
    table.logs.attend(&at(80_000)).unwrap();
    assert_eq!(table.clock(81_000), (59_000, 60_000, true));
}

#[test]
fn only_the_arbiter_lifts_the_arbiters_pause() {
    let mut table = Table::started();
    table.agree(Door::Arbiter, "pause", 10_000).unwrap();
    assert_eq!(table.agree(Door::White, "resume", 11_000), Err(ErrorCode::Fault(Fault::NotNow)));
    table.agree(Door::Arbiter, "resume", 12_000).unwrap();
    assert_eq!(table.logs.play.phase(), Phase::Playing);
}

#[test]
fn a_takeback_returns_the_time_and_is_not_repeated_by_a_retry() {
    let mut table = Table::started();
    let seq = table.play(&json!({"moves": {"1": "Nf3"}}), &at(40_000)).unwrap();
    let take_back = json!({"type": "take_back", "seq": seq});
    table.act(Door::Arbiter, &take_back, &at(50_000)).unwrap();
    assert_eq!(table.clock(51_000), (59_000, 60_000, true));
    assert_eq!(table.act(Door::Arbiter, &take_back, &at(51_000)), Err(ErrorCode::Fault(Fault::StaleTurn)));
}

#[test]
fn the_clock_of_a_game_that_is_called_starts_after_a_breather() {
    let mut table = Table::new();
    table.logs.play.push(at(5_000).stamp, crate::game::play::PlayFact::Called).unwrap();
    assert_eq!(table.logs.due(&at(5_000)), Some(35_000));
    table.logs.attend(&at(35_000)).unwrap();
    assert_eq!(table.clock(36_000), (59_000, 60_000, true));
}

#[test]
fn rolling_back_forgets_what_was_not_stored() {
    let mut table = Table::started();
    table.logs.confirm();
    let before = serde_json::to_value(table.logs.play.view(20_000)).unwrap();
    table.play(&json!({"moves": {"1": "Nf3"}}), &at(15_000)).unwrap();

    table.logs.roll_back();
    assert_eq!(serde_json::to_value(table.logs.play.view(20_000)).unwrap(), before);
    assert!(table.logs.pending(&at(0)).is_none() && table.logs.confirm().public.is_empty());
}
