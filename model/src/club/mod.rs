//! A club: who may do what in it. A command may create an event, or add facts to one's access log, in the same write.

pub mod deal;
pub mod erasure;
mod events;
mod history;
mod members;
mod state;
pub(crate) mod strength;

use branchess_protocol::{ClubId, ClubStep, EventId, JoinRequest, NewClub, NewClubEvent, Problem, SeatId};

pub(crate) use self::state::{ClubFact, Meeting};
pub use self::{
    history::History,
    state::{ClubLog, ClubState},
};
use crate::{
    access::{AccessFact, Digest, Group, Person, manage},
    context::Context,
    event::{EventState, Reports, Undecided},
    text,
};

/// In MiB, for each of the two logs. The organiser can still act when members have filled them.
const FOR_MEMBERS: usize = 16;
const FOR_THE_ORGANISER: usize = 32;

#[derive(Debug, Clone)]
pub enum ClubCommand {
    /// By the holder of a token. After `new_card`, `sign_out` and `leave` the events must `Follow`; `erase` only
    /// signs the member out, and the caller goes on from there.
    Act(Digest, ClubStep),
    Join(JoinRequest),
    Start {
        token: Digest,
        request: NewClubEvent,
        by_a_stranger: bool,
    },
    Answer {
        token: Digest,
        exercise: String,
        is_right: bool,
    },
    /// The event drops those of these people's tokens that the club has dropped.
    Follow(EventId, Vec<SeatId>),
    /// Takes a member out of an event's team, or without an event out of the club.
    Remove(Option<EventId>, SeatId),
    /// Someone has been erased from the event's entries.
    Rewritten(EventId),
    /// The club takes note of the members who have been taken out of the event.
    Reconcile(EventId),
    /// The event has been deleted.
    Forget(EventId),
    /// By the organiser, before it is deleted.
    Close(Digest),
    /// By the server's operator: a new token for the organiser, beside the others or in their place.
    Recover {
        keep_others: bool,
    },
    /// For a club that has just come from an archive with these events: a new token, in place of the others.
    Restore(Vec<EventId>),
}

impl ClubCommand {
    /// The event that must be loaded for it.
    pub fn event(&self) -> Option<EventId> {
        match *self {
            ClubCommand::Act(_, ClubStep::Place { event, .. } | ClubStep::Enter { event })
            | ClubCommand::Follow(event, _)
            | ClubCommand::Rewritten(event)
            | ClubCommand::Reconcile(event) => Some(event),
            ClubCommand::Remove(event, _) => event,
            _ => None,
        }
    }
}

/// What a command to a club comes to.
#[derive(Default)]
pub(crate) struct ClubChange {
    pub(crate) facts: Vec<ClubFact>,
    pub(crate) access: Vec<AccessFact>,
    /// For the access log of the command's event.
    pub(crate) event_access: Vec<AccessFact>,
    /// All of it pending.
    pub(crate) new_event: Option<Box<EventState>>,
    /// A token or an invite that the command has made.
    pub(crate) secret: Option<String>,
}

impl From<ClubFact> for ClubChange {
    fn from(fact: ClubFact) -> ClubChange {
        ClubChange { facts: vec![fact], ..ClubChange::default() }
    }
}

impl From<Vec<AccessFact>> for ClubChange {
    fn from(access: Vec<AccessFact>) -> ClubChange {
        ClubChange { access, ..ClubChange::default() }
    }
}

/// What has been loaded for a command to a club.
#[derive(Clone, Copy)]
pub(crate) struct ClubScope<'a> {
    pub(crate) club: &'a ClubState,
    pub(crate) event: Option<&'a EventState>,
    pub(crate) reports: Option<&'a Reports>,
    pub(crate) context: &'a Context,
}

/// A club, all of it pending, and its organiser's token.
pub fn create(request: &NewClub, context: &Context) -> Result<(ClubState, String), Problem> {
    let mut club = ClubState::new(ClubId::new((context.random)()));
    club.log.push(context.stamp, ClubFact::Named(text::name(&request.name)?))?;
    let (organiser, token) = manage::official(&club.access, String::new(), context)?;
    for fact in organiser.into_iter().chain([fresh_link(context)]) {
        club.access.push(context.stamp, fact)?;
    }
    for fact in members::add(&club, &request.members, context)? {
        club.access.push(context.stamp, fact)?;
    }
    Ok((club, token))
}

fn fresh_link(context: &Context) -> AccessFact {
    AccessFact::Invited(Group::Members, manage::card(context))
}

