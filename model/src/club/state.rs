//! A club's own log, and its access log. Results are in neither: its events' games have them.

use std::collections::{HashMap, HashSet};

use branchess_protocol::{ClubEvent, ClubId, EventId, EventSetup, Problem, SeatId, TeamId};
use branchess_rules::{Entry, Millis};
use serde::{Deserialize, Serialize};

use crate::{
    access::{Access, Digest, Group, Person},
    event::{EventState, MOST_ENTRIES},
    log::{AnyLog, Append, Fold, Log, LogSet, ReadError, Stamp},
};

/// For this long an event is today's, and a second try at an exercise is not counted.
pub(super) const SCHOOL_DAY: Millis = 12 * 3_600_000;

/// No fact holds a member's name, so erasing a member leaves this log alone.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubFact {
    Named(String),
    Archived(bool),
    /// Its events are being deleted, and then it is.
    Closed,
    /// The rules of the events that follow, with the entries of their scenario.
    Planned(Box<EventSetup>, Vec<Entry>),
    /// Each team has its captain first. A team of guests has nobody.
    Started {
        event: EventId,
        name: String,
        teams: Vec<Vec<SeatId>>,
    },
    Placed {
        event: EventId,
        member: SeatId,
        team: TeamId,
    },
    /// The event's officials have removed the member.
    TakenOut {
        event: EventId,
        member: SeatId,
    },
    /// It has been deleted, or did not come along in the club's archive.
    Forgotten(EventId),
    /// They share one device, and no longer any with others.
    Sharing(Vec<SeatId>),
    /// Whether only the member's card signs them in, and not the club's link.
    Reserved(SeatId, bool),
    Answered {
        member: SeatId,
        exercise: String,
        is_right: bool,
    },
}

#[derive(Debug, Clone)]
pub struct ClubLog {
    pub id: ClubId,
    pub(crate) name: String,
    pub(crate) is_archived: bool,
    pub(crate) is_closed: bool,
    pub(crate) plan: Option<(EventSetup, Vec<Entry>)>,
    /// The oldest first.
    pub(crate) meetings: Vec<Meeting>,
    /// Members with the same number share a device.
    pub(crate) sharing: HashMap<SeatId, usize>,
    shared_devices: usize,
    reserved: HashSet<SeatId>,
    pub(crate) answers: HashMap<SeatId, Vec<Answer>>,
}

/// One of the club's events, and who was in which team.
#[derive(Debug, Clone)]
pub(crate) struct Meeting {
    pub(crate) event: ClubEvent,
    pub(crate) teams: Vec<Vec<SeatId>>,
    pub(crate) captains: Vec<SeatId>,
    pub(super) taken_out: Vec<SeatId>,
}

#[derive(Debug, Clone)]
pub(crate) struct Answer {
    pub(crate) at: Millis,
    pub(crate) exercise: String,
    pub(crate) is_right: bool,
}

impl Meeting {
    pub(crate) fn members(&self) -> impl Iterator<Item = SeatId> {
        self.teams.iter().flatten().copied()
    }

    pub(crate) fn has(&self, member: SeatId) -> bool {
        self.members().any(|other| other == member)
    }

    pub(crate) fn is_today(&self, now: Stamp) -> bool {
        now.at < self.event.at + SCHOOL_DAY
    }
}

impl ClubLog {
    /// The oldest first. Some may have been deleted since.
    pub fn events(&self) -> impl Iterator<Item = EventId> {
        self.meetings.iter().map(|meeting| meeting.event.id)
    }

    /// Those in which any of `members` has had a team.
    pub fn events_of(&self, members: &[SeatId]) -> Vec<EventId> {
        let theirs = self.meetings.iter().filter(|meeting| meeting.members().any(|m| members.contains(&m)));
        theirs.map(|meeting| meeting.event.id).collect()
    }

    pub(super) fn is_reserved(&self, member: SeatId) -> bool {
        self.reserved.contains(&member)
    }

    fn meeting_mut(&mut self, event: EventId) -> Result<&mut Meeting, Problem> {
        self.meetings.iter_mut().rfind(|meeting| meeting.event.id == event).ok_or(Problem::NoSuchEvent)
    }
}

impl Fold for ClubLog {
    type Fact = ClubFact;
    type News = ();

