//! `branchess self-play`: the computer with the three operations against the same search without them.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use branchess_rules::{BySide, Entry, Game, Refusal, Settings, Side};

use super::{Failure, engine::EngineArgs};
use crate::engine::{Assignment, Computer, Hours, Style};

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many games to play; colours alternate
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// The level of both sides
    #[arg(long, default_value_t = 1)]
    level: u8,
    #[arg(long, default_value_t = 1992)]
    seed: u64,
    #[command(flatten)]
    engine: EngineArgs,
}

#[tokio::main]
pub(super) async fn run(args: &Args) -> Result<ExitCode, Failure> {
    let computer = args.engine.computer(Hours::On)?;
    if !(1..=computer.levels()).contains(&args.level) {
        return Err(Failure::Said(format!(
            "With this engine, the level is from 1 to {}.",
            computer.levels()
        )));
    }
    let (mut seeds, mut scores) = (fastrand::Rng::with_seed(args.seed), Vec::new());
    for (number, side) in (1..=args.games).zip(Side::BOTH.into_iter().cycle()) {
        let score = play(&computer, args.level, side, &mut seeds.fork()).await;
        let score =
            score.map_err(|refusal| Failure::Said(format!("The computer broke a rule: {refusal}")))?;
        writeln!(io::stderr(), "Game {number} of {}: {} to {}", args.games, score[side], score[!side])?;
        scores.push((score[side], score[!side]));
    }

    // A share, not a sum, since Selections inflate both teams' points.
    let shares: Vec<f64> = scores.iter().map(|(ours, theirs)| ours / (ours + theirs)).collect();
    let games = f64::from(args.games);
    let mean = shares.iter().sum::<f64>() / games;
    let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (games - 1.0);
    let count = |order| scores.iter().filter(|(ours, theirs)| ours.total_cmp(theirs) == order).count();
    writeln!(
        io::stdout(),
        "With the three operations: {:.1}% ± {:.1} of a game's points (95% interval); {} won, {} drawn, {} lost",
        100.0 * mean,
        196.0 * (variance / games).sqrt(),
        count(std::cmp::Ordering::Greater),
        count(std::cmp::Ordering::Equal),
        count(std::cmp::Ordering::Less),
    )?;
    Ok(ExitCode::SUCCESS)
}

/// One game, in which only `operator` branches, passes and selects.
async fn play(
    computer: &Computer,
    level: u8,
    operator: Side,
    seeds: &mut fastrand::Rng,
) -> Result<BySide<f64>, Refusal> {
    let mut game = Game::new(Settings::default())?;
    while !game.state().over {
        let style = if game.state().to_move == operator { Style::Measured } else { Style::Plain };
        let assignment =
            Assignment { game: game.clone(), level, style, time_left: None, seed: seeds.u64(..) };
        game.play(&Entry::Turn(computer.turn(assignment).await))?;
    }
    Ok(BySide::from_fn(|side| game.state().score[side].into()))
}
