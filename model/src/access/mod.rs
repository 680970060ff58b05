//! The access log: people, their devices and their teams. A standalone game has one; so has an event, whose
//! games all read it; and so has a club.

mod facts;
pub(crate) mod join;
pub(crate) mod manage;
pub(crate) mod secret;

use std::collections::{BTreeMap, HashMap};

use branchess_protocol::{Author, GameId, Problem, Procedure, PushDevice, SeatId, TeamId};
use branchess_rules::Millis;

pub use self::{
    facts::{AccessFact, Credentials, Entry, Group, Invite, JoinKey, Transfer},
    secret::Digest,
};
use crate::{
    context::{Attendance, Lineup},
    log::{Fold, Stamp},
    text,
};

/// The most members of a team, and the most officials.
pub(crate) const CAPACITY: usize = 50;
/// The most that hold one seat, and the most that are pushed to for it.
pub(crate) const DEVICES: usize = 5;

#[derive(Debug, Clone)]
pub(crate) struct Person {
    pub(crate) seat: SeatId,
    /// Empty for an event's organiser.
    pub(crate) name: String,
    pub(crate) group: Group,
    pub(crate) entry: Entry,
    pub(crate) credentials: Credentials,
    pub(crate) transfer: Option<Transfer>,
    pub(crate) card: Option<Invite>,
    /// In a club's event: their seat in the club.
    pub(crate) member: Option<SeatId>,
    /// Each with the token that it was switched on by, the latest last.
    pub(crate) push_devices: Vec<(Digest, PushDevice)>,
    /// How many were listed before, in all and in the same group.
    pub(crate) order: usize,
    pub(crate) number: usize,
    /// How often an official has taken the seat from its holder.
    pub(crate) reassignments: u32,
    /// The position of the fact since which somebody has been in the seat.
    held_since: Option<usize>,
    /// The Unix time at which they first took it.
    pub(crate) seated_at: Option<Millis>,
    /// These two are Unix times.
    listed_at: Millis,
    removed_at: Option<Millis>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Team {
    pub(crate) name: String,
    /// Newcomers wait to be let in.
    pub(crate) closed: bool,
    /// It counts only while the game is an open challenge.
    pub(crate) asks_for_people: bool,
    pub(crate) deputy: Option<SeatId>,
    /// The one that its captain last chose, in an event.
    pub(crate) procedure: Option<Procedure>,
    named_captain: Option<SeatId>,
}

#[derive(Debug, Clone, Default)]
pub struct Access {
    /// As in an event, where people find their seat by its name.
    pub(crate) has_unique_names: bool,
    pub(crate) teams: Vec<Team>,
    pub(crate) invites: BTreeMap<Group, Invite>,
    /// The first team to have had a lasting invite. In a challenge, it is the creator's.
    pub(crate) first_invited: Option<TeamId>,
    people: HashMap<SeatId, Person>,
    /// Those who have been removed, whose words and votes remain.
    former: HashMap<SeatId, Person>,
    /// In order of listing, former people included.
    groups: BTreeMap<Group, Vec<SeatId>>,
    by_token: HashMap<Digest, SeatId>,
    by_key: HashMap<Digest, SeatId>,
    /// Whoever has read the entries before the latest rewrite must read them again.
    pub rewrites: usize,
    /// How many facts there have been.
    version: usize,
    /// The Unix time of the latest.
    updated_at: Millis,
    changed: BTreeMap<Group, usize>,
}

impl Person {
    pub(crate) fn is_applicant(&self) -> bool {
        self.entry == Entry::Applied
    }

    pub(crate) fn is_claimed(&self) -> bool {
        !self.credentials.tokens.is_empty()
    }

    pub(crate) fn was_listed_at(&self, at: Millis) -> bool {
        self.listed_at <= at && self.removed_at.is_none_or(|removed| at < removed)
    }

    pub(crate) fn team(&self) -> Option<TeamId> {
        match self.group {
            Group::Team(team) => Some(team),
            Group::Audience | Group::Officials | Group::Members => None,
        }
    }

