//! An event's log, and what follows from it.

use branchess_protocol::{
    EventId, EventSetup, EventSummary, Fault, GameId, Pairing, Problem, SeatId, TeamId,
};
use branchess_rules::{BySide, Millis, Points};
use serde::{Deserialize, Serialize};

use super::people::{People, Person, Post, Team};
use crate::{
    game::{NoticeEntry, Notices, secret::Digest},
    store::{EventRow, Fold, Log, Stamp, Stamped, Write},
};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fact {
    Created(Box<EventSetup>),
    Entered(Team),
    Renamed(TeamId, String),
    Withdrawn(TeamId),
    /// A new invite and code.
    Relinked(TeamId, String, String),
    AudienceInvite(String),
    RegistrationInvite(Option<String>),
    Joined(Option<TeamId>, Person),
    /// Replaces the person's tokens and key.
    Keyed(SeatId, Vec<Digest>, Option<Digest>),
    Admitted(SeatId),
    Removed(SeatId),
    Captain(TeamId, SeatId),
    /// From the command line. A server makes it the organiser's token, since the games must be told too.
    Recovered(Option<Digest>),
    Drafted(Pairing),
    Scheduled(Option<Millis>),
    Opened {
        matches: Vec<([TeamId; 2], Vec<GameId>)>,
        byes: Vec<TeamId>,
    },
    Deadline(Option<Millis>),
    Paused(bool),
    /// In the round and at the table of those indexes.
    Forfeited(usize, usize, [bool; 2]),
    Corrected(GameId, BySide<Points>),
    /// With the one team that is shown it, if not all are.
    Noted(Option<TeamId>, NoticeEntry),
}

#[derive(Debug, Clone)]
pub(super) struct Event {
    pub(super) id: EventId,
    pub(super) setup: EventSetup,
    pub(super) people: People,
    pub(super) registration: Option<String>,
    pub(super) recovery: Option<Digest>,
    pub(super) draft: Option<Pairing>,
    /// Unix time.
    pub(super) scheduled: Option<Millis>,
    pub(super) rounds: Vec<Round>,
    pub(super) paused: bool,
    /// The uptime at which the round was last opened or resumed.
    pub(super) resumed: Millis,
    pub(super) corrections: Vec<(Stamp, GameId, BySide<Points>)>,
    pub(super) notices: Notices,
    /// For each notice, the one team that is shown it.
    pub(super) addressees: Vec<Option<TeamId>>,
}

#[derive(Debug, Clone)]
pub(super) struct Round {
    pub(super) opened: Stamp,
    /// Unix time.
    pub(super) deadline: Option<Millis>,
    pub(super) tables: Vec<Table>,
    pub(super) byes: Vec<TeamId>,
}

#[derive(Debug, Clone)]
pub(super) struct Table {
    pub(super) teams: [TeamId; 2],
    pub(super) games: Vec<GameId>,
    /// The last stands.
    pub(super) forfeits: Vec<(Stamp, [bool; 2])>,
}

/// Of a pair in the order of a match's teams, who has which colour in the game of that index.
pub(super) fn by_colour<T>([first, second]: [T; 2], game: usize) -> BySide<T> {
    if game.is_multiple_of(2) {
        BySide { white: first, black: second }
    } else {
        BySide { white: second, black: first }
    }
}

pub(super) fn log_name(id: EventId) -> String {
    format!("event/{id}")
}

impl Event {
    pub(super) fn log(id: EventId, setup: EventSetup) -> Log<Event> {
        let event = Event {
            id,
            setup,
            people: People::default(),
            registration: None,
            recovery: None,
            draft: None,
            scheduled: None,
            rounds: Vec::new(),
            paused: false,
            resumed: 0,
            corrections: Vec::new(),
            notices: Notices::default(),
            addressees: Vec::new(),
        };
        Log::new(log_name(id), event)
    }

    /// All of it is pending.
    pub(super) fn read(id: EventId, entries: &[String]) -> Result<Log<Event>, String> {
        let Some(Ok(Stamped { fact: Fact::Created(setup), .. })) =
            entries.first().map(|first| serde_json::from_str(first))
        else {
            return Err(format!("the first entry of {} is not the event's creation", log_name(id)));
        };
        let mut log = Event::log(id, *setup);
        log.read(entries).map_err(|damage| damage.to_string())?;
        Ok(log)
    }

    /// Every game, with its teams.
    pub(super) fn games(&self) -> impl Iterator<Item = (GameId, BySide<TeamId>)> {
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        tables.flat_map(|table| {
            table.games.iter().enumerate().map(|(index, &id)| (id, by_colour(table.teams, index)))
        })
    }

