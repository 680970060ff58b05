//! What a five-board turn costs early and late in a very long game: `cargo bench -p branchess-rules`.

use std::{hint::black_box, time::Instant};

use branchess_rules::{Entry, Game, Settings};

const TURNS: usize = 2_000;
const STRETCH: usize = 400;
const RUNS: usize = 21;

fn main() {
    let played = branchess_test_support::long_game(TURNS);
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
