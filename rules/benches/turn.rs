//! What a five-board turn costs early and late in a very long game: `cargo bench -p branchess-rules`.

use std::{hint::black_box, time::Instant};

use branchess_rules::{Entry, Game, Settings, Split, Turn, Whole};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

const TURNS: usize = 2_000;
const STRETCH: usize = 400;
const RUNS: usize = 21;

/// Two moves for the position, of the kind that keeps a game going: a pawn move only before the
/// seventy-five-move rule would end it, and otherwise a quiet one that gives no check.
fn quiet_moves(fen: &str, seed: &mut u32) -> [String; 2] {
    let position: Chess =
        fen.parse::<Fen>().expect("a FEN").into_position(CastlingMode::Standard).expect("legal");
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&legal| {
        *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let gives_check = position.clone().play(legal).is_ok_and(|after| after.is_check());
        let is_due = position.halfmoves() > 120 || position.fullmoves().get() < 3;
        (gives_check, legal.is_zeroing() != is_due, legal.is_capture(), *seed)
    });
    [0, moves.len() - 1].map(|index| moves[index].to_uci(CastlingMode::Standard).to_string())
}

fn long_game() -> Game {
    let (mut game, mut seed) = (Game::new(Settings::default()).expect("valid"), 1992);
    for _ in 0..TURNS {
        let mut turn = Turn::default();
        for branch in game.live() {
            let [first, second] = quiet_moves(&branch.fen, &mut seed);
            if game.live().count() < 5 && branch.rating.chips() > 1 && first != second {
                turn.split = Some(Split { board: branch.board.into(), r#move: second, rating: Whole(1) });
            }
            turn.moves.0.insert(branch.board.into(), first);
        }
        game.play(&Entry::Turn(turn)).expect("the game goes on");
    }
    game
}

fn main() {
    let played = long_game();
    let stretches: Vec<&[Entry]> = played.record().log.chunks(STRETCH).collect();
    let mut times = vec![Vec::new(); stretches.len()];
    for _ in 0..RUNS {
        let mut game = Game::new(Settings::default()).expect("valid");
        for (stretch, times) in stretches.iter().zip(&mut times) {
            let start = Instant::now();
            stretch.iter().for_each(|entry| drop(black_box(game.play(entry))));
            times.push(start.elapsed());
        }
    }
    println!("{} boards live after {TURNS} turns; median of {RUNS} runs", played.live().count());
    for (index, times) in times.iter_mut().enumerate() {
        times.sort();
        let micros = times[RUNS / 2].as_secs_f64() * 1e6 / STRETCH as f64;
        println!("turns {:>4} to {:>4}: {micros:.1} µs a turn", index * STRETCH + 1, (index + 1) * STRETCH);
    }
}
