//! `branchess demo`

use std::process::ExitCode;

use super::{Failure, serve};

/// It takes a free port and a passing folder unless told otherwise, so it can run beside a real server.
#[derive(clap::Args)]
#[group(id = "demo")]
#[command(mut_arg("listen", |listen| listen.help("The address and port to serve on").default_value("127.0.0.1:0")))]
#[command(mut_arg("data", |data| data.help("The folder that games are kept in [default: a temporary one]")))]
pub(super) struct Args {
    #[command(flatten)]
    serve: serve::Args,
}

pub(super) fn run(Args { mut serve }: Args) -> Result<ExitCode, Failure> {
    let folder = tempfile::tempdir()
        .map_err(|error| Failure::Said(format!("Cannot make a temporary folder: {error}.")))?;
    serve.data.data.get_or_insert_with(|| folder.path().into());
    serve::run(serve, true)
}
