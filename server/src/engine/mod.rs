//! The computer team, which is a search for each board and a policy for the chips; evaluation; and the adviser.

mod adjudication;
mod advice;
mod evaluation;
mod policy;
mod pool;
mod uci;

use std::{
    env, io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use branchess_model::game::create::TOP_LEVEL;
use branchess_protocol::{Problem, Setup};
use branchess_rules::{Game, Line, Millis, Turn};
use branchess_search::Limits;
use fastrand::Rng;
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep, timeout_at},
};

pub(crate) use self::policy::Style;
use self::{pool::Pool, uci::Search};

/// From level 1 up. Where no engine answers, the built-in search plays any of them as well as it can.
const LEVELS: [Level; TOP_LEVEL as usize] = [
    Level { depth: 0, built_in: Limits { depth: 2, nodes: 20_000, moves: 6 }, noise: 40 },
    Level { depth: 1, built_in: Limits { depth: 4, nodes: 40_000, moves: 4 }, noise: 120 },
    Level { depth: 4, built_in: STRONGEST, noise: 50 },
    Level { depth: 8, built_in: STRONGEST, noise: 15 },
    Level { depth: 16, built_in: STRONGEST, noise: 0 },
];
const STRONGEST: Limits = Limits { depth: 10, nodes: 150_000, moves: 3 };
const TOP_BUILT_IN_LEVEL: u8 = 3;
/// What the built-in search manages on a slow machine.
const NODES_A_MILLISECOND: u32 = 500;

/// The most that one board is searched for, and the most that a whole turn waits for engines.
const LONGEST_SEARCH: Millis = 1_000;
const LONGEST_WAIT: Millis = 15_000;
/// While it is to move in this many games, it takes no new one.
const TURNS_AT_ONCE: usize = 500;
const ATTEMPTS_AT_ONCE: usize = 64;
/// How often an engine that does not start is tried again.
const RETRY: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy)]
struct Level {
    /// For an engine. With 0 it is not asked.
    depth: u8,
    built_in: Limits,
    /// The most, in centipawns, by which a move is misjudged when choosing it.
    noise: i32,
}

/// How many built-in searches may run at once for each purpose. None waits behind another purpose's.
static FOR_TURNS: Semaphore = Semaphore::const_new(2);
static FOR_ADVICE: Semaphore = Semaphore::const_new(2);
static FOR_EVALUATION: Semaphore = Semaphore::const_new(1);

/// Runs a search off the async workers. It keeps its place until it ends, even if its caller has gone away.
async fn in_the_background<T: Send + 'static>(
    places: &'static Semaphore,
    search: impl FnOnce() -> T + Send + 'static,
) -> T {
    let place = places.acquire().await;
    let searching = tokio::task::spawn_blocking(move || {
        let _place = place;
        search()
    });
    searching.await.expect("the search does not panic")
}

/// What the computer is asked.
pub(crate) struct Assignment {
    pub(crate) game: Game,
    pub(crate) level: u8,
    pub(crate) style: Style,
    /// On its clock, if it has one.
    pub(crate) time_left: Option<Millis>,
    pub(crate) seed: u64,
}

/// When the computer takes new games. Those already begun are played out either way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Hours {
    /// Except while a round of an event is being played, when it could advise a team
    Auto,
    On,
    Off,
}

pub(crate) struct Computer {
    pool: Option<Arc<Pool>>,
    hours: Hours,
    /// A round of an event is being played.
    in_a_round: AtomicBool,
    /// One evaluation at a time queues for an engine, so that a team's search never waits behind many.
    evaluating: Semaphore,
    /// Counts the moves that people are trying in reviews. None waits for a place.
    attempts: Semaphore,
    /// Counts the turns under way. None waits for a place.
    turns: Semaphore,
}

/// The UCI engine that is installed, if any. One beside this program comes first, under any of the names that Stockfish
/// is downloaded with.
pub(crate) fn find_engine() -> Option<PathBuf> {
    let beside = env::current_exe().ok().and_then(|program| program.parent()?.read_dir().ok());
    let beside = beside.into_iter().flatten().flatten().filter(|file| {
        let name = file.file_name().to_string_lossy().to_lowercase();
        name.starts_with("stockfish")
            && name.split_once('.').is_none_or(|(_, ending)| ending.ends_with("exe"))
    });
    let beside = beside.filter_map(|file| which::which(file.path()).ok()).min();
    beside.or_else(|| which::which("stockfish").or_else(|_| which::which("/usr/games/stockfish")).ok())
}

