//! `branchess migrate`

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use super::{
    Failure,
    data::{DataArgs, Place},
};
use crate::{
    runtime::upgrade,
    store::{self, Progress},
};

/// A table of no more rows than this is done in a moment.
const SMALL: u64 = 10_000;

#[derive(clap::Args)]
#[command(mut_arg("data", |data| data.help("The folder to read, with no server on it [default: your data folder]")))]
#[command(mut_arg("database", |database| database.required(true).help("The empty database to fill, as postgres://USER:PASSWORD@HOST/NAME")))]
pub(super) struct Args {
    #[command(flatten)]
    data: DataArgs,
}

#[tokio::main]
pub(super) async fn run(Args { data }: &Args) -> Result<ExitCode, Failure> {
    let (folder, Place::Database(to)) = (data.folder()?, data.place()?) else {
        return Err(Failure::Said("Name the database to fill, with --database postgres://….".into()));
    };
    // A terminal gets one line for each table, redrawn at each hundredth; a log gets a line for each quarter of a large one.
    let at_a_terminal = io::stderr().is_terminal();
    let (steps, mut shown) = (if at_a_terminal { 100 } else { 4 }, None);
    let show = |Progress { doing, table, done, total }| {
        let step = Some((doing, table, done * steps / total.max(1)));
        if (total > SMALL || done == total) && std::mem::replace(&mut shown, step) != step {
            let end = if at_a_terminal && done < total { '\r' } else { '\n' };
            write!(io::stderr(), "{doing} {table}: {done} of {total}{end}").ok();
        }
    };
    let from = folder.display();
    store::transfer(&folder, &to, upgrade, show).await.map_err(|error| {
        Failure::Said(format!("Cannot move {from} into {to}: {error}. Nothing was moved."))
    })?;
    writeln!(
        io::stdout(),
        "All of {from} is in {to}, and reads back the same. Keep the folder only as a backup."
    )?;
    Ok(ExitCode::SUCCESS)
}
