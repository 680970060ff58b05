//! The `branchess` binary. Imports run one way: `cli → api → game, render → team, engine, store, bus`.

mod api;
mod bus;
mod cli;
mod engine;
mod event;
mod game;
mod render;
mod report;
mod roster;
mod store;
mod team;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
