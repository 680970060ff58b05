//! `branchess self-play`: the computer with the three operations against the same search without them; and how
//! long such games are.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use branchess_model::game::scenario;
use branchess_protocol::Problem;
use branchess_rules::{Adjudication, Entry, Game, Settings, Side, Whole};

use super::{Failure, engine::EngineArgs};
use crate::{
    engine::{Assignment, Computer, Hours, Style},
    scenarios,
};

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
    /// Give both sides the three operations, and report only how long the games are
    #[arg(long)]
    lengths: bool,
    /// Rule on what is left after so many turns each
    #[arg(long)]
    turn_limit: Option<u32>,
    /// Rule on what is left once a side cannot be caught
    #[arg(long)]
    stop_when_decided: bool,
    #[arg(long, default_value_t = 5)]
    boards: u8,
    /// Start from each ready scenario in turn
    #[arg(long, conflicts_with = "boards")]
    scenarios: bool,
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
    let mut lengths = Vec::new();
    for (number, side) in (1..=args.games).zip(Side::BOTH.into_iter().cycle()) {
        let start = start(args, number as usize).map_err(|problem| Failure::Said(problem.to_string()))?;
        let game = play(&computer, args, start.clone(), side, &mut seeds.fork()).await;
        let game = game.map_err(|problem| Failure::Said(format!("The computer broke a rule: {problem}")))?;
        let score = game.state().score.map(f64::from);
        lengths.push(Length::of(&start, &game));
        writeln!(io::stderr(), "Game {number} of {}: {} to {}", args.games, score[side], score[!side])?;
        scores.push((score[side], score[!side]));
    }

    if args.lengths {
        return report_lengths(&lengths);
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

/// For each side, on average.
struct Length {
    turns: u32,
    moves: usize,
    is_drawn: bool,
}

impl Length {
    fn of(start: &Game, end: &Game) -> Length {
        let moves =
            |game: &Game| game.state().branches.iter().map(|branch| branch.moves.len()).sum::<usize>();
        Length {
            turns: (end.state().ply - start.state().ply).div_ceil(2),
            moves: (moves(end) - moves(start)).div_ceil(2),
            is_drawn: end.decided().is_none(),
        }
    }
}

fn report_lengths(games: &[Length]) -> Result<ExitCode, Failure> {
    let describe = |measure: fn(&Length) -> usize| {
        let mut values: Vec<usize> = games.iter().map(measure).collect();
        values.sort_unstable();
        format!("{} (at most {})", values[values.len() / 2], values[values.len() - 1])
    };
    writeln!(
        io::stdout(),
        "Median for a side: turns {}, moves {}; {} of {} games drawn",
        describe(|game| game.turns as usize),
        describe(|game| game.moves),
        games.iter().filter(|game| game.is_drawn).count(),
        games.len(),
    )?;
    Ok(ExitCode::SUCCESS)
}

fn start(args: &Args, number: usize) -> Result<Game, Problem> {
    if args.scenarios {
        let ready = scenarios::ready();
        return Ok(scenario::read(&ready[number % ready.len()].scenario, 1)?.1);
    }
    Ok(Game::new(Settings { boards: Whole(args.boards.into()), ..Settings::default() })?)
}

/// One game. Unless only lengths are wanted, only `operator` branches, passes and selects.
async fn play(
    computer: &Computer,
    args: &Args,
    mut game: Game,
    operator: Side,
    seeds: &mut fastrand::Rng,
) -> Result<Game, Problem> {
    let last_ply =
        args.turn_limit.map_or(u32::MAX, |limit| game.state().ply.saturating_add(limit.saturating_mul(2)));
    let stops =
        |game: &Game| game.state().ply >= last_ply || (args.stop_when_decided && game.decided().is_some());
    while !game.state().over && !stops(&game) {
        let style =
            if args.lengths || game.state().to_move == operator { Style::Measured } else { Style::Plain };
        let assignment =
            Assignment { game: game.clone(), level: args.level, style, time_left: None, seed: seeds.u64(..) };
        game.play(&Entry::Turn(computer.turn(assignment).await))?;
    }
    for (branch, line) in game.clone().lines() {
        game.play(&Entry::Adjudication(Adjudication {
            board: branch.board.into(),
            result: line.verdict().result,
        }))?;
    }
    Ok(game)
}
