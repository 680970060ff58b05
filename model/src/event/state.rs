//! An event's own log, and its access log. Results are in neither: each game has its own.

use std::collections::{HashMap, HashSet};

use branchess_protocol::{ClubId, EventId, EventSetup, GameId, Notice, Pairing, Problem, Scheme, TeamId};
use branchess_rules::{BySide, Entry, Millis};
use serde::{Deserialize, Serialize};

use super::tournament::check_scheme;
use crate::{
    access::{Access, Digest, Group, Person},
    game::by_colour,
    log::{AnyLog, Append, Fold, Log, LogSet, ReadError, Stamp, first_fact},
    notices::{self, Note},
};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventFact {
    Created(Box<EventSetup>),
    /// Who has brought it to the server that has it now. Until this is said, it was not a stranger.
    Hosted {
        for_a_stranger: bool,
    },
    OfClub(ClubId),
    /// The entries of its scenario, with which every game begins.
    Opening(Vec<Entry>),
    SchemeChanged(Scheme),
    /// No more rounds are played.
    EndedEarly,
    Withdrawn(TeamId),
    RegistrationInvite(Option<String>),
    Drafted(Option<Pairing>),
    /// Unix time.
    Scheduled(Option<Millis>),
    /// The scheduled round has not opened at its time, and waits for the organiser.
    ScheduleMissed,
    Opened {
        matches: Vec<([TeamId; 2], Vec<GameId>)>,
        byes: Vec<TeamId>,
        /// Rounds from before these rules lack it.
        #[serde(default)]
        fide_tie_breaks: bool,
    },
    /// The latest round counts no more.
    CalledOff,
    Deadline(Option<Millis>),
    Paused(bool),
    /// Its games have been held for it.
    NetworkFailed,
    /// With the one team that is shown it, if not all are.
    Noted(Option<TeamId>, Note),
}

#[derive(Debug, Clone)]
pub struct EventLog {
    pub id: EventId,
    pub setup: EventSetup,
    pub(crate) opening: Vec<Entry>,
    pub(crate) club: Option<ClubId>,
    pub(crate) is_a_strangers: bool,
    pub(crate) withdrawn: HashMap<TeamId, Stamp>,
    pub(crate) registration: Option<String>,
    /// With the Unix time at which it was made.
    pub(crate) draft: Option<(Pairing, Millis)>,
    /// The Unix time at which the next round opens, and the one at which that was set.
    pub(crate) scheduled: Option<(Millis, Millis)>,
    pub(crate) missed: Option<Millis>,
    pub(crate) rounds: Vec<Round>,
    /// The games of rounds that count no more.
    pub(crate) called_off: HashSet<GameId>,
    pub(crate) ended_early: Option<Stamp>,
    pub(crate) paused: bool,
    /// The uptime at which the round was last opened, resumed or held for the network.
    pub(crate) resumed: Millis,
    pub(crate) notices: Vec<Notice>,
    /// For each notice, the one team that is shown it.
    pub(crate) addressees: Vec<Option<TeamId>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Round {
    pub(crate) opened: Stamp,
    /// Unix time.
    pub(crate) deadline: Option<Millis>,
    pub(crate) tables: Vec<Table>,
    pub(crate) byes: Vec<TeamId>,
    /// The latest round's says how the event is ranked.
    pub(crate) fide_tie_breaks: bool,
}

/// Where one match of a round is played.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub(crate) teams: [TeamId; 2],
    pub(crate) games: Vec<GameId>,
}

impl Round {
    pub(crate) fn games(&self) -> impl Iterator<Item = GameId> {
        self.tables.iter().flat_map(|table| &table.games).copied()
    }
}

impl EventLog {
    /// Every game that counts, with its teams.
    pub(crate) fn games(&self) -> impl Iterator<Item = (GameId, BySide<TeamId>)> {
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        tables.flat_map(|table| {
            table.games.iter().enumerate().map(|(index, &id)| (id, by_colour(table.teams, index)))
        })
    }

    /// Those that count no more too.
    pub fn all_games(&self) -> impl Iterator<Item = GameId> {
        self.rounds.iter().flat_map(Round::games).chain(self.called_off.iter().copied())
    }
}

impl Fold for EventLog {
    type Fact = EventFact;
    type News = ();

