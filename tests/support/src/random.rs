//! Seeded random games.

use branchess_rules::{
    Adjudication, Branch, ByBoard, Entry, Game, Outcome, Pass, Select, Settings, Split, Turn, Whole,
};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

pub fn config() -> Config {
    Config { cases: 128, rng_seed: RngSeed::Fixed(1992), failure_persistence: None, ..Config::default() }
}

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
            199 => return Entry::Resignation([state.to_move, !state.to_move][self.below(2)]),
            198 => return Entry::Timeout(state.to_move),
            192..198 => {
                let result = [Outcome::Draw, Outcome::WhiteWins, Outcome::BlackWins][self.below(3)];
                return Entry::Adjudication(Adjudication { board: self.whole(6), result });
            }
            _ => {}
        }

        let mut turn = Turn::default();
        for branch in &live {
            let board = branch.board.into();
            if branch.id == one.id && self.one_in(5) {
                let (chips, share) = (branch.rating.chips(), self.whole(3));
                let to =
                    [(parent.board.into(), share), (other.board.into(), Whole(i64::from(chips) - share.0))];
                let to = ByBoard(to.into());
                turn.select = Some(Select { board, to });
            } else if self.one_in(60) {
                turn.resign.push(board);
            } else if (branch.draw_offer || branch.draw_claim.is_some()) && self.one_in(4) {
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
pub fn play(settings: Settings, throws: &[Vec<u8>], check: impl Fn(&Game, &Game, bool)) -> Game {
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

pub fn games() -> impl Strategy<Value = (Settings, Vec<Vec<u8>>)> {
    let fen = prop_oneof![
        Just(None),
        Just(Some("7k/5Q2/8/6K1/8/8/p7/8 w - - 90 60".to_owned())),
        Just(Some("r3k3/7P/8/8/8/8/8/4K2R b Kq - 96 11".to_owned())),
    ];
    let settings = (1..=100i64, 1..=5i64, fen).prop_map(|(chips, boards, fen)| Settings {
        chips: Whole(chips),
        boards: Whole(boards),
        fen,
    });
    (settings, vec(vec(any::<u8>(), 40), 0..120))
}
