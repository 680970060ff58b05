//! `branchess backup`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use super::{Failure, data::DataArgs};

#[derive(clap::Args)]
#[command(mut_arg("database", |database| database.hide(true)))]
pub(super) struct Args {
    /// The folder to make. To restore it, start a server with this as its --data
    #[arg(value_name = "TO")]
    to: PathBuf,
    #[command(flatten)]
    data: DataArgs,
}

#[tokio::main]
pub(super) async fn run(args: &Args) -> Result<ExitCode, Failure> {
    let to = args.to.display();
    let copied = args.data.place()?.visit().await?.copy_to(&args.to).await;
    let games = copied.map_err(|error| Failure::Said(format!("Cannot make a backup in {to}: {error}.")))?;
    writeln!(io::stdout(), "The backup in {to} is checked and on disk. Games in it: {games}.")?;
    Ok(ExitCode::SUCCESS)
}
