//! `branchess recover`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use branchess_model::{event::EventCommand, text::same_name};
use branchess_protocol::{ClubId, EventId};

use super::{Failure, data::DataArgs};
use crate::{
    engine::{Computer, Hours},
    push::Pusher,
    runtime::Runtime,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The name or id of an event or a club; without it, they are listed
    event: Option<String>,
    #[command(flatten)]
    data: DataArgs,
}

enum Owner {
    Event(EventId),
    Club(ClubId),
}

impl Owner {
    fn id(&self) -> String {
        match self {
            Owner::Event(id) => id.to_string(),
            Owner::Club(id) => id.to_string(),
        }
    }
}

#[tokio::main]
pub(super) async fn run(args: &Args) -> Result<ExitCode, Failure> {
    let (store, mut out) = (args.data.place()?.visit().await?, io::stdout());
    let runtime = Runtime::new(store, None, Computer::new(None, 1, Hours::Off), Pusher::default(), false);
    let events = runtime.all_events().await?.into_iter().map(|event| (Owner::Event(event.id), event.name));
    let clubs = runtime.all_clubs().await?.into_iter().map(|club| (Owner::Club(club.id), club.name));
    let mut all: Vec<(Owner, String)> = events.chain(clubs).collect();
    let Some(wanted) = &args.event else {
        all.iter().try_for_each(|(owner, name)| writeln!(out, "{}  {name}", owner.id()))?;
        return Ok(ExitCode::SUCCESS);
    };
    all.retain(|(owner, name)| owner.id() == *wanted || same_name(name, wanted));
    let [(owner, name)] = &all[..] else {
        let count = if all.is_empty() { "No event or club" } else { "More than one event or club" };
        return Err(Failure::Said(format!(
            "{count} is called {wanted}. `branchess recover` lists their ids."
        )));
    };
    let (pages, token) = match *owner {
        Owner::Event(id) => {
            let event = runtime.event(id).await?;
            ("events", event.command(EventCommand::Recover, |_, token| Ok(token.unwrap_or_default())).await?)
        }
        Owner::Club(id) => ("clubs", runtime.club(id).await?.recover(false).await?),
    };
    writeln!(out, "The organiser's old link to {name} stops working. Put this after the server's address:")?;
    writeln!(out, "/{pages}/{}/desk#token={token}", owner.id())?;
    Ok(ExitCode::SUCCESS)
}