pub(crate) fn decide(scope: ClubScope, command: &ClubCommand) -> Result<ClubChange, Undecided> {
    let ClubScope { club, context, .. } = scope;
    Ok(match command {
        ClubCommand::Act(token, step) => {
            let actor = club.holder(token)?;
            check_allowed(club, actor, step)?;
            act(scope, actor, token, step)?
        }
        ClubCommand::Join(request) => {
            check_takes_more(club, FOR_MEMBERS)?;
            members::join(club, request, context)?
        }
        ClubCommand::Start { token, request, by_a_stranger } => {
            club.check_organiser(token)?;
            check_takes_more(club, FOR_THE_ORGANISER)?;
            events::start(club, request, *by_a_stranger, context)?
        }
        ClubCommand::Answer { token, exercise, is_right } => {
            let member = club.member(club.holder(token)?.seat).map_err(|_| Problem::ForClubMembers)?;
            check_takes_more(club, FOR_MEMBERS)?;
            members::answer(club, member.seat, exercise, *is_right, context)
        }
        ClubCommand::Follow(_, people) => events::follow(scope, people)?,
        ClubCommand::Remove(Some(_), member) => events::remove(scope, *member)?,
        ClubCommand::Remove(None, member) => vec![AccessFact::Removed(club.member(*member)?.seat)].into(),
        ClubCommand::Rewritten(_) => events::note_rewrite(scope)?,
        ClubCommand::Reconcile(_) => events::reconcile(scope)?,
        ClubCommand::Forget(event) => ClubFact::Forgotten(*event).into(),
        ClubCommand::Close(token) => club.check_organiser(token).map(|()| ClubFact::Closed.into())?,
        ClubCommand::Recover { keep_others } => members::recover(club, *keep_others, context)?,
        ClubCommand::Restore(events) => {
            let facts =
                club.log.events().filter(|id| !events.contains(id)).map(ClubFact::Forgotten).collect();
            ClubChange { facts, ..members::recover(club, false, context)? }
        }
    })
}

fn act(scope: ClubScope, actor: &Person, token: &Digest, step: &ClubStep) -> Result<ClubChange, Undecided> {
    let ClubScope { club, context, .. } = scope;
    Ok(match *step {
        ClubStep::Rename { ref name } => ClubFact::Named(text::name(name)?).into(),
        ClubStep::AddMembers { ref names } => members::add(club, names, context)?.into(),
        ClubStep::RenameMember { member, ref name } => members::rename(club, member, name)?,
        ClubStep::NewCard { member } | ClubStep::Erase { member } => {
            members::new_card(club, member, context)?
        }
        ClubStep::NewInvite => vec![fresh_link(context)].into(),
        ClubStep::SignOut { members: ref seats } => members::sign_out(club, seats)?,
        ClubStep::Archive { .. } if club.log.is_closed => return Err(Problem::NoSuchClub.into()),
        ClubStep::Archive { archived } => ClubFact::Archived(archived).into(),
        ClubStep::Place { member, team, .. } => events::place(scope, actor, member, team)?,
        ClubStep::Enter { .. } => events::enter(scope, actor, token)?,
        ClubStep::AddDevice => members::offer_device(actor, context),
        ClubStep::Share { ref tokens } => members::share(club, actor, tokens),
        ClubStep::Leave => members::leave(club, actor, token, context),
    })
}

fn check_allowed(club: &ClubState, actor: &Person, step: &ClubStep) -> Result<(), Problem> {
    use ClubStep::*;
    let is_organiser = actor.group == Group::Officials;
    match *step {
        AddDevice | Share { .. } | Leave if is_organiser => return Err(Problem::ForClubMembers),
        AddDevice | Share { .. } | Leave | Enter { .. } => {}
        Place { member, team: None, .. } if member == actor.seat => {}
        _ if !is_organiser => return Err(Problem::ForOrganiser),
        _ => {}
    }
    match step {
        // Nothing stands in the way of looking back, or of taking access away.
        Archive { .. } | Enter { .. } | Erase { .. } | NewCard { .. } | SignOut { .. } | Leave => Ok(()),
        _ => check_takes_more(club, if is_organiser { FOR_THE_ORGANISER } else { FOR_MEMBERS }),
    }
}

fn check_takes_more(club: &ClubState, mib: usize) -> Result<(), Problem> {
    if club.log.is_archived {
        Err(Problem::ClubIsArchived)
    } else if club.log.bytes().max(club.access.bytes()) >= mib << 20 {
        Err(Problem::LogIsFull { mib })
    } else {
        Ok(())
    }
}