    pub(crate) fn author(&self) -> Author {
        author(&self.name)
    }
}

/// Who has a stored name.
pub(crate) fn author(name: &str) -> Author {
    if name.is_empty() { Author::Organiser } else { Author::Person { name: name.to_owned() } }
}

impl Access {
    pub(crate) fn with_unique_names() -> Access {
        Access { has_unique_names: true, ..Access::default() }
    }

    /// It changes whenever a group's people or its invite do, but not when an event's audience only grows.
    pub(crate) fn version_of(&self, group: Group) -> usize {
        self.changed.get(&group).copied().unwrap_or(0)
    }

    /// The seat that a token holds.
    pub fn seat_of(&self, token: &Digest) -> Option<SeatId> {
        self.holder(token, None).map(|person| person.seat)
    }

    /// In a game, or else in the event itself.
    pub(crate) fn holder(&self, token: &Digest, game: Option<GameId>) -> Option<&Person> {
        self.people.get(self.by_token.get(token)?).filter(|person| person.credentials.admit(token, game))
    }

    pub(crate) fn person(&self, seat: SeatId) -> Result<&Person, Problem> {
        self.people.get(&seat).ok_or(Problem::NoSuchPerson)
    }

    /// Also one who has been removed.
    pub(crate) fn anyone(&self, seat: SeatId) -> Option<&Person> {
        self.people.get(&seat).or_else(|| self.former.get(&seat))
    }

    /// In no order, with those who have been removed.
    pub(crate) fn everyone(&self) -> impl Iterator<Item = &Person> {
        self.people.values().chain(self.former.values())
    }

    /// In a club's event: the seat that is kept for one of the club's people.
    pub(crate) fn seat_for(&self, member: SeatId) -> Option<&Person> {
        self.people.values().find(|person| person.member == Some(member))
    }

    /// The invites of groups and of people.
    pub(crate) fn cards(&self) -> impl Iterator<Item = &Invite> {
        self.invites.values().chain(self.people.values().filter_map(|person| person.card.as_ref()))
    }

    pub(crate) fn card_with(&self, code: &str) -> Result<&Invite, Problem> {
        self.cards().find(|card| card.code.as_deref() == Some(code)).ok_or(Problem::BadCode)
    }

    /// In order of listing, with applicants.
    pub(crate) fn group(&self, group: Group) -> impl Iterator<Item = &Person> {
        self.groups.get(&group).into_iter().flatten().filter_map(|seat| self.people.get(seat))
    }

    /// The same, with those who have been removed.
    pub(crate) fn ever_in(&self, group: Group) -> impl Iterator<Item = &Person> {
        self.groups.get(&group).into_iter().flatten().filter_map(|&seat| self.anyone(seat))
    }

    /// Without applicants.
    pub(crate) fn members(&self, team: TeamId) -> impl Iterator<Item = &Person> {
        self.group(Group::Team(team)).filter(|person| !person.is_applicant())
    }

    pub(crate) fn member_named(&self, team: TeamId, name: &str) -> Option<&Person> {
        self.members(team).find(|member| text::same_name(&member.name, name))
    }

    pub(crate) fn team(&self, team: TeamId) -> Result<&Team, Problem> {
        self.teams.get(team.0).ok_or(Problem::NoSuchTeam)
    }

    pub(crate) fn team_ids(&self) -> impl Iterator<Item = TeamId> + use<> {
        (0..self.teams.len()).map(TeamId)
    }

    pub(crate) fn organiser(&self) -> Option<&Person> {
        self.group(Group::Officials).next()
    }

    pub(crate) fn group_of(&self, invite: &str) -> Option<Group> {
        let given = Digest::of(invite);
        self.invites.iter().find(|(_, invite)| Digest::of(&invite.secret) == given).map(|(&group, _)| group)
    }

    /// Of the members who count: the one who was named, or else the first to have come.
    pub(crate) fn captain(&self, team: TeamId, counts: impl Fn(&Person) -> bool) -> Option<SeatId> {
        let named = self.teams.get(team.0)?.named_captain.and_then(|seat| self.people.get(&seat));
        let come = || self.members(team).filter(|member| member.held_since.is_some() && counts(member));
        let captain = named.filter(|named| counts(named)).or_else(|| come().min_by_key(|m| m.held_since));
        captain.map(|captain| captain.seat)
    }

