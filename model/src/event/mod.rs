//! An event: who may do what in it. A command may add facts to its games' logs too, all in one write.

pub mod create;
mod people;
mod rounds;
mod rulings;
mod snapshot;
mod state;
mod timers;
pub mod tournament;
mod transaction;

use branchess_protocol::{EventAction, EventStep, JoinRequest, NewRound, Problem, Registration, TeamId};

pub(crate) use self::{
    people::{MOST_ENTRIES, roster_seat},
    rounds::can_pair_again,
    snapshot::{EventSnapshot, Outlook, Visibility},
    state::{Round, Table},
    transaction::{EventTransaction, find_games},
};
pub use self::{
    snapshot::Reports,
    state::{EventFact, EventLog, EventState},
    transaction::{Fact, Undecided},
};
use crate::{
    access::{Access, Digest, Group, Person},
    context::{Attendance, Lineup},
    text,
};

#[derive(Debug, Clone)]
pub enum EventCommand {
    /// By the holder of a token.
    Act(Digest, EventAction),
    OpenRound(Digest, NewRound),
    Register(Registration),
    Join(JoinRequest),
    /// By the server's operator: a new token for the organiser.
    Recover,
    /// The same for an event that has just come from an archive, and a pause of its round.
    Restore,
    /// Nothing but what has fallen due.
    RunTimers,
}

pub(crate) fn decide(tx: &mut EventTransaction, command: &EventCommand) -> Result<(), Undecided> {
    match command {
        EventCommand::Act(token, EventAction { step, reason }) => {
            let actor = tx.event.holder(token)?;
            check_allowed(tx, actor, step)?;
            tx.act_as(actor, text::reason(reason.as_deref())?);
            act(tx, actor, step)
        }
        EventCommand::OpenRound(token, request) => {
            tx.act_as(tx.event.organiser(token)?, None);
            rounds::open(tx, request.round)
        }
        EventCommand::Register(request) => people::register(tx, request),
        EventCommand::Join(request) => Ok(people::join(tx, request)?),
        EventCommand::Recover => Ok(people::recover(tx)?),
        EventCommand::Restore => {
            people::recover(tx)?;
            timers::miss_if_overdue(tx);
            rulings::pause_after_import(tx)
        }
        EventCommand::RunTimers => timers::run(tx),
    }
}

fn act(tx: &mut EventTransaction, actor: &Person, step: &EventStep) -> Result<(), Undecided> {
    match *step {
        EventStep::AddTeams { ref teams } => people::enter(tx, teams)?,
        EventStep::RenameTeam { team, ref name } => people::rename(tx, team, name)?,
        EventStep::AddMember { team, ref name } => people::add_member(tx, team, name)?,
        EventStep::AddArbiter { ref name } => people::add_official(tx, text::name(name)?)?,
        EventStep::Registration { open } => people::set_registration(tx, open),
        EventStep::Revoke { link } => people::revoke(tx, link)?,
        EventStep::Captain { seat } => people::make_captain(tx, seat)?,
        EventStep::Admit { ref seats } => people::admit(tx, actor, seats)?,
        EventStep::Remove { seat } => people::remove(tx, seat)?,
        EventStep::Leave => people::leave(tx, actor),

        EventStep::Pair => rounds::draft(tx, None)?,
        EventStep::Amend { ref pairing } => rounds::draft(tx, Some(pairing))?,
        EventStep::PairAgain { round } => rounds::pair_again(tx, round)?,
        EventStep::Schedule { at } => rounds::schedule(tx, at)?,
        EventStep::Deadline { at } => rounds::set_deadline(tx, at)?,
        EventStep::SetFormat { format, rounds: count } => rounds::set_format(tx, format, count)?,
        EventStep::End => rounds::end(tx)?,

        EventStep::Pause => rulings::pause(tx)?,
        EventStep::Resume => rulings::resume(tx)?,
        EventStep::Announce { ref text } => rulings::announce(tx, text)?,
        EventStep::Correct { game, score } => rulings::correct(tx, game, score)?,
        EventStep::Forfeit { round, table, teams } => rulings::forfeit(tx, round, table, teams)?,
        EventStep::Withdraw { team } => rulings::withdraw(tx, team)?,
    }
    Ok(())
}

fn check_allowed(tx: &EventTransaction, actor: &Person, step: &EventStep) -> Result<(), Problem> {
    use EventStep::*;
    let access = &tx.event.access;
    let allow = |is_allowed: bool, problem| if is_allowed { Ok(()) } else { Err(problem) };
    let is_teammate = |person: &Person| person.group == actor.group && person.seat != actor.seat;
    let team = actor.team().map(|team| lineup(access, team, &tx.context.attendance));
    let is_captain = team.as_ref().is_some_and(|team| team.captain == Some(actor.seat));
    let leads = is_captain || team.is_some_and(|team| team.lead() == Some(actor.seat));
    match (actor.group, step) {
        (_, Leave) => allow(actor.team().is_some(), Problem::ForMembers),
        _ if tx.event.is_organiser(actor) => Ok(()),
        (Group::Officials, Remove { seat }) => allow(
            !access.person(*seat).is_ok_and(|other| other.group == actor.group),
            Problem::NotOnAnArbiter,
        ),
        (Group::Team(_), Admit { seats }) => {
            let mut people = seats.iter().filter_map(|&seat| access.person(seat).ok());
            allow(leads && people.all(|person| person.group == actor.group), Problem::ForLead)
        }
        (Group::Team(_), Remove { seat }) => {
            let may_remove =
                |other: &Person| is_teammate(other) && (is_captain || (leads && other.is_applicant()));
            allow(access.person(*seat).map_or(leads, may_remove), Problem::ForCaptain)
        }
        (group, Pause | Resume | Announce { .. } | Deadline { .. })
        | (group, Correct { .. } | Forfeit { .. } | Captain { .. } | Admit { .. } | Remove { .. }) => {
            allow(group == Group::Officials, Problem::ForOfficials)
        }
        _ => Err(Problem::ForOrganiser),
    }
}

/// A team as it can act in the event, apart from any game.
pub(crate) fn lineup(access: &Access, team: TeamId, attendance: &Attendance) -> Lineup {
    access.lineup(team, access.captain(team, |_| true), |_| true, attendance)
}