    fn apply(&mut self, stamp: Stamp, fact: ClubFact) -> Result<(), Problem> {
        match fact {
            ClubFact::Named(name) => self.name = name,
            ClubFact::Archived(is_archived) => self.is_archived = is_archived,
            ClubFact::Closed => (self.is_archived, self.is_closed) = (true, true),
            ClubFact::Planned(setup, opening) => self.plan = Some((*setup, opening)),
            ClubFact::Started { event, name, teams } => {
                let captains = teams.iter().filter_map(|team| team.first().copied()).collect();
                self.meetings.push(Meeting {
                    event: ClubEvent { id: event, name, at: stamp.at },
                    teams,
                    captains,
                    taken_out: Vec::new(),
                });
            }
            ClubFact::Placed { event, member, team } => {
                let teams = &mut self.meeting_mut(event)?.teams;
                if team.0 >= MOST_ENTRIES {
                    return Err(Problem::NoSuchTeam);
                }
                teams.iter_mut().for_each(|team| team.retain(|&other| other != member));
                teams.resize(teams.len().max(team.0 + 1), Vec::new());
                teams[team.0].push(member);
            }
            ClubFact::TakenOut { event, member } => {
                let Meeting { teams, captains, taken_out, .. } = self.meeting_mut(event)?;
                teams.iter_mut().chain([captains]).for_each(|seats| seats.retain(|&other| other != member));
                taken_out.push(member);
            }
            ClubFact::Reserved(member, true) => _ = self.reserved.insert(member),
            ClubFact::Reserved(member, false) => _ = self.reserved.remove(&member),
            ClubFact::Forgotten(event) => self.meetings.retain(|meeting| meeting.event.id != event),
            ClubFact::Sharing(members) => {
                self.shared_devices += 1;
                self.sharing.extend(members.into_iter().map(|member| (member, self.shared_devices)));
            }
            ClubFact::Answered { member, exercise, is_right } => {
                self.answers.entry(member).or_default().push(Answer { at: stamp.at, exercise, is_right });
            }
        }
        Ok(())
    }
}

pub struct ClubState {
    pub log: Log<ClubLog>,
    pub access: Log<Access>,
}

impl ClubState {
    /// The name of the club's own log. That of its access log begins with it.
    pub fn log_name(id: ClubId) -> String {
        format!("club/{id}")
    }

    pub(super) fn new(id: ClubId) -> ClubState {
        let log = ClubLog {
            id,
            name: String::new(),
            is_archived: false,
            is_closed: false,
            plan: None,
            meetings: Vec::new(),
            sharing: HashMap::new(),
            shared_devices: 0,
            reserved: HashSet::new(),
            answers: HashMap::new(),
        };
        ClubState {
            log: Log::new(ClubState::log_name(id), log),
            access: Log::new(format!("club/{id}/seats"), Access::with_unique_names()),
        }
    }

    /// From the whole of each log. All of it is pending.
    pub fn read(id: ClubId, logs: &[Append]) -> Result<ClubState, ReadError> {
        let mut club = ClubState::new(id);
        LogSet::read(&mut club, logs)?;
        if club.log.name.is_empty() || club.access.organiser().is_none() {
            let (log, cause) = (ClubState::log_name(id), "its name or its organiser is missing".to_owned());
            return Err(ReadError::Damaged { log, position: 0, cause });
        }
        Ok(club)
    }

    /// The pending facts are on disk.
    pub fn confirm(&mut self) {
        self.log.confirm();
        self.access.confirm();
    }

    /// The seat by which the club knows its organiser.
    pub fn organisers_seat(&self) -> Option<SeatId> {
        self.access.organiser().map(|organiser| organiser.seat)
    }

    pub fn check_organiser(&self, token: &Digest) -> Result<(), Problem> {
        if self.holder(token)?.group == Group::Officials { Ok(()) } else { Err(Problem::ForOrganiser) }
    }

    /// Each must name the other, since either may have come from a file.
    pub fn owns(&self, event: &EventState) -> bool {
        event.log.club == Some(self.log.id) && self.log.events().any(|id| id == event.log.id)
    }

    /// Members whom this log has in a team of the event, and the event has not.
    pub fn taken_out_of(&self, event: &EventState) -> Vec<SeatId> {
        let people = event.access.everyone().filter(|person| event.access.person(person.seat).is_ok());
        let seated: HashSet<SeatId> = people.filter_map(|person| person.member).collect();
        let meeting = self.log.meetings.iter().rfind(|meeting| meeting.event.id == event.log.id);
        meeting.into_iter().flat_map(Meeting::members).filter(|member| !seated.contains(member)).collect()
    }

    /// Anyone with the club's link can sign in as this member.
    pub(crate) fn is_free(&self, member: &Person) -> bool {
        !member.is_claimed() && !self.log.is_reserved(member.seat)
    }

    pub(crate) fn holder(&self, token: &Digest) -> Result<&Person, Problem> {
        self.access.holder(token, None).ok_or(Problem::NoSeatInClub)
    }

    pub(crate) fn member(&self, seat: SeatId) -> Result<&Person, Problem> {
        self.access
            .person(seat)
            .ok()
            .filter(|person| person.group == Group::Members)
            .ok_or(Problem::NoSuchPerson)
    }

    /// In the order in which they were listed.
    pub(crate) fn members(&self) -> impl Iterator<Item = &Person> {
        self.access.group(Group::Members)
    }

    /// The member, and those who share their device.
    pub(crate) fn sharers(&self, member: SeatId) -> Vec<SeatId> {
        let Some(device) = self.log.sharing.get(&member) else { return vec![member] };
        let seats = self.members().map(|person| person.seat);
        seats.filter(|seat| self.log.sharing.get(seat) == Some(device)).collect()
    }
}

impl LogSet for ClubState {
    fn logs(&self) -> Vec<&dyn AnyLog> {
        vec![&self.log, &self.access]
    }

    fn logs_mut(&mut self) -> Vec<&mut dyn AnyLog> {
        vec![&mut self.log, &mut self.access]
    }
}