    /// A team as it can act now. `captain` is passed in, since a game may have its own.
    pub(crate) fn lineup(
        &self,
        team: TeamId,
        captain: Option<SeatId>,
        counts: impl Fn(&Person) -> bool,
        attendance: &Attendance,
    ) -> Lineup {
        let has_come =
            |member: &&Person| (member.is_claimed() || Some(member.seat) == captain) && counts(member);
        let members: Vec<SeatId> = self.members(team).filter(has_come).map(|member| member.seat).collect();
        let those =
            |counts: &dyn Fn(SeatId) -> bool| members.iter().copied().filter(|&s| counts(s)).collect();
        Lineup {
            present: those(&|seat| attendance.is_present(seat)),
            first_hand: attendance.first_hand.as_ref().map(|heard| those(&|seat| heard.contains(&seat))),
            captain,
            deputy: self.teams.get(team.0).and_then(|team| team.deputy),
            members,
        }
    }

    /// Decides for one item after another, each time as if the facts so far had been stored.
    pub(crate) fn decide_each<T>(
        &self,
        items: impl IntoIterator<Item = T>,
        mut decide: impl FnMut(&Access, T) -> Result<Vec<AccessFact>, Problem>,
    ) -> Result<Vec<AccessFact>, Problem> {
        let (mut scratch, mut facts) = (self.clone(), Vec::new());
        for item in items {
            for fact in decide(&scratch, item)? {
                scratch.apply(Stamp::default(), fact.clone())?;
                facts.push(fact);
            }
        }
        Ok(facts)
    }

    fn group_changed_by(&self, fact: &AccessFact) -> Option<Group> {
        use AccessFact::*;
        let group = match *fact {
            TeamAdded(_)
            | Procedure(..)
            | PushOn { .. }
            | PushOff(..)
            | Card(..)
            | Linked { .. }
            | Rewritten => {
                return None;
            }
            Renamed(team, _) | Closed(team, _) | AsksForPeople(team, _) => Group::Team(team),
            Invited(group, _) | Added { group, .. } => group,
            Issued(seat, _) | MoveOffered(seat, _) | TakenOver { seat, .. } | NameChanged { seat, .. } => {
                self.people.get(&seat)?.group
            }
            Admitted(seat) | Reassigned(seat) | Removed(seat) | Captain(seat) | Deputy(seat) => {
                self.people.get(&seat)?.group
            }
        };
        let is_arrival = match fact {
            Issued(seat, _) => !self.people[seat].is_claimed(),
            fact => matches!(fact, Added { .. }),
        };
        (group != Group::Audience || !self.has_unique_names || !is_arrival).then_some(group)
    }

    fn person_mut(&mut self, seat: SeatId) -> Result<&mut Person, Problem> {
        self.people.get_mut(&seat).ok_or(Problem::NoSuchPerson)
    }

    fn team_mut(&mut self, team: TeamId) -> Result<&mut Team, Problem> {
        self.teams.get_mut(team.0).ok_or(Problem::NoSuchTeam)
    }

    fn team_of(&mut self, seat: SeatId) -> Result<&mut Team, Problem> {
        let team = self.person(seat)?.team().ok_or(Problem::NoSuchMember)?;
        self.team_mut(team)
    }

    /// Returns what the seat had before.
    fn issue(&mut self, seat: SeatId, credentials: Credentials) -> Result<Credentials, Problem> {
        let person = self.people.get_mut(&seat).ok_or(Problem::NoSuchPerson)?;
        let old = std::mem::replace(&mut person.credentials, credentials);
        for token in old.all_tokens() {
            self.by_token.remove(token);
        }
        if let Some(key) = &old.key {
            self.by_key.remove(&key.digest);
        }
        self.by_token.extend(person.credentials.all_tokens().map(|token| (token.clone(), seat)));
        self.by_key.extend(person.credentials.key.iter().map(|key| (key.digest.clone(), seat)));
        let is_held = person.is_claimed() && !person.is_applicant();
        person.held_since = is_held.then(|| person.held_since.unwrap_or(self.version));
        person.seated_at = person.is_claimed().then(|| person.seated_at.unwrap_or(self.updated_at));
        person.transfer = None;
        person.push_devices.retain(|(token, _)| person.credentials.all_tokens().any(|held| held == token));
        Ok(old)
    }

