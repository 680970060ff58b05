//! Whole events of random commands by an organiser, arbiters, captains and joiners. After each command, the promises
//! of the model are checked against what the test itself has kept track of.

use std::collections::{BTreeMap, HashMap, HashSet};

use branchess_model::{access::Digest, log::LogSet, view};
use branchess_protocol::{GameId, JoinRequest, Phase, SeatId};
use branchess_rules::Millis;
use serde_json::{Value, json};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

use crate::{
    results::{agreed_result, check_standings_add_up},
    world::World,
};

/// `BRANCHESS_EVENTS` asks for more.
const EVENTS: u64 = 3;
const MOST_COMMANDS: usize = 600;

struct Run {
    world: World,
    teams: usize,
    /// Of the latest round.
    games: Vec<GameId>,
    /// Every token that has been given out, and those of them that must no longer work.
    tokens: Vec<String>,
    revoked: HashSet<String>,
    /// From second claims, each of which holds its seat in one game.
    of_one_game: Vec<(SeatId, String)>,
    round_is_paused: bool,
    paused_by_arbiter: HashSet<GameId>,
    corrections: HashMap<GameId, Value>,
    /// How often each kind of command has been accepted.
    accepted: BTreeMap<&'static str, usize>,
}

fn any<T: Clone>(items: &[T]) -> T {
    items[fastrand::usize(..items.len())].clone()
}

impl Run {
    fn new(seed: u64) -> Run {
        fastrand::seed(seed);
        let mut settings = match seed % 3 {
            0 => json!({"format": "round_robin"}),
            1 => json!({"format": "swiss", "rounds": 3}),
            _ => json!({"format": "knockout"}),
        };
        settings["games_per_match"] = json!(fastrand::u8(1..=2));
        settings["ready_check"] = json!(fastrand::u8(..3) == 0);
        settings["clock"] = json!({"base_s": 90, "increment_s": 1});
        if seed % 4 == 3 {
            (settings["clock"], settings["turn_limit"]) = (json!({"per_turn_s": 40}), json!(4));
        }
        let teams = fastrand::usize(4..=5);
        let mut world = World::event(teams, &settings);
        let tokens = world.captains.iter().cloned().chain([world.organiser.clone()]).collect();
        Run {
            games: world.open_round(),
            world,
            teams,
            tokens,
            revoked: HashSet::new(),
            of_one_game: Vec::new(),
            round_is_paused: false,
            paused_by_arbiter: HashSet::new(),
            corrections: HashMap::new(),
            accepted: BTreeMap::new(),
        }
    }

    /// Mostly someone who has a seat in the game, and otherwise anyone who has ever had a token.
    fn someone(&self, game: GameId) -> String {
        let is_seated = |token: &&String| self.world.scope(game).seat_of(&Digest::of(token)).is_ok();
        let seated: Vec<String> = self.tokens.iter().filter(is_seated).cloned().collect();
        any(if fastrand::u8(..5) > 0 { &seated } else { &self.tokens })
    }

    /// Has everyone try, until it is accepted of one.
    fn by_anyone(&mut self, game: GameId, action: &Value) -> bool {
        let mut tokens = self.tokens.clone();
        fastrand::shuffle(&mut tokens);
        let accepted = tokens.into_iter().find(|token| self.world.act(game, token, action).is_ok());
        assert!(
            accepted.as_ref().is_none_or(|token| !self.revoked.contains(token)),
            "{action} by a revoked token"
        );
        accepted.is_some()
    }

    fn revoke_holder(&mut self, seat: SeatId, holders: &HashMap<SeatId, String>) {
        self.revoked.extend(holders.get(&seat).cloned());
        for (_, token) in self.of_one_game.extract_if(.., |(held, _)| *held == seat) {
            self.revoked.insert(token.clone());
            self.tokens.push(token);
        }
    }

    fn holders(&self) -> HashMap<SeatId, String> {
        let mut holders = HashMap::new();
        for token in &self.tokens {
            let other = self.world.seat(token).and_then(|seat| holders.insert(seat, token.clone()));
            assert_eq!(other, None, "a seat has two holders");
        }
        holders
    }

