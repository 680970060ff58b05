//! `branchess backup`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use super::{
    Failure,
    data::{DataArgs, Place},
};
use crate::store::{self, OpenError, Store};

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
    let copied = match &args.data.place()? {
        place @ Place::Folder(from) if !Store::is_in(from) => {
            return Err(place.failure("find", &OpenError::Empty));
        }
        Place::Folder(from) => store::back_up(from, &args.to).await,
        Place::Database(_) => {
            Err(OpenError::Unfit("the data is in PostgreSQL, which is backed up with pg_dump".into()))
        }
    };
    let games = copied.map_err(|error| Failure::Said(format!("Cannot make a backup in {to}: {error}.")))?;
    writeln!(io::stdout(), "The backup in {to} is checked and on disk. Games in it: {games}.")?;
    Ok(ExitCode::SUCCESS)
}