impl Computer {
    /// At most `processes` of the engine run at once.
    pub(crate) fn new(engine: Option<PathBuf>, processes: usize, hours: Hours) -> Computer {
        let pool = engine.map(|program| Pool::new(program, processes));
        let [evaluating, attempts, turns] = [1, ATTEMPTS_AT_ONCE, TURNS_AT_ONCE].map(Semaphore::new);
        Computer { pool, hours, in_a_round: AtomicBool::new(false), evaluating, attempts, turns }
    }

    pub(crate) fn note_round(&self, running: bool) {
        self.in_a_round.store(running, Ordering::Relaxed);
    }

    /// It must not help anyone outside the events just now.
    fn is_withheld(&self) -> bool {
        self.hours != Hours::On && self.in_a_round.load(Ordering::Relaxed)
    }

    pub(crate) fn is_withheld_from(&self, game: &Setup) -> bool {
        self.is_withheld() && game.event.is_none()
    }

    /// Shows whether the engine works, if there is one.
    pub(crate) async fn start_engine(&self) -> io::Result<()> {
        match &self.pool {
            Some(pool) => pool.prepare().await,
            None => Ok(()),
        }
    }

    pub(crate) fn has_engine(&self) -> bool {
        self.working_pool().is_some()
    }

    fn working_pool(&self) -> Option<&Arc<Pool>> {
        self.pool.as_ref().filter(|pool| pool.works())
    }

    /// Tries an engine that does not start again and again; with `at_once`, any engine now. It never returns.
    pub(crate) async fn watch_engine(&self, mut at_once: bool) {
        loop {
            if at_once || !self.has_engine() {
                self.start_engine().await.ok();
            }
            at_once = false;
            sleep(RETRY).await;
        }
    }

    /// The highest level that a new game may have.
    pub(crate) fn levels(&self) -> u8 {
        match (self.hours != Hours::Off && !self.is_withheld(), self.working_pool()) {
            (false, _) => 0,
            (true, None) => TOP_BUILT_IN_LEVEL,
            (true, Some(_)) => TOP_LEVEL,
        }
    }

    pub(crate) fn has_time_for_a_new_game(&self) -> Result<(), Problem> {
        if self.turns.available_permits() > 0 {
            return Ok(());
        }
        Err(Problem::ComputerIsBusy)
    }

    /// Always finds a turn, and in time: where no engine answers, the built-in search does, and briefly once it is late.
    pub(crate) async fn turn(&self, Assignment { game, level, style, time_left, seed }: Assignment) -> Turn {
        let _place = self.turns.try_acquire();
        let level = LEVELS[usize::from(level.clamp(1, TOP_LEVEL)) - 1];
        let left = time_left.unwrap_or(Millis::MAX);
        let time =
            Duration::from_millis((left / 40 / game.live().count() as Millis).clamp(1, LONGEST_SEARCH));
        let deadline = Instant::now() + Duration::from_millis((left / 5).min(LONGEST_WAIT));
        let most_nodes = u32::try_from(time.as_millis()).map_or(u32::MAX, |ms| ms * NODES_A_MILLISECOND);

        let lines: Vec<Line> = game.lines().map(|(_, line)| line.clone()).collect();
        let mut found = Vec::new();
        for line in lines {
            let mut candidates = None;
            if let Some(pool) = self.working_pool().filter(|_| level.depth > 0 && Instant::now() < deadline) {
                let search = Search { line: &line, depth: level.depth, time, moves: 3, afresh: true };
                candidates = timeout_at(deadline, pool.search(search)).await.ok().flatten();
            }
            let search = move || {
                let limits = if Instant::now() < deadline { level.built_in } else { LEVELS[0].built_in };
                branchess_search::search(&line, Limits { nodes: limits.nodes.min(most_nodes), ..limits })
            };
            found.push(match candidates {
                Some(candidates) => candidates,
                None => in_the_background(&FOR_TURNS, search).await,
            });
        }
        policy::turn(&game, found, level.noise, style, &mut Rng::with_seed(seed))
    }
}
