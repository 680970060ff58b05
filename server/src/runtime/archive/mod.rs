//! A whole event or a whole club as one file, for another server. Taking one in plays everything through again, which
//! may take a while. Ids, links and codes stay, but for the organiser's.

mod file;

use std::{collections::BTreeMap, fmt::Display};

use branchess_model::{
    Attendance, Change, Command, Context, State,
    club::{ClubCommand, ClubState},
    event::{EventCommand, EventState, Undecided},
    format_1,
    game::GameState,
    log::{Append, LogSet},
    view,
};
use branchess_protocol::{CreatedClub, CreatedEvent, EventId, Problem};

use self::file::{FORMAT, Subject, damaged};
use super::{Prepared, Runtime, rows, upgrade};
use crate::store::{Store, Write};

/// The logs of a file that have not been taken yet, by their owner.
struct Logs(BTreeMap<String, Vec<Append>>);

pub(super) async fn of_event(store: &Store, id: EventId) -> Result<String, Problem> {
    let logs = store.copy_event(&id.to_string()).await?;
    Ok(file::write(Subject::Event { branchess_event: FORMAT, id }, &logs, store.uptime()))
}

pub(super) async fn of_club(store: &Store, club: &ClubState) -> Result<String, Problem> {
    let mut logs = store.read_all(&ClubState::log_name(club.log.id)).await?;
    for event in club.log.events().collect::<Vec<_>>() {
        logs.extend(store.copy_event(&event.to_string()).await?);
    }
    Ok(file::write(Subject::Club { branchess_club: FORMAT, id: club.log.id }, &logs, store.uptime()))
}

pub(crate) fn unpack_event(
    runtime: &Runtime,
    file: &[u8],
    by_a_stranger: bool,
) -> Result<Prepared<CreatedEvent>, Problem> {
    let context = runtime.context(Attendance::default());
    let Some((Subject::Event { branchess_event: format, id }, mut logs)) =
        file::read(file, context.stamp.uptime)?
    else {
        return Err(Problem::NotAnArchive);
    };
    if format == 1 {
        logs = format_1::upgrade(logs).map_err(damaged)?;
    }
    let mut logs = Logs(upgrade::by_owner(logs));
    let (write, created) = restore_event(id, &mut logs, by_a_stranger, &context)?;
    logs.check_all_taken().map(|()| Prepared { write, created })
}

pub(crate) fn unpack_club(
    runtime: &Runtime,
    file: &[u8],
    by_a_stranger: bool,
) -> Result<Prepared<CreatedClub>, Problem> {
    let context = runtime.context(Attendance::default());
    let Some((Subject::Club { id, .. }, logs)) = file::read(file, context.stamp.uptime)? else {
        return Err(Problem::NotAClubsArchive);
    };
    let (mut logs, mut write) = (Logs(upgrade::by_owner(logs)), Write::default());
    let mut club = logs.take(&ClubState::log_name(id), |own| ClubState::read(id, own))?;
    let events: Vec<EventId> =
        club.log.events().filter(|&id| logs.0.contains_key(&EventState::log_name(id))).collect();
    for &event in &events {
        write.absorb(restore_event(event, &mut logs, by_a_stranger, &context)?.0);
    }
    let state = State { club: Some(&club), event: None, games: &[], reports: None };
    let (mut change, token) = decided(state, &Command::Club(ClubCommand::Restore(events)), &context)?;
    branchess_model::apply_to_club(&mut club, &mut change)?;
    write.absorb(rows::of_club(&club));
    logs.check_all_taken().map(|()| Prepared { write, created: CreatedClub { id, token } })
}

fn restore_event(
    id: EventId,
    logs: &mut Logs,
    by_a_stranger: bool,
    context: &Context,
) -> Result<(Write, CreatedEvent), Problem> {
    let mut event = logs.take(&EventState::log_name(id), |own| EventState::read(id, own))?;
    let mut games = Vec::new();
    for game_id in event.log.all_games() {
        let game = logs.take(&GameState::log_name(game_id), |own| GameState::read(game_id, own))?;
        if game.play.setup.event.as_ref().is_none_or(|fixture| fixture.id != id) {
            return Err(damaged(format!("game {game_id} is not of its event")));
        }
        games.push(game);
    }
    let state = State { club: None, event: Some(&event), games: &Vec::from_iter(&games), reports: None };
    let (change, token) = decided(state, &Command::Event(EventCommand::Restore), context)?;
    branchess_model::apply(Some(&mut event), &mut Vec::from_iter(&mut games), change)?;
    event.host(by_a_stranger, context.stamp)?;
    Ok((rows::of_new(Some(&event), &mut games, context), view::event::created(&event, token)))
}

/// With the token that the command has made.
fn decided(state: State, command: &Command, context: &Context) -> Result<(Change, String), Problem> {
    let change = branchess_model::decide(state, command, context).map_err(|undecided| match undecided {
        Undecided::Refused(problem) => problem,
        Undecided::NeedsGames(_) | Undecided::NeedsReports => Problem::Failed,
    })?;
    let token = change.answer.clone().and_then(|answer| answer.token).unwrap_or_default();
    Ok((change, token))
}

impl Logs {
    /// An owner's state from its logs, of which there must be no others. All of it is pending.
    fn take<S: LogSet, E: Display>(
        &mut self,
        owner: &str,
        read: impl FnOnce(&[Append]) -> Result<S, E>,
    ) -> Result<S, Problem> {
        let own = self.0.remove(owner).unwrap_or_default();
        let state = read(&own).map_err(damaged)?;
        let stray = own.iter().find(|append| state.logs().iter().all(|log| log.head().0 != append.log));
        stray.map_or(Ok(state), |stray| Err(is_stray(&stray.log)))
    }

    fn check_all_taken(&self) -> Result<(), Problem> {
        self.0.keys().next().map_or(Ok(()), |stray| Err(is_stray(stray)))
    }
}

fn is_stray(log: &str) -> Problem {
    damaged(format!("{log:.80} is no part of the event"))
}
