//! Clocks and agreements in a standalone game.

use branchess_protocol::{GameId, JoinRequest, Phase, Problem};
use branchess_rules::{Millis, Refusal, Side};
use serde_json::{Value, json};

use crate::world::World;

/// A standalone game. Both captains are connected.
pub(crate) struct Table {
    pub(crate) world: World,
    pub(crate) id: GameId,
    pub(crate) white: String,
    pub(crate) black: String,
}

impl Table {
    /// With a minute for each team and two seconds a move.
    fn new() -> Table {
        Table::of(&json!({"clock": {"base_s": 60, "increment_s": 2}}))
    }

    pub(crate) fn of(request: &Value) -> Table {
        let (mut world, id, invites) = World::standalone(request);
        let [white, black, arbiter] = [invites.white, invites.black, invites.arbiter].map(|invite| {
            let request =
                JoinRequest { invite: invite.unwrap(), name: "Ana".to_owned(), ..JoinRequest::default() };
            world.join_at(Some(id), request).unwrap()
        });
        world.connect(&white);
        world.connect(&black);
        world.organiser = arbiter;
        Table { world, id, white, black }
    }

    /// After 1. e4 e5 at second 10, with White's clock running.
    pub(crate) fn started() -> Table {
        let mut table = Table::new();
        table.play(5_000, "e4").unwrap();
        table.play(10_000, "e5").unwrap();
        table
    }

    pub(crate) fn token(&self, side: Side) -> String {
        if side == Side::White { self.white.clone() } else { self.black.clone() }
    }

    pub(crate) fn send(&mut self, uptime: Millis, turn: &Value) -> Result<(), Problem> {
        self.world.wait_until(uptime);
        self.world.send(self.id, &self.token(self.world.game(self.id).game.state().to_move), turn)
    }

    pub(crate) fn play(&mut self, uptime: Millis, san: &str) -> Result<(), Problem> {
        self.send(uptime, &json!({"moves": {"1": san}}))
    }

    pub(crate) fn agree(&mut self, uptime: Millis, side: Side, to: &str) -> Result<(), Problem> {
        self.world.wait_until(uptime);
        self.world.agree(self.id, &self.token(side), to)
    }

    pub(crate) fn clock(&mut self, uptime: Millis) -> (Millis, Millis, bool) {
        self.world.wait_until(uptime);
        self.world.clock(self.id)
    }
}

#[test]
fn clocks_start_once_each_team_has_played() {
    let mut table = Table::new();
    table.play(500_000, "e4").unwrap();
    assert_eq!(table.clock(900_000), (60_000, 60_000, false));
    table.play(900_000, "e5").unwrap();
    assert_eq!(table.clock(901_000), (59_000, 60_000, true));
}

#[test]
fn the_arbiter_can_start_them_earlier() {
    let mut table = Table::new();
    table.world.wait(1_000);
    table.world.rule(table.id, &json!({"do": "start"})).unwrap();
    assert_eq!(table.clock(3_000), (58_000, 60_000, true));
}

#[test]
fn each_move_of_a_turn_earns_the_increment() {
    let mut table = Table::started();
    table
        .send(20_000, &json!({"moves": {"1": "Nf3"}, "split": {"board": 1, "move": "f4", "rating": 4}}))
        .unwrap();
    table.send(21_000, &json!({"moves": {"1": "Nc6"}, "resign": [2]})).unwrap();
    assert_eq!(table.clock(21_000), (54_000, 61_000, true));
}

#[test]
fn the_flag_falls_at_zero_and_not_before() {
    let mut table = Table::started();
    assert_eq!(table.clock(69_999), (1, 60_000, true));
    assert_eq!(table.play(70_000, "Nf3"), Err(Refusal::GameIsOver.into()));
    assert_eq!(table.clock(99_000), (0, 60_000, false));
}

#[test]
fn a_flag_falls_before_a_late_turn_however_late_its_timer_is() {
    let mut table = Table::started();
    table.world.now = 80_000;
    assert_eq!(table.play(80_000, "Nf3"), Err(Refusal::GameIsOver.into()));
}

#[test]
fn measured_lag_saves_a_turn_sent_in_time_but_only_up_to_a_second() {
    let mut table = Table::started();
    table.world.lag = 300;
    table.play(70_200, "Nf3").unwrap();
    assert_eq!(table.clock(70_200).0, 2_100);

    let mut table = Table::started();
    table.world.lag = 9_000;
    assert_eq!(table.play(71_000, "Nf3"), Err(Refusal::GameIsOver.into()));
}

