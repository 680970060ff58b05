//! The server's log, on standard error.

use std::io::{self, IsTerminal};

use clap::ValueEnum;
use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
}

pub(super) fn start(format: Format) {
    let filter = EnvFilter::try_from_env("BRANCHESS_LOG").unwrap_or_else(|_| "warn,branchess=info".into());
    // Below this level the library prints whole messages, and so tokens.
    let discreet = "tungstenite=warn".parse().expect("it is a directive");
    let log =
        tracing_subscriber::fmt().with_env_filter(filter.add_directive(discreet)).with_writer(io::stderr);
    // A log that cannot be written, as on a full disk, must not stop anything.
    let log = log.log_internal_errors(false);
    match format {
        Format::Text => log.with_ansi(io::stderr().is_terminal()).init(),
        Format::Json => log.json().flatten_event(true).init(),
    }
}
