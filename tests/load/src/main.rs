//! The load benchmark. `tests/load/run` builds and starts it, and docs/performance.md describes its method.

mod club;
mod cluster;
mod cores;
mod coverage;
mod crowd;
mod fan_out;
mod figures;
mod floor;
mod games;
mod growth;
mod players;
mod process;
mod publisher;
mod spectators;
mod start_up;
mod storm;
mod voters;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

const PARTS: [&str; 10] =
    ["fan-out", "storm", "crowd", "coverage", "cores", "games", "growth", "start-up", "club", "cluster"];
/// Each figure is the median of this many runs.
const RUNS: usize = 3;

fn main() -> Outcome {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let mut parts: Vec<String> = std::env::args().skip(1).collect();
    if let [part, port, game] = &parts[..]
        && part == "voters"
    {
        return block_on(voters::run(port, game));
    }
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }
    for part in parts {
        match part.as_str() {
            "fan-out" => block_on(fan_out::run()),
            "storm" => block_on(storm::run()),
            "crowd" => block_on(crowd::run()),
            "coverage" => block_on(coverage::run()),
            "cores" => block_on(cores::run()),
            "games" => block_on(games::run()),
            "growth" => block_on(growth::run()),
            "start-up" => block_on(start_up::run()),
            "club" => block_on(club::run()),
            "cluster" => block_on(cluster::run()),
            "floor" => floor::serve(),
            _ => Err(format!("The parts are {}.", PARTS.join(", ")).into()),
        }?;
    }
    Ok(())
}

fn block_on<T>(work: impl Future<Output = Outcome<T>>) -> Outcome<T> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}