#[test]
fn a_pause_needs_both_captains_and_stops_the_clock() {
    let mut table = Table::started();
    table.agree(11_000, Side::White, "pause").unwrap();
    table.agree(12_000, Side::White, "pause").unwrap();
    table.agree(15_000, Side::Black, "pause").unwrap();
    assert_eq!(table.play(500_000, "Nf3"), Err(Problem::GameIsPaused));

    table.agree(600_000, Side::Black, "resume").unwrap();
    table.agree(601_000, Side::White, "resume").unwrap();
    assert_eq!(table.clock(602_000), (54_000, 60_000, true));
}

#[test]
fn playing_on_declines_a_pause() {
    let mut table = Table::started();
    table.agree(11_000, Side::Black, "pause").unwrap();
    table.play(12_000, "Nf3").unwrap();
    assert_eq!(table.world.game(table.id).progress(12_000).offers, []);
}

#[test]
fn one_team_cannot_hold_a_pause_for_ever() {
    let mut table = Table::started();
    table.agree(10_000, Side::White, "pause").unwrap();
    table.agree(10_000, Side::Black, "pause").unwrap();
    table.agree(20_000, Side::Black, "resume").unwrap();
    let refusal = table.world.act(table.id, &table.white, &json!({"type": "decline", "to": "resume"}));
    assert_eq!(refusal.unwrap_err(), Problem::OthersReadiness);
    assert_eq!(table.clock(81_000), (59_000, 60_000, true));
}

#[test]
fn only_the_arbiter_lifts_the_arbiters_pause() {
    let mut table = Table::started();
    table.world.rule(table.id, &json!({"do": "pause"})).unwrap();
    assert_eq!(table.agree(11_000, Side::White, "resume"), Err(Problem::NotPausedByCaptains));
    table.world.rule(table.id, &json!({"do": "resume"})).unwrap();
    assert_eq!(table.world.game(table.id).phase(), Phase::Playing);
}

#[test]
fn a_takeback_returns_the_time_and_is_not_repeated_by_a_retry() {
    let mut table = Table::started();
    table.play(40_000, "Nf3").unwrap();
    let take_back = json!({"do": "take_back", "seq": table.world.game(table.id).seq});
    table.world.wait(10_000);
    table.world.rule(table.id, &take_back).unwrap();
    assert_eq!(table.clock(51_000), (59_000, 60_000, true));
    assert_eq!(table.world.rule(table.id, &take_back), Err(Problem::BoardsChanged));
}

#[test]
fn the_clock_of_a_matchs_next_game_starts_after_half_a_minute() {
    let mut world =
        World::event(2, &json!({"games_per_match": 2, "clock": {"base_s": 60, "increment_s": 0}}));
    let games = world.open_round();
    world.adjudicate(games[0], "1-0");
    world.wait(31_000);
    assert_eq!(world.clock(games[1]), (59_000, 60_000, true));
}

#[test]
fn a_takeback_gives_the_time_that_the_turn_began_with_even_after_a_pause() {
    let Table { mut world, id, white, black } = Table::new();
    world.send(id, &white, &json!({"moves": {"1": "e4"}})).unwrap();
    world.send(id, &black, &json!({"moves": {"1": "e5"}})).unwrap();
    world.wait(12_000);
    ["pause", "resume"].into_iter().for_each(|step| world.rule(id, &json!({"do": step})).unwrap());
    world.rule(id, &json!({"do": "set_clock", "side": "black", "ms": 90_000})).unwrap();
    world.wait(5_000);
    world.send(id, &white, &json!({"moves": {"1": "Nf3"}})).unwrap();
    world.rule(id, &json!({"do": "take_back", "seq": world.game(id).seq})).unwrap();
    assert_eq!(world.clock(id), (60_000, 90_000, true));
}

#[test]
fn a_turn_is_timed_from_its_arrival_and_its_wait_is_charged_to_nobody() {
    let Table { mut world, id, white, black } = Table::new();
    world.send(id, &white, &json!({"moves": {"1": "e4"}})).unwrap();
    world.send(id, &black, &json!({"moves": {"1": "e5"}})).unwrap();
    (world.now, world.waited) = (70_000, 18_000);
    world.send(id, &white, &json!({"moves": {"1": "Nf3"}})).unwrap();
    assert_eq!(world.clock(id), (10_000, 60_000, true));
}
