//! `branchess recover`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use branchess_model::{event::EventCommand, text::same_name};

use super::{Failure, data::DataArgs};
use crate::{
    engine::{Computer, Hours},
    push::Pusher,
    runtime::Runtime,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The event's name or id; without it, the events are listed
    event: Option<String>,
    #[command(flatten)]
    data: DataArgs,
}

#[tokio::main]
pub(super) async fn run(args: &Args) -> Result<ExitCode, Failure> {
    let (store, mut out) = (args.data.place()?.visit().await?, io::stdout());
    let runtime = Runtime::new(store, None, Computer::new(None, 1, Hours::Off), Pusher::default(), false);
    let events = runtime.all_events().await?;
    let Some(wanted) = &args.event else {
        events.iter().try_for_each(|event| writeln!(out, "{}  {}", event.id, event.name))?;
        return Ok(ExitCode::SUCCESS);
    };
    let found: Vec<_> = events
        .iter()
        .filter(|event| event.id.to_string() == *wanted || same_name(&event.name, wanted))
        .collect();
    let [event] = found[..] else {
        let count = if found.is_empty() { "No event" } else { "More than one event" };
        return Err(Failure::Said(format!(
            "{count} is called {wanted}. `branchess recover` lists their ids."
        )));
    };
    let token = runtime
        .event(event.id)
        .await?
        .command(EventCommand::Recover, |_, token| Ok(token.unwrap_or_default()))
        .await?;
    writeln!(
        out,
        "The organiser's old link to {} stops working. Put this after the server's address:",
        event.name
    )?;
    writeln!(out, "/events/{}/desk#token={token}", event.id)?;
    Ok(ExitCode::SUCCESS)
}
