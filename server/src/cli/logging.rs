//! The server's log, on standard error.

use std::io::{self, IsTerminal};

use clap::ValueEnum;
use tracing::{Level, Metadata};
use tracing_subscriber::{EnvFilter, filter::filter_fn, prelude::*};

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
}

/// Below these levels, libraries print whole messages or their settings, and so tokens and passwords.
const DISCREET: [(&str, Level); 3] =
    [("tungstenite", Level::WARN), ("async_nats", Level::WARN), ("sqlx_postgres::options", Level::ERROR)];

pub(super) fn start(format: Format) {
    let wanted = EnvFilter::try_from_env("BRANCHESS_LOG").unwrap_or_else(|_| "warn,branchess=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(wanted).with_writer(io::stderr);
    // A log that cannot be written, as on a full disk, must not stop anything.
    let log = log.log_internal_errors(false);
    match format {
        Format::Text => {
            log.with_ansi(io::stderr().is_terminal()).finish().with(filter_fn(is_discreet)).init();
        }
        Format::Json => log.json().flatten_event(true).finish().with(filter_fn(is_discreet)).init(),
    }
}

fn is_discreet(line: &Metadata) -> bool {
    DISCREET.iter().all(|(target, least)| !line.target().starts_with(target) || line.level() <= least)
}