    fn remove(&mut self, seat: SeatId) -> Result<Credentials, Problem> {
        let credentials = self.issue(seat, Credentials::default())?;
        self.person_mut(seat)?.removed_at = Some(self.updated_at);
        self.former.extend(self.people.remove_entry(&seat));
        Ok(credentials)
    }
}

impl Fold for Access {
    type Fact = AccessFact;
    /// Whether a card's code has changed.
    type News = bool;

    fn apply(&mut self, stamp: Stamp, fact: AccessFact) -> Result<bool, Problem> {
        (self.version, self.updated_at) = (self.version + 1, stamp.at);
        if let Some(group) = self.group_changed_by(&fact) {
            self.changed.insert(group, self.version);
        }
        let has_code = matches!(&fact, AccessFact::Invited(_, invite) | AccessFact::Card(_, invite) if invite.code.is_some());
        match fact {
            AccessFact::TeamAdded(name) => self.teams.push(Team { name, ..Team::default() }),
            AccessFact::Renamed(team, name) => self.team_mut(team)?.name = name,
            AccessFact::Invited(group, invite) => {
                if let (Group::Team(team), false) = (group, invite.once) {
                    self.first_invited.get_or_insert(team);
                }
                self.invites.insert(group, invite);
            }
            AccessFact::Closed(team, closed) => self.team_mut(team)?.closed = closed,
            AccessFact::AsksForPeople(team, asking) => self.team_mut(team)?.asks_for_people = asking,
            AccessFact::Procedure(team, procedure) => self.team_mut(team)?.procedure = Some(procedure),
            AccessFact::Added { seat, name, group, entry } => {
                if let Group::Team(team) = group {
                    self.team(team)?;
                }
                let listed = self.groups.entry(group).or_default();
                let (order, number) = (self.people.len() + self.former.len(), listed.len());
                listed.push(seat);
                let person = Person {
                    seat,
                    name,
                    group,
                    entry,
                    credentials: Credentials::default(),
                    transfer: None,
                    card: None,
                    member: None,
                    push_devices: Vec::new(),
                    order,
                    number,
                    reassignments: 0,
                    held_since: None,
                    seated_at: None,
                    listed_at: stamp.at,
                    removed_at: None,
                };
                self.people.insert(seat, person);
            }
            AccessFact::Issued(seat, credentials) => drop(self.issue(seat, credentials)?),
            AccessFact::Card(seat, card) => self.person_mut(seat)?.card = Some(card),
            AccessFact::NameChanged { seat, name } => self.person_mut(seat)?.name = name,
            AccessFact::Linked { seat, member } => self.person_mut(seat)?.member = Some(member),
            AccessFact::Rewritten => self.rewrites += 1,
            AccessFact::Admitted(seat) => {
                let version = self.version;
                let person = self.person_mut(seat)?;
                (person.entry, person.held_since) = (Entry::Joined, person.is_claimed().then_some(version));
                person.seated_at = person.seated_at.and(Some(stamp.at));
            }
            AccessFact::TakenOver { seat, applicant } => {
                let credentials = self.remove(applicant)?;
                self.issue(seat, credentials)?;
            }
            AccessFact::Reassigned(seat) => self.person_mut(seat)?.reassignments += 1,
            AccessFact::Removed(seat) => drop(self.remove(seat)?),
            AccessFact::Captain(seat) => {
                let team = self.team_of(seat)?;
                team.named_captain = Some(seat);
                team.deputy.take_if(|deputy| *deputy == seat);
            }
            AccessFact::Deputy(seat) => self.team_of(seat)?.deputy = Some(seat),
            AccessFact::MoveOffered(seat, transfer) => self.person_mut(seat)?.transfer = Some(transfer),
            AccessFact::PushOn { seat, token, device } => {
                let devices = &mut self.person_mut(seat)?.push_devices;
                devices.retain(|(_, known)| known.endpoint != device.endpoint);
                devices.push((token, device));
                devices.drain(..devices.len().saturating_sub(DEVICES));
            }
            AccessFact::PushOff(seat, endpoint) => {
                self.person_mut(seat)?.push_devices.retain(|(_, device)| device.endpoint != endpoint);
            }
        }
        Ok(has_code)
    }
}