    fn open(
        &mut self,
        matches: Vec<([TeamId; 2], Vec<GameId>)>,
        byes: Vec<TeamId>,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        for &team in matches.iter().flat_map(|(teams, _)| teams).chain(&byes) {
            self.people.team(team)?;
        }
        let tables = matches.into_iter().map(|(teams, games)| Table { teams, games, forfeits: Vec::new() });
        let deadline =
            self.setup.round_minutes.map(|minutes| stamp.at.saturating_add(60_000 * Millis::from(minutes)));
        self.rounds.push(Round { opened: stamp, deadline, tables: tables.collect(), byes });
        (self.draft, self.scheduled, self.paused, self.resumed) = (None, None, false, stamp.uptime);
        Ok(())
    }

    fn remove(&mut self, seat: SeatId) -> Result<(), Problem> {
        match self.people.find(seat)?.0 {
            Post::Organiser => return Err(Fault::Forbidden.because("The organiser cannot be removed.")),
            Post::Arbiter => self.people.officials.retain(|official| official.seat != seat),
            Post::Member(team) => {
                let team = self.people.team_mut(team)?;
                team.members.retain(|member| member.seat != seat);
                team.captain.take_if(|captain| *captain == seat);
            }
        }
        Ok(())
    }
}

impl Fold for Event {
    type Fact = Fact;
    type News = ();

    fn apply(&mut self, Stamped { stamp, fact }: &Stamped<Fact>) -> Result<(), Problem> {
        let no_round = || Fault::NotFound.because("There is no such round or table.");
        match fact.clone() {
            Fact::Created(_) => {}
            Fact::Entered(team) => {
                self.people.teams.push(team);
                self.draft = None;
            }
            Fact::Renamed(team, name) => self.people.team_mut(team)?.name = name,
            Fact::Withdrawn(team) => {
                self.people.team_mut(team)?.withdrawn = Some(*stamp);
                self.draft = None;
            }
            Fact::Relinked(team, invite, code) => {
                let team = self.people.team_mut(team)?;
                (team.invite, team.code) = (invite, code);
            }
            Fact::AudienceInvite(invite) => self.people.audience = invite,
            Fact::RegistrationInvite(invite) => self.registration = invite,
            Fact::Joined(None, official) => self.people.officials.push(official),
            Fact::Joined(Some(team), member) => self.people.team_mut(team)?.members.push(member),
            Fact::Keyed(seat, tokens, key) => {
                let person = self.people.find_mut(seat)?;
                (person.tokens, person.key) = (tokens, key);
            }
            Fact::Admitted(seat) => self.people.find_mut(seat)?.applicant = false,
            Fact::Removed(seat) => self.remove(seat)?,
            Fact::Captain(team, seat) => self.people.team_mut(team)?.captain = Some(seat),
            Fact::Recovered(token) => self.recovery = token,
            Fact::Drafted(pairing) => self.draft = Some(pairing),
            Fact::Scheduled(at) => self.scheduled = at,
            Fact::Opened { matches, byes } => self.open(matches, byes, *stamp)?,
            Fact::Deadline(at) => self.rounds.last_mut().ok_or_else(no_round)?.deadline = at,
            Fact::Paused(paused) => (self.paused, self.resumed) = (paused, stamp.uptime),
            Fact::Forfeited(round, table, teams) => {
                let table = self.rounds.get_mut(round).and_then(|round| round.tables.get_mut(table));
                table.ok_or_else(no_round)?.forfeits.push((*stamp, teams));
            }
            Fact::Corrected(game, score) => self.corrections.push((*stamp, game, score)),
            Fact::Noted(team, entry) => {
                self.notices.add(entry, stamp.at);
                self.addressees.push(team);
            }
        }
        Ok(())
    }
}

impl Log<Event> {
    /// The write that stores the pending facts.
    pub(super) fn write(&self) -> Write {
        let teams = self.people.teams.iter().filter(|team| team.withdrawn.is_none());
        let (name, format) = (self.setup.name.clone(), self.setup.scheme.format);
        let summary = EventSummary { id: self.id, name, format, teams: teams.count() };
        let mut pending = self.entries().iter().rev().take(self.unstored());
        let new_codes = pending.any(|entry| matches!(entry.fact, Fact::Entered(_) | Fact::Relinked(..)));
        let row = EventRow {
            id: self.id.to_string(),
            listed: self.setup.games.listed,
            created_at: self.entries().first().map_or(0, |entry| entry.stamp.at),
            due: self.recovery.as_ref().map(|_| 0).or(self.scheduled),
            summary: serde_json::to_string(&summary).expect("a summary has a JSON form"),
            codes: new_codes.then(|| self.people.teams.iter().map(|team| team.code.clone()).collect()),
        };
        Write { appends: vec![self.pending()], events: vec![row], ..Write::default() }
    }
}
