//! `branchess review`

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use branchess_model::review::{self, Plan};
use branchess_protocol::{Evaluator, JudgedOperation, Judgement, MarkedMove, Operation, Review};
use branchess_rules::Game;
use serde_json::json;
use tokio::runtime::Runtime;

use super::{
    Failure,
    engine::EngineArgs,
    input::{Input, complaint, json_complaint},
};
use crate::engine::{Computer, Hours};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON a game: its review, or an error
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

pub(super) fn run(args: &Args) -> Result<ExitCode, Failure> {
    let runtime = Runtime::new().map_err(|error| Failure::Said(error.to_string()))?;
    let _context = runtime.enter();
    let computer = args.engine.computer(Hours::On)?;
    if args.engine.is_named() {
        runtime
            .block_on(computer.start_engine())
            .map_err(|error| Failure::Said(format!("The engine does not start: {error}.")))?;
    }
    args.input.for_each_game(|out, number, imported| match (&imported.game, args.json) {
        (Ok(game), true) => writeln!(out, "{}", json!(runtime.block_on(review(game, number, &computer))?)),
        (Err(error), true) => writeln!(out, "{}", json_complaint(number, error)),
        (Ok(game), false) => describe(out, number, &runtime.block_on(review(game, number, &computer))?),
        (Err(error), false) => writeln!(out, "{}\n", complaint(number, error)),
    })
}

async fn review(game: &Game, number: usize, computer: &Computer) -> io::Result<Review> {
    let (mut plan, steps) = (Plan::review(game), game.record().log.len().max(1));
    let show =
        |text: &str| if io::stderr().is_terminal() { write!(io::stderr(), "\r{text:24}\r") } else { Ok(()) };
    while let Some((step, job)) = plan.next_job() {
        plan.note(step, computer.run(step, job).await);
        show(&format!("Game {number}: {}%", 100 * plan.steps_done() / steps))?;
    }
    show("")?;
    Ok(review::of(game, 0, plan.results()))
}

fn describe(out: &mut dyn Write, number: usize, review: &Review) -> io::Result<()> {
    let names = review.evaluators.iter().map(|by| match by {
        Evaluator::BuiltIn => "the built-in search",
        Evaluator::Engine { name } => name.as_deref().unwrap_or("a UCI engine"),
    });
    writeln!(out, "Game {number}, by {}", Vec::from_iter(names).join(" and "))?;
    let moves = review.marks.iter().map(|marked| (marked.cost, marked.ply, marked.side, move_text(marked)));
    let operations = review.operations.iter().filter(|judged| judged.judgement != Judgement::Sound);
    let operations = operations.filter(|judged| judged.kind != Operation::Split);
    let mut rows: Vec<_> = moves
        .chain(operations.map(|judged| (judged.cost, judged.ply, judged.side, operation_text(judged))))
        .collect();
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (cost, ply, side, text) in &rows {
        writeln!(out, "{cost:6.1} chips  turn {}, {side}: {text}", ply + 1)?;
    }
    writeln!(out, "{}", if rows.is_empty() { "No mistake was found.\n" } else { "" })
}

fn move_text(MarkedMove { r#move, mark, board, best, after_best, .. }: &MarkedMove) -> String {
    let line = [std::slice::from_ref(best), after_best].concat().join(" ");
    format!("{move}{} on board {board}; better was {line}", json!(mark).as_str().unwrap_or_default())
}

fn operation_text(judged: &JudgedOperation) -> String {
    let kind = if judged.kind == Operation::Pass { "Pass" } else { "Selection" };
    format!("a {} {kind}", if judged.judgement == Judgement::Missed { "missed" } else { "costly" })
}
