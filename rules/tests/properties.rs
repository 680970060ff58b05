//! What holds in every game, checked on seeded random ones.

use branchess_rules::{
    Adjudication, Branch, ByBoard, Entry, Game, Outcome, Pass, Record, Select, Settings, Split, State,
    Status, Turn, Whole,
};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

/// The random choices behind one entry. Shrinking them to zero gives a plain turn of first legal moves.
struct Dice<'a>(std::iter::Cycle<std::slice::Iter<'a, u8>>);

impl Dice<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next().map_or(0, |&roll| usize::from(roll) % bound)
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    fn whole(&mut self, bound: usize) -> Whole {
        Whole(self.below(bound) as i64)
    }

    fn legal_move(&mut self, branch: &Branch) -> String {
        let fen: Fen = branch.fen.parse().expect("a FEN");
        let moves = fen.into_position::<Chess>(CastlingMode::Standard).expect("a position").legal_moves();
        moves[self.below(moves.len())].to_uci(CastlingMode::Standard).to_string()
    }

    /// An entry that is often legal, and often wrong in just one late step.
    fn entry(&mut self, game: &Game) -> Entry {
        let (state, live) = (game.state(), game.live().collect::<Vec<_>>());
        let mut pick = || live[self.below(live.len())];
        let (one, other, parent) = (pick(), pick(), pick());
        match self.below(200) {
            199 => return Entry::Resignation(!state.to_move),
            198 => return Entry::Timeout(state.to_move),
            196 | 197 => {
                return Entry::Adjudication(Adjudication { board: self.whole(6), result: Outcome::Draw });
            }
            _ => {}
        }

        let mut turn = Turn::default();
        for branch in &live {
            let board = branch.board.into();
            if branch.id == one.id && self.one_in(5) {
                let to = ByBoard([(other.board.into(), Whole(branch.rating.chips().into()))].into());
                turn.select = Some(Select { board, to });
            } else if self.one_in(60) {
                turn.resign.push(board);
            } else if branch.draw_offer && self.one_in(4) {
                turn.draw.push(board);
            } else {
                turn.moves.0.insert(board, self.legal_move(branch));
            }
        }
        if self.one_in(2) {
            let (r#move, rating) = (self.legal_move(parent), self.whole(parent.rating.chips() as usize + 1));
            turn.split = Some(Split { board: parent.board.into(), r#move, rating });
        }
        if self.one_in(4) {
            turn.pass = Some(Pass { from: other.board.into(), to: self.whole(6) });
        }
        if self.one_in(6) {
            turn.offer_draw.push(other.board.into());
        }
        Entry::Turn(turn)
    }
}

/// Tries one entry for each throw, and shows `check` the game before it, the game after, and whether it was taken.
fn play(settings: Settings, throws: &[Vec<u8>], check: impl Fn(&Game, &Game, bool)) -> Game {
    let mut game = Game::new(settings).expect("valid settings");
    for throw in throws {
        if game.state().over {
            break;
        }
        let before = game.clone();
        let taken = game.play(&Dice(throw.iter().cycle()).entry(&before)).is_ok();
        check(&before, &game, taken);
    }
    game
}

fn games() -> impl Strategy<Value = (Settings, Vec<Vec<u8>>)> {
    let fen = prop_oneof![Just(None), Just(Some("7k/5Q2/8/6K1/8/8/p7/8 w - - 90 60".to_owned()))];
    let settings = (1..=100i64, 1..=5i64, fen).prop_map(|(chips, boards, fen)| Settings {
        chips: Whole(chips),
        boards: Whole(boards),
        fen,
    });
    (settings, vec(vec(any::<u8>(), 40), 0..120))
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(1992), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_score_equation_holds_at_every_moment((settings, throws) in games()) {
        let chips = settings.chips.0;
        play(settings, &throws, |_, game, _| {
            let State { score, branches, .. } = game.state();
            let halves_on = |status| {
                branches.iter().filter(|b| b.status == status).map(|b| 2 * i64::from(b.rating.chips())).sum::<i64>()
            };
            let scored = i64::from(score.white.halves() + score.black.halves());
            assert_eq!(scored + halves_on(Status::Live), 2 * chips + halves_on(Status::Selected));
            assert!(branches.iter().all(|branch| branch.rating.chips() > 0));
        });
    }

    #[test]
    fn a_refused_entry_changes_nothing((settings, throws) in games()) {
        play(settings, &throws, |before, after, taken| {
            // The debug form shows what the state does not, such as the positions counted for repetition.
            assert_eq!(format!("{before:?}") != format!("{after:?}"), taken);
        });
    }

    #[test]
    fn replaying_the_log_gives_the_live_state((settings, throws) in games()) {
        let game = play(settings, &throws, |_, _, _| {});
        let replayed = Record::replay(&serde_json::to_string(game.record())?)?;
        prop_assert_eq!(replayed.state(), game.state());
        prop_assert_eq!(replayed.record(), game.record());
    }

    #[test]
    fn a_turn_can_be_taken_back((settings, throws) in games()) {
        play(settings, &throws[..throws.len().min(20)], |before, after, _| {
            if after.state().ply > before.state().ply {
                assert_eq!(after.before_last_turn().expect("a turn was played").state(), before.state());
            }
        });
    }
}
