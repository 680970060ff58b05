//! The flags that choose a chess engine.

use std::{num::NonZeroUsize, path::PathBuf, thread};

use super::Failure;
use crate::engine::{Computer, Hours, find_engine};

#[derive(clap::Args)]
pub(super) struct EngineArgs {
    /// A UCI engine, or `none` for the built-in search [default: stockfish, beside this program, on PATH or in /usr/games]
    #[arg(long, env = "BRANCHESS_ENGINE", value_name = "PROGRAM")]
    engine: Option<PathBuf>,
    /// How many engines may run at once [default: half the cores]
    #[arg(long, env = "BRANCHESS_ENGINES", value_name = "N")]
    engines: Option<NonZeroUsize>,
}

impl EngineArgs {
    pub(super) fn is_named(&self) -> bool {
        self.engine.is_some()
    }

    pub(super) fn computer(&self, hours: Hours) -> Result<Computer, Failure> {
        let program = match &self.engine {
            None => find_engine(),
            Some(name) if name.as_os_str() == "none" => None,
            Some(name) => Some(which::which(name).map_err(|_| {
                Failure::Said(format!(
                    "Cannot use {} as the engine: there is no such program.",
                    name.display()
                ))
            })?),
        };
        let half_the_cores = || thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Ok(Computer::new(program, self.engines.map_or_else(half_the_cores, NonZeroUsize::get), hours))
    }
}