    fn turn(&self, game: GameId) -> Value {
        let state = self.world.game(game).game.state();
        let moves = self.world.game(game).game.live().map(|branch| {
            let position: Chess =
                branch.fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
            (
                branch.board.to_string(),
                json!(any(&position.legal_moves()).to_uci(CastlingMode::Standard).to_string()),
            )
        });
        json!({"type": "turn", "ply": state.ply, "turn": {"moves": Value::Object(moves.collect())}})
    }

    /// Returns the kind of the command, if it was accepted.
    fn command(&mut self) -> Option<&'static str> {
        let is_under_way =
            |game: &&GameId| matches!(self.world.game(**game).phase(), Phase::Playing | Phase::Paused);
        let under_way = fastrand::choice(Vec::from_iter(self.games.iter().filter(is_under_way))).copied();
        let (game, holders) =
            (under_way.filter(|_| fastrand::u8(..3) > 0).unwrap_or(any(&self.games)), self.holders());
        let (actor, seat) = (
            self.someone(game),
            any(&self.tokens.iter().filter_map(|t| self.world.seat(t)).collect::<Vec<_>>()),
        );
        let official = if fastrand::u8(..4) > 0 { self.world.organiser.clone() } else { actor.clone() };
        let rule = |world: &mut World, step: Value| {
            world.act(game, &official, &json!({"type": "rule", "step": step})).ok()
        };
        match fastrand::u8(..48) {
            0..=7 | 40..=45 => self.by_anyone(game, &self.turn(game)).then_some("turn"),
            8..=10 | 46..=47 => {
                let to = any(&["start", "start", "pause", "resume"]);
                let tokens: Vec<String> =
                    self.tokens.iter().filter(|token| self.world.home(token).is_ok()).cloned().collect();
                let agreed = tokens.iter().filter(|token| self.world.agree(game, token, to).is_ok()).count();
                (agreed > 0).then_some("agree")
            }
            11..=12 => {
                self.world.wait(fastrand::u64(..15_000));
                Some("wait")
            }
            13 => {
                self.world.step_by(&official, &json!({"do": "pause"})).ok()?;
                self.round_is_paused = true;
                Some("pause the round")
            }
            14..=15 => {
                self.world.step_by(&official, &json!({"do": "resume"})).ok()?;
                self.round_is_paused = false;
                Some("resume the round")
            }
            16 => rule(&mut self.world, json!({"do": "pause"}))
                .map(|_| self.paused_by_arbiter.insert(game))
                .map(|_| "pause a game"),
            17..=18 => rule(&mut self.world, json!({"do": "resume"}))
                .map(|_| self.paused_by_arbiter.remove(&game))
                .map(|_| "resume a game"),
            19..=22 => {
                let result = any(&["1-0", "0-1", "1/2-1/2"]);
                rule(&mut self.world, json!({"do": "adjudicate", "board": 1, "result": result}))
                    .map(|_| "adjudicate")
            }
            23 => rule(&mut self.world, json!({"do": "take_back", "seq": 1_000_000})).map(|_| "take back"),
            24..=26 => {
                self.games = self.world.try_open_round().ok()?;
                self.round_is_paused = false;
                Some("open a round")
            }
            27 => {
                let game = self.world.games[fastrand::usize(..self.world.games.len())].play.id;
                let score = json!({"white": fastrand::u8(..20), "black": fastrand::u8(1..20)});
                self.world
                    .step_by(&official, &json!({"do": "correct", "game": game, "score": score}))
                    .ok()?;
                self.corrections.insert(game, score);
                Some("correct")
            }
            28 => (fastrand::u8(..3) == 0).then(|| self.forfeit_or_withdraw(game)).flatten(),
            29..=32 => {
                let key = fastrand::bool().then(|| any(&["a", "b"]).repeat(32));
                let request = JoinRequest {
                    key,
                    ..self.world.card(fastrand::usize(..self.teams), any(&["Ana", "Bo", "Cy", "Di"]))
                };
                let at = fastrand::bool().then_some(game);
                let token = self.world.join_at(at, request).ok()?;
                if let Some(seat) = self.world.seat(&token) {
                    self.world.connect(&token);
                    assert!(
                        holders.get(&seat).is_none_or(|held| *held == token),
                        "a seat has changed hands unasked"
                    );
                    self.tokens.extend(Some(token).filter(|_| !holders.contains_key(&seat)));
                } else if self.of_one_game.iter().all(|(_, known)| *known != token) {
                    self.of_one_game
                        .push((self.world.scope(game).seat_of(&Digest::of(&token)).unwrap(), token));
                }
                Some("join")
            }
            33..=34 => self.admit(game, &holders),
            35 => {
                let is_accepted = match fastrand::u8(..3) {
                    0 => self.world.step_by(&official, &json!({"do": "remove", "seat": seat})).is_ok(),
                    1 => self.world.step_by(&holders[&seat], &json!({"do": "leave"})).is_ok(),
                    _ => {
                        let token = self
                            .world
                            .step(&json!({"do": "revoke", "link": {"of": "person", "seat": seat}}))
                            .ok()?;
                        if holders[&seat] == self.world.organiser {
                            self.world.organiser = token.clone().unwrap();
                        }
                        self.tokens.extend(token);
                        true
                    }
                };
                is_accepted.then(|| self.revoke_holder(seat, &holders)).map(|()| "revoke")
            }
            36 => {
                self.tokens.extend(
                    self.world.step_by(&official, &json!({"do": "add_arbiter", "name": "Arb"})).ok()?,
                );
                Some("add an arbiter")
            }
            37 => self
                .world
                .step_by(&official, &json!({"do": "captain", "seat": seat}))
                .ok()
                .map(|_| "name a captain"),
            38 => {
                self.world.disconnect(&holders[&seat]);
                Some("disconnect")
            }
            _ => {
                self.world.restart_after(fastrand::u64(..3_600_000));
                let back = self
                    .tokens
                    .clone()
                    .into_iter()
                    .filter(|token| !self.revoked.contains(token) && fastrand::u8(..4) > 0);
                back.for_each(|token| self.world.connect(&token));
                Some("restart")
            }
        }
    }

    fn forfeit_or_withdraw(&mut self, game: GameId) -> Option<&'static str> {
        let fixture = self.world.game(game).setup.event.clone().unwrap();
        if fastrand::u8(..3) == 0 {
            self.world.step(&json!({"do": "withdraw", "team": fixture.teams.white})).ok()?;
        } else {
            let teams = [fastrand::bool(), fastrand::bool()];
            self.world
                .step(
                    &json!({"do": "forfeit", "round": fixture.round, "table": fixture.table, "teams": teams}),
                )
                .ok()?;
        }
        self.corrections.retain(|&game, _| !self.world.game(game).result().unwrap().is_forfeit());
        Some("forfeit")
    }

    /// On the game's page or on the event's. Whoever held the applicant's name is put out.
    fn admit(&mut self, game: GameId, holders: &HashMap<SeatId, String>) -> Option<&'static str> {
        let teams = self.world.desk()["teams"].clone();
        let members = teams.as_array().unwrap().iter().flat_map(|team| team["members"].as_array().unwrap());
        let applicant =
            fastrand::choice(Vec::from_iter(members.filter(|member| member["applicant"] == true)))?;
        let seat: SeatId = serde_json::from_value(applicant["seat"].clone()).unwrap();
        if !self.by_anyone(game, &json!({"type": "manage", "step": {"do": "admit", "seat": seat}})) {
            self.world.step(&json!({"do": "admit", "seats": [seat]})).ok()?;
        }
        let taken = self.world.seat(&holders[&seat]).unwrap();
        if taken != seat {
            self.revoke_holder(taken, holders);
        }
        Some("admit")
    }

    /// For each game of the round that is on hold, its ply and its clocks.
    fn held(&self) -> HashMap<GameId, (u32, (Millis, Millis, bool))> {
        let is_held = |&&game: &&GameId| {
            self.round_is_paused
                || self.paused_by_arbiter.contains(&game)
                || !self.world.game(game).progress(0).holds.is_empty()
        };
        self.games
            .iter()
            .filter(is_held)
            .map(|&game| (game, (self.world.game(game).game.state().ply, self.world.clock(game))))
            .collect()
    }

    fn check_people(&mut self) {
        for token in &self.tokens {
            assert_eq!(self.world.seat(token).is_none(), self.revoked.contains(token));
        }
        for &game in &self.games {
            let tokens = self.tokens.iter().chain(self.of_one_game.iter().map(|(_, token)| token));
            let seats = Vec::from_iter(
                tokens.filter_map(|token| self.world.scope(game).seat_of(&Digest::of(token)).ok()),
            );
            assert_eq!(HashSet::<&SeatId>::from_iter(&seats).len(), seats.len(), "a seat has two holders");
        }
        for team in self.world.desk()["teams"].as_array().unwrap() {
            let members: Vec<&Value> =
                team["members"].as_array().unwrap().iter().filter(|m| m["applicant"] == false).collect();
            assert_eq!(
                HashSet::<&Value>::from_iter(members.iter().map(|member| &member["name"])).len(),
                members.len()
            );
            assert!(members.iter().filter(|member| member["captain"] == true).count() <= 1);
        }
        let revoked =
            Vec::from_iter(self.tokens.iter().filter(|token| self.revoked.contains(*token)).cloned());
        if let Some(token) = fastrand::choice(revoked) {
            let (game, stored) = (any(&self.games), self.world.stored_entries());
            assert!(self.world.act(game, &token, &json!({"type": "chat", "text": "Hello"})).is_err());
            assert!(self.world.step_by(&token, &json!({"do": "announce", "text": "Hello"})).is_err());
            assert!(
                self.world.home(&token).is_err()
                    && view::game::export(self.world.scope(game), Some(&Digest::of(&token))).is_err()
            );
            assert_eq!(self.world.stored_entries(), stored);
        }
    }

    fn check_results(&self) {
        check_standings_add_up(&self.world.public_view());
        for game in self.games.iter().chain(self.corrections.keys()) {
            let result = agreed_result(&self.world, *game);
            assert!(
                self.corrections
                    .get(game)
                    .is_none_or(|score| result["score"] == *score && result["corrected"] == true)
            );
        }
    }

    /// All that an official is shown.
    fn everything(&self) -> Value {
        let (world, token) = (&self.world, Digest::of(&self.world.organiser));
        let games = self.games.iter().map(|&id| {
            let game = world.scope(id);
            let rooms = view::room::history(
                game,
                view::room::Rooms::of(game, &token).unwrap(),
                |_| Vec::new(),
                &world.context(),
            );
            let seats =
                (view::people::seats(game, &token, false).unwrap(), world.people(id, &world.organiser));
            json!([
                game.play.view(world.now),
                rooms,
                seats,
                view::index::due(game, &world.context()),
                game.stored()
            ])
        });
        json!([
            world.desk(),
            games.collect::<Value>(),
            world.home(self.tokens.last().unwrap()).ok(),
            Vec::from_iter(self.tokens.iter().map(|token| world.seat(token)))
        ])
    }

    fn check_fold(&mut self) {
        let live = self.everything();
        let (event, games) = self.world.read_back();
        let kept = (
            std::mem::replace(&mut self.world.event, event),
            std::mem::replace(&mut self.world.games, games),
        );
        assert_eq!(self.everything(), live);
        (self.world.event, self.world.games) = kept;
    }

    fn step(&mut self) {
        let (before, was_paused) = (self.held(), self.round_is_paused);
        let Some(kind) = self.command() else { return };
        *self.accepted.entry(kind).or_default() += 1;
        for (game, (ply, clock)) in self.held() {
            assert!(
                !clock.2 && self.world.game(game).phase() != Phase::Playing,
                "play goes on under a hold, after {kind}"
            );
            // An outage's hold, or the captains', may have been lifted and laid again meanwhile.
            let was_held = before.get(&game).filter(|_| was_paused || !["wait", "restart"].contains(&kind));
            if let Some(&earlier) = was_held.filter(|_| kind != "take back") {
                assert_eq!((ply, clock), earlier, "a game has gone on under a hold, after {kind}");
            }
        }
        self.check_people();
        self.check_results();
        self.check_fold();
    }
}

#[test]
fn every_promise_holds_after_every_command() {
    let (mut accepted, mut finished) = (BTreeMap::<&str, usize>::new(), 0);
    for seed in 0..std::env::var("BRANCHESS_EVENTS").map_or(EVENTS, |events| events.parse().unwrap()) {
        println!("seed {seed}");
        let mut run = Run::new(seed);
        for _ in 0..MOST_COMMANDS {
            run.step();
            if run.world.public_view()["finished"] == true {
                finished += 1;
                break;
            }
        }
        run.accepted.into_iter().for_each(|(kind, count)| *accepted.entry(kind).or_default() += count);
    }
    println!("{finished} finished, {accepted:?}");
    assert!(finished >= EVENTS - 1 && accepted.len() == 19, "too little was tried");
}
