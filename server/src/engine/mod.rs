//! The computer team, which is a search for each board and a policy for the chips; and evaluation.

mod adjudication;
mod evaluation;
mod policy;
mod pool;
mod uci;

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use branchess_model::game::create::TOP_LEVEL;
use branchess_protocol::Problem;
use branchess_rules::{Candidate, Game, Line, MATE, Millis, Turn};
use fastrand::Rng;
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep, timeout_at},
};

pub(crate) use self::policy::Style;
use self::{pool::Pool, uci::Search};

/// From level 1 up. Level 1 is the built-in search's, and the others need an engine.
const LEVELS: [Level; TOP_LEVEL as usize] = [
    Level { depth: 0, noise: 40 },
    Level { depth: 1, noise: 120 },
    Level { depth: 4, noise: 50 },
    Level { depth: 8, noise: 15 },
    Level { depth: 16, noise: 0 },
];

/// The most that one board is searched for, and the most that a whole turn waits for engines.
const LONGEST_SEARCH: Millis = 1_000;
const LONGEST_WAIT: Millis = 15_000;
/// While it is to move in this many games, it takes no new one.
const TURNS_AT_ONCE: usize = 500;
/// How often an engine that does not start is tried again.
const RETRY: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy)]
struct Level {
    depth: u8,
    /// The most, in centipawns, by which a move is misjudged when choosing it.
    noise: i32,
}

/// The result to expect, from 0 to 1, for a side that is `score` centipawns ahead.
fn chances(score: i32) -> f64 {
    1.0 / (1.0 + 10f64.powf(f64::from(-score) / 400.0))
}

/// Runs the built-in search off the async workers, two at a time.
async fn in_the_background<T: Send + 'static>(search: impl FnOnce() -> T + Send + 'static) -> T {
    static SEARCHERS: Semaphore = Semaphore::const_new(2);
    let _turn = SEARCHERS.acquire().await;
    tokio::task::spawn_blocking(search).await.expect("the search does not panic")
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
    /// Counts the turns under way. None waits for a place.
    turns: Semaphore,
}

/// The UCI engine that is installed, if any.
pub(crate) fn find_engine() -> Option<PathBuf> {
    which::which("stockfish").or_else(|_| which::which("/usr/games/stockfish")).ok()
}

impl Computer {
    /// At most `processes` of the engine run at once.
    pub(crate) fn new(engine: Option<PathBuf>, processes: usize, hours: Hours) -> Computer {
        let pool = engine.map(|program| Pool::new(program, processes));
        let (evaluating, turns) = (Semaphore::new(1), Semaphore::new(TURNS_AT_ONCE));
        Computer { pool, hours, in_a_round: AtomicBool::new(false), evaluating, turns }
    }

    pub(crate) fn note_round(&self, running: bool) {
        self.in_a_round.store(running, Ordering::Relaxed);
    }

    /// It must not help anyone outside the events just now.
    pub(crate) fn is_withheld(&self) -> bool {
        self.hours == Hours::Auto && self.in_a_round.load(Ordering::Relaxed)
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
            if let Some(pool) = self.pool.as_ref().filter(|pool| at_once || !pool.works()) {
                pool.prepare().await;
            }
            at_once = false;
            sleep(RETRY).await;
        }
    }

    /// The highest level that a new game may have.
    pub(crate) fn levels(&self) -> u8 {
        match (self.hours != Hours::Off && !self.is_withheld(), self.working_pool()) {
            (false, _) => 0,
            (true, None) => 1,
            (true, Some(_)) => TOP_LEVEL,
        }
    }

    pub(crate) fn has_time_for_a_new_game(&self) -> Result<(), Problem> {
        if self.turns.available_permits() > 0 {
            return Ok(());
        }
        Err(Problem::ComputerIsBusy)
    }

    /// Always finds a turn, and in time: where no engine answers, the built-in search does.
    pub(crate) async fn turn(&self, Assignment { game, level, style, time_left, seed }: Assignment) -> Turn {
        let _place = self.turns.try_acquire();
        let level = LEVELS[usize::from(level.clamp(1, TOP_LEVEL)) - 1];
        let left = time_left.unwrap_or(Millis::MAX);
        let time =
            Duration::from_millis((left / 40 / game.live().count() as Millis).clamp(1, LONGEST_SEARCH));
        let deadline = Instant::now() + Duration::from_millis((left / 5).min(LONGEST_WAIT));

        let lines: Vec<Line> = game.lines().map(|(_, line)| line.clone()).collect();
        let mut found = Vec::new();
        for line in lines {
            let mut candidates = None;
            if let Some(pool) = self.working_pool().filter(|_| level.depth > 0 && Instant::now() < deadline) {
                let search = Search { line: &line, depth: level.depth, time };
                candidates = timeout_at(deadline, pool.search(search)).await.ok().flatten();
            }
            found.push(match candidates {
                Some(candidates) => candidates,
                None => in_the_background(move || line.candidates()).await,
            });
        }
        policy::turn(&game, found, level.noise, style, &mut Rng::with_seed(seed))
    }
}