    fn apply(&mut self, stamp: Stamp, fact: EventFact) -> Result<(), Problem> {
        match fact {
            EventFact::Created(_) => {}
            EventFact::Opening(entries) => self.opening = entries,
            EventFact::OfClub(club) => self.club = Some(club),
            EventFact::Hosted { for_a_stranger } => self.is_a_strangers = for_a_stranger,
            EventFact::SchemeChanged(scheme) => {
                check_scheme(&scheme)?;
                (self.setup.scheme, self.draft) = (scheme, None);
            }
            EventFact::EndedEarly => {
                self.ended_early = Some(stamp);
                (self.draft, self.scheduled, self.missed) = (None, None, None);
            }
            EventFact::Withdrawn(team) => {
                self.withdrawn.insert(team, stamp);
                self.draft = None;
            }
            EventFact::RegistrationInvite(invite) => self.registration = invite,
            EventFact::Drafted(pairing) => self.draft = pairing.map(|pairing| (pairing, stamp.at)),
            EventFact::Scheduled(at) => (self.scheduled, self.missed) = (at.map(|at| (at, stamp.at)), None),
            EventFact::ScheduleMissed => self.missed = self.scheduled.take().map(|(at, _)| at),
            EventFact::Opened { matches, byes, fide_tie_breaks } => {
                let tables = matches.into_iter().map(|(teams, games)| Table { teams, games }).collect();
                let length = self.setup.round_minutes.map(|minutes| 60_000 * Millis::from(minutes));
                let deadline = length.map(|length| stamp.at.saturating_add(length));
                self.rounds.push(Round { opened: stamp, deadline, tables, byes, fide_tie_breaks });
                (self.draft, self.scheduled, self.missed) = (None, None, None);
                (self.paused, self.resumed) = (false, stamp.uptime);
            }
            EventFact::CalledOff => {
                self.called_off.extend(self.rounds.pop().ok_or(Problem::NoSuchTable)?.games());
                (self.paused, self.scheduled) = (false, None);
            }
            EventFact::Deadline(at) => self.rounds.last_mut().ok_or(Problem::NoSuchTable)?.deadline = at,
            EventFact::Paused(paused) => (self.paused, self.resumed) = (paused, stamp.uptime),
            EventFact::NetworkFailed => self.resumed = stamp.uptime,
            EventFact::Noted(team, note) => {
                notices::add(&mut self.notices, note, None, stamp.at);
                self.addressees.push(team);
            }
        }
        Ok(())
    }
}

pub struct EventState {
    pub log: Log<EventLog>,
    pub access: Log<Access>,
}

impl EventState {
    /// The name of the event's own log. That of its access log begins with it.
    pub fn log_name(id: EventId) -> String {
        format!("event/{id}")
    }

    pub(super) fn new(id: EventId, setup: EventSetup) -> EventState {
        let log = EventLog {
            id,
            setup,
            opening: Vec::new(),
            club: None,
            is_a_strangers: false,
            withdrawn: HashMap::new(),
            registration: None,
            draft: None,
            scheduled: None,
            missed: None,
            rounds: Vec::new(),
            called_off: HashSet::new(),
            ended_early: None,
            paused: false,
            resumed: 0,
            notices: Vec::new(),
            addressees: Vec::new(),
        };
        EventState {
            log: Log::new(EventState::log_name(id), log),
            access: Log::new(format!("event/{id}/seats"), Access::with_unique_names()),
        }
    }

    /// From the whole of each log. All of it is pending.
    pub fn read(id: EventId, logs: &[Append]) -> Result<EventState, ReadError> {
        let log = EventState::log_name(id);
        let damaged =
            |cause: &str| ReadError::Damaged { log: log.clone(), position: 0, cause: cause.to_owned() };
        let Some(EventFact::Created(setup)) = first_fact(logs, &log) else {
            return Err(damaged("it is not the event's creation"));
        };
        check_scheme(&setup.scheme).map_err(|problem| damaged(&problem.to_string()))?;
        let mut event = EventState::new(id, *setup);
        LogSet::read(&mut event, logs)?;

        let is_entered = |team: &TeamId| event.access.team(*team).is_ok();
        let has_its_teams = |round: &Round| {
            round.tables.iter().flat_map(|table| &table.teams).chain(&round.byes).all(is_entered)
        };
        if !event.log.rounds.iter().all(has_its_teams) || event.access.organiser().is_none() {
            return Err(damaged("a team or the organiser is missing"));
        }
        Ok(event)
    }

    /// For an event that is not stored yet. A stranger's does not have the computer withheld from anyone.
    pub fn host(&mut self, for_a_stranger: bool, stamp: Stamp) -> Result<(), Problem> {
        if self.log.is_a_strangers == for_a_stranger {
            return Ok(());
        }
        self.log.push(stamp, EventFact::Hosted { for_a_stranger })
    }

    /// The pending facts are on disk. Returns whether there were any.
    pub fn confirm(&mut self) -> bool {
        self.log.confirm().len() + self.access.confirm().len() > 0
    }

    pub(crate) fn holder(&self, token: &Digest) -> Result<&Person, Problem> {
        self.access.holder(token, None).ok_or(Problem::NoSeatInEvent)
    }

    pub(crate) fn official(&self, token: &Digest) -> Result<&Person, Problem> {
        Some(self.holder(token)?)
            .filter(|person| person.group == Group::Officials)
            .ok_or(Problem::ForOfficials)
    }

    pub(crate) fn organiser(&self, token: &Digest) -> Result<&Person, Problem> {
        Some(self.holder(token)?).filter(|person| self.is_organiser(person)).ok_or(Problem::ForOrganiser)
    }

    pub fn check_organiser(&self, token: &Digest) -> Result<(), Problem> {
        self.organiser(token).map(drop)
    }

    pub(crate) fn is_organiser(&self, person: &Person) -> bool {
        self.access.organiser().is_some_and(|organiser| organiser.seat == person.seat)
    }

    pub(crate) fn team_name(&self, team: TeamId) -> String {
        self.access.team(team).map(|team| team.name.clone()).unwrap_or_default()
    }
}

impl LogSet for EventState {
    fn logs(&self) -> Vec<&dyn AnyLog> {
        vec![&self.log, &self.access]
    }

    fn logs_mut(&mut self) -> Vec<&mut dyn AnyLog> {
        vec![&mut self.log, &mut self.access]
    }
}
